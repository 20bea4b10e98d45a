#pragma once

#include "editor/core/files/open_document.hpp"
#include "editor/runner/model/pack_draft.hpp"

// New folders for packs.
namespace rexbox::editor {

/// A free folder among the user's packs, where the game lists it.
io::Path freePackFolder(const std::string& name);
/// Writes a mod that changes nothing yet.
io::Result<void> createMod(const std::string& parent, const io::Path& folder,
                           const std::string& name);
/// Saves an open pack into a new folder: as a whole copy, or as a mod of what it was.
io::Result<sprite::SaveReport> savePackAs(OpenDocument& opened, const io::Path& folder,
                                          const std::string& name, bool asMod);
/// Copies a pack, with what it needs of its parents, among the user's own. Returns the place.
io::Result<io::Path> keepPack(const sprite::Model& model);

}  // namespace rexbox::editor
