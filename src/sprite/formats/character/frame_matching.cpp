#include "sprite/formats/character/frame_matching.hpp"

#include <cstdlib>

#include "base/tasks/checkpoint.hpp"
#include "sprite/slicing/cut.hpp"

namespace rexbox::sprite {
namespace {

io::Color visibleColor(const SourceFrame& frame, int x, int y) {
  const io::Color color =
      placeOf(frame).contains({x, y, 1, 1})
          ? frame.image->at(frame.rect.x + x - frame.offsetX, frame.rect.y + y - frame.offsetY)
          : io::Color{};
  return color.a == 0 ? io::Color{} : color;
}

struct Portrait {
  std::pair<std::uint64_t, Rect> identity;
  std::optional<double> duration;
  /// On a coarse grid over the part of the canvas that all frames use.
  std::vector<io::Color> samples;
};

std::vector<Portrait> portraitsOf(const std::vector<SourceFrame>& frames, const Rect& area) {
  constexpr int samplesAcross = 64;
  const int step = 1 + ((std::max(area.width, area.height) - 1) / samplesAcross);
  std::vector<Portrait> portraits;
  for (const SourceFrame& frame : frames) {
    tasks::checkpoint();
    portraits.push_back({{fingerprintOf(frame), visiblePlaceOf(frame)}, frame.duration});
    for (int y = area.y; y < area.bottom(); y += step) {
      for (int x = area.x; x < area.right(); x += step) {
        portraits.back().samples.push_back(visibleColor(frame, x, y));
      }
    }
  }
  return portraits;
}

/// From 0 to 1, half for the outline and half for the colours.
double likenessOf(const Portrait& a, const Portrait& b) {
  constexpr int farthest = 3 * 255;
  std::int64_t score = 0;
  std::int64_t either = 1;
  for (std::size_t at = 0; at < a.samples.size(); ++at) {
    const io::Color p = a.samples[at];
    const io::Color q = b.samples[at];
    if (p.a > 0 || q.a > 0) {
      either += 2 * farthest;
    }
    if (p.a > 0 && q.a > 0) {
      score += (2 * farthest) - std::abs(p.r - q.r) - std::abs(p.g - q.g) - std::abs(p.b - q.b);
    }
  }
  return static_cast<double>(score) / static_cast<double>(either);
}

/// The pairs that keep their order and have the greatest sum of `worth`, as old frames by new ones.
std::vector<int> bestInOrder(int oldCount, int newCount, auto worth) {
  std::vector best(oldCount + 1, std::vector<double>(newCount + 1));
  std::vector paired(oldCount, std::vector<bool>(newCount));
  for (int old = oldCount - 1; old >= 0; --old) {
    tasks::checkpoint();
    for (int fresh = newCount - 1; fresh >= 0; --fresh) {
      const double own = worth(old, fresh);
      const double without = std::max(best[old + 1][fresh], best[old][fresh + 1]);
      paired[old][fresh] = own > 0 && own + best[old + 1][fresh + 1] >= without - 1e-9;
      best[old][fresh] = paired[old][fresh] ? own + best[old + 1][fresh + 1] : without;
    }
  }
  std::vector<int> oldOf(newCount, -1);
  for (int old = 0, fresh = 0; old < oldCount && fresh < newCount;) {
    if (paired[old][fresh]) {
      oldOf[fresh++] = old++;
    } else {
      ++(best[old + 1][fresh] > best[old][fresh + 1] ? old : fresh);
    }
  }
  return oldOf;
}

}  // namespace

Rect visiblePlaceOf(const SourceFrame& frame) {
  const Rect seen = visibleBounds(*frame.image, frame.rect);
  return seen.empty() ? Rect{}
                      : seen.moved(frame.offsetX - frame.rect.x, frame.offsetY - frame.rect.y);
}

std::uint64_t fingerprintOf(const SourceFrame& frame) {
  const Rect seen = visiblePlaceOf(frame);
  std::string bytes = std::to_string(seen.width);
  for (int y = seen.y; y < seen.bottom(); ++y) {
    for (int x = seen.x; x < seen.right(); ++x) {
      const io::Color color = visibleColor(frame, x, y);
      bytes.append(reinterpret_cast<const char*>(&color), sizeof color);
    }
  }
  return io::fingerprintOf(bytes);
}

std::vector<FrameMatch> matchFrames(const std::vector<SourceFrame>& old,
                                    const std::vector<SourceFrame>& fresh) {
  const Rect area = enclosing(visibleBounds({.frames = old}), visibleBounds({.frames = fresh}));
  const std::vector<Portrait> before = portraitsOf(old, area);
  const std::vector<Portrait> after = portraitsOf(fresh, area);
  const auto oldCount = static_cast<int>(old.size());
  const auto newCount = static_cast<int>(fresh.size());
  const auto same = [&](int a, int b) { return before[a].identity == after[b].identity; };
  // Of a held picture's frames, timing tells which is the inserted one.
  const auto timing = [&](int a, int b) {
    return before[a].duration == after[b].duration ? 1e-4 : 0;
  };

  std::vector<int> oldOf = bestInOrder(
      oldCount, newCount, [&](int a, int b) { return same(a, b) ? 1 + timing(a, b) : 0; });
  const std::vector<int> inOrder = oldOf;
  std::vector<bool> taken(oldCount);
  for (const int index : oldOf) {
    if (index >= 0) {
      taken[index] = true;
    }
  }
  for (int b = 0; b < newCount; ++b) {
    for (int a = 0; a < oldCount && oldOf[b] < 0; ++a) {
      if (!taken[a] && same(a, b)) {
        taken[a] = true;
        oldOf[b] = a;
      }
    }
  }

  // Comparing all with all would take seconds for the longest animations.
  const int band = std::abs(oldCount - newCount) + 16;
  const std::vector<int> alike = bestInOrder(oldCount, newCount, [&](int a, int b) {
    if (inOrder[b] == a) {
      return 2.0 * maxFrames;
    }
    const bool isFree = !taken[a] && oldOf[b] < 0 && std::abs(a - b) <= band;
    return isFree ? 0.05 + likenessOf(before[a], after[b]) + timing(a, b) : 0;
  });
  std::vector<FrameMatch> matches;
  matches.reserve(newCount);
  for (int b = 0; b < newCount; ++b) {
    matches.push_back({oldOf[b] >= 0 ? oldOf[b] : alike[b], oldOf[b] < 0 && alike[b] >= 0});
  }
  return matches;
}

}  // namespace rexbox::sprite
