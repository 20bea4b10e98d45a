#pragma once

#include <array>
#include <optional>
#include <vector>

#include "base/geometry/boxes.hpp"

// The geometry of dragging rectangles, shared by boxes and by frames on a sheet.
namespace rexbox::editor {

/// In field or image pixels.
struct Point {
  float x = 0;
  float y = 0;
};

/// Which edges a handle moves: -1 for left or top, 1 for right or bottom, 0 for neither.
struct Handle {
  int x = 0;
  int y = 0;
  bool operator==(const Handle&) const = default;
};
/// Corners first, since they win where handles crowd.
inline constexpr std::array<Handle, 8> allHandles{
    {{1, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

/// The nearest whole pixel, kept within a pack's limits.
int wholePixels(float value);
bool covers(const Rect& rect, Point point);
Point positionOf(const Rect& rect, Handle handle);
/// The handle whose corner or edge is within `reach`. The middle of a small rectangle stays free.
std::optional<Handle> handleAt(const Rect& rect, Point point, float reach);
/// Moves the handle's own edges only, and stops a pixel short of the opposite ones.
Rect resized(const Rect& rect, Handle handle, int dx, int dy);
/// The rectangle between two points, rounded to whole pixels. It is never empty.
Rect spanned(Point from, Point to);

/// Lines that dragged edges snap to.
struct Guides {
  std::vector<int> xs;
  std::vector<int> ys;
  void add(const Rect& rect);
};

struct Snap {
  int shift = 0;
  std::optional<int> guide;
};
/// How far edges go when the pointer moves by `distance`: onto the nearest guide if one is within
/// `reach`, and otherwise a whole number of pixels.
Snap snapEdges(const std::vector<int>& guides, std::initializer_list<int> edges, float distance,
               float reach);

}  // namespace rexbox::editor
