#pragma once

#include "runner/scene/painter.hpp"
#include "runner/scene/run.hpp"

namespace rexbox::scene {

/// Layers are drawn over the soil, so one that stands on it ends here.
inline constexpr int soilTop = sim::groundLine - 1;

/// The colours of one moment between day and night.
struct Lighting {
  Lighting(const pack::Scenery& scenery, float night);
  /// Blends from `before`, at a share of 0, to this lighting, at 1.
  Lighting after(const Lighting& before, float share) const;

  float darkness;
  /// The light in which art is drawn.
  Light light;
  io::Color sky;
  io::Color soil;
  io::Color ink;
};

/// Where the ground is missing between two ticks, from left to right. Holes that touch are one.
std::vector<Area> holesOf(const Run& run, float blend);

/// Draws moon, stars, clouds, layers and ground. A new level's scenery fades in over the old.
void drawBackdrop(Painter& painter, const Run& run, float night, float blend);

}  // namespace rexbox::scene
