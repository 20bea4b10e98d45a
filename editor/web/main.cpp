#include <emscripten/bind.h>

#include "editor/app/actions.hpp"
#include "editor/app/window.hpp"
#include "platform/web/host.hpp"

namespace rexbox::editor {

namespace {

/// The editor on a page. Its public functions are what page.js may ask of it.
class EditorPage {
 public:
  /// `lastFolder` is the document that this tab had open before it was reloaded.
  explicit EditorPage(std::string lastFolder) {
    tasks::allowThreads(false);
    auto window = platform::Window::open("", "", {});
    if (!window) {
      platform::host().call<void>("fail", window.error().message);
      return;
    }
    window_ = std::move(*window);
    editor_.emplace(*window_);
    app().later([this, folder = std::move(lastFolder)] { resume(folder); });
    window_->run([this](const auto& events) { return frame(events); });
  }

  /// Where the open document is, or empty.
  std::string folder() {
    return app().bench() != nullptr ? app().bench()->opened.place().string() : "";
  }

  /// Counts the times that work was written down or saved.
  int copies() const { return copies_; }

  /// Another tab has changed the files.
  void refresh() { app().start.reset(); }

 private:
  using State = std::tuple<io::Path, std::uint64_t, bool>;

  static State stateOf(const Workbench& work) {
    return {work.opened.place(), work.document.revision(), work.document.modified()};
  }

  App& app() { return editor_->app(); }

  void resume(const std::string& lastFolder) {
    const std::vector<RecoveryFile> recoveries = findRecoveryFiles();
    const auto own = std::ranges::find(recoveries, io::Path(lastFolder), &RecoveryFile::folder);
    if (own != recoveries.end() || (lastFolder.empty() && recoveries.size() == 1)) {
      recover(app(), own != recoveries.end() ? *own : recoveries.front());
    } else if (io::isFolder(lastFolder) || io::isFile(lastFolder)) {
      pack::isBundled(lastFolder) ? openLoaded(app(), pack::loadPack(lastFolder), true)
                                  : openPack(app(), lastFolder);
    }
  }

  /// A tab closes without asking, so each edit is written down as soon as it is made.
  std::optional<double> frame(const std::vector<InputEvent>& events) {
    const std::optional<double> idle = editor_->frame(events);
    Workbench* work = app().bench();
    const bool midway = work != nullptr && work->document.inGesture() &&
                        (ImGui::IsAnyMouseDown() || !events.empty());
    if (work != nullptr && !midway && std::exchange(copied_, stateOf(*work)) != stateOf(*work)) {
      const bool unsaved = work->document.modified() || work->document.inGesture();
      const auto kept = unsaved ? work->recovery.write(work->opened) : io::Result<void>();
      if (!kept) {
        app().notify("No recovery data could be kept: " + kept.error().message, ink::error);
      }
      ++copies_;
    }
    return idle;
  }

  std::unique_ptr<platform::Window> window_;
  std::optional<EditorWindow> editor_;
  State copied_;
  int copies_ = 0;
};

EMSCRIPTEN_BINDINGS(editor) {
  emscripten::class_<EditorPage>("EditorPage")
      .constructor<std::string>()
      .function("folder", &EditorPage::folder)
      .function("copies", &EditorPage::copies)
      .function("refresh", &EditorPage::refresh);
}

}  // namespace

}  // namespace rexbox::editor
