#pragma once

#include <memory>

#include "runner/sim/state.hpp"

namespace rexbox::analysis {

/// Plays a live run, a few seconds ahead, with a few milliseconds of work a tick at most.
class Autopilot {
 public:
  Autopilot();
  ~Autopilot();
  Autopilot(Autopilot&& other) noexcept;
  Autopilot& operator=(Autopilot&& other) noexcept;

  /// The input to give sim::step for this state. It keeps no reference to either argument, and
  /// notices by itself a restart, a rewind, a person taking over or an edited game.
  sim::Input next(const sim::Game& game, const sim::State& state);

 private:
  class Plan;
  std::unique_ptr<Plan> plan_;
};

}  // namespace rexbox::analysis
