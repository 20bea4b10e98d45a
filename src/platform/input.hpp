#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/io/files.hpp"

namespace rexbox::platform {

/// One thing that the user did, on any device. `None` asks only for a new frame.
struct InputEvent {
  enum class Type : std::uint8_t { None, Move, Button, Wheel, Key, Text, Pad, Drop, Blur, Close };
  Type type = Type::None;
  /// A GLFW key, mouse button or gamepad button, or a character. Letters follow the user's layout.
  int code = 0;
  /// GLFW's modifier bits, for keys and buttons.
  int modifiers = 0;
  bool down = false;
  bool repeat = false;
  /// The pointer in framebuffer pixels, or the wheel's movement.
  float x = 0;
  float y = 0;
  std::vector<io::Path> paths;
};

/// A key, mouse button or gamepad button as settings store it: "Space", "Mouse left" or "Pad A".
/// Empty if it has no name.
std::string buttonName(const InputEvent& event);

}  // namespace rexbox::platform
