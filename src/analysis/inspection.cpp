#include "analysis/inspection.hpp"

#include <atomic>
#include <mutex>
#include <thread>

#include "analysis/wording.hpp"
#include "sim/hash.hpp"

namespace rexbox::analysis {
namespace {

constexpr std::int64_t mostStageSteps = 3'000'000;

bool silences(const pack::Pack& pack, const std::string& code) {
  return std::find(pack.silence.begin(), pack.silence.end(), code) != pack.silence.end() ||
         (pack.parent && silences(*pack.parent, code));
}

}  // namespace

Inspection::Inspection(const pack::Pack& inspected, const FairnessOptions& chosen)
    : pack(inspected),
      options(chosen),
      game(compile(pack, options.mode)),
      gameHash_(hashOf(game)) {}

void Inspection::forEach(const char* phase, std::size_t count,
                         const std::function<void(std::size_t)>& job) const {
  std::atomic<std::size_t> next = 0;
  std::mutex reporting;
  std::size_t done = 0;
  const auto work = [&] {
    for (std::size_t index = next++; index < count; index = next++) {
      job(index);
      if (options.progress) {
        const std::lock_guard lock(reporting);
        options.progress(phase, ++done, count);
      }
    }
  };
  const std::size_t wanted = options.threads > 0 ? static_cast<std::size_t>(options.threads)
                                                 : std::thread::hardware_concurrency();
  std::vector<std::thread> threads;
  while (threads.size() + 1 < std::min(wanted, count)) {
    threads.emplace_back(work);
  }
  work();
  for (std::thread& thread : threads) {
    thread.join();
  }
}

FairnessFinding Inspection::finding(json::Severity severity, std::string code, int type,
                                    std::string message) const {
  FairnessFinding found;
  const std::vector<pack::Origin>& layers = pack.type(type).origins.layers;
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

pack::Replay Inspection::sealed(pack::Replay replay, const Attempt& attempt) const {
  replay.ticks = attempt.ticks;
  replay.inputs = attempt.inputs;
  replay.mode = options.mode;
  // pack::seal would hash every type again for each finding.
  replay.packHash = gameHash_;
  replay.stateHash = hashOf(play(replay, game));
  return replay;
}

pack::Replay Inspection::replayOf(const sim::Stage& stage, const Attempt& attempt) const {
  return sealed({.stage = stage}, attempt);
}

pack::Replay Inspection::replayOf(std::uint64_t seed, const Attempt& attempt) const {
  return sealed({.seed = seed}, attempt);
}

void Inspection::add(FairnessFinding found) {
  if (found.diagnostic.severity == json::Severity::Warning &&
      silences(pack, found.diagnostic.code)) {
    return;
  }
  if (found.remedy && found.diagnostic.remedy.empty()) {
    found.diagnostic.remedy = describe(*found.remedy) + " makes this fair";
  }
  const bool error = found.diagnostic.severity == json::Severity::Error;
  report.findings.insert(error ? report.findings.begin() + errors_++ : report.findings.end(),
                         std::move(found));
}

StageAnswer solveStage(const sim::Game& game, const sim::Stage& stage) {
  Solver solver(start(game, stage), PlainPlay(game, stage).length());
  const Verdict verdict = solver.work(game, mostStageSteps);
  return {verdict, {solver.inputs(), solver.survived() + (verdict == Verdict::Survives ? 0 : 1)}};
}

}  // namespace rexbox::analysis
