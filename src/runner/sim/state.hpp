#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/geometry/random.hpp"
#include "runner/sim/fixed_vector.hpp"
#include "runner/sim/game.hpp"

namespace rexbox::sim {

/// While this many are alive, spawning waits.
inline constexpr std::size_t maxObstacles = 256;

/// The keys held during a tick. At four bytes it travels in a register, which searches notice.
struct alignas(4) Input {
  bool jump = false;
  bool duck = false;
  bool attack = false;
  bool operator==(const Input&) const = default;
};

// No member initialisers: a FixedVector of these must cost nothing to create.
struct Obstacle {
  /// Counts up from 1 in the order of spawning.
  std::uint32_t id;
  std::uint32_t spawnTick;
  int type;
  int size;
  /// Where it is, its path included.
  int x;
  int y;
  int totalWidth;
  /// How far it scrolled left on the last tick.
  int lastMove;
  double speedOffset;
  std::int64_t gap;
  /// Its path's clock, what the path adds to x and y, and how that changed on the last tick.
  int along;
  int offsetX;
  int offsetY;
  int shiftX;
  int shiftY;

  /// Where its right edge would be without its path, which is all that spawning sees.
  int scrolledRight() const { return x - offsetX + totalWidth; }
  bool operator==(const Obstacle&) const = default;
};

/// One of the ways in which a type or a pattern can spawn.
struct Variant {
  int type = 0;
  int size = 1;
  int y = 0;
  double speedOffset = 0;
  bool operator==(const Variant&) const = default;
};

struct Spawn {
  std::uint32_t tick = 0;
  Variant variant;
  bool operator==(const Spawn&) const = default;
};
/// What spawns when, by rising ticks, in place of a seed's draws.
using Script = std::vector<Spawn>;

/// Everything that the player cannot influence, so one seed is one course for everyone.
struct Course {
  std::uint32_t tick = 0;
  double speed = 0;
  double distance = 0;
  Random random;
  std::uint32_t spawned = 0;
  int lastType = -1;
  int lastTypeRepeats = 0;
  /// An exact gap may outlast its obstacle. This is how far that has yet to scroll before the next
  /// spawn, and its speed offset.
  std::int64_t gapLeft = 0;
  double gapOffset = 0;
  /// Holds only placed obstacles, and has no finish.
  bool staged = false;
  bool accelerates = true;
  std::shared_ptr<const Script> script;
  /// Oldest first. Includes those that the player has destroyed or collected; see Interactions.
  FixedVector<Obstacle, maxObstacles> obstacles;
  bool operator==(const Course&) const = default;
};

struct Runner {
  int x = 0;
  int y = 0;
  /// The y from which the jump began; `minJumpHeight` counts from here.
  int takeOffY = 0;
  /// Ticks since the pose changed.
  std::uint32_t poseAge = 0;
  double velocity = 0;
  /// Score from stomps and pickups.
  std::int64_t bonus = 0;
  /// One of the stances.
  Pose pose = Pose::Running;
  bool airborne = false;
  /// High enough for the jump to be cut.
  bool high = false;
  Input held;
  /// The air jumps made since it last stood.
  std::uint8_t airJumps = 0;
  /// 1 on an attack's first tick. It counts on through the cooldown, and is 0 after that.
  std::uint32_t attackClock = 0;
  bool operator==(const Runner&) const = default;
};

/// What the player has done to one obstacle.
struct ObstacleInteraction {
  std::uint32_t obstacleId;
  /// When it last changed. Only drawing looks at this.
  std::uint32_t tick;
  /// One bit for each copy in the group.
  std::uint64_t collected;
  bool destroyed;
  bool operator==(const ObstacleInteraction&) const = default;
};
using Interactions = FixedVector<ObstacleInteraction, maxObstacles>;

enum class Ending : std::uint8_t { None, Hit, ShovedOff, Crushed, Finished, Fell };

/// The pair of boxes of the last hit, or the body and the hole of the last fall.
struct Contact {
  std::uint32_t obstacleId = 0;
  /// Positions in the box lists as the pack gives them.
  int trexBox = 0;
  int obstacleBox = 0;
  /// On the field.
  Rect trexRect;
  Rect obstacleRect;
  bool operator==(const Contact&) const = default;
};

/// What happened on the last tick.
struct Events {
  bool jumped = false;
  bool stomped = false;
  bool collected = false;
  bool attacked = false;
  /// It lost a life, and has another.
  bool hurt = false;
  std::uint16_t livesGained = 0;
  /// How far the T-rex moved. A simple game does not keep it.
  Offset moved;
  bool operator==(const Events&) const = default;
};

/// More spare lives are always better, and with as many, a longer grace.
struct Lives {
  /// Beside the last.
  int spare = 0;
  /// The coming ticks on which none can be lost.
  int grace = 0;
  auto operator<=>(const Lives&) const = default;
};

/// The half of the state that input decides.
struct Player {
  Runner runner;
  Lives lives;
  /// How many pickups it has collected, not counting lives. Only drawing looks at this.
  std::uint32_t pickups = 0;
  Ending ending = Ending::None;
  Events events;
  Contact contact;
  Interactions interactions;
  bool operator==(const Player&) const = default;
};

/// A whole run at one tick. It is a plain value, so a copy can be played on independently.
struct State {
  Course course;
  Player player;

  bool over() const { return player.ending != Ending::None; }
  bool finished() const { return player.ending == Ending::Finished; }
  bool crashed() const { return over() && !finished(); }
  bool operator==(const State&) const = default;
};

inline const ObstacleInteraction* findInteraction(const Interactions& interactions,
                                                  std::uint32_t obstacleId) {
  const ObstacleInteraction* found =
      std::ranges::find(interactions, obstacleId, &ObstacleInteraction::obstacleId);
  return found == interactions.end() ? nullptr : found;
}

inline const Obstacle* findObstacle(const Course& course, std::uint32_t id) {
  const Obstacle* found = std::ranges::find(course.obstacles, id, &Obstacle::id);
  return found == course.obstacles.end() ? nullptr : found;
}

}  // namespace rexbox::sim
