#pragma once

#include <functional>
#include <string>
#include <vector>

#include "editor/model/marking.hpp"
#include "editor/ui/app.hpp"

// What the File menu does. Call these between frames, through App::later.
namespace rexbox::editor {

using Action = std::function<void(App&)>;

/// Runs `then` once nothing is unsaved, asking the user if need be.
void leavePack(App& app, const Action& then);
void quit(App& app);
/// Replaces the open pack without asking. A pack that cannot be opened is reported.
void openPack(App& app, const std::string& reference);
void openLoaded(App& app, const pack::Loaded& loaded, bool isTemplate);
void restoreRescue(App& app, const Rescue& rescue);

/// Runs `then` only if the pack was saved.
void savePack(App& app, const Action& then = {});
/// Reports a save that succeeded, and then runs `then`.
void announceSave(App& app, const pack::SaveReport& report, const Action& then);
/// Takes in changes on disk, or asks what to do. True if there were any.
bool followDisk(App& app);

/// Opens a pack, adds art or imports, whichever suits the files.
void takeFiles(App& app, const std::vector<io::Path>& paths);

// Each of these opens a dialog, and has a file of its own.

struct FileRequest {
  enum class Wants : std::uint8_t { File, Pack, Folder };
  std::string title;
  Wants wants = Wants::File;
  /// The kinds of file to list, such as ".png".
  std::vector<std::string> extensions;
  std::function<void(App&, const io::Path&)> chosen;
};
/// file_browser.cpp
void browse(App& app, FileRequest request);
/// A dialog's field for a folder, with a button that browses. True when the user touches either.
bool folderField(App& app, std::string& folder);
/// What a typed path means, from `base` or with ~ for the home folder.
io::Path typedPath(const std::string& text, const io::Path& base = ".");

/// pack_dialog.cpp
void showNewMod(App& app);
void showSaveAs(App& app, const Action& then = {});
/// art_dialog.cpp: marks frames for a new type, or for the selected entity.
void showArtDialog(App& app, const io::Result<Marking>& marking, bool forNewType);
void showImportDialog(App& app, const io::Path& file);
/// Whether the file is an image with nothing to import but its pixels.
bool isPlainImage(const io::Path& file);
void showExportDialog(App& app);
void showFitDialog(App& app);
void showShortcutSheet(App& app);

}  // namespace rexbox::editor
