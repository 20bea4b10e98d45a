#pragma once

#include <GLFW/glfw3.h>

#include <map>
#include <set>

#include "base/geometry/rect.hpp"
#include "platform/window.hpp"

namespace rexbox::platform {

struct Window::Native {
  void listen();
  void addMove(double x, double y);

  GLFWwindow* handle = nullptr;
  double minFrameSeconds = 0;
  double lastPresent = 0;
  std::vector<InputEvent> queue;
  std::set<int> padHeld;
  std::map<int, RawPad> rawPads;
  std::map<Cursor, GLFWcursor*> cursors;
  Cursor cursor = Cursor::Arrow;
  Rect windowed;
};

}  // namespace rexbox::platform
