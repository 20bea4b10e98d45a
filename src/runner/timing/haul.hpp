#pragma once

#include "runner/timing/timing_window_search.hpp"

namespace rexbox::analysis {

/// The most of a stage's pickups that one plain run takes and survives.
struct Haul {
  /// Positions in the stage.
  std::vector<int> pickups;
  std::vector<int> taken;
  bool survives = false;
  /// The best run or, if none survives, the one that gets furthest.
  Attempt attempt;
};

Haul bestHaul(const sim::Game& game, const sim::Stage& stage);

}  // namespace rexbox::analysis
