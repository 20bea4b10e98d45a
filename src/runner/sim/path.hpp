#pragma once

#include <cstdint>
#include <vector>

#include "base/geometry/rect.hpp"

namespace rexbox::sim {

struct Offset {
  int x = 0;
  int y = 0;
  bool operator==(const Offset&) const = default;
};

struct PathPoint {
  int at = 0;
  Offset offset;
  bool operator==(const PathPoint&) const = default;
};

enum class PathClock : std::uint8_t { Tick, Distance };
constexpr const char* nameOf(PathClock clock) {
  return clock == PathClock::Distance ? "distance" : "tick";
}

/// What an obstacle's `motion` adds to its position.
struct Path {
  PathClock by = PathClock::Tick;
  bool loop = false;
  /// By rising `at`, from 0. None for an obstacle that only scrolls.
  std::vector<PathPoint> points;

  bool empty() const { return points.empty(); }
  /// A negative `along` gives the first point's offset.
  Offset offsetAt(int along) const;
  /// Where its clock stands after a tick that scrolls the obstacle this far.
  int advanced(int along, int scrolled) const;
  /// The bounds of all offsets. `right()` and `bottom()` are the largest, not one past them.
  Rect bounds() const;
  bool operator==(const Path&) const = default;
};

/// Whether `moving`, which has just come by `travel`, went in at one side of `still` and wholly out
/// at the opposite one.
bool passedThrough(const Rect& still, const Rect& moving, Offset travel);

}  // namespace rexbox::sim
