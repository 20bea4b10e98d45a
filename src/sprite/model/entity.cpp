#include "sprite/model/entity.hpp"

#include <cmath>

namespace rexbox::sprite {

std::string labelOf(const Model& model, EntityRef entity) {
  const auto [name, animation] = model.namesOf(entity);
  return animation.empty() ? name : name + " " + animation;
}

Rect extentOf(const Model& model, EntityRef entity) {
  const AnimationInfo info = model.infoOf(entity);
  return {0, 0, info.width * info.copies, info.height};
}

double Art::durationOf(int frame) const {
  return sprite->empty()
             ? frameRate
             : sprite->frames[static_cast<std::size_t>(frame)].duration.value_or(frameRate);
}

Art artOf(const Model& model, EntityRef entity) {
  const AnimationInfo info = model.infoOf(entity);
  const Animation* own = model.findAnimation(entity);
  const bool borrows = (own == nullptr || own->sprite.empty()) && info.borrowsArt;
  const EntityRef owner = borrows ? entity.base() : entity;
  return {&model.findAnimation(owner)->sprite, owner, borrows ? info.copies : 1, info.width,
          info.frameDuration};
}

BoxListRef boxSource(const Model& model, EntityRef entity, int frame) {
  if (const Animation* animation = model.findAnimation(entity)) {
    const std::vector<Frame>& frames = animation->sprite.frames;
    const int own = frames.empty() ? -1 : frame % static_cast<int>(frames.size());
    if (own >= 0 && frames[static_cast<std::size_t>(own)].boxes) {
      return {entity, own};
    }
    if (animation->boxes || entity == entity.base()) {
      return {entity, -1};
    }
  }
  return boxSource(model, entity.base(), frame);
}

const Boxes& boxesAt(const Model& model, BoxListRef list) {
  static const Boxes none;
  const Animation& animation = *model.findAnimation(list.entity);
  const auto& boxes = list.frame < 0
                          ? animation.boxes
                          : animation.sprite.frames[static_cast<std::size_t>(list.frame)].boxes;
  return boxes ? *boxes : none;
}

Boxes& editBoxes(Model& model, BoxListRef list) {
  Animation& animation = model.editAnimation(list.entity);
  auto& boxes = list.frame < 0
                    ? animation.boxes
                    : animation.sprite.frames[static_cast<std::size_t>(list.frame)].boxes;
  return boxes ? *boxes : boxes.emplace();
}

std::vector<Boxes*> boxListsOf(Animation& animation) {
  std::vector<Boxes*> lists;
  if (animation.boxes) {
    lists.push_back(&*animation.boxes);
  }
  for (Frame& frame : animation.sprite.frames) {
    if (frame.boxes) {
      lists.push_back(&*frame.boxes);
    }
  }
  return lists;
}

bool hasFrameBoxes(const Animation& animation) {
  return std::ranges::any_of(animation.sprite.frames,
                             [](const Frame& frame) { return frame.boxes.has_value(); });
}

Boxes shownBoxes(const Model& model, EntityRef entity, int frame) {
  const AnimationInfo info = model.infoOf(entity);
  const BoxListRef source = boxSource(model, entity, frame);
  const Boxes& listed = boxesAt(model, source);
  const Spread spread(listed.size(), source.entity == entity ? 1 : info.copies, info.width,
                      info.stretches);
  Boxes shown;
  for (int index = 0; info.collides && index < spread.count(); ++index) {
    shown.push_back(listed[spread.sourceOf(index)]);
    shown.back().rect = spread.rectOf(listed, index);
  }
  return shown;
}

Silhouette::Silhouette(const Model& model, EntityRef entity, int frame) {
  const Art art = artOf(model, entity);
  if (art.sprite->empty()) {
    return;
  }
  const Frame& shown = art.sprite->frames[static_cast<std::size_t>(frame % art.frameCount())];
  image_ = model.image(shown.image);
  if (!image_) {
    return;
  }
  source_ = intersection(shown.rect, {0, 0, image_->width, image_->height});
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
  const std::int64_t row = floorToInt((y + 0.5) * scale_) - offsetY_;
  if (!image_ || row < 0 || row >= source_.height) {
    return false;
  }
  for (int copy = 0; copy < copies_; ++copy) {
    const std::int64_t column = floorToInt((x - (copy * stride_) + 0.5) * scale_) - offsetX_;
    if (column >= 0 && column < source_.width &&
        image_->opaqueAt(source_.x + static_cast<int>(column), source_.y + static_cast<int>(row))) {
      return true;
    }
  }
  return false;
}

}  // namespace rexbox::sprite
