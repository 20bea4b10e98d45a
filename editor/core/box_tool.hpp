#pragma once

#include <optional>

#include "editor/core/document.hpp"
#include "editor/core/handles.hpp"

namespace rexbox::editor {

/// Select also moves, resizes and draws. Draw and Marquee ignore the box on which a drag begins.
enum class Tool : std::uint8_t { Select, Draw, Marquee };

struct Pointer {
  Point at;
  /// How near counts as touching, in field pixels.
  float reach = 1;
  bool shift = false;
  bool alt = false;
  bool snap = false;
};

/// Turns presses and drags on the canvas into selections and edits, one undo step for each drag.
class BoxTool {
 public:
  enum class Action : std::uint8_t { None, Draw, Move, Resize, Marquee };
  /// What a drag from some point would do.
  struct Aim {
    Action action = Action::None;
    int box = -1;
    Handle handle;
  };

  Tool tool = Tool::Select;
  /// The role of newly drawn boxes.
  Kind role = Kind::Hurt;

  Aim aimAt(const Draft& draft, const Pointer& pointer) const;
  void press(Document& document, const Pointer& pointer);
  void drag(Document& document, const Pointer& pointer);
  void release(Document& document);
  /// Puts everything back as it was before the press.
  void cancel(Document& document);

  bool pressed() const { return aim_.action != Action::None; }
  /// Whether the pointer has moved far enough for the press to be more than a click.
  bool dragging() const { return pressed() && dragging_; }
  const Aim& aim() const { return aim_; }
  /// The rectangle being drawn, moved, resized or swept.
  const Rect& rect() const { return rect_; }
  /// The guides that the drag has snapped to.
  std::optional<int> guideX() const { return snapX_.guide; }
  std::optional<int> guideY() const { return snapY_.guide; }

 private:
  void beginDrag(Document& document);
  Rect draggedRect(const Pointer& pointer);
  void sweep(Document& document) const;
  void click(Document& document) const;

  Aim aim_;
  Pointer start_;
  Selection before_;
  bool dragging_ = false;
  Rect original_;
  Rect rect_;
  Guides guides_;
  Snap snapX_;
  Snap snapY_;
};

/// The bounds of the opaque pixels of the selected frame. Empty without art.
Rect artBounds(const Draft& draft);

/// The bounds that get resize handles. Empty if a selected box is hidden or locked.
Rect resizableBounds(const Draft& draft);

}  // namespace rexbox::editor
