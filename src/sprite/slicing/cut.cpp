#include "sprite/slicing/cut.hpp"

#include <algorithm>
#include <utility>

#include "sprite/slicing/pieces.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

/// Adds a region, merged with every region that comes within `gap` of it as it grows.
void addRegion(std::vector<Rect>& regions, Rect region, int gap) {
  std::size_t merged = 0;
  do {
    const Rect reach{region.x - gap, region.y - gap, region.width + (2 * gap),
                     region.height + (2 * gap)};
    merged = std::erase_if(regions, [&](const Rect& other) {
      const bool near = overlap(reach, other);
      if (near) {
        region = enclosing(region, other);
      }
      return near;
    });
  } while (merged > 0);
  regions.push_back(region);
}

void sortForReading(std::vector<Rect>& regions) {
  std::ranges::sort(regions, {}, &Rect::y);
  for (auto first = regions.begin(); first != regions.end();) {
    int bottom = first->bottom();
    auto last = first;
    for (; last != regions.end() && last->y < bottom; ++last) {
      bottom = std::max(bottom, last->bottom());
    }
    std::ranges::sort(first, last, {}, [](const Rect& r) { return std::pair(r.x, r.y); });
    first = last;
  }
}

}  // namespace

Rect visibleBounds(const io::Image& image, const Rect& area) {
  const Rect inside = intersection(area, wholeOf(image));
  Rect found;
  for (int y = inside.y; y < inside.bottom(); ++y) {
    int left = inside.x;
    int right = inside.right();
    while (left < right && image.at(left, y).a == 0) {
      ++left;
    }
    while (left < right && image.at(right - 1, y).a == 0) {
      --right;
    }
    if (left < right) {
      found = enclosing(found, {left, y, right - left, 1});
    }
  }
  return found;
}

std::vector<Rect> cutByGrid(const io::Image& image, const Grid& grid, std::size_t limit) {
  std::vector<Rect> cells;
  if (std::min(grid.width, grid.height) < 1 || std::min(grid.margin, grid.spacing) < 0 ||
      std::max({grid.width, grid.height, grid.margin, grid.spacing}) > io::maxImageSide) {
    return cells;
  }
  for (int y = grid.margin; y + grid.height <= image.height; y += grid.height + grid.spacing) {
    for (int x = grid.margin; x + grid.width <= image.width; x += grid.width + grid.spacing) {
      const Rect cell{x, y, grid.width, grid.height};
      if (cells.size() < limit && !visibleBounds(image, cell).empty()) {
        cells.push_back(cell);
      }
    }
  }
  return cells;
}

std::vector<Rect> cutByRegions(const io::Image& image, int gap, std::size_t limit) {
  std::vector<Rect> regions;
  constexpr std::size_t maxPieces = 200'000;
  for (const Piece& piece : piecesOf(image, maxPieces)) {
    if (regions.size() <= limit) {
      addRegion(regions, piece.bounds, std::clamp(gap, 0, io::maxImageSide));
    }
  }
  sortForReading(regions);
  regions.resize(std::min(regions.size(), limit));
  return regions;
}

}  // namespace rexbox::sprite
