#include "pack/replay.hpp"

#include <fmt/core.h>

#include <memory>

#include "cli/commands.hpp"
#include "pack/trace.hpp"

namespace rexbox::cli {
namespace {

struct ReplayOptions {
  std::string file;
  std::string pack;
  bool trace = false;
  bool watch = false;
};

int playReplay(const ReplayOptions& options) {
  json::Diagnostics diagnostics;
  const auto replay = pack::readReplay(options.file, diagnostics);
  fmt::print(stderr, "{}", json::describe(diagnostics));
  if (!replay) {
    return args::exitFault;
  }
  std::string reference = options.pack;
  if (reference.empty()) {
    const auto folder = pack::packOfReplay(*replay, options.file);
    if (!folder) {
      return args::fault(fmt::format("{}: its pack \"{}\" was not found. Name it with --pack PACK",
                                     options.file, replay->pack));
    }
    reference = folder->string();
  }
  const auto loaded = loadOrReport(reference);
  if (!loaded) {
    return args::exitFault;
  }
  const sim::Game game = pack::compile(*loaded, replay->mode);
  if (const auto failure = pack::checkPlayable(*replay, game)) {
    return args::fault(fmt::format("{}: {}", options.file, failure->message));
  }

  const auto printLine = [&](const sim::State& state) {
    fmt::print("{}\n", pack::traceLine(game, state));
  };
  const sim::State last =
      options.trace ? pack::play(*replay, game, printLine) : pack::play(*replay, game);
  if (const std::string mismatch = pack::describeMismatch(*replay, game, last); !mismatch.empty()) {
    fmt::print(stderr, "{}: warning: {}\n", options.file, mismatch);
  }
  if (!options.trace) {
    fmt::print("{}\n", pack::describeOutcome(*loaded, game, last));
  }
  return options.watch ? watchReplay(reference, *replay) : args::exitSuccess;
}

}  // namespace

args::Command replayCommand() {
  auto options = std::make_shared<ReplayOptions>();
  return {"replay",
          "Run a recorded game and print its outcome",
          {{.name = "FILE", .help = "The replay", .target = &options->file, .required = true},
           {"--pack", "Run it on this pack instead of its own", &options->pack, "PACK"},
           {"--trace", "Print one line for each tick instead", &options->trace},
           {"--watch", "Show it in a window", &options->watch}},
          {"rexbox replay run.json --watch", "rexbox replay run.json --pack my-mod --trace"},
          [options] { return playReplay(*options); }};
}

}  // namespace rexbox::cli
