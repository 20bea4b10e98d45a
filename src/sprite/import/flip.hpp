#pragma once

#include "sprite/import/source_animation.hpp"

// Mirroring from left to right.

namespace rexbox::sprite {

/// Its art and its boxes.
void flip(SourceAnimation& candidate);

/// The shared boxes and those of each frame.
void flipBoxes(Model& model, EntityRef entity);

/// The art and boxes that an animation has of its own. The art goes into a new image.
io::Result<void> flip(Model& model, EntityRef entity, const std::string& stem);

}  // namespace rexbox::sprite
