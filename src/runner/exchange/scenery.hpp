#pragma once

#include "runner/exchange/target.hpp"

// Putting pictures into a pack's scenery.
namespace rexbox::exchange {

/// Where in the scenery a picture goes.
struct PicturePlace {
  /// Absent for a layer.
  std::optional<Slot> slot;
  /// The layer's position from the back, or -1 for a new layer.
  int layer = -1;
  bool operator==(const PicturePlace&) const = default;
};

/// The target must be scenery.
PicturePlace picturePlaceOf(const Target& target);
/// The place that a name such as "snow-ground" suggests, if it is no layer.
std::optional<PicturePlace> placeNamedBy(std::string_view name);

/// If the place is a layer, that layer must exist.
const Sprite& pictureAt(const pack::Scenery& scenery, const PicturePlace& place);
Sprite& pictureAt(pack::Scenery& scenery, const PicturePlace& place);
/// In field pixels.
int heightOf(const Sprite& picture);

/// The scale at which a picture does not crowd the field.
double fittingScaleOf(const SourceAnimation& art, const PicturePlace& place);
/// Puts the stored art at its place and at the right height. A new layer's position goes into
/// `place`. Returns a remark on what else has changed, or nothing.
io::Result<std::string> settlePicture(pack::Scenery& scenery, const SourceAnimation& art,
                                      Sprite stored, PicturePlace& place);

/// Sets what goes with a piece of a Chrome sheet, given what its slot held until now.
void arrangeScenery(pack::Scenery& scenery, const Candidate& candidate, const Sprite& old,
                    const std::optional<Backdrop>& backdrop, std::vector<std::string>& notes);

/// A pack that never had a night gets the default one when night is turned on.
void setNightFalls(pack::Scenery& scenery, bool falls);

}  // namespace rexbox::exchange
