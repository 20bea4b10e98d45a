#include "editor/ui/shell.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "editor/ui/actions.hpp"
#include "editor/ui/gl_graphics.hpp"
#include "editor/ui/glfw_input.hpp"
#include "platform/speaker.hpp"
#include "platform/window.hpp"

namespace rexbox::editor {
namespace {

using platform::Window;

constexpr platform::Size smallestDesign{1280, 720};
constexpr platform::Size roomyDesign{1600, 940};
constexpr double longestSleep = 0.5;

platform::Size windowSizeOf(const Window& window) {
  platform::Size size;
  glfwGetWindowSize(window.handle(), &size.width, &size.height);
  return size;
}

/// As it was left, or else roomy, but never larger than the screen.
void restoreSize(const Window& window, const Settings& settings) {
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  if (monitor == nullptr) {
    return;
  }
  platform::Size screen;
  glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &screen.width, &screen.height);
  const platform::Size opened = windowSizeOf(window);
  const auto length = [](float remembered, int roomy, int design, int actual, int most) {
    const int wanted = remembered >= 400 ? static_cast<int>(remembered) : roomy * actual / design;
    return most > 0 ? std::min(wanted, most) : wanted;
  };
  const platform::Size size{length(settings.windowWidth, roomyDesign.width, smallestDesign.width,
                                   opened.width, screen.width),
                            length(settings.windowHeight, roomyDesign.height, smallestDesign.height,
                                   opened.height, screen.height)};
  glfwSetWindowSizeLimits(window.handle(), 768, 432, GLFW_DONT_CARE, GLFW_DONT_CARE);
  if (size != opened) {
    glfwSetWindowSize(window.handle(), size.width, size.height);
  }
}

/// True if the window itself needs drawing again.
bool gatherEvents(Window& window, GlfwInput& input) {
  using Type = platform::WindowEvent::Type;
  bool exposed = false;
  for (platform::WindowEvent& event : window.events()) {
    exposed = true;
    if (event.type == Type::Drop) {
      input.queue.push_back({.type = InputEvent::Type::Drop, .paths = std::move(event.paths)});
    } else if (event.type == Type::Focus && !event.down) {
      input.queue.push_back({InputEvent::Type::Blur});
    }
  }
  if (window.takeCloseRequest()) {
    input.queue.push_back({InputEvent::Type::Close});
  }
  return exposed;
}

/// Keeps the sound device open only around a play-test, because its mixer never sleeps.
class PlaytestSound {
 public:
  void update(const App& app) {
    constexpr double linger = 2;
    if (app.work && app.work->playtest.running() && app.settings.sound) {
      neededUntil_ = Window::now() + linger;
    }
    if (Window::now() > neededUntil_) {
      speaker_.reset();
    } else if (!speaker_) {
      speaker_.emplace();
    }
    for (const auto& sound : app.work ? app.work->playtest.takeSounds() : scene::Sounds{}) {
      if (speaker_) {
        speaker_->play(*sound);
      }
    }
  }

 private:
  std::optional<platform::Speaker> speaker_;
  double neededUntil_ = -1;
};

void runFrames(Window& window, GlGraphics& graphics, App& app) {
  GlfwInput input(window.handle());
  PlaytestSound sound;
  std::string title;
  while (!app.finished) {
    sound.update(app);
    const bool exposed = gatherEvents(window, input);
    const bool news = app.tend(Window::now());
    const double idle = app.nextFrameAt() - Window::now();
    if (!exposed && !news && input.queue.empty() && idle > 0) {
      glfwWaitEventsTimeout(std::min(idle, longestSleep));
      continue;
    }
    const platform::Size pixels = window.framebufferSize();
    const ImVec2 size{real(std::max(pixels.width, 1)), real(std::max(pixels.height, 1))};
    if (exposed || title.empty()) {
      const platform::Size units = windowSizeOf(window);
      input.pixelRatio = size.x / real(std::max(units.width, 1));
      app.settings.windowWidth = real(units.width);
      app.settings.windowHeight = real(units.height);
    }
    // Cards and popups take a frame to measure themselves, which an animation brings anyway.
    if (input.queue.empty() && app.nextFrameAt() > 0) {
      app.take({}, size, Window::now());
    }
    for (; !input.queue.empty() && !app.finished; input.queue.pop_front()) {
      app.take(input.queue.front(), size, Window::now());
    }
    graphics.beginDrawnFrame();
    app.frame({}, size, Window::now());
    graphics.drawFrame(pixels.width, pixels.height);
    input.showCursor(ImGui::GetMouseCursor());
    if (std::string wanted = app.windowTitle(); wanted != title) {
      title = std::move(wanted);
      window.setTitle(title);
    }
    window.present();
  }
  app.tend(Window::now());
}

}  // namespace

io::Failure runEditor(const std::string& reference) {
  const pack::Loaded loaded = reference.empty() ? pack::Loaded{} : pack::loadPack(reference);
  if (!reference.empty() && !loaded.pack) {
    return io::Error{.message = "the pack cannot be opened",
                     .details = json::describe(loaded.diagnostics)};
  }
  io::Result<std::unique_ptr<Window>> window =
      Window::open("Rexbox Editor", "rexbox-editor", smallestDesign);
  if (!window) {
    return window.error();
  }
  const ImGuiSession session;
  GlGraphics graphics;
  App app(graphics, Window::wake, (*window)->contentScale());
  restoreSize(**window, app.settings);
  if (loaded.pack) {
    openLoaded(app, loaded, namesBundledPack(reference));
  }
  io::Failure failure = io::guarded([&] { runFrames(**window, graphics, app); });
  if (failure && app.work && app.work->document.modified() &&
      !app.work->recovery.write(app.work->project)) {
    failure->message += ". Open the pack again to recover your unsaved work";
  }
  return failure;
}

}  // namespace rexbox::editor
