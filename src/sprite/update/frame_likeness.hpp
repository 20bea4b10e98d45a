#pragma once

#include <map>

#include "sprite/update/drawing.hpp"

namespace rexbox::sprite {

/// Some of an animation's frames, by their positions in it.
using Positions = std::vector<int>;

/// How alike each old frame of an animation is to each new one. A pair is compared only once.
class FrameLikeness {
 public:
  /// `shift` is how far most frames have moved.
  FrameLikeness(const Drawings& old, const Drawings& fresh, Position shift);

  const Overlay& overlayOf(int old, int fresh);
  bool hasMoved(int old, int fresh) { return overlayOf(old, fresh).shift != shift_; }
  double costOf(int old, int fresh);
  /// Whether the two are near enough in the order to be compared. Comparing all with all would take
  /// minutes for the longest animations.
  bool areNear(int old, int fresh) const;

  /// The few old frames that are most like a new one, the likest first.
  Positions likestOld(int fresh, Positions among);
  Positions likestOld(int fresh);
  /// An old frame that a new one is clearly more like than `old`, or -1.
  int rivalOf(int old, int fresh);

  /// The share of the evidence that a new frame is `old` and not `rival`.
  double supportAgainstOld(int old, int fresh, int rival);
  /// The share of the evidence that an old frame has become `fresh` and not `rival`.
  double supportAgainstFresh(int old, int fresh, int rival);

 private:
  const Drawings& old_;
  const Drawings& fresh_;
  Position shift_;
  Comparer comparer_;
  std::map<std::pair<int, int>, Overlay> overlays_;
};

}  // namespace rexbox::sprite
