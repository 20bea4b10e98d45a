#include "sprite/slicing/loose_figures.hpp"

#include <algorithm>
#include <numeric>

#include "sprite/slicing/cut.hpp"
#include "sprite/slicing/pieces.hpp"
#include "sprite/slicing/pixels.hpp"
#include "sprite/slicing/sheet_cut.hpp"

namespace rexbox::sprite {
namespace {

std::int64_t solidPixelsIn(const io::Image& image) {
  return std::ranges::count_if(image.pixels, [](io::Color pixel) { return pixel.a >= 128; });
}

/// Such a lane across a figure's row may have a caption on its other side.
bool hasEmptyLane(const io::Image& image, const Rect& figure) {
  for (int y = figure.y; y < figure.bottom(); ++y) {
    if (visibleBounds(image, {0, y, image.width, 1}).empty()) {
      return true;
    }
  }
  return false;
}

/// How far apart two rectangles are. The more they overlap, the further it is below 0.
int gapBetween(const Rect& a, const Rect& b) {
  return std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
}

/// The bodies in a stretch between empty lanes, each with the small pieces that are nearest to it.
std::vector<Rect> bodiesIn(const Rect& stretch, const std::vector<Piece>& pieces,
                           std::int64_t usualArea) {
  std::vector<Rect> bodies;
  for (const Piece& piece : pieces) {
    const auto liesOver = [&](const Rect& body) {
      return 2 * intersection(body, piece.bounds).area() >
             std::min(body.area(), piece.bounds.area());
    };
    if (5 * piece.area >= 3 * usualArea && overlap(stretch, piece.bounds) &&
        std::ranges::none_of(bodies, liesOver)) {
      bodies.push_back(piece.bounds);
    }
  }
  if (bodies.size() < 2) {
    return {};
  }
  std::vector<Rect> figures = bodies;
  for (const Piece& piece : pieces) {
    if (overlap(stretch, piece.bounds)) {
      const auto nearest = std::ranges::min_element(
          bodies, {}, [&](const Rect& body) { return gapBetween(body, piece.bounds); });
      Rect& figure = figures[nearest - bodies.begin()];
      figure = enclosing(figure, piece.bounds);
    }
  }
  return figures;
}

/// A weapon that is drawn just clear of the hand is far closer than any figure, and does not reach
/// the ground.
void joinHeldThings(std::vector<Rect>& figures) {
  std::vector<int> gaps;
  for (std::size_t at = 1; at < figures.size(); ++at) {
    gaps.push_back(figures[at].x - figures[at - 1].right());
  }
  if (gaps.size() < 3) {
    return;
  }
  std::ranges::sort(gaps);
  const int usualGap = gaps[gaps.size() / 2];
  for (std::size_t at = figures.size(); at-- > 1;) {
    const auto [held, holder] =
        std::ranges::minmax({figures[at - 1], figures[at]}, {}, &Rect::bottom);
    const int gap = figures[at].x - figures[at - 1].right();
    if (5 * std::abs(gap) < usualGap && 8 * (holder.bottom() - held.bottom()) > holder.height &&
        held.height < holder.height) {
      figures[at - 1] = enclosing(held, holder);
      figures.erase(figures.begin() + static_cast<std::ptrdiff_t>(at));
    }
  }
}

/// Puts the figures of one band into rows, since a tall effect can close the lane between two.
void addInRows(std::vector<Rect> figures, std::vector<Rect>& all) {
  const auto middleOf = [](const Rect& figure) { return figure.y + (figure.height / 2); };
  const auto liesAbove = [&](const Rect& upper, const Rect& lower) {
    return overlapInX(upper, lower) && middleOf(upper) < lower.y &&
           middleOf(lower) > upper.bottom();
  };
  while (!figures.empty()) {
    std::vector<Rect> row;
    std::vector<Rect> lower;
    for (const Rect& figure : figures) {
      const bool isCovered =
          std::ranges::any_of(figures, [&](const Rect& other) { return liesAbove(other, figure); });
      (isCovered ? lower : row).push_back(figure);
    }
    const Rect extent = std::accumulate(row.begin(), row.end(), Rect{}, enclosing);
    std::ranges::sort(row, {}, &Rect::x);
    for (const Rect& figure : row) {
      all.push_back({figure.x, extent.y, figure.width, extent.height});
    }
    figures = std::move(lower);
  }
}

}  // namespace

std::vector<Rect> looseFigures(const io::Image& image, const std::vector<Span>& bands) {
  const std::vector<Piece> pieces = piecesOf(image, maxPiecesOnSheet);
  const std::int64_t usualArea = usualAreaOf(pieces);
  std::vector<Rect> all;
  for (const auto [top, bottom] : bands) {
    const Rect band{0, top, image.width, bottom - top};
    std::vector<Rect> figures;
    for (const auto [left, right] : Profile(image, band, Profile::Axis::Across).figures()) {
      const Rect stretch{left, top, right - left, band.height};
      std::vector<Rect> bodies;
      if (pieces.size() < maxPiecesOnSheet) {
        bodies = bodiesIn(stretch, pieces, usualArea);
      }
      if (bodies.empty()) {
        bodies = {visibleBounds(image, stretch)};
      }
      figures.insert(figures.end(), bodies.begin(), bodies.end());
    }
    // A screenshot of a sheet may have the edge of its window in it.
    std::erase_if(figures, [](const Rect& figure) { return figure.width > 50 * figure.height; });
    if (bands.size() == 1) {
      std::ranges::sort(figures, {}, &Rect::x);
      joinHeldThings(figures);
    }
    if (all.size() + figures.size() > maxGuessedCells) {
      return {};
    }
    addInRows(std::move(figures), all);
  }
  return all;
}

bool areTidyRows(const io::Image& image, const std::vector<Rect>& figures, int fewestRows) {
  constexpr int longRow = 12;
  std::vector<std::int64_t> areas;
  int rows = 0;
  int inRow = 0;
  for (std::size_t at = 0; at < figures.size(); ++at) {
    const Rect& figure = figures[at];
    areas.push_back(solidPixelsIn(withoutNeighbours(image, figure)));
    if (at == 0 || figures[at - 1].y != figure.y) {
      ++rows;
      inRow = 1;
      if (hasEmptyLane(image, figure)) {
        return false;
      }
    } else if (++inRow > longRow ||
               figure.x - figures[at - 1].right() > std::max(figure.width, figures[at - 1].width)) {
      return false;
    }
  }
  if (rows < fewestRows) {
    return false;
  }
  std::ranges::sort(areas);
  const std::int64_t usual = areas[areas.size() / 2];
  return 3 * areas.front() > usual && 10 * areas.back() < 17 * usual;
}

io::Image withoutNeighbours(const io::Image& image, const Rect& figure) {
  // One more pixel on each side shows what goes on outside. A faint glow may join any two figures.
  io::Image picture =
      cropped(image, {figure.x - 1, figure.y - 1, figure.width + 2, figure.height + 2});
  const Rect inside{1, 1, figure.width, figure.height};
  const io::Image whole = cropped(picture, inside);
  floodFromRim(picture, true, [&](int x, int y) {
    const bool isSolid = picture.opaqueAt(x, y);
    if (isSolid) {
      picture.at(x, y) = {};
    }
    return isSolid;
  });
  const io::Image own = cropped(picture, inside);
  return 2 * solidPixelsIn(own) < solidPixelsIn(whole) ? whole : own;
}

}  // namespace rexbox::sprite
