#include <fmt/core.h>

#include <set>

#include "runner/pack/validate/reporter.hpp"

namespace rexbox::pack {
namespace {

// The "mostly-air" check only takes samples, so that large boxes and long animations stay cheap.
constexpr int airSamplesEachWay = 12;
constexpr int airSampleFrames = 8;

/// The entity's own lists that some frame uses.
std::set<int> listsInUse(const Pack& pack, EntityRef entity) {
  std::set<int> frames;
  for (int frame = 0; frame < artOf(pack, entity).frameCount(); ++frame) {
    if (const BoxListRef source = boxSource(pack, entity, frame); source.entity == entity) {
      frames.insert(source.frame);
    }
  }
  return frames;
}

void checkPlacement(const Pack& pack, BoxListRef list, Reporter& reporter) {
  const EntityRef entity = list.entity;
  const Rect extent = extentOf(pack, entity);
  const sim::Shape none({}, false);
  const sim::OuterBox outerBox =
      isTrex(entity) ? pack.trex->outerBox : pack.type(entity.id).outerBox;
  const Rect outer = bodyOf(pack, entity, none).outer();
  // A leap may be drawn above the hero's size, and its boxes go with it.
  Rect drawn = extent;
  for (int frame = 0; isTrex(entity) && frame < artOf(pack, entity).frameCount(); ++frame) {
    if (list.frame < 0 || list.frame == frame) {
      drawn = enclosing(drawn, Silhouette(pack, entity, frame).extent());
    }
  }
  Subject subject{entity, list.frame};
  for (const BoxDef& box : boxesAt(pack, list)) {
    ++subject.box;
    if (box.rect.empty()) {
      continue;
    }
    // Only a hole's width counts.
    if (!drawn.contains(box.kind == Kind::Hole ? Rect{box.rect.x, 0, box.rect.width, 1}
                                               : box.rect)) {
      reporter.warn(subject, "box-outside-sprite",
                    fmt::format("{} reaches outside the sprite's {} x {} px",
                                describeBox(pack, list, subject.box), extent.width, extent.height),
                    "Move or shrink the box, or raise `width` and `height`.");
    }
    if (outerBox == sim::OuterBox::Inset && box.kind != Kind::Push && box.kind != Kind::Hole &&
        !outer.contains(box.rect)) {
      reporter.warn(subject, "hidden-box",
                    fmt::format("{} is {} hidden by the `inset` outer box",
                                describeBox(pack, list, subject.box),
                                overlap(outer, box.rect) ? "partly" : "wholly"),
                    "Set \"outerBox\": \"fit\", so that all of it collides.");
    }
  }
}

double sampledAir(const Silhouette& art, const Rect& rect) {
  const int columns = std::min(rect.width, airSamplesEachWay);
  const int rows = std::min(rect.height, airSamplesEachWay);
  int air = 0;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const int x = rect.x + (((2 * column) + 1) * rect.width / (2 * columns));
      const int y = rect.y + (((2 * row) + 1) * rect.height / (2 * rows));
      air += art.opaqueAt(x, y) ? 0 : 1;
    }
  }
  return static_cast<double>(air) / (columns * rows);
}

/// Only boxes that can end a run count: a roomy pickup or stomp box only helps the player.
void checkAir(const Pack& pack, BoxListRef list, Reporter& reporter) {
  const EntityRef entity = list.entity;
  std::vector<Silhouette> frames;
  const int count = list.frame < 0 ? artOf(pack, entity).frameCount() : list.frame + 1;
  for (int frame = std::max(list.frame, 0); frame < count && std::ssize(frames) < airSampleFrames;
       ++frame) {
    if (Silhouette art(pack, entity, frame);
        !art.extent().empty() && boxSource(pack, entity, frame) == list) {
      frames.push_back(std::move(art));
    }
  }
  double area = 0;
  double airArea = 0;
  double maxAirArea = 0;
  int worst = -1;
  int allAir = -1;
  const Boxes& boxes = boxesAt(pack, list);
  for (int index = 0; index < std::ssize(boxes) && !frames.empty(); ++index) {
    const BoxDef& box = boxes[index];
    if (box.kind != pack.infoOf(entity).defaultKind || box.rect.empty()) {
      continue;
    }
    double air = 0;
    for (const Silhouette& art : frames) {
      air += sampledAir(art, box.rect) / static_cast<double>(frames.size());
    }
    const auto boxArea = static_cast<double>(box.rect.area());
    area += boxArea;
    airArea += air * boxArea;
    if (air * boxArea > maxAirArea) {
      maxAirArea = air * boxArea;
      worst = index;
    }
    if (allAir < 0 && air > 0.95) {
      allAir = index;
    }
  }
  constexpr const char* remedy = "Fit the boxes to the art, with `rexbox fit` or in the editor.";
  if (airArea > area / 2) {
    reporter.warn({entity, list.frame, worst}, "mostly-air",
                  fmt::format("about {:.0f}% of the box area of {} is over transparent pixels",
                              100 * airArea / area, labelOf(pack, entity)),
                  remedy);
  } else if (allAir >= 0) {
    reporter.warn({entity, list.frame, allAir}, "mostly-air",
                  fmt::format("{} is over transparent pixels", describeBox(pack, list, allAir)),
                  remedy);
  }
}

