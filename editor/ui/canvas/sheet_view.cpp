#include "editor/ui/canvas/sheet_view.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "editor/ui/widgets/painter.hpp"

namespace rexbox::editor {

void SheetView::drag(SpriteSlicing& slicing, Point at) {
  slicing.sprite = *before_;
  dragged_ = true;
  if (selected < 0) {
    // A frame that is the whole image only stood in until the user marked one.
    std::erase_if(slicing.sprite.frames, [&](const sprite::Frame& frame) {
      return frame.rect == Rect{0, 0, slicing.pixels->width, slicing.pixels->height};
    });
    slicing.addFrame(spanned(start_, at));
    return;
  }
  const Rect& was = before_->frames[selected].rect;
  const int dx = wholePixels(at.x - start_.x);
  const int dy = wholePixels(at.y - start_.y);
  const auto inside = [](int shift, int least, int most) {
    return std::max(least, std::min(shift, most));
  };
  slicing.setFrame(selected,
                   handle_ ? resized(was, *handle_, dx, dy)
                           : was.moved(inside(dx, -was.x, slicing.pixels->width - was.right()),
                                       inside(dy, -was.y, slicing.pixels->height - was.bottom())));
}

void SheetView::usePointer(SpriteSlicing& slicing) {
  const std::vector<sprite::Frame>& frames = slicing.sprite.frames;
  const Point at = camera_.view().toField(ImGui::GetMousePos());
  if (before_ && ImGui::IsItemActive()) {
    if (ImGui::IsMouseDragging(ImGuiMouseButton_Left, px(3))) {
      drag(slicing, at);
    }
    return;
  }
  before_.reset();
  selected = selected < std::ssize(frames) ? selected : -1;
  handle_ = selected < 0 ? std::nullopt
                         : handleAt(frames[selected].rect, at, px(6) / camera_.view().zoom);
  if (handle_ && ImGui::IsItemHovered()) {
    showResizeCursor(*handle_);
  }
  const auto under = std::ranges::find_if(frames, [&](const sprite::Frame& frame) {
    return frame.image == slicing.image && covers(frame.rect, at);
  });
  const bool onSelected = selected >= 0 && (handle_ || covers(frames[selected].rect, at));
  if (ImGui::IsItemActivated() && !camera_.panning()) {
    selected = onSelected ? selected : -1;
    before_ = slicing.sprite;
    start_ = at;
    dragged_ = false;
  } else if (ImGui::IsItemDeactivated() && !dragged_) {
    selected = under == frames.end() ? -1 : static_cast<int>(under - frames.begin());
  }
}

void SheetView::draw(Graphics& graphics, SpriteSlicing& slicing, ImVec2 size) {
  const Rect whole{0, 0, slicing.pixels->width, slicing.pixels->height};
  ImGui::BeginChild("sheet", size, {},
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  camera_.surface(size, false);
  camera_.follow(whole, px(20, 20));
  usePointer(slicing);

  const Viewport& view = camera_.view();
  fill(camera_.bounds(), ink::well, px(6));
  {
    const Clip clip(view.toScreen(whole));
    drawChecker(camera_.bounds());
  }
  drawImage(graphics, slicing.pixels, whole, view.toScreen(whole));
  const std::vector<sprite::Frame>& frames = slicing.sprite.frames;
  for (int index = 0; index < std::ssize(frames); ++index) {
    const Bounds bounds = view.toScreen(frames[index].rect);
    if (frames[index].image == slicing.image) {
      outline(bounds, index == selected ? ink::white : ink::accentLight, px(2));
      drawTag(bounds.min, {0, 0}, std::to_string(index + 1), ink::white, ink::accent);
    }
  }
  const int described =
      before_ && selected < 0 && dragged_ ? static_cast<int>(frames.size()) - 1 : selected;
  if (described >= 0) {
    const Rect& rect = frames[described].rect;
    drawHandles(view.toScreen(rect), ink::desk);
    drawTag(camera_.bounds().max - px(6, 6), {1, 1},
            fmt::format("x {}  y {}     {} × {}", rect.x, rect.y, rect.width, rect.height));
  }
  ImGui::EndChild();
}

}  // namespace rexbox::editor
