#pragma once

#include <optional>
#include <string>

#include "base/json/diagnostic.hpp"
#include "runner/proof/proof.hpp"
#include "runner/replay/replay.hpp"
#include "runner/timing/timing_window.hpp"

// Whether a person can play a pack. docs/fairness.md explains the findings.
namespace rexbox::analysis {

struct FairnessOptions {
  pack::Mode mode;
  double minWindowMs = defaultMinWindowMs;
  double minReactionMs = 300;
  /// Whole runs use the seeds from 1 to this.
  int seeds = 4;
  /// 0 for all cores. The report does not depend on it.
  int threads = 0;
  /// Called as work finishes, by one thread at a time.
  std::function<void(const char* phase, std::size_t done, std::size_t total)> progress;
};

/// A change to one field that was tried, and removed the finding.
struct Remedy {
  /// A type or a pattern. Empty for a field of `rules`.
  std::string type;
  std::string field;
  json::Value value;
  /// For a pattern's `parts`: the pixels that were added between them.
  int spread = 0;
};

/// Does nothing if the pack no longer has its type or pattern.
void applyRemedy(pack::Pack& pack, const Remedy& remedy);

struct FairnessFinding {
  /// Located at the obstacle's entry in the pack. Its `remedy` text describes this finding's
  /// Remedy, or else says what to try.
  json::Diagnostic diagnostic;
  /// The worst case: one obstacle, or a pair in order.
  std::vector<Variant> obstacles;
  /// The range of sampled speeds at which the type or pair has this finding.
  SpeedRange speeds;
  /// The worst case's window, for findings about timing.
  std::optional<TimingWindow> window;
  std::optional<Remedy> remedy;
  /// Shows the worst case. Its `pack` is left for the caller to name, and it is sealed.
  pack::Replay replay;
};

struct VariantReport {
  Variant variant;
  /// At each sampled speed, rising. Never empty.
  std::vector<TimingWindow> windows;
};

/// The tightest case of one type following another.
struct PairReport {
  Variant first;
  Variant second;
  TimingWindow window;
};

enum class RunOutcome : std::uint8_t { Plain, NeedsTricks, Unbeatable, Undecided };

struct RunReport {
  std::uint64_t seed = 0;
  RunOutcome outcome = RunOutcome::Plain;
  /// How many ticks some input is known to survive.
  std::uint32_t survived = 0;
};

/// How hard one level is, by the obstacles in it that need an action.
struct LevelReport {
  std::string name;
  int from = 0;
  SpeedRange speeds;
  /// The narrowest window, and the mean of each obstacle's narrowest, weighted by how often it
  /// spawns. Absent and 0 if no obstacle needs an action.
  std::optional<TimingWindow> tightest;
  double meanMs = 0;
};

struct Coverage {
  /// The number of variants that can spawn.
  std::uint64_t variants = 0;
  std::uint64_t variantsChecked = 0;
  /// The different approaches during which the speed gains a pixel a tick.
  std::uint64_t phases = 0;
  std::uint64_t phasesChecked = 0;
  std::uint64_t pairs = 0;
  std::uint64_t pairsChecked = 0;
  /// The most speeds tried for one variant, and for one pair.
  int variantSpeeds = 0;
  int pairSpeeds = 0;
  std::uint32_t runTicks = 0;
  bool runsReachTopSpeed = true;
  bool runsReachFinish = false;
  /// Searches that hit their limit, and so prove nothing.
  std::uint64_t undecided = 0;
  /// Findings beyond the number for which a remedy is sought.
  std::uint64_t remediesNotSought = 0;
};

struct FairnessReport {
  /// Errors first.
  std::vector<FairnessFinding> findings;
  std::vector<VariantReport> variants;
  std::vector<PairReport> pairs;
  std::vector<RunReport> runs;
  /// The levels that are played. None for a pack without levels.
  std::vector<LevelReport> levels;
  Coverage coverage;
  /// If it is refuted, an error among the findings shows the course.
  Proof proof;

  int count(json::Severity severity) const;
  /// Whether it has no errors.
  bool fair() const { return count(json::Severity::Error) == 0; }
};

/// The pack must have no validation errors.
FairnessReport checkFairness(const pack::Pack& pack, const FairnessOptions& options = {});

/// The findings in the validator's form.
json::Diagnostics diagnosticsOf(const FairnessReport& report);

}  // namespace rexbox::analysis
