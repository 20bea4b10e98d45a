#include "editor/ui/widgets/painter.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/draw/palette.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "sprite/update/earlier_art.hpp"

namespace rexbox::editor {

ImU32 colorOf(Kind kind) {
  // The game's hues, lifted a little for the dark canvas.
  const io::Color color = scene::colorOf(kind);
  const auto lifted = [](int channel) {
    return static_cast<std::uint8_t>(std::min(255, channel * 6 / 5));
  };
  return packed({lifted(color.r), lifted(color.g), lifted(color.b), color.a});
}

const std::vector<std::string>& roleTitles() {
  static const std::vector<std::string> titles{"Hit", "Hurt", "Push", "Pickup"};
  return titles;
}

const char* titleOf(Kind kind) {
  return roleTitles()[static_cast<std::size_t>(kind)].c_str();
}

ImU32 colorOf(const sprite::Model& model, Kind kind) {
  const sprite::Role* own = model.ownRole(kind);
  return own != nullptr ? packed(own->color) : colorOf(kind);
}

std::string titleOf(const sprite::Model& model, Kind kind) {
  const sprite::Role* own = model.ownRole(kind);
  return own != nullptr ? own->name : titleOf(kind);
}

std::string titleOf(const sprite::BoxDef& box, int index) {
  return box.name.empty() ? fmt::format("Box {}", index + 1) : box.name;
}

void drawImage(Graphics& graphics, const std::shared_ptr<const io::Image>& image,
               const Rect& source, const Bounds& target, ImU32 tint) {
  const auto uv = [&](int x, int y) {
    return ImVec2{real(x) / real(image->width), real(y) / real(image->height)};
  };
  drawTexture(graphics.textureOf(image), target, uv(source.x, source.y),
              uv(source.right(), source.bottom()), tint);
}

void Painter::art(const Viewport& view, sprite::EntityRef entity, int frame, ImU32 tint) const {
  const sprite::Art shown = artOf(model, entity);
  if (shown.sprite->empty()) {
    return;
  }
  const sprite::Frame& cut = shown.sprite->frames[frame];
  const std::shared_ptr<const io::Image> image = model.image(cut.image);
  for (int copy = 0; image && copy < shown.copies; ++copy) {
    const Viewport pixels{view.toScreen(copy * shown.stride, 0),
                          view.zoom / real(shown.sprite->scale)};
    drawImage(graphics, image, cut.rect,
              pixels.toScreen({cut.offsetX, cut.offsetY, cut.rect.width, cut.rect.height}), tint);
  }
}

void Painter::boxes(const Viewport& view, sprite::EntityRef entity, int frame, float alpha) const {
  const bool bare = artOf(model, entity).sprite->empty();
  for (const sprite::BoxDef& box : shownBoxes(model, entity, frame)) {
    fill(view.toScreen(box.rect), faded(colorOf(model, box.kind), bare ? 0.4F * alpha : 0));
    outline(view.toScreen(box.rect), faded(colorOf(model, box.kind), alpha), px(1));
  }
}

Rect figureIn(Graphics& graphics, std::size_t count,
              const std::function<sprite::SourceFrame(std::size_t)>& frameAt) {
  constexpr std::size_t enough = 32;
  Rect all;
  for (std::size_t at = 0; at < count; at += 1 + (count / enough)) {
    const sprite::SourceFrame frame = frameAt(at);
    if (const Rect part = graphics.visiblePartOf(frame.image, frame.rect); !part.empty()) {
      all = enclosing(all, part.moved(frame.offsetX - frame.rect.x, frame.offsetY - frame.rect.y));
    }
  }
  return all;
}

Rect Painter::subjectOf(sprite::EntityRef entity) const {
  const std::vector<sprite::Frame>& frames = artOf(model, entity).sprite->frames;
  if (model.infoOf(entity).reachesOut) {
    Rect all = extentOf(model, entity);
    for (int frame = 0; frame < artOf(model, entity).frameCount(); ++frame) {
      all = enclosing(all, sprite::Silhouette(model, entity, frame).extent());
    }
    return all;
  }
  const Rect figure = figureIn(graphics, model.infoOf(entity).hasPadding ? frames.size() : 0,
                               [&](std::size_t at) { return pictureIn(model, frames[at]); });
  return figure.empty() ? extentOf(model, entity) : figure;
}

Rect Painter::subjectOfAll(sprite::EntityRef entity) const {
  constexpr int enough = 64;
  Rect all = subjectOf(entity);
  const auto count = model.infoOf(entity).hasPadding ? std::ssize(model.allSprites()) : 0;
  for (int animation = 0; animation < count && animation < enough; ++animation) {
    all = enclosing(all, subjectOf({entity.id, animation}));
  }
  return all;
}

Viewport miniature(const Rect& subject, const Bounds& room) {
  return Viewport::framing(subject, room, std::max(1.0F, px(2)));
}

void Painter::thumbnail(const Bounds& room, sprite::EntityRef entity, int frame,
                        bool withBoxes) const {
  // Art is made to read against its own sky, which a dark panel is not.
  fill(room, packed(model.backdrop()), px(5));
  const Clip clip(room);
  const Viewport view = miniature(subjectOf(entity), room.grown(-px(2)));
  art(view, entity, frame);
  if (withBoxes || artOf(model, entity).sprite->empty()) {
    boxes(view, entity, frame);
  }
}

void drawBox(const Bounds& bounds, Kind kind, ImU32 color, Emphasis emphasis) {
  // Dark on both sides, so that the colour shows on art of the same hue.
  outline(bounds.grown(1), faded(ink::desk, 0.8F), px(2) + 2);
  outline(bounds, color, px(2));
  if (emphasis != Emphasis::Plain) {
    outline(bounds.grown(px(1)), faded(ink::white, emphasis == Emphasis::Selected ? 1 : 0.55F),
            px(1));
  }
  if (std::min(bounds.width(), bounds.height()) >= px(18)) {
    fill(Bounds::at(bounds.min, px(13, 13)), color);
    drawIcon(iconOf(kind), bounds.min + px(7, 7), px(9), ink::desk);
  }
}

void drawHandles(const Bounds& bounds, ImU32 color) {
  for (const Handle handle : allHandles) {
    const ImVec2 reach{bounds.width() * real(handle.x) / 2, bounds.height() * real(handle.y) / 2};
    const Bounds knob = Bounds::around(rounded(bounds.centre() + reach), px(4));
    fill(knob, color, px(2));
    fill(knob.grown(-px(1)), ink::white, px(1));
  }
}

void showResizeCursor(Handle handle) {
  if (handle.x == 0 || handle.y == 0) {
    ImGui::SetMouseCursor(handle.x == 0 ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
  } else {
    ImGui::SetMouseCursor(handle.x == handle.y ? ImGuiMouseCursor_ResizeNWSE
                                               : ImGuiMouseCursor_ResizeNESW);
  }
}

void drawChecker(const Bounds& bounds) {
  const Clip clip(bounds);
  const float side = px(16);
  fill(bounds, rgb(0x454957));
  for (int row = 0; real(row) * side < bounds.height(); ++row) {
    for (int column = row % 2; real(column) * side < bounds.width(); column += 2) {
      fill(Bounds::at(bounds.min + ImVec2{real(column), real(row)} * side, {side, side}),
           rgb(0x505564));
    }
  }
}

}  // namespace rexbox::editor
