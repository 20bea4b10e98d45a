#include "editor/core/draft.hpp"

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

Draft& Draft::operator=(const Draft& other) {
  if (this != &other) {
    model_->assign(other.model());
    selection = other.selection;
  }
  return *this;
}

bool Draft::collides() const {
  return info().collides;
}

sprite::Boxes Draft::boxes() const {
  return shownBoxes(model(), selection.entity, selection.frame);
}

sprite::Boxes Draft::selectedBoxes() const {
  const sprite::Boxes all = boxes();
  sprite::Boxes selected;
  for (const int index : selection.boxes) {
    selected.push_back(all[index]);
  }
  return selected;
}

bool Draft::borrowsBoxes() const {
  return collides() &&
         boxSource(model(), selection.entity, selection.frame).entity != selection.entity;
}

bool Draft::frameOwnsBoxes() const {
  return collides() && boxSource(model(), selection.entity, selection.frame).frame >= 0;
}

int Draft::framesOwningBoxes() const {
  int count = 0;
  for (int frame = 0; collides() && frame < frameCount(); ++frame) {
    if (boxSource(model(), selection.entity, frame).frame >= 0) {
      ++count;
    }
  }
  return count;
}

bool Draft::ownsArt() const {
  const sprite::Animation* animation = model().findAnimation(selection.entity);
  return animation != nullptr && !animation->sprite.empty();
}

int Draft::frameCount() const {
  return artOf(model(), selection.entity).frameCount();
}

void Draft::setBoxes(sprite::Boxes list) {
  // The tool or the clipboard may bring a role from another entity.
  for (sprite::BoxDef& box : list) {
    if (!info().takesOwnRoles && model().ownRole(box.kind) != nullptr) {
      box.kind = info().defaultKind;
    }
  }
  if (!collides() || list == boxes()) {
    return;
  }
  list.resize(std::min(list.size(), sprite::maxBoxes));
  // Stretching can leave a box with no width, which no file may hold.
  for (sprite::BoxDef& box : list) {
    box.rect.width = std::max(box.rect.width, 1);
  }
  const sprite::BoxListRef target = borrowsBoxes()
                                        ? sprite::BoxListRef{selection.entity, -1}
                                        : boxSource(model(), selection.entity, selection.frame);
  editBoxes(model(), target) = std::move(list);
}

void Draft::show(sprite::EntityRef entity) {
  if (entity != selection.entity) {
    selection = {.entity = entity};
  }
}

void Draft::clampSelection() {
  show(model().nearest(selection.entity));
  selection.frame = std::clamp(selection.frame, 0, frameCount() - 1);
  selection.rangeEnd = std::min(selection.rangeEnd, frameCount() - 1);
  const auto count = static_cast<int>(boxes().size());
  for (Indices* indices : {&selection.boxes, &selection.hidden}) {
    std::erase_if(*indices, [&](int index) { return index < 0 || index >= count; });
  }
}

}  // namespace rexbox::editor