/// A list with both roles is an enemy that carries a prize, so only a harmless one counts as a
/// pickup.
void checkPickupFrames(const Pack& pack, EntityRef entity, Reporter& reporter) {
  int pickupFrame = -1;
  int deadlyFrame = -1;
  Subject deadly;
  for (int frame = 0; frame < artOf(pack, entity).frameCount(); ++frame) {
    const BoxListRef list = boxSource(pack, entity, frame);
    const Boxes& boxes = boxesAt(pack, list);
    const auto hit = std::ranges::find(boxes, Kind::Hit, &BoxDef::kind);
    if (hit != boxes.end() && deadlyFrame < 0) {
      deadlyFrame = frame;
      deadly = {list.entity, list.frame, static_cast<int>(hit - boxes.begin())};
    } else if (hit == boxes.end() && pickupFrame < 0 &&
               std::ranges::count(boxes, Kind::Pickup, &BoxDef::kind) > 0) {
      pickupFrame = frame;
    }
  }
  if (pickupFrame >= 0 && deadlyFrame >= 0) {
    reporter.warn(deadly, "deadly-pickup",
                  fmt::format("{} is a pickup on frame {}, but ends the run on frame {}",
                              labelOf(pack, entity), pickupFrame + 1, deadlyFrame + 1),
                  "Give its boxes the same role on every frame. If it is meant to change, silence "
                  "\"deadly-pickup\".");
  }
}

void checkStretchedList(const Pack& pack, EntityRef group, int frame, Reporter& reporter) {
  const BoxListRef list = boxSource(pack, group, frame);
  const Boxes& boxes = boxesAt(pack, list);
  const std::string& name = pack.type(group.id).name;
  const Animation& animation = *pack.findAnimation(list.entity);
  const auto damaged = [](const BoxDef& box) { return box.rect.empty(); };
  if (boxes.size() != 3 && (list.frame < 0 || !boxes.empty())) {
    reporter.error(
        {list.entity, list.frame, -1, "grouping"}, "stretch-needs-three",
        fmt::format("{} comes in `stretch` groups, which need exactly three boxes, but has {}",
                    name, boxes.size()),
        "Give it a left, a middle and a right box, or set \"grouping\": \"repeat\".",
        list.frame < 0 ? animation.origin : animation.sprite.frames[list.frame].origin);
  } else if (boxes.size() == 3 && std::ranges::none_of(boxes, damaged)) {
    const sim::Shape shape = shapeOf(pack, group, frame);
    if (const int width = bodyOf(pack, group, shape)[1].rect.width; width <= 0) {
      reporter.error({list.entity, list.frame, 1}, "stretch-middle-vanishes",
                     fmt::format("the middle box of {} would be {} px wide in a group of {}", name,
                                 width, groupSize(group)),
                     "Narrow the first and third boxes, or set \"grouping\": \"repeat\".");
    }
  }
}

/// Each list is tried in the smallest group that stretches it, where its middle box is narrowest.
void checkStretch(const Pack& pack, int index, Reporter& reporter) {
  const ObstacleDef& type = pack.type(index);
  std::set<int> tried;
  for (int size = 2; size <= type.maxGroup(pack.rules); ++size) {
    const EntityRef group = groupOf(index, size);
    for (int frame = 0; frame < artOf(pack, group).frameCount(); ++frame) {
      const BoxListRef list = boxSource(pack, group, frame);
      if (groupSize(list.entity) == 1 && tried.insert(list.frame).second) {
        checkStretchedList(pack, group, frame, reporter);
      }
    }
    if (!type.groups.contains(size)) {
      return;  // This size used every list.
    }
  }
}

}  // namespace

void checkBoxes(const Pack& pack, Reporter& reporter) {
  for (const EntityRef entity : ownAnimations(pack)) {
    if (!collides(entity) || extentOf(pack, entity).empty()) {
      continue;
    }
    const std::set<int> lists = listsInUse(pack, entity);
    for (const int frame : lists) {
      if (!pack.infoOf(entity).reachesOut) {
        checkPlacement(pack, {entity, frame}, reporter);
      }
      checkAir(pack, {entity, frame}, reporter);
    }
    if (!isTrex(entity) && !lists.empty()) {
      checkPickupFrames(pack, entity, reporter);
    }
    if (!isTrex(entity) && groupSize(entity) == 1 &&
        pack.type(entity.id).grouping == sim::Grouping::Stretch) {
      checkStretch(pack, entity.id, reporter);
    }
  }
}

}  // namespace rexbox::pack
