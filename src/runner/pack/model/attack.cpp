#include "runner/pack/model/attack.hpp"

namespace rexbox::pack {
namespace {

Boxes runningHurtBoxes(const Pack& pack) {
  Boxes boxes;
  for (const BoxDef& box : shownBoxes(pack, trexIn(Pose::Running), 0)) {
    if (box.kind == Kind::Hurt) {
      boxes.push_back({box.rect, box.kind, box.name});
    }
  }
  return boxes;
}

/// Around the art of a frame that lies right of `edge`.
Rect artBeyond(const Silhouette& art, int edge) {
  Rect found;
  const Rect& all = art.extent();
  for (int y = all.y; y < all.bottom(); ++y) {
    for (int x = std::max(all.x, edge); x < all.right(); ++x) {
      if (art.opaqueAt(x, y)) {
        found = enclosing(found, {x, y, 1, 1});
      }
    }
  }
  return found;
}

}  // namespace

Boxes attackWithoutArt(const Pack& pack) {
  const TrexDef& trex = *pack.trex;
  Boxes boxes = runningHurtBoxes(pack);
  boxes.push_back({{trex.width, trex.height / 4, trex.width, std::max(1, trex.height * 2 / 3)},
                   Kind::Hit,
                   "swing"});
  return boxes;
}

void guessAttackBoxes(Pack& pack) {
  const EntityRef attack = trexIn(Pose::Attacking);
  const Boxes body = runningHurtBoxes(pack);
  const int front = shapeOf(pack, trexIn(Pose::Running), 0).extent.right();
  std::vector<Rect> swings;
  int reach = 0;
  for (int frame = 0; frame < std::ssize(pack.findAnimation(attack)->sprite.frames); ++frame) {
    swings.push_back(artBeyond(Silhouette(pack, attack, frame), front));
    reach = std::max(reach, swings.back().width);
  }
  const Boxes plain = attackWithoutArt(pack);
  Animation& animation = pack.editAnimation(attack);
  constexpr int shortestSwing = 4;
  animation.boxes = reach < shortestSwing ? plain : body;
  for (std::size_t frame = 0; frame < swings.size(); ++frame) {
    std::optional<Boxes>& own = animation.sprite.frames[frame].boxes;
    own.reset();
    // Frames that reach less far wind up or recover.
    if (reach >= shortestSwing && 2 * swings[frame].width >= reach) {
      own = body;
      own->push_back({swings[frame], Kind::Hit, "swing"});
    }
  }
}

sim::PoseTime poseOf(const Pack& pack, const sim::Runner& runner) {
  if (runner.attackClock > 0 &&
      runner.attackClock <= timelineOf(artOf(pack, trexIn(Pose::Attacking))).period()) {
    return {Pose::Attacking, runner.attackClock - 1};
  }
  return {runner.pose, runner.poseAge};
}

}  // namespace rexbox::pack
