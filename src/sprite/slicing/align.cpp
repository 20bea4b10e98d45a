#include "sprite/slicing/align.hpp"

#include <algorithm>
#include <cstdlib>

namespace rexbox::sprite {

int cutsAlong(const io::Image& art, std::span<const Rect> frames) {
  int cuts = 0;
  const auto cut = [&](int x, int y, int dx, int dy) {
    cuts += art.opaqueAt(x, y) && art.opaqueAt(x - dx, y - dy) ? 1 : 0;
  };
  for (const Rect& rect : frames) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
      cut(rect.x, y, 1, 0);
      cut(rect.right(), y, 1, 0);
    }
    for (int x = rect.x; x < rect.right(); ++x) {
      cut(x, rect.y, 0, 1);
      cut(x, rect.bottom(), 0, 1);
    }
  }
  return cuts;
}

bool nudge(const io::Image& art, std::span<Rect> frames, int reachX, int reachY) {
  const std::vector<Rect> start(frames.begin(), frames.end());
  std::vector<Rect> trial = start;
  // Each pixel of distance counts as a cut, so the smallest move that does the job wins.
  int best = cutsAlong(art, start) * 2 / 3;
  for (int dy = -reachY; dy <= reachY; ++dy) {
    for (int dx = -reachX; dx <= reachX; ++dx) {
      std::ranges::transform(start, trial.begin(),
                             [&](const Rect& rect) { return rect.moved(dx, dy); });
      if (const int cost = cutsAlong(art, trial) + std::abs(dx) + std::abs(dy); cost < best) {
        best = cost;
        std::ranges::copy(trial, frames.begin());
      }
    }
  }
  return !std::ranges::equal(start, frames);
}

Alignment alignFrames(const std::vector<Rect>& frames, bool keepRow) {
  Rect canvas;
  Rect row;
  for (const Rect& frame : frames) {
    canvas = enclosing(canvas, {0, 0, frame.width, frame.height});
    row = enclosing(row, frame);
    keepRow = keepRow && overlapInY(frame, frames.front());
  }
  keepRow = keepRow && std::ranges::count(frames, canvas.area(), &Rect::area) < std::ssize(frames);
  if (keepRow) {
    canvas.height = row.height;
  }
  std::vector<Rect> places = frames;
  for (Rect& place : places) {
    place.x = (canvas.width - place.width) / 2;
    place.y = keepRow ? place.y - row.y : canvas.height - place.height;
  }
  return {canvas, places};
}

}  // namespace rexbox::sprite
