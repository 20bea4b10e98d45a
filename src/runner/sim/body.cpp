#include "runner/sim/body.hpp"

namespace rexbox::sim {
namespace {

Rect insetBox(int x, int y, int width, int height) {
  return {x, y, width - 2, height - 2};
}

}  // namespace

// An attack reaches beyond the T-rex's size, so the inset box would hide it.
Body::Body(const TrexTraits& trex, Pose pose, const Shape& shape, int x, int y)
    : shape_(&shape),
      x_(x),
      y_(y),
      spread_(shape.boxes.size(), 1, 0, false),
      outer_(trex.outerBox == OuterBox::Inset && pose != Pose::Attacking
                 ? insetBox(x, y, trex.width, trex.height)
                 : shape.extent.moved(x, y)) {}

Body::Body(const ObstacleTraits& type, const Shape& shape, int size, int x, int y)
    : shape_(&shape),
      x_(x),
      y_(y),
      spread_(shape.boxes.size(), shape.wholeGroup ? 1 : size, type.width,
              type.grouping == Grouping::Stretch),
      outer_(shape.extent.moved(x, y)) {
  outer_.width += type.width * (copies() - 1);
  if (type.outerBox == OuterBox::Inset) {
    outer_ = insetBox(x, y, type.width * size, type.height);
  } else if (spread_.stretchedWidth != 0) {
    outer_ = enclosing(enclosing((*this)[0].rect, (*this)[1].rect), (*this)[2].rect);
  }
}

Body bodyOf(const Game& game, const Runner& runner) {
  const Trex& trex = game.trex();
  const auto [pose, age] = poseOf(trex, runner);
  const Clip& clip = pose == Pose::Attacking ? trex.attack : trex.clip(pose);
  return {trex, pose, clip.shapeAt(age), runner.x, runner.y};
}

Body bodyOf(const Game& game, const Obstacle& obstacle, std::uint32_t tick) {
  const ObstacleType& type = game.type(obstacle.type);
  return {type, type.clip(obstacle.size).shapeAt(tick - obstacle.spawnTick), obstacle.size,
          obstacle.x, obstacle.y};
}

Rect solidOf(const Trex& trex, Pose pose, std::uint32_t poseAge) {
  const Rect& solid = trex.clip(pose).shapeAt(poseAge).solid;
  // A frame without boxes cannot be hurt, but should not drop through its platform.
  return solid.empty() ? Rect{0, 0, trex.width, trex.height} : solid;
}

Rect aroundTrex(const Game& game) {
  Rect all = game.trexExtent();
  for (const Pose pose : stances) {
    const Clip& clip = game.trex().clip(pose);
    for (int frame = 0; frame < std::ssize(clip.frames()); ++frame) {
      all = enclosing(all, solidOf(game.trex(), pose, clip.timeline().startOf(frame)));
    }
  }
  return all;
}

std::optional<BoxPair> firstOverlap(const Body& trex, Kind trexKind, const Body& obstacle,
                                    Kind obstacleKind) {
  return testPairs(trex, only(trexKind), obstacle, only(obstacleKind),
                   [](BoxPair, bool overlapped) { return overlapped; });
}

}  // namespace rexbox::sim
