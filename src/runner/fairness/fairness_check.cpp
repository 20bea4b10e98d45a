#include "runner/fairness/fairness_check.hpp"

#include <mutex>

#include "base/io/text.hpp"
#include "base/tasks/worker.hpp"
#include "runner/fairness/wording.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/course.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::int64_t maxStageSteps = 3'000'000;

/// A hash of all that decides how these types play, or of the whole game if `types` is empty.
std::optional<std::uint64_t> gameplayHashOf(const pack::Pack& pack,
                                            const std::vector<std::string>& types) {
  std::vector<int> spawnables;
  for (const std::string& name : types) {
    spawnables.push_back(findSpawnable(pack, name));
    if (spawnables.back() < 0) {
      return std::nullopt;
    }
  }
  return pack::hashOf(compile(types.empty() ? pack : excerptOf(pack, spawnables).pack));
}

/// Where a type or pattern is written, or the T-rex for -1.
const pack::Origins& originsOf(const pack::Pack& pack, int type) {
  if (type < 0) {
    return pack.trex->origins;
  }
  const pack::PatternDef* pattern = patternOf(pack, type);
  return pattern != nullptr ? pattern->origins : pack.type(type).origins;
}

}  // namespace

FairnessCheck::FairnessCheck(const pack::Pack& inspected, const FairnessOptions& chosen)
    : pack(inspected),
      options(chosen),
      game(compile(pack, options.mode)),
      gameHash_(pack::hashOf(game)) {}

void FairnessCheck::forEach(const char* phase, std::size_t count,
                            const std::function<void(std::size_t)>& job) const {
  std::mutex reporting;
  std::size_t done = 0;
  const auto work = [&](std::size_t index) {
    job(index);
    if (options.progress) {
      const std::lock_guard lock(reporting);
      options.progress(phase, ++done, count);
    }
  };
  tasks::forEachIndex(count, work, options.threads);
}

FairnessFinding FairnessCheck::finding(json::Severity severity, std::string code, int type,
                                       std::string message) const {
  FairnessFinding found;
  const std::vector<sprite::Origin>& layers = originsOf(pack, type).layers;
  if (!layers.empty() && layers.back().document && layers.back().value != nullptr) {
    found.diagnostic = layers.back().document->at(layers.back().value->offset, severity,
                                                  std::move(code), std::move(message), {});
  } else {
    found.diagnostic = {.severity = severity,
                        .code = std::move(code),
                        .message = std::move(message),
                        .file = (pack.folder / "obstacles.json").string()};
  }
  return found;
}

double FairnessCheck::writtenGap(int type) const {
  const pack::PatternDef* pattern = patternOf(pack, type);
  return pattern != nullptr ? pattern->minGap : pack.type(type).minGap;
}

pack::Replay FairnessCheck::sealed(pack::Replay replay, const Attempt& attempt) const {
  replay.ticks = attempt.ticks;
  replay.inputs = attempt.inputs;
  replay.mode = options.mode;
  // pack::seal would hash every type again for each finding.
  replay.packHash = gameHash_;
  replay.stateHash = pack::hashOf(play(replay, game));
  return replay;
}

pack::Replay FairnessCheck::replayOf(const sim::Stage& stage, const Attempt& attempt) const {
  return sealed({.stage = stage}, attempt);
}

pack::Replay FairnessCheck::replayOf(std::uint64_t seed, const Attempt& attempt) const {
  return sealed({.seed = seed}, attempt);
}

pack::Replay FairnessCheck::replayOf(const Refutation& refutation) const {
  const Attempt attempt{refutation.inputs, refutation.deadAt};
  return refutation.seed ? replayOf(*refutation.seed, attempt)
                         : sealed({.spawns = refutation.script}, attempt);
}

void FairnessCheck::add(FairnessFinding found) {
  // Any type may have a part in a whole run, or be among the undecided cases.
  std::vector<std::string> causes;
  if (found.replay.stage && found.diagnostic.code != "undecided") {
    for (const Variant& obstacle : found.obstacles) {
      causes.push_back(game.type(obstacle.type).name);
    }
  }
  const auto inherited = [&](const pack::Pack& ancestor) {
    return gameplayHashOf(pack, causes) == gameplayHashOf(ancestor, causes);
  };
  if (found.diagnostic.severity == json::Severity::Warning &&
      pack.silences(found.diagnostic.code, inherited)) {
    return;
  }
  if (found.remedy && found.diagnostic.remedy.empty()) {
    found.diagnostic.remedy = describe(*found.remedy) + " makes this fair";
  }
  const bool error = found.diagnostic.severity == json::Severity::Error;
  if (error && found.diagnostic.remedy.empty()) {
    found.diagnostic.remedy =
        !found.obstacles.empty() && patternOf(pack, found.obstacles.back().type) != nullptr
            ? "try the pattern with its parts elsewhere, or with fewer of them"
            : "try smaller boxes, a wider `minGap` or a higher jump";
  }
  const auto position = error ? report.findings.begin() + errors_ : report.findings.end();
  report.findings.insert(position, std::move(found));
  errors_ += error ? 1 : 0;
}

void FairnessCheck::noteUndecided(std::size_t count, std::vector<Variant> obstacles, double speed) {
  report.coverage.undecided += count;
  if (count > 0 && undecided_.empty()) {
    undecided_ = std::move(obstacles);
    undecidedSpeed_ = speed;
  }
}

void FairnessCheck::warnIfUndecided() {
  if (report.coverage.undecided == 0) {
    return;
  }
  std::string example;
  for (const Variant& obstacle : undecided_) {
    example += (example.empty() ? ", such as " : " then ") + labelOf(game, obstacle);
  }
  FairnessFinding found = finding(json::Severity::Warning, "undecided",
                                  undecided_.empty() ? -1 : undecided_.back().type,
                                  "the pack may be unfair: the search reached its limit in " +
                                      io::counted(report.coverage.undecided, "case") + example);
  found.obstacles = undecided_;
  found.speeds = {undecidedSpeed_, undecidedSpeed_};
  sim::Stage stage{undecidedSpeed_, {}};
  if (undecided_.size() > 1) {
    stage = stageOf(game, undecided_.front(), undecided_.back(), undecidedSpeed_);
  } else if (!undecided_.empty()) {
    stage = stageOf(game, undecided_.front(), undecidedSpeed_);
  }
  found.replay = replayOf(stage, {.ticks = maxSceneTicks});
  add(std::move(found));
}

StageAnswer solveStage(const sim::Game& game, const sim::Stage& stage) {
  const std::uint32_t length = TimingWindowSearch(game, stage).length();
  Solver solver(start(game, stage), length > 0 ? length : maxSceneTicks);
  solver.beforeTick = tasks::checkpoint;
  Verdict verdict = solver.work(game, maxStageSteps);
  // Surviving the start of a scene that is too long to play out proves nothing.
  if (length == 0 && verdict == Verdict::Survives) {
    verdict = Verdict::Open;
  }
  return {verdict, {solver.inputs(), solver.survived() + (verdict == Verdict::Survives ? 0 : 1)}};
}

}  // namespace rexbox::analysis
