#include "editor/core/handles.hpp"

#include <cmath>

#include "sprite/model/entity.hpp"

namespace rexbox::editor {
namespace {

/// -1 or 1 if `at` is near that end of the span, 0 if it lies between, and nothing if outside.
std::optional<int> sideAt(int start, int length, float at, float reach) {
  const auto low = static_cast<float>(start);
  const auto high = static_cast<float>(start + length);
  const float inward = std::min(reach, static_cast<float>(length) / 4);
  if (at < low - reach || at > high + reach) {
    return std::nullopt;
  }
  if (at >= high - inward) {
    return 1;
  }
  return at <= low + inward ? -1 : 0;
}

void resizeSpan(int& start, int& length, int side, int shift) {
  if (side < 0) {
    const int moved = std::min(shift, length - 1);
    start += moved;
    length -= moved;
  } else if (side > 0) {
    length = std::max(1, length + shift);
  }
}

}  // namespace

int wholePixels(float value) {
  constexpr auto limit = static_cast<float>(sprite::maxCoordinate);
  return static_cast<int>(roundHalfUp(std::clamp(value, -limit, limit)));
}

bool covers(const Rect& rect, Point point) {
  return rect.contains({wholePixels(std::floor(point.x)), wholePixels(std::floor(point.y)), 1, 1});
}

Point positionOf(const Rect& rect, Handle handle) {
  return {static_cast<float>((2 * rect.x) + (rect.width * (handle.x + 1))) / 2,
          static_cast<float>((2 * rect.y) + (rect.height * (handle.y + 1))) / 2};
}

std::optional<Handle> handleAt(const Rect& rect, Point point, float reach) {
  const std::optional<int> x = sideAt(rect.x, rect.width, point.x, reach);
  const std::optional<int> y = sideAt(rect.y, rect.height, point.y, reach);
  if (!x || !y || (*x == 0 && *y == 0)) {
    return std::nullopt;
  }
  return Handle{*x, *y};
}

Rect resized(const Rect& rect, Handle handle, int dx, int dy) {
  Rect result = rect;
  resizeSpan(result.x, result.width, handle.x, dx);
  resizeSpan(result.y, result.height, handle.y, dy);
  return result;
}

Rect spanned(Point from, Point to) {
  const int left = wholePixels(std::min(from.x, to.x));
  const int top = wholePixels(std::min(from.y, to.y));
  return {left, top, std::max(1, wholePixels(std::max(from.x, to.x)) - left),
          std::max(1, wholePixels(std::max(from.y, to.y)) - top)};
}

void Guides::add(const Rect& rect) {
  if (!rect.empty()) {
    xs.insert(xs.end(), {rect.x, rect.right()});
    ys.insert(ys.end(), {rect.y, rect.bottom()});
  }
}

Snap snapEdges(const std::vector<int>& guides, std::initializer_list<int> edges, float distance,
               float reach) {
  Snap best{wholePixels(distance)};
  // An edge that has not left its place must not jump to a guide.
  float nearest = best.shift == 0 ? -1 : reach;
  for (const int edge : edges) {
    for (const int guide : guides) {
      if (const float off = std::abs(static_cast<float>(guide - edge) - distance); off < nearest) {
        nearest = off;
        best = {guide - edge, guide};
      }
    }
  }
  return best;
}

}  // namespace rexbox::editor
