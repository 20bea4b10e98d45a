// The swatches of a figure's colours, which many artists keep in a corner of the sheet.

#include <algorithm>

#include "sprite/slicing/labels.hpp"
#include "sprite/slicing/pieces.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

/// The colours of the squares that a piece is made of. None unless each square is of one colour.
std::vector<io::Color> squaresOf(const io::Image& sheet, const Rect& bounds, int side) {
  std::vector<io::Color> colors;
  for (int y = 0; y < bounds.height; ++y) {
    for (int x = 0; x < bounds.width; ++x) {
      const io::Color own = sheet.at(bounds.x + x, bounds.y + y);
      const io::Color corner = sheet.at(bounds.x + x - (x % side), bounds.y + y - (y % side));
      if (own != corner && (own.a != 0 || corner.a != 0)) {
        return {};
      }
      if (own.a != 0 && x % side == 0 && y % side == 0) {
        colors.push_back(own);
      }
    }
  }
  return colors;
}

/// Whether it is at least `fewest` squares, no two of which have the same colour.
bool areSwatches(const io::Image& sheet, const Piece& piece, int side, std::size_t fewest) {
  constexpr std::size_t most = 256;
  const std::vector<io::Color> colors = squaresOf(sheet, piece.bounds, side);
  const auto isUnique = [&](io::Color color) { return std::ranges::count(colors, color) == 1; };
  return colors.size() >= fewest && colors.size() <= most && std::ranges::all_of(colors, isUnique);
}

int widthOfFirstColor(const io::Image& sheet, const Piece& piece) {
  int end = piece.firstX;
  while (end < piece.bounds.right() && sheet.at(end, piece.bounds.y) == piece.color) {
    ++end;
  }
  return end - piece.firstX;
}

}  // namespace

bool erasePalette(io::Image& sheet) {
  constexpr std::size_t fewestColors = 6;
  const std::vector<Piece> pieces = piecesOf(sheet, maxPiecesOnSheet);
  const auto figure = std::ranges::find(pieces, usualAreaOf(pieces), &Piece::area);
  for (const Piece& palette : pieces) {
    const int side = widthOfFirstColor(sheet, palette);
    // In enlarged art, a spark is made of squares too, but then so is the figure.
    if (side < 2 || !areSwatches(sheet, palette, side, fewestColors) ||
        !squaresOf(sheet, figure->bounds, side).empty()) {
      continue;
    }
    for (const Piece& piece : pieces) {
      if (overlapInY(piece.bounds, palette.bounds) && areSwatches(sheet, piece, side, 2)) {
        eraseArea(sheet, piece.bounds);
      }
    }
    return true;
  }
  return false;
}

}  // namespace rexbox::sprite
