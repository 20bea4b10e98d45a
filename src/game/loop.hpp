#pragma once

#include "game/app.hpp"
#include "platform/renderer.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace rexbox::game {

/// Ties the game to a window, one frame at a time.
class GameLoop {
 public:
  GameLoop(App& app, platform::Window& window);

  /// Runs one turn of the main loop; see platform::Window::Frame.
  std::optional<double> frame(const std::vector<platform::InputEvent>& events);

 private:
  void noticeFullScreen();
  void applyFullScreen();

  App& app_;
  platform::Window& window_;
  std::unique_ptr<platform::Renderer> renderer_ = std::make_unique<platform::Renderer>();
  std::optional<platform::Speaker> speaker_;
  double lastFrameTime_ = platform::Window::now();
  bool resting_ = true;
  bool wasFullScreen_ = false;
  bool wantedFullScreen_ = false;
};

/// Opens the window and plays until it is closed.
io::Result<void> playInWindow(LivePack live, Launch launch);

}  // namespace rexbox::game
