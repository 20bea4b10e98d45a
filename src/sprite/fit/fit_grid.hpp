#pragma once

#include <algorithm>

#include "sprite/fit/figures.hpp"

// The art to be fitted, summed into cells so that a search costs the same at any size.
namespace rexbox::sprite {

/// What one list of boxes should match.
struct FitTarget {
  /// Every frame that uses the list.
  std::vector<Mask> frames;
  /// Boxes that stay, and whose area is therefore covered already.
  std::vector<Rect> fixed;
};

/// What fitting maximises: intersection over union, with air counted several times over.
class FitScore {
 public:
  explicit FitScore(double forgiveness) : airWeight_(1 + (4 * std::clamp(forgiveness, 0.0, 1.0))) {}
  double airWeight() const { return airWeight_; }
  double operator()(const FitFigures& figures) const {
    const double whole = static_cast<double>(figures.art) +
                         (airWeight_ * static_cast<double>(figures.boxes - figures.both));
    return whole > 0 ? static_cast<double>(figures.both) / whole : 0;
  }

 private:
  double airWeight_;
};

/// The figures of some boxes, pooled over a target's frames. Its fixed boxes count too.
FitFigures measureFit(const FitTarget& target, std::vector<Rect> boxes);

struct FitGrid {
  /// Pixels outside the fixed boxes, summed over the frames.
  struct Cell {
    std::int64_t art = 0;
    std::int64_t air = 0;
  };

  /// The lines between cells, in pixels, rising.
  std::vector<int> xs;
  std::vector<int> ys;
  /// Row by row.
  std::vector<Cell> cells;
  /// The figures of the fixed boxes alone.
  FitFigures base;

  int columns() const { return static_cast<int>(xs.size()) - 1; }
  int rows() const { return static_cast<int>(ys.size()) - 1; }
  Rect all() const { return {0, 0, columns(), rows()}; }
  std::size_t index(int column, int row) const {
    return (static_cast<std::size_t>(row) * (xs.size() - 1)) + column;
  }
  Rect toPixels(const Rect& box) const;
  /// Exact for a box whose edges are lines of this grid.
  Rect toCells(const Rect& box) const;
};

/// Cells of one pixel over the art, or larger ones if a side would pass `maxLines`. No cells if
/// there is no art.
FitGrid gridOf(const FitTarget& target, int maxLines);

/// Merges the most alike neighbouring rows and columns, so that the art's sharp edges remain.
FitGrid coarsened(const FitGrid& grid, int maxLines);

/// At most `count` boxes to add to the target's fixed ones, largest first. `fewBoxes` leaves out
/// those that gain little.
std::vector<Rect> searchBoxes(const FitTarget& target, int count, const FitScore& score,
                              bool fewBoxes = false, double shareOfEffort = 1);

}  // namespace rexbox::sprite
