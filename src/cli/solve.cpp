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
  pack::Mode mode;
};

int runSolve(const SolveCall& call) {
  const std::optional<pack::Pack> pack = loadOrReport(call.pack);
  if (!pack) {
    return args::exitFault;
  }
  const sim::Game game = compile(*pack, call.mode);
  pack::Replay replay{.pack = nameFromAnywhere(*pack),
                      .seed = *call.seed,
                      .ticks = static_cast<std::uint32_t>(*call.ticks),
                      .mode = call.mode};
  analysis::Solver solver(startOf(replay, game), replay.ticks);
  Progress progress;
  constexpr std::int64_t stepsBetweenNews = 4'000'000;
  analysis::Verdict verdict = analysis::Verdict::Open;
  while ((verdict = solver.work(game, stepsBetweenNews)) == analysis::Verdict::Open) {
    progress.show("Searching ticks", solver.tick(), replay.ticks);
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
                  describeEnding(*pack, game, play(replay, game)));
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
      .arguments = {{.name = "PACK", .help = "The pack", .target = &call->pack, .required = true},
                    {"--seed", "The course", &call->seed, "N", true},
                    {"--ticks",
                     "How long to survive, at 60 a second",
                     &call->ticks,
                     "N",
                     true,
                     {},
                     0,
                     pack::maxReplayTicks}},
      .examples = {"rexbox solve classic --seed 7 --ticks 10000 > run.json"},
      .run = [call] { return runSolve(*call); }};
  addModeFlags(command, call->mode);
  return command;
}

}  // namespace rexbox::cli
