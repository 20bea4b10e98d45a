#include "sprite/body/first_boxes.hpp"

#include <algorithm>
#include <cstdlib>

#include "base/tasks/checkpoint.hpp"

namespace rexbox::sprite {
namespace {

struct BodyPart {
  const char* name;
  /// Where it ends, as a percentage of the trunk from the head's end.
  int end;
};

/// By their number, less one.
const std::vector<std::vector<BodyPart>> bodyPlans{
    {{"body", 100}}, {{"torso", 62}, {"legs", 100}}, {{"head", 32}, {"torso", 66}, {"legs", 100}}};

/// A beast or a blob has no head above its legs, and a tiny figure has no room for three boxes.
const std::vector<BodyPart>& planFor(const Figure& figure, int parts) {
  constexpr int minHeightOfParts = 12;
  const Rect& trunk = figure.trunk();
  const bool isUpright = trunk.height > trunk.width && trunk.height >= minHeightOfParts;
  return bodyPlans[isUpright ? std::clamp(parts, 1, maxBodyParts) - 1 : 0];
}

/// The average colour of the opaque pixels in an area, at the points of a coarse grid.
std::array<int, 3> averageColor(const SourceFrame& frame, const Rect& area, int step) {
  std::array<int, 3> sum{};
  int count = 0;
  for (int y = area.y; y < area.bottom(); y += step) {
    for (int x = area.x; x < area.right(); x += step) {
      if (const io::Color pixel = pixelOn(frame, x, y); pixel.a >= 128) {
        sum = {sum[0] + pixel.r, sum[1] + pixel.g, sum[2] + pixel.b};
        ++count;
      }
    }
  }
  count = std::max(count, 1);
  return {sum[0] / count, sum[1] / count, sum[2] / count};
}

/// Whether the right end of a body that lies down has the colours of the head.
bool hasHeadAtRight(const Figure& figure, const SourceFrame& frame, const Rect& trunk, int step) {
  const Rect& upright = figure.trunk();
  const auto head =
      averageColor(figure.pose(), {upright.x, upright.y, upright.width, upright.height / 3}, step);
  const auto distanceTo = [&](int left) {
    const auto end = averageColor(frame, {left, trunk.y, trunk.width / 3, trunk.height}, step);
    return std::abs(end[0] - head[0]) + std::abs(end[1] - head[1]) + std::abs(end[2] - head[2]);
  };
  return distanceTo(trunk.right() - (trunk.width / 3)) < distanceTo(trunk.x);
}

Boxes partsIn(const Figure& figure, const SourceFrame& frame, const std::vector<BodyPart>& plan) {
  // Each column or row of a box is at least this full.
  constexpr double solid = 0.3;
  const Sketch sketch = figure.sketchOf(frame);
  const Rect trunk = figure.trunkIn(sketch);
  const bool liesDown = plan.size() > 1 && 2 * trunk.width > 3 * trunk.height;
  const bool fromRight =
      liesDown && hasHeadAtRight(figure, frame, sketch.inPixels(trunk), sketch.step);
  const int length = liesDown ? trunk.width : trunk.height;
  // A head may lean, and legs spread, a little beyond the trunk.
  const int lean = trunk.width / 4;
  Boxes boxes;
  int start = 0;
  for (const auto& [name, percent] : plan) {
    const int end = ((length * percent) + 50) / 100;
    const int left = fromRight ? trunk.right() - end : trunk.x + start;
    const Rect cells =
        liesDown
            ? sketch.densestRows({left, trunk.y, end - start, trunk.height}, solid)
            : sketch.densestColumns(
                  {trunk.x - lean, trunk.y + start, trunk.width + (2 * lean), end - start}, solid);
    if (const Rect rect = intersection(sketch.inPixels(cells), placeOf(frame)); !rect.empty()) {
      boxes.push_back({rect, Kind::Hurt, name});
    }
    start = end;
  }
  return boxes;
}

/// The earlier rectangle, or its size, wherever that is near enough to the one that is wanted.
Rect steadied(Rect wanted, const Rect& earlier, int slack) {
  const auto steady = [](int& start, int& size, int oldStart, int oldSize, int near) {
    near = std::min(near, oldSize / 4);
    if (std::abs(start - oldStart) <= near && std::abs(start + size - oldStart - oldSize) <= near) {
      start = oldStart;
      size = oldSize;
    } else if (std::abs(size - oldSize) <= near) {
      start += (size - oldSize) / 2;
      size = oldSize;
    }
  };
  steady(wanted.x, wanted.width, earlier.x, earlier.width, slack);
  steady(wanted.y, wanted.height, earlier.y, earlier.height, slack);
  return wanted;
}

/// The marked cells on one side of the body, in pixels, and how far they reach from it.
struct Swing {
  Rect rect;
  int reach = 0;
  int cells = 0;
};

/// To the left, to the right, above and below.
using Swings = std::array<Swing, 4>;

Swings swingsBeyond(const Sketch& sketch, const Rect& body) {
  const Rect& all = sketch.extent;
  const std::array sides{Rect{all.x, all.y, body.x - all.x, all.height},
                         Rect{body.right(), all.y, all.right() - body.right(), all.height},
                         Rect{all.x, all.y, all.width, body.y - all.y},
                         Rect{all.x, body.bottom(), all.width, all.bottom() - body.bottom()}};
  Swings swings;
  for (std::size_t side = 0; side < sides.size(); ++side) {
    Rect bounds;
    int cells = 0;
    for (int y = sides[side].y; y < sides[side].bottom(); ++y) {
      for (int x = sides[side].x; x < sides[side].right(); ++x) {
        if (sketch.at(x, y) != Sketch::Mark::Blank) {
          bounds = enclosing(bounds, {x, y, 1, 1});
          // A trail marks the blow, where a weapon may only be held out.
          cells += sketch.at(x, y) == Sketch::Mark::Effect ? 2 : 1;
        }
      }
    }
    if (cells > 0) {
      swings[side] = {sketch.inPixels(bounds), side < 2 ? sides[side].width : sides[side].height,
                      cells};
    }
  }
  return swings;
}

/// What stands out as far at rest, such as a tail or a sword that is carried, is no blow.
Swings blowsIn(const Figure& figure, const SourceFrame& frame) {
  const Sketch sketch = figure.sketchOf(trimmed(frame));
  const Rect trunk = figure.trunkIn(sketch);
  Swings swings = trunk.empty() ? Swings{} : swingsBeyond(sketch, trunk);
  const Rect rest = placeOf(figure.pose());
  const Rect body = sketch.inPixels(trunk);
  const Rect carried{body.x - (figure.trunk().x - rest.x), body.y - (figure.trunk().y - rest.y),
                     body.width + rest.width - figure.trunk().width,
                     body.height + rest.height - figure.trunk().height};
  for (Swing& swing : swings) {
    const int beyond = std::max({carried.x - swing.rect.x, swing.rect.right() - carried.right(),
                                 carried.y - swing.rect.y, swing.rect.bottom() - carried.bottom()});
    if (8 * beyond < figure.trunk().height) {
      swing = {};
    }
  }
  return swings;
}

}  // namespace

std::vector<Boxes> hurtBoxesFor(const Figure& figure, const std::vector<SourceFrame>& frames,
                                int parts) {
  const std::vector<BodyPart>& plan = planFor(figure, parts);
  const int slack = std::max(2, figure.trunk().height / 12);
  // Starting from the pose's boxes keeps them alike from one animation to the next.
  Boxes earlier = partsIn(figure, figure.pose(), plan);
  std::vector<Boxes> lists;
  for (const SourceFrame& frame : frames) {
    tasks::checkpoint();
    Boxes boxes = partsIn(figure, trimmed(frame), plan);
    for (BoxDef& box : boxes) {
      if (const auto was = std::ranges::find(earlier, box.name, &BoxDef::name);
          was != earlier.end()) {
        box.rect = steadied(box.rect, was->rect, slack);
      }
    }
    // Steadying one part and not the next must not open a gap for a blade to pass through.
    for (std::size_t at = 1; at < boxes.size(); ++at) {
      if (const int gap = boxes[at].rect.y - boxes[at - 1].rect.bottom();
          gap > 0 && gap <= 2 * slack) {
        boxes[at - 1].rect.height += gap;
      }
    }
    earlier = boxes;
    lists.push_back(std::move(boxes));
  }
  return lists;
}

bool isBodyPart(const BoxDef& box) {
  const auto hasItsName = [&](const std::vector<BodyPart>& plan) {
    return std::ranges::count(plan, box.name, &BodyPart::name) > 0;
  };
  return box.kind == Kind::Hurt && !box.locked && box.data.isNull() &&
         std::ranges::any_of(bodyPlans, hasItsName);
}

std::vector<Rect> swingsIn(const Figure& figure, const std::vector<SourceFrame>& frames,
                           double leastReach) {
  std::vector<Swings> all;
  Swing farthest;
  std::size_t mainSide = 0;
  for (const SourceFrame& frame : frames) {
    tasks::checkpoint();
    const Swings& swings = all.emplace_back(blowsIn(figure, frame));
    for (std::size_t side = 0; side < swings.size(); ++side) {
      if (1LL * swings[side].reach * swings[side].cells > 1LL * farthest.reach * farthest.cells) {
        farthest = swings[side];
        mainSide = side;
      }
    }
  }
  // A blow goes one way. Only a spin reaches as far and as heavily on another side.
  std::vector<Rect> rects;
  for (const Swings& swings : all) {
    const Swing& heaviest = *std::ranges::max_element(swings, {}, &Swing::cells);
    const bool spins =
        10 * heaviest.reach >= 9 * farthest.reach && 2 * heaviest.cells >= farthest.cells;
    const Swing& swing = spins ? heaviest : swings[mainSide];
    rects.push_back(swing.reach >= leastReach * farthest.reach ? swing.rect : Rect{});
  }
  return rects;
}

}  // namespace rexbox::sprite
