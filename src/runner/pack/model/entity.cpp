#include "runner/pack/model/entity.hpp"

#include <fmt/core.h>

#include "runner/pack/model/fields.hpp"

namespace rexbox::pack {

std::vector<EntityRef> collidingEntities(const Pack& pack) {
  std::vector<EntityRef> entities;
  entities.reserve(sim::stances.size() + pack.types.size());
  for (const sim::Pose pose : sim::stances) {
    entities.push_back(trexIn(pose));
  }
  if (pack.trex->canAttack()) {
    entities.push_back(trexIn(Pose::Attacking));
  }
  for (int type = 0; type < std::ssize(pack.types); ++type) {
    for (int size = 1; size <= pack.type(type).maxGroup(pack.rules); ++size) {
      entities.push_back(groupOf(type, size));
    }
  }
  return entities;
}

sim::Timeline timelineOf(const Art& art) {
  sim::Timeline timeline;
  for (int frame = 0; frame < art.frameCount(); ++frame) {
    timeline.addFrame(art.durationOf(frame));
  }
  return timeline;
}

int maxShownGroup(const Pack& pack, int type) {
  const ObstacleDef& definition = pack.type(type);
  return std::max(definition.maxGroup(pack.rules),
                  definition.groups.empty() ? 1 : definition.groups.rbegin()->first);
}

std::pair<std::string, std::string> Pack::namesOf(EntityRef entity) const {
  if (isTrex(entity)) {
    return {"T-rex", nameOf(poseOf(entity))};
  }
  if (isVanish(entity)) {
    return {type(entity.id).name, "vanishing"};
  }
  return {type(entity.id).name,
          entity == entity.base() ? "" : fmt::format("x{}", groupSize(entity))};
}

AnimationInfo Pack::infoOf(EntityRef entity) const {
  static const double plainDuration = fieldInfo(Section::Frame, "duration").fallback;
  if (const Pose pose = poseOf(entity); isTrex(entity)) {
    // Standing art over ducking boxes would mislead, so that pose never borrows.
    return {.width = trex->widthOf(pose),
            .height = trex->height,
            .defaultKind = Kind::Hurt,
            .frameDuration = plainDuration,
            .collides = collides(pose),
            .borrowsArt = pose != Pose::Ducking,
            .borrowsBoxes = pose == Pose::Jumping || pose == Pose::Attacking,
            .takesOwnRoles = false,
            .reachesOut = pose == Pose::Attacking};
  }
  const ObstacleDef& own = type(entity.id);
  return {.width = own.width,
          .height = own.height,
          .defaultKind = Kind::Hit,
          .frameDuration = own.frameRate,
          .collides = !isVanish(entity),
          .borrowsArt = !isVanish(entity),
          .borrowsBoxes = groupSize(entity) > 1,
          .copies = groupSize(entity),
          .stretches = own.grouping == sim::Grouping::Stretch,
          .maxCopies = own.maxGroup(rules),
          .reachesOut = isVanish(entity),
          .isPlacedFreely = isVanish(entity)};
}

const Animation* Pack::findAnimation(EntityRef entity) const {
  if (isTrex(entity)) {
    return &trex->animation(poseOf(entity));
  }
  const ObstacleDef& own = type(entity.id);
  if (entity == entity.base()) {
    return &own.single;
  }
  if (isVanish(entity)) {
    return &own.vanish;
  }
  const auto found = own.groups.find(groupSize(entity));
  return found == own.groups.end() ? nullptr : &found->second;
}

Animation& Pack::editAnimation(EntityRef entity) {
  if (isTrex(entity)) {
    return trex.edit().animation(poseOf(entity));
  }
  ObstacleDef& own = editType(entity.id);
  if (isVanish(entity)) {
    return own.vanish;
  }
  return entity == entity.base() ? own.single : own.groups[groupSize(entity)];
}

void Pack::dropIfEmpty(EntityRef entity) {
  if (groupSize(entity) > 1 && editAnimation(entity) == Animation{}) {
    editType(entity.id).groups.erase(groupSize(entity));
  }
}

std::set<std::string> Pack::inheritedNamesOf(EntityRef entity) const {
  std::set<std::string> names;
  const EntityRef inParent{parent && entity.id >= 0 ? parent->findType(type(entity.id).name) : -1,
                           entity.animation};
  if (!parent || isTrex(inParent) != isTrex(entity)) {
    return names;
  }
  for (int frame = 0; frame < artOf(*parent, inParent).frameCount(); ++frame) {
    for (const BoxDef& box : shownBoxes(*parent, inParent, frame)) {
      names.insert(box.name);
    }
  }
  return names;
}

EntityRef Pack::nearest(EntityRef entity) const {
  const int id = std::min(entity.id, static_cast<int>(types.size()) - 1);
  if (id >= 0 && isVanish(entity)) {
    return groupOf(id, vanishSize);
  }
  return id < 0 ? trexIn(poseOf(entity))
                : groupOf(id, std::min(groupSize(entity), maxShownGroup(*this, id)));
}

Rect Pack::outerBoxOf(EntityRef entity, int frame) const {
  return bodyOf(*this, entity, shapeOf(*this, entity, frame)).outer();
}

sim::Shape shapeOf(const Pack& pack, EntityRef entity, int frame) {
  const BoxListRef source = boxSource(pack, entity, frame);
  std::vector<Box> boxes;
  for (const BoxDef& box : boxesAt(pack, source)) {
    boxes.push_back({box.rect, box.kind});
  }
  return {std::move(boxes), groupSize(source.entity) > 1};
}

sim::Body bodyOf(const Pack& pack, EntityRef entity, const sim::Shape& shape, int x, int y) {
  return isTrex(entity) ? sim::Body(*pack.trex, poseOf(entity), shape, x, y)
                        : sim::Body(pack.type(entity.id), shape, groupSize(entity), x, y);
}

std::vector<EntityRef> ownAnimations(const Pack& pack) {
  std::vector<EntityRef> entities;
  entities.reserve(sim::allPoses.size() + pack.types.size());
  for (const Pose pose : sim::allPoses) {
    if (pose < Pose::Attacking || !pack.trex->lacks(pose)) {
      entities.push_back(trexIn(pose));
    }
  }
  for (int type = 0; type < std::ssize(pack.types); ++type) {
    entities.push_back(groupOf(type));
    for (const auto& [size, animation] : pack.type(type).groups) {
      entities.push_back(groupOf(type, size));
    }
    if (!pack.type(type).vanish.sprite.empty()) {
      entities.push_back(groupOf(type, vanishSize));
    }
  }
  return entities;
}

}  // namespace rexbox::pack
