#pragma once

#include <string>
#include <vector>

#include "editor/app/app.hpp"
#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/dialogs/dialogs.hpp"

// What the File menu does. Call these between frames, through App::later.
namespace rexbox::editor {

/// Runs `then` once nothing is unsaved, asking the user if need be.
void leaveDocument(App& app, const Action& then);
void quit(App& app);
/// Replaces the open document, without asking, by a pack or a character. A broken pack is shown for
/// repair, and opens once it loads.
void openPack(App& app, const std::string& reference);
void openLoaded(App& app, const pack::Loaded& loaded, bool isTemplate);
void openCharacter(App& app, sprite::LoadedCharacter loaded);
void enterCharacter(App& app, std::unique_ptr<CharacterProject> project);
void recover(App& app, const RecoveryFile& recovery);

/// Runs `then` only if it was saved.
void saveDocument(App& app, const Action& then = {});
/// Takes in changes on disk, or asks what to do. True if there were any.
bool followDisk(App& app);

/// Opens a document, adds art or imports, whichever suits the files.
void takeFiles(App& app, const std::vector<io::Path>& paths, bool dropped);
/// Hands the window to the real game, on the unsaved pack.
void playInGame(App& app);
void newMod(App& app);
void newCharacter(App& app);
void saveAs(App& app, const Action& then = {});

/// Browses for art, and opens the dialog that suits it.
std::function<void(App&)> choosingArt(ArtUse use);

}  // namespace rexbox::editor
