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
/// Draws `area` with its corner at (x, y), blended over what is there.
void paintOver(const io::Image& from, const Rect& area, io::Image& to, int x, int y,
               int opacity = 255);

/// Makes an area within the image transparent.
void eraseArea(io::Image& image, const Rect& area);

/// Flips an image from left to right.
io::Image mirrored(io::Image image);

/// Transparent where `area` leaves the image.
io::Image cropped(const io::Image& image, const Rect& area);
io::Image turnedAnticlockwise(const io::Image& image);
/// Scales by nearest neighbour, which keeps pixel art crisp.
io::Image resized(const io::Image& image, int width, int height);

/// Offers `take` the pixel at (x, y), then the neighbours of each that it takes. A pixel is offered
/// once, which `seen` records.
void flood(const io::Image& image, int x, int y, bool diagonally, std::vector<bool>& seen,
           auto take) {
  std::vector<std::pair<int, int>> open;
  const auto offer = [&](int u, int v) {
    if (wholeOf(image).contains({u, v, 1, 1}) && !seen[image.offset(u, v)]) {
      seen[image.offset(u, v)] = true;
      if (take(u, v)) {
        open.emplace_back(u, v);
      }
    }
  };
  offer(x, y);
  while (!open.empty()) {
    const auto [u, v] = open.back();
    open.pop_back();
    for (int dy = -1; dy <= 1; ++dy) {
      for (int dx = -1; dx <= 1; ++dx) {
        if (diagonally || dx == 0 || dy == 0) {
          offer(u + dx, v + dy);
        }
      }
    }
  }
}

/// Floods from every pixel on the image's edge.
void floodFromRim(const io::Image& image, bool diagonally, auto take) {
  std::vector<bool> seen(image.pixels.size());
  for (int y = 0; y < image.height; ++y) {
    const int step = y == 0 || y == image.height - 1 ? 1 : std::max(image.width - 1, 1);
    for (int x = 0; x < image.width; x += step) {
      flood(image, x, y, diagonally, seen, take);
    }
  }
}

/// Fails if an image of this size would be too large to make.
io::Result<void> checkImageSize(std::int64_t width, std::int64_t height);

}  // namespace rexbox::sprite
