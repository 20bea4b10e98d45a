#include "sprite/fit/labelled_boxes.hpp"

#include "base/tasks/checkpoint.hpp"

namespace rexbox::sprite {
namespace {

double likenessOf(const Rect& a, const Rect& b) {
  return FitFigures{a.area(), b.area(), intersection(a, b).area()}.iou();
}

/// Whether at least half of the new rectangle lies in the old one.
bool staysInPlace(const Rect& before, const Rect& after) {
  return overlap(before, after) && 2 * intersection(before, after).area() >= after.area();
}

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

std::vector<Rect> rectsOfRole(const Boxes& boxes, Kind kind) {
  std::vector<Rect> rects;
  for (const BoxDef& box : boxes) {
    if (box.kind == kind) {
      rects.push_back(box.rect);
    }
  }
  return rects;
}

Boxes withRects(const Boxes& old, const FitRole& role, std::vector<Rect> rects) {
  Boxes boxes = old;
  std::vector<std::size_t> open;
  for (std::size_t index = 0; index < old.size(); ++index) {
    if (role.mayReplace(old[index])) {
      open.push_back(index);
    }
  }
  while (true) {
    double bestAlike = 0;
    std::pair match{open.end(), rects.end()};
    for (auto slot = open.begin(); slot != open.end(); ++slot) {
      for (auto rect = rects.begin(); rect != rects.end(); ++rect) {
        const double alike = likenessOf(old[*slot].rect, *rect);
        if (alike > bestAlike) {
          bestAlike = alike;
          match = {slot, rect};
        }
      }
    }
    if (bestAlike == 0) {
      break;
    }
    boxes[*match.first].rect = *match.second;
    open.erase(match.first);
    rects.erase(match.second);
  }
  for (auto slot = open.rbegin(); slot != open.rend(); ++slot) {
    boxes.erase(boxes.begin() + static_cast<std::ptrdiff_t>(*slot));
  }
  for (const Rect& rect : rects) {
    boxes.push_back({.rect = rect, .kind = role.kind});
  }
  return boxes;
}

Boxes withRectsOf(const Boxes& own, const FitRole& role, Boxes fitted) {
  const Kind kind = role.kind;
  std::erase_if(fitted, [&](const BoxDef& box) { return box.kind != kind; });
  Boxes boxes = own;
  for (BoxDef& box : boxes) {
    if (box.kind != kind || role.mayReplace(box)) {
      continue;
    }
    auto match = fitted.end();
    double bestAlike = -1;
    for (auto other = fitted.begin(); other != fitted.end(); ++other) {
      const bool isNamesake =
          other->name == box.name && (!box.name.empty() || staysInPlace(box.rect, other->rect));
      const bool suits = box.locked ? other->rect == box.rect : isNamesake;
      const double alike = likenessOf(box.rect, other->rect);
      if (suits && alike > bestAlike) {
        bestAlike = alike;
        match = other;
      }
    }
    if (match != fitted.end()) {
      box.rect = match->rect;
      fitted.erase(match);
    }
  }
  return withRects(boxes, role, rectsOfRole(fitted, kind));
}

bool labelsOverlap(Boxes before, Boxes after, const FitRole& role) {
  const auto lacksLabel = [&](const BoxDef& box) { return !role.hasOwnLabel(box); };
  std::erase_if(before, lacksLabel);
  std::erase_if(after, lacksLabel);
  return std::ranges::equal(before, after, [](const BoxDef& was, const BoxDef& now) {
    return was.rect == now.rect || overlap(was.rect, now.rect);
  });
}

Boxes withLabelledRefitted(const Boxes& old, const FitRole& role, const std::vector<Mask>& frames,
                           const FitScore& score, double shareOfEffort) {
  const FitTarget whole{.frames = frames};
  const auto scoreOf = [&](const Boxes& list) {
    return score(measureFit(whole, rectsOfRole(list, role.kind)));
  };
  Boxes boxes = old;
  for (BoxDef& box : boxes) {
    if (box.kind != role.kind || box.locked || !role.hasOwnLabel(box)) {
      continue;
    }
    const Rect was = box.rect;
    const double scoreBefore = scoreOf(boxes);
    box.rect = refittedInPlace(was, rectsOfRole(boxes, role.kind), frames, score, shareOfEffort);
    if (scoreOf(boxes) < scoreBefore) {
      box.rect = was;
    }
  }
  return boxes;
}

}  // namespace rexbox::sprite
