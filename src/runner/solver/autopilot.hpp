#pragma once

#include <memory>

#include "runner/solver/solver.hpp"

namespace rexbox::analysis {

/// Plays a live run, a few seconds ahead, with a few milliseconds of work a tick at most.
class Autopilot {
 public:
  /// The input to give sim::step for this state. It keeps no reference to either argument, and
  /// notices by itself a restart, a rewind, a person taking over or an edited game.
  sim::Input next(const sim::Game& game, const sim::State& state);

 private:
  void adopt(const sim::Game& game, const sim::State& state);

  sim::State expected_;
  std::size_t typeCount_ = 0;
  sim::InputLog inputs_;
  /// The last tick that `inputs_` is known to survive.
  std::uint32_t end_ = 0;
  std::unique_ptr<Solver> search_;
  std::uint32_t searchFrom_ = 0;
  std::uint32_t restUntil_ = 0;
};

}  // namespace rexbox::analysis
