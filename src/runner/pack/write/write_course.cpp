#include "runner/pack/read/read.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::pack {
namespace {

json::Value musicToJson(const SoundAsset& music) {
  return music.path.empty() ? json::Value() : music.path;
}

json::Value levelToJson(const LevelDef& level, const Pack& pack) {
  json::Value object = objectAt(level.origin);
  setOptional(object, "name", level.name, level.name.empty());
  object.set("from", level.from);
  editChild(object, "weights", [&](json::Value& own) {
    std::erase_if(own.editMembers(), [&](const json::Member& member) {
      return std::ranges::none_of(level.weights,
                                  [&](const auto& weight) { return weight.first == member.key; });
    });
    for (const auto& [name, weight] : level.weights) {
      own.set(name, weight);
    }
  });
  editChild(object, "scenery", [&](json::Value& own) { mergeLevelScenery(own, level, pack); });
  if (!level.music) {
    object.erase("music");
  } else if (!object.mentions("music") ||
             normalAssetPath(object["music"].text()) != level.music->path) {
    object.set("music", musicToJson(*level.music));
  }
  return object;
}

}  // namespace

json::Value partsToJson(const std::vector<PartDef>& parts) {
  json::Array list;
  for (const PartDef& part : parts) {
    json::Value object = objectAt(part.origin);
    object.set("type", part.type);
    setOptional(object, "x", part.x, part.x == 0 && part.origin.value != nullptr);
    setOrErase(object, "yPos", part.yPos ? json::Value(*part.yPos) : json::Value());
    list.push_back(std::move(object));
  }
  return list;
}

json::Value pathToJson(const sim::Path& path, json::Value before) {
  if (path.empty()) {
    return {};
  }
  const sim::Path old = readPath(before);
  if (old.empty() || old.by != path.by) {
    before.set("by", nameOf(path.by));
  }
  if (old.empty() || old.loop != path.loop) {
    before.set("loop", path.loop);
  }
  json::Array points;
  for (const auto& [at, offset] : path.points) {
    points.emplace_back(json::Array{at, offset.x, offset.y});
  }
  before.set("path", std::move(points));
  return before;
}

void mergePattern(json::Value& own, const PatternDef& wanted, const PatternDef* inherited) {
  PatternDef current = inherited != nullptr ? *inherited : newPattern({});
  applyPattern({nullptr, &own}, current);
  const Merge<PatternDef> merge{own, wanted, current, inherited};
  merge.plainFields();
  merge.field(
      "parts", [](const PatternDef& pattern) -> const auto& { return pattern.parts; }, partsToJson);
}

void mergeMusicAndLevels(json::Value& own, const Pack& wanted, const Pack* inherited) {
  const Pack& base = inherited != nullptr ? *inherited : blankPack();
  const json::Value before = own;
  const Origin root{nullptr, &before};
  Pack current;
  current.music = before.find("music") != nullptr ? readSound(childOf(root, "music")) : base.music;
  current.levels = base.levels;
  applyLevels(childOf(root, "levels"), imageSizesOf(wanted), current.levels);
  const Merge<Pack> merge{own, wanted, current, &base};
  merge.field("music", [](const Pack& pack) -> const auto& { return pack.music; }, musicToJson);
  merge.field(
      "levels", [](const Pack& pack) -> const auto& { return pack.levels; },
      [&](const std::vector<LevelDef>& levels) {
        json::Array list;
        for (const LevelDef& level : levels) {
          list.push_back(levelToJson(level, wanted));
        }
        return list;
      });
}

}  // namespace rexbox::pack
