#pragma once

#include <optional>

#include "runner/sim/state.hpp"

namespace rexbox::analysis {

/// Ticks of a course on which no platform or bounce is within anyone's reach, so that the past no
/// longer matters: whoever lives through them has stood on the ground in them.
struct QuietStretch {
  std::uint32_t from = 0;
  /// By this tick, everyone has.
  std::uint32_t landedBy = 0;
  /// And by this one, everyone who was shoved has walked back.
  std::uint32_t homeBy = 0;
};

/// The last one that is over by a tick, for all who set out as `origin`.
std::optional<QuietStretch> lastQuietStretch(const sim::Game& game, const sim::State& origin,
                                             std::uint32_t end);

}  // namespace rexbox::analysis
