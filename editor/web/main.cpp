#include <emscripten/bind.h>

#include "base/io/folders.hpp"
#include "editor/app/actions.hpp"
#include "editor/app/window.hpp"
#include "editor/ui/widgets/focus.hpp"
#include "platform/web/host.hpp"

namespace rexbox::editor {

namespace {

/// The editor on a page. Its public functions are what page.js may ask of it.
class EditorPage {
 public:
  /// `lastFolder` is the document that this tab had open before it was reloaded, and
  /// `lastRecovery` the id of its unsaved work.
  EditorPage(std::string lastFolder, std::string lastRecovery) {
    tasks::allowThreads(false);
    auto window = platform::Window::open("", "", {});
    if (!window) {
      platform::host().call<void>("fail", window.error().message);
      return;
    }
    window_ = std::move(*window);
    editor_.emplace(*window_);
    io::observeChanges([](const io::Path& path) {
      platform::host()["folders"].call<void>("noteChange", path.string());
    });
    app().withFreshFiles = [this](const Action& action) {
      if (platform::isOnUsersDisk(folder())) {
        awaitingFiles_.push_back(action);
        platform::host()["folders"].call<void>("readNow");
      } else {
        action();
      }
    };
    app().later([this, folder = std::move(lastFolder), id = std::move(lastRecovery)] {
      resume(folder, id);
    });
    window_->run([this](const auto& events) { return frame(events); });
  }

  /// Where the open document is, or empty.
  std::string folder() {
    return app().bench() != nullptr ? app().bench()->opened.place().string() : "";
  }

  /// The id under which the open document's unsaved work is kept, or empty.
  std::string recovery() { return app().bench() != nullptr ? app().bench()->recovery.id() : ""; }

  /// Counts the times that work was written down or saved.
  int copies() const { return copies_; }

  /// Another tab has changed the files.
  void refresh() { app().start.reset(); }

  /// The real folders have been read.
  void filesAreFresh() {
    for (Action& action : std::exchange(awaitingFiles_, {})) {
      app().later(std::move(action));
    }
  }

  /// A save has not reached the real folder, whose files are as they were. Its edits stay unsaved.
  void saveFailed() {
    if (Workbench* bench = app().bench()) {
      const std::unique_ptr<sprite::Model> mine = bench->document.draft().model().clone();
      bench->opened.pollDisk();
      bench->document.edit("Keep the edits", [&](Draft& draft) { draft.model().assign(*mine); });
      static_cast<void>(bench->recovery.write(bench->opened));
      app().notice.clear();
    }
  }

  // For tests, which cannot see into the canvas.
  std::string dialog() { return app().dialog() != nullptr ? app().dialog()->title() : ""; }
  std::string notice() { return app().notice; }
  /// The left, top, right and bottom of the first control with that id. Empty if there is none.
  static emscripten::val control(const std::string& id) {
    std::vector<float> edges;
    if (const std::vector<Bounds> found = findControls(id); !found.empty()) {
      edges = {found[0].min.x, found[0].min.y, found[0].max.x, found[0].max.y};
    }
    return emscripten::val::array(edges);
  }

 private:
  using State = std::tuple<io::Path, std::uint64_t, bool, bool>;

  static State stateOf(const Workbench& bench) {
    return {bench.opened.place(), bench.document.revision(), bench.document.modified(),
            bench.opened.brokenOnDisk()};
  }

  App& app() { return editor_->app(); }

  void resume(const std::string& lastFolder, const std::string& lastRecovery) {
    const std::vector<RecoveryFile> recoveries = recoveriesInReach();
    // A place does not tell whose work it is: all characters that were never saved have the same.
    const auto own = std::ranges::find(recoveries, lastRecovery, &RecoveryFile::id);
    if (own != recoveries.end() || (lastFolder.empty() && recoveries.size() == 1)) {
      recover(app(), own != recoveries.end() ? *own : recoveries.front());
    } else if (io::isFolder(lastFolder) || io::isFile(lastFolder)) {
      documents::DocumentRef document = documents::findDocument(lastFolder);
      document.bundled = io::isInside(lastFolder, io::shareFolder());
      openDocument(app(), document);
    }
  }

  /// "Saved" must not show before the files have reached the real folder.
  void holdNoticeWhileWriting() {
    const std::string writing = "Writing to your folder…";
    const bool isBehind = platform::host()["folders"]["behind"].as<bool>();
    if (isBehind && app().notice != writing) {
      heldNotice_ = {app().notice, app().noticeColor};
      app().notify(writing, ink::warning);
    } else if (!isBehind && app().notice == writing) {
      app().notify(heldNotice_.first, heldNotice_.second);
    } else {
      return;
    }
    platform::host().call<void>("redraw");
  }

  /// A tab closes without asking, so each edit is written down as soon as it is made.
  std::optional<double> frame(const std::vector<InputEvent>& events) {
    const std::optional<double> idle = editor_->frame(events);
    holdNoticeWhileWriting();
    Workbench* bench = app().bench();
    const bool midway = bench != nullptr && bench->document.inGesture() &&
                        (ImGui::IsAnyMouseDown() || !events.empty());
    if (bench != nullptr && !midway && std::exchange(copied_, stateOf(*bench)) != stateOf(*bench)) {
      const bool unsaved = bench->document.modified() || bench->document.inGesture();
      const auto kept = unsaved ? bench->recovery.write(bench->opened) : io::Result<void>();
      if (!kept) {
        app().notify("No recovery data could be kept: " + kept.error().message, ink::error);
      }
      ++copies_;
    }
    return idle;
  }

  std::unique_ptr<platform::Window> window_;
  std::optional<EditorWindow> editor_;
  std::vector<Action> awaitingFiles_;
  std::pair<std::string, ImU32> heldNotice_;
  State copied_;
  int copies_ = 0;
};

EMSCRIPTEN_BINDINGS(editor) {
  emscripten::class_<EditorPage>("EditorPage")
      .constructor<std::string, std::string>()
      .function("folder", &EditorPage::folder)
      .function("recovery", &EditorPage::recovery)
      .function("copies", &EditorPage::copies)
      .function("refresh", &EditorPage::refresh)
      .function("filesAreFresh", &EditorPage::filesAreFresh)
      .function("saveFailed", &EditorPage::saveFailed)
      .function("dialog", &EditorPage::dialog)
      .function("notice", &EditorPage::notice)
      .class_function("control", &EditorPage::control);
}

}  // namespace

}  // namespace rexbox::editor
