#include "game/records.hpp"

#include <fmt/core.h>

#include "base/io/folders.hpp"
#include "platform/page.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::game {
namespace {

json::UserFile scoresFile() {
  return {io::userDataFolder() / "scores.json", R"({
    "type": "object", "required": ["format"], "properties": {
      "format": {"type": "integer", "minimum": 1, "maximum": 1},
      "scores": {"type": "array", "items": {
        "type": "object", "required": ["pack", "score"], "properties": {
          "pack": {"type": "string"},
          "score": {"type": "integer", "minimum": 0, "maximum": 9e18}}}}}})"};
}

/// A bundled or installed pack goes by its name, so that its scores outlive a move of Rexbox.
std::string scoreKeyOf(const io::Path& folder, pack::Catalog& catalog) {
  const std::string name = folder.filename().string();
  const std::string path =
      catalog.find(name, io::userPackFolder() / name) == folder ? name : folder.string();
  // A round trip through JSON spells a path that is not UTF-8 as the scores file will.
  json::Diagnostics none;
  return json::parse(json::scalarText(path), "", none)->root.text();
}

/// A page is given a pack as a file of no lasting name, and pages on one host share their storage.
/// So there a pack goes by its name, its gameplay data and its art.
std::string scoreKeyOf(const pack::Pack& pack) {
  if (pack::Catalog catalog; !platform::onPage || pack::isBundled(pack.folder)) {
    return scoreKeyOf(pack.folder, catalog);
  }
  std::string all = fmt::format("{} {}", pack.name, pack::hashOf(pack::compile(pack)));
  for (const auto& [path, asset] : *pack.images) {
    if (const auto image = pack.image(path)) {
      const std::string_view bytes(reinterpret_cast<const char*>(image->pixels.data()),
                                   image->pixels.size() * sizeof(io::Color));
      all += fmt::format(" {}", io::fingerprintOf(bytes));
    }
  }
  return fmt::format("{:016x}", io::fingerprintOf(all));
}

bool isEntryOf(const json::Value& entry, const std::string& key, pack::Mode mode) {
  return entry["pack"].text() == key &&
         pack::Mode{entry["slow"].flag(), entry["audioCues"].flag()} == mode;
}

HighScore bestIn(const json::Value& saved, const std::string& key, pack::Mode mode) {
  for (const json::Value& entry : saved["scores"].items()) {
    if (isEntryOf(entry, key, mode)) {
      return {static_cast<std::int64_t>(entry["score"].unsignedInteger()),
              entry["seed"].unsignedInteger()};
    }
  }
  return {};
}

io::Path ghostFile(const scene::CompiledPack& playable, std::uint64_t seed,
                   const std::string& scoreKey) {
  const std::string owner =
      scoreKey.empty() ? "" : fmt::format("-{:016x}", io::fingerprintOf(scoreKey));
  return io::userDataFolder() / "ghosts" /
         fmt::format("{:016x}-{}{}.json", pack::hashOf(playable.game), seed, owner);
}

}  // namespace

HighScore loadHighScore(const scene::CompiledPack& playable, json::Notices& notices) {
  const json::Value saved = scoresFile().read(notices);
  const HighScore own = bestIn(saved, scoreKeyOf(playable.pack), playable.mode);
  // Earlier releases stored a page's scores under the path of its pack.
  return own.score > 0 || !platform::onPage
             ? own
             : bestIn(saved, playable.pack.folder.string(), playable.mode);
}

std::vector<HighScore> loadHighScores(const std::vector<io::Path>& folders, pack::Mode mode,
                                      json::Notices& notices) {
  const json::Value saved = scoresFile().read(notices);
  pack::Catalog catalog;
  std::vector<HighScore> scores;
  scores.reserve(folders.size());
  for (const io::Path& folder : folders) {
    scores.push_back(bestIn(saved, scoreKeyOf(folder, catalog), mode));
  }
  return scores;
}

HighScore offerHighScore(const scene::CompiledPack& playable, HighScore offered,
                         json::Notices& notices) {
  const std::string key = scoreKeyOf(playable.pack);
  HighScore best = offered;
  scoresFile().update(
      [&](json::Value& saved) {
        if (const HighScore known = bestIn(saved, key, playable.mode);
            known.score >= offered.score) {
          best = known;
          return;
        }
        json::Array entries = saved["scores"].items();
        std::erase_if(entries, [&](const json::Value& entry) {
          return isEntryOf(entry, key, playable.mode);
        });
        entries.push_back(json::object({{"pack", key},
                                        {"slow", playable.mode.slow},
                                        {"audioCues", playable.mode.audioCues},
                                        {"score", offered.score},
                                        {"seed", offered.seed}}));
        saved.set("scores", std::move(entries));
      },
      notices);
  return best;
}

std::optional<pack::Replay> loadGhost(const scene::CompiledPack& playable, std::uint64_t seed) {
  json::Diagnostics ignored;
  const io::Path own = ghostFile(playable, seed, scoreKeyOf(playable.pack));
  // The ghosts of earlier releases name no pack.
  auto ghost = pack::readReplay(io::isFile(own) ? own : ghostFile(playable, seed, ""), ignored);
  return ghost && ghost->seed == seed && ghost->isSeeded() ? ghost : std::nullopt;
}

void offerGhost(const scene::CompiledPack& playable, const pack::Replay& replay,
                json::Notices& notices) {
  const auto scoreOf = [&](const pack::Replay& each) {
    return sim::score(pack::play(each, playable.game));
  };
  const io::FolderLock lock(io::userDataFolder());
  if (const auto known = loadGhost(playable, replay.seed);
      known && scoreOf(*known) >= scoreOf(replay)) {
    return;
  }
  // Any existing file holds a worse ghost or a damaged one, so it can be replaced.
  const io::Path file = ghostFile(playable, replay.seed, scoreKeyOf(playable.pack));
  const io::Result<std::string> text = formatReplay(sealedFor(playable, replay, file));
  if (const auto done = text ? io::writeFile(file, *text) : text.error(); !done) {
    notices.push_back(done.error().message);
  }
}

pack::Replay sealedFor(const scene::CompiledPack& playable, pack::Replay replay,
                       const io::Path& file) {
  // A dropped sheet is not a pack on disk, but plays exactly like its parent pack.
  const pack::Pack& played = playable.pack;
  const bool onDisk = played.document(pack::PackFile::Manifest) || !played.parent;
  replay.pack = pack::referenceTo(onDisk ? played.folder : played.parent->folder,
                                  io::resolved(file).parent_path());
  pack::seal(replay, playable.game);
  return replay;
}

}  // namespace rexbox::game
