#pragma once

#include "runner/sim/state.hpp"

namespace rexbox::sim {

struct JumpProfile {
  bool lands = false;
  int ticks = 0;
  /// Above the ground.
  int height = 0;
};

/// Plays one jump on an empty course, with `held` kept down, for at most a minute.
JumpProfile measureJump(const TrexTraits& traits, double speed, Input held);

}  // namespace rexbox::sim
