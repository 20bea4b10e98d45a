#include "editor/ui/canvas/sheet_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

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
  // The image's edges stop a move.
  const int moveX = std::max(-was.x, std::min(dx, slicing.pixels->width - was.right()));
  const int moveY = std::max(-was.y, std::min(dy, slicing.pixels->height - was.bottom()));
  slicing.setFrame(selected, handle_ ? resized(was, *handle_, dx, dy) : was.moved(moveX, moveY));
}

void SheetView::select(int frame) {
  selected = frame;
  picked = frame < 0 ? Indices{} : Indices{frame};
}

void SheetView::click(int frame) {
  const ImGuiIO& keys = ImGui::GetIO();
  if (frame < 0 || picked.empty() || !(keys.KeyShift || keys.KeyCtrl)) {
    select(frame);
    return;
  }
  if (keys.KeyCtrl) {
    toggle(picked, frame);
  } else {
    const int first = std::min(frame, picked.front());
    picked.resize(std::max(frame, picked.back()) - first + 1);
    std::iota(picked.begin(), picked.end(), first);
  }
  selected = -1;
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
  if (!picked.empty() && picked.back() >= std::ssize(frames)) {
    select(-1);
  }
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
    if (!onSelected) {
      selected = -1;
    }
    before_ = slicing.sprite;
    start_ = at;
    dragged_ = false;
  } else if (ImGui::IsItemDeactivated() && !dragged_) {
    click(under == frames.end() ? -1 : static_cast<int>(under - frames.begin()));
  }
}

void showSheet(Graphics& graphics, Camera& camera, const std::shared_ptr<const io::Image>& image,
               ImVec2 size, const std::function<void()>& usePointer,
               const std::function<void()>& overlay) {
  const Rect whole = sprite::wholeOf(*image);
  ImGui::BeginChild("sheet", size, {},
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  camera.surface(size, false);
  // Room to grip the frames matters more here than even pixels.
  camera.follow(whole, px(12, 12), false);
  usePointer();

  fill(camera.bounds(), ink::well, px(6));
  {
    const Clip clip(camera.view().toScreen(whole));
    drawChecker(camera.bounds());
  }
  drawImage(graphics, image, whole, camera.view().toScreen(whole));
  overlay();
  ImGui::EndChild();
}

void SheetView::draw(Graphics& graphics, SpriteSlicing& slicing, ImVec2 size,
                     const std::vector<std::string>& captions) {
  showSheet(
      graphics, camera_, slicing.pixels, size, [&] { usePointer(slicing); },
      [&] { drawFrames(slicing, captions); });
}

void SheetView::drawFrames(const SpriteSlicing& slicing,
                           const std::vector<std::string>& captions) const {
  const Viewport& view = camera_.view();
  const std::vector<sprite::Frame>& frames = slicing.sprite.frames;
  for (int index = 0; index < std::ssize(frames); ++index) {
    const Bounds bounds = view.toScreen(frames[index].rect);
    if (frames[index].image == slicing.image) {
      fill(bounds, faded(ink::accent, has(picked, index) ? 0.3F : 0));
      outline(bounds, has(picked, index) ? ink::white : ink::accentLight, px(2));
      drawTag(bounds.min, {0, 0}, std::to_string(index + 1), ink::white, ink::accent);
      if (index < std::ssize(captions) && !captions[index].empty() && bounds.height() > px(40)) {
        drawTag({bounds.centre().x, bounds.max.y - px(2)}, {0.5F, 1},
                fitted(captions[index], bounds.width() - px(10), Font::Small));
      }
    }
  }
  const bool drawingNew = before_ && selected < 0 && dragged_;
  const int described = drawingNew ? static_cast<int>(frames.size()) - 1 : selected;
  if (described >= 0) {
    const Rect& rect = frames[described].rect;
    drawHandles(view.toScreen(rect), ink::desk);
    drawTag(camera_.bounds().max - px(6, 6), {1, 1},
            fmt::format("x {}  y {}     {} × {}", rect.x, rect.y, rect.width, rect.height));
  }
}

}  // namespace rexbox::editor
