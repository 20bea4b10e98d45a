#pragma once

#include "runner/scene/painter.hpp"
#include "runner/scene/run.hpp"

namespace rexbox::scene {

/// Layers are drawn over the soil, so one that stands on it ends here.
inline constexpr int soilTop = sim::groundLine - 1;

/// The colours of one moment between day and night.
struct Lighting {
  Lighting(const pack::Scenery& scenery, float night);
  /// Part of the way from another to this.
  Lighting after(const Lighting& before, float share) const;

  float darkness;
  /// For art.
  Light light;
  io::Color sky;
  io::Color soil;
  io::Color ink;
};

/// Moon and stars, clouds, layers and ground. A new level's fade in over the last one's.
void drawBackdrop(Painter& painter, const Run& run, float night, float blend);

}  // namespace rexbox::scene
