#pragma once

#include "sim/state.hpp"

namespace rexbox::sim {

/// Applies a tick's input and moves the T-rex. `course` is the tick's, before its obstacles move.
void moveRunner(const Game& game, const Course& course, Input input, Player& player);

/// Sends the T-rex into the air from where it is.
inline void launch(Runner& runner, double velocity) {
  runner.airborne = true;
  runner.high = false;
  runner.velocity = velocity;
  runner.takeOffY = runner.y;
}

}  // namespace rexbox::sim
