#include "pack/read.hpp"
#include "pack/schemas.hpp"

namespace rexbox::pack {
namespace {

/// Transparent for anything but "#rrggbb".
io::Color readColor(const json::Value& value) {
  if (!value.isString()) {
    return {};
  }
  const auto channel = [&](std::size_t start) {
    return static_cast<std::uint8_t>(std::stoi(value.text().substr(start, 2), nullptr, 16));
  };
  return {channel(1), channel(3), channel(5), 255};
}

class SceneryReader {
 public:
  explicit SceneryReader(const ImageLookup& images) : images_(images) {}

  Sprite sprite(const Origin& source, int frames = 1) const {
    return readSprite(source, sim::Kind::Hit, {.frames = frames}, images_);
  }

  Layer layer(const Origin& source) const {
    if (!source.value->isObject()) {
      return {};
    }
    const json::Schema& schema = schema_["ground"];
    return {sprite(childOf(source, "sprite")), schema.valueIn(*source.value, "y").integer(),
            schema.valueIn(*source.value, "parallax").number()};
  }

  Clouds clouds(const Origin& source) const {
    if (!source.value->isObject()) {
      return {};
    }
    const auto get = [&](const char* key) { return schema_["clouds"].valueIn(*source.value, key); };
    return {sprite(childOf(source, "sprite")), get("count").integer(), get("minY").integer(),
            get("maxY").integer(), get("parallax").number()};
  }

  Night night(const Origin& source) const {
    if (!source.value->isObject()) {
      return {};
    }
    const auto get = [&](const char* key) { return schema_["night"].valueIn(*source.value, key); };
    return {get("duration").number(),        get("invert").flag(),
            readColor(get("sky")),           readColor(get("ink")),
            readColor(get("tint")),          sprite(childOf(source, "moon")),
            sprite(childOf(source, "stars"))};
  }

 private:
  const ImageLookup& images_;
  const json::Schema& schema_ = schemaOf(PackFile::Manifest)["scenery"];
};

}  // namespace

void applyScenery(const Origin& source, const ImageLookup& images, Scenery& scenery) {
  const SceneryReader read(images);
  const auto apply = [&](const char* key, auto& target, auto convert) {
    if (const Origin given = childOf(source, key); given.value != nullptr) {
      target = convert(given);
    }
  };
  const auto color = [](const Origin& given) { return readColor(*given.value); };
  const auto sprite = [&](const Origin& given) { return read.sprite(given); };
  apply("sky", scenery.sky, color);
  apply("soil", scenery.soil, color);
  apply("ink", scenery.ink, color);
  apply("layers", scenery.layers, [&](const Origin& given) {
    std::vector<Layer> layers;
    for (const json::Value& item : given.value->items()) {
      layers.push_back(read.layer({given.document, &item}));
    }
    return layers;
  });
  apply("ground", scenery.ground, [&](const Origin& given) { return read.layer(given); });
  apply("clouds", scenery.clouds, [&](const Origin& given) { return read.clouds(given); });
  apply("night", scenery.night, [&](const Origin& given) { return read.night(given); });
  apply("digits", scenery.digits, [&](const Origin& given) {
    return read.sprite(given, static_cast<int>(digitGlyphs.size()));
  });
  apply("gameOver", scenery.gameOver, sprite);
  apply("restart", scenery.restart, sprite);
}

void applySounds(const Origin& source, std::map<std::string, SoundAsset>& sounds) {
  for (const std::string& event : schemaOf(PackFile::Manifest)["sounds"].keys) {
    const Origin given = childOf(source, event);
    if (given.value != nullptr && given.value->isNull()) {
      sounds.erase(event);
    } else if (given.value != nullptr) {
      sounds[event] = {.path = normalAssetPath(given.value->text()), .origin = given};
    }
  }
}

}  // namespace rexbox::pack
