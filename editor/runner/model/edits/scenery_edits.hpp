#pragma once

#include "editor/runner/model/pack_draft.hpp"
#include "runner/exchange/scenery.hpp"

// Edits of how the world looks.
namespace rexbox::editor {

using exchange::PicturePlace;
using exchange::setNightFalls;

/// "Ground" or "Layer 2".
std::string titleOf(const PicturePlace& place);

struct PlacedPictures {
  /// Where the last picture went.
  PicturePlace place;
  /// Where each picture went, and what was guessed about it.
  std::string report;
};
/// Each file becomes a layer, or a variation if the place is a slot. With `byName`, a file whose
/// name suggests a place goes there instead. A failure changes nothing.
io::Result<PlacedPictures> placePictures(pack::Pack& pack, const std::vector<io::Path>& files,
                                         const PicturePlace& place, bool byName, int level = 0);
void removePicture(pack::Scenery& scenery, const PicturePlace& place);

/// Moves a layer, the ground or the band of clouds. Other pictures have no height.
void lowerPicture(pack::Scenery& scenery, const PicturePlace& place, int by);
/// Keeps a layer standing where it does.
void setPictureScale(pack::Scenery& scenery, const PicturePlace& place, double scale);
/// How many equal frames an image is cut into, each way.
struct FrameGrid {
  int across = 1;
  int down = 1;
};
/// Nothing unless the picture's frames are all the cells of one image.
std::optional<FrameGrid> gridOf(const pack::Pack& pack, const sprite::Sprite& picture);
/// Cuts a picture that has a grid anew. One that was shrunk to fit grows as its frames get lower.
void cutPicture(const pack::Pack& pack, sprite::Sprite& picture, FrameGrid grid);
/// The rows of the field that the picture can cover.
Rect bandOf(const pack::Scenery& scenery, const PicturePlace& place);

}  // namespace rexbox::editor
