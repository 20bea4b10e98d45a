#include "runner/proof/crossings.hpp"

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

Tick leadOf(const sim::Game& game) {
  const int flight = measureJump(game.trex(), game.rules().topSpeed(), {.jump = true}).ticks;
  return std::min((flight * (game.trex().airJumps + 1)) + 4, maxLeadTicks);
}

}  // namespace

Crossings::Crossings(const Spawner& spawner, Budget& budget)
    : spawner_(spawner), game_(spawner.game()), budget_(budget), lead_(leadOf(game_)) {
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
         (!runner.airborne && runner.y == game_.trex().ground());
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
  for (Tick tick = first; tick <= std::max(scene.reach.last, zero + witness.end) + lead_; ++tick) {
    if (change != witness.changes.end() && zero + static_cast<Tick>(change->tick) == tick) {
      input = change->input;
      ++change;
    }
    step(game_, state, input);
    --budget_.left;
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
Crossings::Witness Crossings::search(const Scene& scene, Moves moves, bool ducksFirst) {
  const Tick zero = scene.reach.first - lead_;
  sim::State state = homeAfter(scene.draws, scene.from);
  sim::InputLog log;
  for (int count = 0; ducksFirst && count < 2; ++count) {
    log.hold(state.course.tick + 1, {.duck = count == 1});
    step(game_, state, log.at(state.course.tick + 1));
  }
  frontier_.reset(state);
  for (auto tick = static_cast<Tick>(state.course.tick) + 1;
       tick <= scene.reach.last + (4 * lead_) && !budget_.spent() && frontier_.size() > 0 &&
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
  for (const Moves moves : {Moves::Agile, Moves::Skilled}) {
    for (const bool ducksFirst : {false, true}) {
      Witness found = search(scene, moves, ducksFirst);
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
