#pragma once

#include <vector>

#include "base/geometry/rect.hpp"
#include "base/io/image.hpp"

namespace rexbox::sprite {

inline Rect wholeOf(const io::Image& image) {
  return {0, 0, image.width, image.height};
}

/// Copies `area` so that its corner lands at (x, y). Parts outside either image are left out.
void copyPixels(const io::Image& from, const Rect& area, io::Image& to, int x, int y);
/// Transparent where `area` leaves the image.
io::Image cropped(const io::Image& image, const Rect& area);
io::Image turnedAnticlockwise(const io::Image& image);
/// By nearest neighbour, which keeps pixel art crisp.
io::Image resized(const io::Image& image, int width, int height);

/// Why an image of this size cannot be made, if it cannot.
io::Failure checkImageSize(std::int64_t width, std::int64_t height);

}  // namespace rexbox::sprite
