#pragma once

#include <string>
#include <vector>

#include "pack/pack.hpp"
#include "sim/body.hpp"

// The one place that decides which art and which boxes a pose or a group size uses.
namespace rexbox::pack {

/// A pose of the T-rex, or a group size of an obstacle type.
struct EntityRef {
  /// An index into Pack::types, or -1 for the T-rex.
  int type = -1;
  Pose pose = Pose::Running;
  int size = 1;

  static EntityRef trex(Pose pose) { return {-1, pose, 1}; }
  static EntityRef obstacle(int type, int size = 1) { return {type, Pose::Running, size}; }
  bool isTrex() const { return type < 0; }
  /// Where it falls back to: the running pose, or the single obstacle.
  EntityRef base() const { return {type, Pose::Running, 1}; }
  sim::Kind defaultKind() const { return isTrex() ? sim::Kind::Hurt : sim::Kind::Hit; }
  bool operator==(const EntityRef&) const = default;
};

/// One list of boxes in the files: the shared ones of an entity, or those of one of its frames.
struct BoxListRef {
  EntityRef entity;
  /// -1 for the shared list.
  int frame = -1;
  bool operator==(const BoxListRef&) const = default;
};

/// "T-rex DUCKING", "CACTUS_SMALL" or "CACTUS_SMALL x3".
std::string labelOf(const Pack& pack, EntityRef entity);
/// Its nominal rectangle at (0, 0), across the whole group.
sim::Rect extentOf(const Pack& pack, EntityRef entity);
/// The colliding poses, then each type at each size in which it can spawn.
std::vector<EntityRef> collidingEntities(const Pack& pack);

/// Null for a group size that has nothing of its own.
const Look* findLook(const Pack& pack, EntityRef entity);
/// Creates a group's entry if need be.
Look& editLook(Pack& pack, EntityRef entity);

/// The art that is shown for an entity.
struct Art {
  /// Never null, but may be empty.
  const Sprite* sprite = nullptr;
  /// Whose sprite it is: the entity, or its base.
  EntityRef owner;
  /// A group without art of its own shows the single's this many times, `stride` apart.
  int copies = 1;
  int stride = 0;
  /// In ms, for frames without a duration.
  double frameRate = 0;

  /// At least 1, even without art.
  int frameCount() const { return std::max(1, static_cast<int>(sprite->frames.size())); }
  double durationOf(int frame) const;
  sim::Timeline timeline() const;
};
Art artOf(const Pack& pack, EntityRef entity);

/// The list that collides while `frame` of artOf(entity) is on show.
BoxListRef boxSource(const Pack& pack, EntityRef entity, int frame);
/// The list must exist, as those from boxSource do.
const Boxes& boxesAt(const Pack& pack, BoxListRef list);
/// Creates the list, empty, if need be. A frame index refers to the entity's own sprite.
Boxes& editBoxes(Pack& pack, BoxListRef list);

/// The shape that collides on a frame, and a view of it spread over the group at (x, y).
sim::Shape shapeOf(const Pack& pack, EntityRef entity, int frame);
sim::Body bodyOf(const Pack& pack, EntityRef entity, const sim::Shape& shape, int x = 0, int y = 0);

/// Whether the art is opaque at the centre of a field pixel, measured from the entity's corner.
class Silhouette {
 public:
  Silhouette(const Pack& pack, EntityRef entity, int frame);
  bool opaqueAt(int x, int y) const;
  /// Around the frame's rectangles. Empty if there is no art.
  const sim::Rect& extent() const { return extent_; }

 private:
  std::shared_ptr<const io::Image> image_;
  sim::Rect source_;
  int offsetX_ = 0;
  int offsetY_ = 0;
  double scale_ = 1;
  int copies_ = 1;
  int stride_ = 0;
  sim::Rect extent_;
};

}  // namespace rexbox::pack
