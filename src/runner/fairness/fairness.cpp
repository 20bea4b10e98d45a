#include "runner/fairness/fairness.hpp"

#include "runner/fairness/fairness_check.hpp"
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
    for (const Variant& variant : thinned(std::move(variants), maxVariants / game.types().size())) {
      check.variants.push_back(variant);
    }
  }
  coverage.variantsChecked = check.variants.size();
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
