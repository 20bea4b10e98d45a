#pragma once

#include <optional>
#include <vector>

#include "runner/pack/model/pack.hpp"
#include "runner/timing/phases.hpp"
#include "runner/timing/timing_window.hpp"

namespace rexbox::editor {

/// How much leeway one variant of an obstacle gives, at each speed.
struct FairnessCurve {
  analysis::Variant variant;
  analysis::SpeedRange spawns;
  std::vector<analysis::TimingWindow> windows;
  /// The least forgiving window among the speeds at which the variant spawns.
  std::optional<analysis::TimingWindow> tightest;
};

/// What the fairness panel asks.
struct FairnessQuestion {
  /// -1 if there is no obstacle to ask about.
  int type = -1;
  /// A position in Fairness::curves. The tightest curve if absent.
  std::optional<int> curve;
  /// The curve's tightest speed if absent.
  std::optional<double> speed;
  bool operator==(const FairnessQuestion&) const = default;
};

struct Fairness {
  /// Empty if the type never spawns. Their variants name the type by its index in the pack.
  std::vector<FairnessCurve> curves;
  int shown = 0;
  analysis::Approach approach;
  sim::Stage stage;
};

/// Answers a question one timing window at a time, so that it can share a thread with a drag.
class FairnessStudy : io::NonCopyable {
 public:
  FairnessStudy(const pack::Pack& pack, const FairnessQuestion& question);

  /// Does one step of the work. The last step returns the answer.
  std::optional<Fairness> step();

 private:
  Fairness conclude();

  FairnessQuestion question_;
  sim::Game game_;
  Fairness fairness_;
  analysis::Timetable timetable_{game_};
  /// The position of the curve that is being measured.
  std::size_t current_ = 0;
  std::optional<analysis::WindowSurvey> survey_;
};

}  // namespace rexbox::editor
