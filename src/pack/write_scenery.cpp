#include <fmt/core.h>

#include "pack/read.hpp"
#include "pack/schemas.hpp"
#include "pack/write.hpp"

namespace rexbox::pack {
namespace {

json::Value colorToJson(io::Color color) {
  return color.a == 0 ? json::Value()
                      : fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

json::Value sceneryArt(const Sprite& sprite) {
  return spriteToJson(sprite, sim::Kind::Hit);
}

/// Sets the members that are not null on a copy of `before`, and drops those that are.
json::Value updated(json::Value before, std::initializer_list<json::Member> members) {
  for (const json::Member& member : members) {
    member.value.isNull() ? before.erase(member.key) : before.set(member.key, member.value);
  }
  return before;
}

json::Value layerToJson(const Layer& layer, const json::Value& before) {
  return layer.sprite.empty() ? json::Value()
                              : updated(before, {{"sprite", sceneryArt(layer.sprite)},
                                                 {"y", layer.y},
                                                 {"parallax", json::plainNumber(layer.parallax)}});
}

json::Value cloudsToJson(const Clouds& clouds, const json::Value& before) {
  return clouds.sprite.empty()
             ? json::Value()
             : updated(before, {{"sprite", sceneryArt(clouds.sprite)},
                                {"count", clouds.count},
                                {"minY", clouds.minY},
                                {"maxY", clouds.maxY},
                                {"parallax", json::plainNumber(clouds.parallax)}});
}

json::Value nightToJson(const Night& night, const json::Value& before) {
  return night == Night{} ? json::Value()
                          : updated(before, {{"duration", json::plainNumber(night.duration)},
                                             {"invert", night.invert},
                                             {"sky", colorToJson(night.sky)},
                                             {"ink", colorToJson(night.ink)},
                                             {"tint", colorToJson(night.tint)},
                                             {"moon", sceneryArt(night.moon)},
                                             {"stars", sceneryArt(night.stars)}});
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
  const auto nested = [&](const char* key, auto member, auto convert) {
    plain(key, member, [&](const auto& part) { return convert(part, before[key]); });
  };
  plain("sky", &Scenery::sky, colorToJson);
  plain("soil", &Scenery::soil, colorToJson);
  plain("ink", &Scenery::ink, colorToJson);
  plain("layers", &Scenery::layers, [](const std::vector<Layer>& layers) {
    json::Array list;
    for (const Layer& layer : layers) {
      list.push_back(layerToJson(layer, {}));
    }
    return list;
  });
  nested("ground", &Scenery::ground, layerToJson);
  nested("clouds", &Scenery::clouds, cloudsToJson);
  nested("night", &Scenery::night, nightToJson);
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
