
#include "runner/pack/model/schemas.hpp"
#include "runner/pack/read/read.hpp"
#include "runner/pack/write/write.hpp"

namespace rexbox::pack {
namespace {

json::Value sceneryArt(const Sprite& sprite) {
  return spriteToJson(sprite, Kind::Hit);
}

/// A layer, the clouds or the night, written over what the file had.
template <class Part>
json::Value partToJson(const Part& part, json::Value object) {
  if constexpr (!std::is_same_v<Part, Night>) {
    if (part.sprite.empty()) {
      return {};
    }
    object.set("sprite", sceneryArt(part.sprite));
  }
  for (const Field<Part>& field : fieldsOf<Part>()) {
    setOrErase(object, field.key, field.get(part));
  }
  if constexpr (std::is_same_v<Part, Night>) {
    setOrErase(object, "moon", sceneryArt(part.moon));
    setOrErase(object, "stars", sceneryArt(part.stars));
  }
  return part == Part{} ? json::Value() : object;
}

}  // namespace

void mergeScenery(json::Value& own, const Pack& wanted, const Pack* inherited) {
  const json::Value before = own;
  Scenery current = *(inherited != nullptr ? *inherited : blankPack()).scenery;
  applyScenery(
      {nullptr, &before},
      [&](const std::string& path) {
        return wanted.images->contains(path) ? wanted.images->at(path).size : io::ImageSize{};
      },
      current);
  const Merge<Scenery> merge{own, *wanted.scenery, current,
                             inherited != nullptr ? &*inherited->scenery : nullptr};
  const auto plain = [&](const char* key, auto member, auto convert) {
    merge.field(
        key, [&](const Scenery& scenery) -> const auto& { return scenery.*member; }, convert);
  };
  const auto nested = [&](const char* key, auto member) {
    plain(key, member, [&](const auto& part) { return partToJson(part, before[key]); });
  };
  merge.plainFields();
  plain("layers", &Scenery::layers, [](const std::vector<Layer>& layers) {
    json::Array list;
    for (const Layer& layer : layers) {
      list.push_back(partToJson(layer, {}));
    }
    return list;
  });
  nested("ground", &Scenery::ground);
  nested("clouds", &Scenery::clouds);
  nested("night", &Scenery::night);
  plain("digits", &Scenery::digits, sceneryArt);
  plain("gameOver", &Scenery::gameOver, sceneryArt);
  plain("restart", &Scenery::restart, sceneryArt);
}

void mergeSounds(json::Value& own, const Pack& wanted, const Pack* inherited) {
  using Sounds = std::map<std::string, SoundAsset>;
  Sounds current = inherited != nullptr ? inherited->sounds : Sounds{};
  applySounds({nullptr, &own}, current);
  const Merge<Sounds> merge{own, wanted.sounds, current,
                            inherited != nullptr ? &inherited->sounds : nullptr};
  for (const std::string& event : schemaOf(PackFile::Manifest)["sounds"].keys) {
    merge.field(
        event,
        [&](const Sounds& sounds) { return sounds.contains(event) ? sounds.at(event).path : ""; },
        [](const std::string& path) { return path.empty() ? json::Value() : path; });
  }
}

}  // namespace rexbox::pack
