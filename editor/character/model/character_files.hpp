#pragma once

#include "editor/character/model/character_draft.hpp"
#include "editor/core/files/open_document.hpp"

// New files for characters.
namespace rexbox::editor {

/// A character that has no animations and no file yet.
std::unique_ptr<OpenDocument> blankCharacter();

/// Where Rexbox keeps the user's own characters, each in a folder to itself.
io::Path userCharacterFolder();
std::vector<io::Path> userCharacters();
/// A free folder among the user's own characters.
io::Path freeCharacterFolder(const std::string& name);
io::Path characterFileFor(const std::string& name, const io::Path& folder);

/// Saves an open character as a new file.
io::Result<sprite::SaveReport> saveCharacterAs(OpenDocument& opened, const io::Path& file,
                                               const std::string& name);
/// Copies a character among the user's own. Returns the place.
io::Result<io::Path> keepCharacter(const sprite::Model& model);

}  // namespace rexbox::editor
