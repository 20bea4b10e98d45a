#include "runner/pack/model/course.hpp"

#include <fmt/core.h>

#include <span>

namespace rexbox::pack {
namespace {

std::span<const LevelDef> levelsUpTo(const Pack& pack, int level) {
  return std::span(pack.levels).first(static_cast<std::size_t>(level));
}

}  // namespace

SpawnableIndex::SpawnableIndex(const Pack& pack) {
  const int count = pack.patterns.empty() && pack.levels.empty() ? 0 : countSpawnables(pack);
  for (int index = 0; index < count; ++index) {
    byFoldedName_.emplace(json::folded(nameOfSpawnable(pack, index)), index);
  }
}

int SpawnableIndex::find(std::string_view name) const {
  const auto found = byFoldedName_.find(json::folded(name));
  return found == byFoldedName_.end() ? -1 : found->second;
}

int findSpawnable(const Pack& pack, std::string_view name) {
  const int pattern = pack.findPattern(name);
  return pattern < 0 ? pack.findType(name) : static_cast<int>(pack.types.size()) + pattern;
}

int countSpawnables(const Pack& pack) {
  return static_cast<int>(pack.types.size() + pack.patterns.size());
}

const PatternDef* patternOf(const Pack& pack, int spawnable) {
  const std::ptrdiff_t pattern = spawnable - std::ssize(pack.types);
  return pattern < 0 ? nullptr : &pack.patterns[static_cast<std::size_t>(pattern)];
}

const std::string& nameOfSpawnable(const Pack& pack, int spawnable) {
  const PatternDef* pattern = patternOf(pack, spawnable);
  return pattern != nullptr ? pattern->name : pack.type(spawnable).name;
}

std::string didYouMean(const std::string& name, const std::vector<std::string>& names) {
  const std::string guess = json::closestName(name, names);
  return guess.empty() || json::sameName(guess, name) ? "" : "; did you mean " + guess + "?";
}

std::optional<int> heightOf(const Pack& pack, const PartDef& part) {
  const int index = pack.findType(part.type);
  if (index < 0) {
    return std::nullopt;
  }
  const ObstacleDef& type = pack.type(index);
  return part.yPos.value_or(type.yPos.empty() ? sim::groundLine - type.height : type.yPos.front());
}

std::string nameOfLevel(const Pack& pack, int level) {
  if (level == 0) {
    return "the start";
  }
  const std::string& name = pack.levels[static_cast<std::size_t>(level) - 1].name;
  return name.empty() ? fmt::format("level {}", level) : name;
}

int firstLevelOf(const Pack& pack) {
  return !pack.levels.empty() && pack.levels.front().from == 0 ? 1 : 0;
}

int homeLevelOf(const Pack& pack, int spawnable) {
  if (pack.levels.empty()) {
    return 0;
  }
  const std::string& name = nameOfSpawnable(pack, spawnable);
  std::set<std::string> spawnedBy{json::folded(name)};
  bool spawnsFromStart = weightIn(pack, firstLevelOf(pack), spawnable) > 0;
  for (int index = static_cast<int>(pack.types.size()); index < countSpawnables(pack); ++index) {
    const PatternDef& pattern = *patternOf(pack, index);
    if (std::ranges::any_of(pattern.parts,
                            [&](const PartDef& part) { return json::sameName(part.type, name); })) {
      spawnedBy.insert(json::folded(pattern.name));
      spawnsFromStart = spawnsFromStart || weightIn(pack, firstLevelOf(pack), index) > 0;
    }
  }
  const auto home = std::ranges::find_if(pack.levels, [&](const LevelDef& level) {
    return std::ranges::any_of(level.weights, [&](const auto& weight) {
      return weight.second > 0 && spawnedBy.contains(json::folded(weight.first));
    });
  });
  return spawnsFromStart || home == pack.levels.end()
             ? firstLevelOf(pack)
             : static_cast<int>(home - pack.levels.begin()) + 1;
}

int weightIn(const Pack& pack, int level, int spawnable) {
  const PatternDef* pattern = patternOf(pack, spawnable);
  int weight = pattern != nullptr ? pattern->weight : pack.type(spawnable).weight;
  for (const LevelDef& each : levelsUpTo(pack, level)) {
    for (const auto& [name, own] : each.weights) {
      if (json::sameName(name, nameOfSpawnable(pack, spawnable))) {
        weight = own;
      }
    }
  }
  return weight;
}

bool hasWeight(const Pack& pack, int spawnable) {
  const auto gives = [&](const auto& weight) {
    return weight.second > 0 && json::sameName(weight.first, nameOfSpawnable(pack, spawnable));
  };
  return weightIn(pack, firstLevelOf(pack), spawnable) > 0 ||
         std::ranges::any_of(pack.levels, [&](const LevelDef& level) {
           return std::ranges::any_of(level.weights, gives);
         });
}

Scenery sceneryIn(const Pack& pack, int level) {
  Scenery scenery = *pack.scenery;
  for (const LevelDef& each : levelsUpTo(pack, level)) {
    forEachSceneryKey([&](const char* key, auto member) {
      if (each.sceneryKeys.contains(key)) {
        scenery.*member = *each.scenery.*member;
      }
    });
  }
  return scenery;
}

const SoundAsset& musicIn(const Pack& pack, int level) {
  const SoundAsset* music = &pack.music;
  for (const LevelDef& each : levelsUpTo(pack, level)) {
    if (each.music) {
      music = &*each.music;
    }
  }
  return *music;
}

void setSceneryIn(Pack& pack, int level, const Scenery& scenery) {
  if (level == 0) {
    pack.scenery = scenery;
    return;
  }
  const Scenery earlier = sceneryIn(pack, level - 1);
  const Scenery present = sceneryIn(pack, level);
  LevelDef& own = pack.levels[static_cast<std::size_t>(level) - 1];
  forEachSceneryKey([&](const char* key, auto member) {
    if (scenery.*member == present.*member) {
      return;
    }
    if (scenery.*member == earlier.*member) {
      own.sceneryKeys.erase(key);
      own.scenery.edit().*member = {};
    } else {
      own.sceneryKeys.insert(key);
      own.scenery.edit().*member = scenery.*member;
    }
  });
}

Excerpt excerptOf(const Pack& pack, const std::vector<int>& spawnables) {
  Excerpt excerpt;
  Pack& kept = excerpt.pack;
  kept.rules = pack.rules;
  kept.trex = pack.trex;
  const auto keepType = [&](int type) {
    if (type >= 0 && kept.findType(pack.type(type).name) < 0) {
      kept.types.push_back(pack.types[static_cast<std::size_t>(type)]);
    }
  };
  for (const int spawnable : spawnables) {
    const PatternDef* pattern = patternOf(pack, spawnable);
    if (pattern == nullptr) {
      keepType(spawnable);
    } else if (kept.findPattern(pattern->name) < 0) {
      kept.patterns.push_back(*pattern);
      for (const PartDef& part : pattern->parts) {
        keepType(pack.findType(part.type));
      }
    }
  }
  for (const LevelDef& level : pack.levels) {
    LevelDef& own = kept.levels.emplace_back(LevelDef{level.name, level.from});
    std::ranges::copy_if(level.weights, std::back_inserter(own.weights),
                         [&](const auto& each) { return findSpawnable(kept, each.first) >= 0; });
  }
  for (const int spawnable : spawnables) {
    excerpt.spawnables.push_back(findSpawnable(kept, nameOfSpawnable(pack, spawnable)));
  }
  return excerpt;
}

}  // namespace rexbox::pack
