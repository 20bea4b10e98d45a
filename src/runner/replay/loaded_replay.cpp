#include <fmt/core.h>

#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"
#include "runner/replay/replay.hpp"

namespace rexbox::pack {

std::optional<LoadedReplay> openReplay(const io::Path& file, const std::string& packReference,
                                       json::Diagnostics& diagnostics) {
  auto replay = readReplay(file, diagnostics);
  if (!replay) {
    return std::nullopt;
  }
  const auto refuse = [&](const char* code, std::string message, const char* remedy) {
    diagnostics.push_back(
        {json::Severity::Error, code, std::move(message), remedy, io::forDisplay(file)});
    return std::nullopt;
  };
  // A replay that was printed and redirected names its pack from the working folder.
  auto own = findPack(replay->pack, io::resolved(file).parent_path());
  if (!own) {
    own = findPack(replay->pack);
  }
  if (packReference.empty() && !own) {
    return refuse("unknown-pack", fmt::format("its pack \"{}\" was not found", replay->pack),
                  "Name the pack with --pack PACK.");
  }
  Loaded loaded = loadPack(packReference.empty() ? own->string() : packReference);
  if (!loaded.ok()) {
    diagnostics.insert(diagnostics.end(), loaded.diagnostics.begin(), loaded.diagnostics.end());
    return std::nullopt;
  }
  sim::Game game = compile(*loaded.pack, replay->mode);
  if (const auto done = checkPlayable(*replay, game); !done) {
    return refuse("unknown-type", done.error().message, "Make the replay again from this pack.");
  }
  return LoadedReplay{std::move(*replay), std::move(*loaded.pack), std::move(game)};
}

}  // namespace rexbox::pack
