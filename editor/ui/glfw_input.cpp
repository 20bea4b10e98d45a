#include "editor/ui/glfw_input.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>

#include <cctype>
#include <cstdlib>

#include "io/image.hpp"

namespace rexbox::editor {
namespace {

/// The window's user pointer belongs to platform::Window.
GlfwInput*& listener() {
  static GlfwInput* input = nullptr;
  return input;
}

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

}  // namespace

GlfwInput::GlfwInput(GLFWwindow* window)
    : window_(window),
      cursors_{{ImGuiMouseCursor_TextInput, glfwCreateStandardCursor(GLFW_IBEAM_CURSOR)},
               {ImGuiMouseCursor_Hand, glfwCreateStandardCursor(GLFW_HAND_CURSOR)},
               {ImGuiMouseCursor_ResizeEW, glfwCreateStandardCursor(GLFW_HRESIZE_CURSOR)},
               {ImGuiMouseCursor_ResizeNS, glfwCreateStandardCursor(GLFW_VRESIZE_CURSOR)},
               {ImGuiMouseCursor_ResizeNWSE, drawCursor(inFallingArrow)},
               {ImGuiMouseCursor_ResizeNESW,
                drawCursor([](int x, int y) { return inFallingArrow(x, -y); })},
               {ImGuiMouseCursor_ResizeAll, drawCursor([](int x, int y) {
                  return inLevelArrow(x, y) || inLevelArrow(y, x);
                })}} {
  using Type = InputEvent::Type;
  listener() = this;
  glfwSetCursorPosCallback(window,
                           [](GLFWwindow*, double x, double y) { listener()->addMove(x, y); });
  glfwSetMouseButtonCallback(window, [](GLFWwindow*, int code, int action, int modifiers) {
    if (code <= GLFW_MOUSE_BUTTON_MIDDLE) {
      listener()->queue.push_back({Type::Button, code, modifiers, action == GLFW_PRESS});
    }
  });
  glfwSetScrollCallback(window, [](GLFWwindow*, double x, double y) {
    listener()->queue.push_back(
        {.type = Type::Wheel, .x = static_cast<float>(x), .y = static_cast<float>(y)});
  });
  glfwSetKeyCallback(window, [](GLFWwindow*, int key, int scancode, int action, int modifiers) {
    const bool down = action != GLFW_RELEASE;
    listener()->queue.push_back({Type::Key, keyByLetter(key, scancode),
                                 modifiersAfter(key, down, modifiers), down,
                                 action == GLFW_REPEAT});
  });
  glfwSetCharCallback(window, [](GLFWwindow*, unsigned character) {
    listener()->queue.push_back({Type::Text, static_cast<int>(character)});
  });
  double x = 0;
  double y = 0;
  glfwGetCursorPos(window, &x, &y);
  addMove(x, y);
}

GlfwInput::~GlfwInput() {
  glfwSetCursorPosCallback(window_, nullptr);
  glfwSetMouseButtonCallback(window_, nullptr);
  glfwSetScrollCallback(window_, nullptr);
  glfwSetKeyCallback(window_, nullptr);
  glfwSetCharCallback(window_, nullptr);
  for (const auto& [shape, cursor] : cursors_) {
    glfwDestroyCursor(cursor);
  }
}

void GlfwInput::addMove(double x, double y) {
  if (!queue.empty() && queue.back().type == InputEvent::Type::Move) {
    queue.pop_back();
  }
  queue.push_back({.type = InputEvent::Type::Move,
                   .x = static_cast<float>(x * pixelRatio),
                   .y = static_cast<float>(y * pixelRatio)});
}

void GlfwInput::showCursor(int shape) {
  if (shape != shape_) {
    shape_ = shape;
    const auto found = cursors_.find(shape);
    glfwSetCursor(window_, found == cursors_.end() ? nullptr : found->second);
  }
}

}  // namespace rexbox::editor
