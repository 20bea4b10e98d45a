#pragma once

#include "sprite/character/character.hpp"
#include "sprite/formats/sheet_file.hpp"

// The boxes and points that an imported file gives a character's frames.
namespace rexbox::sprite {

/// A frame without art. Its roles are declared in `character`, with their colours from `roles`.
Frame marksOf(const SourceAnimation& animation, int index, const std::vector<Role>& roles,
              Character& character, std::vector<std::string>& notes);

/// Whether the file says where the character can be hurt, and not only where it hits.
bool givesHurtBoxes(const SourceAnimation& art);

/// Adds the events that the art has gained on a frame, and removes those that it has lost.
void mergeEvents(Frame& frame, const std::vector<std::string>& before,
                 const std::vector<std::string>& now);

/// The file's marks take the place of the old, but for data and points of which it knows nothing.
void replaceMarks(Frame& frame, Frame marks);

}  // namespace rexbox::sprite
