#include "base/zip/zip.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "runner/exchange/exported.hpp"
#include "runner/share/share.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::editor {

namespace {

class ShareDialog : public Dialog {
 public:
  ShareDialog(Shell& owner, const pack::Pack& pack)
      : Dialog(owner, "Share " + pack.name, 560),
        pack_(pack),
        stem_(sprite::fileNameFrom(pack.name)),
        folder_(typedPath(stem_ + "-shared").string()) {}

 private:
  void draw() override {
    occupied_ = !segmented("format", {"A page to play", "A zip to edit"}, format_,
                           ImGui::GetContentRegionAvail().x) &&
                occupied_;
    paragraph(isPage() ? "One HTML file that plays in any browser, also on a phone. Send it as it "
                         "is, or put it on itch.io or any other host. Unsaved edits are included."
                       : "The pack with all that it needs, for anyone who has Rexbox or its "
                         "editor's page. Unsaved edits are included.");
    if (pack_.author.empty() && isPage()) {
      hint("To be named on it, fill in World > Name and author.");
    }
    if (!platform::onPage) {
      gap(4);
      formRow("Folder", 70);
      focusFirst();
      occupied_ = !folderField(shell, folder_) && occupied_;
    }
    showProblem(problem_);
    const char* verb = platform::onPage ? "Download"
                       : isPage()       ? "Write the page"
                                        : "Write the zip";
    // Replacing is never the default, so a second Enter cannot do it.
    const int pressed = occupied_ ? buttons({"Cancel", "Replace the file", verb})
                                  : buttons({"Cancel", verb}, !folder_.empty());
    if (pressed == 0) {
      close();
    } else if (pressed > 0) {
      shell.attempt([&] { share(occupied_ && pressed == 1); });
    }
  }

  bool isPage() const { return format_ == static_cast<int>(exchange::ShareFormat::Page); }

  void share(bool force) {
    io::Result<std::string> bytes = sharedFile(pack_, static_cast<exchange::ShareFormat>(format_));
    const auto shared = bytes ? handOver(std::move(*bytes), force) : bytes.error();
    if (shared) {
      close();
      return;
    }
    occupied_ = shared.error().cause == io::Cause::WouldOverwrite;
    problem_ = (occupied_ ? "" : "Nothing was shared: ") + shared.error().message;
  }

  io::Result<void> handOver(std::string bytes, bool force) {
    if constexpr (platform::onPage) {
      const std::string name = stem_ + (isPage() ? ".html" : ".zip");
      platform::download(name, bytes);
      shell.notify(name + " is in your downloads.");
      return {};
    } else {
      const io::Path file = typedPath(folder_) / (isPage() ? "index.html" : stem_ + ".zip");
      io::Result<void> written = io::writeSealedFile(file, std::move(bytes), force);
      if (written) {
        shell.notify("Wrote " + file.string());
      }
      return written;
    }
  }

  const pack::Pack& pack_;
  std::string stem_;
  std::string folder_;
  int format_ = 0;
  bool occupied_ = false;
  std::string problem_;
};

}  // namespace

void showShareDialog(Shell& shell, const pack::Pack& pack) {
  shell.open<ShareDialog>(shell, pack);
}

void showPackExport(Shell& shell, const pack::Pack& pack) {
  showExportDialog(shell, pack.folder.filename().string(),
                   sheetTargets(pack, exchange::entitiesToExport(pack),
                                "A sheet for the T-rex and for each obstacle, with the boxes of "
                                "every frame, their names and their roles."));
}

}  // namespace rexbox::editor
