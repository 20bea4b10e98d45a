#include <numeric>
#include <tuple>

#include "base/geometry/random.hpp"
#include "base/tasks/checkpoint.hpp"
#include "sprite/fit/area_table.hpp"
#include "sprite/fit/fit_grid.hpp"

// The score is a ratio. To beat the best ratio so far is to maximise a plain sum in which art earns
// and air costs that ratio (Dinkelbach's method), and given the other boxes the best rectangle for
// a sum is quick to find. Random kicks take the boxes out of local optima.
namespace rexbox::sprite {
namespace {

constexpr int coarseLines = 64;
constexpr int fineLines = 1024;
// Effort is counted in cells visited, never in time, so that results are the same everywhere.
constexpr std::int64_t coarseEffort = 12'000'000;
constexpr std::int64_t effortOfAVisit = 150;
constexpr double priceUnit = 4096;

using CellBoxes = std::vector<Rect>;

Rect grown(const Rect& rect, int margin) {
  return {rect.x - margin, rect.y - margin, rect.width + (2 * margin), rect.height + (2 * margin)};
}

bool largerFirst(const Rect& a, const Rect& b) {
  return std::tuple(b.area(), a.y, a.x, a.width) < std::tuple(a.area(), b.y, b.x, b.width);
}

class BoxSearch {
 public:
  /// An empty box is one that is not placed yet.
  BoxSearch(const FitGrid& grid, const FitScore& score, const CellBoxes& start)
      : grid_(grid),
        score_(score),
        margin_(std::max(4, std::max(grid.columns(), grid.rows()) / 10)),
        boxes_(start.size()),
        depth_(grid.cells.size()),
        values_(grid.cells.size()),
        figures_(grid.base) {
    restore(start);
    keepIfBest();
  }

  /// Gives each box in turn its best place anywhere, until that no longer helps.
  void improveExactly() {
    do {
      for (int box = 0; box < count(); ++box) {
        set(box, {});
        tabulate(grid_.all());
        set(box, table_.best());
      }
    } while (keepIfBest());
    restore(best_);
  }

  void improveNearby() {
    do {
      pending_.resize(boxes_.size());
      std::iota(pending_.begin(), pending_.end(), 0);
      descend();
    } while (keepIfBest());
    restore(best_);
  }

  /// Kicks and descends, accepting losses up to a share of the score that falls to none.
  void wander(std::int64_t effort, double firstTolerance) {
    const std::int64_t end = spent_ + effort;
    while (spent_ < end && bestScore_ < 1) {
      const CellBoxes previous = boxes_;
      const double left = static_cast<double>(end - spent_) / static_cast<double>(effort);
      const double floor = score_(figures_) * (1 - (firstTolerance * left * random_.unit()));
      spreading_ = pick(0, 3) > 0;
      kick();
      descend();
      keepIfBest();
      if (score_(figures_) < floor) {
        restore(previous);
      }
    }
    spreading_ = false;
    restore(best_);
  }

  /// The boxes in pixels, trimmed of needless overlap. A box that adds nothing is empty.
  std::vector<Rect> result() {
    std::sort(boxes_.begin(), boxes_.end(),
              [](const auto& a, const auto& b) { return largerFirst(b, a); });
    std::vector<Rect> rects;
    for (int box = 0; box < count(); ++box) {
      const Rect old = boxes_[box];
      set(box, {});
      tabulate(old);
      set(box, old.empty() ? old : table_.climb(old, true));
      rects.push_back(boxes_[box].empty() ? Rect{} : grid_.toPixels(boxes_[box]));
    }
    return rects;
  }

  double bestScore() const { return bestScore_; }

 private:
  int count() const { return static_cast<int>(boxes_.size()); }
  int pick(int low, int high) { return static_cast<int>(random_.pick(low, high)); }

  /// Adds a box to the cover counts and the figures if `change` is 1, or removes it if it is -1.
  void paint(const Rect& box, int change) {
    const int boundary = change > 0 ? 0 : 1;
    std::int64_t art = 0;
    std::int64_t air = 0;
    for (int row = box.y; row < box.bottom(); ++row) {
      const std::size_t start = grid_.index(box.x, row);
      for (std::size_t at = start; at < start + box.width; ++at) {
        // A mask, not a branch, for speed: all ones if the cell becomes covered or uncovered.
        const std::int64_t flips = depth_[at] == boundary ? -1 : 0;
        art += grid_.cells[at].art & flips;
        air += grid_.cells[at].air & flips;
        depth_[at] = static_cast<std::int16_t>(depth_[at] + change);
      }
    }
    figures_.both += change * art;
    figures_.boxes += change * (art + air);
    spent_ += box.area();
  }

