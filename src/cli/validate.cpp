
#include <memory>

#include "cli/commands.hpp"
#include "sprite/character/file.hpp"
#include "sprite/roster/rules.hpp"

namespace rexbox::cli {
namespace {

struct ValidateCall {
  std::vector<std::string> packs;
  bool strict = false;
  bool json = false;
};

/// A folder that is no pack stands for the characters below it, if it has any.
std::vector<std::string> withFoldersOpened(const std::vector<std::string>& references) {
  std::vector<std::string> all;
  for (const std::string& reference : references) {
    const std::size_t before = all.size();
    if (!documents::findDocument(reference).found) {
      std::ranges::copy(sprite::charactersBelow(reference), std::back_inserter(all));
    }
    if (all.size() == before) {
      all.push_back(reference);
    }
  }
  return all;
}

json::Diagnostics findingsIn(const std::string& reference) {
  const documents::DocumentRef document = documents::findDocument(reference);
  if (document.format == &sprite::characterFormat()) {
    return sprite::validateCharacter(document.place);
  }
  return document.load().findings;
}

int runValidate(const ValidateCall& call) {
  json::Array findings;
  int allErrors = 0;
  int allWarnings = 0;
  for (const std::string& reference : withFoldersOpened(call.packs)) {
    const json::Diagnostics diagnostics = findingsIn(reference);
    const int errors = json::count(diagnostics, json::Severity::Error);
    const int warnings = json::count(diagnostics, json::Severity::Warning);
    allErrors += errors;
    allWarnings += warnings;
    if (call.json) {
      for (const json::Diagnostic& diagnostic : diagnostics) {
        findings.push_back(json::toJson(diagnostic));
        findings.back().set("pack", reference);
      }
      continue;
    }
    io::printText(stdout, json::describe(diagnostics));
    std::fflush(stdout);
    io::printLine(stderr, "{}: {}", reference,
                  diagnostics.empty()
                      ? "ok"
                      : io::counted(errors, "error") + ", " + io::counted(warnings, "warning"));
  }
  const bool passed = allErrors == 0 && (!call.strict || allWarnings == 0);
  if (call.json) {
    io::printText(stdout, json::format(json::object({{"ok", passed},
                                                     {"errors", allErrors},
                                                     {"warnings", allWarnings},
                                                     {"findings", std::move(findings)}})));
  }
  return passed ? args::exitSuccess : args::exitFault;
}

}  // namespace

args::Command validateCommand() {
  auto call = std::make_shared<ValidateCall>();
  return {
      "validate",
      "Report every fault in packs or characters, with its place and remedy",
      {args::required(
           "PACK", "One or more packs, NAME.hitboxes.json files, or folders with such files below",
           &call->packs),
       {"--strict", "Fail on warnings too", &call->strict},
       {"--json", "Print the findings as JSON", &call->json}},
      {"rexbox validate my-mod --strict", "rexbox validate mods/* --json",
       "rexbox validate fighters"},
      [call] { return runValidate(*call); }};
}

}  // namespace rexbox::cli
