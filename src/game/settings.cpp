#include "game/settings.hpp"

#include <algorithm>
#include <array>

#include "base/io/folders.hpp"

namespace rexbox::game {
namespace {

constexpr std::array<std::pair<const char*, Switch>, 6> switchKeys{
    {{"slow", &Settings::slow},
     {"audioCues", &Settings::audioCues},
     {"noFlashing", &Settings::calm},
     {"hideGhost", &Settings::hideGhost},
     {"mute", &Settings::mute},
     {"fullScreen", &Settings::fullScreen}}};

json::UserFile settingsFile() {
  return {io::userConfigFolder() / "settings.json", R"({
    "type": "object", "required": ["format"], "properties": {
      "format": {"type": "integer", "minimum": 1, "maximum": 1},
      "keys": {"type": "object",
               "additionalProperties": {"type": "array", "items": {"type": "string"}}}}})"};
}

void saveSetting(const char* key, const json::Value& value, json::Notices& notices) {
  settingsFile().update([&](json::Value& saved) { saved.set(key, value); }, notices);
}

}  // namespace

Settings loadSettings(json::Notices& notices) {
  const json::Value saved = settingsFile().read(notices);
  Settings settings{.lastPack = saved["lastPack"].text()};
  for (const auto& [key, member] : switchKeys) {
    settings.*member = saved[key].flag();
  }
  if (const json::Value& volume = saved["musicVolume"]; volume.isNumber()) {
    settings.musicVolume = std::clamp(volume.integer(), 0, 100);
  }
  for (const ActionInfo& info : allActions()) {
    if (const json::Value* list = saved["keys"].find(info.key)) {
      settings.bindings.setButtons(info.action, list->texts());
    }
  }
  // An action that is newer than the saved keys leaves them their buttons.
  for (const ActionInfo& info : allActions()) {
    std::vector<std::string> buttons = settings.bindings.buttons(info.action);
    std::erase_if(buttons, [&](const std::string& button) {
      return !saved["keys"].mentions(info.key) && settings.bindings.actionOf(button) != info.action;
    });
    settings.bindings.setButtons(info.action, std::move(buttons));
  }
  return settings;
}

void saveSwitch(const Settings& settings, Switch which, json::Notices& notices) {
  for (const auto& [key, member] : switchKeys) {
    if (member == which) {
      saveSetting(key, settings.*member, notices);
    }
  }
}

void saveMusicVolume(const Settings& settings, json::Notices& notices) {
  saveSetting("musicVolume", settings.musicVolume, notices);
}

void saveLastPack(const std::string& name, json::Notices& notices) {
  saveSetting("lastPack", name, notices);
}

void saveBindings(const Bindings& bindings, json::Notices& notices) {
  settingsFile().update(
      [&](json::Value& saved) {
        json::Value keys = saved["keys"];
        for (const ActionInfo& info : allActions()) {
          const std::vector<std::string>& buttons = bindings.buttons(info.action);
          keys.set(info.key, json::Array(buttons.begin(), buttons.end()));
        }
        saved.set("keys", std::move(keys));
      },
      notices);
}

}  // namespace rexbox::game
