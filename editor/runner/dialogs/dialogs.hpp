#pragma once

#include "editor/runner/model/edits/art_choice.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/project.hpp"
#include "editor/runner/panels/panels.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {

// Each of these opens a dialog, and has a file of its own.

struct FileRequest {
  /// `Files` may also be a folder of them.
  enum class Wants : std::uint8_t { File, Files, Pack, Folder };
  std::string title;
  Wants wants = Wants::File;
  /// The kinds of file to list, such as ".png".
  std::vector<std::string> extensions;
  /// Never given none.
  std::function<void(const std::vector<io::Path>&)> chosen;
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

/// art_dialog.cpp
void showArtDialog(const Panel& panel, Project& project, const io::Result<SpriteSlicing>& slicing,
                   ArtUse use);
/// pose_cards.cpp: a row of cards that take the `picked` frames of a sheet, or typed ones.
void drawPoseCards(Shell& shell, const SpriteSlicing& slicing, const Indices& picked,
                   Casting& casting);
/// The poses that each frame has been given.
std::vector<std::string> captionsOf(const Casting& casting, int count);

struct ImportRequest {
  std::vector<io::Path> files;
  sprite::ReadOptions reading;
  exchange::Hints hints;
  /// For the art, if the files hold only one animation.
  std::optional<exchange::Target> target;
};
void showImportDialog(const Panel& panel, Project& project, ImportRequest request);

/// import_choices.cpp: a control for each flag of `rexbox import`. True if the files must be read
/// again.
bool drawImportChoices(Shell& shell, ImportRequest& request, exchange::ApplyOptions& applying,
                       const exchange::Source& source, bool all);
/// A ChoiceNamer for those controls.
std::string controlFor(const std::string& flag, const std::string& value);

/// import_report.cpp: imports in the background, as one undo step, and reports what it did. `done`
/// is not called if the user cancels.
void importInto(const Panel& panel, const exchange::Source& source,
                const exchange::ApplyOptions& options,
                const std::function<void(const io::Failure&)>& done);

/// repair_dialog.cpp: a pack's faults beside the text of its files, starting at `first`. Once the
/// pack loads again, it closes and calls `mended`.
void showRepair(Shell& shell, const io::Path& folder, Action mended,
                const std::optional<json::Diagnostic>& first = {});

void showExportDialog(Shell& shell, const pack::Pack& pack);
void showShareDialog(Shell& shell, const pack::Pack& pack);

}  // namespace rexbox::editor
