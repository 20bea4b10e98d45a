#pragma once

#include "sprite/fit/labelled_boxes.hpp"

namespace rexbox::sprite {

/// The art of one group size that a `stretch` list has to serve.
struct StretchedArt {
  int size = 1;
  std::vector<Mask> frames;
};

/// Fits the three boxes of a `stretch` type to all its sizes at once, the single first in `sizes`.
/// A labelled box that the search would move off its art is held still for another search. One
/// that has no art under it becomes the left, middle or right box, as its position says.
Boxes fitStretched(const AnimationInfo& type, const std::vector<StretchedArt>& sizes,
                   const FitRole& role, const FitScore& score, const Boxes& old);

}  // namespace rexbox::sprite
