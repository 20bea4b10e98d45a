#include "sprite/fit/area_table.hpp"

#include <utility>

namespace rexbox::sprite {
namespace {

/// Kadane's algorithm on running totals: the start and length of the shortest best span.
template <class TotalBefore>
std::pair<int, int> bestSpan(int from, int to, TotalBefore totalBefore) {
  std::pair span{from, 0};
  std::int64_t best = 0;
  std::int64_t lowest = totalBefore(from);
  int lowestAt = from;
  for (int end = from + 1; end <= to; ++end) {
    const std::int64_t total = totalBefore(end);
    if (total <= lowest) {
      lowest = total;
      lowestAt = end;
    } else if (total - lowest > best) {
      best = total - lowest;
      span = {lowestAt, end - lowestAt};
    }
  }
  return span;
}

}  // namespace

Rect AreaTable::bestAcross(const Rect& rect) const {
  const auto totalBefore = [&](int x) { return before(x, rect.bottom()) - before(x, rect.y); };
  const auto [left, width] = bestSpan(window_.x, window_.right(), totalBefore);
  return {left, rect.y, width, rect.height};
}

Rect AreaTable::bestDown(const Rect& rect) const {
  const auto totalBefore = [&](int y) { return before(rect.right(), y) - before(rect.x, y); };
  const auto [top, height] = bestSpan(window_.y, window_.bottom(), totalBefore);
  return {rect.x, top, rect.width, height};
}

Rect AreaTable::climb(Rect rect, bool acrossFirst) const {
  bool across = acrossFirst;
  for (int idle = 0; idle < 2; across = !across) {
    const Rect next = across ? bestAcross(rect) : bestDown(rect);
    idle = !next.empty() && sum(next) > sum(rect) ? 1 : idle + 1;
    if (!next.empty()) {
      rect = next;
    }
  }
  return sum(rect) > 0 ? rect : Rect{};
}

Rect AreaTable::best() const {
  Rect found;
  std::int64_t bestSum = 0;
  for (int height = 1; height <= window_.height; ++height) {
    for (int top = window_.y; top + height <= window_.bottom(); ++top) {
      if (const Rect rect = bestAcross({0, top, 0, height}); sum(rect) > bestSum) {
        bestSum = sum(rect);
        found = rect;
      }
    }
  }
  return found;
}

}  // namespace rexbox::sprite