  void set(int box, const Rect& rect) {
    if (boxes_[box] != rect) {
      paint(boxes_[box], -1);
      boxes_[box] = rect.empty() ? Rect{} : rect;
      paint(boxes_[box], 1);
    }
  }

  void restore(const CellBoxes& boxes) {
    for (int box = 0; box < count(); ++box) {
      set(box, boxes[box]);
    }
  }

  bool keepIfBest() {
    const double score = score_(figures_);
    if (score <= bestScore_) {
      return false;
    }
    bestScore_ = score;
    best_ = boxes_;
    // With nothing placed yet, a high price starts from solid parts and not from one loose box.
    const double ratio = score > 0 ? score : 1 / score_.airWeight();
    const auto price = static_cast<std::int64_t>(ratio * score_.airWeight() * priceUnit);
    for (std::size_t at = 0; at < values_.size(); ++at) {
      values_[at] = (grid_.cells[at].art * static_cast<std::int64_t>(priceUnit)) -
                    (grid_.cells[at].air * std::max<std::int64_t>(price, 1));
    }
    spent_ += std::ssize(values_);
    return true;
  }

  /// Fills `table_` with what covering each cell of the window would add. A cell that is covered
  /// already adds nothing, or 1/128 of its value while spreading.
  void tabulate(const Rect& window) {
    const std::int16_t* depth = depth_.data();
    const std::int64_t* values = values_.data();
    const auto columns = static_cast<std::size_t>(grid_.columns());
    const std::int64_t covered = spreading_ ? -1 : 0;
    table_.build(window, [=](int column, int row) {
      const std::size_t at = (row * columns) + column;
      return depth[at] == 0 ? values[at] : (values[at] >> 7) & covered;
    });
    spent_ += window.area() + effortOfAVisit + (6 * (window.width + window.height));
  }

  /// The best of a few boxes grown from random cells that are worth covering.
  Rect sprout(int tries) {
    tabulate(grid_.all());
    Rect found;
    for (int draw = 0; draw < 200 && tries > 0; ++draw) {
      const Rect seed{pick(0, grid_.columns() - 1), pick(0, grid_.rows() - 1), 1, 1};
      spent_ += 8;
      if (table_.sum(seed) > 0) {
        const Rect box = table_.climb(seed, pick(0, 1) == 0);
        if (table_.sum(box) > table_.sum(found)) {
          found = box;
        }
        spent_ += 4 * (grid_.columns() + grid_.rows());
        --tries;
      }
    }
    return found;
  }

  void enqueue(int box) {
    if (std::ranges::find(pending_, box) == pending_.end()) {
      pending_.push_back(box);
    }
  }

  /// Moves a box, and queues the boxes near its old and new place to be improved again.
  void move(int box, const Rect& rect) {
    const Rect old = boxes_[box];
    set(box, rect);
    for (int other = 0; other < count(); ++other) {
      const Rect near = grown(boxes_[other], 1);
      if (other != box && !boxes_[other].empty() &&
          intersection(near, old) != intersection(near, rect)) {
        enqueue(other);
      }
    }
  }

  void descend() {
    while (!pending_.empty()) {
      const int box = pending_.front();
      pending_.erase(pending_.begin());
      const Rect old = boxes_[box];
      if (old.empty()) {
        move(box, sprout(pick(1, 4)));
        continue;
      }
      set(box, {});
      tabulate(intersection(grown(old, margin_), grid_.all()));
      const Rect rect = table_.climb(old, pick(0, 1) == 0);
      if (rect.empty() || table_.sum(rect) > table_.sum(old)) {
        set(box, old);
        move(box, rect);
        enqueue(box);
      } else {
        set(box, rect);
      }
    }
  }

  /// Cuts a box in two at a random line, and returns the parts.
  std::pair<Rect, Rect> cut(const Rect& whole) {
    Rect first = whole;
    Rect second = whole;
    if (pick(1, whole.width + whole.height) <= whole.width) {
      first.width = pick(0, whole.width);
      second = {first.right(), whole.y, whole.width - first.width, whole.height};
    } else {
      first.height = pick(0, whole.height);
      second = {whole.x, first.bottom(), whole.width, whole.height - first.height};
    }
    return pick(0, 1) == 0 ? std::pair{first, second} : std::pair{second, first};
  }

