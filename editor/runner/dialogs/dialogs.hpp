#pragma once

#include "editor/runner/model/edits/art_choice.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/project.hpp"
#include "editor/runner/panels/panels.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {

// Each of these opens a dialog, and has a file of its own.

/// pack_dialog.cpp
/// A free folder among the user's packs, where the game lists it.
std::string freeFolderFor(const std::string& name);
void showNewMod(Shell& shell, std::function<void(const io::Path&)> made);
void showSaveAs(Shell& shell, Project& project, std::function<void(const SaveOutcome&)> saved);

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
  /// Offered where the user has not said that the art is for a pack.
  Action asCharacter;
};
void showImportDialog(const Panel& panel, Project& project, ImportRequest request);

/// import_report.cpp: imports in the background, as one undo step, and reports what it did. `done`
/// is not called if the user cancels.
void importInto(const Panel& panel, const exchange::Source& source,
                const exchange::ApplyOptions& options,
                const std::function<void(const io::Result<void>&)>& done);

/// repair_dialog.cpp: a pack's faults beside the text of its files, starting at `first`. Once the
/// pack loads again, it closes and calls `mended`.
void showRepair(Shell& shell, const io::Path& folder, Action mended,
                const std::optional<json::Diagnostic>& first = {});

void showPackExport(Shell& shell, const pack::Pack& pack);
void showShareDialog(Shell& shell, const pack::Pack& pack);

}  // namespace rexbox::editor
