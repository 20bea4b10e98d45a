#include <fmt/format.h>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "runner/replay/replay.hpp"
#include "runner/solver/solver.hpp"

namespace rexbox::cli {
namespace {

struct SolveCall {
  std::string pack;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> ticks;
  std::string course;
  pack::Mode mode;
};

/// The course to solve as a replay, whose inputs do not matter.
std::optional<pack::LoadedReplay> questionOf(const SolveCall& call) {
  if (call.course.empty()) {
    const std::optional<pack::Pack> pack = loadOrReport(call.pack);
    if (!pack) {
      return std::nullopt;
    }
    const pack::Replay course{.seed = *call.seed, .mode = call.mode};
    return pack::LoadedReplay{course, *pack, compile(*pack, call.mode)};
  }
  json::Diagnostics diagnostics;
  std::optional<pack::LoadedReplay> opened = pack::openReplay(call.course, call.pack, diagnostics);
  io::printText(stderr, json::describe(diagnostics));
  return opened;
}

std::pair<analysis::Solver, analysis::Verdict> solved(const pack::Replay& replay,
                                                      const sim::Game& game) {
  analysis::Solver solver(startOf(replay, game), replay.ticks);
  const tasks::Progress progress = printedProgress();
  constexpr std::int64_t stepsBetweenNews = 4'000'000;
  analysis::Verdict verdict = solver.work(game, stepsBetweenNews);
  while (verdict == analysis::Verdict::Open) {
    progress("Searching ticks", solver.tick(), replay.ticks);
    verdict = solver.work(game, stepsBetweenNews);
  }
  return {std::move(solver), verdict};
}

int runSolve(const SolveCall& call) {
  if (call.course.empty() && (!call.seed || !call.ticks)) {
    return args::wrongCall(
        fmt::format("{} is required, unless --course is given", call.seed ? "--ticks" : "--seed"));
  }
  if (!call.course.empty() && (call.seed || call.mode != pack::Mode{})) {
    return args::wrongCall("--course takes the seed and the modes from its replay");
  }
  std::optional<pack::LoadedReplay> question = questionOf(call);
  if (!question) {
    return args::exitFault;
  }
  auto& [replay, pack, game] = *question;
  replay.pack = nameFromAnywhere(pack);
  replay.ticks = static_cast<std::uint32_t>(call.ticks.value_or(replay.ticks));
  // A run that loses no life is the better answer, and the quicker to find.
  auto [solver, verdict] = solved(replay, game.withOneLife());
  if (verdict != analysis::Verdict::Survives && game.maxSpareLives() > 0) {
    std::tie(solver, verdict) = solved(replay, game);
  }
  replay.inputs = solver.inputs();
  if (verdict == analysis::Verdict::TooLarge) {
    return args::fault(fmt::format(
        "{} allows too many different moves to search beyond tick {}; `rexbox check` may show what "
        "is in the way",
        call.pack, solver.survived()));
  }
  if (verdict == analysis::Verdict::Dead) {
    replay.ticks = solver.survived() + 1;
    io::printLine(stdout, "{{\"deadAt\": {}}}", replay.ticks);
    io::printLine(stderr, "No input survives tick {}. In the longest run: {}", replay.ticks,
                  describeEnding(pack, game, play(replay, game)));
    return args::exitFault;
  }
  seal(replay, game);
  const io::Result<std::string> text = formatReplay(replay);
  if (!text) {
    return args::fault(text.error().message);
  }
  io::printText(stdout, *text);
  return args::exitSuccess;
}

}  // namespace

args::Command solveCommand() {
  const auto call = std::make_shared<SolveCall>();
  args::Command command{
      .name = "solve",
      .summary = "Print a replay that survives a seed, or the first tick that nothing survives",
      .arguments = {args::required("PACK", "The pack", &call->pack),
                    {"--seed", "The course", &call->seed, "N"},
                    {"--course", "Solve the course of this replay instead, for as long as it runs",
                     &call->course, "FILE"},
                    args::number("--ticks", "How long to survive, at 60 a second", &call->ticks,
                                 "N", 0, pack::maxReplayTicks)},
      .examples = {"rexbox solve classic --seed 7 --ticks 10000 > run.json",
                   "rexbox solve my-mod --course findings/1-impossible-course.replay.json"},
      .run = [call] { return runSolve(*call); }};
  addModeFlags(command, call->mode);
  return command;
}

}  // namespace rexbox::cli
