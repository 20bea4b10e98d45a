#pragma once

#include "sprite/character/character.hpp"
#include "sprite/formats/sheet_file.hpp"

// The boxes and points that an imported file gives a character's frames.
namespace rexbox::sprite {

/// A frame without art. Its roles are declared in `character`, with their colours from `roles`.
Frame marksOf(const SourceAnimation& animation, int index, const std::vector<Role>& roles,
              Character& character, std::vector<std::string>& notes);

/// The file's marks take the place of the old, but for data and points of which it knows nothing.
void replaceMarks(Frame& frame, Frame marks);

}  // namespace rexbox::sprite
