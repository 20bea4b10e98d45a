#pragma once

#include <optional>

#include "runner/sim/state.hpp"

namespace rexbox::analysis {

/// Ticks of a course on which no platform or bounce is within anyone's reach, so that the past no
/// longer matters: whoever lives through them has stood on the ground in them.
struct QuietStretch {
  std::uint32_t from = 0;
  /// By this tick, every player has stood on the ground.
  std::uint32_t landedBy = 0;
  /// By this tick, every player who was shoved has walked back.
  std::uint32_t homeBy = 0;
};

/// The last quiet stretch that is over by tick `end`, for every player who starts from `origin`.
std::optional<QuietStretch> lastQuietStretch(const sim::Game& game, const sim::State& origin,
                                             std::uint32_t end);

}  // namespace rexbox::analysis
