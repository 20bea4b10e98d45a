#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "platform/input.hpp"

namespace rexbox::platform {

struct Size {
  int width = 0;
  int height = 0;
  bool operator==(const Size&) const = default;
};

enum class Cursor : std::uint8_t { Arrow, Text, Move, UpDown, LeftRight, Rising, Falling, Hand };

/// A window with a current OpenGL 3.3 core context, or a canvas with WebGL 2. Only one may exist at
/// a time.
class Window : io::NonCopyable {
 public:
  /// `size` is before the display's scale. The error names the commands that need no window.
  static io::Result<std::unique_ptr<Window>> open(const std::string& title, const char* appId,
                                                  Size size);
  ~Window();

  /// One turn of a program's main loop. Returns how many seconds may pass before the next, unless
  /// an event comes first, or nothing to end the program.
  using Frame = std::function<std::optional<double>(const std::vector<InputEvent>& events)>;
  /// The only loop that blocks. On a page it returns at once, and the browser calls `frame`.
  /// Events are queued from callbacks, so no tap is too short.
  void run(const Frame& frame);
  /// Gamepads send no events, so this queues what has changed since the last call.
  void pollGamepads();
  /// Ends a wait in `run`, from any thread.
  static void wake();
  /// Shows the frame, at a capped rate even where the driver ignores vsync.
  void present();

  /// Gives back the memory that compiling shaders took, about 7 MB with Mesa.
  static void releaseShaderCompiler();

  static std::string clipboard();
  static void setClipboard(const std::string& text);

  void setTitle(const std::string& title);
  void setFullScreen(bool on);
  bool fullScreen() const;
  void showCursor(Cursor cursor);
  /// Both sizes are in the window's own units, and are limited to the screen.
  void resize(Size wanted, Size minimum);
  Size size() const;
  Size framebufferSize() const;
  /// Framebuffer pixels for each pixel of a design, or $REXBOX_SCALE. It may change at any time.
  float contentScale() const;
  /// Seconds on a steady clock.
  static double now();

 private:
  /// Defined in desktop/ or web/.
  struct Native;
  explicit Window(std::unique_ptr<Native> native);

  std::unique_ptr<Native> native_;
};

}  // namespace rexbox::platform
