#include "runner/sim/path.hpp"

#include <algorithm>

namespace rexbox::sim {
namespace {

/// `from + (to - from) * part / whole`, rounded half up. In whole numbers, so that a half is exact.
int between(int from, int to, std::int64_t part, std::int64_t whole) {
  const std::int64_t doubled = (2 * part * (to - from)) + whole;
  const std::int64_t quotient = doubled / (2 * whole);
  return from + static_cast<int>(doubled % (2 * whole) < 0 ? quotient - 1 : quotient);
}

/// The shares of a move, counted back from its end, between which two stretches overlap.
struct Overlap {
  double from = 0;
  double to = 1;
};

Overlap overlapDuring(int stillStart, int stillEnd, int start, int end, int travel) {
  if (travel == 0) {
    return start < stillEnd && stillStart < end ? Overlap{} : Overlap{1, 0};
  }
  const double first = static_cast<double>(start - stillEnd) / travel;
  const double second = static_cast<double>(end - stillStart) / travel;
  return {std::min(first, second), std::max(first, second)};
}

}  // namespace

Offset Path::offsetAt(int along) const {
  if (points.empty()) {
    return {};
  }
  const int end = points.back().at;
  along = std::max(along, 0);
  if (loop && end > 0) {
    along %= end;
  }
  if (along >= end) {
    return points.back().offset;
  }
  const auto next = std::ranges::upper_bound(points, along, {}, &PathPoint::at);
  const PathPoint& last = *(next - 1);
  const int part = along - last.at;
  const int whole = next->at - last.at;
  return {between(last.offset.x, next->offset.x, part, whole),
          between(last.offset.y, next->offset.y, part, whole)};
}

int Path::advanced(int along, int scrolled) const {
  constexpr int maxAlong = 2'000'000'000;
  return std::clamp(along + (by == PathClock::Tick ? 1 : scrolled), -maxAlong, maxAlong);
}

Rect Path::bounds() const {
  Rect all;
  for (const PathPoint& point : points) {
    all = enclosing(all, {point.offset.x, point.offset.y, 1, 1});
  }
  return points.empty() ? Rect{} : Rect{all.x, all.y, all.width - 1, all.height - 1};
}

bool passedThrough(const Rect& still, const Rect& moving, Offset travel) {
  const Overlap x = overlapDuring(still.x, still.right(), moving.x, moving.right(), travel.x);
  const Overlap y = overlapDuring(still.y, still.bottom(), moving.y, moving.bottom(), travel.y);
  const auto crossed = [](const Overlap& axis, int distance) {
    return distance != 0 && axis.from >= 0 && axis.to <= 1;
  };
  return (crossed(x, travel.x) || crossed(y, travel.y)) &&
         std::max(x.from, y.from) < std::min(x.to, y.to);
}

}  // namespace rexbox::sim
