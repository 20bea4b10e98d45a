#pragma once

#include "runner/timing/timetable.hpp"

namespace rexbox::analysis {

/// The windows of one variant, at constant speeds and for every tick of a run on which it can
/// spawn. Scenes that must come out alike are searched once.
class WindowSurvey {
 public:
  /// `speeds` must rise. Beyond `mostPhases` different approaches, they are sampled.
  WindowSurvey(const sim::Game& game, const Timetable& timetable, const Variant& variant,
               std::vector<double> speeds, std::size_t mostPhases);

  /// Searches a few scenes, with 0 on all cores. False once there are none left.
  bool step(int threads = 1);
  /// One for each constant speed and, between them, the approaches that are tighter than both of
  /// their neighbours. Takes whatever steps are left.
  std::vector<TimingWindow> windows();

  std::size_t phases() const { return phaseCount_; }
  std::size_t phasesChecked() const { return phases_.size(); }

 private:
  TimingWindow searchPhase(double speed) const;

  const sim::Game& game_;
  Variant variant_;
  std::vector<double> speeds_;
  /// The speed on the first tick of each different approach, rising.
  std::vector<double> phases_;
  std::size_t phaseCount_ = 0;
  std::vector<TimingWindow> steady_;
  std::vector<TimingWindow> accelerating_;
};

}  // namespace rexbox::analysis
