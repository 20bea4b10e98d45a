#include "platform/input.hpp"

#include <GLFW/glfw3.h>

#include <array>
#include <cmath>
#include <map>

namespace rexbox::platform {
namespace {

std::string keyName(int key) {
  static const std::map<int, const char*> named{{GLFW_KEY_SPACE, "Space"},
                                                {GLFW_KEY_ESCAPE, "Esc"},
                                                {GLFW_KEY_ENTER, "Enter"},

                                                {GLFW_KEY_TAB, "Tab"},
                                                {GLFW_KEY_BACKSPACE, "Backspace"},
                                                {GLFW_KEY_INSERT, "Insert"},
                                                {GLFW_KEY_DELETE, "Delete"},
                                                {GLFW_KEY_RIGHT, "Right"},
                                                {GLFW_KEY_LEFT, "Left"},
                                                {GLFW_KEY_DOWN, "Down"},
                                                {GLFW_KEY_UP, "Up"},
                                                {GLFW_KEY_PAGE_UP, "Page up"},
                                                {GLFW_KEY_PAGE_DOWN, "Page down"},
                                                {GLFW_KEY_HOME, "Home"},
                                                {GLFW_KEY_END, "End"},
                                                {GLFW_KEY_PAUSE, "Pause"},
                                                {GLFW_KEY_LEFT_SHIFT, "Left shift"},
                                                {GLFW_KEY_RIGHT_SHIFT, "Right shift"},
                                                {GLFW_KEY_LEFT_CONTROL, "Left ctrl"},
                                                {GLFW_KEY_RIGHT_CONTROL, "Right ctrl"},
                                                {GLFW_KEY_LEFT_ALT, "Left alt"},
                                                {GLFW_KEY_RIGHT_ALT, "Right alt"}};
  if (const auto found = named.find(key); found != named.end()) {
    return found->second;
  }
  if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25) {
    return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
  }
  if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) {
    return "Keypad " + std::to_string(key - GLFW_KEY_KP_0);
  }
  if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) {
    return {static_cast<char>(key)};
  }
  return key == GLFW_KEY_UNKNOWN ? "" : "Key " + std::to_string(key);
}

}  // namespace

std::string buttonName(const InputEvent& event) {
  if (event.type == InputEvent::Type::Key) {
    return keyName(event.code);
  }
  if (event.type == InputEvent::Type::Pad) {
    constexpr std::array pad{"A",           "B",    "X",     "Y",     "LB",
                             "RB",          "back", "start", "guide", "left stick",
                             "right stick", "up",   "right", "down",  "left"};
    return std::string("Pad ") + pad.at(event.code);
  }
  constexpr std::array names{"Mouse left", "Mouse right", "Mouse middle"};
  return event.code < std::ssize(names) ? names[static_cast<std::size_t>(event.code)]
                                        : "Mouse " + std::to_string(event.code + 1);
}

int keyByLetter(int key, char32_t character) {
  const auto letter =
      static_cast<int>(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
  if ((letter >= 'A' && letter <= 'Z') ||
      ((letter == ',' || letter == '.') && key < GLFW_KEY_WORLD_1)) {
    return letter;
  }
  return key == GLFW_KEY_KP_ENTER ? GLFW_KEY_ENTER : key;
}

void addStick(float y, std::set<int>& held) {
  if (std::abs(y) > 0.6F) {
    held.insert(y < 0 ? GLFW_GAMEPAD_BUTTON_DPAD_UP : GLFW_GAMEPAD_BUTTON_DPAD_DOWN);
  }
}

void RawPad::read(std::span<const unsigned char> buttons, std::span<const unsigned char> hats,
                  std::span<const float> axes, std::set<int>& held) {
  constexpr std::array<std::pair<std::size_t, int>, 8> wiring{
      {{0, GLFW_GAMEPAD_BUTTON_A},
       {1, GLFW_GAMEPAD_BUTTON_B},
       {2, GLFW_GAMEPAD_BUTTON_X},
       {3, GLFW_GAMEPAD_BUTTON_Y},
       {4, GLFW_GAMEPAD_BUTTON_LEFT_BUMPER},
       {5, GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER},
       {8, GLFW_GAMEPAD_BUTTON_BACK},
       {9, GLFW_GAMEPAD_BUTTON_START}}};
  for (const auto& [index, button] : wiring) {
    if (index < buttons.size() && buttons[index] == GLFW_PRESS) {
      held.insert(button);
    }
  }
  // A hat's bits and the D-pad's buttons both go clockwise from the top.
  for (unsigned way = 0; way < 4 && !hats.empty(); ++way) {
    if (((hats.front() >> way) & 1U) != 0) {
      held.insert(GLFW_GAMEPAD_BUTTON_DPAD_UP + static_cast<int>(way));
    }
  }
  if (axes.size() >= 2 && !buttons.empty()) {
    wasCentred_ = wasCentred_ || std::abs(axes[1]) < 0.2F;
    addStick(wasCentred_ ? axes[1] : 0, held);
  }
}

}  // namespace rexbox::platform
