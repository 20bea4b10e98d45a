#include "sprite/slicing/pieces.hpp"

#include <numeric>

#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

Piece tracePiece(const io::Image& image, int x, int y, std::vector<bool>& seen) {
  Piece piece{.firstX = x, .color = image.at(x, y)};
  flood(image, x, y, true, seen, [&](int u, int v) {
    const io::Color pixel = image.at(u, v);
    if (pixel.a != 0) {
      piece.bounds = enclosing(piece.bounds, {u, v, 1, 1});
      ++piece.area;
      // A white background stays within a closed letter.
      const bool isOther =
          pixel.a >= 128 && !areAlike(pixel, piece.color) && !areAlike(pixel, {255, 255, 255});
      piece.isOneColor = piece.isOneColor && !isOther;
    }
    return pixel.a != 0;
  });
  return piece;
}

}  // namespace

std::vector<Piece> piecesOf(const io::Image& image, std::size_t limit) {
  std::vector<Piece> pieces;
  std::vector<bool> seen(image.pixels.size());
  for (int y = 0; y < image.height && pieces.size() < limit; ++y) {
    for (int x = 0; x < image.width && pieces.size() < limit; ++x) {
      if (image.at(x, y).a != 0 && !seen[image.offset(x, y)]) {
        pieces.push_back(tracePiece(image, x, y, seen));
      }
    }
  }
  return pieces;
}

std::int64_t usualSizeOf(std::vector<std::int64_t> sizes) {
  std::ranges::sort(sizes);
  std::int64_t rest = (std::accumulate(sizes.begin(), sizes.end(), std::int64_t{0}) + 1) / 2;
  for (const std::int64_t size : sizes) {
    rest -= size;
    if (rest <= 0) {
      return size;
    }
  }
  return 0;
}

std::int64_t usualAreaOf(const std::vector<Piece>& pieces) {
  std::vector<std::int64_t> areas(pieces.size());
  std::ranges::transform(pieces, areas.begin(), &Piece::area);
  return usualSizeOf(std::move(areas));
}

}  // namespace rexbox::sprite
