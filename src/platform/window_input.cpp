#include <GLFW/glfw3.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "base/io/image.hpp"
#include "platform/window.hpp"

namespace rexbox::platform {

namespace {

/// GLFW names keys by their place on a US keyboard, but Ctrl+Z should follow the letter.
int keyByLetter(int key, int scancode) {
  if (key == GLFW_KEY_KP_ENTER) {
    return GLFW_KEY_ENTER;
  }
  const char* name =
      key > GLFW_KEY_SPACE && key < GLFW_KEY_WORLD_1 ? glfwGetKeyName(key, scancode) : nullptr;
  const int letter = name != nullptr && name[0] != 0 && name[1] == 0
                         ? std::toupper(static_cast<unsigned char>(name[0]))
                         : 0;
  return (letter >= 'A' && letter <= 'Z') || letter == ',' || letter == '.' ? letter : key;
}

/// X11 reports the modifiers as they were before the event.
int modifiersAfter(int key, bool down, int modifiers) {
  int own = 0;
  own |= key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT ? GLFW_MOD_SHIFT : 0;
  own |= key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL ? GLFW_MOD_CONTROL : 0;
  own |= key == GLFW_KEY_LEFT_ALT ? GLFW_MOD_ALT : 0;
  return down ? modifiers | own : modifiers & ~own;
}

/// GLFW 3.3 has no diagonal or four-way cursor. `inArrow` takes offsets from the middle.
GLFWcursor* drawCursor(bool (*inArrow)(int x, int y)) {
  constexpr int reach = 11;
  io::Image image((2 * reach) + 1, (2 * reach) + 1);
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      if (inArrow(x, y)) {
        image.at(x + reach, y + reach) = {0, 0, 0, 255};
      } else if (inArrow(x - 1, y) || inArrow(x + 1, y) || inArrow(x, y - 1) || inArrow(x, y + 1)) {
        image.at(x + reach, y + reach) = {255, 255, 255, 255};
      }
    }
  }
  const GLFWimage pixels{image.width, image.height, &image.pixels.front().r};
  return glfwCreateCursor(&pixels, reach, reach);
}

bool inFallingArrow(int x, int y) {
  return std::abs(x) <= 7 && std::abs(y) <= 7 && (std::abs(x - y) <= 1 || std::abs(x + y) >= 8);
}

bool inLevelArrow(int x, int y) {
  return std::abs(x) + std::abs(y) <= 10 && (y == 0 || std::abs(x) >= 7);
}

GLFWcursor* createCursor(Cursor cursor) {
  switch (cursor) {
    case Cursor::Move:
      return drawCursor([](int x, int y) { return inLevelArrow(x, y) || inLevelArrow(y, x); });
    case Cursor::Rising:
      return drawCursor([](int x, int y) { return inFallingArrow(x, -y); });
    case Cursor::Falling:
      return drawCursor(inFallingArrow);
    case Cursor::Text:
      return glfwCreateStandardCursor(GLFW_IBEAM_CURSOR);
    case Cursor::UpDown:
      return glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR);
    case Cursor::LeftRight:
      return glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR);
    case Cursor::Hand:
      return glfwCreateStandardCursor(GLFW_HAND_CURSOR);
    default:
      return nullptr;
  }
}

}  // namespace

void Window::listen() {
  using Type = InputEvent::Type;
  static constexpr auto of = [](GLFWwindow* window) {
    return static_cast<Window*>(glfwGetWindowUserPointer(window));
  };
  static constexpr auto post = [](GLFWwindow* window, InputEvent event) {
    of(window)->queue_.push_back(std::move(event));
  };
  glfwSetWindowUserPointer(handle_, this);
  glfwSetKeyCallback(
      handle_, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        const bool down = action != GLFW_RELEASE;
        post(window, {Type::Key, keyByLetter(key, scancode), modifiersAfter(key, down, modifiers),
                      down, action == GLFW_REPEAT});
      });
  glfwSetCharCallback(handle_, [](GLFWwindow* window, unsigned character) {
    post(window, {Type::Text, static_cast<int>(character)});
  });
  glfwSetMouseButtonCallback(handle_, [](GLFWwindow* window, int code, int action, int modifiers) {
    post(window, {Type::Button, code, modifiers, action == GLFW_PRESS});
  });
  glfwSetCursorPosCallback(
      handle_, [](GLFWwindow* window, double x, double y) { of(window)->addMove(x, y); });
  glfwSetScrollCallback(handle_, [](GLFWwindow* window, double x, double y) {
    post(window, {.type = Type::Wheel, .x = static_cast<float>(x), .y = static_cast<float>(y)});
  });
  glfwSetWindowFocusCallback(handle_, [](GLFWwindow* window, int focused) {
    post(window, {focused == GLFW_TRUE ? Type::None : Type::Blur});
  });
  glfwSetDropCallback(handle_, [](GLFWwindow* window, int count, const char** paths) {
    post(window, {.type = Type::Drop, .paths = {paths, paths + count}});
  });
  glfwSetWindowCloseCallback(handle_, [](GLFWwindow* window) { post(window, {Type::Close}); });
  glfwSetCursorEnterCallback(handle_, [](GLFWwindow* window, int) { post(window, {}); });
  glfwSetFramebufferSizeCallback(handle_, [](GLFWwindow* window, int, int) { post(window, {}); });
  glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* window) { post(window, {}); });
  double x = 0;
  double y = 0;
  glfwGetCursorPos(handle_, &x, &y);
  addMove(x, y);
}

void Window::addMove(double x, double y) {
  if (!queue_.empty() && queue_.back().type == InputEvent::Type::Move) {
    queue_.pop_back();
  }
  const double density = 1.0 * framebufferSize().width / std::max(size().width, 1);
  queue_.push_back({.type = InputEvent::Type::Move,
                    .x = static_cast<float>(x * density),
                    .y = static_cast<float>(y * density)});
}

void Window::pollGamepads() {
  constexpr float firmPush = 0.6F;
  std::vector<GLFWgamepadstate> pads;
  for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
    if (GLFWgamepadstate state{}; glfwGetGamepadState(pad, &state) == GLFW_TRUE) {
      if (const float stick = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]; std::abs(stick) > firmPush) {
        state.buttons[stick < 0 ? GLFW_GAMEPAD_BUTTON_DPAD_UP : GLFW_GAMEPAD_BUTTON_DPAD_DOWN] =
            GLFW_PRESS;
      }
      pads.push_back(state);
    }
  }
  for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) {
    const bool down = std::ranges::any_of(
        pads, [&](const GLFWgamepadstate& pad) { return pad.buttons[button] == GLFW_PRESS; });
    if (down ? padHeld_.insert(button).second : padHeld_.erase(button) > 0) {
      queue_.push_back({InputEvent::Type::Pad, button, 0, down});
    }
  }
}

void Window::showCursor(Cursor cursor) {
  if (std::exchange(cursor_, cursor) != cursor) {
    GLFWcursor*& made = cursors_[cursor];
    glfwSetCursor(handle_, made = made != nullptr ? made : createCursor(cursor));
  }
}

}  // namespace rexbox::platform
