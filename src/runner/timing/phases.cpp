#include "runner/timing/phases.hpp"

#include <unordered_set>

#include "base/tasks/worker.hpp"
#include "runner/sim/runner.hpp"
#include "runner/timing/sampling.hpp"
#include "runner/timing/timing_window_search.hpp"

namespace rexbox::analysis {
namespace {

/// The starting speed of each different approach. Of the spawns that meet the T-rex alike, only the
/// last is kept, because it gives the least warning.
std::vector<double> phasesOf(const sim::Game& game, const Timetable& timetable,
                             const Variant& variant) {
  const Itinerary itinerary(game, timetable, variant);
  std::vector<double> speeds;
  std::unordered_set<std::uint64_t> seen;
  const auto first = static_cast<Tick>(std::min<std::uint32_t>(game.firstObstacleTick(), never));
  for (Tick tick = std::min(timetable.last(), timetable.finish()) - 1;
       tick >= first && !itinerary.harmless(); --tick) {
    if (!timetable.allows(variant, tick) || itinerary.paceOn(tick + 1) <= 0) {
      continue;
    }
    const Ticks reach = itinerary.reach(tick);
    // While the pace holds, a run is no different from a stage.
    if (itinerary.nextPaceAfter(tick + 1) > reach.last) {
      const int pace = itinerary.paceOn(tick + 1);
      while (tick > first && itinerary.paceOn(tick) == pace) {
        --tick;
      }
    } else if (reach.last <= timetable.finish() && reach.last - tick <= maxSceneTicks &&
               seen.insert(itinerary.profile(tick)).second) {
      speeds.push_back(timetable.speedOn(tick + 1));
    }
  }
  std::ranges::reverse(speeds);
  return speeds;
}

}  // namespace

WindowSurvey::WindowSurvey(const sim::Game& game, const Timetable& timetable,
                           const Variant& variant, std::vector<double> speeds,
                           std::size_t maxPhases)
    : game_(game),
      variant_(variant),
      speeds_(std::move(speeds)),
      phases_(phasesOf(game, timetable, variant)),
      phaseCount_(phases_.size()) {
  phases_ = thinned(std::move(phases_), maxPhases);
}

bool WindowSurvey::step(int threads) {
  if (between_.size() == speeds_.size()) {
    return false;
  }
  if (steady_.size() < speeds_.size()) {
    searchSpeeds(threads);
  } else {
    searchPhases(threads);
  }
  return true;
}

void WindowSurvey::searchSpeeds(int threads) {
  const auto isLikeTheLast = [&](std::size_t at) {
    const auto paceAt = [&](double each) { return sim::Motion(each, variant_.speedOffset).pace(); };
    return at > 0 && paceAt(speeds_[at]) == paceAt(speeds_[at - 1]) &&
           sim::jumpsAlike(game_.trex(), speeds_[at], speeds_[at - 1]);
  };
  constexpr std::size_t batch = 32;
  const std::size_t done = steady_.size();
  std::vector<std::size_t> different;
  for (; different.size() < batch && steady_.size() < speeds_.size(); steady_.emplace_back()) {
    if (!isLikeTheLast(steady_.size())) {
      different.push_back(steady_.size());
    }
  }
  tasks::forEachIndex(
      different.size(),
      [&](std::size_t index) {
        steady_[different[index]] = bestWindow(game_, variant_, speeds_[different[index]]);
      },
      threads);
  for (std::size_t at = done; at < steady_.size(); ++at) {
    if (!std::ranges::binary_search(different, at)) {
      steady_[at] = steady_[at - 1];
      steady_[at].speed = speeds_[at];
    }
  }
}

void WindowSurvey::searchPhases(int threads) {
  constexpr std::size_t batch = 128;
  const std::size_t done = between_.size();
  for (std::size_t taken = 0; taken < batch && between_.size() < steady_.size();) {
    taken += phasesAfter(between_.size()).size();
    between_.emplace_back();
  }
  tasks::forEachIndex(
      between_.size() - done,
      [&](std::size_t index) { between_[done + index] = tightestAfter(done + index); }, threads);
}

/// The phases from one constant speed up to the next. The first and last spans are open-ended.
std::span<const double> WindowSurvey::phasesAfter(std::size_t steady) const {
  return {steady == 0 ? phases_.begin() : std::ranges::lower_bound(phases_, speeds_[steady]),
          steady + 1 == speeds_.size() ? phases_.end()
                                       : std::ranges::lower_bound(phases_, speeds_[steady + 1])};
}

std::optional<TimingWindow> WindowSurvey::tightestAfter(std::size_t steady) const {
  TimingWindow bar =
      std::min(steady_[steady], steady_[std::min(steady + 1, steady_.size() - 1)], tighter);
  for (const double speed : phasesAfter(steady)) {
    TimingWindowSearch search(game_,
                              stageOf(game_, variant_, {.speed = speed, .accelerates = true}));
    if (bar.ticks == 0 || !search.reaches(bar.ticks, bar.action)) {
      bar = std::min(bar, search.window(), tighter);
    }
  }
  return bar.accelerates ? std::optional(bar) : std::nullopt;
}

std::vector<TimingWindow> WindowSurvey::windows() {
  while (step()) {
  }
  std::vector<TimingWindow> all;
  for (std::size_t index = 0; index < steady_.size(); ++index) {
    all.push_back(steady_[index]);
    if (const std::optional<TimingWindow>& tightest = between_[index]) {
      all.push_back(*tightest);
    }
  }
  return all;
}

}  // namespace rexbox::analysis
