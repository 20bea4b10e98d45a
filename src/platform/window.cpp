#include "platform/window.hpp"

#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/io/folders.hpp"
#include "base/io/image.hpp"
#include "base/io/text.hpp"

namespace rexbox::platform {
namespace {

volatile std::sig_atomic_t signalled = 0;

io::Error noWindow(const char* what) {
  const char* detail = nullptr;
  glfwGetError(&detail);
  io::Error error{
      .message = fmt::format("{} ({}).", what, detail != nullptr ? detail : "no reason given"),
      .details =
          "Playing, watching and editing need a display with OpenGL 3.3. These work without one:\n "
          " rexbox list, new, show, validate, replay, solve, check, fit, import and export\n"};
  glfwTerminate();
  return error;
}

float chosenScale() {
  const char* text = std::getenv("REXBOX_SCALE");
  const float scale = text != nullptr ? std::strtof(text, nullptr) : 0;
  return scale >= 0.5F && scale <= 8 ? scale : 0;
}

/// The monitor that holds the window's centre.
GLFWmonitor* monitorOf(GLFWwindow* window) {
  int x = 0;
  int y = 0;
  Size size;
  glfwGetWindowPos(window, &x, &y);
  glfwGetWindowSize(window, &size.width, &size.height);
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (int index = 0; index < count; ++index) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitors[index], &left, &top);
    const GLFWvidmode* mode = glfwGetVideoMode(monitors[index]);
    const int centreX = x + (size.width / 2) - left;
    const int centreY = y + (size.height / 2) - top;
    if (mode != nullptr && centreX >= 0 && centreY >= 0 && centreX < mode->width &&
        centreY < mode->height) {
      return monitors[index];
    }
  }
  return glfwGetPrimaryMonitor();
}

int fastestRefreshRate() {
  int fastest = 60;
  int count = 0;
  GLFWmonitor** monitors = glfwGetMonitors(&count);
  for (int index = 0; index < count; ++index) {
    const GLFWvidmode* mode = glfwGetVideoMode(monitors[index]);
    fastest = std::max(fastest, mode != nullptr ? mode->refreshRate : 0);
  }
  return fastest;
}

/// At the display's scale, but no larger than the screen.
Size sizeOnScreen(Size size) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
  if (mode == nullptr) {
    return size;
  }
  float scale = chosenScale();
  if (scale == 0) {
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
  }
  const auto scaled = [&](int length) {
    return static_cast<int>(static_cast<float>(length) * std::max(scale, 1.0F));
  };
  return {std::min(scaled(size.width), mode->width), std::min(scaled(size.height), mode->height)};
}

}  // namespace

io::Result<std::unique_ptr<Window>> Window::open(const std::string& title, const char* appId,
                                                 Size size) {
  if (glfwInit() == GLFW_FALSE) {
    return noWindow("there is no display");
  }
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, appId);
  glfwWindowHintString(GLFW_X11_INSTANCE_NAME, appId);
  size = sizeOnScreen(size);
  GLFWwindow* handle =
      glfwCreateWindow(size.width, size.height, io::printable(title).c_str(), nullptr, nullptr);
  if (handle == nullptr) {
    return noWindow("the display has no OpenGL 3.3");
  }
  glfwMakeContextCurrent(handle);
  if (gladLoadGL(glfwGetProcAddress) < GLAD_MAKE_VERSION(3, 3)) {
    return noWindow("OpenGL 3.3 could not be loaded");
  }
  glfwSwapInterval(1);
  if (auto icon = io::readPng(io::shareFolder() / "assets/icon.png")) {
    const GLFWimage image{icon->width, icon->height, &icon->pixels.front().r};
    glfwSetWindowIcon(handle, 1, &image);
  }
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    std::signal(number, [](int) { signalled = 1; });
  }
  return std::unique_ptr<Window>(new Window(handle));
}

Window::Window(GLFWwindow* handle)
    // A little under a refresh, so that the cap never holds up a vsync that works.
    : handle_(handle), shortestFrame_(0.9 / fastestRefreshRate()) {
  listen();
}

Window::~Window() {
  glfwTerminate();
}

void Window::run(const Frame& frame) {
  for (std::optional<double> idle = 0.0; idle;) {
    glfwPollEvents();
    if (queue_.empty() && *idle > 0 && signalled == 0) {
      glfwWaitEventsTimeout(*idle);
    }
    if (signalled != 0) {
      signalled = 0;
      queue_.push_back({InputEvent::Type::Close});
    }
    idle = frame(std::exchange(queue_, {}));
  }
}

void Window::resize(Size wanted, Size least) {
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    Size screen;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
    wanted = screen.width > 0 ? Size{std::min(wanted.width, screen.width),
                                     std::min(wanted.height, screen.height)}
                              : wanted;
    glfwSetWindowSizeLimits(handle_, least.width, least.height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    if (wanted != size()) {
      glfwSetWindowSize(handle_, wanted.width, wanted.height);
    }
  }
}

Size Window::size() const {
  Size size;
  glfwGetWindowSize(handle_, &size.width, &size.height);
  return size;
}

void Window::wake() {
  glfwPostEmptyEvent();
}

void Window::present() {
  glfwSwapBuffers(handle_);
  std::this_thread::sleep_for(std::chrono::duration<double>(lastPresent_ + shortestFrame_ - now()));
  lastPresent_ = now();
}

void Window::releaseShaderCompiler() {
  if (glfwExtensionSupported("GL_ARB_ES2_compatibility") == GLFW_TRUE) {
    glfwGetProcAddress("glReleaseShaderCompiler")();
  }
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

void Window::setTitle(const std::string& title) {
  glfwSetWindowTitle(handle_, io::printable(title).c_str());
}

void Window::setFullScreen(bool on) {
  if (on == fullScreen()) {
    return;
  }
  if (!on) {
    glfwSetWindowMonitor(handle_, nullptr, windowedX_, windowedY_, windowedSize_.width,
                         windowedSize_.height, GLFW_DONT_CARE);
  } else if (GLFWmonitor* monitor = monitorOf(handle_)) {
    glfwGetWindowPos(handle_, &windowedX_, &windowedY_);
    glfwGetWindowSize(handle_, &windowedSize_.width, &windowedSize_.height);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
  }
  glfwSwapInterval(1);
}

bool Window::fullScreen() const {
  return glfwGetWindowMonitor(handle_) != nullptr;
}

Size Window::framebufferSize() const {
  Size size;
  glfwGetFramebufferSize(handle_, &size.width, &size.height);
  return size;
}

float Window::contentScale() const {
  float scale = chosenScale();
  if (scale == 0) {
    glfwGetWindowContentScale(handle_, &scale, nullptr);
  }
  return scale > 0 ? scale : 1;
}

double Window::now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace rexbox::platform
