#include "sprite/fit/fit_grid.hpp"

namespace rexbox::sprite {
namespace {

std::vector<int> evenLines(int start, int length, int maxLines) {
  const int count = std::min(length, maxLines);
  std::vector<int> lines;
  for (int line = 0; line <= count; ++line) {
    lines.push_back(start + static_cast<int>(std::int64_t{length} * line / count));
  }
  return lines;
}

FitGrid transposed(const FitGrid& grid) {
  FitGrid turned{grid.ys, grid.xs, grid.cells, grid.base};
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      turned.cells[turned.index(row, column)] = grid.cells[grid.index(column, row)];
    }
  }
  return turned;
}

using CellRow = std::vector<FitGrid::Cell>;

/// Ward's criterion: the variance that merging two rows would hide.
double mergingCost(const CellRow& upper, const CellRow& lower) {
  double cost = 0;
  for (std::size_t column = 0; column < upper.size(); ++column) {
    const auto a = static_cast<double>(upper[column].art + upper[column].air);
    const auto b = static_cast<double>(lower[column].art + lower[column].air);
    if (a > 0 && b > 0) {
      const double apart = (static_cast<double>(upper[column].art) * b) -
                           (static_cast<double>(lower[column].art) * a);
      cost += apart * apart / (a * b * (a + b));
    } else if (a + b > 0) {
      cost += 1e-3;  // The edge of a fixed box is worth keeping while there is room.
    }
  }
  return cost;
}

FitGrid withRowsMerged(FitGrid grid, int maxLines) {
  std::vector<CellRow> rows;
  std::vector<double> costs;
  for (int row = 0; row < grid.rows(); ++row) {
    const auto start = grid.cells.begin() + static_cast<std::ptrdiff_t>(grid.index(0, row));
    rows.emplace_back(start, start + grid.columns());
    if (row > 0) {
      costs.push_back(mergingCost(rows[row - 1], rows[row]));
    }
  }
  while (!costs.empty()) {
    const auto at = std::ranges::min_element(costs) - costs.begin();
    if (costs[at] > 0 && std::ssize(rows) <= maxLines) {
      break;
    }
    for (int column = 0; column < grid.columns(); ++column) {
      rows[at][column].art += rows[at + 1][column].art;
      rows[at][column].air += rows[at + 1][column].air;
    }
    rows.erase(rows.begin() + at + 1);
    grid.ys.erase(grid.ys.begin() + at + 1);
    costs.erase(costs.begin() + at);
    for (const std::ptrdiff_t upper : {at - 1, at}) {
      if (upper >= 0 && upper < std::ssize(costs)) {
        costs[upper] = mergingCost(rows[upper], rows[upper + 1]);
      }
    }
  }
  grid.cells.clear();
  for (const CellRow& row : rows) {
    grid.cells.insert(grid.cells.end(), row.begin(), row.end());
  }
  return grid;
}

}  // namespace

FitFigures measureFit(const FitTarget& target, std::vector<Rect> boxes) {
  boxes.insert(boxes.end(), target.fixed.begin(), target.fixed.end());
  FitFigures pooled;
  for (const Mask& frame : target.frames) {
    pooled += measureFit(frame, boxes);
  }
  return pooled;
}

Rect FitGrid::toPixels(const Rect& box) const {
  return {xs[box.x], ys[box.y], xs[box.right()] - xs[box.x], ys[box.bottom()] - ys[box.y]};
}

Rect FitGrid::toCells(const Rect& box) const {
  const auto lineAt = [](const std::vector<int>& lines, int pixel) {
    return static_cast<int>(std::lower_bound(lines.begin(), lines.end() - 1, pixel) -
                            lines.begin());
  };
  const int left = lineAt(xs, box.x);
  const int top = lineAt(ys, box.y);
  return {left, top, lineAt(xs, box.right()) - left, lineAt(ys, box.bottom()) - top};
}

FitGrid gridOf(const FitTarget& target, int maxLines) {
  Rect area;
  for (const Mask& frame : target.frames) {
    area = enclosing(area, frame.bounds());
  }
  if (area.empty()) {
    return {};
  }
  FitGrid grid{.xs = evenLines(area.x, area.width, maxLines),
               .ys = evenLines(area.y, area.height, maxLines),
               .base = measureFit(target, {})};
  grid.cells.resize(grid.index(0, grid.rows()));
  const auto addFreePixels = [&](Mask mask, auto add) {
    for (const Rect& box : target.fixed) {
      mask.erase(box);
    }
    for (int row = 0; row < grid.rows(); ++row) {
      for (int column = 0; column < grid.columns(); ++column) {
        add(grid.cells[grid.index(column, row)], mask.countIn(grid.toPixels({column, row, 1, 1})));
      }
    }
  };
  for (const Mask& frame : target.frames) {
    addFreePixels(frame, [](FitGrid::Cell& cell, std::int64_t pixels) { cell.art += pixels; });
  }
  Mask everything(area);
  everything.fill(area);
  addFreePixels(everything, [&](FitGrid::Cell& cell, std::int64_t pixels) {
    cell.air = (pixels * std::ssize(target.frames)) - cell.art;
  });
  return grid;
}

FitGrid coarsened(const FitGrid& grid, int maxLines) {
  return transposed(withRowsMerged(transposed(withRowsMerged(grid, maxLines)), maxLines));
}

}  // namespace rexbox::sprite
