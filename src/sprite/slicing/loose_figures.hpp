#pragma once

#include <vector>

#include "sprite/slicing/ruling.hpp"

// Finding the figures of a sheet that has no grid.
namespace rexbox::sprite {

/// A rectangle for each figure in these bands of a sheet, in reading order. The figures of a row
/// share its height. Neighbours may reach into each other's rectangles.
std::vector<Rect> looseFigures(const io::Image& image, const std::vector<Span>& bands);

/// Whether such figures fill enough rows, are much of one size, and have no gap between them that
/// might part two animations.
bool areTidyRows(const io::Image& image, const std::vector<Rect>& figures, int fewestRows);

/// The part of a sheet in a rectangle from `looseFigures`, without whatever reaches in from
/// outside.
io::Image withoutNeighbours(const io::Image& image, const Rect& figure);

}  // namespace rexbox::sprite
