#pragma once

#include "sprite/character/character.hpp"

// A character's frame data as JSON, which a project saves to pin its balance.
namespace rexbox::sprite {

/// A row for each animation. One without hit boxes has only a total, and 0 for the rest.
json::Value frameDataTable(const Character& character);

/// An error for each figure that is not the saved one, and for each animation that only one has.
json::Diagnostics compareFrameData(const Character& character, const io::Path& saved);

}  // namespace rexbox::sprite
