#pragma once

#include <unordered_map>

#include "runner/pack/model/pack.hpp"

// Patterns and levels, as the rest of a pack sees them. Both are numbered as in sim::Game: a
// *spawnable* is a type or else a pattern, and level 0 is the stretch before the first of `levels`.
namespace rexbox::pack {

/// Finds spawnables by name in constant time. It is empty for a pack without patterns and levels,
/// which has nothing to look up.
class SpawnableIndex {
 public:
  explicit SpawnableIndex(const Pack& pack);
  /// The first spawnable with this name, or -1.
  int find(std::string_view name) const;

 private:
  std::unordered_map<std::string, int> byFoldedName_;
};

/// The spawnable with this name, or -1.
int findSpawnable(const Pack& pack, std::string_view name);
int countSpawnables(const Pack& pack);
const std::string& nameOfSpawnable(const Pack& pack, int spawnable);
/// The spawnable's pattern, or null if it is a type.
const PatternDef* patternOf(const Pack& pack, int spawnable);

/// "; did you mean BAT?" if one of `names` is close to `name`, and otherwise nothing.
std::string didYouMean(const std::string& name, const std::vector<std::string>& names);
/// The y of a part, or nothing if its type does not exist.
std::optional<int> heightOf(const Pack& pack, const PartDef& part);

/// The level's own name, or else one such as "level 2". Level 0 is "the start".
std::string nameOfLevel(const Pack& pack, int level);
/// The level in which a run starts: 1 if a level begins at once, and otherwise 0.
int firstLevelOf(const Pack& pack);
/// The first level in which a spawnable appears, alone or as a part, or else `firstLevelOf`.
int homeLevelOf(const Pack& pack, int spawnable);
int weightIn(const Pack& pack, int level, int spawnable);
/// Whether a spawnable has a weight in any level.
bool hasWeight(const Pack& pack, int spawnable);
/// A level's scenery and music, including what it keeps from earlier levels.
Scenery sceneryIn(const Pack& pack, int level);
const SoundAsset& musicIn(const Pack& pack, int level);
/// Gives a level this scenery, overriding only the pieces that differ from the level before.
void setSceneryIn(Pack& pack, int level, const Scenery& scenery);

/// A pack with only some types and patterns, which is quick to compile however large the whole is.
struct Excerpt {
  Pack pack;
  /// The index in `pack` of each spawnable that was asked for.
  std::vector<int> spawnables;
};
Excerpt excerptOf(const Pack& pack, const std::vector<int>& spawnables);

}  // namespace rexbox::pack
