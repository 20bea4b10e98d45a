#pragma once

#include <vector>

#include "base/geometry/rect.hpp"
#include "base/io/image.hpp"

namespace rexbox::sprite {

/// Visible pixels that touch one another, also at a corner.
struct Piece {
  Rect bounds;
  std::int64_t area = 0;
  /// The colour of its first pixel, and whether all of its opaque pixels are close to that.
  io::Color color;
  bool isOneColor = true;
};

/// In the order of their first pixels. Stops after `limit`.
std::vector<Piece> piecesOf(const io::Image& image, std::size_t limit);

}  // namespace rexbox::sprite
