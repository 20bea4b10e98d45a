#include "runner/timing/scene_tape.hpp"

#include "runner/sim/body.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/sim/runner.hpp"

namespace rexbox::analysis {

SceneTape::SceneTape(const sim::Game& game, const sim::Stage& stage)
    : game_(game), trex_(aroundTrex(game)) {
  sim::Course course = start(game, stage).course;
  int ticks = 0;
  for (const sim::Obstacle& obstacle : course.obstacles) {
    if (const sim::Motion motion(stage.speed, obstacle.speedOffset); motion.pace() > 0) {
      ticks = std::max(ticks, motion.ageAfter(obstacle.scrolledRight()));
    }
  }
  tooLong_ = ticks > maxSceneTicks;
  const auto goesOn = [&] {
    const bool lingers = std::ranges::any_of(
        course.obstacles, [](const sim::Obstacle& each) { return each.scrolledRight() <= 0; });
    return !course.obstacles.empty() && length() < (lingers ? maxSceneTicks : ticks);
  };
  for (record(course); !tooLong_ && goesOn(); advanceProgress(game, course)) {
    ++course.tick;
    advanceObstacles(game, course);
    record(course);
  }
}

void SceneTape::record(const sim::Course& course) {
  ticks_.push_back({course.speed, obstacles_.size(), course.obstacles.size(), trafficOf(course)});
  const int home = game_.trex().startXPos;
  for (const sim::Obstacle& obstacle : course.obstacles) {
    obstacles_.push_back(obstacle);
    if (obstacle.x >= home || withinReach(game_, obstacle, home - 2, 4)) {
      lastAhead_ = length();
    }
  }
}

SceneTape::Traffic SceneTape::trafficOf(const sim::Course& course) const {
  if (ticks_.empty() || ticks_.back().count != course.obstacles.size()) {
    // The last move of an obstacle that has gone is not known, so assume that it covers everything.
    using Limits = std::numeric_limits<int>;
    return {.left = Limits::min(), .right = Limits::max(), .top = Limits::min()};
  }
  Traffic all;
  const sim::Obstacle* was = obstaclesAfter(length()).data();
  for (const sim::Obstacle& obstacle : course.obstacles) {
    const sim::ObstacleType& type = game_.type(obstacle.type);
    const int left = std::min(was->x, obstacle.x) - type.overhang;
    const int right = std::max(was->x, obstacle.x) + obstacle.totalWidth + type.overhang;
    if (left <= game_.trex().startXPos + trex_.right()) {
      int top = std::min(was->y, obstacle.y) + type.top;
      if (type.has(Kind::Hole)) {
        top = std::min(top, game_.trex().ground() + trex_.bottom());
      }
      all = {std::min(all.left, left), std::max(all.right, right), std::min(all.top, top)};
    }
    ++was;
  }
  return all;
}

std::span<const sim::Obstacle> SceneTape::obstaclesAfter(int tick) const {
  return std::span(obstacles_).subspan(ticks_[tick].first, ticks_[tick].count);
}

/// Touching is not clear, since that is how the T-rex stands on a platform.
bool SceneTape::staysClear(const Traffic& traffic, const sim::Runner& from,
                           const sim::Runner& to) const {
  return std::max(from.y, to.y) + trex_.bottom() < traffic.top ||
         to.x + trex_.right() < traffic.left || from.x + trex_.x > traffic.right;
}

void SceneTape::play(int tick, sim::Input input, sim::Player& player) {
  const Entry& now = ticks_[tick];
  // On most ticks of a jump nothing is near, and moving freely costs a fraction of a whole step.
  if (const sim::Runner from = player.runner; from.x <= game_.trex().startXPos &&
                                              from.y <= game_.trex().ground() &&
                                              staysClear(now.traffic, from, from)) {
    moveFreely(game_, now.speed, input, player);
    if (staysClear(now.traffic, from, player.runner)) {
      return;
    }
    player.runner = from;
  }
  const auto load = [&](sim::Course& course, int after) {
    course.tick = tick;
    course.speed = now.speed;
    course.obstacles.assign(obstaclesAfter(after));
  };
  load(courseTick_.before, tick - 1);
  load(courseTick_.after, tick);
  stepPlayer(game_, courseTick_, player, input);
}

}  // namespace rexbox::analysis
