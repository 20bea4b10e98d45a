#pragma once

#include "editor/character/model/character_draft.hpp"

namespace rexbox::editor {

/// Gives the animation on show a track of hit boxes on what swings out beyond the body, and shows
/// the first of them. They replace those of an earlier suggestion, and keep its data. `leastReach`
/// is as for `swingsIn`. Returns the frames that got one.
Indices suggestHitBoxes(Draft& draft, double leastReach);

/// Adds and selects a shared push box over the standing figure.
void addPushBox(Draft& draft);

}  // namespace rexbox::editor
