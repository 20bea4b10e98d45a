#include "runner/pack/read/read.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace rexbox::pack {
namespace {

/// Empty if any part is missing or rejected.
Rect readRect(const json::Value& value) {
  constexpr std::array keys{"x", "y", "width", "height"};
  std::array<int, keys.size()> parts{};
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const json::Value* part =
        value.items().size() == keys.size() ? &value.items()[index] : value.find(keys[index]);
    if (value.rejected || part == nullptr || part->rejected) {
      return {};
    }
    parts[index] = part->integer();
  }
  return {parts[0], parts[1], parts[2], parts[3]};
}

Boxes readBoxes(const Origin& list, Kind defaultKind) {
  Boxes boxes;
  for (const json::Value& value : list.value->items()) {
    BoxDef box{readRect(value), defaultKind, value["name"].text(), value["locked"].flag(),
               Origin{list.document, &value}};
    for (const Kind kind : {Kind::Hit, Kind::Hurt, Kind::Push, Kind::Pickup, Kind::Hole}) {
      if (json::sameName(value["kind"].text(), nameOf(kind))) {
        box.kind = kind;
      }
    }
    boxes.push_back(std::move(box));
  }
  return boxes;
}

Frame readFrame(const Origin& source, const std::string& spriteImage, Kind defaultKind) {
  const json::Value& value = *source.value;
  Frame frame{.image = value.find("image") != nullptr ? normalAssetPath(value["image"].text())
                                                      : spriteImage,
              .rect = readRect(value),
              .offsetX = value["offsetX"].integer(),
              .offsetY = value["offsetY"].integer(),
              .origin = source};
  if (const json::Value* duration = value.find("duration")) {
    frame.duration = duration->number();
  }
  if (const Origin boxes = childOf(source, "collisionBoxes"); boxes.value != nullptr) {
    frame.boxes = readBoxes(boxes, defaultKind);
  }
  return frame;
}

/// The row of equal frames that a sprite has if it lists none.
struct Strip {
  /// A frame's size in field pixels. Without a size, the frames share the rest of the image.
  int width = 0;
  int height = 0;
  int frames = 1;
};

std::vector<Frame> readStrip(const json::Value& value, const std::string& image, double scale,
                             Strip strip, const ImageLookup& images) {
  Rect rect{value["x"].integer(), value["y"].integer(),
            static_cast<int>(std::ceil(strip.width * scale)),
            static_cast<int>(std::ceil(strip.height * scale))};
  if (const io::ImageSize size = images ? images(image) : io::ImageSize{}; size.width > 0) {
    rect.width = std::max(1, (size.width - rect.x) / strip.frames);
    rect.height = std::max(1, size.height - rect.y);
  }
  if (value.mentions("width")) {
    rect.width = value["width"].integer();
  }
  if (value.mentions("height")) {
    rect.height = value["height"].integer();
  }
  std::vector<Frame> frames;
  frames.reserve(static_cast<std::size_t>(strip.frames));
  for (int index = 0; index < strip.frames; ++index) {
    frames.push_back({.image = image, .rect = rect.moved(index * rect.width, 0)});
  }
  return frames;
}

Sprite readSprite(const Origin& source, Kind defaultKind, Strip strip,
                  const ImageLookup& images = {}) {
  if (source.value == nullptr || source.value->find("image") == nullptr) {
    return {};
  }
  const json::Value& value = *source.value;
  const std::string image = normalAssetPath(value["image"].text());
  Sprite sprite{.scale = schemaOf(Section::Sprite).valueIn(value, "scale").number(),
                .origin = source};
  if (!value.mentions("frames")) {
    sprite.frames = readStrip(value, image, sprite.scale, strip, images);
  }
  for (const json::Value& frame : value["frames"].items()) {
    sprite.frames.push_back(readFrame({source.document, &frame}, image, defaultKind));
  }
  return sprite;
}

void applyAnimation(const Origin& boxes, const Origin& sprite, Kind kind, Strip strip,
                    Animation& animation) {
  if (boxes.value != nullptr) {
    animation.boxes = boxes.value->isNull() ? std::optional<Boxes>() : readBoxes(boxes, kind);
    animation.origin = boxes;
  }
  if (sprite.value != nullptr) {
    animation.sprite = readSprite(sprite, kind, strip);
  }
}

void applyObstacleAnimation(const Origin& source, const ObstacleDef& type, int size,
                            Animation& animation) {
  applyAnimation(childOf(source, "collisionBoxes"), childOf(source, "sprite"), Kind::Hit,
                 {type.width * size, type.height, type.numFrames}, animation);
}

/// Replaces a layer, the clouds or the night, and leaves its art empty. A JSON null clears it.
template <class Part>
void applyPart(const Origin& source, Section section, Part& part) {
  if (source.value == nullptr) {
    return;
  }
  part = {};
  if (source.value->isObject()) {
    applyDefaults(schemaOf(section), part);
    applyFields(*source.value, part);
  }
}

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

