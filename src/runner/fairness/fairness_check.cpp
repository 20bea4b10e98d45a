#include "runner/fairness/fairness_check.hpp"

#include <fmt/format.h>

#include <cmath>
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

Obstruction obstructionAt(const sim::Game& game, sim::Course course, std::uint32_t tick) {
  sim::CourseTick courseTick;
  std::vector<Variant> spawned;
  // By obstacle id: how many had spawned with it, a pattern counting as one.
  std::vector<std::size_t> counts{0};
  while (course.tick < tick) {
    stepCourse(game, course, courseTick);
    if (course.spawned >= counts.size()) {
      spawned.push_back(newestVariant(game, course));
      counts.resize(course.spawned + 1, spawned.size());
    }
  }
  const int trexX = game.trex().startXPos + (game.trex().width / 2);
  const auto distance = [&](const sim::Obstacle& each) {
    return std::max({0, each.x - trexX, trexX - each.x - each.totalWidth});
  };
  const sim::Obstacle* nearest = std::ranges::min_element(course.obstacles, {}, distance);
  const auto count =
      static_cast<std::ptrdiff_t>(counts[course.obstacles.empty() ? course.spawned : nearest->id]);
  return {{spawned.begin() + std::max<std::ptrdiff_t>(count - 2, 0), spawned.begin() + count},
          std::round(courseTick.after.speed * 1000) / 1000};
}

std::string describeStop(const sim::Game& game, const Obstruction& obstruction,
                         std::uint32_t tick) {
  const auto& [obstacles, speed] = obstruction;
  return fmt::format("stopped on tick {}, at speed {}, by {}{}", tick, speedText(speed),
                     labelOf(game, obstacles.back()),
                     obstacles.size() > 1 ? " after " + labelOf(game, obstacles.front()) : "");
}

FairnessCheck::FairnessCheck(const pack::Pack& inspected, const FairnessOptions& chosen)
    : pack(inspected),
      options(chosen),
      mode{options.mode.slow, options.mode.audioCues, hasSpareLives(pack)},
      game(compile(pack, mode)),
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

pack::Replay FairnessCheck::replayOf(pack::Replay replay, const Attempt& attempt) const {
  replay.ticks = attempt.ticks;
  replay.inputs = attempt.inputs;
  replay.mode = mode;
  // pack::seal would hash every type again for each finding.
  replay.packHash = gameHash_;
  replay.stateHash = pack::hashOf(play(replay, game));
  return replay;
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

void FairnessCheck::noteUndecided(std::size_t count, Obstruction example) {
  report.coverage.undecided += count;
  if (count > 0 && undecided_.obstacles.empty()) {
    undecided_ = std::move(example);
  }
}

void FairnessCheck::warnIfUndecided() {
  if (report.coverage.undecided == 0) {
    return;
  }
  const auto& [obstacles, speed] = undecided_;
  std::string example;
  for (const Variant& obstacle : obstacles) {
    example += (example.empty() ? ", such as " : " then ") + labelOf(game, obstacle);
  }
  const char* open = "the pack may be unfair";
  if (report.proof.result == ProofResult::Proved) {
    open = "every course can be survived, but not all of the timing was measured";
  } else if (!report.fair()) {
    open = "there may be more errors";
  }
  FairnessFinding found =
      finding(json::Severity::Warning, "undecided", obstacles.empty() ? -1 : obstacles.back().type,
              fmt::format("{}: the search reached its limit in {}{}", open,
                          io::counted(report.coverage.undecided, "case"), example));
  found.obstacles = obstacles;
  found.speeds = {speed, speed};
  sim::Stage stage{speed, {}};
  if (obstacles.size() > 1) {
    stage = stageOf(game, obstacles.front(), obstacles.back(), speed);
  } else if (!obstacles.empty()) {
    stage = stageOf(game, obstacles.front(), speed);
  }
  found.replay = replayOf({.stage = stage}, {.ticks = maxSceneTicks});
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
