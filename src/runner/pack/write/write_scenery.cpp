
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

template <class Piece>
json::Value pieceToJson(const Piece& piece, const json::Value& before) {
  if constexpr (std::is_same_v<Piece, io::Color>) {
    return piece.a == 0 ? json::Value() : io::hexOf(piece);
  } else if constexpr (std::is_same_v<Piece, Sprite>) {
    return sceneryArt(piece);
  } else if constexpr (std::is_same_v<Piece, std::vector<Layer>>) {
    json::Array list;
    for (const Layer& layer : piece) {
      list.push_back(partToJson(layer, {}));
    }
    return list;
  } else {
    return partToJson(piece, before);
  }
}

Scenery sceneryReadOver(Scenery base, const json::Value& own, const Pack& pack) {
  applyScenery({nullptr, &own}, imageSizesOf(pack), base);
  return base;
}

}  // namespace

void mergeScenery(json::Value& own, const Pack& wanted, const Pack* inherited) {
  const json::Value before = own;
  const Scenery current =
      sceneryReadOver(*(inherited != nullptr ? *inherited : blankPack()).scenery, before, wanted);
  const Merge<Scenery> merge{own, *wanted.scenery, current,
                             inherited != nullptr ? &*inherited->scenery : nullptr};
  forEachSceneryKey([&](const char* key, auto member) {
    merge.field(
        key, [&](const Scenery& scenery) -> const auto& { return scenery.*member; },
        [&](const auto& piece) { return pieceToJson(piece, before[key]); });
  });
}

void mergeLevelScenery(json::Value& own, const LevelDef& wanted, const Pack& pack) {
  const json::Value before = own;
  const Scenery current = sceneryReadOver({}, before, pack);
  forEachSceneryKey([&](const char* key, auto member) {
    if (!wanted.sceneryKeys.contains(key)) {
      own.erase(key);
    } else if (!own.mentions(key) || *wanted.scenery.*member != current.*member) {
      own.set(key, pieceToJson(*wanted.scenery.*member, before[key]));
    }
  });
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
