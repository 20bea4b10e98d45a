#include "game/app.hpp"
#include "platform/renderer.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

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

io::Failure playInWindow(LivePack live, Launch launch) {
  App app(std::move(live), std::move(launch));
  Session& session = app.session();
  std::string title = titleOf(session);
  auto opened = platform::Window::open(title, "rexbox", firstWindowSize);
  if (!opened) {
    return opened.error();
  }
  platform::Window& window = **opened;
  platform::Renderer renderer;
  std::optional<platform::Speaker> speaker;
  const SaveOnExit guard(session);

  double last = platform::Window::now();
  bool resting = true;
  window.run([&](const std::vector<platform::InputEvent>& events) -> std::optional<double> {
    const double now = platform::Window::now();
    const double elapsed = now - std::exchange(last, now);
    // Time spent resting belongs to the screen before the key, not to the run that the key starts.
    app.advance(resting ? elapsed : 0);
    for (const platform::InputEvent& event : events) {
      app.handle(event);
    }
    app.advance(resting ? 0 : elapsed);
    window.setFullScreen(session.settings.fullScreen);
    if (title != titleOf(session)) {
      window.setTitle(title = titleOf(session));
    }
    const platform::Size size = window.framebufferSize();
    renderer.draw(app.draw(size.width, size.height));
    window.present();
    if (!speaker) {
      // Not before the first frame, which these would delay.
      platform::Window::releaseShaderCompiler();
      speaker.emplace();
    }
    for (const auto& sound : std::exchange(session.sounds, {})) {
      speaker->play(*sound);
    }
    window.pollGamepads();
    resting = !app.animating();
    return app.quitting() ? std::nullopt : std::optional(resting ? restingFrameSeconds : 0);
  });
  session.saveResults();
  app.announce();
  return session.recordingFailed() ? io::Failure(io::Error{"the last run was not recorded"})
                                   : std::nullopt;
}

}  // namespace rexbox::game
