#include <map>

#include "runner/exchange/plan.hpp"

namespace rexbox::exchange {
namespace {

std::map<std::size_t, Boxes> frameBoxesOf(const Animation& animation) {
  std::map<std::size_t, Boxes> lists;
  for (std::size_t index = 0; index < animation.sprite.frames.size(); ++index) {
    if (const std::optional<Boxes>& boxes = animation.sprite.frames[index].boxes) {
      lists[index] = *boxes;
    }
  }
  return lists;
}

Animation animationOrNothing(const pack::Pack& pack, EntityRef entity) {
  const Animation* animation = pack.findAnimation(entity);
  return animation != nullptr ? *animation : Animation{};
}

}  // namespace

PriorState::PriorState(const pack::Pack& before, EntityRef entity)
    : existed(entity.id < std::ssize(before.types)) {
  if (!existed) {
    return;
  }
  old = animationOrNothing(before, entity);
  if (!before.parent) {
    return;
  }
  if (!pack::isTrex(entity)) {
    entity.id = before.parent->findType(before.type(entity.id).name);
    if (entity.id < 0) {
      return;
    }
    inheritedType = &before.parent->type(entity.id);
  }
  inherited = animationOrNothing(*before.parent, entity);
}

bool PriorState::ownsBoxes() const {
  const bool hasAny = old.boxes || hasFrameBoxes(old);
  return hasAny && (old.boxes != inherited.boxes || frameBoxesOf(old) != frameBoxesOf(inherited));
}

}  // namespace rexbox::exchange
