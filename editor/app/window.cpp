
#include "editor/app/window.hpp"

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/app/actions.hpp"
#include "editor/core/files/repair.hpp"

namespace rexbox::editor {
namespace {

using platform::Window;

constexpr platform::Size roomyDesign{1600, 940};
constexpr double maxSleepSeconds = 0.5;

/// Gives the window the size at which it was left, if there is one.
void restoreSize(Window& window, const Settings& settings) {
  const auto length = [](float remembered, int opened) {
    return remembered >= 400 ? static_cast<int>(remembered) : opened;
  };
  window.resize({length(settings.windowWidth, window.size().width),
                 length(settings.windowHeight, window.size().height)},
                {768, 432});
}

}  // namespace

/// Keeps the sound device open only while something may sound, because its mixer never sleeps.
void EditorWindow::updateSound() {
  constexpr double linger = 2;
  Workbench* bench = app_.bench();
  const Workbench::Audio audio = bench != nullptr ? bench->audio() : Workbench::Audio{};
  if (audio.expectsSounds) {
    speakerNeededUntil_ = Window::now() + linger;
  }
  if (Window::now() > speakerNeededUntil_ && !(audio.music && audio.musicVolume > 0)) {
    speaker_.reset();
  } else if (!speaker_) {
    speaker_.emplace();
  }
  if (speaker_) {
    // The music is as loud as the game plays it by default.
    speaker_->playMusic(audio.music, audio.musicVolume * real(game::Settings().musicVolume) / 100);
  }
  if (bench != nullptr) {
    for (const auto& sound : bench->takeSounds(speaker_ && speaker_->settled())) {
      speaker_->play(*sound);
    }
  }
}

std::optional<double> EditorWindow::playGame(std::vector<InputEvent>& events) {
  if (!gameLoop_) {
    speaker_.reset();
    speakerNeededUntil_ = -1;
    window_.showCursor(platform::Cursor::Arrow);
    title_ = app_.bench()->opened.name() + " - Rexbox";
    window_.setTitle(title_);
    gameLoop_.emplace(*app_.game, window_);
  }
  const std::optional<double> idle = gameLoop_->frame(events);
  // The editor must still hear of keys that it saw go down, and of the window's closing.
  std::erase_if(events, [](const InputEvent& event) {
    using Type = InputEvent::Type;
    return event.type != Type::Close &&
           (event.down || (event.type != Type::Key && event.type != Type::Button));
  });
  if (idle) {
    for (const InputEvent& event : events) {
      app_.frame(event, ImGui::GetIO().DisplaySize, Window::now());
    }
    app_.poll(Window::now());
    return idle;
  }
  if (app_.game->session().settings.fullScreen) {
    window_.setFullScreen(false);
  }
  gameLoop_.reset();
  app_.game.reset();
  events.emplace_back();
  return std::nullopt;
}

std::optional<double> EditorWindow::frame(std::vector<InputEvent> events) {
  if (std::ranges::count(events, InputEvent::Type::NewGraphics, &InputEvent::type) > 0) {
    graphics_.startAfresh();
  }
  if (const std::optional<double> idle = app_.game ? playGame(events) : std::nullopt) {
    return idle;
  }
  updateSound();
  app_.displayScale = window_.contentScale();
  const bool news = app_.poll(Window::now());
  if (app_.finished) {
    return std::nullopt;
  }
  const double idle = app_.nextFrameAt() - Window::now();
  if (events.empty() && !news && idle > 0) {
    return std::min(idle, maxSleepSeconds);
  }
  const platform::Size pixels = window_.framebufferSize();
  const ImVec2 size{real(std::max(pixels.width, 1)), real(std::max(pixels.height, 1))};
  if (std::erase_if(events,
                    [](const InputEvent& event) { return event.type == InputEvent::Type::None; }) >
          0 ||
      title_.empty()) {
    app_.settings.windowWidth = real(window_.size().width);
    app_.settings.windowHeight = real(window_.size().height);
  }
  // Cards and popups take a frame to measure themselves, which an animation brings anyway.
  if (events.empty() && app_.nextFrameAt() > 0) {
    events.emplace_back();
  }
  app_.catchUp(size, Window::now());
  for (auto event = events.begin(); event != events.end() && !app_.finished; ++event) {
    if (app_.game) {
      app_.game->handle(*event);
    }
    if (!app_.game || !event->down) {
      app_.take(*event, size, Window::now());
    }
  }
  graphics_.beginDrawnFrame();
  app_.frame({}, size, Window::now());
  graphics_.drawFrame(pixels.width, pixels.height);
  // The first eight of Dear ImGui's cursors are in the same order.
  window_.showCursor(static_cast<platform::Cursor>(std::clamp(ImGui::GetMouseCursor(), 0, 8) % 8));
  if (title_ != app_.windowTitle()) {
    title_ = app_.windowTitle();
    window_.setTitle(title_);
  }
  window_.present();
  return 0;
}

io::Result<void> runEditor(const std::string& reference) {
  const documents::DocumentRef document = documents::findDocument(reference);
  sprite::LoadedDocument loaded = reference.empty() ? sprite::LoadedDocument{} : document.load();
  const bool broken = !reference.empty() && !loaded.model;
  io::Error faults{.message = std::string("the ") + document.format->noun() + " cannot be opened",
                   .details = json::describe(loaded.findings)};
  if (broken && !(document.found && canBeRepaired(*document.format, document.place))) {
    return faults;
  }
  io::Result<std::unique_ptr<Window>> window =
      Window::open("Rexbox Editor", "rexbox-editor", roomyDesign);
  if (!window) {
    return broken ? faults : window.error();
  }
  EditorWindow editor(**window);
  App& app = editor.app();
  restoreSize(**window, app.settings);
  if (broken) {
    io::printText(stderr, faults.details);
  }
  if (!reference.empty()) {
    openDocument(app, document, std::move(loaded));
  }

  io::Result<void> ran = io::guarded(
      [&] { (*window)->run([&](const auto& events) { return editor.frame(events); }); });
  Workbench* bench = app.bench();
  if (!ran && bench != nullptr && bench->document.modified() &&
      bench->recovery.write(bench->opened)) {
    return io::Error{ran.error().message + ". Start the editor again to recover your unsaved work"};
  }
  return ran;
}

}  // namespace rexbox::editor
