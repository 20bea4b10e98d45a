#pragma once

#include <functional>

#include "runner/pack/model/pack.hpp"
#include "runner/pack/model/schemas.hpp"

// From JSON that has been checked against its schema to definitions. Each `apply` lays one pack's
// JSON over what its parent gave. Rejected values are skipped, so that checking can go on.
namespace rexbox::pack {

/// The path with forward slashes and no `.` parts, which is how asset paths are compared.
std::string normalAssetPath(std::string path);

/// Gives an image's size, which is 0 by 0 if the image is missing or damaged.
using ImageLookup = std::function<io::ImageSize(const std::string& path)>;

/// Looks up the images that a pack has loaded. The pack must outlive the result.
ImageLookup imageSizesOf(const Pack& pack);

template <class Owner>
void applyDefaults(const json::Schema& schema, Owner& owner) {
  for (const Field<Owner>& field : fieldsOf<Owner>()) {
    // A number without a default is required, unless it can be "never".
    if (const json::Schema& own = schema[field.key];
        own.source.mentions("default") || own.types.back() == "null") {
      field.set(owner, own.source["default"]);
    }
  }
}

/// A pack with nothing in it but the schemas' defaults.
const Pack& blankPack();

void applyTrex(const Origin& source, TrexDef& trex);
void applyType(const Origin& source, ObstacleDef& type);
void applyPattern(const Origin& source, PatternDef& pattern);
void applyLevels(const Origin& source, const ImageLookup& images, std::vector<LevelDef>& levels);
SoundAsset readSound(const Origin& source);
sim::Path readPath(const json::Value& source);
void applyScenery(const Origin& source, const ImageLookup& images, Scenery& scenery);
void applySounds(const Origin& source, std::map<std::string, SoundAsset>& sounds);

}  // namespace rexbox::pack
