#include "game/loop.hpp"

#include "platform/glyphs.hpp"
#include "runner/scene/text.hpp"

namespace rexbox::game {
namespace {

constexpr platform::Size firstWindowSize{1200, 450};
// Often enough for the blink, for reloading and for a gamepad, which sends no events.
constexpr double restingFrameSeconds = 0.03;

/// Xlib calls exit() when the window or the display is taken away, and the run should survive that.
class SaveOnExit : io::NonCopyable {
 public:
  explicit SaveOnExit(Session& session) {
    current = &session;
    thread_local const AtExit hook;
  }
  ~SaveOnExit() { current = nullptr; }

 private:
  /// Unlike an atexit handler, a thread's objects are destroyed while every static is still alive.
  struct AtExit {
    ~AtExit() {
      if (current != nullptr) {
        current->saveResults();
      }
    }
  };

  static inline Session* current = nullptr;
};

std::string titleOf(const Session& session) {
  return session.live().pack().name + " - Rexbox";
}

}  // namespace

GameLoop::GameLoop(App& app, platform::Window& window) : app_(app), window_(window) {
  scene::useFallbackFont(platform::systemGlyph);
}

// The browser can enter or leave the full screen by itself, and the setting then follows it.
void GameLoop::noticeFullScreen() {
  if (window_.fullScreen() != wasFullScreen_) {
    wasFullScreen_ = window_.fullScreen();
    wantedFullScreen_ = wasFullScreen_;
    app_.session().settings.fullScreen = wasFullScreen_;
  }
}

void GameLoop::applyFullScreen() {
  if (app_.session().settings.fullScreen != wantedFullScreen_) {
    wantedFullScreen_ = app_.session().settings.fullScreen;
    window_.setFullScreen(wantedFullScreen_);
  }
}

std::optional<double> GameLoop::frame(const std::vector<platform::InputEvent>& events) {
  const double now = platform::Window::now();
  const double elapsed = now - lastFrameTime_;
  lastFrameTime_ = now;
  // Time spent resting belongs to the screen before the key, not to the run that the key starts.
  app_.advance(resting_ ? elapsed : 0);
  // This comes before the keys, so that the full-screen key toggles what the player sees.
  noticeFullScreen();
  app_.displayScale = window_.contentScale();
  for (const platform::InputEvent& event : events) {
    if (event.type == platform::InputEvent::Type::NewGraphics) {
      renderer_ = std::make_unique<platform::Renderer>();
    }
    app_.handle(event);
  }
  app_.advance(resting_ ? 0 : elapsed);
  applyFullScreen();
  const platform::Size size = window_.framebufferSize();
  renderer_->draw(app_.draw(size.width, size.height));
  window_.present();
  if (!speaker_) {
    // These are slow, so they wait until the first frame has been shown.
    platform::Window::releaseShaderCompiler();
    speaker_.emplace();
  }
  for (const auto& sound : std::exchange(app_.session().sounds, {})) {
    speaker_->play(*sound);
  }
  const scene::Music music = app_.music();
  speaker_->playMusic(music.piece, music.volume);
  window_.pollGamepads();
  resting_ = !app_.animating();
  const double idleSeconds = resting_ ? restingFrameSeconds : 0;
  return app_.quitting() ? std::nullopt : std::optional(idleSeconds);
}

io::Result<void> playInWindow(LivePack live, Launch launch) {
  App app(std::move(live), std::move(launch));
  Session& session = app.session();
  std::string title = titleOf(session);
  auto opened = platform::Window::open(title, "rexbox", firstWindowSize);
  if (!opened) {
    return opened.error();
  }
  platform::Window& window = **opened;
  GameLoop loop(app, window);
  const SaveOnExit guard(session);
  window.run([&](const std::vector<platform::InputEvent>& events) {
    if (title != titleOf(session)) {
      title = titleOf(session);
      window.setTitle(title);
    }
    return loop.frame(events);
  });
  session.saveResults();
  app.announce();
  if (session.recordingFailed()) {
    return io::Error{"the last run was not recorded"};
  }
  return {};
}

}  // namespace rexbox::game
