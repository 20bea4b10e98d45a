#include "editor/runner/model/fairness_study.hpp"

#include <tuple>

#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/timing/sampling.hpp"

namespace rexbox::editor {

namespace {

constexpr std::size_t maxCurves = 24;
constexpr std::size_t maxPhases = 10'000;

/// Orders windows from the worst news to the best: unfair, undecided, fair, harmless.
std::tuple<bool, bool, bool, int> leewayOf(const std::optional<analysis::TimingWindow>& found) {
  const analysis::TimingWindow window = found.value_or(analysis::TimingWindow{.safe = true});
  return {window.safe, window.fair(), !window.undecided, window.ticks};
}

}  // namespace

FairnessStudy::FairnessStudy(const pack::Pack& pack, const FairnessQuestion& question)
    : question_(question),
      game_(compile(excerptOf(pack, {question.type}).pack, {.oneLife = true})) {
  std::vector<analysis::Variant> variants = analysis::variantsOf(game_, 0);
  variants.resize(std::min(variants.size(), maxCurves));
  // A type that comes only in patterns is judged at all the speeds of a run.
  const bool spawnsAlone = std::ranges::any_of(variants, [&](const analysis::Variant& variant) {
    return !analysis::speedsOf(game_, variant).empty();
  });
  for (const analysis::Variant& variant : variants) {
    const analysis::SpeedRange own = analysis::speedsOf(game_, variant);
    fairness_.curves.push_back({variant, spawnsAlone ? own : analysis::speedsOf(game_)});
  }
}

std::optional<Fairness> FairnessStudy::step() {
  if (current_ == fairness_.curves.size()) {
    return fairness_.curves.empty() ? Fairness{} : conclude();
  }
  FairnessCurve& curve = fairness_.curves[current_];
  if (!survey_) {
    std::vector<double> speeds =
        analysis::singleSpeeds(analysis::speedsOf(game_), curve.variant.speedOffset);
    // A short level may lie between two of the sampled speeds.
    if (!curve.spawns.empty() &&
        std::ranges::none_of(speeds, [&](double each) { return curve.spawns.contains(each); })) {
      speeds.insert(std::ranges::upper_bound(speeds, curve.spawns.low), curve.spawns.low);
    }
    survey_.emplace(game_, timetable_, curve.variant, std::move(speeds),
                    maxPhases / fairness_.curves.size());
  }
  if (survey_->step(0)) {
    return std::nullopt;
  }
  curve.windows = survey_->windows();
  for (const analysis::TimingWindow& window : curve.windows) {
    if (curve.spawns.contains(window.speed) &&
        (!curve.tightest || leewayOf(window) < leewayOf(curve.tightest))) {
      curve.tightest = window;
    }
  }
  survey_.reset();
  ++current_;
  return std::nullopt;
}

Fairness FairnessStudy::conclude() {
  std::vector<FairnessCurve>& curves = fairness_.curves;
  const auto tightest = std::ranges::min_element(
      curves, {}, [](const FairnessCurve& curve) { return leewayOf(curve.tightest); });
  fairness_.shown = question_.curve && *question_.curve < std::ssize(curves)
                        ? *question_.curve
                        : static_cast<int>(tightest - curves.begin());
  const FairnessCurve& shown = curves[fairness_.shown];
  analysis::TimingWindow asked = shown.tightest.value_or(analysis::TimingWindow{shown.spawns.low});
  if (question_.speed) {
    const auto known =
        std::ranges::find(shown.windows, *question_.speed, &analysis::TimingWindow::speed);
    asked = known != shown.windows.end() ? *known : analysis::TimingWindow{*question_.speed};
  }
  fairness_.stage = analysis::stageOf(game_, shown.variant, asked);
  fairness_.approach = analysis::approachOf(game_, fairness_.stage);
  for (sim::Placement& placement : fairness_.stage.obstacles) {
    placement.type = question_.type;
  }
  for (FairnessCurve& curve : curves) {
    curve.variant.type = question_.type;
  }
  return std::move(fairness_);
}

}  // namespace rexbox::editor
