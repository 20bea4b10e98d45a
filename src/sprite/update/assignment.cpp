#include "sprite/update/assignment.hpp"

#include <algorithm>
#include <cmath>

#include "base/tasks/checkpoint.hpp"

namespace rexbox::sprite {

// The Hungarian method, on a square that is filled up with pairs that cost nothing. Each row in
// turn takes the cheapest chain of exchanges that ends at a free column.
std::vector<int> cheapestPairs(const Table& costs) {
  const auto rows = static_cast<int>(costs.size());
  const auto columns = static_cast<int>(costs.front().size());
  const int size = std::max(rows, columns);
  // The new row starts its chain in an extra column.
  const int start = size;
  std::vector<double> rowPrice(size);
  std::vector<double> columnPrice(size + 1);
  std::vector<int> rowOf(size + 1, -1);
  for (int row = 0; row < size; ++row) {
    tasks::checkpoint();
    std::vector<double> slack(size, HUGE_VAL);
    std::vector<int> cameFrom(size, start);
    std::vector<bool> reached(size + 1);
    rowOf[start] = row;
    int at = start;
    while (rowOf[at] >= 0) {
      reached[at] = true;
      const int from = rowOf[at];
      int next = -1;
      for (int column = 0; column < size; ++column) {
        if (reached[column]) {
          continue;
        }
        const double cost = from < rows && column < columns ? costs[from][column] : 0;
        if (const double net = cost - rowPrice[from] - columnPrice[column]; net < slack[column]) {
          slack[column] = net;
          cameFrom[column] = at;
        }
        if (next < 0 || slack[column] < slack[next]) {
          next = column;
        }
      }
      const double step = slack[next];
      for (int column = 0; column <= size; ++column) {
        if (reached[column]) {
          rowPrice[rowOf[column]] += step;
          columnPrice[column] -= step;
        } else {
          slack[column] -= step;
        }
      }
      at = next;
    }
    for (; at != start; at = cameFrom[at]) {
      rowOf[at] = rowOf[cameFrom[at]];
    }
  }
  rowOf.resize(columns);
  std::ranges::replace_if(rowOf, [&](int row) { return row >= rows; }, -1);
  return rowOf;
}

std::vector<int> bestPairsInOrder(const Table& worths) {
  const auto rows = static_cast<int>(worths.size());
  const auto columns = static_cast<int>(worths.front().size());
  // The most that the lists are worth from each row and column on.
  Table best(rows + 1, std::vector<double>(columns + 1));
  for (int row = rows - 1; row >= 0; --row) {
    for (int column = columns - 1; column >= 0; --column) {
      best[row][column] = std::max({best[row + 1][column], best[row][column + 1],
                                    worths[row][column] + best[row + 1][column + 1]});
    }
  }
  std::vector<int> rowOf(columns, -1);
  for (int row = 0, column = 0; row < rows && column < columns;) {
    const double worth = worths[row][column];
    if (worth > 0 && worth + best[row + 1][column + 1] >= best[row][column]) {
      rowOf[column++] = row++;
    } else if (best[row + 1][column] > best[row][column + 1]) {
      ++row;
    } else {
      ++column;
    }
  }
  return rowOf;
}

}  // namespace rexbox::sprite
