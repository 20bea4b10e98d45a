#pragma once

#include <span>

#include "io/image.hpp"
#include "sim/geometry.hpp"

// Finding where frames really lie, on a sheet whose art has drifted from its layout.
namespace rexbox::exchange {

/// How much art the edges of these frames cut through.
int cutsAlong(const io::Image& art, std::span<const sim::Rect> frames);

/// Moves the frames together, by at most the reach, if that spares most of the art that they cut.
/// Returns whether they moved.
bool nudge(const io::Image& art, std::span<sim::Rect> frames, int reachX, int reachY);

}  // namespace rexbox::exchange
