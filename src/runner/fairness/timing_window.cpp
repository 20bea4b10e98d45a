#include "runner/fairness/timing_window.hpp"

#include <cmath>

#include "runner/fairness/timing_window_search.hpp"
#include "runner/sim/contacts.hpp"

namespace rexbox::analysis {

std::vector<Variant> variantsOf(const sim::Game& game, int type) {
  const sim::ObstacleType& traits = game.type(type);
  std::vector<int> heights;
  for (const int y : traits.yPos) {
    if (std::find(heights.begin(), heights.end(), y) == heights.end()) {
      heights.push_back(y);
    }
  }
  const double offset = std::abs(traits.speedOffset);
  std::vector<Variant> variants;
  for (int size = 1; size <= traits.largestGroup(game.rules()); ++size) {
    for (const int y : heights) {
      if (offset != 0) {
        variants.push_back({type, size, y, -offset});
      }
      variants.push_back({type, size, y, offset});
    }
  }
  return variants;
}

SpeedRange speedsOf(const sim::Game& game) {
  const sim::Rules& rules = game.rules();
  const double top = rules.topSpeed() > rules.speed ? rules.maxSpeed : rules.speed;
  const double first = rules.speed + (rules.acceleration * (game.firstObstacleTick() - 1));
  return {std::clamp(std::floor((first * 100) + 1e-6) / 100, rules.speed, top), top};
}

SpeedRange speedsOf(const sim::Game& game, const Variant& variant) {
  const sim::ObstacleType& type = game.type(variant.type);
  const double from = std::max(type.minSpeed, variant.size > 1 ? type.multipleSpeed : 0);
  if (type.weight == 0 || from > game.rules().topSpeed()) {
    return {1, 0};
  }
  const SpeedRange all = speedsOf(game);
  return {std::max(all.low, from), std::max(all.high, from)};
}

const char* nameOf(Action action) {
  constexpr std::array names{"nothing", "duck", "full jump", "short hop"};
  return names[static_cast<std::size_t>(action)];
}

sim::Stage stageOf(const sim::Game& game, const Variant& variant, double speed) {
  return {speed,
          {{.type = variant.type,
            .size = variant.size,
            .x = spawnX(game.type(variant.type)),
            .y = variant.y,
            .speedOffset = variant.speedOffset}}};
}

sim::Stage stageOf(const sim::Game& game, const Variant& first, const Variant& second,
                   double speed) {
  sim::Stage stage = stageOf(game, first, speed);
  sim::Course course = start(game, stage).course;
  const sim::GapRange gaps = gapRange(game.rules(), game.type(first.type), first.size, speed);
  // A `maxGapCoefficient` under 1 turns the range round.
  course.obstacles[0].gap = std::min(gaps.low, gaps.high + 1) * game.gapScale();
  const bool moves = sim::Motion(speed, first.speedOffset).pace() > 0;
  std::uint32_t delay = 0;
  while (moves && delay <= longestScene && !course.obstacles.empty() &&
         !leavesRoom(course.obstacles.back())) {
    advanceObstacles(game, course);
    ++delay;
  }
  // It starts further out and earlier in its animation, so as to be new when it would spawn.
  sim::Placement follower = stageOf(game, second, speed).obstacles.front();
  const std::uint32_t period = game.type(second.type).clip(second.size).timeline().period();
  follower.x += std::max(0, sim::Motion(speed, second.speedOffset).travelAt(delay));
  follower.age = (period - (delay % period)) % period;
  if (moves) {
    stage.obstacles.push_back(follower);
  }
  return stage;
}

TimingWindow bestWindow(const sim::Game& game, const Variant& variant, double speed) {
  return TimingWindowSearch(game, stageOf(game, variant, speed)).window();
}

Approach approachOf(const sim::Game& game, const Variant& variant, double speed) {
  const sim::Stage stage = stageOf(game, variant, speed);
  TimingWindowSearch play(game, stage);
  Approach approach{.window = play.window()};
  const Attempt attempt = play.attempt();
  approach.inputs = attempt.inputs;
  approach.ticks = attempt.ticks;

  const sim::Motion motion(speed, variant.speedOffset);
  const auto pointOf = [&](const sim::State& state) {
    const sim::Runner& runner = state.player.runner;
    const int obstacleX = stage.obstacles.front().x - motion.travelAt(state.course.tick);
    return ArcPoint{runner.x - obstacleX, runner.y, runner.pose};
  };
  // The zone is where a T-rex that has not acted yet stands as each tick of the window begins.
  for (sim::State idle = start(game, stage);
       static_cast<int>(idle.course.tick) < approach.window.lastTick; step(game, idle, {})) {
    approach.zoneRight = pointOf(idle).x;
    if (static_cast<int>(idle.course.tick) < approach.window.firstTick) {
      approach.zoneLeft = approach.zoneRight;
    }
  }
  sim::State state = start(game, stage);
  // The attempt ends when the obstacle has left the field, which may be in mid-air.
  while (!state.over() &&
         (state.course.tick < attempt.ticks ||
          (state.player.runner.airborne && state.course.tick < 2 * attempt.ticks))) {
    const sim::Input input = attempt.inputs.at(state.course.tick + 1);
    const ArcPoint from = pointOf(state);
    step(game, state, input);
    const bool near = !state.course.obstacles.empty() &&
                      withinReach(game, state.course.obstacles.back(), state.player.runner.x);
    if (near || input != sim::Input{} || from.pose == sim::Pose::Jumping) {
      if (approach.arc.empty()) {
        approach.arc.push_back(from);
      }
      approach.arc.push_back(pointOf(state));
    }
  }
  approach.crashes = state.over();
  return approach;
}

}  // namespace rexbox::analysis
