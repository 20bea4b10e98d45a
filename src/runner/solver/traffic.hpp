#pragma once

#include <limits>
#include <span>

#include "runner/sim/state.hpp"

namespace rexbox::analysis {

/// The space that obstacles cross on one tick, open downwards. On most ticks of a jump nothing is
/// near, so a search asks here before it pays for a whole step.
class Traffic {
 public:
  /// Covers everything.
  Traffic() = default;
  /// `trex` is from `aroundTrex`. Obstacles that have only roles in `ignored` are left out.
  Traffic(const sim::Game& game, const Rect& trex, std::span<const sim::Obstacle> before,
          std::span<const sim::Obstacle> after, Kinds ignored = 0);

  /// Moves a player as `stepPlayer` does, and returns true, if it is sure to meet nothing. The game
  /// must have no spare lives.
  bool moveIfClear(const sim::Game& game, double speed, sim::Input input,
                   sim::Player& player) const;

 private:
  using Limits = std::numeric_limits<int>;

  bool isClear(const sim::Runner& from, const sim::Runner& to, int startX) const;

  // These are limits for the T-rex's corner. Obstacles that stay ahead of its starting x do not
  // count, and for `topAtStart_` nor do those behind it.
  int left_ = Limits::min();
  int right_ = Limits::max();
  int top_ = Limits::min();
  int topAtStart_ = Limits::min();
};

}  // namespace rexbox::analysis
