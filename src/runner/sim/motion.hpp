#pragma once

#include "base/geometry/rect.hpp"

namespace rexbox::sim {

/// How an obstacle moves at one speed of the course, by its age in ticks. Nothing else assumes a
/// path: the simulation, the checks and the searches all ask here.
class Motion {
 public:
  Motion(double speed, double speedOffset)
      : step_(static_cast<int>(floorToInt(speed + speedOffset))) {}

  /// How far left of its start it is.
  int travelAt(std::uint32_t age) const { return step_ * static_cast<int>(age); }
  /// How far left it moves on the tick that brings it to this age.
  int stepTo(std::uint32_t /*age*/) const { return step_; }
  /// Its mean pace, in pixels a tick. It never arrives unless this is positive.
  int pace() const { return step_; }
  /// The first age at which it has come this far. It must arrive.
  int ageAfter(int distance) const { return (distance + step_ - 1) / step_; }

 private:
  int step_;
};

}  // namespace rexbox::sim
