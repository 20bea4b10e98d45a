#include "runner/sim/body.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/sim/course.hpp"

namespace rexbox::sim {
namespace {

/// Visits each push box before this tick's move, with the distance that it is about to move left.
template <class Visit>
void forEachSolid(const Game& game, const Course& course, const Interactions& interactions,
                  Visit visit) {
  for (const Obstacle& obstacle : course.obstacles) {
    const ObstacleInteraction* done = findInteraction(interactions, obstacle.id);
    if ((game.type(obstacle.type).kinds & only(Kind::Push)) == 0 ||
        (done != nullptr && done->destroyed)) {
      continue;
    }
    const Body body = bodyOf(game, obstacle, course.tick);
    const int move =
        Motion(course.speed, obstacle.speedOffset).stepTo(course.tick - obstacle.spawnTick);
    for (int index = 0; index < body.count(); ++index) {
      if (const Box box = body[index]; box.kind == Kind::Push) {
        visit(box.rect, move);
      }
    }
  }
}

}  // namespace

[[gnu::noinline]] Clearance clearanceAround(const Game& game, const Course& course,
                                            const Interactions& interactions, const Rect& body) {
  Clearance clearance;
  forEachSolid(game, course, interactions, [&](const Rect& solid, int) {
    if (!overlapInX(solid, body)) {
      return;
    }
    // These are positive only where a new frame has grown into the body. The shortest way out wins.
    const int up = body.bottom() - solid.y;
    const int down = solid.bottom() - body.y;
    const int left = body.right() - solid.x;
    if (up <= down && up <= left) {
      clearance.floor = std::min(clearance.floor, solid.y);
    } else if (down <= left) {
      clearance.ceiling = std::max(clearance.ceiling, solid.bottom());
    }
  });
  return clearance;
}

[[gnu::noinline]] void shove(const Game& game, const Course& course, const Rect& before,
                             Player& player) {
  Runner& runner = player.runner;
  const Trex& trex = game.trex();
  const Rect body = solidOf(trex, runner.pose, runner.poseAge).moved(runner.x, runner.y);
  int least = -Clearance::open;
  int most = Clearance::open;
  forEachSolid(game, course, player.interactions, [&](const Rect& solid, int move) {
    if (!overlapInY(solid, body)) {
      return;
    }
    if (solid.right() <= before.x) {
      least = std::max(least, solid.right() - move - body.x);
    } else {
      most = std::min(most, solid.x - move - body.right());
    }
  });
  const int walk = std::clamp(trex.startXPos - runner.x, -trex.returnSpeed, trex.returnSpeed);
  const int shift = std::min(std::max(walk, least), most);
  runner.x += shift;
  if (least > most) {
    player.ending = Ending::Crushed;
  } else if (shift < 0 && body.right() + shift <= 0) {
    player.ending = Ending::ShovedOff;
  }
}

}  // namespace rexbox::sim
