#include "sprite/body/figure.hpp"

#include <algorithm>

namespace rexbox::sprite {
namespace {

/// The run of values with the greatest sum. Empty if none is above 0.
Span bestRun(const std::vector<double>& values) {
  Span best;
  double bestSum = 0;
  double sum = 0;
  int first = 0;
  for (int at = 0; at < std::ssize(values); ++at) {
    if (sum <= 0) {
      sum = 0;
      first = at;
    }
    sum += values[at];
    if (sum > bestSum) {
      bestSum = sum;
      best = {first, at + 1};
    }
  }
  return best;
}

}  // namespace

io::Color pixelOn(const SourceFrame& frame, int x, int y) {
  if (!placeOf(frame).contains({x, y, 1, 1})) {
    return {};
  }
  return frame.image->at(x - frame.offsetX + frame.rect.x, y - frame.offsetY + frame.rect.y);
}

Sketch::Mark Sketch::at(int x, int y) const {
  if (!extent.contains({x, y, 1, 1})) {
    return Mark::Blank;
  }
  return marks[((y - extent.y) * extent.width) + x - extent.x];
}

int Sketch::countBody(const Rect& cells) const {
  int count = 0;
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) {
      count += at(x, y) == Mark::Body ? 1 : 0;
    }
  }
  return count;
}

Rect Sketch::densestColumns(const Rect& within, double share) const {
  std::vector<double> worths;
  for (int x = within.x; x < within.right(); ++x) {
    worths.push_back(countBody({x, within.y, 1, within.height}) - (share * within.height));
  }
  const auto [first, end] = bestRun(worths);
  return {within.x + first, within.y, end - first, within.height};
}

Rect Sketch::densestRows(const Rect& within, double share) const {
  std::vector<double> worths;
  for (int y = within.y; y < within.bottom(); ++y) {
    worths.push_back(countBody({within.x, y, within.width, 1}) - (share * within.width));
  }
  const auto [first, end] = bestRun(worths);
  return {within.x, within.y + first, within.width, end - first};
}

Rect Sketch::inPixels(const Rect& cells) const {
  return {cells.x * step, cells.y * step, cells.width * step, cells.height * step};
}

Figure::Figure(const std::vector<SourceFrame>& calm) : pose_(trimmed(calm.front())) {
  constexpr int cellsInABody = 48;
  constexpr std::size_t enoughFrames = 16;
  step_ = std::max(1, std::max(pose_.rect.width, pose_.rect.height) / cellsInABody);
  int lowest = pose_.offsetY;
  for (std::size_t at = 0; at < std::min(calm.size(), enoughFrames); ++at) {
    const SourceFrame frame = trimmed(calm[at]);
    ColorCounts counts{};
    int area = 0;
    for (const int color : colorsIn(frame, cellsOf(frame))) {
      if (color >= 0) {
        mostOf_[color] = std::max(mostOf_[color], ++counts[color]);
        area_ = std::max(area_, ++area);
      }
    }
    // A soft shadow or glow is not what the figure stands on.
    for (int y = placeOf(frame).bottom() - 1; y >= lowest; --y) {
      for (int x = frame.offsetX; x < placeOf(frame).right(); ++x) {
        if (pixelOn(frame, x, y).a >= 128) {
          lowest = y + 1;
        }
      }
    }
  }
  trunk_ = trunkOf(pose_);
  if (trunk_.empty()) {
    trunk_ = placeOf(pose_);
    lowest = trunk_.bottom();
  }
  feet_ = {trunk_.x + (trunk_.width / 2), lowest};
}

Rect Figure::cellsOf(const SourceFrame& frame) const {
  const auto cell = [&](int pixel) { return static_cast<int>(floorToInt(1.0 * pixel / step_)); };
  const Rect place = placeOf(frame);
  return enclosing({cell(place.x), cell(place.y), 1, 1},
                   {cell(place.right() - 1), cell(place.bottom() - 1), 1, 1});
}

