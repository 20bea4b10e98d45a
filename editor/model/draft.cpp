#include "editor/model/draft.hpp"

#include <algorithm>

namespace rexbox::editor {

bool has(const Indices& indices, int index) {
  return std::binary_search(indices.begin(), indices.end(), index);
}

void toggle(Indices& indices, int index) {
  const auto place = std::lower_bound(indices.begin(), indices.end(), index);
  if (place != indices.end() && *place == index) {
    indices.erase(place);
  } else {
    indices.insert(place, index);
  }
}

pack::Boxes shownBoxes(const pack::Pack& pack, pack::EntityRef entity, int frame) {
  if (!pack::collides(entity.pose)) {
    return {};
  }
  const pack::Boxes& source = pack::boxesAt(pack, pack::boxSource(pack, entity, frame));
  const sim::Shape shape = pack::shapeOf(pack, entity, frame);
  const sim::Body body = pack::bodyOf(pack, entity, shape);
  pack::Boxes shown;
  for (int index = 0; index < body.count(); ++index) {
    shown.push_back(source[body.sourceOf(index)]);
    shown.back().rect = body[index].rect;
  }
  return shown;
}

sim::Rect outerBoxOf(const pack::Pack& pack, pack::EntityRef entity, int frame) {
  const sim::Shape shape = pack::shapeOf(pack, entity, frame);
  return pack::bodyOf(pack, entity, shape).outer();
}

int largestShownGroup(const pack::Pack& pack, int type) {
  const pack::ObstacleDef& definition = pack.type(type);
  return std::max(definition.largestGroup(pack.rules),
                  definition.groups.empty() ? 1 : definition.groups.rbegin()->first);
}

bool Draft::collides() const {
  return pack::collides(selection.entity.pose);
}

pack::Boxes Draft::boxes() const {
  return shownBoxes(pack, selection.entity, selection.frame);
}

bool Draft::borrowsBoxes() const {
  return collides() &&
         pack::boxSource(pack, selection.entity, selection.frame).entity != selection.entity;
}

bool Draft::frameOwnsBoxes() const {
  return collides() && pack::boxSource(pack, selection.entity, selection.frame).frame >= 0;
}

int Draft::framesOwningBoxes() const {
  int count = 0;
  for (int frame = 0; collides() && frame < frameCount(); ++frame) {
    count += pack::boxSource(pack, selection.entity, frame).frame >= 0 ? 1 : 0;
  }
  return count;
}

bool Draft::ownsArt() const {
  const pack::Look* look = pack::findLook(pack, selection.entity);
  return look != nullptr && !look->sprite.empty();
}

int Draft::frameCount() const {
  return pack::artOf(pack, selection.entity).frameCount();
}

void Draft::setBoxes(pack::Boxes list) {
  if (!collides() || list == boxes()) {
    return;
  }
  list.resize(std::min(list.size(), pack::maxBoxes));
  // Stretching can leave a box with no width, which no file may hold.
  for (pack::BoxDef& box : list) {
    box.rect.width = std::max(box.rect.width, 1);
  }
  const pack::BoxListRef target = borrowsBoxes()
                                      ? pack::BoxListRef{selection.entity, -1}
                                      : pack::boxSource(pack, selection.entity, selection.frame);
  pack::editBoxes(pack, target) = std::move(list);
}

void Draft::show(pack::EntityRef entity) {
  if (entity != selection.entity) {
    selection = {.entity = entity};
  }
}

void Draft::settle() {
  pack::EntityRef entity = selection.entity;
  entity.type = std::min(entity.type, static_cast<int>(pack.types.size()) - 1);
  entity.size = entity.isTrex() ? 1 : std::min(entity.size, largestShownGroup(pack, entity.type));
  show(entity);
  selection.frame = std::clamp(selection.frame, 0, frameCount() - 1);
  const auto count = static_cast<int>(boxes().size());
  for (Indices* indices : {&selection.boxes, &selection.hidden}) {
    std::erase_if(*indices, [&](int index) { return index < 0 || index >= count; });
  }
}

}  // namespace rexbox::editor
