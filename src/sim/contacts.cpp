#include "sim/contacts.hpp"

#include "sim/body.hpp"
#include "sim/runner.hpp"

namespace rexbox::sim {
namespace {

/// Keeps marks in the order of their obstacles, so that equal histories give equal lists.
void recordMark(Marks& marks, const Mark& mark) {
  marks.removeIf([&](const Mark& old) { return old.obstacleId == mark.obstacleId; });
  marks.add(mark);
  std::sort(marks.begin(), marks.end(),
            [](const Mark& a, const Mark& b) { return a.obstacleId < b.obstacleId; });
}

void collect(const ObstacleType& type, const Body& trex, const Body& body, Mark& mark,
             Player& player) {
  testPairs(trex, anyKind, body, only(Kind::Pickup), [&](BoxPair pair, bool overlapped) {
    const int copy = body.copyOf(pair.obstacleBox);
    if (overlapped && !isCollected(&mark, copy)) {
      mark.collected |= body.copies() == 1 ? ~0ULL : 1ULL << static_cast<unsigned>(copy);
      player.runner.bonus += type.pickupScore;
      player.events.collected = true;
    }
    return false;
  });
}

/// Returns the velocity with which the T-rex bounces off, or 0.
[[gnu::noinline, gnu::flatten]] double meet(const Game& game, const Obstacle& obstacle,
                                            std::uint32_t tick, Player& player) {
  const Mark* known = findMark(player.marks, obstacle.id);
  const Mark old = known != nullptr ? *known : Mark{obstacle.id, 0, 0, false};
  if (old.destroyed) {
    return 0;
  }
  const ObstacleType& type = game.type(obstacle.type);
  const Body trex = bodyOf(game, player.runner);
  const Body body = bodyOf(game, obstacle, tick);
  Mark mark = old;
  collect(type, trex, body, mark, player);
  if (firstOverlap(trex, Kind::Hit, body, Kind::Hurt)) {
    mark.destroyed = true;
    player.runner.bonus += type.stompScore;
    player.events.stomped = true;
  } else if (const auto pair = firstOverlap(trex, Kind::Hurt, body, Kind::Hit);
             pair && player.ending == Ending::None) {
    player.ending = Ending::Hit;
    player.contact = {obstacle.id, pair->trexBox, body.sourceOf(pair->obstacleBox),
                      trex[pair->trexBox].rect, body[pair->obstacleBox].rect};
  }
  if (mark != old) {
    mark.tick = tick;
    recordMark(player.marks, mark);
  }
  return mark.destroyed ? type.bounceVelocity : 0;
}

}  // namespace

void resolveContacts(const Game& game, const Course& course, Player& player) {
  if (!player.marks.empty()) {
    player.marks.removeIf(
        [&](const Mark& mark) { return findObstacle(course, mark.obstacleId) == nullptr; });
  }
  double bounce = 0;
  // Nearly every obstacle on nearly every tick is still far ahead, or is being jumped over.
  const int farAhead = player.runner.x + game.trexExtent().right() + game.overhang();
  for (const Obstacle& obstacle : course.obstacles) {
    if (obstacle.x < farAhead &&
        obstacle.y + game.type(obstacle.type).top < player.runner.y + game.trexExtent().bottom() &&
        withinReach(game, obstacle, player.runner.x)) [[unlikely]] {
      bounce = std::min(bounce, meet(game, obstacle, course.tick, player));
    }
  }
  if (bounce < 0) {
    launch(player.runner, bounce);
  }
}

bool isGone(const Game& game, const Obstacle& obstacle, const Marks& marks, int copy) {
  const Mark* mark = findMark(marks, obstacle.id);
  return (mark != nullptr && mark->destroyed) ||
         (game.type(obstacle.type).kinds == only(Kind::Pickup) && isCollected(mark, copy));
}

bool isGone(const Game& game, const Obstacle& obstacle, const Marks& marks) {
  for (int copy = 0; copy < obstacle.size; ++copy) {
    if (!isGone(game, obstacle, marks, copy)) {
      return false;
    }
  }
  return true;
}

}  // namespace rexbox::sim
