#include "editor/ui/dialogs/place_dialog.hpp"

#include "platform/page.hpp"

namespace rexbox::editor {

void PlaceDialog::drawFields() {
  formRow("Name", formColumn);
  focusFirst();
  if (textField("##name", name) && !folderChosen_) {
    folder_ = freeFolder_(name);
  }
  if (platform::onPage) {
    realFolderRow(shell, realFolder_, io::Path(folder_).filename().string(), "In this browser",
                  formColumn);
  } else {
    formRow("Folder", formColumn);
    folderChosen_ = folderField(shell, folder_) || folderChosen_;
  }
}

void SaveAsDialog::drawSaveButtons() {
  const auto saveAndClose = [this] {
    const io::Result<sprite::SaveReport> report = save();
    if (!report) {
      problem = report.error().message;
      return;
    }
    shell.settings.noteRecent(opened.place());
    closeThen(std::bind_front(saved_, *report));
  };
  showProblem(problem);
  buttons({closing("Cancel"), {"Save", saveAndClose}}, complete());
}

}  // namespace rexbox::editor
