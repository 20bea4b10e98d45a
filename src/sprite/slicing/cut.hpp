#pragma once

#include <vector>

#include "base/geometry/boxes.hpp"
#include "base/io/image.hpp"

// Ways to divide an image into frames. Each gives rectangles in reading order.
namespace rexbox::sprite {

struct Grid {
  /// The size of one cell.
  int width = 0;
  int height = 0;
  /// Before the first cell, and between cells.
  int margin = 0;
  int spacing = 0;
  bool operator==(const Grid&) const = default;
};

/// The whole cells that are not blank. Stops after `limit`.
std::vector<Rect> cutByGrid(const io::Image& image, const Grid& grid, std::size_t limit);

/// The bounds of each separate visible region. Regions whose bounds overlap, or have fewer than
/// `gap` pixels between them, count as one. Stops after `limit`.
std::vector<Rect> cutByRegions(const io::Image& image, int gap, std::size_t limit);

/// The bounds of the pixels in `area` that are not fully transparent. Empty if there are none.
Rect visibleBounds(const io::Image& image, const Rect& area);

}  // namespace rexbox::sprite
