#pragma once

#include "sprite/character/character.hpp"
#include "sprite/import/report.hpp"

namespace rexbox::sprite {

/// Gives each animation the boxes, points, timing, events and data of its namesake in `model`, if
/// that has as many pictures. The art stays, and so do the hurt boxes of a picture with another
/// outline. Fails, changing nothing, if no animation has such a namesake.
io::Result<ImportReport> copySetup(const Character& model, Character& character);

}  // namespace rexbox::sprite
