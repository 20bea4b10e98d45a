#pragma once

#include "editor/runner/model/project.hpp"
#include "editor/runner/model/type_edits.hpp"
#include "editor/runner/panels/panels.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {

// Each of these opens a dialog, and has a file of its own.

struct FileRequest {
  enum class Wants : std::uint8_t { File, Pack, Folder };
  std::string title;
  Wants wants = Wants::File;
  /// The kinds of file to list, such as ".png".
  std::vector<std::string> extensions;
  std::function<void(const io::Path&)> chosen;
};
/// file_browser.cpp
void browse(Shell& shell, FileRequest request);
/// A dialog's field for a folder, with a button that browses. True when the user touches either.
bool folderField(Shell& shell, std::string& folder);
/// What a typed path means, from `base` or with ~ for the home folder.
io::Path typedPath(const std::string& text, const io::Path& base = ".");

/// pack_dialog.cpp
/// A free folder among the user's packs, where the game lists it.
std::string freeFolderFor(const std::string& name);
void showNewMod(Shell& shell, std::function<void(const io::Path&)> made);
void showSaveAs(Shell& shell, Project& project, std::function<void(const pack::SaveReport&)> saved);
/// art_dialog.cpp: marks frames for a new type, or for the selected entity.
void showArtDialog(const Panel& panel, Project& project, const io::Result<SpriteSlicing>& slicing,
                   bool forNewType);
void showImportDialog(const Panel& panel, Project& project, const io::Path& file);
/// Whether the file is an image with nothing to import but its pixels.
bool isPlainImage(const io::Path& file);
/// import_report.cpp: makes the import one undo step, and reports what it did.
io::Failure importInto(const Panel& panel, const exchange::Source& source,
                       const exchange::ApplyOptions& options);
void showExportDialog(Shell& shell, const pack::Pack& pack);
void showShareDialog(Shell& shell, const pack::Pack& pack);

}  // namespace rexbox::editor
