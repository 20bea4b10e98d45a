#pragma once

#include "runner/scene/backdrop.hpp"
#include "runner/scene/world.hpp"

namespace rexbox::scene {

/// The obstacles, the ghost and the T-rex, with the box overlay if it is on.
void drawActors(Painter& painter, const Run& run, const Lighting& lighting,
                const WorldOptions& options);

}  // namespace rexbox::scene
