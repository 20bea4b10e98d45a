#pragma once

#include <deque>
#include <map>

#include "editor/ui/input.hpp"

struct GLFWwindow;
struct GLFWcursor;

namespace rexbox::editor {

/// Queues a window's keys, text and pointer in the order in which they happened, and sets its
/// cursor. Dear ImGui's own GLFW back end polls in 1.86, and so loses whatever is quicker than a
/// frame. Only one may exist at a time.
class GlfwInput {
 public:
  explicit GlfwInput(GLFWwindow* window);
  ~GlfwInput();
  GlfwInput(const GlfwInput&) = delete;
  GlfwInput& operator=(const GlfwInput&) = delete;

  std::deque<InputEvent> queue;
  /// Framebuffer pixels for each unit of the window.
  double pixelRatio = 1;

  /// Takes an ImGuiMouseCursor.
  void showCursor(int shape);

 private:
  void addMove(double x, double y);

  GLFWwindow* window_;
  std::map<int, GLFWcursor*> cursors_;
  int shape_ = 0;
};

}  // namespace rexbox::editor
