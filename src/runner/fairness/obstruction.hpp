#pragma once

#include "runner/timing/timing_window.hpp"

namespace rexbox::analysis {

/// What a run is up against on a tick.
struct Obstruction {
  /// The obstacle or pattern nearest the T-rex, after the one before it.
  std::vector<Variant> obstacles;
  double speed = 0;
};

/// `course` is that of the run's start.
Obstruction obstructionAt(const sim::Game& game, sim::Course course, std::uint32_t tick);

}  // namespace rexbox::analysis
