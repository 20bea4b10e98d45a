#pragma once

#include "runner/sim/state.hpp"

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

/// One obstacle, as the spawner or a staged scene chooses it.
struct Placement {
  int type = 0;
  int size = 1;
  int x = 0;
  int y = 0;
  double speedOffset = 0;
  /// Ticks into its animation.
  std::uint32_t age = 0;
  /// Its path's clock. `x` and `y` leave the path out.
  int along = 0;
  bool operator==(const Placement&) const = default;
};

/// Adds an obstacle to a course that is not full.
Obstacle& place(const Game& game, Course& course, const Placement& placement);

/// Puts an obstacle where its path has it at this reading of the clock.
void moveAlong(const Path& path, Obstacle& obstacle, int along);

/// Where a new obstacle of this type appears.
inline int spawnX(const ObstacleTraits& type) {
  return fieldWidth + type.width;
}
/// Where a part appears: the leftmost one does so as it would alone.
Placement placementOf(const Game& game, const ObstacleType& pattern, const Part& part);
/// Calls `visit` with the placement of each obstacle that spawns as this variant.
template <class Visit>
void forEachPlacement(const Game& game, const Variant& variant, Visit visit) {
  const ObstacleType& type = game.type(variant.type);
  for (const Part& part : type.parts) {
    visit(placementOf(game, type, part));
  }
  if (!type.isPattern()) {
    visit(Placement{variant.type, variant.size, spawnX(type), variant.y, variant.speedOffset});
  }
}
/// The variant that spawned on the course's present tick. Call it only on a tick with a spawn.
Variant newestVariant(const Game& game, const Course& course);
/// The part that the gap follows.
const Part& rightmostPart(const Game& game, const ObstacleType& pattern);

struct GapRange {
  std::int64_t low = 0;
  std::int64_t high = 0;
};
/// The ends from which the gap after an obstacle or a pattern is picked, before Game::gapScale.
GapRange gapRange(const Game& game, const ObstacleType& type, int size, double speed);

/// How far a spawn scrolls until the next is due, if its right edge starts at `right`. A gap from
/// the formula ends early once the spawn has left the field.
inline std::int64_t scrollUntilNext(const ObstacleType& type, std::int64_t right,
                                    std::int64_t gap) {
  const std::int64_t open = right + gap - fieldWidth + 1;
  return type.gap.empty() ? std::min(open, right) : open;
}

/// Whether the largest pattern might not fit into the course's list of obstacles.
inline bool isFieldFull(const Game& game, const Course& course) {
  return course.obstacles.size() + game.maxParts() > maxObstacles;
}

/// Whether the next obstacle may follow this one yet.
inline bool leavesRoom(const Obstacle& newest) {
  return newest.scrolledRight() + newest.gap < fieldWidth;
}

/// Moves, removes and spawns obstacles for the tick that has begun.
void advanceObstacles(const Game& game, Course& course);

inline bool hasFinished(const Game& game, const Course& course) {
  return course.distance > game.finishLine() && !course.staged;
}

/// Adds the tick's distance and acceleration.
void advanceProgress(const Game& game, Course& course);

}  // namespace rexbox::sim
