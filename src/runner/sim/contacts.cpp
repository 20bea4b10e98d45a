#include "runner/sim/contacts.hpp"

#include "runner/sim/body.hpp"
#include "runner/sim/runner.hpp"

namespace rexbox::sim {
namespace {

/// Keeps interactions in the order of their obstacles, so that equal histories give equal lists.
void recordInteraction(Interactions& interactions, const ObstacleInteraction& done) {
  interactions.removeIf([&](const auto& old) { return old.obstacleId == done.obstacleId; });
  interactions.add(done);
  std::ranges::sort(interactions, {}, &ObstacleInteraction::obstacleId);
}

void collect(const ObstacleType& type, const Body& trex, const Body& body,
             ObstacleInteraction& done, Player& player) {
  testPairs(trex, anyKind, body, only(Kind::Pickup), [&](BoxPair pair, bool overlapped) {
    const int copy = body.copyOf(pair.obstacleBox);
    if (overlapped && !isCollected(&done, copy)) {
      done.collected |= body.copies() == 1 ? ~0ULL : 1ULL << static_cast<unsigned>(copy);
      player.runner.bonus += type.pickupScore;
      player.events.collected = true;
      if (type.gives == Gift::Life) {
        ++player.events.livesGained;
      } else {
        ++player.pickups;
      }
    }
    return false;
  });
}

Offset sweepOf(const Obstacle& obstacle, const Player& player) {
  if (obstacle.shiftX == 0 && obstacle.shiftY == 0) {
    return {};
  }
  const Offset moved = player.events.moved;
  return {obstacle.shiftX - obstacle.lastMove - moved.x, obstacle.shiftY - moved.y};
}

/// Returns the velocity with which the T-rex bounces off, or 0.
[[gnu::noinline, gnu::flatten]] double meet(const Game& game, const Obstacle& obstacle,
                                            std::uint32_t tick, Player& player) {
  const ObstacleInteraction* known = findInteraction(player.interactions, obstacle.id);
  const ObstacleInteraction old =
      known != nullptr ? *known : ObstacleInteraction{obstacle.id, 0, 0, false};
  if (old.destroyed) {
    return 0;
  }
  const ObstacleType& type = game.type(obstacle.type);
  if (type.kinds == only(Kind::Push)) {
    return 0;
  }
  const Body trex = bodyOf(game, player.runner);
  Body body = bodyOf(game, obstacle, tick);
  body.sweep = sweepOf(obstacle, player);
  ObstacleInteraction done = old;
  collect(type, trex, body, done, player);
  if (firstOverlap(trex, Kind::Hit, body, Kind::Hurt)) {
    done.destroyed = true;
    player.runner.bonus += type.stompScore;
    player.events.stomped = true;
  } else if (const auto pair = firstOverlap(trex, Kind::Hurt, body, Kind::Hit);
             pair && player.ending == Ending::None) {
    player.ending = Ending::Hit;
    player.contact = {obstacle.id, pair->trexBox, body.sourceOf(pair->obstacleBox),
                      trex[pair->trexBox].rect, body[pair->obstacleBox].rect};
  }
  if (done != old) {
    done.tick = tick;
    recordInteraction(player.interactions, done);
  }
  const bool bounces = done.destroyed && poseOf(game.trex(), player.runner).pose != Pose::Attacking;
  return bounces ? type.bounceVelocity : 0;
}

/// Meets the obstacles of a game without paths. Returns the strongest bounce.
double meetStraight(const Game& game, const Course& course, Player& player) {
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
  return bounce;
}

/// Meets the obstacles of a game with paths. Returns the strongest bounce.
[[gnu::noinline]] double meetOnPaths(const Game& game, const Course& course, Player& player) {
  double bounce = 0;
  for (const Obstacle& obstacle : course.obstacles) {
    const Offset sweep = sweepOf(obstacle, player);
    const int top = obstacle.y + game.type(obstacle.type).top - std::abs(sweep.y);
    if (top < player.runner.y + game.trexExtent().bottom() &&
        withinReach(game, obstacle, player.runner.x + std::min(sweep.x, 0), std::abs(sweep.x))) {
      bounce = std::min(bounce, meet(game, obstacle, course.tick, player));
    }
  }
  return bounce;
}

}  // namespace

void resolveContacts(const Game& game, const Course& course, Player& player) {
  if (!player.interactions.empty()) {
    player.interactions.removeIf([&](const ObstacleInteraction& done) {
      return findObstacle(course, done.obstacleId) == nullptr;
    });
  }
  const double bounce =
      game.hasPaths() ? meetOnPaths(game, course, player) : meetStraight(game, course, player);
  if (bounce < 0) {
    launch(player.runner, bounce);
  }
  if (game.maxSpareLives() > 0) [[unlikely]] {
    settleLives(game, course.speed, player);
  }
}

bool isGone(const Game& game, const Obstacle& obstacle, const Interactions& interactions,
            int copy) {
  const ObstacleInteraction* done = findInteraction(interactions, obstacle.id);
  return (done != nullptr && done->destroyed) ||
         (game.type(obstacle.type).kinds == only(Kind::Pickup) && isCollected(done, copy));
}

bool isGone(const Game& game, const Obstacle& obstacle, const Interactions& interactions) {
  for (int copy = 0; copy < obstacle.size; ++copy) {
    if (!isGone(game, obstacle, interactions, copy)) {
      return false;
    }
  }
  return true;
}

}  // namespace rexbox::sim
