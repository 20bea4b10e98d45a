#include "editor/core/sprite_slicing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "sprite/slicing/align.hpp"

namespace rexbox::editor {
namespace {

int fieldPixels(int imagePixels, double scale) {
  return std::clamp(static_cast<int>(std::ceil(imagePixels / scale)), 1, sprite::maxCoordinate);
}

/// Gives each new frame the offset of an old frame of the same size. False if a frame has no such
/// match, or the scale has changed.
bool keepLayout(const sprite::Sprite& old, sprite::Sprite& marked) {
  for (sprite::Frame& frame : marked.frames) {
    const auto alike = [&](const sprite::Frame& each) {
      return each.image == frame.image && each.rect.width == frame.rect.width &&
             each.rect.height == frame.rect.height;
    };
    const auto match = std::ranges::find_if(old.frames, alike);
    if (match == old.frames.end()) {
      return false;
    }
    const bool isNew = std::ranges::count(old.frames, frame) == 0;
    if (isNew && frame.offsetX == 0 && frame.offsetY == 0) {
      frame.offsetX = match->offsetX;
      frame.offsetY = match->offsetY;
    }
  }
  return old.scale == marked.scale;
}

}  // namespace

std::vector<Rect> SpriteSlicing::cells() const {
  std::vector<Rect> rects(sprite.frames.size());
  std::ranges::transform(sprite.frames, rects.begin(), &sprite::Frame::rect);
  return rects;
}

void SpriteSlicing::setFrames(const std::vector<Rect>& rects) {
  const std::vector<sprite::Frame> old = std::exchange(sprite.frames, {});
  for (std::size_t index = 0; index < std::min(rects.size(), sprite::maxPackFrames); ++index) {
    const auto same = std::ranges::find_if(old, [&](const sprite::Frame& frame) {
      return frame.image == image && frame.rect == rects[index];
    });
    sprite::Frame frame = index < old.size() ? old[index] : sprite::Frame{};
    frame.image = image;
    frame.rect = rects[index];
    sprite.frames.push_back(same != old.end() ? *same : frame);
  }
}

void SpriteSlicing::addFrame(const Rect& rect) {
  const Rect inside = intersection(rect, {0, 0, pixels->width, pixels->height});
  if (!inside.empty() && sprite.frames.size() < sprite::maxPackFrames) {
    sprite.frames.push_back({image, inside});
  }
}

void SpriteSlicing::setFrame(int index, const Rect& rect) {
  const Rect inside = intersection(rect, {0, 0, pixels->width, pixels->height});
  if (!inside.empty()) {
    sprite.frames[index].rect = inside;
  }
}

io::Result<SpriteSlicing> sliceArt(const Draft& draft) {
  if (!draft.ownsArt()) {
    return io::Error{"It has no art of its own yet."};
  }
  const sprite::Sprite& sprite = *draft.art().sprite;
  const std::string& image = sprite.frames[draft.selection.frame].image;
  if (!draft.model().image(image)) {
    return io::Error{fmt::format("{} cannot be read. Choose another PNG.", image)};
  }
  return SpriteSlicing{.image = image, .pixels = draft.model().image(image), .sprite = sprite};
}

Rect slicedSize(const SpriteSlicing& slicing) {
  const Rect canvas = sprite::alignFrames(slicing.cells(), true).canvas;
  return {0, 0, fieldPixels(canvas.width, slicing.sprite.scale),
          fieldPixels(canvas.height, slicing.sprite.scale)};
}

void applySlicing(Draft& draft, const SpriteSlicing& slicing,
                  const std::function<void(const Rect&)>& resize) {
  sprite::Sprite sprite = slicing.sprite;
  if (!keepLayout(*draft.art().sprite, sprite)) {
    const auto [canvas, places] = sprite::alignFrames(slicing.cells(), true);
    resize(slicedSize(slicing));
    // Not every animation can set the height, so shorter art is lowered to stand on the ground.
    const int spare =
        std::max(0, static_cast<int>(draft.info().height * sprite.scale) - canvas.height);
    for (std::size_t index = 0; index < places.size(); ++index) {
      sprite.frames[index].offsetX = places[index].x;
      sprite.frames[index].offsetY = places[index].y + spare;
    }
  }
  draft.model().editAnimation(draft.selection.entity).sprite = std::move(sprite);
}

}  // namespace rexbox::editor
