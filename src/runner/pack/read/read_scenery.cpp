#include "runner/pack/model/schemas.hpp"
#include "runner/pack/read/read.hpp"

namespace rexbox::pack {
namespace {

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

}  // namespace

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

}  // namespace rexbox::pack
