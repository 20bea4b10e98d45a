#pragma once

#include <algorithm>

#include "sprite/model/model.hpp"

namespace rexbox::sprite {

// The one place that decides which art and which boxes an animation uses.

/// One list of boxes in the files: the shared ones of an entity, or those of one of its frames.
struct BoxListRef {
  EntityRef entity;
  /// -1 for the shared list.
  int frame = -1;
  bool operator==(const BoxListRef&) const = default;
};

/// "T-rex DUCKING" or "BAT".
std::string labelOf(const Model& model, EntityRef entity);
/// Its nominal rectangle at (0, 0), across all copies.
Rect extentOf(const Model& model, EntityRef entity);

/// The art that is shown for an entity.
struct Art {
  /// Never null, but may be empty.
  const Sprite* sprite = nullptr;
  /// Whose sprite it is: the entity, or its base.
  EntityRef owner;
  /// A row without art of its own shows the base's this many times, `stride` apart.
  int copies = 1;
  int stride = 0;
  /// In ms, for frames without a duration.
  double frameRate = 0;

  /// At least 1, even without art.
  int frameCount() const { return std::max(1, static_cast<int>(sprite->frames.size())); }
  double durationOf(int frame) const;
};
Art artOf(const Model& model, EntityRef entity);

/// The list that collides while `frame` of artOf(entity) is on show.
BoxListRef boxSource(const Model& model, EntityRef entity, int frame);
/// The list must exist, as those from boxSource do.
const Boxes& boxesAt(const Model& model, BoxListRef list);
/// Creates the list, empty, if need be. A frame index refers to the entity's own sprite.
Boxes& editBoxes(Model& model, BoxListRef list);

/// The shared list and those of the frames, as far as they exist.
std::vector<Boxes*> boxListsOf(Animation& animation);
bool hasFrameBoxes(const Animation& animation);

/// The boxes that collide on a frame, spread over all copies.
Boxes shownBoxes(const Model& model, EntityRef entity, int frame);

/// Whether the art is opaque at the centre of a pixel, measured from the entity's corner.
class Silhouette {
 public:
  Silhouette(const Model& model, EntityRef entity, int frame);
  bool opaqueAt(int x, int y) const;
  /// Around the frame's rectangles. Empty if there is no art.
  const Rect& extent() const { return extent_; }

 private:
  std::shared_ptr<const io::Image> image_;
  Rect source_;
  int offsetX_ = 0;
  int offsetY_ = 0;
  double scale_ = 1;
  int copies_ = 1;
  int stride_ = 0;
  Rect extent_;
};

}  // namespace rexbox::sprite
