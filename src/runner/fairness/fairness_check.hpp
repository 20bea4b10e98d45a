#pragma once

#include "base/tasks/checkpoint.hpp"
#include "runner/fairness/fairness.hpp"
#include "runner/solver/solver.hpp"
#include "runner/timing/timing_window_search.hpp"

// What the parts of the fairness check share. Their limits count cases and steps, never time, so
// that a report is the same on every machine.
namespace rexbox::analysis {

/// What a run is up against on a tick.
struct Obstruction {
  /// The obstacle or pattern nearest the T-rex is last. The one before it, if any, is first.
  std::vector<Variant> obstacles;
  double speed = 0;
};

/// Plays `course` from the run's start up to `tick`.
Obstruction obstructionAt(const sim::Game& game, sim::Course course, std::uint32_t tick);
/// "stopped on tick 900, at speed 7, by WALL after LOG".
std::string describeStop(const sim::Game& game, const Obstruction& obstruction, std::uint32_t tick);

class FairnessCheck {
 public:
  FairnessCheck(const pack::Pack& inspected, const FairnessOptions& chosen);

  /// Runs `job` for each index below `count`, on all cores.
  void forEach(const char* phase, std::size_t count,
               const std::function<void(std::size_t)>& job) const;

  /// A finding located at a type's entry (the T-rex's for -1), with nothing filled in but its
  /// diagnostic.
  FairnessFinding finding(json::Severity severity, std::string code, int type,
                          std::string message) const;
  /// A sealed replay of the attempt. `replay` gives the course: a seed, a stage or spawns.
  pack::Replay replayOf(pack::Replay replay, const Attempt& attempt) const;
  /// Fills in the remedy's text, keeps errors first, and drops a warning that the pack silences.
  void add(FairnessFinding found);

  /// Counts cases that prove nothing. The first that is noted becomes the warning's example.
  void noteUndecided(std::size_t count, Obstruction example);
  void warnIfUndecided();

  /// Remedies are sought for this many findings of each kind.
  static constexpr std::size_t maxRemedies = 24;
  void noteFindingsOfAKind(std::size_t count) {
    report.coverage.remediesNotSought += count - std::min(count, maxRemedies);
  }

  const pack::Pack& pack;
  const FairnessOptions& options;
  /// That of the options, with one life.
  const pack::Mode mode;
  const sim::Game game;
  /// The variants that are checked, ordered by type.
  std::vector<Variant> variants;
  FairnessReport report;
  /// Set if the proof was made beside the runs.
  std::optional<Proof> earlyProof;

 private:
  std::uint64_t gameHash_;
  std::ptrdiff_t errors_ = 0;
  Obstruction undecided_;
};

/// Whether any input at all passes a stage, and the inputs that get furthest.
struct StageAnswer {
  Verdict verdict = Verdict::Open;
  Attempt attempt;
};
StageAnswer solveStage(const sim::Game& game, const sim::Stage& stage);

// The parts, in the order in which they run.
void checkSingles(FairnessCheck& check);
void checkReach(FairnessCheck& check);
void checkPairs(FairnessCheck& check);
void checkRuns(FairnessCheck& check);
void checkProof(FairnessCheck& check);

}  // namespace rexbox::analysis
