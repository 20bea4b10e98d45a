#pragma once

#include <set>

#include "sprite/fit/fit_grid.hpp"

// A box with a name or data stands for one part of the art, such as a head. A fit may adjust it to
// that part, but never removes it or moves it to another.
namespace rexbox::sprite {

inline bool isLabelled(const BoxDef& box) {
  return !box.name.empty() || !box.data.members().empty();
}

/// The role that a fit works on.
struct FitRole {
  Kind kind = Kind::Hit;
  /// Names that are not the designer's own, and so label nothing. See `Model::inheritedNamesOf`.
  std::set<std::string> inheritedNames;

  bool hasOwnLabel(const BoxDef& box) const {
    return isLabelled(box) && !inheritedNames.contains(box.name);
  }
  /// Whether the fit may move the box anywhere, or remove it.
  bool mayReplace(const BoxDef& box) const {
    return box.kind == kind && !box.locked && !hasOwnLabel(box);
  }
};

std::vector<Rect> rectsOfRole(const Boxes& boxes, Kind kind);

/// Gives each new rectangle to the replaceable box most like it, so that their order survives.
Boxes withRects(const Boxes& old, const FitRole& role, std::vector<Rect> rects);

/// A frame's own list with the role's rectangles taken from a list that was fitted to all frames.
/// A labelled box takes only the rectangle of its namesake, and stays as it is if it has none.
Boxes withRectsOf(const Boxes& own, const FitRole& role, Boxes fitted);

/// Whether the labelled boxes of a list, which a fit keeps in order, still overlap their old
/// places.
bool labelsOverlap(Boxes before, Boxes after, const FitRole& role);

/// Fits each unlocked, labelled box of the role to its own part of the frames' art.
Boxes withLabelledRefitted(const Boxes& old, const FitRole& role, const std::vector<Mask>& frames,
                           const FitScore& score, double shareOfEffort);

}  // namespace rexbox::sprite
