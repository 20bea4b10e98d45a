#pragma once

#include <optional>

#include "analysis/mask.hpp"

// How well boxes match art. docs/fitting.md defines the figures.
namespace rexbox::analysis {

/// Areas in pixels. Overlapping boxes count once.
struct FitFigures {
  std::int64_t art = 0;
  std::int64_t boxes = 0;
  std::int64_t both = 0;

  /// The share of box area over transparent pixels; 0 without boxes.
  double air() const { return share(boxes - both, boxes); }
  /// The share of opaque pixels inside boxes; 0 without art.
  double cover() const { return share(both, art); }
  double iou() const { return share(both, art + boxes - both); }

  /// Pools the areas of several frames.
  FitFigures& operator+=(const FitFigures& other);
  bool operator==(const FitFigures&) const = default;

 private:
  static double share(std::int64_t part, std::int64_t whole) {
    return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
  }
};

/// Takes microseconds, so keep the mask and call this on every frame of a drag.
FitFigures measureFit(const Mask& art, std::span<const sim::Rect> boxes);

/// The boxes of these kinds that collide on a frame, spread over the group.
std::vector<sim::Rect> rectsOf(const pack::Pack& pack, pack::EntityRef entity, int frame,
                               sim::Kinds kinds = sim::anyKind);

/// `art` is 0 for an entity without art.
FitFigures measureFit(const pack::Pack& pack, pack::EntityRef entity, int frame,
                      sim::Kinds kinds = sim::anyKind);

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

/// Compares the game's crash test, outer boxes included, with the art. Takes about a millisecond at
/// classic sizes. Absent if either has no art, or they are too large to compare.
std::optional<OffsetCounts> countOffsets(const pack::Pack& pack, pack::EntityRef obstacle,
                                         int frame, pack::Pose pose = pack::Pose::Running,
                                         int trexFrame = 0);

}  // namespace rexbox::analysis
