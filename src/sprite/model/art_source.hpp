#pragma once

#include "base/io/files.hpp"
#include "sprite/model/animation.hpp"

// A document's record of where its art came from. It is tied to the stored pictures and not to
// names, so it holds however the frames are renamed, split, repeated or reordered.
namespace rexbox::sprite {

/// One animation that a source offered when it was last read.
struct SourcedAnimation {
  /// What the source calls it, in full.
  std::string name;
  /// Where it went, as `--name` spells it. Empty if it was not taken.
  std::string into;
  int canvasWidth = 0;
  int canvasHeight = 0;
  /// The stored pictures in the source's order, with the source's offsets, durations and events.
  std::vector<Frame> frames;
  /// The fingerprint of its boxes and timing, if the import made them all. Otherwise 0.
  std::uint64_t asImported = 0;
  /// The fingerprint of the boxes and points that the source itself gave, or 0 if it gave none.
  std::uint64_t marks = 0;

  /// Whether a sprite shows any of these pictures.
  bool isShownBy(const Sprite& sprite) const;
  bool operator==(const SourcedAnimation&) const = default;
};

struct ArtSource {
  /// The files and folders that were given. They are absolute here, and relative in a file.
  std::vector<io::Path> paths;
  /// The choices with which they were read, as an object.
  json::Value reading;
  std::vector<SourcedAnimation> animations;

  /// Null if it offered nothing of that name.
  const SourcedAnimation* find(const std::string& name) const;
  bool operator==(const ArtSource&) const = default;
};

using ArtSources = std::vector<ArtSource>;

/// `folder` is the document's. An entry that makes no sense is left out, and its art is then
/// recognised by its pixels.
ArtSources readSources(const json::Value& list, const io::Path& folder);
json::Array sourcesToJson(const ArtSources& sources, const io::Path& folder);

/// Notes that a stored image now has another path.
void renameImage(ArtSources& sources, const std::string& from, const std::string& to);

}  // namespace rexbox::sprite
