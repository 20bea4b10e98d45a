#pragma once

#include "sprite/fit/fit_grid.hpp"

namespace rexbox::sprite {

/// At most `count` boxes to add to the target's fixed ones, largest first.
std::vector<Rect> searchBoxes(const FitTarget& target, int count, const FitScore& score);

}  // namespace rexbox::sprite
