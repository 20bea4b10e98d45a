#pragma once

#include <limits>

#include "runner/sim/state.hpp"

// How the T-rex's solid body meets push boxes. Each axis is swept from where the body was at the
// start of the tick, so no speed carries it through anything.
namespace rexbox::sim {

/// The nearest push boxes straight below and above.
struct Clearance {
  static constexpr int open = std::numeric_limits<int>::max() / 2;
  int floor = open;
  int ceiling = -open;
};

Clearance clearanceAround(const Game& game, const Course& course, const Interactions& interactions,
                          const Rect& body);

/// Walks the T-rex towards `startXPos` as far as the obstacles' coming move allows, which may be
/// backwards. `before` is its body at the start of the tick.
void shove(const Game& game, const Course& course, const Rect& before, Player& player);

}  // namespace rexbox::sim
