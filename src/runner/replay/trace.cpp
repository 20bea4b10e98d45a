#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "runner/pack/validate/reporter.hpp"
#include "runner/replay/replay.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/sim/step.hpp"

namespace rexbox::pack {
namespace {

std::string describeTouching(const Pack& pack, EntityRef entity, int frame, int box,
                             const Rect& rect) {
  return fmt::format("{} ({}, {}, {} x {})", describeBox(pack, boxSource(pack, entity, frame), box),
                     rect.x, rect.y, rect.width, rect.height);
}

}  // namespace

std::string traceLine(const sim::Game& game, const sim::State& state) {
  constexpr std::array poses{"run", "jump", "duck"};
  const sim::Runner& runner = state.player.runner;
  const char* doing = poses[static_cast<std::size_t>(runner.pose)];
  if (state.over()) {
    doing = state.finished() ? "finish" : "crash";
  } else if (poseOf(game.trex(), runner).pose == Pose::Attacking) {
    doing = "attack";
  }
  std::string line =
      fmt::format("{} {} {} {}", state.course.tick, doing, runner.y, sim::score(state));
  for (const sim::Obstacle& obstacle : state.course.obstacles) {
    if (!sim::isGone(game, obstacle, state.player.interactions)) {
      std::string name = io::printable(game.type(obstacle.type).name);
      std::ranges::replace_if(name, [](char c) { return c == ' ' || c == ':'; }, '_');
      line += fmt::format(" {}:{}:{}:{}", name, obstacle.size, obstacle.x, obstacle.y);
    }
  }
  return line;
}

std::string describeEnding(const Pack& pack, const sim::Game& game, const sim::State& state) {
  const sim::Player& player = state.player;
  if (player.ending == sim::Ending::Fell) {
    const sim::Obstacle* hole = sim::findObstacle(state.course, player.contact.obstacleId);
    return "fell into " + (hole != nullptr ? io::printable(game.type(hole->type).name) : "a hole");
  }
  if (player.ending != sim::Ending::Hit) {
    return player.ending == sim::Ending::Crushed ? "crushed between two push boxes"
                                                 : "shoved off the field";
  }
  const sim::Contact& contact = player.contact;
  const sim::Obstacle& obstacle = *sim::findObstacle(state.course, contact.obstacleId);
  const auto [pose, age] = poseOf(game.trex(), player.runner);
  const int trexFrame = timelineOf(artOf(pack, trexIn(pose))).frameAt(age);
  const sim::Clip& clip = game.type(obstacle.type).clip(obstacle.size);
  const int obstacleFrame = clip.timeline().frameAt(state.course.tick - obstacle.spawnTick);
  return io::printable(
      describeTouching(pack, trexIn(pose), trexFrame, contact.trexBox, contact.trexRect) +
      " touched " +
      describeTouching(pack, groupOf(obstacle.type, obstacle.size), obstacleFrame,
                       contact.obstacleBox, contact.obstacleRect));
}

std::string describeOutcome(const Pack& pack, const sim::Game& game, const sim::State& state) {
  if (!state.over()) {
    return fmt::format("survived {} ticks, score {}", state.course.tick, sim::score(state));
  }
  if (state.finished()) {
    return fmt::format("finished at tick {}, score {}", state.course.tick, sim::score(state));
  }
  return fmt::format("crashed at tick {}, score {}: {}", state.course.tick, sim::score(state),
                     describeEnding(pack, game, state));
}

}  // namespace rexbox::pack
