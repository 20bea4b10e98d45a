#pragma once

#include <vector>

#include "exchange/candidate.hpp"

namespace rexbox::exchange {

inline sim::Rect wholeOf(const io::Image& image) {
  return {0, 0, image.width, image.height};
}

/// Copies `area` so that its corner lands at (x, y). Parts outside either image are left out.
void copyPixels(const io::Image& from, const sim::Rect& area, io::Image& to, int x, int y);
/// Transparent where `area` leaves the image.
io::Image cropped(const io::Image& image, const sim::Rect& area);
io::Image turnedAnticlockwise(const io::Image& image);
/// By nearest neighbour, which keeps pixel art crisp.
io::Image resized(const io::Image& image, int width, int height);

/// A frame that shows all of an image of its own.
SourceFrame frameOf(io::Image image);
/// The rectangle that a frame takes on its canvas.
sim::Rect placeOf(const SourceFrame& frame);
/// Moves its art and its boxes on the canvas.
void moveFrame(SourceFrame& frame, int dx, int dy);
/// Around everything visible in any frame, on the canvas.
sim::Rect visibleBounds(const Candidate& candidate);

/// Frames side by side in one image, each distinct one once.
struct PackedFrames {
  io::Image image;
  /// One for each frame.
  std::vector<sim::Rect> rects;
};
io::Result<PackedFrames> packFrames(const std::vector<SourceFrame>& frames);

/// Why an image of this size cannot be made, if it cannot.
io::Failure checkImageSize(std::int64_t width, std::int64_t height);

}  // namespace rexbox::exchange
