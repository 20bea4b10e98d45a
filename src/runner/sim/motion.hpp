#pragma once

#include "base/geometry/rect.hpp"

namespace rexbox::sim {

/// How an obstacle scrolls at one speed of the course. The simulation, the checks and the searches
/// all use this class, so that they agree.
class Motion {
 public:
  Motion(double speed, double speedOffset)
      : step_(static_cast<int>(floorToInt(speed + speedOffset))) {}

  /// How far left of its start it is.
  int travelAt(std::uint32_t age) const { return step_ * static_cast<int>(age); }
  /// How many pixels it moves left on each tick. It never arrives unless this is positive.
  int pace() const { return step_; }
  /// The first age at which it has come this far. The pace must be positive.
  int ageAfter(int distance) const { return (distance + step_ - 1) / step_; }

 private:
  int step_;
};

}  // namespace rexbox::sim
