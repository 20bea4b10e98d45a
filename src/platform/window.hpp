#pragma once

#include <memory>
#include <string>
#include <vector>

#include "io/files.hpp"

struct GLFWwindow;

namespace rexbox::platform {

struct WindowEvent {
  enum class Type : std::uint8_t { Key, MouseButton, Pointer, Scroll, Focus, Drop, Other };
  Type type = Type::Other;
  /// A GLFW key or mouse button, with GLFW's modifier bits.
  int code = 0;
  int modifiers = 0;
  /// Pressed, scrolled down, or focus gained.
  bool down = false;
  /// A held key's automatic repeat.
  bool repeat = false;
  /// The pointer, in framebuffer pixels.
  float x = 0;
  float y = 0;
  /// Dropped files.
  std::vector<io::Path> paths;
};

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
};

/// A window with a current OpenGL 3.3 core context. Only one may exist at a time.
class Window {
 public:
  /// `size` is before the display's scale. The error names the commands that need no window.
  static io::Result<std::unique_ptr<Window>> open(const std::string& title, const char* appId,
                                                  Size size);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// Everything since the last call, in order; queued from callbacks, so no tap is too short.
  /// If there is nothing yet, sleeps for up to `waitSeconds`.
  std::vector<WindowEvent> events(double waitSeconds = 0);
  /// Ends a wait in `events`, from any thread.
  static void wake();
  /// Shows the frame, at a capped rate even where the driver ignores vsync.
  void present();

  /// Gives back the memory that compiling shaders took, about 7 MB with Mesa.
  static void releaseShaderCompiler();

  /// True once after the user, SIGINT or SIGTERM has asked to close.
  bool takeCloseRequest();
  void setTitle(const std::string& title);
  void setFullScreen(bool on);
  bool fullScreen() const;
  Size framebufferSize() const;
  /// The display's scale, or $REXBOX_SCALE.
  float contentScale() const;
  /// Seconds on a steady clock.
  static double now();
  GLFWwindow* handle() const { return handle_; }

 private:
  explicit Window(GLFWwindow* handle);
  void listen();
  void enqueue(WindowEvent event);

  GLFWwindow* handle_;
  std::vector<WindowEvent> queue_;
  double shortestFrame_;
  double lastPresent_ = 0;
  float pointerX_ = 0;
  float pointerY_ = 0;
  int windowedX_ = 0;
  int windowedY_ = 0;
  Size windowedSize_;
};

}  // namespace rexbox::platform