  void kick() {
    const int a = pick(0, count() - 1);
    const int b = count() == 1 ? a : (a + pick(1, count() - 1)) % count();
    const Rect joined = enclosing(boxes_[a], boxes_[b]);
    switch (pick(0, 5)) {
      case 0:
      case 1: {  // Splits one box at the cost of another, or divides their joint area anew.
        const auto [first, second] = cut(pick(0, 2) == 0 ? joined : boxes_[a]);
        move(a, first);
        move(b, second);
        break;
      }
      case 2:
        move(a, joined);
        move(b, {});
        break;
      case 3:
        move(a, cut(boxes_[a]).first);
        break;
      case 4:  // Starts large, where boxes grown from one cell would stop at the first hole.
        move(a, cut(cut(grid_.all()).first).first);
        move(b, {});
        enqueue(a);
        break;
      default:
        move(a, {});
        move(a, sprout(1));
        std::erase(pending_, a);
        enqueue(a);
        return;
    }
    enqueue(b);
    enqueue(a);
  }

  const FitGrid& grid_;
  FitScore score_;
  int margin_;
  CellBoxes boxes_;
  /// How many boxes cover each cell.
  std::vector<std::int16_t> depth_;
  std::vector<std::int64_t> values_;
  FitFigures figures_;
  CellBoxes best_;
  double bestScore_ = -1;
  /// Covered art is worth a little too. Boxes then grow over their neighbours, and may free one.
  bool spreading_ = false;
  std::vector<int> pending_;
  AreaTable table_;
  Random random_;
  std::int64_t spent_ = 0;
};

/// Drops boxes one by one while the others can nearly make up for them. A sliver, which nobody
/// could grab, must earn more than a box.
std::vector<Rect> pruned(const FitGrid& grid, const FitScore& score, BoxSearch& search) {
  constexpr int minThickness = 3;
  constexpr double worthOfABox = 0.015;
  constexpr double worthOfASliver = 0.04;
  const auto worthOf = [&](const std::vector<Rect>& boxes, double reached) {
    for (const Rect& box : boxes) {
      reached -= std::min(box.width, box.height) < minThickness ? worthOfASliver : worthOfABox;
    }
    return reached;
  };
  std::vector<Rect> boxes = search.result();
  std::erase(boxes, Rect{});
  double worth = worthOf(boxes, search.bestScore());
  for (auto drop = std::ssize(boxes) - 1; drop >= 0 && boxes.size() > 1; --drop) {
    std::ranges::sort(boxes, largerFirst);
    CellBoxes rest;
    for (const Rect& box : boxes) {
      rest.push_back(grid.toCells(box));
    }
    rest.erase(rest.begin() + drop);
    tasks::checkpoint();
    BoxSearch trial(grid, score, rest);
    trial.improveNearby();
    rest = trial.result();
    std::erase(rest, Rect{});
    if (const double without = worthOf(rest, trial.bestScore()); without > worth && !rest.empty()) {
      worth = without;
      boxes = rest;
      drop = std::min(drop, std::ssize(boxes));
    }
  }
  return boxes;
}

}  // namespace

std::vector<Rect> searchBoxes(const FitTarget& target, int count, const FitScore& score,
                              bool fewBoxes, double shareOfEffort) {
  const FitGrid pixels = gridOf(target, fineLines);
  if (pixels.cells.empty() || count <= 0) {
    return {};
  }
  const FitGrid fine = coarsened(pixels, fineLines);
  const FitGrid coarse = coarsened(fine, coarseLines);
  // Large art and long lists get more effort, and tiny art needs less.
  const auto size = std::clamp<std::int64_t>(std::ssize(fine.cells) / 8000, 1, 8);
  const std::int64_t usual = std::min(coarseEffort * std::max<std::int64_t>(size, count / 8),
                                      std::int64_t{20'000} * count * std::ssize(coarse.cells));
  const auto effort = static_cast<std::int64_t>(static_cast<double>(usual) * shareOfEffort);
  BoxSearch search(coarse, score, CellBoxes(count));
  search.improveExactly();
  if (count > 1) {
    // Art of few pixels has deep local optima, and smooth art many shallow ones.
    for (const double tolerance : {0.15, 0.05, 0.015}) {
      tasks::checkpoint();
      search.wander(effort / 3, tolerance);
    }
    search.improveExactly();
  }
  std::vector<Rect> boxes = fewBoxes ? pruned(coarse, score, search) : search.result();
  if (fine.cells.size() > coarse.cells.size()) {
    for (Rect& box : boxes) {
      box = fine.toCells(box);
    }
    BoxSearch refinement(fine, score, boxes);
    refinement.improveNearby();
    refinement.wander(effort / 4, 0.01);
    boxes = refinement.result();
  }
  std::erase_if(boxes, [](const Rect& box) { return box.empty(); });
  std::sort(boxes.begin(), boxes.end(), largerFirst);
  return boxes;
}

}  // namespace rexbox::sprite
