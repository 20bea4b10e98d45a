#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry/rect.hpp"

namespace rexbox::sim {

/// The score without bonuses.
constexpr std::int64_t distanceScore(double distance) {
  return roundHalfUp(static_cast<double>(-floorToInt(-distance)) * 0.025);
}
/// The greatest distance that still has a lower score than this.
double distanceBefore(std::int64_t score);

/// What spawns on one stretch of the run.
class Level {
 public:
  /// Both lists have an item for each type.
  Level(int from, std::vector<int> weights, const std::vector<double>& minSpeeds);

  /// The distance score at which it begins.
  int from() const { return from_; }
  bool hasBegun(double distance) const { return distance > startDistance_; }
  int weightOf(int type) const { return weights_[static_cast<std::size_t>(type)]; }
  const std::vector<int>& weights() const { return weights_; }

  std::int64_t totalWeight() const { return weightEnds_.empty() ? 0 : weightEnds_.back(); }
  /// The type that owns a value from 0 to totalWeight() - 1.
  int typeOwning(std::int64_t ticket) const;
  /// Whether any type but `excluded` may spawn at this speed. -1 excludes none.
  bool canSpawnAt(double speed, int excluded) const;

 private:
  struct Earliest {
    double minSpeed = 0;
    int type = 0;
  };

  int from_;
  double startDistance_;
  std::vector<int> weights_;
  std::vector<std::int64_t> weightEnds_;
  /// The two spawning types with the lowest `minSpeed`, which settle canSpawnAt for any number.
  std::vector<Earliest> earliest_;
};

}  // namespace rexbox::sim
