#include <map>

#include "runner/fairness/fairness_check.hpp"
#include "runner/pack/model/course.hpp"

namespace rexbox::analysis {
namespace {

std::optional<TimingWindow> tightestWithin(const VariantReport& report, SpeedRange speeds) {
  std::optional<TimingWindow> tightest;
  for (const TimingWindow& window : report.windows) {
    if (speeds.contains(window.speed) && !window.safe && !window.undecided &&
        (!tightest || tighter(window, *tightest))) {
      tightest = window;
    }
  }
  return tightest;
}

LevelReport summaryOf(const FairnessCheck& check, int index) {
  const sim::Level& level = check.game.level(index);
  LevelReport summary{nameOfLevel(check.pack, index), level.from(),
                      speedsOfLevel(check.game, index)};
  std::map<int, std::vector<double>> byType;
  for (const VariantReport& report : check.report.variants) {
    if (const auto window = tightestWithin(report, speedsOf(check.game, report.variant, index))) {
      byType[report.variant.type].push_back(window->milliseconds());
      summary.tightest = std::min(summary.tightest.value_or(*window), *window, tighter);
    }
  }
  double weights = 0;
  for (const auto& [type, windows] : byType) {
    weights += level.weightOf(type);
    for (const double each : windows) {
      summary.meanMs += each * level.weightOf(type) / static_cast<double>(windows.size());
    }
  }
  summary.meanMs /= std::max(weights, 1.0);
  return summary;
}

}  // namespace

void summariseLevels(FairnessCheck& check) {
  for (int level = 0; !check.pack.levels.empty() && level < std::ssize(check.game.levels());
       ++level) {
    if (!speedsOfLevel(check.game, level).empty()) {
      check.report.levels.push_back(summaryOf(check, level));
    }
  }
}

}  // namespace rexbox::analysis
