// How the T-rex's solid body meets push boxes and holes.

#include <cstdlib>

#include "runner/sim/body.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/sim/course.hpp"
#include "runner/sim/holes.hpp"
#include "runner/sim/runner.hpp"

namespace rexbox::sim {
namespace {

/// Visits each push box before this tick's move, with the distance that it is about to scroll, and
/// what its path will add. It may leave out those that stay outside `left` to `right`.
template <class Visit>
void forEachSolid(const Game& game, const Course& course, const Interactions& interactions,
                  int left, int right, Visit visit) {
  for (const Obstacle& obstacle : course.obstacles) {
    const ObstacleType& type = game.type(obstacle.type);
    if (!type.has(Kind::Push)) {
      continue;
    }
    const int move = Motion(course.speed, obstacle.speedOffset).pace();
    const int slack = type.overhang + type.sway + std::abs(move);
    if (obstacle.x - slack > right || obstacle.x + obstacle.totalWidth + slack < left) {
      continue;
    }
    if (const ObstacleInteraction* done = findInteraction(interactions, obstacle.id);
        done != nullptr && done->destroyed) {
      continue;
    }
    const Body body = bodyOf(game, obstacle, course.tick);
    Offset shift;
    if (const Path& path = type.motion; !path.empty()) {
      const Offset next = path.offsetAt(path.advanced(obstacle.along, move));
      shift = {next.x - obstacle.offsetX, next.y - obstacle.offsetY};
    }
    for (int index = 0; index < body.count(); ++index) {
      if (const Box box = body[index]; box.kind == Kind::Push) {
        visit(box.rect, move, shift);
      }
    }
  }
}

}  // namespace

[[gnu::noinline, gnu::flatten]] Clearance clearanceAround(const Game& game, const Course& course,
                                                          const Interactions& interactions,
                                                          const Rect& body) {
  Clearance clearance;
  forEachSolid(game, course, interactions, body.x, body.right(),
               [&](const Rect& solid, int, Offset shift) {
                 if (!overlapInX(solid, body)) {
                   return;
                 }
                 // These are positive only where a new frame has grown into the body. The shortest
                 // way out wins.
                 const int up = body.bottom() - solid.y;
                 const int down = solid.bottom() - body.y;
                 const int left = body.right() - solid.x;
                 if (up <= down && up <= left) {
                   if (up >= 0 && solid.y + shift.y < clearance.floor) {
                     clearance.carry = shift.x;
                   }
                   clearance.supported = clearance.supported || up >= 0;
                   clearance.floor = std::min(clearance.floor, solid.y + shift.y);
                 } else if (down <= left) {
                   clearance.ceiling = std::max(clearance.ceiling, solid.bottom() + shift.y);
                 }
                 clearance.shifting = clearance.shifting || shift.y != 0;
               });
  return clearance;
}

[[gnu::noinline, gnu::flatten]] void shove(const Game& game, const Course& course,
                                           const Rect& before, int carry, Player& player) {
  Runner& runner = player.runner;
  const Trex& trex = game.trex();
  const Rect body = solidOf(trex, runner.pose, runner.poseAge).moved(runner.x, runner.y);
  int minShift = -Clearance::open;
  int maxShift = Clearance::open;
  const auto limit = [&](const Rect& solid, int scrolled, Offset shift) {
    if (!overlapInY(solid.moved(0, shift.y), body)) {
      return;
    }
    const int move = scrolled - shift.x;
    if (solid.right() <= before.x) {
      minShift = std::max(minShift, solid.right() - move - body.x);
    } else {
      maxShift = std::min(maxShift, solid.x - move - body.right());
    }
  };
  // Distant boxes matter only on the rare tick on which the T-rex moves far.
  constexpr int near = 16;
  const int wanted = stepHome(trex, runner) + carry;
  forEachSolid(game, course, player.interactions, std::min(body.x, before.x) - near,
               std::max(body.right(), before.right()) + near, limit);
  if (std::abs(wanted) > near || minShift > near || maxShift < -near) {
    forEachSolid(game, course, player.interactions, -Clearance::open, Clearance::open, limit);
  }
  const int shift = std::min(std::max(wanted, minShift), maxShift);
  runner.x += shift;
  if (minShift > maxShift) {
    player.ending = Ending::Crushed;
  } else if (shift < 0 && body.right() + shift <= 0) {
    player.ending = Ending::ShovedOff;
  }
}

bool isOverHoles(const Game& game, const Course& course, const Rect& body) {
  for (int open = body.x; open < body.right();) {
    const int from = open;
    forEachHole(game, course, [&](const Rect& hole, const Obstacle&) {
      if (hole.x <= open && hole.right() > open) {
        open = hole.right();
      }
    });
    if (open == from) {
      return false;
    }
  }
  return true;
}

Contact nearestHole(const Game& game, const Course& course, const Rect& body) {
  const auto distanceTo = [&](const Rect& hole) {
    return std::max(hole.x - body.x, body.right() - hole.right());
  };
  Contact nearest{.trexRect = body};
  forEachHole(game, course, [&](const Rect& hole, const Obstacle& obstacle) {
    if (nearest.obstacleId == 0 || distanceTo(hole) < distanceTo(nearest.obstacleRect)) {
      nearest.obstacleId = obstacle.id;
      nearest.obstacleRect = hole;
    }
  });
  return nearest;
}

}  // namespace rexbox::sim
