#pragma once

#include "sprite/character/character.hpp"

// A shared box is the same on every frame of a character, as a push box should be. The file still
// has it on each frame, so a loader need not know.
namespace rexbox::sprite {

bool isShared(const Character& character, const std::string& name);
/// The first box of that name on a frame, or null.
const BoxDef* findBox(const Frame& frame, const std::string& name);
/// Whether every frame has a box of that name, and all are alike.
bool isSameEverywhere(const Character& character, const std::string& name);

/// Gives every frame this box, in place of its namesake.
void putEverywhere(Character& character, const BoxDef& box);
/// Gives the shared boxes to the frames that lack them.
void spreadSharedBoxes(Character& character);
/// Makes each shared box what it is on most frames. One that no frame has is no longer shared.
void evenOutSharedBoxes(Character& character);

}  // namespace rexbox::sprite
