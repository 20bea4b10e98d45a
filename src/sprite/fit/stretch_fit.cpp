#include "sprite/fit/stretch_fit.hpp"

#include <array>

#include "base/geometry/random.hpp"
#include "base/tasks/checkpoint.hpp"
#include "sprite/fit/area_table.hpp"

namespace rexbox::sprite {
namespace {

using ThreeRects = std::array<Rect, 3>;

/// Rates three boxes by their mean score over the group sizes, as the game spreads them.
class StretchJudge {
 public:
  StretchJudge(const AnimationInfo& type, const std::vector<StretchedArt>& sizes,
               const Boxes& boxes, Kind kind, const FitScore& score)
      : type_(type), score_(score) {
    for (std::size_t box = 0; box < counted_.size(); ++box) {
      counted_[box] = boxes[box].kind == kind;
    }
    for (const StretchedArt& art : sizes) {
      Rect area;
      for (const Mask& frame : art.frames) {
        area = enclosing(area, frame.bounds());
      }
      Size& size =
          sizes_.emplace_back(Size{art.size,
                                   std::ssize(art.frames),
                                   enclosing(area, {0, 0, type.width * art.size, type.height}),
                                   {}});
      size.art.build(area, [&](int x, int y) {
        return std::ranges::count_if(art.frames, [&](const Mask& frame) { return frame.at(x, y); });
      });
    }
  }

  const Rect& artBounds() const { return sizes_.front().art.window(); }

  /// Negative for boxes that are out of order, vanish or leave the sprite at some size, or miss the
  /// single's art.
  double rate(const ThreeRects& rects) {
    double faults = rects[0].x > rects[1].x || rects[1].x > rects[2].x ? 1 : 0;
    for (std::size_t box = 0; box < rects.size(); ++box) {
      boxes_[box].rect = rects[box];
    }
    double total = 0;
    for (const Size& size : sizes_) {
      const Spread row(3, size.size, type_.width, true);
      ThreeRects spread;
      for (int box = 0; box < 3; ++box) {
        const Rect rect = row.rectOf(boxes_, box);
        faults += rect.empty() ? 100 : 0;
        faults += size.room.contains(rect) ? 0 : 1;
        spread[box] = counted_[box] ? rect : Rect{};
        faults += size.size == 1 && counted_[box] && !liesOnArt(size, rect) ? 1 : 0;
      }
      total += score_(figuresOf(size, spread));
    }
    return (total / static_cast<double>(sizes_.size())) - faults;
  }

 private:
  struct Size {
    int size;
    std::int64_t frames;
    Rect room;
    AreaTable art;
  };

  /// However much a group gains by it, no box may hang in the air beside the single.
  static bool liesOnArt(const Size& single, const Rect& rect) {
    return single.art.window().contains(rect) && !rect.empty() &&
           2 * single.art.sum(rect) >= rect.area() * single.frames;
  }

  static FitFigures figuresOf(const Size& size, const ThreeRects& rects) {
    FitFigures figures{.art = size.art.sum(size.art.window())};
    const auto add = [&](const Rect& rect, int sign) {
      if (const Rect part = intersection(rect, size.art.window()); !part.empty()) {
        figures.both += sign * size.art.sum(part);
      }
      figures.boxes += sign * rect.area() * size.frames;
    };
    for (std::size_t box = 0; box < rects.size(); ++box) {
      add(rects[box], 1);
      add(intersection(rects[box], rects[(box + 1) % 3]), -1);
    }
    add(intersection(intersection(rects[0], rects[1]), rects[2]), 1);
    return figures;
  }

  const AnimationInfo& type_;
  FitScore score_;
  std::array<Box, 3> boxes_;
  std::array<bool, 3> counted_{};
  std::vector<Size> sizes_;
};

/// Moves one edge of a box, or two opposite ones.
Rect nudged(Rect rect, const Rect& art, Random& random) {
  const bool sideways = random.pick(0, 1) == 0;
  const int reach = random.pick(0, 2) == 0 ? 1 + ((sideways ? art.width : art.height) / 3) : 1;
  const auto distance = static_cast<int>(random.pick(1, reach));
  const int by = random.pick(0, 1) == 0 ? distance : -distance;
  int& start = sideways ? rect.x : rect.y;
  int& length = sideways ? rect.width : rect.height;
  enum class Edges : std::uint8_t { Far, Near, Both };
  const auto edges = static_cast<Edges>(random.pick(0, 2));
  if (edges == Edges::Far) {
    length += by;
  } else if (edges == Edges::Near) {
    start += by;
    length -= by;
  } else {
    start += by;
  }
  return rect;
}

/// Only unlocked boxes of `kind` move, and an empty one is given a place.
void searchStretched(const AnimationInfo& type, const std::vector<StretchedArt>& sizes, Kind kind,
                     const FitScore& score, Boxes& boxes) {
  constexpr int restarts = 6;
  constexpr int moves = 12'000;
  constexpr double firstTolerance = 0.04;
  StretchJudge judge(type, sizes, boxes, kind, score);
  const Rect art = judge.artBounds();
  std::vector<int> free;
  ThreeRects best{boxes[0].rect, boxes[1].rect, boxes[2].rect};
  ThreeRects thirds = best;
  for (int box = 0; box < 3; ++box) {
    if (boxes[box].kind == kind && !boxes[box].locked) {
      free.push_back(box);
      const int left = art.width * box / 3;
      thirds[box] = {art.x + left, art.y, std::max(1, (art.width * (box + 1) / 3) - left),
                     art.height};
    }
  }
  double bestRating = judge.rate(best);
  Random random;
  for (int restart = 0; restart < restarts && !free.empty(); ++restart) {
    tasks::checkpoint();
    ThreeRects current = thirds;
    double rating = judge.rate(current);
    for (int left = moves; left >= 0; --left) {
      if (rating > bestRating) {
        best = current;
        bestRating = rating;
      }
      ThreeRects next = current;
      for (std::int64_t changes = random.pick(1, 2); changes > 0; --changes) {
        Rect& rect = next[free[static_cast<std::size_t>(random.pick(0, std::ssize(free) - 1))]];
        rect = nudged(rect, art, random);
      }
      const double cooled = static_cast<double>(left) / moves;
      const double nextRating = judge.rate(next);
      if (nextRating >= rating - (firstTolerance * cooled * cooled * random.unit())) {
        current = next;
        rating = nextRating;
      }
    }
  }
  for (const int box : free) {
    boxes[box].rect = best[box];
  }
}

}  // namespace

Boxes fitStretched(const AnimationInfo& type, const std::vector<StretchedArt>& sizes,
                   const FitRole& role, const FitScore& score, const Boxes& old) {
  Boxes start = old;
  Boxes boxes;
  for (bool strayed = true; strayed;) {
    boxes = start;
    searchStretched(type, sizes, role.kind, score, boxes);
    strayed = false;
    for (std::size_t index = 0; index < old.size(); ++index) {
      const Rect& was = old[index].rect;
      const Rect& now = boxes[index].rect;
      const bool wasOnArt = std::ranges::any_of(
          sizes.front().frames, [&](const Mask& art) { return art.countIn(was) > 0; });
      if (role.hasOwnLabel(old[index]) && wasOnArt && !overlap(was, now)) {
        start[index].locked = true;
        strayed = true;
      }
      boxes[index].locked = old[index].locked;
    }
  }
  return boxes;
}

}  // namespace rexbox::sprite
