#pragma once

#include "editor/runner/model/pack_draft.hpp"
#include "runner/exchange/target.hpp"

// Edits of how the world looks.
namespace rexbox::editor {

/// Where in the scenery a picture goes.
struct PicturePlace {
  /// Absent for a layer.
  std::optional<exchange::Slot> slot;
  /// Its position from the back, or -1 for a new one.
  int layer = -1;
  bool operator==(const PicturePlace&) const = default;
};

/// "Ground" or "Layer 2".
std::string titleOf(const PicturePlace& place);
/// A layer must exist.
const sprite::Sprite& pictureAt(const pack::Scenery& scenery, const PicturePlace& place);
sprite::Sprite& pictureAt(pack::Scenery& scenery, const PicturePlace& place);

/// The place that a name such as "snow-ground.png" speaks of, if any.
std::optional<PicturePlace> placeNamedBy(const io::Path& file);

struct PlacedPictures {
  /// Of the last one.
  PicturePlace place;
  /// Where each went, and what was guessed about it.
  std::string report;
};
/// Each file is a layer of its own, while those for one slot become its variations. With `byName`,
/// a file whose name speaks of a place goes there instead. A failure changes nothing.
io::Result<PlacedPictures> placePictures(pack::Pack& pack, const std::vector<io::Path>& files,
                                         const PicturePlace& place, bool byName, int level = 0);
void removePicture(pack::Scenery& scenery, const PicturePlace& place);

/// Moves a layer, the ground or the band of clouds. Other pictures have no height.
void lowerPicture(pack::Scenery& scenery, const PicturePlace& place, int by);
/// Keeps a layer standing where it does.
void setPictureScale(pack::Scenery& scenery, const PicturePlace& place, double scale);
/// The rows of the field that it can cover.
Rect bandOf(const pack::Scenery& scenery, const PicturePlace& place);
void reorderLayer(pack::Scenery& scenery, int from, int to);

/// Turning it on gives a pack that never had one the usual night.
void setNightFalls(pack::Scenery& scenery, bool falls);

}  // namespace rexbox::editor
