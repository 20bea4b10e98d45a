#include "runner/timing/timing_window.hpp"

#include <cmath>

#include "runner/sim/body.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/timing/timing_window_search.hpp"

namespace rexbox::analysis {
namespace {

/// The run's speed at this distance, rounded up to a hundredth.
double speedAbove(const sim::Rules& rules, double distance) {
  return std::ceil(((rules.speedAfter(distance) + rules.acceleration) * 100) - 1e-6) / 100;
}

}  // namespace

std::vector<Variant> variantsOf(const sim::Game& game, int type) {
  const sim::ObstacleType& traits = game.type(type);
  std::vector<int> heights;
  for (const int y : traits.yPos) {
    if (std::ranges::find(heights, y) == heights.end()) {
      heights.push_back(y);
    }
  }
  const double offset = std::abs(traits.speedOffset);
  std::vector<Variant> variants;
  for (int size = 1; size <= traits.maxGroup(game.rules()); ++size) {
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
  double top = rules.topSpeed() > rules.speed ? rules.maxSpeed : rules.speed;
  if (rules.finish > 0) {
    top = std::min(top, speedAbove(rules, game.finishLine()));
  }
  const double first = rules.speed + (rules.acceleration * (game.firstObstacleTick() - 1));
  return {std::clamp(std::floor((first * 100) + 1e-6) / 100, rules.speed, top), top};
}

SpeedRange speedsOfLevel(const sim::Game& game, int level) {
  const std::vector<sim::Level>& levels = game.levels();
  const auto next = static_cast<std::size_t>(level) + 1;
  const double begins = sim::distanceBefore(levels[next - 1].from());
  const double ends =
      std::min(game.finishLine(),
               next < levels.size() ? sim::distanceBefore(levels[next].from()) : game.finishLine());
  if (ends <= begins) {
    return noSpeeds;
  }
  const double low = std::floor((game.rules().speedAfter(begins) * 100) + 1e-6) / 100;
  return common(speedsOf(game), {low, std::isinf(ends) ? ends : speedAbove(game.rules(), ends)});
}

SpeedRange speedsOf(const sim::Game& game, const Variant& variant, int level) {
  const sim::ObstacleType& type = game.type(variant.type);
  if (game.level(level).weightOf(variant.type) == 0) {
    return noSpeeds;
  }
  const double from = std::max(type.minSpeed, variant.size > 1 ? type.multipleSpeed : 0);
  const SpeedRange all = speedsOfLevel(game, level);
  const double top = all.high >= game.rules().maxSpeed ? game.rules().topSpeed() : all.high;
  if (all.empty() || from > top) {
    return noSpeeds;
  }
  return {std::max(all.low, from), std::max(all.high, from)};
}

SpeedRange speedsOf(const sim::Game& game, const Variant& variant) {
  SpeedRange all = noSpeeds;
  for (int level = 0; level < std::ssize(game.levels()); ++level) {
    if (const SpeedRange own = speedsOf(game, variant, level); !own.empty()) {
      all = {all.empty() ? own.low : all.low, own.high};
    }
  }
  return all;
}

const char* nameOf(Action action) {
  constexpr std::array names{"nothing",     "duck",           "full jump", "short hop",
                             "double jump", "every air jump", "attack",    "jump and attack"};
  return names[static_cast<std::size_t>(action)];
}

sim::Stage stageOf(const sim::Game& game, const Variant& variant, double speed) {
  sim::Stage stage{speed, {}};
  forEachPlacement(game, variant,
                   [&](const sim::Placement& each) { stage.obstacles.push_back(each); });
  return stage;
}

sim::Stage stageOf(const sim::Game& game, const Variant& variant, const TimingWindow& window) {
  sim::Stage stage = stageOf(game, variant, window.speed);
  stage.accelerates = window.accelerates;
  return stage;
}

sim::Stage stageOf(const sim::Game& game, const Variant& first, const Variant& second,
                   double speed) {
  sim::Stage stage = stageOf(game, first, speed);
  const sim::Motion leader(speed, first.speedOffset);
  if (leader.pace() <= 0) {
    return stage;
  }
  int right = 0;
  for (const sim::Placement& each : stage.obstacles) {
    right = std::max(right, each.x + (game.type(each.type).width * each.size));
  }
  const sim::GapRange gaps = gapRange(game, game.type(first.type), first.size, speed);
  // A `maxGapCoefficient` under 1 turns the range round.
  const std::int64_t gap = std::min(gaps.low, gaps.high + 1) * game.gapScale();
  const auto toGo = static_cast<int>(std::min<std::int64_t>(
      scrollUntilNext(game.type(first.type), right, gap), std::numeric_limits<int>::max() / 2));
  const auto delay = static_cast<std::uint32_t>(std::min(leader.ageAfter(toGo), maxSceneTicks + 1));
  // The second starts further out and earlier in its animation and path, so that it is in its
  // starting state on the tick when it would spawn.
  const int lead = std::max(0, sim::Motion(speed, second.speedOffset).travelAt(delay));
  for (sim::Placement follower : stageOf(game, second, speed).obstacles) {
    const sim::ObstacleType& type = game.type(follower.type);
    const std::uint32_t period = type.clip(follower.size).timeline().period();
    follower.x += lead;
    follower.age = (period - (delay % period)) % period;
    if (!type.motion.empty()) {
      follower.along = type.motion.by == sim::PathClock::Tick ? -static_cast<int>(delay) : -lead;
    }
    stage.obstacles.push_back(follower);
  }
  return stage;
}

TimingWindow bestWindow(const sim::Game& game, const Variant& variant, double speed) {
  return TimingWindowSearch(game, stageOf(game, variant, speed)).window();
}

Approach approachOf(const sim::Game& game, const sim::Stage& stage) {
  TimingWindowSearch play(game, stage);
  Approach approach{.window = play.window()};
  const Attempt attempt = play.attempt();
  approach.inputs = attempt.inputs;
  approach.ticks = attempt.ticks;

  std::vector<int> obstacleXs{stage.obstacles.front().x};
  sim::Course course = start(game, stage).course;
  const auto pointOf = [&](const sim::State& state) {
    const sim::Runner& runner = state.player.runner;
    for (; obstacleXs.size() <= state.course.tick; advanceProgress(game, course)) {
      obstacleXs.push_back(obstacleXs.back() -
                           sim::Motion(course.speed, stage.obstacles.front().speedOffset).pace());
    }
    return ArcPoint{runner.x - obstacleXs[state.course.tick], runner.y,
                    poseOf(game.trex(), runner).pose};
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
    const bool near = std::ranges::any_of(state.course.obstacles, [&](const sim::Obstacle& each) {
      return withinReach(game, each, state.player.runner.x);
    });
    if (near || input != sim::Input{} || from.pose != sim::Pose::Running ||
        (!approach.arc.empty() && state.player.runner.y != game.trex().ground())) {
      if (approach.arc.empty()) {
        approach.arc.push_back(from);
      }
      approach.arc.push_back(pointOf(state));
    }
  }
  approach.crashes = state.crashed();
  return approach;
}

}  // namespace rexbox::analysis
