#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "runner/exchange/exported.hpp"

namespace rexbox::editor {
namespace {

class ExportDialog : public Dialog {
 public:
  ExportDialog(Shell& owner, const pack::Pack& pack)
      : Dialog(owner, "Export for another engine", 560),
        pack_(pack),
        folder_(typedPath(pack.folder.filename().string() + "-export").string()) {}

 private:
  void draw() override {
    paragraph(
        "Writes a sheet for the T-rex and for each obstacle, with the boxes of every frame, "
        "their names and their roles. Unsaved edits are included.");
    gap(4);
    formRow("Format", 70);
    segmented("format", {"Aseprite JSON", "Tiled tileset"}, format_,
              ImGui::GetContentRegionAvail().x);
    if (!platform::onPage) {
      formRow("Folder", 70);
      focusFirst();
      occupied_ = !folderField(shell, folder_) && occupied_;
    }
    showProblem(problem_);
    // Replacing is never the default, so a second Enter cannot do it.
    const int pressed = occupied_ ? buttons({"Cancel", "Replace the files", "Export"})
                                  : buttons({"Cancel", "Export"}, !folder_.empty());
    if (pressed == 0) {
      close();
    } else if (pressed > 0) {
      shell.attempt([&] { write(occupied_ && pressed == 1); });
    }
  }

  io::Result<sprite::Export> exportTo(const io::Path& folder, bool force) const {
    const auto format = static_cast<sprite::ExportFormat>(format_);
    if constexpr (platform::onPage) {
      io::Result<sprite::Export> made =
          renderExport(pack_, exchange::entitiesToExport(pack_), format);
      const io::Result<std::string> zip = made ? io::zipOf(made->files) : made.error();
      if (!zip) {
        return zip.error();
      }
      platform::download(folder.filename().string() + ".zip", *zip);
      return made;
    } else {
      return writeExport(pack_, exchange::entitiesToExport(pack_), format, folder, force);
    }
  }

  void write(bool force) {
    const io::Path folder = typedPath(folder_);
    const io::Result<sprite::Export> written = exportTo(folder, force);
    if (!written) {
      problem_ = written.error().message;
      occupied_ = written.error().cause == io::Cause::WouldOverwrite;
      return;
    }
    close();
    shell.notify(fmt::format("Exported {} to {}", io::counted(written->files.size(), "file"),
                             platform::onPage ? "your downloads" : folder.string()));
    if (!written->notes.empty()) {
      tell(shell, "Exported, with differences", fmt::format("{}", fmt::join(written->notes, "\n")));
    }
  }

  const pack::Pack& pack_;
  std::string folder_;
  int format_ = 0;
  bool occupied_ = false;
  std::string problem_;
};

}  // namespace

void showExportDialog(Shell& shell, const pack::Pack& pack) {
  shell.open<ExportDialog>(shell, pack);
}

}  // namespace rexbox::editor
