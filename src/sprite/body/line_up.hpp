#pragma once

#include "sprite/body/figure.hpp"

// Keeping a body in one place, where the art does not say how its pictures line up.
namespace rexbox::sprite {

/// Compares frames with one pose, to find how far sideways each shows the body.
class PoseMatcher {
 public:
  explicit PoseMatcher(const SourceFrame& pose);

  struct Match {
    int dx = 0;
    /// How much of the pose the frame covers with the same colours, from 0 to 1.
    double likeness = 0;
  };

  /// The likeness once the frame has been moved by `shift`.
  double likenessOf(const SourceFrame& frame, Position shift) const;
  /// The best sideways move of a frame that has been moved down by `dy`.
  Match bestMatch(const SourceFrame& frame, int dy) const;

 private:
  struct Sample {
    Position at;
    io::Color color;
  };

  Rect place_;
  int step_ = 1;
  std::vector<Sample> samples_;
};

/// Moves canvases of unequal width sideways, until each frame has the body where the first has it.
/// `places` is where each frame's canvas lies.
void steadyBody(const std::vector<SourceFrame>& frames, std::vector<Rect>& places);

}  // namespace rexbox::sprite
