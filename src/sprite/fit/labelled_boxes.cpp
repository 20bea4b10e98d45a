#include "sprite/fit/labelled_boxes.hpp"

#include "base/tasks/checkpoint.hpp"

namespace rexbox::sprite {
namespace {

std::int64_t squaredDistanceTo(const Rect& rect, int x, int y) {
  const std::int64_t across = std::max({rect.x - x, x - (rect.right() - 1), 0});
  const std::int64_t down = std::max({rect.y - y, y - (rect.bottom() - 1), 0});
  return (across * across) + (down * down);
}

/// The art that none of `all` is nearer to than `own` is.
Mask artNearestTo(const Mask& art, const Rect& own, const std::vector<Rect>& all) {
  Mask part = art;
  for (const Rect& run : art.runs()) {
    for (int x = run.x; x < run.right(); ++x) {
      const std::int64_t distance = squaredDistanceTo(own, x, run.y);
      const auto isNearer = [&](const Rect& other) {
        return squaredDistanceTo(other, x, run.y) < distance;
      };
      if (distance > 0 && std::ranges::any_of(all, isNearer)) {
        part.erase({x, run.y, 1, 1});
      }
    }
  }
  return part;
}

Mask artInside(const Mask& art, const Rect& rect) {
  Mask part(art.extent());
  for (const Rect& run : art.runs()) {
    if (overlap(run, rect)) {
      part.fill(intersection(run, rect));
    }
  }
  return part;
}

Rect refittedInPlace(const Rect& own, const std::vector<Rect>& all, const std::vector<Mask>& frames,
                     const FitScore& score, double effort) {
  FitTarget nearest;
  FitTarget inside;
  for (const Mask& art : frames) {
    tasks::checkpoint();
    nearest.frames.push_back(artNearestTo(art, own, all));
    inside.frames.push_back(artInside(art, own));
  }
  if (measureFit(inside, {}).art == 0) {
    return own;
  }
  const std::vector<Rect> grown = searchBoxes(nearest, 1, score, false, effort);
  if (!grown.empty() && staysInPlace(own, grown.front())) {
    return grown.front();
  }
  // The nearest art is more than this box's part, as when a head is the only box on a body. So the
  // box may only shrink, and not to a sliver.
  const std::vector<Rect> shrunk = searchBoxes(inside, 1, score, false, effort);
  if (!shrunk.empty() && 4 * shrunk.front().area() >= own.area()) {
    return shrunk.front();
  }
  return own;
}

}  // namespace

bool staysInPlace(const Rect& before, const Rect& after) {
  return overlap(before, after) && 2 * intersection(before, after).area() >= after.area();
}

Boxes withLabelledRefitted(const Boxes& old, const FitRole& role, const std::vector<Mask>& frames,
                           const FitScore& score, double shareOfEffort) {
  const auto rectsOfRole = [kind = role.kind](const Boxes& list) {
    std::vector<Rect> rects;
    for (const BoxDef& box : list) {
      if (box.kind == kind) {
        rects.push_back(box.rect);
      }
    }
    return rects;
  };
  const FitTarget whole{.frames = frames};
  const auto scoreOf = [&](const Boxes& list) {
    return score(measureFit(whole, rectsOfRole(list)));
  };
  Boxes boxes = old;
  for (BoxDef& box : boxes) {
    if (box.kind != role.kind || box.locked || !role.hasOwnLabel(box)) {
      continue;
    }
    const Rect was = box.rect;
    const double scoreBefore = scoreOf(boxes);
    box.rect = refittedInPlace(was, rectsOfRole(boxes), frames, score, shareOfEffort);
    if (scoreOf(boxes) < scoreBefore) {
      box.rect = was;
    }
  }
  return boxes;
}

}  // namespace rexbox::sprite
