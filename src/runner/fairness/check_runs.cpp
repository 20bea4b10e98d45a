#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

#include "runner/fairness/remedies.hpp"

namespace rexbox::analysis {
namespace {

constexpr double minRunTicks = 3600;
constexpr double maxRunTicks = 36'000;
constexpr double ticksAtTopSpeed = 1200;
constexpr std::int64_t maxRunSteps = 40'000'000;

double ticksToTopSpeed(const sim::Rules& rules) {
  return rules.topSpeed() > rules.speed
             ? std::ceil((rules.maxSpeed - rules.speed) / rules.acceleration)
             : 0;
}

/// The ticks that a run takes to pass a distance, capped at `maxRunTicks` + 1.
double ticksToCover(const sim::Game& game, double distance) {
  sim::Course course = start(game, 0).course;
  for (; course.distance <= distance && course.tick <= maxRunTicks; ++course.tick) {
    advanceProgress(game, course);
  }
  return course.tick;
}

struct PlayedRun {
  RunReport report;
  Attempt attempt;
  /// The tick that is to blame, unless the run was plain.
  std::uint32_t hardTick = 0;
};

PlayedRun playRun(const sim::Game& game, std::uint64_t seed, std::uint32_t ticks) {
  Solver solver(start(game, seed), ticks);
  solver.beforeTick = tasks::checkpoint;
  const Verdict verdict = solver.work(game, maxRunSteps);
  PlayedRun run{{seed, RunOutcome::Undecided, solver.survived()},
                {solver.inputs(), solver.survived()},
                solver.plainFailedAt().value_or(0)};
  if (verdict == Verdict::Dead) {
    run.report.outcome = RunOutcome::Unbeatable;
    run.hardTick = solver.survived() + 1;
    run.attempt.ticks = run.hardTick;
    return run;
  }
  if (verdict == Verdict::Survives) {
    run.report.outcome = solver.plainFailedAt() ? RunOutcome::NeedsTricks : RunOutcome::Plain;
  }
  run.attempt.ticks = std::min(run.attempt.ticks + 1, run.hardTick + (2 * sim::ticksPerSecond));
  return run;
}

bool plainlyBeatable(const sim::Game& game, std::uint64_t seed, std::uint32_t ticks) {
  constexpr std::int64_t slice = 20'000;
  Solver solver(start(game, seed), ticks);
  solver.beforeTick = tasks::checkpoint;
  Verdict verdict = Verdict::Open;
  for (std::int64_t spent = 0; verdict == Verdict::Open && spent < maxRunSteps; spent += slice) {
    verdict = solver.work(game, slice);
    if (solver.plainFailedAt()) {
      return false;
    }
  }
  return verdict == Verdict::Survives;
}

std::optional<Remedy> moreRoom(const FairnessCheck& check, int type) {
  RemedyTrial trial(check, {}, [&](const sim::Game& game, const std::vector<int>& /*types*/) {
    return std::ranges::all_of(check.report.runs, [&](const RunReport& run) {
      return plainlyBeatable(game, run.seed, check.report.coverage.runTicks);
    });
  });
  trial.offerMoreRoom(type);
  return trial.found();
}

/// Whether an error already explains why an obstacle stops a run.
bool alreadyBlamed(const FairnessReport& report, int type) {
  return std::ranges::any_of(report.findings, [&](const FairnessFinding& found) {
    return found.diagnostic.severity == json::Severity::Error &&
           found.obstacles.back().type == type;
  });
}

/// One finding for all the runs that were unbeatable, or for all that plain play did not survive.
void reportRuns(FairnessCheck& check, const std::vector<PlayedRun>& runs, bool unbeatable) {
  const PlayedRun* worst = nullptr;
  Obstruction obstruction;
  SpeedRange speeds;
  std::vector<std::uint64_t> seeds;
  for (const PlayedRun& run : runs) {
    if (run.hardTick == 0 || (run.report.outcome == RunOutcome::Unbeatable) != unbeatable) {
      continue;
    }
    const Obstruction here =
        obstructionAt(check.game, start(check.game, run.report.seed).course, run.hardTick);
    if (here.obstacles.empty() || alreadyBlamed(check.report, here.obstacles.back().type)) {
      continue;
    }
    seeds.push_back(run.report.seed);
    speeds = {worst == nullptr ? here.speed : std::min(speeds.low, here.speed),
              std::max(speeds.high, here.speed)};
    if (worst == nullptr || run.hardTick < worst->hardTick) {
      worst = &run;
      obstruction = here;
    }
  }
  if (worst == nullptr) {
    return;
  }
  const std::vector<Variant>& obstacles = obstruction.obstacles;
  FairnessFinding found = check.finding(
      unbeatable ? json::Severity::Error : json::Severity::Warning,
      unbeatable ? "unbeatable-run" : "tight-run", obstacles.back().type,
      fmt::format("{} seed{} {}; seed {} is {}",
                  unbeatable ? "no input at all survives" : "no plain play was found that survives",
                  seeds.size() > 1 ? "s" : "", fmt::join(seeds, ", "), worst->report.seed,
                  describeStop(check.game, obstruction, worst->hardTick)));
  found.obstacles = obstacles;
  found.speeds = speeds;
  found.replay = check.replayOf({.seed = worst->report.seed}, worst->attempt);
  found.remedy = moreRoom(check, obstacles.front().type);
  check.add(std::move(found));
}

}  // namespace

void checkRuns(FairnessCheck& check) {
  const sim::Game& game = check.game;
  Coverage& coverage = check.report.coverage;
  const double needed = std::max<double>(
      {ticksToTopSpeed(game.rules()), static_cast<double>(game.firstObstacleTick()),
       ticksToCover(game, sim::distanceBefore(game.levels().back().from()))});
  const double toFinish = game.rules().finish > 0 ? ticksToCover(game, game.finishLine()) : 0;
  coverage.runTicks = static_cast<std::uint32_t>(
      toFinish > 0 ? std::min(toFinish, maxRunTicks)
                   : std::clamp(needed + ticksAtTopSpeed, minRunTicks, maxRunTicks));
  coverage.runsReachFinish = toFinish > 0 && toFinish <= maxRunTicks;
  coverage.runsReachTopSpeed = coverage.runsReachFinish || needed < coverage.runTicks;
  std::vector<PlayedRun> runs(static_cast<std::size_t>(std::max(0, check.options.seeds)));
  // The proof takes one core, so it goes beside the runs, unless one of them may well refute it.
  const std::size_t proofs = check.report.fair() ? 1 : 0;
  check.forEach("runs", proofs + runs.size(), [&](std::size_t index) {
    if (index < proofs) {
      check.earlyProof = prove(game);
    } else {
      runs[index - proofs] = playRun(game, index - proofs + 1, coverage.runTicks);
    }
  });
  for (const PlayedRun& run : runs) {
    check.report.runs.push_back(run.report);
    if (run.report.outcome == RunOutcome::Unbeatable && !check.report.proof.refutation) {
      check.report.proof = {ProofResult::Refuted, Refutation{.seed = run.report.seed,
                                                             .deadAt = run.attempt.ticks,
                                                             .inputs = run.attempt.inputs}};
    }
    if (run.report.outcome == RunOutcome::Undecided) {
      const Obstruction last =
          obstructionAt(game, start(game, run.report.seed).course,
                        std::max(run.report.survived + 1, game.firstObstacleTick()));
      check.noteUndecided(1, last);
    }
  }
  reportRuns(check, runs, true);
  reportRuns(check, runs, false);
}

}  // namespace rexbox::analysis
