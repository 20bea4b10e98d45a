#pragma once

#include <cstdint>
#include <vector>

#include "io/files.hpp"

namespace rexbox::editor {

/// One thing that the user did. The editor takes one for each frame, so none is too quick.
struct InputEvent {
  enum class Type : std::uint8_t { None, Move, Button, Wheel, Key, Text, Drop, Blur, Close };
  Type type = Type::None;
  /// A GLFW key or mouse button, or a character.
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

}  // namespace rexbox::editor
