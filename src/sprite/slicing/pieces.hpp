#pragma once

#include <vector>

#include "base/geometry/rect.hpp"
#include "base/io/image.hpp"

namespace rexbox::sprite {

/// Visible pixels that touch one another, also at a corner.
struct Piece {
  Rect bounds;
  std::int64_t area = 0;
  /// Where its top row starts.
  int firstX = 0;
  /// The colour there, and whether all of its opaque pixels are close to that, or white.
  io::Color color;
  bool isOneColor = true;
};

/// Past this many pieces, a sheet is noise.
inline constexpr std::size_t maxPiecesOnSheet = 20'000;

/// In the order of their first pixels. Stops after `limit`.
std::vector<Piece> piecesOf(const io::Image& image, std::size_t limit);

/// Of some sizes, the one in which the middle unit lies when they are sorted. 0 if there are none.
std::int64_t usualSizeOf(std::vector<std::int64_t> sizes);
/// The area of the piece in which the middle pixel lies, going by size. On a sheet, that is a
/// figure.
std::int64_t usualAreaOf(const std::vector<Piece>& pieces);

}  // namespace rexbox::sprite
