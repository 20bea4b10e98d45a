#pragma once

#include "sprite/fit/fit_grid.hpp"

namespace rexbox::sprite {

/// The art of one group size that a `stretch` list has to serve.
struct StretchedArt {
  int size = 1;
  std::vector<Mask> frames;
};

/// Fits the three boxes of a `stretch` type to all its sizes at once, the single first in `sizes`.
/// Only unlocked boxes of `kind` move, and an empty one is given a place.
void fitStretched(const AnimationInfo& type, const std::vector<StretchedArt>& sizes, Kind kind,
                  const FitScore& score, Boxes& boxes);

}  // namespace rexbox::sprite