std::vector<int> Figure::colorsIn(const SourceFrame& frame, const Rect& extent) const {
  std::vector<int> colors;
  colors.reserve(static_cast<std::size_t>(extent.area()));
  for (int y = extent.y; y < extent.bottom(); ++y) {
    for (int x = extent.x; x < extent.right(); ++x) {
      const io::Color pixel = pixelOn(frame, (x * step_) + (step_ / 2), (y * step_) + (step_ / 2));
      colors.push_back(pixel.a < 128 ? -1
                                     : (pixel.r / 32 * 64) + (pixel.g / 32 * 8) + (pixel.b / 32));
    }
  }
  return colors;
}

Sketch Figure::sketchOf(const SourceFrame& frame) const {
  Sketch sketch{step_, cellsOf(frame)};
  const std::vector<int> colors = colorsIn(frame, sketch.extent);
  ColorCounts counts{};
  for (const int color : colors) {
    if (color >= 0) {
      ++counts[color];
    }
  }
  const auto isEffect = [&](int color) {
    return mostOf_[color] == 0 || counts[color] > (3 * mostOf_[color]) + (area_ / 20);
  };
  int all = 0;
  int body = 0;
  for (int color = 0; color < std::ssize(counts); ++color) {
    all += counts[color];
    body += isEffect(color) ? 0 : counts[color];
  }
  // A body that flashes or is tinted has lost its colours.
  const bool goesByColor = 3 * body >= std::min(all, area_);
  for (const int color : colors) {
    if (color < 0) {
      sketch.marks.push_back(Sketch::Mark::Blank);
    } else {
      sketch.marks.push_back(goesByColor && isEffect(color) ? Sketch::Mark::Effect
                                                            : Sketch::Mark::Body);
    }
  }
  return sketch;
}

bool Figure::hasColorsOf(const SourceFrame& frame) const {
  int surplus = 0;
  for (const int color : colorsIn(frame, cellsOf(frame))) {
    if (color >= 0) {
      surplus += mostOf_[color] > 0 ? 1 : -4;
    }
  }
  return surplus > 0;
}

Rect Figure::trunkIn(const Sketch& sketch) const {
  const Rect& all = sketch.extent;
  int tallest = 0;
  for (int x = all.x; x < all.right(); ++x) {
    tallest = std::max(tallest, sketch.countBody({x, all.y, 1, all.height}));
  }
  const Rect columns = sketch.densestColumns(all, 0.35 * tallest / all.height);
  Rect trunk = sketch.densestRows(columns, 0.15);
  // A body that is still upright has not grown much wider, so the rest is what it swings.
  const int widest = trunk_.width * 3 / 2 / step_;
  if (!trunk_.empty() && trunk.width > widest && 4 * trunk.height * step_ > 3 * trunk_.height) {
    Rect best{trunk.x, trunk.y, std::max(1, widest), trunk.height};
    for (Rect window = best; window.right() <= trunk.right(); ++window.x) {
      if (sketch.countBody(window) > sketch.countBody(best)) {
        best = window;
      }
    }
    trunk = sketch.densestRows(best, 0.15);
  }
  return trunk.empty() ? Rect{} : trunk;
}

int Figure::solesOf(const SourceFrame& frame) const {
  const Sketch sketch = sketchOf(frame);
  const Rect& all = sketch.extent;
  for (int y = all.bottom() - 1; y >= all.y; --y) {
    if (sketch.countBody({all.x, y, all.width, 1}) > 0) {
      // A cell is judged by its middle, so the art may go on for half of the next.
      const int edge = (y + 1) * step_;
      const int visible = visibleBounds(frame).bottom();
      return visible - edge < step_ ? visible : edge;
    }
  }
  return 0;
}

Rect Figure::trunkOf(const SourceFrame& frame) const {
  const Sketch sketch = sketchOf(frame);
  return sketch.inPixels(trunkIn(sketch));
}

}  // namespace rexbox::sprite
