#include <GLFW/glfw3.h>
#include <fmt/core.h>
#include <glad/gl.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <span>
#include <thread>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "base/io/folders.hpp"
#include "base/io/image.hpp"
#include "base/io/text.hpp"
#include "platform/desktop/native.hpp"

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
          " rexbox list, new, show, validate, replay, solve, check, fit, import, export, "
          "frame-data "
          "and copy-setup\n"};
  glfwTerminate();
  return error;
}

float chosenScale() {
  const char* text = std::getenv("REXBOX_SCALE");
  const float scale = text != nullptr ? std::strtof(text, nullptr) : 0;
  return scale >= 0.5F && scale <= 8 ? scale : 0;
}

std::span<GLFWmonitor*> allMonitors() {
  int count = 0;
  GLFWmonitor** first = glfwGetMonitors(&count);
  return {first, static_cast<std::size_t>(count)};
}

/// The monitor that holds the window's centre.
GLFWmonitor* monitorOf(GLFWwindow* window) {
  Rect frame;
  glfwGetWindowPos(window, &frame.x, &frame.y);
  glfwGetWindowSize(window, &frame.width, &frame.height);
  const Rect centre{frame.x + (frame.width / 2), frame.y + (frame.height / 2), 1, 1};
  for (GLFWmonitor* monitor : allMonitors()) {
    int left = 0;
    int top = 0;
    glfwGetMonitorPos(monitor, &left, &top);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    if (mode != nullptr && Rect{left, top, mode->width, mode->height}.contains(centre)) {
      return monitor;
    }
  }
  return glfwGetPrimaryMonitor();
}

int fastestRefreshRate() {
  int fastest = 60;
  for (GLFWmonitor* monitor : allMonitors()) {
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    fastest = std::max(fastest, mode != nullptr ? mode->refreshRate : 0);
  }
  return fastest;
}

/// On Wayland a window's size is in scaled units, and a window cannot choose its position.
bool onWayland() {
#ifdef GLFW_PLATFORM_WAYLAND
  return glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
#else
  return false;
#endif
}

float scaleOf(GLFWmonitor* monitor) {
  float scale = 1;
  glfwGetMonitorContentScale(monitor, &scale, nullptr);
  return std::max(scale, 1.0F);
}

/// The screen without its panels, in a window's units. Empty if it is not known.
Rect workAreaOf(GLFWmonitor* monitor) {
  Rect area;
  glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.width, &area.height);
  if (onWayland()) {
    // Wayland counts the screen in pixels, and tells nothing of panels or a title bar.
    const float share = 1 / scaleOf(monitor);
    area.width = static_cast<int>(static_cast<float>(area.width) * share);
    area.height = static_cast<int>(static_cast<float>(area.height) * share * 0.9F);
  }
  return area;
}

/// The size at the display's scale, but no larger than the screen.
Size sizeOnScreen(Size size) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const Rect room = monitor != nullptr ? workAreaOf(monitor) : Rect{};
  if (room.empty()) {
    return size;
  }
  const float wanted = chosenScale() > 0 ? std::max(chosenScale(), 1.0F) : scaleOf(monitor);
  const float scale = wanted / (onWayland() ? scaleOf(monitor) : 1);
  const auto scaled = [&](int length) {
    return static_cast<int>(static_cast<float>(length) * scale);
  };
  return {std::min(scaled(size.width), room.width), std::min(scaled(size.height), room.height)};
}

/// SDL's variables are where Steam and mapping tools describe a gamepad.
void addPadMappings() {
  if (const char* file = std::getenv("SDL_GAMECONTROLLERCONFIG_FILE")) {
    if (const io::Result<std::string> mappings = io::readFile(file, 16U << 20U)) {
      glfwUpdateGamepadMappings(mappings->c_str());
    }
  }
  if (const char* mappings = std::getenv("SDL_GAMECONTROLLERCONFIG")) {
    glfwUpdateGamepadMappings(mappings);
  }
}

}  // namespace

io::Result<std::unique_ptr<Window>> Window::open(const std::string& title, const char* appId,
                                                 Size size) {
  glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE);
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
#ifdef GLFW_WAYLAND_APP_ID
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, appId);
#endif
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
  addPadMappings();
  // A little under a refresh, so that the cap never holds up a vsync that works.
  return std::unique_ptr<Window>(
      new Window(std::make_unique<Native>(Native{handle, 0.9 / fastestRefreshRate()})));
}

