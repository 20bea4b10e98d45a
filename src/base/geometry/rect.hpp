#pragma once

#include <algorithm>
#include <cstdint>

namespace rexbox {

struct Rect {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;

  constexpr int right() const { return x + width; }
  constexpr int bottom() const { return y + height; }
  constexpr bool empty() const { return width <= 0 || height <= 0; }
  constexpr std::int64_t area() const { return empty() ? 0 : std::int64_t{width} * height; }
  constexpr Rect moved(int dx, int dy) const { return {x + dx, y + dy, width, height}; }
  constexpr bool contains(const Rect& other) const {
    return other.x >= x && other.y >= y && other.right() <= right() && other.bottom() <= bottom();
  }
  bool operator==(const Rect&) const = default;
};

// Rectangles that only touch do not overlap.
constexpr bool overlapInX(const Rect& a, const Rect& b) {
  return a.x < b.right() && b.x < a.right();
}
constexpr bool overlapInY(const Rect& a, const Rect& b) {
  return a.y < b.bottom() && b.y < a.bottom();
}
constexpr bool overlap(const Rect& a, const Rect& b) {
  return overlapInX(a, b) && overlapInY(a, b);
}

/// The smallest rectangle around both. An empty one adds nothing.
constexpr Rect enclosing(const Rect& a, const Rect& b) {
  if (a.empty() || b.empty()) {
    return a.empty() ? b : a;
  }
  const int left = std::min(a.x, b.x);
  const int top = std::min(a.y, b.y);
  return {left, top, std::max(a.right(), b.right()) - left, std::max(a.bottom(), b.bottom()) - top};
}

constexpr Rect intersection(const Rect& a, const Rect& b) {
  const int left = std::max(a.x, b.x);
  const int top = std::max(a.y, b.y);
  const Rect common{left, top, std::min(a.right(), b.right()) - left,
                    std::min(a.bottom(), b.bottom()) - top};
  return common.empty() ? Rect{} : common;
}

/// std::floor is a library call on baseline x86-64, and a tick needs several.
constexpr std::int64_t floorToInt(double value) {
  const auto truncated = static_cast<std::int64_t>(value);
  if (value >= 0) [[likely]] {
    return truncated;
  }
  return static_cast<double>(truncated) > value ? truncated - 1 : truncated;
}

/// JavaScript's rounding: halves go up, so -2.5 becomes -2.
constexpr std::int64_t roundHalfUp(double value) {
  return floorToInt(value + 0.5);
}

}  // namespace rexbox
