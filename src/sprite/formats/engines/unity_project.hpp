#pragma once

#include "sprite/formats/atlas.hpp"
#include "sprite/formats/engines/engines.hpp"

namespace rexbox::sprite {

/// An image as its .meta file slices it.
struct UnityTexture {
  io::Path image;
  DocumentPtr meta;
  /// The sprites' entries by the fileID that clips use. Empty if the image is one sprite.
  std::map<std::string, const json::Value*> spritesById;

  const json::Value& importer() const { return meta->root["TextureImporter"]; }
  const json::Array& sprites() const { return importer()["spriteSheet"]["sprites"].items(); }
  bool isSliced() const { return importer()["spriteMode"].text() == "2" && !sprites().empty(); }
};

/// Finds the files of a Unity project, which refer to one another by id and not by path.
class UnityProject {
 public:
  explicit UnityProject(Reader& reader) : reader_(reader) {}

  /// Null on failure.
  DocumentPtr open(const io::Path& file);
  /// Null on failure.
  const UnityTexture* textureAt(const io::Path& image);
  /// Null if the project has no such image.
  const UnityTexture* textureWith(const std::string& guid);
  /// The clips that an Animator controller plays.
  std::vector<io::Path> clipsPlayedBy(const io::Path& controller);
  /// The clips that show a texture.
  std::vector<io::Path> clipsShowing(const UnityTexture& texture);
  /// A sprite with its pivot. `sprite` is its entry, or null for the whole image.
  AtlasFrame frameOf(const UnityTexture& texture, const json::Value* sprite);

 private:
  void listFiles();
  /// Null unless the project has a file with this guid.
  const io::Path* assetWith(const std::string& guid);

  Reader& reader_;
  /// The folder that is searched. Empty until it has been.
  io::Path top_;
  std::map<std::string, io::Path> assetsByGuid_;
  std::vector<io::Path> clips_;
  std::map<io::Path, UnityTexture> textures_;
};

/// A number of a YAML file, within ±100,000. Anything else counts as `fallback`.
double unityNumber(const json::Value& scalar, double fallback = 0);

}  // namespace rexbox::sprite
