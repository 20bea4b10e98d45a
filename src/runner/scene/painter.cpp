#include "runner/scene/painter.hpp"

#include <cmath>

namespace rexbox::scene {

io::Color lit(io::Color color, Light light) {
  const auto channel = [&](std::uint8_t value, std::uint8_t tint) {
    const float tinted = static_cast<float>(value * tint) / 255;
    return static_cast<std::uint8_t>(std::lround(std::lerp(tinted, 255 - tinted, light.inversion)));
  };
  return {channel(color.r, light.tint.r), channel(color.g, light.tint.g),
          channel(color.b, light.tint.b), color.a};
}

float Painter::skyTop() const {
  return std::round(std::max(visible_.y, -60.0F));
}

void Painter::add(Quad quad) {
  const Area whole = quad.area;
  const Rect source = quad.source;
  const auto keep = [&](float left, float right) {
    const auto texel = [&](float x) {
      return static_cast<int>(std::lround((x - whole.x) / whole.width * areaOf(source).width));
    };
    quad.area = {left, whole.y, right - left, whole.height};
    quad.source.x = source.x + std::min(texel(left), source.width - 1);
    quad.source.width = std::max(1, texel(right) - texel(left));
  };
  float from = whole.x;
  for (const Area& cut : cuts) {
    if (cut.right() > from && cut.x < whole.right()) {
      keep(from, std::max(from, cut.x));
      addWhole(quad);
      from = std::min(cut.right(), whole.right());
    }
  }
  if (from > whole.x) {
    keep(from, whole.right());
  }
  addWhole(std::move(quad));
}

void Painter::addWhole(Quad quad) {
  const Area& area = quad.area;
  quad.color.a = static_cast<std::uint8_t>(static_cast<float>(quad.color.a) * opacity);
  if (quad.color.a > 0 && area.width > 0 && area.height > 0 && area.right() > visible_.x &&
      area.x < visible_.right() && area.bottom() > visible_.y && area.y < visible_.bottom()) {
    scene_.quads.push_back(std::move(quad));
  }
}

void Painter::fill(const Area& area, io::Color color) {
  add({.area = area, .color = color});
}

void Painter::outline(const Area& area, io::Color color, float thickness) {
  const float side = area.height - (2 * thickness);
  fill({area.x, area.y, area.width, thickness}, color);
  fill({area.x, area.bottom() - thickness, area.width, thickness}, color);
  fill({area.x, area.y + thickness, thickness, side}, color);
  fill({area.right() - thickness, area.y + thickness, thickness, side}, color);
}

float Painter::hairline() const {
  return std::max(1.0F, std::round(scene_.view.scale / 2)) / scene_.view.scale;
}

void Painter::frame(const pack::Pack& pack, const sprite::Sprite& sprite, std::size_t index,
                    float x, float y, Light light) {
  const sprite::Frame& shown = sprite.frames[index];
  auto image = pack.image(shown.image);
  // The editor plays packs that have errors.
  if (image && Rect{0, 0, image->width, image->height}.contains(shown.rect)) {
    const Area size = sizeOf(sprite, index);
    add({{x + size.x, y + size.y, size.width, size.height},
         std::move(image),
         shown.rect,
         light.tint,
         light.inversion});
  }
}

Area sizeOf(const sprite::Sprite& sprite, std::size_t index) {
  const sprite::Frame& frame = sprite.frames[index];
  const auto scaled = [&](int pixels) { return static_cast<float>(pixels / sprite.scale); };
  return {scaled(frame.offsetX), scaled(frame.offsetY), scaled(frame.rect.width),
          scaled(frame.rect.height)};
}

}  // namespace rexbox::scene
