#include "runner/proof/crossings.hpp"

#include <ranges>

#include "base/tasks/checkpoint.hpp"

namespace rexbox::analysis {
namespace {

constexpr Tick maxLeadTicks = 400;
constexpr Tick maxReachTicks = 4000;
constexpr std::size_t maxSearchedPlayers = 60'000;
// Costs to the budget, in ticks played.
constexpr int costOfSetUp = 40;
constexpr int costOfSearchStep = 4;

std::uint64_t mixed(std::uint64_t hash, std::int64_t number) {
  return Random{hash + static_cast<std::uint64_t>(number)}.next();
}

Tick leadOf(const sim::Game& game, int airJumps) {
  const int flight = measureJump(game.trex(), game.rules().topSpeed(), {.jump = true}).ticks;
  const auto attack = static_cast<Tick>(std::min<std::uint32_t>(game.trex().attackTicks(), never));
  return std::min(std::max(flight * (airJumps + 1), attack) + 4, maxLeadTicks);
}

}  // namespace

Crossings::Crossings(const Spawner& spawner, Budget& budget)
    : spawner_(spawner),
      game_(spawner.game()),
      budget_(budget),
      lead_(leadOf(game_, game_.trex().airJumps)) {
  frontier_.staysHome = true;
}

Ticks Crossings::reach(std::span<const Draw> draws) const {
  const Tick finish = spawner_.timetable().finish();
  Ticks all{never, 0};
  for (const Draw draw : draws) {
    if (const Ticks own = spawner_.of(draw).reach(draw.tick);
        own.first < never && own.first <= finish) {
      all = {std::min(all.first, own.first), std::max(all.last, std::min(own.last, finish))};
    }
  }
  return all;
}

std::uint64_t Crossings::likeness(std::span<const Draw> draws) const {
  const Ticks all = reach(draws);
  std::uint64_t hash = mixed(0, all.last - all.first);
  for (const Draw draw : draws) {
    const Itinerary& itinerary = spawner_.of(draw);
    const Ticks own = itinerary.reach(draw.tick);
    hash = mixed(hash, draw.variant);
    if (own.first < never && own.last - own.first <= maxReachTicks) {
      hash = mixed(hash ^ itinerary.profile(draw.tick), own.first - all.first);
    }
  }
  return hash;
}

sim::State Crossings::homeAfter(std::span<const Draw> draws, Tick tick) const {
  sim::State state = start(game_, sim::Stage{spawner_.timetable().speedOn(tick + 1), {}, true});
  state.course.tick = static_cast<std::uint32_t>(tick);
  for (; !draws.empty() && draws.front().tick <= tick; draws = draws.subspan(1)) {
    spawner_.of(draws.front()).placeInto(state.course, draws.front().tick);
  }
  if (!draws.empty()) {
    state.course.script = std::make_shared<const sim::Script>(spawner_.scriptOf(draws));
  }
  return state;
}

bool Crossings::isHome(const sim::Runner& runner, Tick tick) const {
  return tick >= spawner_.timetable().finish() ||
         (!runner.airborne && runner.y == game_.trex().ground() && runner.attackClock == 0);
}

// A T-rex that is home may be running or ducking, on any frame. One tick without duck leaves only
// the frame of its run unknown, and leaving that pose in time makes it forget that too.
Tick Crossings::play(const Scene& scene, const Witness& witness) {
  const Tick zero = scene.reach.first - lead_;
  auto change = witness.changes.begin();
  const bool idle = witness.changes.empty();
  const Tick acts = idle ? never : zero + static_cast<Tick>(change->tick);
  const Tick first = std::min(acts - (!idle && change->input.duck ? 1 : 0), scene.reach.first);
  if (first <= scene.from) {
    return never;
  }
  bool frameMatters = game_.trex().clip(sim::Pose::Running).varies();
  sim::State state = homeAfter(scene.draws, first - 1);
  const sim::Runner& runner = state.player.runner;
  budget_.left -= costOfSetUp;
  sim::Input input;
  highest_ = runner.y;
  for (Tick tick = first; tick <= std::max(scene.reach.last, zero + witness.end) + lead_; ++tick) {
    if (change != witness.changes.end() && zero + static_cast<Tick>(change->tick) == tick) {
      input = change->input;
      ++change;
    }
    step(game_, state, input);
    --budget_.left;
    highest_ = std::min(highest_, runner.y);
    frameMatters = frameMatters && runner.pose == sim::Pose::Running;
    if (state.over() || runner.x != game_.trex().startXPos ||
        (frameMatters && tick >= scene.reach.first)) {
      break;
    }
    if (tick >= scene.reach.last && isHome(runner, tick)) {
      return tick;
    }
  }
  return never;
}

/// Returns a witness whose `end` is `never` if the search finds no way across.
Crossings::Witness Crossings::search(const Scene& scene, Moves moves, int airJumps,
                                     bool ducksFirst) {
  const Tick zero = scene.reach.first - lead_;
  const Tick lead = leadOf(game_, airJumps);
  const Tick end = scene.reach.last + (4 * lead) + game_.trex().attackCooldown;
  sim::State state = homeAfter(scene.draws, std::max(scene.from, scene.reach.first - lead));
  frontier_.maxAirJumps = airJumps;
  sim::InputLog log;
  for (int count = 0; ducksFirst && count < 2; ++count) {
    log.hold(state.course.tick + 1, {.duck = count == 1});
    step(game_, state, log.at(state.course.tick + 1));
  }
  frontier_.reset(state);
  for (auto tick = static_cast<Tick>(state.course.tick) + 1;
       tick <= end && !budget_.spent() && frontier_.size() > 0 &&
       frontier_.size() < maxSearchedPlayers;
       ++tick) {
    tasks::checkpoint();
    budget_.left -= costOfSearchStep * frontier_.advance(game_, moves);
    if (tick >= scene.reach.last && frontier_.size() > 0 &&
        frontier_.appendBest(log, [&](const sim::Runner& each) { return isHome(each, tick); })) {
      Witness found{log.changes(), tick - zero};
      for (sim::InputLog::Change& change : found.changes) {
        change.tick = static_cast<std::uint32_t>(static_cast<Tick>(change.tick) - zero);
      }
      return found;
    }
  }
  return {.end = never};
}

std::pair<const Crossings::Witness*, Tick> Crossings::find(const Scene& scene, std::uint64_t kind) {
  Candidates& candidates = candidates_[kind];
  for (const Witness* witness : candidates) {
    if (const Tick end = play(scene, *witness); end < never) {
      return {witness, end};
    }
  }
  // Each air jump multiplies the players, and most obstacles need none or one.
  const int all = game_.trex().airJumps;
  std::vector<std::pair<Moves, int>> searches{{Moves::Agile, 0},
                                              {Moves::Agile, std::min(all, 1)},
                                              {Moves::Plain, all},
                                              {Moves::Agile, all},
                                              {Moves::Skilled, all}};
  if (all < 2) {
    searches.erase(searches.begin() + 1, searches.begin() + 4 - all);
  }
  for (const auto& [moves, airJumps] : searches) {
    for (const bool ducksFirst : {false, true}) {
      Witness found = search(scene, moves, airJumps, ducksFirst);
      if (found.end == never) {
        break;
      }
      if (const Tick end = play(scene, found); end < never) {
        const Witness* kept = &witnesses_.emplace_back(std::move(found));
        candidates.insert(std::ranges::upper_bound(candidates, kept->end, {}, &Witness::end), kept);
        return {kept, end};
      }
    }
  }
  return {nullptr, never};
}

Tick Crossings::followPrecedent(const Scene& scene, const Precedent& precedent) const {
  const Tick later = scene.from - precedent.from;
  const auto isLater = [&](Draw now, Draw then) {
    return now == Draw{then.variant, then.tick + later};
  };
  const bool holds = later >= 0 && precedent.end + later < precedent.until &&
                     std::ranges::equal(scene.draws, precedent.draws, isLater);
  return holds ? precedent.end + later : never;
}

/// The first tick that may play otherwise than those at the scene's start.
Tick Crossings::steadyUntil(const Scene& scene) {
  const Timetable& timetable = spawner_.timetable();
  const Tick first = std::max(1, std::min(scene.from, scene.draws.front().tick));
  if (first < sameJumps_.first || first > sameJumps_.last) {
    const auto isAlike = [&](Tick tick) {
      return sim::jumpsAlike(game_.trex(), timetable.speedOn(first), timetable.speedOn(tick));
    };
    const Tick last = std::max(first, timetable.last());
    sameJumps_ = {first,
                  isAlike(last)
                      ? never
                      : *std::ranges::partition_point(std::views::iota(first, last), isAlike) - 1};
  }
  Tick until = std::min(sameJumps_.last, timetable.finish());
  for (const Draw draw : scene.draws) {
    until = std::min(until, spawner_.of(draw).nextPaceAfter(first));
  }
  return until;
}

Tick Crossings::cross(std::span<const Draw> draws, Tick from) {
  const Ticks ticks = reach(draws);
  budget_.left -= costOfSetUp;
  if (ticks.first == never) {
    return from;
  }
  if (from >= ticks.first || ticks.last - ticks.first > maxReachTicks) {
    return never;
  }
  const Scene scene{draws, ticks, std::max(from, ticks.first - lead_)};
  std::uint64_t key = 0;
  for (const Draw draw : draws) {
    key = mixed(mixed(key, draw.variant), draw.tick - scene.from);
  }
  if (const auto known = precedents_.find(key); known != precedents_.end()) {
    if (const Tick end = followPrecedent(scene, known->second); end < never) {
      return end;
    }
  }
  const Tick end = crossAnew(scene);
  // Jumps are compared only down to that far below their take-off.
  if (end < never && highest_ > -sim::fieldHeight) {
    if (const Tick until = steadyUntil(scene); end + 1 < until) {
      precedents_[key] = {Draws(draws.begin(), draws.end()), scene.from, end, until};
    }
  }
  return end;
}

Tick Crossings::crossAnew(const Scene& scene) {
  const std::span<const Draw> draws = scene.draws;
  const Ticks ticks = scene.reach;
  const Tick start = scene.from - ticks.first;
  const std::uint64_t like = likeness(draws);
  const Witness*& lastWorked = lastWorked_[mixed(like, start)];
  if (const Tick end = lastWorked != nullptr ? play(scene, *lastWorked) : never; end < never) {
    return end;
  }
  Tick& hopeless = hopeless_[like];
  if (start >= hopeless) {
    return never;
  }
  std::uint64_t kind = 0;
  for (const Draw draw : draws) {
    const Itinerary& itinerary = spawner_.of(draw);
    kind = mixed(mixed(mixed(kind, draw.variant), itinerary.paceOn(ticks.first)),
                 draw.tick - draws.front().tick);
  }
  const auto [witness, end] = find(scene, kind);
  lastWorked = witness;
  if (witness == nullptr) {
    hopeless = start;
  }
  return end;
}

}  // namespace rexbox::analysis
