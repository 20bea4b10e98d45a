#pragma once

#include <limits>

#include "runner/sim/state.hpp"

namespace rexbox::sim {

/// Settles pickups, stomps, crashes and lives. `course` is the tick's, after its obstacles have
/// moved.
void resolveContacts(const Game& game, const Course& course, Player& player);

/// Ends a tick of a game that has spare lives: adds those that were collected, and then lets one
/// of them, or the grace, undo a hit or a fall.
///
/// A search relies on this: of two players who differ only in `Lives`, the greater stays at least
/// as great whatever happens to both. That is why a life beyond the limit becomes a grace.
void settleLives(const Game& game, double speed, Player& player);

/// Whether any box of the obstacle could share an x with a T-rex at `trexX`, or up to `further`
/// right of that.
inline bool withinReach(const Game& game, const Obstacle& obstacle, int trexX, int further = 0) {
  const int overhang = game.type(obstacle.type).overhang;
  return obstacle.x - overhang < trexX + further + game.trexExtent().right() &&
         obstacle.x + obstacle.totalWidth + overhang > trexX + game.trexExtent().x;
}

/// Whether the pickup boxes of one copy in a group have been collected.
inline bool isCollected(const ObstacleInteraction* done, int copy) {
  return done != nullptr && ((done->collected >> static_cast<unsigned>(copy)) & 1U) != 0;
}

/// Whether one copy has vanished: it was destroyed, or was all pickup and has been collected.
bool isGone(const Game& game, const Obstacle& obstacle, const Interactions& interactions, int copy);
/// Whether every copy in the group has vanished.
bool isGone(const Game& game, const Obstacle& obstacle, const Interactions& interactions);

// How the T-rex's solid body meets push boxes. Each axis is swept from where the body was at the
// start of the tick, so no speed carries it through anything.

/// The nearest push boxes straight below and above, where this tick will leave them.
struct Clearance {
  static constexpr int open = std::numeric_limits<int>::max() / 2;
  int floor = open;
  int ceiling = -open;
  /// Whether the body stands on a push box, and how far right that box's path carries it.
  bool supported = false;
  int carry = 0;
  /// A path moves a push box that is above or below the body up or down.
  bool shifting = false;
  /// There is no ground under the body.
  bool overHoles = false;
};

Clearance clearanceAround(const Game& game, const Course& course, const Interactions& interactions,
                          const Rect& body);

/// Walks the T-rex towards `startXPos` as far as the obstacles' coming move allows, which may be
/// backwards. `before` is its body at the start of the tick.
void shove(const Game& game, const Course& course, const Rect& before, int carry, Player& player);

}  // namespace rexbox::sim
