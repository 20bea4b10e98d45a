#include "exchange/history.hpp"

#include <map>

namespace rexbox::exchange {
namespace {

std::map<std::size_t, pack::Boxes> frameBoxesOf(const pack::Look& look) {
  std::map<std::size_t, pack::Boxes> lists;
  for (std::size_t index = 0; index < look.sprite.frames.size(); ++index) {
    if (const std::optional<pack::Boxes>& boxes = look.sprite.frames[index].boxes) {
      lists[index] = *boxes;
    }
  }
  return lists;
}

pack::Look lookOrNothing(const pack::Pack& pack, pack::EntityRef entity) {
  const pack::Look* look = pack::findLook(pack, entity);
  return look != nullptr ? *look : pack::Look{};
}

}  // namespace

History::History(const pack::Pack& before, pack::EntityRef entity)
    : existed(entity.type < std::ssize(before.types)) {
  if (!existed) {
    return;
  }
  old = lookOrNothing(before, entity);
  if (!before.parent) {
    return;
  }
  if (!entity.isTrex()) {
    entity.type = before.parent->findType(before.type(entity.type).name);
    if (entity.type < 0) {
      return;
    }
    inheritedType = &before.parent->type(entity.type);
  }
  inherited = lookOrNothing(*before.parent, entity);
}

bool History::ownsBoxes() const {
  const bool hasAny = old.boxes || !frameBoxesOf(old).empty();
  return hasAny && (old.boxes != inherited.boxes || frameBoxesOf(old) != frameBoxesOf(inherited));
}

}  // namespace rexbox::exchange
