#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/io/files.hpp"

namespace rexbox::platform {

/// The code of a button that stands for a finger: what the finger is on.
enum class Touched : std::uint8_t { Screen, DuckPad, AttackPad, JumpPad };

/// One thing that the user did, on any device. `None` asks only for a new frame. After
/// `NewGraphics`, every texture and shader must be made again.
struct InputEvent {
  enum class Type : std::uint8_t {
    None,
    Move,
    Button,
    Wheel,
    Key,
    Text,
    Pad,
    Drop,
    Picked,
    Blur,
    Close,
    NewGraphics
  };
  Type type = Type::None;
  /// A GLFW key, mouse button or gamepad button, or a character. Letters follow the user's layout.
  int code = 0;
  /// GLFW's modifier bits, for keys and buttons.
  int modifiers = 0;
  bool down = false;
  bool repeat = false;
  /// What a key types on the user's layout, where that is known.
  char32_t character = 0;
  /// Whether a mouse button stands for a finger.
  bool touch = false;
  /// The pointer in framebuffer pixels, or the wheel's movement.
  float x = 0;
  float y = 0;
  std::vector<io::Path> paths;
};

/// A key, mouse button or gamepad button as settings store it: "Space", "Mouse left" or "Pad A".
/// Empty if it has no name.
std::string buttonName(const InputEvent& event);

/// GLFW names keys by their place on a US keyboard, but Ctrl+Z should follow the letter.
int keyByLetter(int key, char32_t character);

/// Holds the D-pad's up or down while a stick is pushed firmly that way.
void addStick(float y, std::set<int>& held);

/// Reads a gamepad that has no mapping, assuming the most common layout.
class RawPad {
 public:
  /// Adds GLFW's gamepad buttons to `held`.
  void read(std::span<const unsigned char> buttons, std::span<const unsigned char> hats,
            std::span<const float> axes, std::set<int>& held);

 private:
  /// The stick counts only after it was centred: pedals and some mice rest at an axis's end.
  bool wasCentred_ = false;
};

}  // namespace rexbox::platform
