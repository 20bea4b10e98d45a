#pragma once

#include <set>
#include <string>
#include <vector>

#include "platform/window.hpp"

// Keys, mouse buttons and gamepad buttons under one set of names, such as "Space", "Mouse left"
// and "Pad A", which is how settings store them.
namespace rexbox::platform {

struct ButtonEvent {
  std::string name;
  bool down = false;
  bool repeat = false;
};

/// For a key or mouse button event. Empty for a button that has no name.
std::string buttonName(const WindowEvent& event);

/// GLFW has no gamepad events, so this compares one poll with the next.
class Gamepads {
 public:
  std::vector<ButtonEvent> poll();

 private:
  std::set<std::string> held_;
};

}  // namespace rexbox::platform
