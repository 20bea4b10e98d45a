#pragma once

#include "base/json/user_file.hpp"
#include "game/controls.hpp"

namespace rexbox::game {

struct Settings {
  bool slow = false;
  bool audioCues = false;
  /// No flashing and no night.
  bool calm = false;
  bool hideGhost = false;
  bool mute = false;
  bool fullScreen = false;
  /// In per cent.
  int musicVolume = 60;
  Bindings bindings;
  /// The bundled pack that was last chosen on a page.
  std::string lastPack;
};
using Switch = bool Settings::*;

Settings loadSettings(json::Notices& notices);

// Each saves one thing, so that a flag given for one launch is not made permanent along the way.
void saveSwitch(const Settings& settings, Switch which, json::Notices& notices);
void saveMusicVolume(const Settings& settings, json::Notices& notices);
void saveLastPack(const std::string& name, json::Notices& notices);
void saveBindings(const Bindings& bindings, json::Notices& notices);

}  // namespace rexbox::game
