#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {
namespace {

class ExportDialog : public Dialog {
 public:
  ExportDialog(Shell& owner, const std::string& name, std::vector<ExportTarget> targets)
      : Dialog(owner, "Export for another engine", 560),
        targets_(std::move(targets)),
        folder_(typedPath(name + "-export").string()) {}

 private:
  void draw() override {
    std::vector<std::string> titles(targets_.size());
    std::ranges::transform(targets_, titles.begin(), &ExportTarget::title);
    formRow("Format", 70);
    occupied_ =
        !segmented("format", titles, format_, ImGui::GetContentRegionAvail().x) && occupied_;
    if (!platform::onPage) {
      formRow("Folder", 70);
      focusFirst();
      occupied_ = !folderField(shell, folder_) && occupied_;
    }
    gap(2);
    paragraph(targets_[format_].description + " Unsaved edits are included.");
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
    if constexpr (platform::onPage) {
      io::Result<sprite::Export> made = targets_[format_].render();
      const io::Result<std::string> zip = made ? io::zipOf(made->files) : made.error();
      if (!zip) {
        return zip.error();
      }
      platform::download(folder.filename().string() + ".zip", *zip);
      return made;
    } else {
      return targets_[format_].write(folder, force);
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

  std::vector<ExportTarget> targets_;
  std::string folder_;
  int format_ = 0;
  bool occupied_ = false;
  std::string problem_;
};

}  // namespace

std::vector<ExportTarget> sheetTargets(const sprite::Model& model,
                                       const std::vector<sprite::ExportedEntity>& entities,
                                       const std::string& description) {
  const auto target = [&](const char* title, sprite::ExportFormat format) {
    return ExportTarget{
        title, description,
        [&model, entities, format] { return renderExport(model, entities, format); },
        [&model, entities, format](const io::Path& folder, bool force) {
          return writeExport(model, entities, format, folder, force);
        }};
  };
  return {target("Aseprite", sprite::ExportFormat::Aseprite),
          target("Tiled", sprite::ExportFormat::Tiled)};
}

void showExportDialog(Shell& shell, const std::string& name, std::vector<ExportTarget> targets) {
  shell.open<ExportDialog>(shell, name, std::move(targets));
}

}  // namespace rexbox::editor
