#pragma once

#include "sprite/import/source_animation.hpp"

// Tells which frames of new art are which of the old.
namespace rexbox::sprite {

/// Of the visible pixels and their places among each other, wherever they are on the canvas.
std::uint64_t fingerprintOf(const SourceFrame& frame);

/// Around its visible pixels, on the canvas.
Rect visiblePlaceOf(const SourceFrame& frame);

struct FrameMatch {
  /// Its position among the old frames, or -1 if it is new.
  int old = -1;
  bool redrawn = false;

  bool operator==(const FrameMatch&) const = default;
};

/// One for each new frame. Frames that are the same are paired first, also if they have changed
/// places. The rest are paired in order, by likeness.
std::vector<FrameMatch> matchFrames(const std::vector<SourceFrame>& old,
                                    const std::vector<SourceFrame>& fresh);

}  // namespace rexbox::sprite
