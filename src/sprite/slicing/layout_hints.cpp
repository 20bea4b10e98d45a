// What the gaps, the labels and the ends of a sheet's rows say of where its animations begin.

#include <algorithm>

#include "sprite/slicing/sheet_cut.hpp"

namespace rexbox::sprite {
namespace {

/// A gap counts if a frame and a half would fit into it, and it is far wider than the usual one.
std::vector<CellPlace> splitsAtGaps(const std::vector<Cell>& cells) {
  const auto gapBefore = [&](std::size_t at) {
    return cells[at].rect.x - cells[at - 1].rect.right();
  };
  std::vector<std::size_t> withinRows;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    if (cells[at].place.row == cells[at - 1].place.row) {
      withinRows.push_back(at);
    }
  }
  std::ranges::stable_sort(withinRows, {}, gapBefore);
  std::vector<CellPlace> splits;
  for (const std::size_t at : withinRows) {
    const int width = std::max(cells[at].rect.width, cells[at - 1].rect.width);
    const int usual = gapBefore(withinRows[withinRows.size() / 2]);
    // A lone picture is more often a stray effect than an animation.
    const bool leavesStill =
        at < 2 || at + 1 == cells.size() || cells[at - 2].place.row != cells[at + 1].place.row;
    if (!leavesStill && 2 * gapBefore(at) >= 3 * width && gapBefore(at) > 3 * usual) {
      splits.push_back(cells[at].place);
    }
  }
  return splits;
}

/// Where most rows begin with a label, one without goes on from the row above, if that reached the
/// edge.
std::vector<CellPlace> joinsUnderLabels(const std::vector<Cell>& cells,
                                        const std::vector<Rect>& labels) {
  const int edge =
      std::ranges::max(cells, {}, [](const Cell& cell) { return cell.rect.right(); }).rect.right();
  std::vector<CellPlace> joins;
  std::size_t labelled = 0;
  for (std::size_t at = 1; at < cells.size(); ++at) {
    const Cell& above = cells[at - 1];
    const Cell& first = cells[at];
    if (first.place.row == above.place.row) {
      continue;
    }
    const auto isItsLabel = [&](const Rect& label) {
      return label.x < first.rect.right() && label.y >= above.rect.bottom() - label.height &&
             label.y < first.rect.bottom();
    };
    if (std::ranges::any_of(labels, isItsLabel)) {
      ++labelled;
    } else if (5 * above.rect.right() >= 4 * edge) {
      joins.push_back(first.place);
    }
  }
  return labelled > joins.size() && labelled >= 3 ? joins : std::vector<CellPlace>{};
}

/// A sheet with a short row among the others starts each animation on a new row, so only an
/// animation that is too long for one goes on.
std::vector<CellPlace> joinsByLikeness(const SheetCut& cut) {
  std::vector<CellPlace> joins;
  std::set<int> lastColumns;
  for (std::size_t at = 1; at < cut.cells.size(); ++at) {
    const CellPlace above = cut.cells[at - 1].place;
    const CellPlace first = cut.cells[at].place;
    if (first.row == above.row) {
      continue;
    }
    lastColumns.insert(above.column);
    const auto goesOn = cut.rowsThatGoOn.find(first.row);
    if (goesOn != cut.rowsThatGoOn.end() && goesOn->second) {
      joins.push_back(first);
    }
  }
  return lastColumns.size() > 1 ? joins : std::vector<CellPlace>{};
}

}  // namespace

std::vector<CellPlace> togglesInLayout(const SheetCut& cut, const std::vector<Rect>& labels) {
  std::vector<CellPlace> toggles = splitsAtGaps(cut.cells);
  std::ranges::copy(labels.empty() ? joinsByLikeness(cut) : joinsUnderLabels(cut.cells, labels),
                    std::back_inserter(toggles));
  return toggles;
}

bool isMirrored(const SheetCut& cut) {
  std::map<int, int> firstColumns;
  for (const Cell& cell : cut.cells) {
    firstColumns.emplace(cell.place.row, cell.place.column);
  }
  // One such row may only be an effect that begins with a blank frame.
  const auto shortRows =
      std::ranges::count_if(firstColumns, [](const auto& row) { return row.second > 0; });
  return cut.lattice && cut.endsRowsAtTheRight() && shortRows >= 2 &&
         2 * shortRows >= std::ssize(firstColumns);
}

}  // namespace rexbox::sprite
