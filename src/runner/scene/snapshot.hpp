#pragma once

#include "base/draw/quad.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::scene {

/// Draws a scene without a graphics card.
io::Image rasterised(const Scene& scene);

/// The hero facing the pack's first obstacles, in its scenery.
io::Image snapshotOf(const pack::Pack& pack, io::ImageSize size);

}  // namespace rexbox::scene
