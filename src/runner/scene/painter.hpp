#pragma once

#include <span>

#include "base/draw/quad.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::scene {

/// How the time of day changes colours.
struct Light {
  io::Color tint = white;
  float inversion = 0;
};

/// The colour tinted and inverted, as the renderer does it. Its alpha is unchanged.
io::Color lit(io::Color color, Light light);

/// Adds quads to a scene, leaving out those that are off the screen.
class Painter {
 public:
  explicit Painter(Scene& scene) : scene_(scene), visible_(scene.view.visible()) {}

  const Area& visible() const { return visible_; }
  /// Real pixels for each field pixel.
  float scale() const { return scene_.view.scale; }
  /// Where the signs and the stars begin: the window's top, unless that is far above the field.
  float skyTop() const;

  void add(Quad quad);
  void fill(const Area& area, io::Color color);
  /// Drawn inside the area, so that it covers no pixel that the area does not.
  void outline(const Area& area, io::Color color, float thickness);
  /// The thinnest line that is still easy to see, in field pixels.
  float hairline() const;
  /// `x` and `y` are the entity's corner.
  void frame(const pack::Pack& pack, const sprite::Sprite& sprite, std::size_t index, float x,
             float y, Light light = {});

  /// Applies to all that is added.
  float opacity = 1;
  /// Nothing is drawn between the left and the right edge of these, which must be in order.
  std::span<const Area> cuts;

 private:
  void addWhole(Quad quad);

  Scene& scene_;
  Area visible_;
};

/// A frame's offset and size, in field pixels.
Area sizeOf(const sprite::Sprite& sprite, std::size_t index);

}  // namespace rexbox::scene
