#include <fmt/format.h>

#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "runner/fairness/wording.hpp"

namespace rexbox::cli {
namespace {

struct CheckCall {
  std::string pack;
  bool json = false;
  bool strict = false;
  bool requireProof = false;
  std::string replays;
  std::optional<double> minWindow;
  std::optional<double> minReaction;
  std::optional<std::uint64_t> seeds;
  pack::Mode mode;
};

io::Path replayFileOf(const CheckCall& call, const analysis::FairnessReport& report,
                      std::size_t index) {
  return io::Path(call.replays) /
         fmt::format("{}-{}.replay.json", index + 1, report.findings[index].diagnostic.code);
}

void printReport(const CheckCall& call, const pack::Pack& pack, const sim::Game& game,
                 const analysis::FairnessReport& report) {
  io::printText(stdout, describeCoverage(game, report) + "\n");
  for (std::size_t index = 0; index < report.findings.size(); ++index) {
    const json::Diagnostic& diagnostic = report.findings[index].diagnostic;
    io::printLine(stdout, "{}", headline(diagnostic));
    if (!diagnostic.remedy.empty()) {
      io::printLine(stdout, "  remedy: {}", diagnostic.remedy);
    }
    if (!call.replays.empty()) {
      io::printLine(stdout, "  watch: rexbox replay {} --watch",
                    replayFileOf(call, report, index).string());
    }
  }
  if (!report.findings.empty()) {
    io::printText(stdout,
                  call.replays.empty() ? "Add --replays DIR to watch these findings.\n\n" : "\n");
  }
  io::printLine(stdout, "{}: {}, {}", pack.name,
                io::counted(report.count(json::Severity::Error), "error"),
                io::counted(report.count(json::Severity::Warning), "warning"));
}

/// Looks at every target first, so that one in the way stops them all.
io::Result<void> writeReplays(const CheckCall& call, const analysis::FairnessReport& report) {
  for (std::size_t index = 0; index < report.findings.size(); ++index) {
    if (auto checked = pack::checkReplayTarget(replayFileOf(call, report, index)); !checked) {
      return checked;
    }
  }
  for (std::size_t index = 0; index < report.findings.size(); ++index) {
    if (auto written =
            writeReplay(report.findings[index].replay, replayFileOf(call, report, index));
        !written) {
      return written;
    }
  }
  return {};
}

int runCheck(const CheckCall& call) {
  const std::optional<pack::Pack> pack = loadOrReport(call.pack);
  if (!pack) {
    return args::exitFault;
  }
  const tasks::Progress progress = printedProgress();
  analysis::FairnessOptions options{.mode = call.mode};
  options.minWindowMs = call.minWindow.value_or(options.minWindowMs);
  options.minReactionMs = call.minReaction.value_or(options.minReactionMs);
  options.seeds = static_cast<int>(call.seeds.value_or(options.seeds));
  options.progress = [&](const char* phase, std::size_t done, std::size_t total) {
    progress(fmt::format("Checking {}", phase), done, total);
  };
  analysis::FairnessReport report = checkFairness(*pack, options);
  const std::string name = nameFromAnywhere(*pack, call.replays);
  for (auto& finding : report.findings) {
    finding.replay.pack = name;
  }
  if (!call.replays.empty()) {
    if (const auto written = writeReplays(call, report); !written) {
      return args::fault(written.error().message);
    }
  }
  const sim::Game game = compile(*pack, call.mode);
  if (call.json) {
    io::printText(stdout, json::format(toJson(game, options, report)));
  } else {
    printReport(call, *pack, game, report);
  }
  const bool passes = (call.strict ? report.findings.empty() : report.fair()) &&
                      (!call.requireProof || report.proof.result == analysis::ProofResult::Proved);
  return passes ? args::exitSuccess : args::exitFault;
}

}  // namespace

args::Command checkCommand() {
  const auto call = std::make_shared<CheckCall>();
  args::Command command{
      .name = "check",
      .summary = "Report whether a person can play a pack",
      .arguments = {args::required("PACK", "The pack", &call->pack),
                    {"--json", "Print the report as JSON", &call->json},
                    {"--strict", "Exit with 1 on warnings too", &call->strict},
                    {"--require-proof",
                     "Exit with 1 unless every course is proved to be survivable",
                     &call->requireProof},
                    {"--replays", "Write a replay of each finding into this folder", &call->replays,
                     "DIR"},
                    args::number("--min-window", "The narrowest fair timing window (default 100)",
                                 &call->minWindow, "MS", 0, 10'000),
                    args::number("--min-reaction", "The shortest fair time to react (default 300)",
                                 &call->minReaction, "MS", 0, 10'000),
                    args::number("--seeds", "How many whole runs to solve (default 4)",
                                 &call->seeds, "N", 0, 10'000)},
      .examples = {"rexbox check classic",
                   "rexbox check my-mod --min-window 150 --replays findings"},
      .run = [call] { return runCheck(*call); }};
  addModeFlags(command, call->mode);
  return command;
}

}  // namespace rexbox::cli
