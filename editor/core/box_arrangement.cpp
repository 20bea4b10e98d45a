#include "editor/core/box_arrangement.hpp"

#include "editor/core/box_edits.hpp"
#include "editor/core/box_tool.hpp"

namespace rexbox::editor {
namespace {

int Rect::* startOf(Axis axis) {
  return axis == Axis::Across ? &Rect::x : &Rect::y;
}

int Rect::* lengthOf(Axis axis) {
  return axis == Axis::Across ? &Rect::width : &Rect::height;
}

}  // namespace

void alignBoxes(Draft& draft, Axis axis, int side) {
  Rect to = draft.selection.boxes.size() > 1 ? selectionBounds(draft) : artBounds(draft);
  if (to.empty()) {
    to = extentOf(draft.model(), draft.selection.entity);
  }
  reshapeBoxes(draft, [&](Rect& rect) {
    rect.*startOf(axis) =
        to.*startOf(axis) + ((to.*lengthOf(axis) - rect.*lengthOf(axis)) * (side + 1) / 2);
  });
}

void matchBoxSizes(Draft& draft, Axis axis) {
  int largest = 1;
  for (const sprite::BoxDef& box : draft.selectedBoxes()) {
    largest = std::max(largest, box.rect.*lengthOf(axis));
  }
  reshapeBoxes(draft, [&](Rect& rect) { rect.*lengthOf(axis) = largest; });
}

void growBoxes(Draft& draft, int dx, int dy) {
  reshapeBoxes(draft, [&](Rect& rect) { rect = resized(rect, {1, 1}, dx, dy); });
}

void stretchBoxes(Draft& draft, const Rect& from, const Rect& to) {
  // One box may be elsewhere on the other frames, where its edges should move just as far.
  if (draft.selection.boxes.size() == 1) {
    reshapeBoxes(draft, [&](Rect& rect) {
      rect = {rect.x + to.x - from.x, rect.y + to.y - from.y, rect.width + to.width - from.width,
              rect.height + to.height - from.height};
    });
    return;
  }
  reshapeBoxes(draft, [&](Rect& rect) {
    for (const Axis axis : {Axis::Across, Axis::Down}) {
      // Moving edges, not sizes, keeps neighbours touching.
      const auto moved = [&](int edge) {
        const double share =
            static_cast<double>(edge - from.*startOf(axis)) / (from.*lengthOf(axis));
        return to.*startOf(axis) + static_cast<int>(roundHalfUp(share * (to.*lengthOf(axis))));
      };
      const int end = moved(rect.*startOf(axis) + rect.*lengthOf(axis));
      rect.*startOf(axis) = moved(rect.*startOf(axis));
      rect.*lengthOf(axis) = end - rect.*startOf(axis);
    }
  });
}

void mirrorBoxes(Draft& draft, Axis axis) {
  const Rect whole = extentOf(draft.model(), draft.selection.entity);
  reshapeBoxes(draft, [&](Rect& rect) {
    rect.*startOf(axis) = whole.*lengthOf(axis) - rect.*startOf(axis) - rect.*lengthOf(axis);
  });
  // Stretching tells the left box from the right by their order.
  sprite::Boxes boxes = draft.boxes();
  const bool stretches = draft.info().stretches && draft.info().copies == 1;
  const bool allThree = boxes.size() == 3 && draft.selection.boxes.size() == 3;
  if (axis == Axis::Across && stretches && allThree && boxes.front().rect.x > boxes.back().rect.x) {
    std::ranges::reverse(boxes);
    draft.setBoxes(std::move(boxes));
  }
}

}  // namespace rexbox::editor
