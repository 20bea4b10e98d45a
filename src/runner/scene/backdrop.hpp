#pragma once

#include "runner/scene/painter.hpp"
#include "runner/scene/run.hpp"

namespace rexbox::scene {

/// The colours of one moment between day and night.
struct Lighting {
  Lighting(const pack::Scenery& scenery, float night);

  float darkness;
  /// For art.
  Light light;
  io::Color sky;
  io::Color soil;
  io::Color ink;
};

/// Moon and stars, clouds, layers and ground.
void drawBackdrop(Painter& painter, const Run& run, const Lighting& lighting, float blend);

}  // namespace rexbox::scene
