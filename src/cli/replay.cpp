#include "runner/replay/replay.hpp"

#include <fmt/core.h>

#include <memory>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "play/play.hpp"

namespace rexbox::cli {
namespace {

struct ReplayOptions {
  std::string file;
  std::string pack;
  bool trace = false;
  bool watch = false;
  bool verify = false;
};

int playReplay(const ReplayOptions& options) {
  json::Diagnostics diagnostics;
  const auto opened = pack::openReplay(options.file, options.pack, diagnostics);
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
      options.trace ? pack::play(replay, game, printLine) : pack::play(replay, game);
  if (const std::string mismatch = pack::describeMismatch(replay, game, last); !mismatch.empty()) {
    io::printLine(stderr, "{}: warning: {}", options.file, mismatch);
  }
  if (!options.trace) {
    io::printLine(stdout, "{}", pack::describeOutcome(opened->pack, game, last));
  }
  if (options.verify && !pack::endsAsRecorded(replay, last)) {
    return args::fault(fmt::format("{} does not {}. If the pack's change is meant, record it again",
                                   options.file, replay.stateHash ? "end as recorded" : "survive"));
  }
  return options.watch ? watchReplay(opened->pack.folder.string(), replay) : args::exitSuccess;
}

}  // namespace

args::Command replayCommand() {
  auto options = std::make_shared<ReplayOptions>();
  return {"replay",
          "Run a recorded game and print its outcome",
          {{.name = "FILE", .help = "The replay", .target = &options->file, .required = true},
           {"--pack", "Run it on this pack instead of its own", &options->pack, "PACK"},
           {"--trace", "Print one line for each tick instead", &options->trace},
           {"--watch", "Show it in a window", &options->watch},
           {"--verify", "Exit 1 unless it ends as recorded (or, with no state hash, survives)",
            &options->verify}},
          {"rexbox replay run.json --watch", "rexbox replay run.json --pack my-mod --trace"},
          [options] { return playReplay(*options); }};
}

}  // namespace rexbox::cli
