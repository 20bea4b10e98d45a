#include <fmt/ranges.h>

#include "base/io/text.hpp"
#include "base/zip/zip.hpp"
#include "documents/exporters.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "platform/page.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::editor {
namespace {

using documents::Exporter;

/// Offers the exporters that write a folder or, for sharing, those that write one file.
class ExportDialog : public Dialog {
 public:
  ExportDialog(Workbench& bench, bool shares, std::string pageHint, ShareCheck check)
      : Dialog(bench.shell, shares ? "Share " + bench.opened.name() : "Export for another engine",
               600),
        bench_(bench),
        shares_(shares),
        pageHint_(std::move(pageHint)),
        check_(std::move(check)),
        stem_(sprite::fileNameFrom(bench.opened.name())),
        folder_(typedPath(shares ? stem_ + "-shared" : bench.stem() + "-export").string()) {
    for (const Exporter& each : documents::exporters()) {
      if (each.from == &bench.opened.format &&
          shares != (each.output == Exporter::Output::Folder)) {
        exporters_.push_back(&each);
        titles_.emplace_back(each.title);
      }
    }
    const std::optional<sprite::LastExport> last =
        !shares_ && bench.remembersExport() ? bench.lastExport() : std::nullopt;
    for (int index = 0; last && index < std::ssize(exporters_); ++index) {
      if (exporters_[index]->name == last->format) {
        chosen_ = index;
        folder_ = last->folder.string();
        repeats_ = last->onSave;
        realFolder_ = platform::onPage && platform::isOnUsersDisk(last->folder) ? folder_ : "";
      }
    }
  }

 private:
  const Exporter& exporter() const { return *exporters_[chosen_]; }

  bool downloads() const { return platform::onPage && realFolder_.empty(); }

  /// A page knows the way from the document only to a place in the same real folder, which the
  /// first three parts of a path name.
  bool remembers() const {
    const io::Path place = bench_.opened.place();
    const io::Path target = realFolder_;
    const bool isReachable =
        !platform::onPage ||
        std::distance(place.begin(), std::ranges::mismatch(place, target).in1) > 3;
    return !shares_ && bench_.remembersExport() && isReachable;
  }

  void drawFormat() {
    if (segmented("format", titles_, chosen_, ImGui::GetContentRegionAvail().x)) {
      occupied_ = false;
    }
  }

  void drawFolder() {
    formRow("Folder", 70);
    focusFirst();
    if (folderField(shell, folder_)) {
      occupied_ = false;
    }
  }

  const char* verb() const {
    if (!shares_) {
      return "Export";
    }
    if (platform::onPage) {
      return "Download";
    }
    return exporter().output == Exporter::Output::Page ? "Write the page" : "Write the zip";
  }

  void draw() override {
    const std::string description =
        std::string(exporter().description) + " Unsaved edits are included.";
    if (shares_) {
      drawFormat();
      paragraph(description);
      if (!pageHint_.empty() && exporter().output == Exporter::Output::Page) {
        hint(pageHint_);
      }
      if (!platform::onPage) {
        gap(4);
        drawFolder();
      }
    } else {
      formRow("Format", 70);
      drawFormat();
      if (platform::onPage) {
        realFolderRow(shell, realFolder_, bench_.stem() + "-export", "Your downloads", 70);
      } else {
        drawFolder();
      }
      gap(2);
      paragraph(description);
      if (remembers()) {
        toggleSwitch("Export again on every save", repeats_);
      }
    }
    showProblem(problem_);
    std::vector<Choice> choices{closing("Cancel")};
    // Replacing is never the default, so a second Enter cannot do it.
    if (occupied_) {
      choices.push_back(
          {shares_ ? "Replace the file" : "Replace the files", [this] { finish(true); }});
    }
    choices.push_back({verb(), [this] { checkAndFinish(); }});
    buttons(choices, !folder_.empty());
  }

  /// Hands the browser one file. The export's files then have the name of that.
  io::Result<sprite::Export> download(const io::Path& folder) const {
    io::Result<sprite::Export> made = exporter().render(bench_.document.draft().model(), {});
    if (!made) {
      return made;
    }
    if (shares_) {
      io::FileContent& file = made->files.front();
      file.path = stem_ + file.path.extension().string();
      platform::download(file.path, file.bytes);
      return made;
    }
    const io::Result<std::string> zip = io::zipOf(made->files);
    if (!zip) {
      return zip.error();
    }
    platform::download(folder.filename().string() + ".zip", *zip);
    return made;
  }

  io::Result<sprite::Export> write(const io::Path& folder, bool force) const {
    if constexpr (platform::onPage) {
      if (downloads()) {
        return download(folder);
      }
    }
    // The slash says that it is a folder, even for one file and before it exists.
    return exportTo(exporter(), bench_.document.draft().model(), folder / "", force);
  }

  void checkAndFinish() {
    if (!check_) {
      finish(false);
      return;
    }
    // The check is called through a copy, because passing it clears the member.
    const ShareCheck check = check_;
    check([this] {
      check_ = nullptr;
      finish(false);
    });
  }

  void finish(bool force) {
    const io::Path folder = typedPath(realFolder_.empty() ? folder_ : realFolder_);
    const io::Result<sprite::Export> written = write(folder, force);
    if (!written) {
      occupied_ = written.error().cause == io::Cause::WouldOverwrite;
      problem_ = (shares_ && !occupied_ ? "Nothing was shared: " : "") + written.error().message;
      return;
    }
    close();
    if (remembers()) {
      bench_.rememberExport({exporter().name, io::resolved(folder), repeats_});
    }
    if (shares_) {
      const std::string file = written->files.front().path.string();
      shell.notify(platform::onPage ? file + " is in your downloads." : "Wrote " + file);
    } else {
      shell.notify(fmt::format("Exported {} to {}", io::counted(written->files.size(), "file"),
                               downloads() ? "your downloads" : folder.string()));
    }
    if (!written->notes.empty()) {
      tell(shell, "Exported, with differences", fmt::format("{}", fmt::join(written->notes, "\n")));
    }
  }

  Workbench& bench_;
  bool shares_;
  std::string pageHint_;
  /// Empty if there is nothing to check, or the check has been passed.
  ShareCheck check_;
  std::string stem_;
  std::string folder_;
  /// On a page, the folder on the user's disk to write to. Empty for a download.
  std::string realFolder_;
  std::vector<const Exporter*> exporters_;
  std::vector<std::string> titles_;
  int chosen_ = 0;
  bool occupied_ = false;
  bool repeats_ = false;
  std::string problem_;
};

}  // namespace

void showExportDialog(Workbench& bench) {
  bench.shell.open<ExportDialog>(bench, false, "", ShareCheck());
}

void showShareDialog(Workbench& bench, const std::string& pageHint, const ShareCheck& check) {
  bench.shell.open<ExportDialog>(bench, true, pageHint, check);
}

}  // namespace rexbox::editor
