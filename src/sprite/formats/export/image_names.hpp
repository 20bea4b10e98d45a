#pragma once

#include "sprite/character/character.hpp"

// The names that a character's files get in a game's folder, which other characters may share.
namespace rexbox::sprite {

/// The name of the character's own file in an export.
io::Path exportedFileOf(const Character& character);

/// The character with another name for each image that would replace one of another character in
/// `folder`: the orc's sheet.png becomes orc-sheet.png, and stays so in later exports.
Character withImagesApart(Character character, const io::Path& folder);

}  // namespace rexbox::sprite
