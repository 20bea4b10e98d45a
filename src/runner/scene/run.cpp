#include "runner/scene/run.hpp"

#include <cmath>

#include "runner/pack/model/course.hpp"

namespace rexbox::scene {
namespace {

constexpr std::int64_t milestoneScore = 100;
constexpr float duskPerTick = 1.0F / 24;
constexpr float levelBlendTicks = 50;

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
           each.x + each.lastMove - each.shiftX > lineBefore;
  });
}

void advanceNight(int every, const pack::Night& look, std::int64_t score, std::uint32_t tick,
                  Ambience& ambience) {
  if (every > 0 && score / every > ambience.nights) {
    ambience.nights = score / every;
    ambience.nightTick = tick;
  }
  const double elapsed = (tick - ambience.nightTick) * 1000.0 / sim::ticksPerSecond;
  const bool night = ambience.nights > 0 && elapsed < look.duration;
  ambience.darkness =
      std::clamp(ambience.darkness + (night ? duskPerTick : -duskPerTick), 0.0F, 1.0F);
}

}  // namespace

CompiledPack::CompiledPack(pack::Pack source, pack::Mode options)
    : pack(std::move(source)), mode(options), game(pack::compile(pack, options)) {
  for (int level = 0; level <= std::ssize(pack.levels); ++level) {
    sceneries.push_back(sceneryIn(pack, level));
  }
}

Run::Run(std::shared_ptr<const CompiledPack> source, const sim::State& first)
    : playable(std::move(source)),
      state(first),
      previous(first.player.runner),
      ambience{.seed = ~first.course.random.state} {
  const sim::Game& game = playable->game;
  ambience.level = game.levelAt(state.course.distance);
  // A stage is shown where its last obstacle first comes.
  if (state.course.staged && !state.course.obstacles.empty()) {
    ambience.level = homeLevelOf(playable->pack, state.course.obstacles.back().type);
  }
  ambience.lastLevel = ambience.level;
  const std::int64_t score = sim::score(state);
  ambience.milestone = score - (score % milestoneScore);
  ambience.nights = game.rules().invertDistance > 0 ? score / game.rules().invertDistance : 0;
}

float Run::levelBlend() const {
  const auto ticks = static_cast<float>(state.course.tick - ambience.levelTick);
  return ambience.lastLevel == ambience.level ? 1 : std::min(ticks / levelBlendTicks, 1.0F);
}

Music Run::music() const {
  const auto& before = musicIn(playable->pack, ambience.lastLevel).sound;
  const auto& now = musicIn(playable->pack, ambience.level).sound;
  if (state.over()) {
    return {};
  }
  return before && before != now && levelBlend() < 1 ? Music{before, 1 - levelBlend()}
                                                     : Music{now, 1};
}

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
  if (const int level = playable->game.levelAt(state.course.distance);
      level != ambience.level && !state.course.staged) {
    ambience.lastLevel = std::exchange(ambience.level, level);
    ambience.levelTick = state.course.tick;
  }
  advanceNight(playable->pack.rules.invertDistance, scenery().night, score, state.course.tick,
               ambience);
  ambience.cued = playable->mode.audioCues && passesCue(playable->game, state, speed);
}

Sounds Run::sounds() const {
  const sim::Events& events = state.player.events;
  const bool chimes =
      ambience.milestone > 0 && ambience.milestoneTick == state.course.tick && !state.finished();
  const auto& known = playable->pack.sounds;
  const auto either = [&](const char* event, const char* standIn) {
    return known.contains(event) ? event : standIn;
  };
  Sounds made;
  for (const auto& [happened, event] :
       {std::pair{events.jumped, "jump"},
        {events.stomped, "stomp"},
        {events.attacked, "attack"},
        {events.collected, events.livesGained > 0 ? either("life", "pickup") : "pickup"},
        {events.hurt, either("hurt", "crash")},
        {chimes, "score"},
        {ambience.cued, "cue"},
        {state.crashed(), "crash"},
        {state.finished(), "finish"}}) {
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
      // A part of a pattern may be at a height that its type never had.
      if (const int y = obstacle.y - obstacle.offsetY;
          std::ranges::count(type.yPos, y) == 0 && std::ranges::count(before.yPos, y) > 0) {
        obstacle.y += type.yPos.front() - y;
      }
      moveAlong(type.motion, obstacle, obstacle.along);
      obstacle.shiftX = obstacle.shiftY = 0;
    }
  }
  course.obstacles.removeIf([](const sim::Obstacle& obstacle) { return obstacle.type < 0; });
  if (course.lastType >= 0) {
    course.lastType = findSpawnable(edited->pack, playable->game.type(course.lastType).name);
  }
  const int lastLevel = static_cast<int>(game.levels().size()) - 1;
  ambience.level =
      course.staged ? std::min(ambience.level, lastLevel) : game.levelAt(course.distance);
  ambience.lastLevel = ambience.level;
  if (!course.staged) {
    course.speed = std::clamp(course.speed, game.rules().speed, game.rules().topSpeed());
  }
  sim::Runner& runner = state.player.runner;
  const int rise = playable->game.trex().ground() - game.trex().ground();
  runner.y -= rise;
  runner.takeOffY -= rise;
  runner.x += game.trex().startXPos - playable->game.trex().startXPos;
  // The lives that were lost stay lost.
  sim::Lives& lives = state.player.lives;
  lives.spare = std::clamp(lives.spare + game.rules().lives - playable->game.rules().lives, 0,
                           game.maxSpareLives());
  lives.grace = std::min(lives.grace, game.maxSpareLives() > 0 ? game.rules().grace : 0);
  previous = runner;
  playable = std::move(edited);
}

}  // namespace rexbox::scene
