#include "runner/fairness/fairness.hpp"

#include <map>

#include "runner/fairness/fairness_check.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/timing/sampling.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::size_t maxVariants = 30'000;

void chooseVariants(FairnessCheck& check) {
  const sim::Game& game = check.game;
  Coverage& coverage = check.report.coverage;
  for (int type = 0; type < std::ssize(game.types()); ++type) {
    std::vector<Variant> variants = variantsOf(game, type);
    std::erase_if(variants, [&](const Variant& each) { return speedsOf(game, each).empty(); });
    coverage.variants += variants.size();
    variants = thinned(std::move(variants), maxVariants / game.types().size());
    check.variants.insert(check.variants.end(), variants.begin(), variants.end());
  }
  coverage.variantsChecked = check.variants.size();
}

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

void summariseLevels(FairnessCheck& check) {
  for (int level = 0; !check.pack.levels.empty() && level < std::ssize(check.game.levels());
       ++level) {
    if (!speedsOfLevel(check.game, level).empty()) {
      check.report.levels.push_back(summaryOf(check, level));
    }
  }
}

}  // namespace

int FairnessReport::count(json::Severity severity) const {
  return static_cast<int>(std::ranges::count_if(
      findings, [&](const auto& found) { return found.diagnostic.severity == severity; }));
}

FairnessReport checkFairness(const pack::Pack& pack, const FairnessOptions& options) {
  FairnessCheck check(pack, options);
  chooseVariants(check);
  checkSingles(check);
  checkReach(check);
  checkPairs(check);
  checkRuns(check);
  checkProof(check);
  summariseLevels(check);
  check.warnIfUndecided();
  return std::move(check.report);
}

json::Diagnostics diagnosticsOf(const FairnessReport& report) {
  json::Diagnostics diagnostics;
  for (const FairnessFinding& found : report.findings) {
    diagnostics.push_back(found.diagnostic);
  }
  return diagnostics;
}

}  // namespace rexbox::analysis
