#include "runner/pack/model/schemas.hpp"
#include "runner/pack/read/read.hpp"

namespace rexbox::pack {
namespace {

/// A layer, the clouds or the night, without its art. Null gives none at all.
template <class Part>
Part readPart(const Origin& source, const char* key) {
  Part part;
  if (source.value->isObject()) {
    applyDefaults(schemaOf(PackFile::Manifest)["scenery"][key], part);
    applyFields(*source.value, part);
  }
  return part;
}

}  // namespace

void applyScenery(const Origin& source, const ImageLookup& images, Scenery& scenery) {
  if (source.value == nullptr) {
    return;
  }
  const auto art = [&](const Origin& owner, const char* key, Sprite& sprite, int frames = 1) {
    if (const Origin given = childOf(owner, key); given.value != nullptr) {
      sprite = readSprite(given, Kind::Hit, {.frames = frames}, images);
    }
  };
  const auto part = [&]<class Part>(const Origin& given, const char* key, Part& target) {
    target = given.value != nullptr ? readPart<Part>(given, key) : target;
    return given;
  };
  applyFields(*source.value, scenery);
  if (const json::Value* layers = source.value->find("layers")) {
    scenery.layers.clear();
    for (const json::Value& item : layers->items()) {
      Layer& layer = scenery.layers.emplace_back();
      art(part({source.document, &item}, "ground", layer), "sprite", layer.sprite);
    }
  }
  art(part(childOf(source, "ground"), "ground", scenery.ground), "sprite", scenery.ground.sprite);
  art(part(childOf(source, "clouds"), "clouds", scenery.clouds), "sprite", scenery.clouds.sprite);
  const Origin night = part(childOf(source, "night"), "night", scenery.night);
  art(night, "moon", scenery.night.moon);
  art(night, "stars", scenery.night.stars);
  art(source, "digits", scenery.digits, static_cast<int>(digitGlyphs.size()));
  art(source, "gameOver", scenery.gameOver);
  art(source, "restart", scenery.restart);
  art(source, "finish", scenery.finish);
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

}  // namespace rexbox::pack
