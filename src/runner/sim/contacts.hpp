#pragma once

#include "runner/sim/state.hpp"

namespace rexbox::sim {

/// Settles pickups, stomps and crashes. `course` is the tick's, after its obstacles have moved.
void resolveContacts(const Game& game, const Course& course, Player& player);

/// Whether any box of the obstacle could share an x with a T-rex at `trexX`.
inline bool withinReach(const Game& game, const Obstacle& obstacle, int trexX) {
  const int overhang = game.type(obstacle.type).overhang;
  return obstacle.x - overhang < trexX + game.trexExtent().right() &&
         obstacle.x + obstacle.totalWidth + overhang > trexX + game.trexExtent().x;
}

/// Whether the pickup boxes of one copy in a group have been collected.
inline bool isCollected(const ObstacleInteraction* done, int copy) {
  return done != nullptr && ((done->collected >> static_cast<unsigned>(copy)) & 1U) != 0;
}

/// Whether one copy has vanished: it was destroyed, or was all pickup and has been collected.
bool isGone(const Game& game, const Obstacle& obstacle, const Interactions& interactions, int copy);
/// Whether every copy has.
bool isGone(const Game& game, const Obstacle& obstacle, const Interactions& interactions);

}  // namespace rexbox::sim
