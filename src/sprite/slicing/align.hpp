#pragma once

#include <span>
#include <vector>

#include "base/geometry/boxes.hpp"
#include "base/io/image.hpp"

// Where frames lie: on a sheet whose art has drifted from its layout, and on their common canvas.
namespace rexbox::sprite {

/// How much art the edges of these frames cut through.
int cutsAlong(const io::Image& art, std::span<const Rect> frames);

/// Moves the frames together, by at most the reach, if that spares most of the art that they cut.
/// Returns whether they moved.
bool nudge(const io::Image& art, std::span<Rect> frames, int reachX, int reachY);

struct Alignment {
  Rect canvas;
  /// Where each frame lies on the canvas.
  std::vector<Rect> places;
};

/// Centres frames on a common canvas, standing on its bottom. With `keepRow`, frames of different
/// sizes that come from one row keep their heights in it, so that a wing beat does not bob.
Alignment alignFrames(const std::vector<Rect>& frames, bool keepRow);

}  // namespace rexbox::sprite
