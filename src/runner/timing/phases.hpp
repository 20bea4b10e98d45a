#pragma once

#include <optional>
#include <span>

#include "runner/timing/timetable.hpp"

namespace rexbox::analysis {

/// The windows of one variant, at constant speeds and for every tick of a run on which it can
/// spawn. Scenes that must come out alike are searched once.
class WindowSurvey {
 public:
  /// `speeds` must rise. Beyond `maxPhases` different approaches, they are sampled.
  WindowSurvey(const sim::Game& game, const Timetable& timetable, const Variant& variant,
               std::vector<double> speeds, std::size_t maxPhases);

  /// Searches a few scenes, on all cores if `threads` is 0. False once there are none left.
  bool step(int threads = 1);
  /// A window for each constant speed and, between them, the approaches that are tighter than both
  /// of their neighbours. Finishes the search first.
  std::vector<TimingWindow> windows();

  std::size_t phases() const { return phaseCount_; }
  std::size_t phasesChecked() const { return phases_.size(); }

 private:
  void searchSpeeds(int threads);
  void searchPhases(int threads);
  std::span<const double> phasesAfter(std::size_t steady) const;
  std::optional<TimingWindow> tightestAfter(std::size_t steady) const;

  const sim::Game& game_;
  Variant variant_;
  std::vector<double> speeds_;
  /// The speed on the first tick of each different approach, rising.
  std::vector<double> phases_;
  std::size_t phaseCount_ = 0;
  std::vector<TimingWindow> steady_;
  /// After each constant speed, the tightest approach if it is tighter than both neighbours.
  std::vector<std::optional<TimingWindow>> between_;
};

}  // namespace rexbox::analysis
