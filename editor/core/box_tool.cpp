#include "editor/core/box_tool.hpp"

#include <algorithm>
#include <cmath>

#include "editor/core/box_arrangement.hpp"
#include "editor/core/box_edits.hpp"

namespace rexbox::editor {
namespace {

/// The boxes under a point. The smallest comes first, so that a large one never buries it.
std::vector<int> stackAt(const Draft& draft, Point point) {
  const sprite::Boxes boxes = draft.boxes();
  std::vector<int> stack = reachableBoxes(draft);
  std::erase_if(stack, [&](int index) { return !covers(boxes[index].rect, point); });
  std::sort(stack.begin(), stack.end(), [&](int a, int b) {
    return std::pair(boxes[a].rect.area(), b) < std::pair(boxes[b].rect.area(), a);
  });
  return stack;
}

int edgeOf(int start, int length, int side) {
  return side < 0 ? start : start + length;
}

}  // namespace

Rect artBounds(const Draft& draft) {
  const sprite::Silhouette art(draft.model(), draft.selection.entity, draft.selection.frame);
  const Rect area = intersection(art.extent(), {0, 0, 2048, 2048});
  Rect found;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (art.opaqueAt(x, y)) {
        found = enclosing(found, {x, y, 1, 1});
      }
    }
  }
  return found;
}

Rect resizableBounds(const Draft& draft) {
  const bool allReachable = std::ranges::includes(reachableBoxes(draft), draft.selection.boxes);
  return allReachable ? selectionBounds(draft) : Rect{};
}

BoxTool::Aim BoxTool::aimAt(const Draft& draft, const Pointer& pointer) const {
  if (!draft.collides()) {
    return {};
  }
  if (const Rect bounds = resizableBounds(draft);
      tool == Tool::Select && !pointer.shift && !pointer.alt && !bounds.empty()) {
    if (const auto handle = handleAt(bounds, pointer.at, pointer.reach)) {
      return {Action::Resize,
              draft.selection.boxes.size() == 1 ? draft.selection.boxes.front() : -1, *handle};
    }
  }
  const std::vector<int> stack = stackAt(draft, pointer.at);
  if (tool == Tool::Select && !stack.empty()) {
    const auto selected =
        std::ranges::find_if(stack, [&](int each) { return has(draft.selection.boxes, each); });
    return {Action::Move, selected == stack.end() ? stack.front() : *selected};
  }
  return {tool == Tool::Marquee || pointer.shift ? Action::Marquee : Action::Draw};
}

void BoxTool::press(Document& document, const Pointer& pointer) {
  document.commit();
  aim_ = aimAt(document.draft(), pointer);
  start_ = pointer;
  before_ = document.selection();
  dragging_ = false;
  snapX_ = snapY_ = {};
}

void BoxTool::beginDrag(Document& document) {
  dragging_ = true;
  if (aim_.action == Action::Move && !has(before_.boxes, aim_.box)) {
    Indices boxes = start_.shift ? before_.boxes : Indices{};
    toggle(boxes, aim_.box);
    document.selectBoxes(boxes);
  }
  const Draft& draft = document.draft();
  original_ = selectionBounds(draft);
  rect_ = {};
  guides_ = {};
  guides_.add(extentOf(draft.model(), draft.selection.entity));
  guides_.add(artBounds(draft));
  const sprite::Boxes boxes = draft.boxes();
  for (int index = 0; index < std::ssize(boxes); ++index) {
    const bool moves = aim_.action != Action::Draw && has(draft.selection.boxes, index);
    if (!moves && !has(draft.selection.hidden, index)) {
      guides_.add(boxes[index].rect);
    }
  }
}

