#include "editor/core/box_edits.hpp"

#include <algorithm>
#include <numeric>

#include "editor/core/frame_edits.hpp"
#include "editor/core/tracks.hpp"

namespace rexbox::editor {
namespace {

enum class Namesakes : std::uint8_t { Stay, AreReplaced };

void putBoxes(Draft& draft, const sprite::Boxes& added, Namesakes namesakes) {
  sprite::Boxes boxes = draft.boxes();
  Indices& selected = draft.selection.boxes;
  selected.clear();
  draft.selection.allFrames = false;
  for (const sprite::BoxDef& box : added) {
    int place = -1;
    for (int at = 0; namesakes == Namesakes::AreReplaced && at < std::ssize(boxes); ++at) {
      if (place < 0 && !box.name.empty() && boxes[at].name == box.name && !has(selected, at)) {
        place = at;
      }
    }
    place =
        placeInList(boxes, place,
                    sprite::BoxDef{.rect = validRect(box.rect),
                                   .kind = box.kind,
                                   .name = box.name,
                                   .data = draft.info().boxesHaveData ? box.data : json::Value()});
    if (place >= 0) {
      toggle(selected, place);
    }
  }
  draft.setBoxes(std::move(boxes));
}

void putOnSelectedFrames(Draft& draft, const sprite::Boxes& added) {
  const Selection selection = draft.selection;
  if (selection.hasRange() && draft.ownsArt()) {
    for (int frame = selection.firstFrame(); frame <= selection.lastFrame(); ++frame) {
      draft.selection.frame = frame;
      ownFrameBoxes(draft);
      // The frame on show gets its boxes last, so that they end up selected.
      putBoxes(draft, frame == selection.frame ? sprite::Boxes{} : added, Namesakes::AreReplaced);
    }
  }
  draft.selection = selection;
  putBoxes(draft, added, Namesakes::AreReplaced);
}

/// Keeps the boxes that `order` lists, in that order. Selected and hidden ones stay so.
void rearrange(Draft& draft, const std::vector<int>& order) {
  const sprite::Boxes old = draft.boxes();
  sprite::Boxes boxes;
  Indices selected;
  Indices hidden;
  for (const int index : order) {
    if (has(draft.selection.boxes, index)) {
      selected.push_back(static_cast<int>(boxes.size()));
    }
    if (has(draft.selection.hidden, index)) {
      hidden.push_back(static_cast<int>(boxes.size()));
    }
    boxes.push_back(old[index]);
  }
  draft.setBoxes(std::move(boxes));
  draft.selection.boxes = std::move(selected);
  draft.selection.hidden = std::move(hidden);
}

std::vector<int> presentOrder(const Draft& draft) {
  std::vector<int> order(draft.boxes().size());
  std::iota(order.begin(), order.end(), 0);
  return order;
}

}  // namespace

Rect validRect(Rect rect) {
  constexpr int limit = sprite::maxCoordinate;
  return {std::clamp(rect.x, -limit, limit), std::clamp(rect.y, -limit, limit),
          std::clamp(rect.width, 1, limit), std::clamp(rect.height, 1, limit)};
}

Indices reachableBoxes(const Draft& draft) {
  const sprite::Boxes boxes = draft.boxes();
  Indices reachable = presentOrder(draft);
  std::erase_if(reachable, [&](int index) {
    return boxes[index].locked || has(draft.selection.hidden, index);
  });
  return reachable;
}

Rect selectionBounds(const Draft& draft) {
  Rect all;
  for (const sprite::BoxDef& box : draft.selectedBoxes()) {
    all = enclosing(all, box.rect);
  }
  return all;
}

void addBox(Draft& draft, const Rect& rect, Kind kind) {
  // Where frames may share their boxes, drawing one must not end that.
  if (draft.frameOwnsBoxes()) {
    putOnSelectedFrames(draft, {{rect, kind}});
  } else {
    putBoxes(draft, {{rect, kind}}, Namesakes::Stay);
  }
}

Clipboard copyBoxes(const Draft& draft) {
  return {draft.selectedBoxes(), draft.info().defaultKind, draft.model().ownRoles};
}

void duplicateBoxes(Draft& draft) {
  sprite::Boxes copies = draft.selectedBoxes();
  for (sprite::BoxDef& box : copies) {
    box.rect = box.rect.moved(2, 2);
  }
  putBoxes(draft, copies, Namesakes::Stay);
}

void pasteBoxes(Draft& draft, const Clipboard& clipboard) {
  sprite::Boxes copies = clipboard.boxes;
  const Kind here = draft.info().defaultKind;
  for (sprite::BoxDef& box : copies) {
    const auto own = static_cast<std::size_t>(box.kind) - allKinds.size();
    if (own < clipboard.ownRoles.size()) {
      box.kind = draft.model().findRole(clipboard.ownRoles[own].name).value_or(here);
    } else if (box.kind == clipboard.defaultKind) {
      box.kind = here;
    }
  }
  putOnSelectedFrames(draft, copies);
}

void replaceBox(Draft& draft, int index, sprite::BoxDef box) {
  sprite::Boxes boxes = draft.boxes();
  if (index >= 0 && index < std::ssize(boxes)) {
    box.rect = validRect(box.rect);
    boxes[index] = std::move(box);
    draft.setBoxes(std::move(boxes));
  }
}

void reshapeBoxes(Draft& draft, const std::function<void(Rect&)>& change) {
  changeOnSelectedFrames(draft, [&](sprite::BoxDef& box) {
    if (!box.locked) {
      change(box.rect);
      box.rect = validRect(box.rect);
    }
  });
}

void moveBoxes(Draft& draft, int dx, int dy) {
  reshapeBoxes(draft, [&](Rect& rect) { rect = rect.moved(dx, dy); });
}

void deleteBoxes(Draft& draft) {
  deleteFromOtherFrames(draft);
  const sprite::Boxes boxes = draft.boxes();
  std::vector<int> order = presentOrder(draft);
  std::erase_if(
      order, [&](int index) { return has(draft.selection.boxes, index) && !boxes[index].locked; });
  rearrange(draft, order);
}

void changeBoxes(Draft& draft, const BoxChange& change) {
  sprite::Boxes boxes = draft.boxes();
  for (const int index : draft.selection.boxes) {
    change(boxes[index]);
  }
  draft.setBoxes(std::move(boxes));
}

void toggleLock(Draft& draft) {
  const bool allLocked = std::ranges::all_of(draft.selectedBoxes(), &sprite::BoxDef::locked);
  changeBoxes(draft, [&](sprite::BoxDef& box) { box.locked = !allLocked; });
}

void reorderBox(Draft& draft, int from, int to) {
  std::vector<int> order = presentOrder(draft);
  moveItem(order, from, to);
  rearrange(draft, order);
}

std::vector<Rect> partsOutside(const Rect& box, const Rect& outer) {
  const Rect in = intersection(box, outer);
  if (in.empty()) {
    return {box};
  }
  std::vector<Rect> parts{{box.x, box.y, box.width, in.y - box.y},
                          {box.x, in.bottom(), box.width, box.bottom() - in.bottom()},
                          {box.x, in.y, in.x - box.x, in.height},
                          {in.right(), in.y, box.right() - in.right(), in.height}};
  std::erase_if(parts, [](const Rect& part) { return part.empty(); });
  return parts;
}

bool canBorrowBoxes(const Draft& draft) {
  return draft.info().borrowsBoxes && !draft.borrowsBoxes();
}

void borrowBoxes(Draft& draft) {
  if (!canBorrowBoxes(draft)) {
    return;
  }
  sprite::Animation& animation = draft.model().editAnimation(draft.selection.entity);
  animation.boxes.reset();
  for (sprite::Frame& frame : animation.sprite.frames) {
    frame.boxes.reset();
  }
  draft.model().dropIfEmpty(draft.selection.entity);
}

void ownBoxes(Draft& draft) {
  if (draft.borrowsBoxes()) {
    // Going through setBoxes keeps the copy within what a file may hold.
    sprite::Boxes boxes = draft.boxes();
    editBoxes(draft.model(), {draft.selection.entity, -1}).clear();
    draft.setBoxes(std::move(boxes));
  }
}

}  // namespace rexbox::editor
