#pragma once

#include <map>
#include <string>

#include "sprite/import/source_animation.hpp"

namespace rexbox::sprite {

/// Imports own this folder of a model.
inline constexpr const char* importFolder = "imported";

/// Whether a sprite came from an earlier import, and was given this name by it.
bool wasImported(const Sprite& sprite, const std::string& stem = {});

/// Gives each imported sprite a PNG of its own, so that importing one again disturbs no other.
class ArtStore {
 public:
  /// `source` is the file being imported, which is never overwritten.
  ArtStore(Model& model, io::Path source);

  /// The candidate's frames, without boxes, to replace `old`. `stem` names the PNG, which takes the
  /// place of the old one if no more than `sharers` sprites use that.
  io::Result<Sprite> add(const SourceAnimation& candidate, const Sprite& old,
                         const std::string& stem, std::size_t sharers = 1);

 private:
  std::string pathFor(const Sprite& old, const std::string& stem, std::size_t sharers);

  Model& model_;
  io::Path source_;
  /// By path, the number of sprites that used an image before the import.
  std::map<std::string, std::size_t> users_;
};

}  // namespace rexbox::sprite
