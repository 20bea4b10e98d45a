#pragma once

#include "runner/sim/body.hpp"

namespace rexbox::sim {

/// A T-rex that has sunk no further than this into a hole still steps onto the far edge.
inline constexpr int ledgeHeight = 4;

/// Calls `visit(rect, obstacle)` for each hole box. Destroying an obstacle leaves its holes.
template <class Visit>
void forEachHole(const Game& game, const Course& course, Visit visit) {
  for (const Obstacle& obstacle : course.obstacles) {
    if (!game.type(obstacle.type).has(Kind::Hole)) {
      continue;
    }
    const Body body = bodyOf(game, obstacle, course.tick);
    for (int index = 0; index < body.count(); ++index) {
      if (const Box box = body[index]; box.kind == Kind::Hole && box.rect.width > 0) {
        visit(box.rect, obstacle);
      }
    }
  }
}

/// Whether there is no ground under any of the body. Holes that touch count as one.
bool isOverHoles(const Game& game, const Course& course, const Rect& body);

/// The hole that is closest to the body sideways, as a contact. Its id is 0 if there is none.
Contact nearestHole(const Game& game, const Course& course, const Rect& body);

}  // namespace rexbox::sim
