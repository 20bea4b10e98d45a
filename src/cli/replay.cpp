#include "runner/replay/replay.hpp"

#include <fmt/core.h>

#include <memory>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "play/play.hpp"

namespace rexbox::cli {
namespace {

struct ReplayCall {
  std::string file;
  std::string pack;
  bool trace = false;
  bool watch = false;
  bool verify = false;
};

int runReplay(const ReplayCall& call) {
  json::Diagnostics diagnostics;
  const auto opened = pack::openReplay(call.file, call.pack, diagnostics);
  io::printText(stderr, json::describe(diagnostics));
  if (!opened) {
    return args::exitFault;
  }
  const pack::Replay& replay = opened->replay;
  const sim::Game& game = opened->game;
  const auto printLine = [&](const sim::State& state) {
    io::printLine(stdout, "{}", pack::traceLine(game, state));
  };
  const sim::State last =
      call.trace ? pack::play(replay, game, printLine) : pack::play(replay, game);
  if (const std::string mismatch = pack::describeMismatch(replay, game, last); !mismatch.empty()) {
    io::printLine(stderr, "{}: warning: {}", call.file, mismatch);
  }
  if (!call.trace) {
    io::printLine(stdout, "{}", pack::describeOutcome(opened->pack, game, last));
  }
  if (call.verify && !pack::endsAsRecorded(replay, last)) {
    return args::fault(fmt::format("{} does not {}. If the pack's change is meant, record it again",
                                   call.file, replay.stateHash ? "end as recorded" : "survive"));
  }
  return call.watch ? watchReplay(opened->pack.folder.string(), replay) : args::exitSuccess;
}

}  // namespace

args::Command replayCommand() {
  auto call = std::make_shared<ReplayCall>();
  return {"replay",
          "Run a recorded game and print its outcome",
          {args::required("FILE", "The replay", &call->file),
           {"--pack", "Run it on this pack instead of its own", &call->pack, "PACK"},
           {"--trace", "Print one line for each tick instead", &call->trace},
           {"--watch", "Show it in a window", &call->watch},
           {"--verify", "Exit 1 unless it ends as recorded (or, with no state hash, survives)",
            &call->verify}},
          {"rexbox replay run.json --watch", "rexbox replay run.json --pack my-mod --trace"},
          [call] { return runReplay(*call); }};
}

}  // namespace rexbox::cli
