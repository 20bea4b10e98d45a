#include "analysis/fairness.hpp"

#include "analysis/inspection.hpp"
#include "analysis/sampling.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::size_t mostVariants = 30'000;

void chooseVariants(Inspection& inspection) {
  const sim::Game& game = inspection.game;
  Coverage& coverage = inspection.report.coverage;
  for (int type = 0; type < std::ssize(game.types()); ++type) {
    std::vector<Variant> variants = variantsOf(game, type);
    std::erase_if(variants, [&](const Variant& each) { return speedsOf(game, each).empty(); });
    coverage.variants += variants.size();
    for (const Variant& variant :
         thinned(std::move(variants), mostVariants / game.types().size())) {
      inspection.variants.push_back(variant);
    }
  }
  coverage.variantsChecked = inspection.variants.size();
}

}  // namespace

int FairnessReport::count(json::Severity severity) const {
  return static_cast<int>(std::count_if(findings.begin(), findings.end(), [&](const auto& found) {
    return found.diagnostic.severity == severity;
  }));
}

FairnessReport checkFairness(const pack::Pack& pack, const FairnessOptions& options) {
  Inspection inspection(pack, options);
  chooseVariants(inspection);
  checkSingles(inspection);
  checkReach(inspection);
  checkPairs(inspection);
  checkRuns(inspection);
  inspection.warnIfUndecided();
  return std::move(inspection.report);
}

json::Diagnostics diagnosticsOf(const FairnessReport& report) {
  json::Diagnostics diagnostics;
  for (const FairnessFinding& found : report.findings) {
    diagnostics.push_back(found.diagnostic);
  }
  return diagnostics;
}

}  // namespace rexbox::analysis
