#include "exchange/align.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

namespace rexbox::exchange {

int cutsAlong(const io::Image& art, std::span<const sim::Rect> frames) {
  int cuts = 0;
  const auto cut = [&](int x, int y, int dx, int dy) {
    cuts += art.opaqueAt(x, y) && art.opaqueAt(x - dx, y - dy) ? 1 : 0;
  };
  for (const sim::Rect& rect : frames) {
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

bool nudge(const io::Image& art, std::span<sim::Rect> frames, int reachX, int reachY) {
  const std::vector<sim::Rect> start(frames.begin(), frames.end());
  std::vector<sim::Rect> trial = start;
  // Each pixel of distance counts as a cut, so the smallest move that does the job wins.
  int best = cutsAlong(art, start) * 2 / 3;
  for (int dy = -reachY; dy <= reachY; ++dy) {
    for (int dx = -reachX; dx <= reachX; ++dx) {
      std::ranges::transform(start, trial.begin(),
                             [&](const sim::Rect& rect) { return rect.moved(dx, dy); });
      if (const int cost = cutsAlong(art, trial) + std::abs(dx) + std::abs(dy); cost < best) {
        best = cost;
        std::ranges::copy(trial, frames.begin());
      }
    }
  }
  return !std::ranges::equal(start, frames);
}

}  // namespace rexbox::exchange
