#include "sprite/slicing/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace rexbox::sprite {

void copyPixels(const io::Image& from, const Rect& area, io::Image& to, int x, int y) {
  const int dx = x - area.x;
  const int dy = y - area.y;
  const Rect part = intersection(intersection(area, wholeOf(from)), wholeOf(to).moved(-dx, -dy));
  for (int row = part.y; row < part.bottom(); ++row) {
    std::copy_n(&from.at(part.x, row), part.width, &to.at(part.x + dx, row + dy));
  }
}

void paintOver(const io::Image& from, const Rect& area, io::Image& to, int x, int y, int opacity) {
  const Rect part = intersection({x, y, area.width, area.height}, wholeOf(to));
  for (int row = part.y; row < part.bottom(); ++row) {
    for (int column = part.x; column < part.right(); ++column) {
      io::blend(to.at(column, row), from.at(area.x + column - x, area.y + row - y), opacity);
    }
  }
}

void eraseArea(io::Image& image, const Rect& area) {
  for (int y = area.y; y < area.bottom(); ++y) {
    std::fill_n(&image.at(area.x, y), area.width, io::Color{});
  }
}

io::Image mirrored(io::Image image) {
  for (int y = 0; y < image.height; ++y) {
    std::reverse(&image.at(0, y), &image.at(0, y) + image.width);
  }
  return image;
}

io::Image cropped(const io::Image& image, const Rect& area) {
  io::Image result(area.width, area.height);
  copyPixels(image, area, result, 0, 0);
  return result;
}

io::Image turnedAnticlockwise(const io::Image& image) {
  io::Image result(image.height, image.width);
  for (int y = 0; y < result.height; ++y) {
    for (int x = 0; x < result.width; ++x) {
      result.at(x, y) = image.at(image.width - 1 - y, x);
    }
  }
  return result;
}

io::Image resized(const io::Image& image, int width, int height) {
  io::Image result(width, height);
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      result.at(x, y) = image.at(((2 * x) + 1) * image.width / (2 * width),
                                 ((2 * y) + 1) * image.height / (2 * height));
    }
  }
  return result;
}

io::Result<void> checkImageSize(std::int64_t width, std::int64_t height) {
  if (width > io::maxImageSide || height > io::maxImageSide ||
      static_cast<std::uintmax_t>(width * height) * sizeof(io::Color) > io::maxImageBytes) {
    return io::Error{
        fmt::format("it needs an image of {} x {} pixels, and the limits are {} a side and {} MB. "
                    "Use fewer or smaller frames",
                    width, height, io::maxImageSide, io::maxImageBytes >> 20U)};
  }
  return {};
}

}  // namespace rexbox::sprite
