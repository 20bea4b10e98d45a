#include "editor/runner/model/edits/course_edits.hpp"

#include <fmt/core.h>

#include "base/io/text.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/schemas.hpp"

namespace rexbox::editor {
namespace {

constexpr int partSpacing = 16;
constexpr int usualLevelLength = 500;

int maxScore() {
  return static_cast<int>(pack::fieldInfo(pack::Section::Level, "from").maximum);
}

int appendPattern(pack::Pack& pack, pack::PatternDef pattern) {
  if (pack.patterns.size() >= *schemaOf(pack::PackFile::Obstacles)["patterns"].maxItems) {
    return -1;
  }
  const std::string name = unusedTypeName(pack, pattern.name);
  pattern.name = name;
  pattern.origins = {};
  pack.patterns.push_back(std::move(pattern));
  orderAsInherited(pack);
  return pack.findPattern(name);
}

int appendPart(pack::PatternDef& pattern, pack::PartDef part) {
  if (pattern.parts.size() >= *schemaOf(pack::Section::Pattern)["parts"].maxItems) {
    return -1;
  }
  part.x = std::min(part.x, sprite::maxCoordinate);
  part.origin = {};
  pattern.parts.push_back(std::move(part));
  return static_cast<int>(pattern.parts.size()) - 1;
}

int rightEdgeOf(const pack::Pack& pack, const pack::PartDef& part) {
  const int type = pack.findType(part.type);
  return part.x + (type < 0 ? 0 : pack.type(type).width);
}

}  // namespace

int formatInUse(const pack::Pack& pack) {
  const sim::Rules usual;
  const sim::Rules& rules = pack.rules;
  const auto hasGap = [](const pack::PatternDef& pattern) { return !pattern.gap.empty(); };
  bool is3 = rules.lives != usual.lives || rules.maxLives != usual.maxLives ||
             rules.grace != usual.grace || rules.fallCosts != usual.fallCosts ||
             pack.trex->canAttack() || !pack.trex->lacks(sim::Pose::Falling) ||
             pack.sounds.contains("attack") || pack.sounds.contains("hurt") ||
             pack.sounds.contains("life") || std::ranges::any_of(pack.patterns, hasGap);
  bool is2 = rules.finish > 0 || pack.trex->airJumps > 0 || !pack.patterns.empty() ||
             !pack.levels.empty() || !pack.music.path.empty() || !pack.scenery->finish.empty() ||
             pack.sounds.contains("finish");
  for (int index = 0; index < std::ssize(pack.types); ++index) {
    const pack::ObstacleDef& type = pack.type(index);
    is2 = is2 || !type.motion.empty() || !type.vanish.sprite.empty();
    is3 = is3 || !type.gap.empty() || type.gives == sim::Gift::Life ||
          (pack::shapeOf(pack, pack::groupOf(index), 0).kinds & only(Kind::Hole)) != 0;
  }
  if (is3) {
    return 3;
  }
  return is2 ? 2 : 1;
}

void renameInCourse(pack::Pack& pack, const std::string& from, const std::string& to) {
  std::vector<std::string> emptied;
  for (pack::PatternDef& pattern : pack.patterns) {
    for (pack::PartDef& part : pattern.parts) {
      if (json::sameName(part.type, from)) {
        part.type = to;
      }
    }
    const auto removed =
        std::erase_if(pattern.parts, [](const auto& part) { return part.type.empty(); });
    if (removed > 0 && pattern.parts.empty()) {
      emptied.push_back(pattern.name);
    }
  }
  for (pack::LevelDef& level : pack.levels) {
    // A stale weight under the new name must not start to apply.
    std::erase_if(level.weights, [&](const auto& weight) {
      return json::sameName(weight.first, to.empty() ? from : to) && !json::sameName(from, to);
    });
    for (auto& [name, weight] : level.weights) {
      if (json::sameName(name, from)) {
        name = to;
      }
    }
  }
  for (const std::string& name : emptied) {
    removePattern(pack, pack.findPattern(name));
  }
}

int addPattern(pack::Pack& pack, int firstType, int level) {
  pack::PatternDef pattern = pack::newPattern("PATTERN");
  pattern.parts = {{pack.type(firstType).name}};
  const int index = appendPattern(pack, std::move(pattern));
  if (index >= 0 && level > firstLevelOf(pack)) {
    const int weight = std::exchange(pack.patterns[index].weight, 0);
    setWeight(pack, level, static_cast<int>(pack.types.size()) + index, weight);
  }
  return index;
}

int duplicatePattern(pack::Pack& pack, int pattern) {
  const std::string original = pack.patterns[pattern].name;
  const int copy = appendPattern(pack, pack.patterns[pattern]);
  for (int level = 1; copy >= 0 && level <= std::ssize(pack.levels); ++level) {
    setWeight(pack, level, static_cast<int>(pack.types.size()) + copy,
              weightIn(pack, level, findSpawnable(pack, original)));
  }
  return copy;
}

int renamePattern(pack::Pack& pack, int pattern, const std::string& name) {
  if (!checkTypeName(pack, name, static_cast<int>(pack.types.size()) + pattern)) {
    return pattern;
  }
  renameInCourse(pack, std::exchange(pack.patterns[pattern].name, name), name);
  orderAsInherited(pack);
  return pack.findPattern(name);
}

void removePattern(pack::Pack& pack, int pattern) {
  const std::string name = pack.patterns[pattern].name;
  pack.patterns.erase(pack.patterns.begin() + pattern);
  renameInCourse(pack, name, "");
}

int addPart(pack::Pack& pack, int pattern, int type) {
  int x = 0;
  for (const pack::PartDef& part : pack.patterns[pattern].parts) {
    x = std::max(x, rightEdgeOf(pack, part) + partSpacing);
  }
  return appendPart(pack.patterns[pattern], {pack.type(type).name, x});
}

int duplicatePart(pack::Pack& pack, int pattern, int part) {
  pack::PartDef copy = pack.patterns[pattern].parts[part];
  copy.x = rightEdgeOf(pack, copy) + partSpacing;
  return appendPart(pack.patterns[pattern], std::move(copy));
}

void movePart(pack::Pack& pack, int pattern, int part, int dx, int dy) {
  std::vector<pack::PartDef>& parts = pack.patterns[pattern].parts;
  pack::PartDef& moved = parts[part];
  if (const std::optional<int> y = heightOf(pack, moved); y && dy != 0) {
    moved.yPos = std::clamp(*y + dy, -sprite::maxCoordinate, sprite::maxCoordinate);
  }
  moved.x += dx;
  const int overhang = std::max(0, -moved.x);
  for (pack::PartDef& each : parts) {
    each.x = std::min(each.x + overhang, sprite::maxCoordinate);
  }
}

void removePart(pack::Pack& pack, int pattern, int part) {
  if (std::vector<pack::PartDef>& parts = pack.patterns[pattern].parts; parts.size() > 1) {
    parts.erase(parts.begin() + part);
  }
}

int startOfLevel(const pack::Pack& pack, int level) {
  return level == 0 ? 0 : pack.levels[level - 1].from;
}

int addLevel(pack::Pack& pack, int from) {
  from = std::clamp(from, 0, maxScore());
  if (pack.levels.size() >= *schemaOf(pack::PackFile::Manifest)["levels"].maxItems ||
      std::ranges::count(pack.levels, from, &pack::LevelDef::from) > 0) {
    return -1;
  }
  const auto later =
      std::ranges::find_if(pack.levels, [&](const auto& level) { return level.from > from; });
  const int level = static_cast<int>(later - pack.levels.begin()) + 1;
  pack.levels.insert(later, {fmt::format("Level {}", level + 1 - firstLevelOf(pack)), from});
  return level;
}

int scoreAfter(const pack::Pack& pack, int level) {
  const int start = startOfLevel(pack, level);
  const int end = level < std::ssize(pack.levels) ? pack.levels[level].from : pack.rules.finish;
  return end > start ? start + ((end - start) / 2) : start + usualLevelLength;
}

void moveLevel(pack::Pack& pack, int level, int from) {
  const int finish = pack.rules.finish > 0 ? pack.rules.finish : maxScore() + 1;
  const int minFrom = level > 1 ? pack.levels[level - 2].from + 1 : 0;
  const int maxFrom = (level < std::ssize(pack.levels) ? pack.levels[level].from : finish) - 1;
  pack.levels[level - 1].from = std::min(std::max(std::min(from, maxFrom), minFrom), maxScore());
}

void removeLevel(pack::Pack& pack, int level) {
  pack.levels.erase(pack.levels.begin() + level - 1);
}

void setFinish(pack::Pack& pack, int score) {
  const int minScore = pack.levels.empty() ? 1 : pack.levels.back().from + 1;
  pack.rules.finish = score == 0 ? 0 : std::min(std::max(score, minScore), maxScore());
}

void setWeight(pack::Pack& pack, int level, int spawnable, int weight) {
  if (level == 0) {
    if (patternOf(pack, spawnable) != nullptr) {
      pack.patterns[spawnable - pack.types.size()].weight = weight;
    } else {
      pack.editType(spawnable).weight = weight;
    }
    return;
  }
  const std::string& name = nameOfSpawnable(pack, spawnable);
  auto& weights = pack.levels[level - 1].weights;
  const auto own = std::ranges::find_if(
      weights, [&](const auto& each) { return json::sameName(each.first, name); });
  const bool changes = weight != weightIn(pack, level - 1, spawnable);
  if (own == weights.end() && changes) {
    weights.emplace_back(name, weight);
  } else if (changes) {
    own->second = weight;
  } else if (own != weights.end()) {
    weights.erase(own);
  }
}

void setMusic(pack::Pack& pack, int level, const pack::SoundAsset& music) {
  if (level == 0) {
    pack.music = music;
  } else {
    pack.levels[level - 1].music =
        music == musicIn(pack, level - 1) ? std::nullopt : std::optional(music);
  }
}

std::vector<std::string> levelTitlesOf(const pack::Pack& pack) {
  std::vector<std::string> titles{"The start"};
  for (const pack::LevelDef& level : pack.levels) {
    titles.push_back(level.name.empty() ? fmt::format("From {}", level.from)
                                        : io::printable(level.name));
  }
  return titles;
}

double secondsTo(const sim::Rules& rules, int score) {
  const double distance = std::max(0.0, sim::distanceBefore(score));
  const double speed = rules.speedAfter(distance);
  const double speeding = speed > rules.speed ? (speed - rules.speed) / rules.acceleration : 0;
  const double rest = distance - (speeding * (speed + rules.speed) / 2);
  return (speeding + (rest > 0 ? rest / speed : 0)) / sim::ticksPerSecond;
}

}  // namespace rexbox::editor