Window::Window(std::unique_ptr<Native> native) : native_(std::move(native)) {
  native_->listen();
}

Window::~Window() {
  glfwTerminate();
}

void Window::run(const Frame& frame) {
  for (std::optional<double> idle = 0.0; idle;) {
    glfwPollEvents();
    if (native_->queue.empty() && *idle > 0 && signalled == 0) {
      glfwWaitEventsTimeout(*idle);
    }
    if (signalled != 0) {
      signalled = 0;
      native_->queue.push_back({InputEvent::Type::Close});
    }
    idle = frame(std::exchange(native_->queue, {}));
  }
}

void Window::resize(Size wanted, Size minimum) {
  GLFWwindow* handle = native_->handle;
  GLFWmonitor* monitor = monitorOf(handle);
  Rect room = monitor != nullptr ? workAreaOf(monitor) : Rect{};
  if (room.empty()) {
    return;
  }
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;
  glfwGetWindowFrameSize(handle, &left, &top, &right, &bottom);
  room = {room.x + left, room.y + top, room.width - left - right, room.height - top - bottom};
  wanted = {std::min(wanted.width, room.width), std::min(wanted.height, room.height)};
  glfwSetWindowSizeLimits(handle, std::min(minimum.width, wanted.width),
                          std::min(minimum.height, wanted.height), GLFW_DONT_CARE, GLFW_DONT_CARE);
  if (wanted != size()) {
    glfwSetWindowSize(handle, wanted.width, wanted.height);
  }
  // Centre the window again, because the window manager placed it for its first size.
  if (top > 0 && !onWayland()) {
    glfwSetWindowPos(handle, room.x + ((room.width - wanted.width) / 2),
                     room.y + ((room.height - wanted.height) / 2));
  }
}

Size Window::size() const {
  Size size;
  glfwGetWindowSize(native_->handle, &size.width, &size.height);
  return size;
}

void Window::wake() {
  glfwPostEmptyEvent();
}

void Window::present() {
  glfwSwapBuffers(native_->handle);
  std::this_thread::sleep_for(
      std::chrono::duration<double>(native_->lastPresent + native_->minFrameSeconds - now()));
  native_->lastPresent = now();
}

void Window::releaseShaderCompiler() {
  if (glfwExtensionSupported("GL_ARB_ES2_compatibility") == GLFW_TRUE) {
    glfwGetProcAddress("glReleaseShaderCompiler")();
  }
#ifdef __GLIBC__
  malloc_trim(0);
#endif
}

std::string Window::clipboard() {
  const char* text = glfwGetClipboardString(nullptr);
  return text != nullptr ? text : "";
}

void Window::setClipboard(const std::string& text) {
  glfwSetClipboardString(nullptr, text.c_str());
}

void Window::setTitle(const std::string& title) {
  glfwSetWindowTitle(native_->handle, io::printable(title).c_str());
}

void Window::setFullScreen(bool on) {
  if (on == fullScreen()) {
    return;
  }
  Rect& windowed = native_->windowed;
  if (!on) {
    glfwSetWindowMonitor(native_->handle, nullptr, windowed.x, windowed.y, windowed.width,
                         windowed.height, GLFW_DONT_CARE);
  } else if (GLFWmonitor* monitor = monitorOf(native_->handle)) {
    glfwGetWindowPos(native_->handle, &windowed.x, &windowed.y);
    glfwGetWindowSize(native_->handle, &windowed.width, &windowed.height);
    const GLFWvidmode* mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(native_->handle, monitor, 0, 0, mode->width, mode->height,
                         mode->refreshRate);
  }
  glfwSwapInterval(1);
}

bool Window::fullScreen() const {
  return glfwGetWindowMonitor(native_->handle) != nullptr;
}

Size Window::framebufferSize() const {
  Size size;
  glfwGetFramebufferSize(native_->handle, &size.width, &size.height);
  return size;
}

float Window::contentScale() const {
  float scale = chosenScale();
  if (scale == 0) {
    glfwGetWindowContentScale(native_->handle, &scale, nullptr);
  }
  return scale > 0 ? scale : 1;
}

double Window::now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace rexbox::platform
