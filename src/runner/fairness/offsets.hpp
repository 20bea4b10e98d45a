#pragma once

#include <optional>

#include "runner/pack/model/entity.hpp"

namespace rexbox::analysis {

/// Counts of the whole-pixel offsets between an obstacle and the T-rex.
struct OffsetCounts {
  /// Boxes collide and pixels do not.
  std::int64_t falseHits = 0;
  /// Pixels overlap and boxes do not.
  std::int64_t missedHits = 0;
  /// Both agree on a hit.
  std::int64_t trueHits = 0;

  OffsetCounts& operator+=(const OffsetCounts& other);
  bool operator==(const OffsetCounts&) const = default;
};

/// Compares the game's crash test, outer boxes included, with the art, on the first frame of the
/// pose. Takes about a millisecond at classic sizes. Absent if either has no art, or they are too
/// large to compare.
std::optional<OffsetCounts> countOffsets(const pack::Pack& pack, sprite::EntityRef obstacle,
                                         int frame, sim::Pose pose = sim::Pose::Running);

}  // namespace rexbox::analysis
