#pragma once

#include "editor/core/sprite_slicing.hpp"
#include "editor/ui/widgets/graphics.hpp"
#include "editor/ui/widgets/viewport.hpp"

namespace rexbox::editor {

/// An image on which frames are drawn, moved and resized with the pointer.
class SheetView {
 public:
  void draw(Graphics& graphics, SpriteSlicing& slicing, ImVec2 size);
  /// A frame, or -1.
  int selected = -1;

 private:
  void usePointer(SpriteSlicing& slicing);
  void drag(SpriteSlicing& slicing, Point at);

  Camera camera_;
  /// The frames before the drag. Absent while there is none.
  std::optional<sprite::Sprite> before_;
  Point start_;
  bool dragged_ = false;
  /// No handle on a selected frame moves it, and no selected frame draws one.
  std::optional<Handle> handle_;
};

}  // namespace rexbox::editor
