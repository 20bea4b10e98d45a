#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "base/geometry/boxes.hpp"

namespace rexbox::sim {

inline constexpr int fieldWidth = 600;
inline constexpr int fieldHeight = 150;
inline constexpr int groundLine = 140;
inline constexpr int ticksPerSecond = 60;

/// The boxes of one frame, relative to the entity's corner.
struct Shape {
  Shape(std::vector<Box> list, bool coversGroup);

  std::vector<Box> boxes;
  /// Drawn for a whole group, so `grouping` does not spread them.
  bool wholeGroup = false;
  Kinds kinds = 0;
  Rect extent;
  /// Bounds of the push boxes, or else of the hurt boxes: what a T-rex stands and bumps with.
  Rect solid;
};

/// Which frame of a looping animation is on show.
class Timeline {
 public:
  /// Rounds to whole ticks, and to at least one, so that no frame is ever skipped.
  void addFrame(double milliseconds);
  int frameAt(std::uint32_t age) const;
  /// The age at which a frame first shows.
  std::uint32_t startOf(int frame) const;
  /// Ticks in one loop.
  std::uint32_t period() const { return ends_.empty() ? 1 : ends_.back(); }

 private:
  std::vector<std::uint32_t> ends_;
};

/// An animation as collision sees it.
class Clip {
 public:
  void addFrame(std::shared_ptr<const Shape> shape, double milliseconds);

  const Shape& shapeAt(std::uint32_t age) const {
    return *frames_[varies_ ? static_cast<std::size_t>(timeline_.frameAt(age)) : 0];
  }
  const std::vector<std::shared_ptr<const Shape>>& frames() const { return frames_; }
  const Timeline& timeline() const { return timeline_; }
  /// Whether the boxes differ between frames. If not, age has no effect on play.
  bool varies() const { return varies_; }

 private:
  std::vector<std::shared_ptr<const Shape>> frames_;
  Timeline timeline_;
  bool varies_ = false;
};

}  // namespace rexbox::sim
