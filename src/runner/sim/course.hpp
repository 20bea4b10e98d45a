#pragma once

#include "runner/sim/motion.hpp"
#include "runner/sim/state.hpp"

namespace rexbox::sim {

/// One obstacle, as the spawner or a staged scene chooses it.
struct Placement {
  int type = 0;
  int size = 1;
  int x = 0;
  int y = 0;
  double speedOffset = 0;
  /// Ticks into its animation.
  std::uint32_t age = 0;
  bool operator==(const Placement&) const = default;
};

/// Adds an obstacle to a course that is not full.
Obstacle& place(const Game& game, Course& course, const Placement& placement);

/// Where a new obstacle of this type appears.
inline int spawnX(const ObstacleTraits& type) {
  return fieldWidth + type.width;
}

struct GapRange {
  std::int64_t low = 0;
  std::int64_t high = 0;
};
/// The ends from which the gap after an obstacle is picked, before Game::gapScale.
GapRange gapRange(const Rules& rules, const ObstacleTraits& type, int size, double speed);

/// Whether the next obstacle may follow this one yet.
inline bool leavesRoom(const Obstacle& newest) {
  return newest.x + newest.totalWidth + newest.gap < fieldWidth;
}

/// Moves, removes and spawns obstacles for the tick that has begun.
void advanceObstacles(const Game& game, Course& course);

/// Adds the tick's distance and acceleration.
void advanceProgress(const Game& game, Course& course);

}  // namespace rexbox::sim
