#pragma once

#include "runner/timing/timing_window.hpp"

namespace rexbox::analysis {

/// What a run is up against on a tick.
struct Obstruction {
  /// The obstacle or pattern nearest the T-rex is last. The one before it, if any, is first.
  std::vector<Variant> obstacles;
  double speed = 0;
};

/// Plays `course` from the run's start up to `tick`.
Obstruction obstructionAt(const sim::Game& game, sim::Course course, std::uint32_t tick);

}  // namespace rexbox::analysis
