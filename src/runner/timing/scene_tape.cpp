#include "runner/timing/scene_tape.hpp"

#include "runner/sim/body.hpp"
#include "runner/sim/contacts.hpp"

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
  Traffic traffic;
  if (!ticks_.empty()) {
    traffic = {game_,
               trex_,
               obstaclesAfter(length()),
               {course.obstacles.begin(), course.obstacles.end()},
               only(Kind::Pickup)};
  }
  ticks_.push_back({course.speed, obstacles_.size(), course.obstacles.size(), traffic});
  const int home = game_.trex().startXPos;
  for (const sim::Obstacle& obstacle : course.obstacles) {
    obstacles_.push_back(obstacle);
    if (obstacle.x >= home || withinReach(game_, obstacle, home - 2, 4)) {
      lastAhead_ = length();
    }
  }
}

std::span<const sim::Obstacle> SceneTape::obstaclesAfter(int tick) const {
  return std::span(obstacles_).subspan(ticks_[tick].first, ticks_[tick].count);
}

void SceneTape::play(int tick, sim::Input input, sim::Player& player) {
  const Entry& now = ticks_[tick];
  if (now.traffic.moveIfClear(game_, now.speed, input, player)) {
    return;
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
