#pragma once

#include "editor/ui/dialogs/common.hpp"

namespace rexbox::editor {

/// Asks for the name and the folder of a document that does not exist yet.
class PlaceDialog : public Dialog {
 protected:
  /// Suggests a folder for a name, until the user chooses one.
  using FreeFolder = io::Path (*)(const std::string& name);
  static constexpr float formColumn = 84;

  PlaceDialog(Shell& owner, std::string title, const std::string& suggestion, FreeFolder freeFolder)
      : Dialog(owner, std::move(title), 560),
        name(suggestion),
        freeFolder_(freeFolder),
        folder_(freeFolder(suggestion)) {}

  void drawFields();
  bool complete() const { return !name.empty() && !folder_.empty(); }
  io::Path folder() const { return typedPath(realFolder_.empty() ? folder_ : realFolder_); }

  std::string name;
  std::string problem;

 private:
  FreeFolder freeFolder_;
  std::string folder_;
  /// On a page, the folder on the user's disk that takes the place of `folder_`.
  std::string realFolder_;
  bool folderChosen_ = false;
};

/// Saves the open document in such a place.
class SaveAsDialog : public PlaceDialog {
 protected:
  SaveAsDialog(Workbench& bench, std::string title, const std::string& suggestion,
               FreeFolder freeFolder, Workbench::Saved saved)
      : PlaceDialog(bench.shell, std::move(title), suggestion, freeFolder),
        opened(bench.opened),
        saved_(std::move(saved)) {}

  virtual io::Result<sprite::SaveReport> save() = 0;
  void drawSaveButtons();

  OpenDocument& opened;

 private:
  Workbench::Saved saved_;
};

}  // namespace rexbox::editor
