#pragma once

#include <cstdint>
#include <vector>

#include "runner/sim/course.hpp"
#include "runner/sim/state.hpp"

namespace rexbox::sim {

/// A scene of chosen obstacles with no spawning.
struct Stage {
  double speed = 0;
  /// At most maxObstacles.
  std::vector<Placement> obstacles;
  /// The speed rises as in a run.
  bool accelerates = false;
  bool operator==(const Stage&) const = default;
};

State start(const Game& game, std::uint64_t seed);
/// Starts with the distance and speed that a run has at this score, to try out its later parts.
State startAt(const Game& game, std::uint64_t seed, int score);
State start(const Game& game, const Stage& stage);
State start(const Game& game, Script script);

/// Plays one tick. Does nothing once the run is over.
void step(const Game& game, State& state, Input input);

/// One tick of a course, kept so that a search can try many players against it.
struct CourseTick {
  /// The tick has begun, and obstacles have not moved yet.
  Course before;
  Course after;
};

/// The two halves of `step`. Together they leave a surviving player exactly as `step` does, except
/// that the caller must detect the finish with hasFinished.
void stepCourse(const Game& game, Course& course, CourseTick& tick);
void stepPlayer(const Game& game, const CourseTick& tick, Player& player, Input input);

std::int64_t score(const State& state);

struct JumpProfile {
  bool lands = false;
  int ticks = 0;
  /// Above the ground.
  int height = 0;
};

/// A T-rex without boxes, and no obstacles.
Game emptyGame(const TrexTraits& traits);
/// Plays one jump on an empty course, with `held` kept down, for at most a minute.
JumpProfile measureJump(const TrexTraits& traits, double speed, Input held);

}  // namespace rexbox::sim
