#pragma once

#include "runner/fairness/fairness.hpp"

// A fairness report for people and for scripts. `game` is the checked pack, compiled in its mode.
namespace rexbox::analysis {

/// The tightest window of each variant and pair, the runs, and what was only sampled.
std::string describeCoverage(const sim::Game& game, const FairnessReport& report);

/// docs/fairness.md describes every key.
json::Value toJson(const sim::Game& game, const FairnessOptions& options,
                   const FairnessReport& report);

}  // namespace rexbox::analysis
