#include <fmt/format.h>
#include <fmt/ranges.h>

#include "editor/ui/actions.hpp"
#include "exchange/export.hpp"

namespace rexbox::editor {
namespace {

class ExportDialog : public Dialog {
 public:
  explicit ExportDialog(const pack::Pack& pack)
      : Dialog("Export for another engine", 560),
        folder_(typedPath(pack.folder.filename().string() + "-export").string()) {}

 private:
  void draw(App& app) override {
    paragraph(
        "Writes a sheet for the T-rex and for each obstacle, with the boxes of every frame, "
        "their names and their roles. Unsaved edits are included.");
    gap(4);
    formRow("Format", 70);
    segmented("format", {"Aseprite JSON", "Tiled tileset"}, format_,
              ImGui::GetContentRegionAvail().x);
    formRow("Folder", 70);
    focusFirst();
    occupied_ = !folderField(app, folder_) && occupied_;
    showProblem(problem_);
    // Replacing is never the default, so a second Enter cannot do it.
    const int pressed = occupied_ ? buttons(app, {"Cancel", "Replace the files", "Export"})
                                  : buttons(app, {"Cancel", "Export"}, !folder_.empty());
    if (pressed == 0) {
      close();
    } else if (pressed > 0) {
      app.attempt([&] { write(app, occupied_ && pressed == 1); });
    }
  }

  void write(App& app, bool force) {
    const io::Path folder = typedPath(folder_);
    const io::Result<exchange::Export> written = exchange::exportPack(
        app.work->document.pack(), static_cast<exchange::ExportFormat>(format_), folder, force);
    if (!written) {
      problem_ = written.error().message;
      occupied_ = written.error().cause == io::Cause::WouldOverwrite;
      return;
    }
    close();
    app.notify(fmt::format("Exported {} to {}", counted(written->files.size(), "file", "files"),
                           folder.string()));
    if (!written->notes.empty()) {
      tell(app, "Exported, with differences", fmt::format("{}", fmt::join(written->notes, "\n")));
    }
  }

  std::string folder_;
  int format_ = 0;
  bool occupied_ = false;
  std::string problem_;
};

}  // namespace

void showExportDialog(App& app) {
  app.open(std::make_unique<ExportDialog>(app.work->document.pack()));
}

}  // namespace rexbox::editor
