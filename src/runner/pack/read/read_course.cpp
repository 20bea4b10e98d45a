#include "runner/pack/read/read.hpp"

namespace rexbox::pack {
namespace {

LevelDef readLevel(const Origin& source, const ImageLookup& images) {
  const json::Value& value = *source.value;
  LevelDef level{.name = value["name"].text(), .from = value["from"].integer(), .origin = source};
  for (const json::Member& weight : value["weights"].members()) {
    if (!weight.value.rejected) {
      level.weights.emplace_back(weight.key, weight.value.integer());
    }
  }
  applyScenery(childOf(source, "scenery"), images, level.scenery.edit());
  forEachSceneryKey([&](const char* key, auto /*member*/) {
    if (value["scenery"].find(key) != nullptr) {
      level.sceneryKeys.insert(key);
    }
  });
  if (const Origin music = childOf(source, "music"); music.value != nullptr) {
    level.music = readSound(music);
  }
  return level;
}

}  // namespace

sim::Path readPath(const json::Value& source) {
  const bool byDistance = json::sameName(source["by"].text(), nameOf(sim::PathClock::Distance));
  sim::Path path{byDistance ? sim::PathClock::Distance : sim::PathClock::Tick,
                 source["loop"].flag()};
  for (const json::Value& point : source["path"].items()) {
    const json::Array& parts = point.items();
    if (!point.rejected && std::ranges::none_of(parts, &json::Value::rejected)) {
      path.points.push_back({parts[0].integer(), {parts[1].integer(), parts[2].integer()}});
    }
  }
  return path;
}

PatternDef newPattern(std::string name) {
  PatternDef pattern{std::move(name)};
  applyDefaults(schemaOf(Section::Pattern), pattern);
  return pattern;
}

void applyPattern(const Origin& source, PatternDef& pattern) {
  pattern.origins.layers.push_back(source);
  applyFields(*source.value, pattern);
  if (const json::Value* parts = source.value->find("parts")) {
    pattern.parts.clear();
    for (const json::Value& part : parts->items()) {
      const json::Value* y = part.find("yPos");
      if (part.find("type") != nullptr) {
        pattern.parts.push_back({part["type"].text(), part["x"].integer(),
                                 y != nullptr ? std::optional(y->integer()) : std::nullopt,
                                 Origin{source.document, &part}});
      }
    }
  }
}

void applyLevels(const Origin& source, const ImageLookup& images, std::vector<LevelDef>& levels) {
  if (source.value == nullptr) {
    return;
  }
  levels.clear();
  for (const json::Value& level : source.value->items()) {
    if (level.find("from") != nullptr) {
      levels.push_back(readLevel({source.document, &level}, images));
    }
  }
}

}  // namespace rexbox::pack
