#include "pack/entity.hpp"

#include <fmt/core.h>

#include <cmath>

#include "pack/fields.hpp"

namespace rexbox::pack {

std::string labelOf(const Pack& pack, EntityRef entity) {
  if (entity.isTrex()) {
    return fmt::format("T-rex {}", nameOf(entity.pose));
  }
  const std::string& name = pack.type(entity.type).name;
  return entity.size == 1 ? name : fmt::format("{} x{}", name, entity.size);
}

sim::Rect extentOf(const Pack& pack, EntityRef entity) {
  if (entity.isTrex()) {
    return {0, 0, pack.trex->widthOf(entity.pose), pack.trex->height};
  }
  const ObstacleDef& type = pack.type(entity.type);
  return {0, 0, type.width * entity.size, type.height};
}

std::vector<EntityRef> collidingEntities(const Pack& pack) {
  std::vector<EntityRef> entities;
  entities.reserve(sim::allPoses.size() + pack.types.size());
  for (const sim::Pose pose : sim::allPoses) {
    entities.push_back(EntityRef::trex(poseOf(pose)));
  }
  for (int type = 0; type < std::ssize(pack.types); ++type) {
    for (int size = 1; size <= pack.type(type).largestGroup(pack.rules); ++size) {
      entities.push_back(EntityRef::obstacle(type, size));
    }
  }
  return entities;
}

const Look* findLook(const Pack& pack, EntityRef entity) {
  if (entity.isTrex()) {
    return &pack.trex->look(entity.pose);
  }
  const ObstacleDef& type = pack.type(entity.type);
  if (entity.size == 1) {
    return &type.single;
  }
  const auto found = type.groups.find(entity.size);
  return found == type.groups.end() ? nullptr : &found->second;
}

Look& editLook(Pack& pack, EntityRef entity) {
  if (entity.isTrex()) {
    return pack.trex.edit().look(entity.pose);
  }
  ObstacleDef& type = pack.editType(entity.type);
  return entity.size == 1 ? type.single : type.groups[entity.size];
}

double Art::durationOf(int frame) const {
  return sprite->empty()
             ? frameRate
             : sprite->frames[static_cast<std::size_t>(frame)].duration.value_or(frameRate);
}

sim::Timeline Art::timeline() const {
  sim::Timeline result;
  for (int frame = 0; frame < frameCount(); ++frame) {
    result.addFrame(durationOf(frame));
  }
  return result;
}

Art artOf(const Pack& pack, EntityRef entity) {
  static const double plainFrameRate = fieldInfo(Section::Frame, "duration").fallback;
  const Look* own = findLook(pack, entity);
  // Standing art over ducking boxes would mislead, so that pose never borrows.
  const bool borrows = (own == nullptr || own->sprite.empty()) && entity.pose != Pose::Ducking;
  const EntityRef owner = borrows ? entity.base() : entity;
  Art art{.sprite = &findLook(pack, owner)->sprite, .owner = owner, .frameRate = plainFrameRate};
  if (!entity.isTrex()) {
    art.copies = borrows ? entity.size : 1;
    art.stride = pack.type(entity.type).width;
    art.frameRate = pack.type(entity.type).frameRate;
  }
  return art;
}

BoxListRef boxSource(const Pack& pack, EntityRef entity, int frame) {
  if (const Look* look = findLook(pack, entity)) {
    const std::vector<Frame>& frames = look->sprite.frames;
    const int own = frames.empty() ? -1 : frame % static_cast<int>(frames.size());
    if (own >= 0 && frames[static_cast<std::size_t>(own)].boxes) {
      return {entity, own};
    }
    if (look->boxes || entity == entity.base()) {
      return {entity, -1};
    }
  }
  return boxSource(pack, entity.base(), frame);
}

const Boxes& boxesAt(const Pack& pack, BoxListRef list) {
  static const Boxes none;
  const Look& look = *findLook(pack, list.entity);
  const auto& boxes =
      list.frame < 0 ? look.boxes : look.sprite.frames[static_cast<std::size_t>(list.frame)].boxes;
  return boxes ? *boxes : none;
}

Boxes& editBoxes(Pack& pack, BoxListRef list) {
  Look& look = editLook(pack, list.entity);
  auto& boxes =
      list.frame < 0 ? look.boxes : look.sprite.frames[static_cast<std::size_t>(list.frame)].boxes;
  return boxes ? *boxes : boxes.emplace();
}

sim::Shape shapeOf(const Pack& pack, EntityRef entity, int frame) {
  const BoxListRef source = boxSource(pack, entity, frame);
  std::vector<sim::Box> boxes;
  for (const BoxDef& box : boxesAt(pack, source)) {
    boxes.push_back({box.rect, box.kind});
  }
  return {std::move(boxes), source.entity.size > 1};
}

sim::Body bodyOf(const Pack& pack, EntityRef entity, const sim::Shape& shape, int x, int y) {
  return entity.isTrex() ? sim::Body(*pack.trex, shape, x, y)
                         : sim::Body(pack.type(entity.type), shape, entity.size, x, y);
}

Silhouette::Silhouette(const Pack& pack, EntityRef entity, int frame) {
  const Art art = artOf(pack, entity);
  if (art.sprite->empty()) {
    return;
  }
  const Frame& shown = art.sprite->frames[static_cast<std::size_t>(frame % art.frameCount())];
  image_ = pack.image(shown.image);
  if (!image_) {
    return;
  }
  source_ = sim::intersection(shown.rect, {0, 0, image_->width, image_->height});
  offsetX_ = shown.offsetX;
  offsetY_ = shown.offsetY;
  scale_ = art.sprite->scale;
  copies_ = art.copies;
  stride_ = art.stride;
  const auto left = static_cast<int>(std::floor(offsetX_ / scale_));
  const auto top = static_cast<int>(std::floor(offsetY_ / scale_));
  const auto right = static_cast<int>(std::ceil((offsetX_ + source_.width) / scale_));
  const auto bottom = static_cast<int>(std::ceil((offsetY_ + source_.height) / scale_));
  extent_ = {left, top, right - left + (stride_ * (copies_ - 1)), bottom - top};
}

bool Silhouette::opaqueAt(int x, int y) const {
  const std::int64_t row = sim::floorToInt((y + 0.5) * scale_) - offsetY_;
  if (!image_ || row < 0 || row >= source_.height) {
    return false;
  }
  for (int copy = 0; copy < copies_; ++copy) {
    const std::int64_t column = sim::floorToInt((x - (copy * stride_) + 0.5) * scale_) - offsetX_;
    if (column >= 0 && column < source_.width &&
        image_->opaqueAt(source_.x + static_cast<int>(column), source_.y + static_cast<int>(row))) {
      return true;
    }
  }
  return false;
}

}  // namespace rexbox::pack
