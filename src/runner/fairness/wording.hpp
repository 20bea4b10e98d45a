#pragma once

#include "runner/fairness/fairness.hpp"

// The phrases that findings and reports are made of.
namespace rexbox::analysis {

/// "CACTUS_LARGE x3" or "PTERODACTYL (y 75, +0.8)".
std::string labelOf(const sim::Game& game, const Variant& variant);
/// "9.5", without the noise of binary fractions.
std::string speedText(double speed);
/// "speed 7" or "speeds 7 to 9.5".
std::string describe(SpeedRange speeds);
/// "full jump, 5 ticks (83 ms)".
std::string describe(const TimingWindow& window);
/// "`minSpeed` 9.5 on WALL".
std::string describe(const Remedy& remedy);
/// A sentence: what was established, or what is open and why.
std::string describe(const sim::Game& game, const Proof& proof);

/// The tightest window of each variant and pair, the runs, and what was only sampled.
std::string describeCoverage(const sim::Game& game, const FairnessReport& report);

/// docs/fairness.md describes every key.
json::Value toJson(const sim::Game& game, const FairnessOptions& options,
                   const FairnessReport& report);

}  // namespace rexbox::analysis
