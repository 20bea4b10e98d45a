#include "runner/sim/step.hpp"

#include "runner/sim/contacts.hpp"
#include "runner/sim/runner.hpp"

namespace rexbox::sim {

State start(const Game& game, std::uint64_t seed) {
  State state;
  state.course.speed = game.rules().speed;
  state.course.random.state = seed;
  state.player.lives.spare = game.rules().lives - 1;
  Runner& runner = state.player.runner;
  runner.x = game.trex().startXPos;
  runner.y = game.trex().ground();
  runner.takeOffY = runner.y;
  return state;
}

State startAt(const Game& game, std::uint64_t seed, int score) {
  State state = start(game, seed);
  if (score > 0) {
    state.course.distance = distanceBefore(score) + 1;
    state.course.speed = game.rules().speedAfter(state.course.distance);
  }
  return state;
}

State start(const Game& game, const Stage& stage) {
  State state = start(game, 0);
  state.course.staged = true;
  state.course.accelerates = stage.accelerates;
  state.course.speed = stage.speed;
  for (const Placement& placement : stage.obstacles) {
    place(game, state.course, placement);
  }
  return state;
}

State start(const Game& game, Script script) {
  State state = start(game, 0);
  state.course.script = std::make_shared<const Script>(std::move(script));
  return state;
}

// Everything is inlined here but the rare paths, which are marked noinline.
[[gnu::flatten]] void step(const Game& game, State& state, Input input) {
  if (state.over()) {
    return;
  }
  ++state.course.tick;
  moveRunner(game, state.course, input, state.player);
  advanceObstacles(game, state.course);
  resolveContacts(game, state.course, state.player);
  if (!state.over()) {
    advanceProgress(game, state.course);
    if (hasFinished(game, state.course)) [[unlikely]] {
      state.player.ending = Ending::Finished;
    }
  }
}

void stepCourse(const Game& game, Course& course, CourseTick& tick) {
  ++course.tick;
  tick.before = course;
  advanceObstacles(game, course);
  tick.after = course;
  advanceProgress(game, course);
}

[[gnu::flatten]] void stepPlayer(const Game& game, const CourseTick& tick, Player& player,
                                 Input input) {
  moveRunner(game, tick.before, input, player);
  resolveContacts(game, tick.after, player);
}

std::int64_t score(const State& state) {
  return distanceScore(state.course.distance) + state.player.runner.bonus;
}

Game emptyGame(const TrexTraits& traits) {
  Trex trex{traits, {}};
  for (Clip& clip : trex.clips) {
    clip.addFrame(std::make_shared<Shape>(std::vector<Box>{}, false), 1);
  }
  return {{}, std::move(trex), {}};
}

JumpProfile measureJump(const TrexTraits& traits, double speed, Input held) {
  const Game game = emptyGame(traits);
  State state = start(game, Stage{speed, {}});
  JumpProfile profile;
  while (!profile.lands && profile.ticks < 60 * ticksPerSecond) {
    step(game, state, profile.ticks == 0 ? Input{.jump = true} : held);
    ++profile.ticks;
    profile.height = std::max(profile.height, traits.ground() - state.player.runner.y);
    profile.lands = !state.player.runner.airborne;
  }
  return profile;
}

}  // namespace rexbox::sim
