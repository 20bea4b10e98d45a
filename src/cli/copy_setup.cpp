#include <memory>

#include "cli/commands.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/setup.hpp"

namespace rexbox::cli {
namespace {

struct CopySetupCall {
  std::string from;
  std::string into;
  bool dryRun = false;
};

int runCopySetup(const CopySetupCall& call) {
  if (documents::findDocument(call.into).bundled) {
    return args::fault(
        fmt::format("{} comes with Rexbox. Name a character of your own.", call.into));
  }
  const std::optional<sprite::Character> model = loadCharacterOrReport(call.from);
  const std::optional<sprite::Character> asRead =
      model ? loadCharacterOrReport(call.into) : std::nullopt;
  if (!asRead) {
    return args::exitFault;
  }
  sprite::Character character = *asRead;
  const io::Result<sprite::ImportReport> report = copySetup(*model, character);
  if (!report) {
    return args::fault(report.error().message);
  }
  if (call.dryRun) {
    io::printText(stdout, fmt::format("{}Nothing was written.\n", describe(*report)));
    return args::exitSuccess;
  }
  // A command has no undo, so the file stays as a copy.
  sprite::SaveOptions saving{&*asRead};
  saving.keep.insert(io::fingerprintOf(asRead->document->bytes));
  const auto saved = saveAndTell(sprite::characterFormat(), character, saving);
  if (!saved) {
    return args::fault(saved.error().message);
  }
  io::printText(stdout, describe(*report));
  io::printLine(stdout, "{} {}.", saved->written.empty() ? "Nothing changed in" : "Saved",
                call.into);
  return args::exitSuccess;
}

}  // namespace

args::Command copySetupCommand() {
  const auto call = std::make_shared<CopySetupCall>();
  return {"copy-setup",
          "Give a character the boxes, points, timing, events and data of a similar one",
          {args::required("FROM", "The finished character", &call->from),
           {.name = "--into",
            .help = "The NAME.hitboxes.json that takes its setup, and keeps its own art",
            .target = &call->into,
            .valueName = "FILE",
            .required = true},
           {"--dry-run", "Report the copy without writing it", &call->dryRun}},
          {"rexbox copy-setup red.hitboxes.json --into blue.hitboxes.json"},
          [call] { return runCopySetup(*call); }};
}

}  // namespace rexbox::cli
