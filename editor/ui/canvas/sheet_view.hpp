#pragma once

#include "editor/core/sprite_slicing.hpp"
#include "editor/ui/widgets/graphics.hpp"
#include "editor/ui/widgets/viewport.hpp"

namespace rexbox::editor {

/// A window of this size on an image, which the camera zooms and pans. `usePointer` comes before
/// the image is drawn, and `overlay` after.
void showSheet(Graphics& graphics, Camera& camera, const std::shared_ptr<const io::Image>& image,
               ImVec2 size, const std::function<void()>& usePointer,
               const std::function<void()>& overlay);

/// An image on which frames are drawn, moved and resized with the pointer.
class SheetView {
 public:
  /// `captions` follow the numbers of the frames, as far as there are any.
  void draw(Graphics& graphics, SpriteSlicing& slicing, ImVec2 size,
            const std::vector<std::string>& captions = {});
  void select(int frame);

  /// The frame with the handles, or -1.
  int selected = -1;
  /// Every highlighted frame: the selected one, or several picked with Shift or Ctrl.
  Indices picked;

 private:
  void click(int frame);
  void usePointer(SpriteSlicing& slicing);
  void drag(SpriteSlicing& slicing, Point at);
  void drawFrames(const SpriteSlicing& slicing, const std::vector<std::string>& captions) const;

  Camera camera_;
  /// The frames before the drag. Absent while there is none.
  std::optional<sprite::Sprite> before_;
  Point start_;
  bool dragged_ = false;
  /// The handle being dragged. Without one, a drag moves the selected frame or draws a new frame.
  std::optional<Handle> handle_;
};

}  // namespace rexbox::editor