std::string normalAssetPath(std::string path) {
  std::replace(path.begin(), path.end(), '\\', '/');
  return io::Path(path).lexically_normal().generic_string();
}

ImageLookup imageSizesOf(const Pack& pack) {
  return [&pack](const std::string& path) {
    return pack.images->contains(path) ? pack.images->at(path).size : io::ImageSize{};
  };
}

const Pack& blankPack() {
  static const Pack blank = [] {
    Pack pack;
    applyDefaults(schemaOf(Section::Rules), pack.rules);
    applyDefaults(schemaOf(Section::Trex), pack.trex.edit());
    applyDefaults(schemaOf(Section::Scenery), pack.scenery.edit());
    return pack;
  }();
  return blank;
}

ObstacleDef newType(std::string name) {
  static const ObstacleDef blank = [] {
    ObstacleDef type;
    applyDefaults(schemaOf(Section::Obstacle), type);
    type.single.boxes.emplace();
    return type;
  }();
  ObstacleDef type = blank;
  type.name = std::move(name);
  return type;
}

void applyTrex(const Origin& source, TrexDef& trex) {
  if (source.value == nullptr) {
    return;
  }
  trex.origins.layers.push_back(source);
  applyFields(*source.value, trex);
  for (const Pose pose : sim::allPoses) {
    const Origin boxes = childOf(childOf(source, "collisionBoxes"), nameOf(pose));
    applyAnimation(collides(pose) ? boxes : Origin{},
                   childOf(childOf(source, "sprites"), nameOf(pose)), Kind::Hurt,
                   {trex.widthOf(pose), trex.height}, trex.animation(pose));
  }
}

void applyType(const Origin& source, ObstacleDef& type) {
  const json::Value& value = *source.value;
  type.origins.layers.push_back(source);
  applyFields(value, type);
  applyObstacleAnimation(source, type, 1, type.single);
  applyAnimation({}, childOf(source, "vanish"), Kind::Hit, {type.width, type.height}, type.vanish);
  if (const json::Value* motion = value.find("motion")) {
    type.motion = readPath(*motion);
  }
  if (const json::Value* groups = value.find("groups")) {
    type.groups.clear();
    for (const json::Member& group : groups->members()) {
      if (!group.value.rejected && group.key.find('_') == std::string::npos) {
        int size = 0;
        std::from_chars(group.key.data(), group.key.data() + group.key.size(), size);
        applyObstacleAnimation({source.document, &group.value}, type, size, type.groups[size]);
      }
    }
  }
}

void applyScenery(const Origin& source, const ImageLookup& images, Scenery& scenery) {
  if (source.value == nullptr) {
    return;
  }
  const auto applyArt = [&](const Origin& owner, const char* key, Sprite& sprite, int frames = 1) {
    if (const Origin given = childOf(owner, key); given.value != nullptr) {
      sprite = readSprite(given, Kind::Hit, {.frames = frames}, images);
    }
  };
  applyFields(*source.value, scenery);
  if (const json::Value* layers = source.value->find("layers")) {
    scenery.layers.clear();
    for (const json::Value& item : layers->items()) {
      Layer& layer = scenery.layers.emplace_back();
      applyPart({source.document, &item}, Section::Layer, layer);
      applyArt({source.document, &item}, "sprite", layer.sprite);
    }
  }
  applyPart(childOf(source, "ground"), Section::Layer, scenery.ground);
  applyPart(childOf(source, "clouds"), Section::Clouds, scenery.clouds);
  applyPart(childOf(source, "night"), Section::Night, scenery.night);
  applyArt(childOf(source, "ground"), "sprite", scenery.ground.sprite);
  applyArt(childOf(source, "clouds"), "sprite", scenery.clouds.sprite);
  applyArt(childOf(source, "night"), "moon", scenery.night.moon);
  applyArt(childOf(source, "night"), "stars", scenery.night.stars);
  applyArt(source, "digits", scenery.digits, static_cast<int>(digitGlyphs.size()));
  applyArt(source, "gameOver", scenery.gameOver);
  applyArt(source, "restart", scenery.restart);
  applyArt(source, "finish", scenery.finish);
}

SoundAsset readSound(const Origin& source) {
  return {.path = normalAssetPath(source.value->text()), .origin = source};
}

void applySounds(const Origin& source, std::map<std::string, SoundAsset>& sounds) {
  for (const std::string& event : schemaOf(PackFile::Manifest)["sounds"].keys) {
    const Origin given = childOf(source, event);
    if (given.value != nullptr && given.value->isNull()) {
      sounds.erase(event);
    } else if (given.value != nullptr) {
      sounds[event] = readSound(given);
    }
  }
}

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
