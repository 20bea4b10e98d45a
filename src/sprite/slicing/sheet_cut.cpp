#include "sprite/slicing/sheet_cut.hpp"

#include <algorithm>
#include <map>

#include "sprite/slicing/cut.hpp"

namespace rexbox::sprite {
namespace {

/// How many cells each row has, or each column.
std::map<int, int> lengthsOf(const std::vector<Cell>& cells, int CellPlace::* line) {
  std::map<int, int> lengths;
  for (const Cell& cell : cells) {
    ++lengths[cell.place.*line];
  }
  return lengths;
}

/// Whether the lines, which are rows or columns, have no holes and begin at the first cell.
bool arePacked(const std::vector<Cell>& cells, int CellPlace::* line, int CellPlace::* along) {
  std::map<int, int> counts = lengthsOf(cells, line);
  return std::ranges::all_of(
      cells, [&](const Cell& cell) { return cell.place.*along < counts[cell.place.*line]; });
}

/// Columns must start at the top, and make better animations than the rows would.
bool runsDownwards(const SheetCut& cut) {
  const std::map<int, int> rows = lengthsOf(cut.cells, &CellPlace::row);
  if (rows.size() < 3 || !arePacked(cut.cells, &CellPlace::column, &CellPlace::row)) {
    return false;
  }
  if (!arePacked(cut.cells, &CellPlace::row, &CellPlace::column) && !cut.runsAcross) {
    return true;
  }
  const std::map<int, int> columns = lengthsOf(cut.cells, &CellPlace::column);
  const auto isStill = [](const auto& line) { return line.second == 1; };
  const auto stills = std::ranges::count_if(rows, isStill);
  return cut.lattice && columns.size() > 1 && 4 * stills > 3 * std::ssize(rows) &&
         std::ranges::count_if(columns, isStill) < stills;
}

Division guessDivision(const SheetCut& cut) {
  if (!cut.hasSeveralRows()) {
    return Division::Together;
  }
  if (runsDownwards(cut)) {
    return Division::Columns;
  }
  const std::map<int, int> lengths = lengthsOf(cut.cells, &CellPlace::row);
  const auto [lastRow, lastLength] = *lengths.rbegin();
  const int full = lengths.begin()->second;
  const bool wraps =
      lastLength <= full && std::ranges::all_of(lengths, [&, last = lastRow](auto row) {
        return row.first == last || row.second == full;
      });
  return wraps && cut.lattice && !(cut.rowsDiffer && lastLength == full) ? Division::Together
                                                                         : Division::Rows;
}

void listAnimations(SheetCut& cut, const SheetChoice& choice) {
  const auto count = static_cast<int>(cut.cells.size());
  // Something must be on offer.
  const bool leavesAny =
      std::distance(choice.leftOut.lower_bound(0), choice.leftOut.lower_bound(count)) < count;
  cut.animations.assign(cut.starts.size(), {});
  for (int position = 0; position < count; ++position) {
    if (!leavesAny || !choice.leftOut.contains(position)) {
      cut.animations[cut.runHolding(position)].push_back(position);
    }
  }
  for (const PickedCells& pick : choice.picks) {
    std::ranges::copy_if(pick.positions, std::back_inserter(cut.animations.emplace_back()),
                         [&](int position) { return position >= 0 && position < count; });
  }
}

}  // namespace

Rect Lattice::cellAt(int column, int row) const {
  return {across.edge(column), down.edge(row), across.edge(column + 1) - across.edge(column),
          down.edge(row + 1) - down.edge(row)};
}

Span SheetCut::runAt(int index) const {
  return {starts[index],
          index + 1 < std::ssize(starts) ? starts[index + 1] : static_cast<int>(cells.size())};
}

int SheetCut::runHolding(int position) const {
  return static_cast<int>(std::ranges::upper_bound(starts, position) - starts.begin()) - 1;
}

bool SheetCut::hasSeveralRows() const {
  return !cells.empty() && std::ranges::any_of(cells, [&](const Cell& cell) {
    return cell.place.row != cells.front().place.row;
  });
}

bool SheetCut::endsRowsAtTheRight() const {
  std::map<int, int> lastColumns;
  for (const Cell& cell : cells) {
    lastColumns[cell.place.row] = cell.place.column;
  }
  const auto endsAsTheLast = [&](const auto& row) {
    return row.second == cells.back().place.column;
  };
  return lastColumns.size() > 1 && std::ranges::all_of(lastColumns, endsAsTheLast) &&
         !arePacked(cells, &CellPlace::row, &CellPlace::column);
}

bool SheetCut::divisionStartsAt(int position) const {
  if (position == 0 || division == Division::Together) {
    return position == 0;
  }
  const CellPlace here = cells[position].place;
  const CellPlace before = cells[position - 1].place;
  return division == Division::Rows ? here.row != before.row : here.column != before.column;
}

SheetCut cutByLattice(const io::Image& image, const Lattice& lattice, std::size_t limit) {
  SheetCut cut{lattice};
  const int rows = lattice.down.countWithin(image.height);
  const int columns = lattice.across.countWithin(image.width);
  for (int row = 0; row < rows && cut.cells.size() < limit; ++row) {
    for (int column = 0; column < columns && cut.cells.size() < limit; ++column) {
      if (visibleBounds(image, lattice.cellAt(column, row)).empty()) {
        continue;
      }
      const bool followsBlanks = rows == 1 && !cut.cells.empty();
      for (int at = followsBlanks ? cut.cells.back().place.column + 1 : column; at <= column;
           ++at) {
        cut.cells.push_back({lattice.cellAt(at, row), {at, row}});
      }
    }
  }
  return cut;
}

SheetCut cutOfRects(const std::vector<Rect>& rects) {
  SheetCut cut;
  for (const Rect& rect : rects) {
    CellPlace place;
    if (!cut.cells.empty()) {
      const Cell& last = cut.cells.back();
      const bool wraps =
          rect.x < last.rect.x || rect.y >= last.rect.bottom() - (last.rect.height / 4);
      place = wraps ? CellPlace{0, last.place.row + 1}
                    : CellPlace{last.place.column + 1, last.place.row};
    }
    cut.cells.push_back({rect, place});
  }
  return cut;
}

void divide(SheetCut& cut, const SheetChoice& choice) {
  cut.division = choice.division ? *choice.division : guessDivision(cut);
  if (cut.division == Division::Columns) {
    std::ranges::sort(cut.cells, {}, &Cell::place);
  } else {
    std::ranges::sort(cut.cells, {}, [&](const Cell& cell) {
      return std::pair(cell.place.row, choice.isBackwards ? -cell.place.column : cell.place.column);
    });
  }
  cut.starts = {0};
  for (int position = 1; position < std::ssize(cut.cells); ++position) {
    const bool isToggled = std::ranges::count(choice.toggled, cut.cells[position].place) > 0;
    if (cut.divisionStartsAt(position) != isToggled) {
      cut.starts.push_back(position);
    }
  }
  listAnimations(cut, choice);
}

}  // namespace rexbox::sprite