Rect BoxTool::draggedRect(const Pointer& pointer) {
  // When zoomed in, the pull stays under a pixel, so the pixel beside a guide can be reached too.
  const bool snaps = pointer.snap && aim_.action != Action::Marquee;
  const float reach = snaps ? std::max(pointer.reach * 0.75F, 0.85F) : -1;
  const float dx = pointer.at.x - start_.at.x;
  const float dy = pointer.at.y - start_.at.y;
  const Rect& was = original_;
  if (aim_.action == Action::Move) {
    snapX_ = snapEdges(guides_.xs, {was.x, was.right()}, dx, reach);
    snapY_ = snapEdges(guides_.ys, {was.y, was.bottom()}, dy, reach);
    return was.moved(snapX_.shift, snapY_.shift);
  }
  if (aim_.action == Action::Resize) {
    const auto [sideX, sideY] = aim_.handle;
    snapX_ = snapEdges(guides_.xs, {edgeOf(was.x, was.width, sideX)}, sideX == 0 ? 0 : dx, reach);
    snapY_ = snapEdges(guides_.ys, {edgeOf(was.y, was.height, sideY)}, sideY == 0 ? 0 : dy, reach);
    return resized(was, aim_.handle, snapX_.shift, snapY_.shift);
  }
  const auto snapped = [&](Point point) {
    snapX_ = snapEdges(guides_.xs, {0}, point.x, reach);
    snapY_ = snapEdges(guides_.ys, {0}, point.y, reach);
    return Point{static_cast<float>(snapX_.shift), static_cast<float>(snapY_.shift)};
  };
  const Point from = snapped(start_.at);
  return spanned(from, snapped(pointer.at));
}

void BoxTool::sweep(Document& document) const {
  const sprite::Boxes boxes = document.draft().boxes();
  Indices swept = start_.shift ? before_.boxes : Indices{};
  for (const int index : reachableBoxes(document.draft())) {
    if (overlap(boxes[index].rect, rect_) && !has(swept, index)) {
      toggle(swept, index);
    }
  }
  document.selectBoxes(swept);
}

void BoxTool::drag(Document& document, const Pointer& pointer) {
  const float moved = std::hypot(pointer.at.x - start_.at.x, pointer.at.y - start_.at.y);
  if (!pressed() || (!dragging_ && moved < pointer.reach / 2)) {
    return;
  }
  if (!dragging_) {
    beginDrag(document);
  }
  const Rect rect = draggedRect(pointer);
  if (rect == rect_) {
    return;
  }
  rect_ = rect;
  if (aim_.action == Action::Draw) {
    document.preview("Draw box", [&](Draft& draft) { addBox(draft, rect, role); });
  } else if (aim_.action == Action::Move) {
    document.preview(
        document.selection().boxes.size() > 1 ? "Move boxes" : "Move box",
        [&](Draft& draft) { moveBoxes(draft, rect.x - original_.x, rect.y - original_.y); });
  } else if (aim_.action == Action::Resize) {
    document.preview(aim_.box < 0 ? "Resize boxes" : "Resize box",
                     [&](Draft& draft) { stretchBoxes(draft, original_, rect); });
  } else {
    sweep(document);
  }
}

void BoxTool::click(Document& document) const {
  const std::vector<int> stack = stackAt(document.draft(), start_.at);
  Indices boxes = start_.shift ? before_.boxes : Indices{};
  if (!stack.empty()) {
    const auto selected =
        std::ranges::find_if(stack, [&](int each) { return has(before_.boxes, each); });
    const bool cycles = start_.alt && selected != stack.end() && selected + 1 != stack.end();
    toggle(boxes, cycles ? *(selected + 1) : stack.front());
  } else if (aim_.action == Action::Resize) {
    return;
  }
  document.selectBoxes(boxes);
}

void BoxTool::release(Document& document) {
  if (pressed() && !dragging_) {
    click(document);
  }
  document.commit();
  aim_ = {};
}

void BoxTool::cancel(Document& document) {
  if (pressed()) {
    document.cancel();
    document.select(before_);
    aim_ = {};
  }
}

}  // namespace rexbox::editor
