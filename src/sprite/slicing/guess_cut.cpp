#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "sprite/slicing/cut.hpp"
#include "sprite/slicing/loose_figures.hpp"
#include "sprite/slicing/pieces.hpp"
#include "sprite/slicing/pixels.hpp"
#include "sprite/slicing/sheet_cut.hpp"

namespace rexbox::sprite {
namespace {

/// From this score on, a ruling needs no second look.
constexpr double sureScore = 0.3;

/// How far from square, from 1 up.
double elongation(double width, double height) {
  return std::max(width, height) / std::min(width, height);
}

/// Whether the rectangles are enough in number, and alike enough in size, to be frames.
bool seemToBeFrames(const io::Image& image, const std::vector<Rect>& rects, std::size_t fewest) {
  if (rects.size() < fewest || rects.size() > maxGuessedCells) {
    return false;
  }
  std::vector<int> sizes;
  for (const Rect& rect : rects) {
    const Rect art = visibleBounds(image, rect);
    sizes.push_back(std::max(art.width, art.height));
  }
  std::ranges::sort(sizes);
  const std::size_t odd = sizes.size() / 5;
  return sizes[odd] >= minCellSize && sizes[sizes.size() - 1 - odd] <= 2 * sizes[odd];
}

/// The cells of a sheet whose widest row has hidden that the others have narrower cells, or
/// nothing.
std::vector<Rect> cellsRowByRow(const io::Image& image, const Lattice& lattice) {
  std::vector<Rect> rows;
  std::vector<double> pitches;
  std::map<double, int> votes;
  for (int row = 0; row < lattice.down.countWithin(image.height); ++row) {
    const Rect cell = lattice.cellAt(0, row);
    rows.push_back(intersection({0, cell.y, image.width, cell.height}, wholeOf(image)));
    const auto own = Profile(image, rows.back(), Profile::Axis::Across).bestRuling();
    const bool isSure = own && own->score >= sureScore && own->ruling.start == lattice.across.start;
    pitches.push_back(isSure ? own->ruling.pitch : 0);
    ++votes[pitches.back()];
  }
  const double narrow = lattice.across.pitch / 2;
  if (votes[narrow] < 2 || votes[narrow] < votes[lattice.across.pitch]) {
    return {};
  }
  std::vector<Rect> cells;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Ruling across{lattice.across.start,
                        pitches[row] == lattice.across.pitch ? pitches[row] : narrow};
    for (int column = 0; column < across.countWithin(image.width); ++column) {
      const Rect cell = Lattice{across, lattice.down}.cellAt(column, static_cast<int>(row));
      if (!visibleBounds(image, cell).empty()) {
        cells.push_back(cell);
      }
    }
  }
  return cells;
}

/// Gives a row whose figures take two cells each a cell for each figure.
void widenCellsInPairs(const io::Image& image, SheetCut& cut, const Lattice& lattice) {
  std::map<int, bool> isInPairs;
  std::vector<Cell> cells;
  for (Cell cell : cut.cells) {
    const int row = cell.place.row;
    if (!isInPairs.contains(row)) {
      const Rect band =
          intersection({0, cell.rect.y, image.width, cell.rect.height}, wholeOf(image));
      isInPairs[row] =
          Profile(image, band, Profile::Axis::Across).takesCellsInPairs(lattice.across);
    }
    if (isInPairs[row]) {
      cell.place.column -= cell.place.column % 2;
      cell.rect = enclosing(lattice.cellAt(cell.place.column, row),
                            lattice.cellAt(cell.place.column + 1, row));
    }
    if (cells.empty() || cells.back().place != cell.place) {
      cells.push_back(cell);
    }
  }
  cut.cells = std::move(cells);
}

/// A speck is a frame only where it follows one, as the last of something that fades away.
void dropStraySpecks(const io::Image& image, std::vector<Cell>& cells) {
  const std::int64_t usual = visibleBounds(image, cells.front().rect).area();
  CellPlace last{-1, 0};
  std::int64_t lastArea = 0;
  std::erase_if(cells, [&](const Cell& cell) {
    const std::int64_t area = visibleBounds(image, cell.rect).area();
    const bool isInLastRow = cell.place.row == last.row;
    const bool standsApart = cell.place.column > (isInLastRow ? last.column + 1 : 0);
    const bool isSudden = isInLastRow && 500 * area < lastArea;
    last = cell.place;
    lastArea = area;
    return (standsApart || isSudden) && 20 * area < usual;
  });
}

/// Some artists paint the unused cells of a sheet in one colour, or leave specks there that nobody
/// can see.
void dropFillers(const io::Image& image, std::vector<Cell>& cells) {
  const auto isFiller = [&](const Cell& cell) {
    const io::Image picture = cropped(image, intersection(cell.rect, wholeOf(image)));
    constexpr int unseen = 8;
    return std::ranges::count(picture.pixels, picture.pixels.front()) ==
               std::ssize(picture.pixels) ||
           std::ranges::max(picture.pixels, {}, &io::Color::a).a < unseen;
  };
  if (2 * std::ranges::count_if(cells, isFiller) < std::ssize(cells)) {
    std::erase_if(cells, isFiller);
  }
}

/// Blank rows between the others can hide that each cell has two rows of figures in it.
Ruling withOneRowToACell(const Ruling& down, const std::vector<Span>& bands) {
  const Ruling halved{down.start, down.pitch / 2};
  std::set<int> halves;
  std::set<int> wholes;
  for (const auto [top, bottom] : bands) {
    const auto half = static_cast<int>((top - halved.start) / halved.pitch);
    if (bottom > halved.edge(half + 1) || 4 * (bottom - top) < halved.pitch) {
      return down;
    }
    halves.insert(half);
    wholes.insert(half / 2);
  }
  return wholes.size() > 1 && 2 * halves.size() >= 3 * wholes.size() ? halved : down;
}

/// Two jaws make a squarer picture together than apart, as do the posts of a fence.
bool splitsOnePicture(const io::Image& image, const Lattice& lattice, const CutHints& hints) {
  const bool isOneLine = lattice.across.pitch == image.width || lattice.down.pitch == image.height;
  const double cell = elongation(lattice.across.pitch, lattice.down.pitch);
  return isOneLine && cell > 1.1 * elongation(image.width, image.height) &&
         (!hints.namesAnAction || cell > 3);
}

/// Nothing that runs or fights is this long and thin, so these are square frames.
bool isSurelyAStrip(const io::Image& image) {
  return image.height >= minCellSize && image.width % image.height == 0 &&
         image.width >= 6 * image.height;
}

/// Whether an image that is taken as one picture has too many large parts for that.
bool hasManyFigures(const io::Image& image) {
  constexpr std::size_t maxPieces = 2000;
  constexpr int leastArea = 200;
  const std::vector<Piece> pieces = piecesOf(image, maxPieces);
  const std::int64_t least = std::max<std::int64_t>(leastArea, usualAreaOf(pieces) / 8);
  return std::ranges::count_if(pieces, [&](const Piece& piece) { return piece.area > least; }) > 5;
}

/// Whether something solid lies over several cells, as a box of credits does.
bool hasPanelOver(const io::Image& image, const Lattice& lattice) {
  return std::ranges::any_of(piecesOf(image, maxPiecesOnSheet), [&](const Piece& piece) {
    return piece.bounds.width > 2 * lattice.across.pitch && 2 * piece.area > piece.bounds.area();
  });
}

CutGuess takenWhole(const io::Image& image, std::optional<Lattice> otherwise) {
  const Lattice whole{{0, 1.0 * image.width}, {0, 1.0 * image.height}};
  if (!otherwise && image.height >= minCellSize && image.width % image.height == 0 &&
      image.width >= 3 * image.height && piecesOf(image, 2).size() > 1) {
    otherwise = {{0, 1.0 * image.height}, whole.down};
  }
  return {{whole, {{wholeOf(image)}}}, !otherwise && !hasManyFigures(image), otherwise};
}

}  // namespace

