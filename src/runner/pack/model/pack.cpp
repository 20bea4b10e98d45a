#include "runner/pack/model/pack.hpp"

#include "base/draw/palette.hpp"

namespace rexbox::pack {
namespace {

template <class Asset>
std::vector<Asset*> audioOf(auto& pack) {
  std::vector<Asset*> all;
  all.reserve(pack.sounds.size());
  for (auto& [event, sound] : pack.sounds) {
    all.push_back(&sound);
  }
  if (!pack.music.path.empty()) {
    all.push_back(&pack.music);
  }
  for (auto& level : pack.levels) {
    if (level.music && !level.music->path.empty()) {
      all.push_back(&*level.music);
    }
  }
  return all;
}

}  // namespace

Pack::Pack() {
  ownRoles = {{"Hole", scene::colorOf(Kind::Hole)}};
}

Origin childOf(const Origin& parent, std::string_view key) {
  const json::Value* value = parent.value != nullptr ? parent.value->find(key) : nullptr;
  return value != nullptr ? Origin{parent.document, value} : Origin{};
}

Origin rootOf(const std::shared_ptr<const json::Document>& document) {
  return document && !document->root.rejected ? Origin{document, &document->root} : Origin{};
}

int Pack::findType(std::string_view typeName) const {
  const auto found = std::ranges::find_if(
      types, [&](const auto& each) { return json::sameName(each->name, typeName); });
  return found == types.end() ? -1 : static_cast<int>(found - types.begin());
}

int Pack::findPattern(std::string_view patternName) const {
  const auto found = std::ranges::find_if(
      patterns, [&](const PatternDef& each) { return json::sameName(each.name, patternName); });
  return found == patterns.end() ? -1 : static_cast<int>(found - patterns.begin());
}

std::vector<SoundAsset*> Pack::allAudio() {
  return audioOf<SoundAsset>(*this);
}

std::vector<const SoundAsset*> Pack::allAudio() const {
  return audioOf<const SoundAsset>(*this);
}

bool Pack::silences(const std::string& code,
                    const std::function<bool(const Pack& ancestor)>& inherited) const {
  for (const Pack* each = this; each != nullptr; each = each->parent.get()) {
    if (std::ranges::count(each->silence, code) > 0 && (each == this || inherited(*each))) {
      return true;
    }
  }
  return false;
}

bool Pack::operator==(const Pack& other) const {
  return name == other.name && description == other.description && author == other.author &&
         extends == other.extends && silence == other.silence && rules == other.rules &&
         trex == other.trex && types == other.types && scenery == other.scenery &&
         patterns == other.patterns && levels == other.levels && music == other.music &&
         sounds == other.sounds && sources == other.sources && showsSameImages(other);
}

EntityRef Pack::counterpartOf(const Model& other, EntityRef entity) const {
  const int found = entity.id < 0 ? -1 : findType(asPack(other).type(entity.id).name);
  return found < 0 ? entity : EntityRef{found, entity.animation};
}

std::vector<const Sprite*> spritesOf(const Scenery& scenery) {
  std::vector<const Sprite*> sprites{
      &scenery.ground.sprite, &scenery.clouds.sprite, &scenery.night.moon, &scenery.night.stars,
      &scenery.digits,        &scenery.gameOver,      &scenery.restart,    &scenery.finish};
  for (const Layer& layer : scenery.layers) {
    sprites.push_back(&layer.sprite);
  }
  return sprites;
}

std::vector<const Sprite*> Pack::allSprites() const {
  std::vector<const Sprite*> sprites = spritesOf(*scenery);
  for (const LevelDef& level : levels) {
    std::ranges::copy(spritesOf(*level.scenery), std::back_inserter(sprites));
  }
  for (const Animation& animation : trex->poses) {
    sprites.push_back(&animation.sprite);
  }
  for (const auto& type : types) {
    sprites.push_back(&type->single.sprite);
    sprites.push_back(&type->vanish.sprite);
    for (const auto& [size, animation] : type->groups) {
      sprites.push_back(&animation.sprite);
    }
  }
  return sprites;
}

}  // namespace rexbox::pack
