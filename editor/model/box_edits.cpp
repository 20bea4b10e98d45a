#include "editor/model/box_edits.hpp"

#include <algorithm>
#include <numeric>

namespace rexbox::editor {
namespace {

void appendBoxes(Draft& draft, const pack::Boxes& added) {
  pack::Boxes boxes = draft.boxes();
  draft.selection.boxes.clear();
  for (const pack::BoxDef& box : added) {
    if (boxes.size() < pack::maxBoxes) {
      draft.selection.boxes.push_back(static_cast<int>(boxes.size()));
      boxes.push_back({validRect(box.rect), box.kind, box.name});
    }
  }
  draft.setBoxes(std::move(boxes));
}

/// Keeps the boxes that `order` lists, in that order. Selected and hidden ones stay so.
void rearrange(Draft& draft, const std::vector<int>& order) {
  const pack::Boxes old = draft.boxes();
  pack::Boxes boxes;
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

sim::Rect validRect(sim::Rect rect) {
  constexpr int most = pack::maxCoordinate;
  return {std::clamp(rect.x, -most, most), std::clamp(rect.y, -most, most),
          std::clamp(rect.width, 1, most), std::clamp(rect.height, 1, most)};
}

Indices reachableBoxes(const Draft& draft) {
  const pack::Boxes boxes = draft.boxes();
  Indices reachable = presentOrder(draft);
  std::erase_if(reachable, [&](int index) {
    return boxes[index].locked || has(draft.selection.hidden, index);
  });
  return reachable;
}

sim::Rect selectionBounds(const Draft& draft) {
  sim::Rect all;
  for (const pack::BoxDef& box : copyBoxes(draft).boxes) {
    all = sim::bounds(all, box.rect);
  }
  return all;
}

void addBox(Draft& draft, const sim::Rect& rect, sim::Kind kind) {
  appendBoxes(draft, {{rect, kind}});
}

Clipboard copyBoxes(const Draft& draft) {
  const pack::Boxes boxes = draft.boxes();
  Clipboard clipboard{.defaultKind = draft.selection.entity.defaultKind()};
  for (const int index : draft.selection.boxes) {
    clipboard.boxes.push_back(boxes[index]);
  }
  return clipboard;
}

void duplicateBoxes(Draft& draft) {
  pack::Boxes copies = copyBoxes(draft).boxes;
  for (pack::BoxDef& box : copies) {
    box.rect = box.rect.moved(2, 2);
  }
  appendBoxes(draft, copies);
}

void pasteBoxes(Draft& draft, const Clipboard& clipboard) {
  pack::Boxes copies = clipboard.boxes;
  const sim::Kind here = draft.selection.entity.defaultKind();
  for (pack::BoxDef& box : copies) {
    box.kind = box.kind == clipboard.defaultKind ? here : box.kind;
  }
  appendBoxes(draft, copies);
}

void replaceBox(Draft& draft, int index, pack::BoxDef box) {
  pack::Boxes boxes = draft.boxes();
  if (index >= 0 && index < std::ssize(boxes)) {
    box.rect = validRect(box.rect);
    boxes[index] = std::move(box);
    draft.setBoxes(std::move(boxes));
  }
}

void moveBoxes(Draft& draft, int dx, int dy) {
  pack::Boxes boxes = draft.boxes();
  for (const int index : draft.selection.boxes) {
    if (!boxes[index].locked) {
      boxes[index].rect = validRect(boxes[index].rect.moved(dx, dy));
    }
  }
  draft.setBoxes(std::move(boxes));
}

void deleteBoxes(Draft& draft) {
  const pack::Boxes boxes = draft.boxes();
  std::vector<int> order = presentOrder(draft);
  std::erase_if(
      order, [&](int index) { return has(draft.selection.boxes, index) && !boxes[index].locked; });
  rearrange(draft, order);
}

void setRole(Draft& draft, sim::Kind kind) {
  pack::Boxes boxes = draft.boxes();
  for (const int index : draft.selection.boxes) {
    boxes[index].kind = kind;
  }
  draft.setBoxes(std::move(boxes));
}

void toggleLock(Draft& draft) {
  pack::Boxes boxes = draft.boxes();
  const Indices& selected = draft.selection.boxes;
  const bool lock =
      std::any_of(selected.begin(), selected.end(), [&](int each) { return !boxes[each].locked; });
  for (const int index : selected) {
    boxes[index].locked = lock;
  }
  draft.setBoxes(std::move(boxes));
}

void reorderBox(Draft& draft, int from, int to) {
  std::vector<int> order = presentOrder(draft);
  if (std::min(from, to) >= 0 && std::max(from, to) < std::ssize(order)) {
    order.erase(order.begin() + from);
    order.insert(order.begin() + to, from);
    rearrange(draft, order);
  }
}

std::vector<sim::Rect> partsOutside(const sim::Rect& box, const sim::Rect& outer) {
  const sim::Rect in = sim::intersection(box, outer);
  if (in.empty()) {
    return {box};
  }
  std::vector<sim::Rect> parts{{box.x, box.y, box.width, in.y - box.y},
                               {box.x, in.bottom(), box.width, box.bottom() - in.bottom()},
                               {box.x, in.y, in.x - box.x, in.height},
                               {in.right(), in.y, box.right() - in.right(), in.height}};
  std::erase_if(parts, [](const sim::Rect& part) { return part.empty(); });
  return parts;
}

void setOuterBox(Draft& draft, sim::OuterBox outerBox) {
  if (draft.selection.entity.isTrex()) {
    draft.pack.trex.edit().outerBox = outerBox;
  } else {
    draft.editType().outerBox = outerBox;
  }
}

bool canBorrowBoxes(const Draft& draft) {
  const pack::EntityRef entity = draft.selection.entity;
  return (entity.size > 1 || entity.pose == pack::Pose::Jumping) && !draft.borrowsBoxes();
}

void borrowBoxes(Draft& draft) {
  if (!canBorrowBoxes(draft)) {
    return;
  }
  pack::Look& look = pack::editLook(draft.pack, draft.selection.entity);
  look.boxes.reset();
  for (pack::Frame& frame : look.sprite.frames) {
    frame.boxes.reset();
  }
  if (!draft.selection.entity.isTrex() && look.sprite.empty()) {
    draft.editType().groups.erase(draft.selection.entity.size);
  }
}

void ownBoxes(Draft& draft) {
  if (draft.borrowsBoxes()) {
    // Going through setBoxes keeps the copy within what a file may hold.
    pack::Boxes boxes = draft.boxes();
    pack::editBoxes(draft.pack, {draft.selection.entity, -1}).clear();
    draft.setBoxes(std::move(boxes));
  }
}

}  // namespace rexbox::editor
