#pragma once

#include "sprite/import/source_animation.hpp"

// Boxes that an artist has painted, on a layer or in a file of their own.
namespace rexbox::sprite {

/// Whether a picture has so few colours that it could be a mask.
bool isFlat(const SourceFrame& picture);

/// Whether it has no more than one colour.
bool isPlain(const SourceFrame& picture);
/// Whether its outline is that of a few rectangles, or of a small cross.
bool isBlocky(const SourceFrame& picture);

/// A box for each rectangle in a mask, filled or outlined, and a few for each other shape. They are
/// copies of `model`, numbered from the top where there are several.
SourceBoxes boxesOfMask(const SourceFrame& mask, const SourceBox& model);

}  // namespace rexbox::sprite
