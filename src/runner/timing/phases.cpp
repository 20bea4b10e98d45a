#include "runner/timing/phases.hpp"

#include <unordered_set>

#include "base/tasks/worker.hpp"
#include "runner/sim/runner.hpp"
#include "runner/timing/sampling.hpp"
#include "runner/timing/timing_window_search.hpp"

namespace rexbox::analysis {
namespace {

/// Of the spawns that meet the T-rex alike, the last has the least warning, and stands for them
/// all.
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
    } else if (reach.last <= timetable.finish() && reach.last - tick <= longestScene &&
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
                           std::size_t mostPhases)
    : game_(game),
      variant_(variant),
      speeds_(std::move(speeds)),
      phases_(phasesOf(game, timetable, variant)),
      phaseCount_(phases_.size()) {
  phases_ = thinned(std::move(phases_), mostPhases);
}

bool WindowSurvey::step(int threads) {
  if (const std::size_t next = steady_.size(); next < speeds_.size()) {
    const double speed = speeds_[next];
    const auto paceAt = [&](double each) { return sim::Motion(each, variant_.speedOffset).pace(); };
    const bool alike = next > 0 && paceAt(speed) == paceAt(speeds_[next - 1]) &&
                       sim::jumpsAlike(game_.trex(), speed, speeds_[next - 1]);
    steady_.push_back(alike ? steady_.back() : bestWindow(game_, variant_, speed));
    steady_.back().speed = speed;
    return true;
  }
  constexpr std::size_t batch = 64;
  const std::size_t done = accelerating_.size();
  accelerating_.resize(std::min(done + batch, phases_.size()));
  tasks::forEachIndex(
      accelerating_.size() - done,
      [&](std::size_t index) { accelerating_[done + index] = searchPhase(phases_[done + index]); },
      threads);
  return accelerating_.size() > done;
}

/// One that is no tighter than a neighbour at constant speed is not measured, and counts as safe.
TimingWindow WindowSurvey::searchPhase(double speed) const {
  const auto above = std::ranges::upper_bound(steady_, speed, {}, &TimingWindow::speed);
  const auto below = above == steady_.begin() ? above : above - 1;
  const TimingWindow& bar = std::min(*below, *std::min(below + 1, steady_.end() - 1), tighter);
  const TimingWindow unmeasured{.speed = speed, .safe = true, .accelerates = true};
  TimingWindowSearch search(game_, stageOf(game_, variant_, unmeasured));
  return bar.ticks > 0 ? search.windowUnder(bar.ticks).value_or(unmeasured) : search.window();
}

std::vector<TimingWindow> WindowSurvey::windows() {
  while (step()) {
  }
  std::vector<TimingWindow> all;
  auto phase = accelerating_.begin();
  for (auto steady = steady_.begin(); steady != steady_.end(); ++steady) {
    const auto next = std::min(steady + 1, steady_.end() - 1);
    const auto end = std::find_if(phase, accelerating_.end(), [&](const TimingWindow& each) {
      return next != steady && each.speed >= next->speed;
    });
    all.push_back(*steady);
    if (const auto worst = std::min_element(phase, end, tighter);
        worst != end && tighter(*worst, *steady) && tighter(*worst, *next)) {
      all.push_back(*worst);
    }
    phase = end;
  }
  return all;
}

}  // namespace rexbox::analysis
