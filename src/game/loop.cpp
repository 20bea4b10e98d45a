#include "game/loop.hpp"

#include "game/app.hpp"
#include "platform/renderer.hpp"
#include "platform/speaker.hpp"

namespace rexbox::game {
namespace {

constexpr platform::Size firstWindowSize{1200, 450};
// Often enough for the blink, for reloading and for a gamepad, which sends no events.
constexpr double restingFrameSeconds = 0.03;

/// Xlib calls exit() when the window or the display is taken away, and the run should survive that.
class SettleOnExit {
 public:
  explicit SettleOnExit(Session& session) {
    current = &session;
    thread_local const AtExit hook;
  }
  ~SettleOnExit() { current = nullptr; }
  SettleOnExit(const SettleOnExit&) = delete;
  SettleOnExit& operator=(const SettleOnExit&) = delete;

 private:
  /// Unlike an atexit handler, a thread's objects are destroyed while every static is still alive.
  struct AtExit {
    ~AtExit() {
      if (current != nullptr) {
        current->settle();
      }
    }
  };

  static inline Session* current = nullptr;
};

void dispatch(const platform::WindowEvent& event, App& app) {
  using Type = platform::WindowEvent::Type;
  if (event.type == Type::Key || event.type == Type::MouseButton) {
    app.press({platform::buttonName(event), event.down, event.repeat});
  } else if (event.type == Type::Pointer) {
    app.point(event.x, event.y);
  } else if (event.type == Type::Scroll) {
    app.scroll(event.down ? 1 : -1);
  } else if (event.type == Type::Focus && !event.down) {
    app.loseFocus();
  } else if (event.type == Type::Drop && !event.paths.empty()) {
    app.drop(event.paths.front());
  }
}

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
  platform::Gamepads gamepads;
  std::optional<platform::Speaker> speaker;
  const SettleOnExit guard(session);

  double last = platform::Window::now();
  while (!window.takeCloseRequest() && !app.quitting()) {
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

    const bool resting = !app.animating();
    const auto events = window.events(resting ? restingFrameSeconds : 0);
    const double now = platform::Window::now();
    const double elapsed = now - std::exchange(last, now);
    // Time spent resting belongs to the screen before the key, not to the run that the key starts.
    app.advance(resting ? elapsed : 0);
    for (const platform::WindowEvent& event : events) {
      dispatch(event, app);
    }
    for (const platform::ButtonEvent& event : gamepads.poll()) {
      app.press(event);
    }
    app.advance(resting ? 0 : elapsed);
    for (const auto& sound : std::exchange(session.sounds, {})) {
      speaker->play(*sound);
    }
  }
  session.settle();
  app.announce();
  return session.recordingFailed() ? io::Failure(io::Error{"the last run was not recorded"})
                                   : std::nullopt;
}

}  // namespace rexbox::game
