#pragma once

#include "runner/pack/model/pack.hpp"

// Patterns and levels, as the rest of a pack sees them. Both are numbered as in sim::Game: a
// *spawnable* is a type or else a pattern, and level 0 is the stretch before the first of `levels`.
namespace rexbox::pack {

/// -1 if nothing has the name.
int findSpawnable(const Pack& pack, std::string_view name);
int countSpawnables(const Pack& pack);
const std::string& nameOfSpawnable(const Pack& pack, int spawnable);
/// Null for a type.
const PatternDef* patternOf(const Pack& pack, int spawnable);

/// The y of a part, or nothing if its type does not exist.
std::optional<int> heightOf(const Pack& pack, const PartDef& part);

/// "Caves", or else "level 2". Level 0 is "the start".
std::string nameOfLevel(const Pack& pack, int level);
/// 1 if a level begins at once, and else 0.
int firstLevelOf(const Pack& pack);
/// The first in which it spawns, alone or as a part, or else the first of all.
int homeLevelOf(const Pack& pack, int spawnable);
int weightIn(const Pack& pack, int level, int spawnable);
/// Whether it has a weight in any level.
bool hasWeight(const Pack& pack, int spawnable);
/// All that is on show in a level, and what plays there.
Scenery sceneryIn(const Pack& pack, int level);
const SoundAsset& musicIn(const Pack& pack, int level);
/// Makes a level look so, by changing no more than it must.
void setSceneryIn(Pack& pack, int level, const Scenery& scenery);

/// A pack with only some types and patterns, which is quick to compile however large the whole is.
struct Excerpt {
  Pack pack;
  /// Where each of those asked for is now.
  std::vector<int> spawnables;
};
Excerpt excerptOf(const Pack& pack, const std::vector<int>& spawnables);

}  // namespace rexbox::pack
