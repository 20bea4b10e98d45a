#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace rexbox::game {

enum class Action : std::uint8_t {
  Jump,
  Duck,
  Pause,
  Restart,
  Rematch,
  Packs,
  Boxes,
  Autoplay,
  Mute,
  FullScreen,
  Quit,
  Attack,
  Practise
};

struct ActionInfo {
  Action action;
  /// The action's key in the settings file.
  const char* key;
  const char* label;
  std::vector<std::string> defaults;
};
const std::vector<ActionInfo>& allActions();

/// Which buttons, by platform::buttonName, do what. Esc and Pad start always open the menu.
class Bindings {
 public:
  Bindings();

  const std::vector<std::string>& buttons(Action action) const;
  void setButtons(Action action, std::vector<std::string> buttons);
  std::optional<Action> actionOf(const std::string& button) const;
  /// Replaces the action's buttons on the same device, and takes this one from any other action.
  /// An action that would be left with none on that device gets the replaced ones, and is returned.
  std::optional<Action> rebind(Action action, const std::string& button);
  /// The first button, for hints.
  std::string hint(Action action) const;

 private:
  std::vector<std::vector<std::string>> buttons_;
};

/// Turns presses and releases at any time into one held state a tick, losing no tap.
class HeldButton {
 public:
  void set(const std::string& button, bool down);
  bool takeTick();
  /// Forgets taps that no tick has seen.
  void skipTaps() { changes_.clear(); }

 private:
  std::set<std::string> down_;
  std::deque<bool> changes_;
};

}  // namespace rexbox::game
