#include "runner/scene/run.hpp"

#include <cmath>

namespace rexbox::scene {
namespace {

constexpr std::int64_t milestoneScore = 100;
constexpr float duskPerTick = 1.0F / 24;

/// The original beeps at x = 190 for a T-rex at x = 50, and earlier as the speed grows.
double cueLine(const sim::Game& game, double speed) {
  const double start = game.rules().speed;
  const double growth = start > 0 && speed > start ? std::log10(speed / start) : 0;
  return (190 * (1 + growth)) + game.trex().startXPos - 50;
}

bool passesCue(const sim::Game& game, const sim::State& state, double speed) {
  const double line = cueLine(game, speed);
  const double lineBefore = cueLine(game, speed - game.rules().acceleration);
  return std::ranges::any_of(state.course.obstacles, [&](const sim::Obstacle& each) {
    return game.type(each.type).kinds != only(Kind::Pickup) && each.x <= line &&
           each.x + each.lastMove > lineBefore;
  });
}

void advanceNight(const pack::Pack& pack, std::int64_t score, std::uint32_t tick,
                  Ambience& ambience) {
  const int every = pack.rules.invertDistance;
  if (every > 0 && score / every > ambience.nights) {
    ambience.nights = score / every;
    ambience.nightTick = tick;
  }
  const double elapsed = (tick - ambience.nightTick) * 1000.0 / sim::ticksPerSecond;
  const bool night = ambience.nights > 0 && elapsed < pack.scenery->night.duration;
  ambience.darkness =
      std::clamp(ambience.darkness + (night ? duskPerTick : -duskPerTick), 0.0F, 1.0F);
}

}  // namespace

Run::Run(std::shared_ptr<const CompiledPack> source, const sim::State& first)
    : playable(std::move(source)),
      state(first),
      previous(first.player.runner),
      ambience{.seed = ~first.course.random.state} {}

void Run::advance(sim::Input input) {
  if (state.over()) {
    return;
  }
  const double speed = state.course.speed;
  previous = state.player.runner;
  sim::step(playable->game, state, input);

  const std::int64_t score = sim::score(state);
  ambience.lastScroll = sim::Motion(speed, 0).pace();
  ambience.scroll += ambience.lastScroll;
  if (score >= ambience.milestone + milestoneScore) {
    ambience.milestone = score - (score % milestoneScore);
    ambience.milestoneTick = state.course.tick;
  }
  advanceNight(playable->pack, score, state.course.tick, ambience);
  ambience.cued = playable->mode.audioCues && passesCue(playable->game, state, speed);
}

Sounds Run::sounds() const {
  const sim::Events& events = state.player.events;
  const bool chimes = ambience.milestone > 0 && ambience.milestoneTick == state.course.tick;
  Sounds made;
  for (const auto& [happened, event] : {std::pair{events.jumped, "jump"},
                                        {events.stomped, "stomp"},
                                        {events.collected, "pickup"},
                                        {chimes, "score"},
                                        {ambience.cued, "cue"},
                                        {state.over(), "crash"}}) {
    const auto& known = playable->pack.sounds;
    if (happened && known.contains(event) && known.at(event).sound) {
      made.push_back(known.at(event).sound);
    }
  }
  return made;
}

void Run::swapPlayable(std::shared_ptr<const CompiledPack> edited) {
  const sim::Game& game = edited->game;
  sim::Course& course = state.course;
  for (sim::Obstacle& obstacle : course.obstacles) {
    const sim::ObstacleType& before = playable->game.type(obstacle.type);
    obstacle.type = edited->pack.findType(before.name);
    if (obstacle.type >= 0) {
      const sim::ObstacleType& type = game.type(obstacle.type);
      obstacle.totalWidth = type.width * obstacle.size;
      obstacle.y = std::ranges::count(type.yPos, obstacle.y) > 0 ? obstacle.y : type.yPos.front();
    }
  }
  course.obstacles.removeIf([](const sim::Obstacle& obstacle) { return obstacle.type < 0; });
  course.lastType =
      course.lastType < 0 ? -1 : edited->pack.findType(playable->game.type(course.lastType).name);
  if (!course.staged) {
    course.speed = std::clamp(course.speed, game.rules().speed, game.rules().topSpeed());
  }
  sim::Runner& runner = state.player.runner;
  const int rise = playable->game.trex().ground() - game.trex().ground();
  runner.y -= rise;
  runner.takeOffY -= rise;
  runner.x += game.trex().startXPos - playable->game.trex().startXPos;
  previous = runner;
  playable = std::move(edited);
}

}  // namespace rexbox::scene
