#include <rexbox/rexbox.hpp>

#include "base/io/folders.hpp"
#include "runner/fairness/wording.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/replay/replay.hpp"
#include "sprite/character/file.hpp"
#include "sprite/roster/frame_table.hpp"
#include "sprite/roster/rules.hpp"

namespace rexbox {
namespace {

Report reportOf(const json::Diagnostics& diagnostics) {
  Report report{{},
                json::count(diagnostics, json::Severity::Error),
                json::count(diagnostics, json::Severity::Warning),
                json::describe(diagnostics)};
  for (const json::Diagnostic& each : diagnostics) {
    report.findings.push_back({each.severity == json::Severity::Error, each.code, each.message,
                               each.remedy, each.file, each.line, each.column});
  }
  return report;
}

Report fairnessOf(const std::filesystem::path& path, bool needsProof) {
  const pack::Loaded loaded = pack::loadPack(path.string());
  if (!loaded.ok()) {
    return reportOf(loaded.diagnostics);
  }
  const analysis::FairnessReport report = analysis::checkFairness(*loaded.pack);
  json::Diagnostics diagnostics = diagnosticsOf(report);
  if (needsProof && report.proof.result == analysis::ProofResult::Unknown) {
    diagnostics.insert(diagnostics.begin(), {json::Severity::Error, "not-proved",
                                             "it is unknown whether every course can be survived",
                                             describe(compile(*loaded.pack), report.proof),
                                             (loaded.pack->folder / "pack.json").string()});
  }
  return reportOf(diagnostics);
}

}  // namespace

std::string version() {
  return REXBOX_VERSION;
}

Report validatePack(const std::filesystem::path& pack) {
  return sprite::namesCharacter(pack) ? validateCharacter(pack)
                                      : reportOf(pack::loadPack(pack.string()).diagnostics);
}

Report validateCharacter(const std::filesystem::path& file) {
  json::Diagnostics diagnostics;
  const std::vector<io::Path> below = sprite::charactersBelow(file);
  for (const io::Path& each : below.empty() ? std::vector{file} : below) {
    std::ranges::move(sprite::validateCharacter(each), std::back_inserter(diagnostics));
  }
  return reportOf(diagnostics);
}

Report compareFrameData(const std::filesystem::path& character,
                        const std::filesystem::path& saved) {
  const sprite::LoadedCharacter loaded = sprite::loadCharacter(character);
  const json::Diagnostics diagnostics = loaded.diagnostics();
  return reportOf(json::firstError(diagnostics) != nullptr
                      ? diagnostics
                      : sprite::compareFrameData(*loaded.character, saved));
}

Report checkPackFairness(const std::filesystem::path& pack) {
  return fairnessOf(pack, false);
}

Report provePack(const std::filesystem::path& pack) {
  return fairnessOf(pack, true);
}

ReplayResult runReplay(const std::filesystem::path& file, const std::filesystem::path& pack) {
  json::Diagnostics diagnostics;
  const auto opened = pack::openReplay(file, pack.string(), diagnostics);
  if (!opened) {
    return {.text = json::describe(diagnostics)};
  }
  const auto& [replay, played, game] = *opened;
  const sim::State last = pack::play(replay, game);
  const std::string mismatch = pack::describeMismatch(replay, game, last);
  return {.played = true,
          .crashed = last.crashed(),
          .asRecorded = pack::endsAsRecorded(replay, last),
          .ticks = last.course.tick,
          .score = sim::score(last),
          .text = pack::describeOutcome(played, game, last) +
                  (mismatch.empty() ? "" : "; " + mismatch)};
}

bool detail::useShareFolder(const char* folder) {
  io::setLinkedShareFolder(folder);
  return true;
}

}  // namespace rexbox
