#pragma once

#include "sprite/fit/fit_grid.hpp"

// A box with a name or data stands for one part of the art, such as a head. A fit may adjust it to
// that part, but never removes it or moves it to another.
namespace rexbox::sprite {

inline bool isLabelled(const BoxDef& box) {
  return !box.name.empty() || !box.data.members().empty();
}

/// Whether at least half of the new rectangle lies in the old one.
bool staysInPlace(const Rect& before, const Rect& after);

/// Fits each unlocked, labelled box of the role to its own part of the frames' art.
Boxes withLabelledRefitted(const Boxes& old, Kind kind, const std::vector<Mask>& frames,
                           const FitScore& score, double shareOfEffort);

}  // namespace rexbox::sprite
