#include "platform/buttons.hpp"

#include <GLFW/glfw3.h>

#include <array>
#include <map>

namespace rexbox::platform {
namespace {

std::string keyName(int key) {
  static const std::map<int, const char*> named{{GLFW_KEY_SPACE, "Space"},
                                                {GLFW_KEY_ESCAPE, "Esc"},
                                                {GLFW_KEY_ENTER, "Enter"},
                                                {GLFW_KEY_KP_ENTER, "Enter"},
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
  // The letter on the user's own layout, so that "M to mute" is true on any keyboard.
  if (const char* label =
          key > GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2 ? glfwGetKeyName(key, 0) : nullptr;
      label != nullptr && label[0] >= 'a' && label[0] <= 'z') {
    return {static_cast<char>(label[0] - 'a' + 'A')};
  }
  if (key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT) {
    return {static_cast<char>(key)};
  }
  return key == GLFW_KEY_UNKNOWN ? "" : "Key " + std::to_string(key);
}

void addHeld(const GLFWgamepadstate& state, std::set<std::string>& held) {
  constexpr std::array<const char*, GLFW_GAMEPAD_BUTTON_LAST + 1> names{
      "A",     "B",          "X",           "Y",  "LB",    "RB",   "back", "start",
      "guide", "left stick", "right stick", "up", "right", "down", "left"};
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (state.buttons[index] == GLFW_PRESS) {
      held.insert(std::string("Pad ") + names[index]);
    }
  }
  constexpr float firmPush = 0.6F;
  if (const float stick = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
      stick < -firmPush || stick > firmPush) {
    held.insert(stick < 0 ? "Pad up" : "Pad down");
  }
}

}  // namespace

std::string buttonName(const WindowEvent& event) {
  if (event.type == WindowEvent::Type::Key) {
    return keyName(event.code);
  }
  constexpr std::array names{"Mouse left", "Mouse right", "Mouse middle"};
  return event.code < std::ssize(names) ? names[static_cast<std::size_t>(event.code)]
                                        : "Mouse " + std::to_string(event.code + 1);
}

std::vector<ButtonEvent> Gamepads::poll() {
  std::set<std::string> held;
  for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
    if (GLFWgamepadstate state{}; glfwGetGamepadState(pad, &state) == GLFW_TRUE) {
      addHeld(state, held);
    }
  }
  std::vector<ButtonEvent> events;
  for (const std::string& name : held_) {
    if (!held.contains(name)) {
      events.push_back({name, false});
    }
  }
  for (const std::string& name : held) {
    if (!held_.contains(name)) {
      events.push_back({name, true});
    }
  }
  held_ = std::move(held);
  return events;
}

}  // namespace rexbox::platform
