#include "platform/input.hpp"

#include <GLFW/glfw3.h>

#include <array>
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

}  // namespace rexbox::platform
