#pragma once

#include <vector>

#include "runner/sim/game.hpp"

namespace rexbox::pack {

/// Scales a pack's numbers as data/slow-mode.json says.
void slowDown(sim::Rules& rules, sim::TrexTraits& trex, std::vector<sim::ObstacleType>& types);

}  // namespace rexbox::pack
