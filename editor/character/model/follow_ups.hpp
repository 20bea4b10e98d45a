#pragma once

#include "editor/character/model/character_draft.hpp"
#include "sprite/roster/rules.hpp"

// What follows from any edit of a character, whichever tool made it. See `Document::followUp`.
namespace rexbox::editor {

/// The one selected box, or null.
const sprite::BoxDef* selectedBox(const Draft& draft);

/// Puts the selected box on every frame of every animation, and keeps it the same there. For a box
/// that is shared already, it ends that and leaves the copies.
void toggleShared(Draft& draft);

/// Does to a shared box everywhere what the edit has done to it in the animation on show.
void keepSharedBoxes(const Draft& before, Draft& draft);

/// Gives a selected box that is new to its role the data that the rules have defaults for.
void giveDefaults(const sprite::Rules& rules, const Draft& before, Draft& draft);

}  // namespace rexbox::editor
