#pragma once

#include "runner/pack/model/pack.hpp"
#include "runner/sim/body.hpp"
#include "sprite/model/entity.hpp"

namespace rexbox::pack {

// How a pack is a sprite::Model: the T-rex is entity -1, whose animations are its poses, and each
// type is the entity of its index, whose animations are its group sizes and its vanishing.

constexpr EntityRef trexIn(Pose pose) {
  return {-1, static_cast<int>(pose)};
}
constexpr EntityRef groupOf(int type, int size = 1) {
  return {type, size - 1};
}
/// The vanish animation is numbered as a group size that no real group can have.
inline constexpr int vanishSize = 128;
constexpr bool isVanish(EntityRef entity) {
  return entity.animation == vanishSize - 1;
}
constexpr bool isTrex(EntityRef entity) {
  return entity.id < 0;
}
constexpr Pose poseOf(EntityRef entity) {
  return isTrex(entity) ? static_cast<Pose>(entity.animation) : Pose::Running;
}
constexpr int groupSize(EntityRef entity) {
  return isTrex(entity) || isVanish(entity) ? 1 : entity.animation + 1;
}
constexpr bool collides(EntityRef entity) {
  return sim::collides(poseOf(entity)) && !isVanish(entity);
}

/// The largest group of a type that can spawn or has an animation of its own.
int maxShownGroup(const Pack& pack, int type);
sim::Timeline timelineOf(const Art& art);

/// The colliding poses, then each type at each size in which it can spawn.
std::vector<EntityRef> collidingEntities(const Pack& pack);

/// The shape that collides on a frame, and a view of it spread over the group at (x, y).
sim::Shape shapeOf(const Pack& pack, EntityRef entity, int frame);
sim::Body bodyOf(const Pack& pack, EntityRef entity, const sim::Shape& shape, int x = 0, int y = 0);

/// The poses and the types. An attack, a falling pose, a group size and a vanishing count only if
/// they have something of their own.
std::vector<EntityRef> ownAnimations(const Pack& pack);

}  // namespace rexbox::pack
