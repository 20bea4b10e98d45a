#include "runner/timing/haul.hpp"

#include "base/tasks/checkpoint.hpp"
#include "runner/solver/frontier.hpp"

namespace rexbox::analysis {

Haul bestHaul(const sim::Game& game, const sim::Stage& stage) {
  sim::State state = start(game, stage);
  const std::uint32_t length = TimingWindowSearch(game, stage).length();
  Frontier frontier(Style::Collecting);
  frontier.reset(state);
  while (frontier.size() > 0 && frontier.tick() < length) {
    tasks::checkpoint();
    frontier.advance(game, Moves::Plain);
  }
  Haul haul{.survives = frontier.size() > 0 && length > 0, .attempt = {.ticks = frontier.tick()}};
  frontier.appendBest(haul.attempt.inputs);
  std::vector<bool> taken(stage.obstacles.size());
  while (state.course.tick < haul.attempt.ticks && !state.over()) {
    step(game, state, haul.attempt.inputs.at(state.course.tick + 1));
    for (const sim::ObstacleInteraction& done : state.player.interactions) {
      taken[done.obstacleId - 1] = done.collected != 0;
    }
  }
  for (int index = 0; index < std::ssize(stage.obstacles); ++index) {
    if (game.type(stage.obstacles[index].type).has(Kind::Pickup)) {
      haul.pickups.push_back(index);
    }
    if (taken[index]) {
      haul.taken.push_back(index);
    }
  }
  return haul;
}

}  // namespace rexbox::analysis
