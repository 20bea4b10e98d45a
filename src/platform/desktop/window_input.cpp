#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "base/io/image.hpp"
#include "base/io/text.hpp"
#include "platform/desktop/native.hpp"

namespace rexbox::platform {

namespace {

/// What the key types by itself on the user's layout, or 0.
char32_t characterOn(int key, int scancode) {
  const char* name =
      key > GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2 ? glfwGetKeyName(key, scancode) : nullptr;
  std::string_view text = name != nullptr ? name : "";
  return text.empty() ? 0 : io::takeCharacter(text);
}

/// X11 reports the modifiers as they were before the event.
int modifiersAfter(int key, bool down, int modifiers) {
  int own = 0;
  if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) {
    own = GLFW_MOD_SHIFT;
  } else if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) {
    own = GLFW_MOD_CONTROL;
  } else if (key == GLFW_KEY_LEFT_ALT) {
    own = GLFW_MOD_ALT;
  }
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

bool inHorizontalArrow(int x, int y) {
  return std::abs(x) + std::abs(y) <= 10 && (y == 0 || std::abs(x) >= 7);
}

GLFWcursor* createCursor(Cursor cursor) {
  switch (cursor) {
    case Cursor::Move:
      return drawCursor(
          [](int x, int y) { return inHorizontalArrow(x, y) || inHorizontalArrow(y, x); });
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

void Window::Native::listen() {
  using Type = InputEvent::Type;
  static constexpr auto of = [](GLFWwindow* window) {
    return static_cast<Native*>(glfwGetWindowUserPointer(window));
  };
  static constexpr auto post = [](GLFWwindow* window, InputEvent event) {
    of(window)->queue.push_back(std::move(event));
  };
  glfwSetWindowUserPointer(handle, this);
  glfwSetKeyCallback(
      handle, [](GLFWwindow* window, int key, int scancode, int action, int modifiers) {
        const bool down = action != GLFW_RELEASE;
        post(window, {Type::Key, keyByLetter(key, characterOn(key, scancode)),
                      modifiersAfter(key, down, modifiers), down, action == GLFW_REPEAT,
                      (modifiers & GLFW_MOD_SHIFT) != 0 ? 0 : characterOn(key, scancode)});
      });
  glfwSetCharCallback(handle, [](GLFWwindow* window, unsigned character) {
    // A character arrives just after the key that typed it.
    if (auto& events = of(window)->queue; !events.empty() && events.back().type == Type::Key) {
      events.back().character = character;
    }
    post(window, {Type::Text, static_cast<int>(character)});
  });
  glfwSetMouseButtonCallback(handle, [](GLFWwindow* window, int code, int action, int modifiers) {
    post(window, {Type::Button, code, modifiers, action == GLFW_PRESS});
  });
  glfwSetCursorPosCallback(
      handle, [](GLFWwindow* window, double x, double y) { of(window)->addMove(x, y); });
  glfwSetScrollCallback(handle, [](GLFWwindow* window, double x, double y) {
    post(window, {.type = Type::Wheel, .x = static_cast<float>(x), .y = static_cast<float>(y)});
  });
  glfwSetWindowFocusCallback(handle, [](GLFWwindow* window, int focused) {
    post(window, {focused == GLFW_TRUE ? Type::None : Type::Blur});
  });
  glfwSetDropCallback(handle, [](GLFWwindow* window, int count, const char** paths) {
    post(window, {.type = Type::Drop, .paths = {paths, paths + count}});
  });
  glfwSetWindowCloseCallback(handle, [](GLFWwindow* window) { post(window, {Type::Close}); });
  glfwSetCursorEnterCallback(handle, [](GLFWwindow* window, int) { post(window, {}); });
  glfwSetFramebufferSizeCallback(handle, [](GLFWwindow* window, int, int) { post(window, {}); });
  glfwSetWindowContentScaleCallback(handle,
                                    [](GLFWwindow* window, float, float) { post(window, {}); });
  glfwSetWindowRefreshCallback(handle, [](GLFWwindow* window) { post(window, {}); });
  double x = 0;
  double y = 0;
  glfwGetCursorPos(handle, &x, &y);
  addMove(x, y);
}

void Window::Native::addMove(double x, double y) {
  if (!queue.empty() && queue.back().type == InputEvent::Type::Move) {
    queue.pop_back();
  }
  int pixels = 0;
  int units = 0;
  glfwGetFramebufferSize(handle, &pixels, nullptr);
  glfwGetWindowSize(handle, &units, nullptr);
  const double density = 1.0 * pixels / std::max(units, 1);
  queue.push_back({.type = InputEvent::Type::Move,
                   .x = static_cast<float>(x * density),
                   .y = static_cast<float>(y * density)});
}

void Window::pollGamepads() {
  std::set<int> held;
  for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
    if (GLFWgamepadstate state{}; glfwGetGamepadState(pad, &state) == GLFW_TRUE) {
      for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) {
        if (state.buttons[button] == GLFW_PRESS) {
          held.insert(button);
        }
      }
      addStick(state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y], held);
    } else if (glfwJoystickPresent(pad) == GLFW_TRUE) {
      const auto all = [pad](auto read) {
        int count = 0;
        const auto* first = read(pad, &count);
        return std::span(first, static_cast<std::size_t>(count));
      };
      native_->rawPads[pad].read(all(glfwGetJoystickButtons), all(glfwGetJoystickHats),
                                 all(glfwGetJoystickAxes), held);
    }
  }
  for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) {
    if (held.contains(button) != native_->padHeld.contains(button)) {
      native_->queue.push_back({InputEvent::Type::Pad, button, 0, held.contains(button)});
    }
  }
  native_->padHeld = std::move(held);
}

void Window::showCursor(Cursor cursor) {
  if (cursor == native_->cursor) {
    return;
  }
  native_->cursor = cursor;
  GLFWcursor*& made = native_->cursors[cursor];
  if (made == nullptr) {
    made = createCursor(cursor);
  }
  glfwSetCursor(native_->handle, made);
}

}  // namespace rexbox::platform
