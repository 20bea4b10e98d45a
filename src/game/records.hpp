#pragma once

#include <optional>

#include "base/json/user_file.hpp"
#include "runner/replay/replay.hpp"
#include "runner/scene/run.hpp"

// High scores and ghosts, kept in the user's data folder for each pack and mode.
namespace rexbox::game {

struct HighScore {
  std::int64_t score = 0;
  std::uint64_t seed = 0;
};

HighScore loadHighScore(const scene::CompiledPack& playable, json::Notices& notices);
/// The high score of each bundled or installed pack in `folders`.
std::vector<HighScore> loadHighScores(const std::vector<io::Path>& folders, pack::Mode mode,
                                      json::Notices& notices);
/// Saves `offered` if it beats the saved score. Returns the higher of the two.
HighScore offerHighScore(const scene::CompiledPack& playable, HighScore offered,
                         json::Notices& notices);

/// The best run of a seed on this pack, with exactly this gameplay data.
std::optional<pack::Replay> loadGhost(const scene::CompiledPack& playable, std::uint64_t seed);
void offerGhost(const scene::CompiledPack& playable, const pack::Replay& replay,
                json::Notices& notices);

/// Seals a replay, naming its pack so that it can be found from `file`.
pack::Replay sealedFor(const scene::CompiledPack& playable, pack::Replay replay,
                       const io::Path& file);

}  // namespace rexbox::game
