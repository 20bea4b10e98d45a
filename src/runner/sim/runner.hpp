#pragma once

#include <optional>
#include <span>

#include "runner/sim/state.hpp"

namespace rexbox::sim {

/// Applies a tick's input and moves the T-rex. `course` is the tick's, before its obstacles move.
void moveRunner(const Game& game, const Course& course, Input input, Player& player);

/// A quicker moveRunner for a tick on which no obstacle is near.
void moveFreely(const Game& game, double speed, Input input, Player& player);

/// How far the T-rex walks towards `startXPos` on one tick, if nothing is in its way.
inline int stepHome(const TrexTraits& trex, const Runner& runner) {
  return std::clamp(trex.startXPos - runner.x, -trex.returnSpeed, trex.returnSpeed);
}

inline double jumpVelocity(const TrexTraits& trex, double speed) {
  return trex.initialJumpVelocity - (speed / 10);
}

/// Whether a press of attack on the next tick would start one.
inline bool isReadyToAttack(const Trex& trex, const Runner& runner) {
  return trex.canAttack() && !runner.held.attack &&
         (runner.attackClock == 0 ||
          runner.attackClock >= trex.attackTicks() + trex.attackCooldown);
}

/// Sends the T-rex into the air from where it is.
inline void launch(Runner& runner, double velocity) {
  runner.airborne = true;
  runner.high = false;
  runner.velocity = velocity;
  runner.takeOffY = runner.y;
}

inline bool canJumpInAir(const TrexTraits& trex, const Runner& runner) {
  return runner.airborne && runner.airJumps < trex.airJumps;
}

/// Whole ticks since the flight stopped rising, or -1. A plain air jump lets go at 0 and presses
/// again at 1.
inline int ticksPastApex(const TrexTraits& trex, const Runner& runner) {
  return runner.velocity < 0 ? -1 : static_cast<int>(std::min(runner.velocity / trex.gravity, 1e6));
}

// What a search may assume about the physics. Tests check each assumption against the simulation.

inline constexpr double diveVelocity = 1;

/// Whether releasing jump could still shorten the flight.
inline bool cutMatters(const TrexTraits& trex, const Runner& runner) {
  // Gravity only raises the velocity, and pressing duck sets it to the dive velocity.
  return runner.airborne && std::min(runner.velocity, diveVelocity) < trex.dropVelocity;
}

/// Whether the jump key can make any difference on the next tick. A bounce may need it held.
inline bool jumpMatters(const Game& game, const Runner& runner) {
  return !runner.airborne || game.anyObstacleHas(Kind::Hurt) ||
         game.rules().fallCosts == FallCost::Life || cutMatters(game.trex(), runner) ||
         canJumpInAir(game.trex(), runner);
}

/// Whether a jump takes the same steps at both speeds, with any plain action, down to well below
/// its take-off.
bool jumpsAlike(const TrexTraits& trex, double speed, double otherSpeed);

/// An upper bound on the ticks until the T-rex lands, after a jump or a bounce of velocity `bounce`
/// from `height` above the ground, if it meets nothing else. Absent if duck can make it hover.
std::optional<std::uint32_t> flightLimit(const Game& game, double height = 0, double bounce = 0);
/// Whether an attack that starts on the course's next tick could meet an obstacle with one of these
/// roles. An attack that meets nothing only holds up the next.
bool attackMayMeet(const Game& game, std::span<const Obstacle> obstacles, double speed, int trexX,
                   Kinds kinds);
/// Every way to stand on the ground at the starting x, as far as survival can tell them apart. A
/// cooldown is left out, since it is never better than being ready.
std::vector<Runner> groundedRunners(const Game& game);

}  // namespace rexbox::sim
