#pragma once

#include "editor/app/app.hpp"
#include "editor/ui/shell/gl_graphics.hpp"
#include "game/loop.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace rexbox::editor {

/// Ties the editor to a window, one frame at a time.
class EditorWindow {
 public:
  explicit EditorWindow(platform::Window& window)
      : window_(window), app_(graphics_, platform::Window::wake, window.contentScale()) {}

  App& app() { return app_; }
  /// A platform::Window::Frame.
  std::optional<double> frame(std::vector<InputEvent> events);

 private:
  void updateSound();
  /// Lends the frame to the game. Returns nothing once that has ended.
  std::optional<double> playGame(std::vector<InputEvent>& events);

  platform::Window& window_;
  ImGuiSession session_;
  GlGraphics graphics_;
  App app_;
  std::optional<game::GameLoop> gameLoop_;
  std::optional<platform::Speaker> speaker_;
  double speakerNeededUntil_ = -1;
  std::string title_;
};

/// Opens the window and runs the editor until the user quits. An empty `reference` shows the start
/// screen.
io::Result<void> runEditor(const std::string& reference);

}  // namespace rexbox::editor