CutGuess guessCut(const io::Image& image, const CutHints& hints) {
  const Profile columns(image, wholeOf(image), Profile::Axis::Across);
  const Profile rows(image, wholeOf(image), Profile::Axis::Down);
  const std::optional<RulingFit> across = columns.bestRuling();
  std::optional<RulingFit> down = rows.bestRuling();
  Lattice lattice{{0, 1.0 * image.width}, {0, 1.0 * image.height}};
  if (hints.usualWidth && columns.bearsOut(*hints.usualWidth, across)) {
    lattice.across.pitch = image.width / std::round(image.width / *hints.usualWidth);
    return {cutByLattice(image, lattice, maxGuessedCells)};
  }

  const std::vector<Span> bands = rows.figures();
  if (down) {
    down->ruling = withOneRowToACell(down->ruling, bands);
  }
  // No figure is three times as tall as its cell is wide, so such a cell holds several rows.
  if (across && down && down->ruling.pitch >= 3 * across->ruling.pitch) {
    if (rows.bearsOut(across->ruling.pitch, down)) {
      down->ruling.pitch = across->ruling.pitch;
    } else if (std::ssize(bands) >= 2 * down->ruling.countWithin(image.height)) {
      down.reset();
    }
  }
  // Rows of figures that fill their cells have no lane between them.
  if (across && !down && image.height >= 3 * across->ruling.pitch) {
    down = rows.fitIfRepeats(across->ruling.pitch);
  }
  // A faint waist may part a figure, but rows of figures would be taller than a cell is wide.
  const bool hasUnevenRows = !down && bands.size() > 1 &&
                             !(across && across->score >= sureScore &&
                               bands.back().end - bands.front().first < across->ruling.pitch);
  if (!across || hasUnevenRows) {
    const std::vector<Rect> figures = looseFigures(image, bands);
    const bool fillsRows = figures.size() > bands.size() || !down;

    if (fillsRows && seemToBeFrames(image, figures, hints.namesAnAction ? 3 : 5)) {
      return {cutOfRects(figures), areTidyRows(image, figures, 2)};
    }
  }

  lattice = {across ? across->ruling : lattice.across, down ? down->ruling : lattice.down};
  if (!across && !down) {
    lattice.across.pitch = image.height;
    return isSurelyAStrip(image) ? CutGuess{cutByLattice(image, lattice, maxGuessedCells), false}
                                 : takenWhole(image, {});
  }
  SheetCut cut = cutByLattice(image, lattice, maxGuessedCells + 1);
  if (cut.cells.size() > maxGuessedCells ||
      (down && lattice.across.pitch > 4 * lattice.down.pitch)) {
    return takenWhole(image, {});
  }
  if (splitsOnePicture(image, lattice, hints)) {
    // So many parts that are much alike are more often a tall figure's frames.
    const bool isTallFigure = across && across->likeness > 0.6 && cut.cells.size() >= 4;
    return isTallFigure ? CutGuess{std::move(cut), false} : takenWhole(image, lattice);
  }
  if (const auto cells = across && down ? cellsRowByRow(image, lattice) : std::vector<Rect>{};
      !cells.empty()) {
    return {cutOfRects(cells)};
  }
  if (down) {
    widenCellsInPairs(image, cut, lattice);
    dropStraySpecks(image, cut.cells);
    dropFillers(image, cut.cells);
    compareNeighbours(image, cut);
  }
  const auto isSure = [](const std::optional<RulingFit>& fit) {
    return !fit || fit->score >= sureScore;
  };
  const bool isSureOfBoth = isSure(across) && isSure(down);
  const bool hasPanel = down && across && across->cut < 0.1 && hasPanelOver(image, lattice);
  // Where the figures are much alike, counting them settles a doubt and shows up a chance grid.
  // One figure that crosses an edge makes a short strip seem to have cells of twice the size.
  const bool isShort = cut.cells.size() <= 3 && lattice.across.pitch > 1.5 * image.height;
  const std::vector<Rect> figures =
      down || isShort ? looseFigures(image, bands) : std::vector<Rect>{};
  const std::size_t enough = isSureOfBoth ? cut.cells.size() * 3 / 2 : cut.cells.size();
  if (figures.size() < enough || !areTidyRows(image, figures, down ? 2 : 1)) {
    return {std::move(cut), isSureOfBoth && !hasPanel};
  }
  return {figures.size() == cut.cells.size() ? std::move(cut) : cutOfRects(figures)};
}

}  // namespace rexbox::sprite
