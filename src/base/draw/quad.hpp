#pragma once

#include <memory>
#include <vector>

#include "base/geometry/boxes.hpp"
#include "base/io/image.hpp"

namespace rexbox::scene {

inline constexpr io::Color white{255, 255, 255, 255};

/// A rectangle in field pixels, which may lie between them.
struct Area {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;

  float right() const { return x + width; }
  float bottom() const { return y + height; }
  bool contains(float px, float py) const {
    return px >= x && px < right() && py >= y && py < bottom();
  }
};

inline Area areaOf(const Rect& rect) {
  return {static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
          static_cast<float>(rect.height)};
}

struct Quad {
  Area area;
  /// Null for a plain fill.
  std::shared_ptr<const io::Image> image;
  Rect source;
  /// Multiplies the image.
  io::Color color = white;
  /// From 0 to 1: how far each colour has turned to its opposite.
  float inversion = 0;
};

/// How the field sits in a target of `width` × `height` real pixels.
struct View {
  int width = 0;
  int height = 0;
  /// Real pixels for each field pixel.
  float scale = 1;
  /// The real pixel of the field's top-left corner.
  float originX = 0;
  float originY = 0;

  /// The whole target, in field pixels.
  Area visible() const {
    return {-originX / scale, -originY / scale, static_cast<float>(width) / scale,
            static_cast<float>(height) / scale};
  }
};

/// Everything to draw, back to front.
struct Scene {
  View view;
  std::vector<Quad> quads;
  io::Color background;
};

}  // namespace rexbox::scene
