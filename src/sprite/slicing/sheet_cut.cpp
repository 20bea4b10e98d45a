#include "sprite/slicing/sheet_cut.hpp"

#include <algorithm>
#include <map>

#include "sprite/slicing/cut.hpp"

namespace rexbox::sprite {
namespace {

/// Whether the lines, which are rows or columns, have no holes and begin at the first cell.
bool arePacked(const std::vector<Cell>& cells, int CellPlace::* line, int CellPlace::* along) {
  std::map<int, int> counts;
  for (const Cell& cell : cells) {
    ++counts[cell.place.*line];
  }
  return std::ranges::all_of(
      cells, [&](const Cell& cell) { return cell.place.*along < counts[cell.place.*line]; });
}

Division guessDivision(const SheetCut& cut) {
  const std::vector<Cell>& cells = cut.cells;
  if (!cut.hasSeveralRows()) {
    return Division::Together;
  }
  std::map<int, int> lengths;
  std::map<int, int> heights;
  for (const Cell& cell : cells) {
    ++lengths[cell.place.row];
    ++heights[cell.place.column];
  }
  const auto isStill = [](const auto& line) { return line.second == 1; };
  const bool areRowsMostlyStills =
      cut.lattice && 4 * std::ranges::count_if(lengths, isStill) > 3 * std::ssize(lengths) &&
      std::ranges::count_if(heights, isStill) < std::ranges::count_if(lengths, isStill) &&
      heights.size() > 1;
  const bool haveRowsHoles = !arePacked(cells, &CellPlace::row, &CellPlace::column);
  if (arePacked(cells, &CellPlace::column, &CellPlace::row) && lengths.size() > 2 &&
      ((haveRowsHoles && !cut.runsAcross) || areRowsMostlyStills)) {
    return Division::Columns;
  }
  const auto [lastRow, lastLength] = *lengths.rbegin();
  const int full = lengths.begin()->second;
  const bool wraps =
      lastLength <= full && std::ranges::all_of(lengths, [&, last = lastRow](auto row) {
        return row.first == last || row.second == full;
      });
  return wraps && cut.lattice && !(cut.rowsDiffer && lastLength == full) ? Division::Together
                                                                         : Division::Rows;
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

bool SheetCut::hasSeveralRows() const {
  return !cells.empty() && std::ranges::any_of(cells, [&](const Cell& cell) {
    return cell.place.row != cells.front().place.row;
  });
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
  }
  cut.starts = {0};
  for (int position = 1; position < std::ssize(cut.cells); ++position) {
    const bool isToggled = std::ranges::count(choice.toggled, cut.cells[position].place) > 0;
    if (cut.divisionStartsAt(position) != isToggled) {
      cut.starts.push_back(position);
    }
  }
}

}  // namespace rexbox::sprite
