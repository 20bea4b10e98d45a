#pragma once

#include "editor/runner/model/edits/art_choice.hpp"
#include "editor/runner/model/pack_files.hpp"
#include "editor/runner/panels/panels.hpp"
#include "editor/ui/dialogs/common.hpp"

// The dialogs that only a pack has.
namespace rexbox::editor {

// pack_dialog.cpp
/// Nothing is made until `ask` has called what it is given.
void showNewMod(Shell& shell, std::function<void(const Action&)> ask,
                std::function<void(const io::Path&)> made);
void showPackSaveAs(Workbench& bench, Workbench::Saved saved);

/// art_dialog.cpp: marks the frames of an image by hand.
void showArtDialog(Workbench& bench, const io::Result<SpriteSlicing>& slicing, ArtUse use);
/// pose_cards.cpp: a row of cards that take the `picked` frames of a sheet, or typed ones.
void drawPoseCards(Shell& shell, const SpriteSlicing& slicing, const Indices& picked,
                   Casting& casting);
/// The poses that each frame has been given.
std::vector<std::string> captionsOf(const Casting& casting, int count);

struct ImportRequest {
  std::vector<io::Path> files;
  sprite::ReadOptions reading;
  exchange::Hints hints;
  /// Where the art goes, if the files hold only one animation.
  std::optional<exchange::Target> target;
  /// Offered where the user has not said that the art is for a pack.
  Action asCharacter;
  /// Follows the import, if it is set.
  Action afterwards;
};

/// pack_import.cpp
void showPackImport(Workbench& bench, ImportRequest request);

}  // namespace rexbox::editor
