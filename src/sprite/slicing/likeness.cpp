// What the pictures in a grid say of the way in which it is to be read.

#include <algorithm>
#include <map>

#include "sprite/slicing/background.hpp"
#include "sprite/slicing/sheet_cut.hpp"

namespace rexbox::sprite {
namespace {

double medianOf(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

/// `usual` is the difference between neighbours in a row.
std::map<int, bool> rowsThatGoOn(const io::Image& image, const SheetCut& cut, double usual) {
  std::map<int, bool> rows;
  const int lastColumn = std::ranges::max(cut.cells, {}, [](const Cell& cell) {
                           return cell.place.column;
                         }).place.column;
  const Cell* first = cut.cells.data();
  for (std::size_t at = 1; at < cut.cells.size(); ++at) {
    const Cell& last = cut.cells[at - 1];
    const Cell& next = cut.cells[at];
    if (next.place.row == last.place.row) {
      continue;
    }
    const double onwards = differenceBetween(image, last.rect, next.rect);
    const double back = differenceBetween(image, last.rect, first->rect);
    const double afresh = differenceBetween(image, cut.cells.front().rect, next.rect);
    const double otherwise = std::min(back, afresh);
    if (last.place.column == lastColumn && onwards < 1.3 * usual &&
        onwards < (0.8 * otherwise) - 0.05) {
      rows[next.place.row] = onwards < usual && onwards < otherwise - 0.25;
    }
    first = &next;
  }
  return rows;
}

}  // namespace

double differenceBetween(const io::Image& image, const Rect& a, const Rect& b) {
  const int step = 1 + (std::max(a.width, a.height) / 96);
  double different = 0;
  double drawn = 1;
  for (int y = 0; y < a.height; y += step) {
    for (int x = 0; x < a.width; x += step) {
      const bool isInFirst = image.opaqueAt(a.x + x, a.y + y);
      const bool isInSecond = image.opaqueAt(b.x + x, b.y + y);
      drawn += isInFirst || isInSecond ? 1 : 0;
      if (isInFirst != isInSecond) {
        different += 1;
      } else if (isInFirst && !areAlike(image.at(a.x + x, a.y + y), image.at(b.x + x, b.y + y))) {
        different += 0.25;
      }
    }
  }
  return different / drawn;
}

void compareNeighbours(const io::Image& image, SheetCut& cut) {
  std::vector<double> along;
  std::vector<double> atRowEnds;
  std::vector<double> downwards;
  // Between the first picture of a row and its last.
  std::vector<double> acrossRows;
  const Cell* firstInRow = cut.cells.data();
  std::map<int, Rect> lastInColumn;
  for (std::size_t at = 0; at < cut.cells.size(); ++at) {
    const Cell& cell = cut.cells[at];
    if (at > 0) {
      const Cell& before = cut.cells[at - 1];
      (cell.place.row == before.place.row ? along : atRowEnds)
          .push_back(differenceBetween(image, before.rect, cell.rect));
      if (cell.place.row != before.place.row) {
        acrossRows.push_back(differenceBetween(image, firstInRow->rect, before.rect));
        firstInRow = &cell;
      }
    }
    if (const auto above = lastInColumn.find(cell.place.column); above != lastInColumn.end()) {
      downwards.push_back(differenceBetween(image, above->second, cell.rect));
    }
    lastInColumn[cell.place.column] = cell.rect;
  }
  if (along.empty() || downwards.empty()) {
    return;
  }
  const double usual = medianOf(along);
  cut.rowsThatGoOn = rowsThatGoOn(image, cut, usual);
  cut.rowsComeRound = atRowEnds.size() >= 2 && medianOf(acrossRows) < 1.8 * usual;
  cut.runsAcross = usual < 0.9 * medianOf(downwards);
  const auto breaks = std::ranges::count_if(
      atRowEnds, [&](double difference) { return difference > (1.15 * usual) + 0.02; });
  cut.rowsDiffer = atRowEnds.size() >= 2 && along.size() >= 2 * atRowEnds.size() &&
                   5 * breaks >= 4 * std::ssize(atRowEnds);
}

}  // namespace rexbox::sprite
