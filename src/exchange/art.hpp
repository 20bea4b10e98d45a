#pragma once

#include <map>
#include <string>

#include "exchange/candidate.hpp"
#include "pack/pack.hpp"

namespace rexbox::exchange {

/// Whether a sprite came from an earlier import.
bool wasImported(const pack::Sprite& sprite);

/// Gives each imported sprite a PNG of its own, so that importing one again disturbs no other.
class ArtStore {
 public:
  /// `source` is the file being imported, which is never overwritten.
  ArtStore(pack::Pack& pack, io::Path source);

  /// The candidate's frames, without boxes, to replace `old`. `stem` names the PNG.
  io::Result<pack::Sprite> add(const Candidate& candidate, const pack::Sprite& old,
                               const std::string& stem, std::vector<std::string>& notes);

 private:
  std::string pathFor(const pack::Sprite& old, const std::string& stem);

  pack::Pack& pack_;
  io::Path source_;
  /// By path, the number of sprites that used an image before the import.
  std::map<std::string, int> users_;
};

/// The stem of the PNG that stands in for missing ducking art, and whether a sprite shows it.
inline constexpr const char* squashedStem = "squashed-trex";
bool isSquashed(const pack::Sprite& sprite);

}  // namespace rexbox::exchange
