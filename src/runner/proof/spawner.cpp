#include "runner/proof/spawner.hpp"

#include <ranges>

namespace rexbox::analysis {

Spawner::Spawner(const sim::Game& game)
    : game_(game),
      timetable_(game),
      opens_(static_cast<std::size_t>(timetable_.last()) + 2, never) {
  for (int type = 0; type < std::ssize(game.types()); ++type) {
    if (std::ranges::any_of(game.levels(),
                            [&](const sim::Level& level) { return level.weightOf(type) > 0; })) {
      for (const Variant& variant : variantsOf(game, type)) {
        itineraries_.emplace_back(game, timetable_, variant);
      }
    }
  }
  for (Tick tick = timetable_.last(); tick > 0; --tick) {
    opens_[tick] = canSpawnOn(tick, -1) ? tick : opens_[tick + 1];
  }
}

bool Spawner::canSpawnOn(Tick tick, int excluded) const {
  return game_.level(timetable_.levelOn(tick)).canSpawnAt(timetable_.speedOn(tick), excluded);
}

Tick Spawner::openFrom(Tick tick) const {
  return std::max(tick, opens_[std::min(tick, timetable_.last())]);
}

Tick Spawner::firstSpawn() const {
  return openFrom(
      static_cast<Tick>(std::clamp<std::uint32_t>(game_.firstObstacleTick(), 1, never)));
}

Tick Spawner::afterGap(Draw draw, std::int64_t gap) const {
  return openFrom(std::max(of(draw).nextSpawn(draw.tick, gap * game_.gapScale()), draw.tick + 1));
}

Ticks Spawner::next(Draw draw) const {
  const sim::GapRange gaps = of(draw).gaps(draw.tick);
  return {afterGap(draw, gaps.low), afterGap(draw, gaps.high)};
}

bool Spawner::leadsTo(Draw draw, Tick tick) const {
  const auto [low, high] = of(draw).gaps(draw.tick);
  const auto tooNarrow = [&](std::int64_t gap) { return afterGap(draw, gap) < tick; };
  const std::int64_t gap = *std::ranges::partition_point(std::views::iota(low, high), tooNarrow);
  return afterGap(draw, gap) == tick;
}

bool Spawner::variedEnough(std::span<const Draw> first, std::span<const Draw> then) const {
  const int limit = game_.rules().maxObstacleDuplication;
  int last = -1;
  int repeats = 0;
  const auto allowed = [&](Draw draw) {
    const int type = of(draw).variant().type;
    repeats = type == last ? repeats + 1 : 1;
    last = type;
    return repeats <= limit || !canSpawnOn(draw.tick, type);
  };
  return limit <= 0 || (std::ranges::all_of(first, allowed) && std::ranges::all_of(then, allowed));
}

bool Spawner::canDraw(const Draws& draws, Tick until) const {
  if (draws.empty() || draws.front().tick != firstSpawn() || next(draws.back()).last <= until) {
    return false;
  }
  for (std::size_t index = 0; index < draws.size(); ++index) {
    if (!allows(draws[index]) || (index > 0 && !leadsTo(draws[index - 1], draws[index].tick))) {
      return false;
    }
  }
  // A full field would have held a spawn back.
  for (sim::Course course = start(game_, scriptOf(draws)).course;
       static_cast<Tick>(course.tick) < until; advanceProgress(game_, course)) {
    ++course.tick;
    advanceObstacles(game_, course);
    if (isFieldFull(game_, course)) {
      return false;
    }
  }
  return variedEnough(draws);
}

sim::Script Spawner::scriptOf(std::span<const Draw> draws) const {
  sim::Script script;
  for (const Draw draw : draws) {
    script.push_back({static_cast<std::uint32_t>(draw.tick), of(draw).variant()});
  }
  return script;
}

Draws Spawner::drawsOf(std::uint64_t seed, Tick until) const {
  Draws draws;
  for (sim::Course course = start(game_, seed).course; static_cast<Tick>(course.tick) < until;
       advanceProgress(game_, course)) {
    const std::uint32_t before = course.spawned;
    ++course.tick;
    advanceObstacles(game_, course);
    if (course.spawned > before) {
      const auto found =
          std::ranges::find(itineraries_, newestVariant(game_, course), &Itinerary::variant);
      draws.push_back(
          {static_cast<int>(found - itineraries_.begin()), static_cast<Tick>(course.tick)});
    }
  }
  return draws;
}

}  // namespace rexbox::analysis
