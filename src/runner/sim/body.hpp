#pragma once

#include <optional>

#include "runner/sim/state.hpp"

namespace rexbox::sim {

/// An entity's boxes where they are on the field, spread over its group. A view: it must not
/// outlive the Shape. Collision tests these boxes, and overlays draw the same ones.
class Body {
 public:
  Body(const TrexTraits& trex, Pose pose, const Shape& shape, int x, int y);
  Body(const ObstacleTraits& type, const Shape& shape, int size, int x, int y);

  int count() const { return spread_.count(); }
  Box operator[](int index) const {
    return {spread_.rectOf(shape_->boxes, index).moved(x_, y_),
            shape_->boxes[sourceOf(index)].kind};
  }
  const Rect& outer() const { return outer_; }
  Kinds kinds() const { return shape_->kinds; }
  /// More than one only for a group that repeats its boxes.
  int copies() const { return spread_.copies; }
  int copyOf(int index) const { return spread_.copyOf(index); }
  /// The position of a box in the list that the pack gives.
  int sourceOf(int index) const { return spread_.sourceOf(index); }

  /// Its move relative to the T-rex on the last tick. Zero unless its path moved it.
  Offset sweep;

 private:
  const Shape* shape_;
  int x_;
  int y_;
  Spread spread_;
  Rect outer_;
};

/// The pose whose boxes the T-rex has, and the ticks since that began.
struct PoseTime {
  Pose pose = Pose::Running;
  std::uint32_t age = 0;
};
inline PoseTime poseOf(const Trex& trex, const Runner& runner) {
  if (runner.attackClock > 0 && runner.attackClock <= trex.attackTicks()) {
    return {Pose::Attacking, runner.attackClock - 1};
  }
  return {runner.pose, runner.poseAge};
}

Body bodyOf(const Game& game, const Runner& runner);
Body bodyOf(const Game& game, const Obstacle& obstacle, std::uint32_t tick);

/// The rectangle with which the T-rex meets push boxes and holes in a stance, from its corner.
Rect solidOf(const Trex& trex, Pose pose, std::uint32_t poseAge);
/// The bounds of the T-rex's boxes and solid rectangle over every pose and frame.
Rect aroundTrex(const Game& game);

struct BoxPair {
  int trexBox = 0;
  int obstacleBox = 0;
  bool operator==(const BoxPair&) const = default;
};

/// The two-phase test: the outer boxes, then each pair of the given kinds until one overlaps.
/// A box that a path has taken right through another counts as overlapping it.
/// `onPair(pair, overlapped)` sees each inner comparison, and returns whether to stop there.
template <class OnPair>
std::optional<BoxPair> testPairs(const Body& trex, Kinds trexKinds, const Body& obstacle,
                                 Kinds obstacleKinds, OnPair onPair) {
  if ((trex.kinds() & trexKinds) == 0 || (obstacle.kinds() & obstacleKinds) == 0) {
    return std::nullopt;
  }
  const bool near = overlap(trex.outer(), obstacle.outer());
  const bool swept = obstacle.sweep != Offset{};
  if (!near && !swept) {
    return std::nullopt;
  }
  for (int t = 0; t < trex.count(); ++t) {
    const Box mine = trex[t];
    for (int o = 0; (only(mine.kind) & trexKinds) != 0 && o < obstacle.count(); ++o) {
      const Box theirs = obstacle[o];
      if ((only(theirs.kind) & obstacleKinds) != 0 &&
          onPair(BoxPair{t, o},
                 (near && overlap(mine.rect, theirs.rect)) ||
                     (swept && passedThrough(mine.rect, theirs.rect, obstacle.sweep)))) {
        return BoxPair{t, o};
      }
    }
  }
  return std::nullopt;
}

/// The first overlapping pair of these kinds.
std::optional<BoxPair> firstOverlap(const Body& trex, Kind trexKind, const Body& obstacle,
                                    Kind obstacleKind);

}  // namespace rexbox::sim
