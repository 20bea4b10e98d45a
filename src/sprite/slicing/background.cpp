#include "sprite/slicing/background.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <unordered_map>
#include <vector>

#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

/// Enough for the noise of an image that was once a JPEG.
constexpr int colorTolerance = 16;

int distanceBetween(io::Color a, io::Color b) {
  return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
}

io::Image rimOf(const io::Image& image) {
  io::Image rim(2 * (image.width + image.height), 1);
  auto next = rim.pixels.begin();
  for (int x = 0; x < image.width; ++x) {
    *next++ = image.at(x, 0);
    *next++ = image.at(x, image.height - 1);
  }
  for (int y = 0; y < image.height; ++y) {
    *next++ = image.at(0, y);
    *next++ = image.at(image.width - 1, y);
  }
  return rim;
}

void clearFromEdges(io::Image& image, io::Color background) {
  floodFromRim(image, false, [&](int x, int y) {
    io::Color& pixel = image.at(x, y);
    const bool behind = pixel.a == 0 || distanceBetween(pixel, background) <= colorTolerance;
    if (behind) {
      pixel = {};
    }
    return behind;
  });
}

/// If a pixel beside the cleared background is a blend of it and a neighbour, that neighbour's
/// colour with the share as alpha.
io::Color unblended(const io::Image& image, int x, int y, io::Color background) {
  const io::Color pixel = image.at(x, y);
  const Rect around = intersection({x - 1, y - 1, 3, 3}, wholeOf(image));
  io::Color pure = pixel;
  bool onEdge = false;
  for (int v = around.y; v < around.bottom(); ++v) {
    for (int u = around.x; u < around.right(); ++u) {
      const io::Color other = image.at(u, v);
      onEdge = onEdge || other.a == 0;
      if (other.a != 0 && distanceBetween(other, background) > distanceBetween(pure, background)) {
        pure = other;
      }
    }
  }
  if (!onEdge || pure == pixel) {
    return pixel;
  }
  const int share = 255 * distanceBetween(pixel, background) / distanceBetween(pure, background);
  const auto mix = [&](int front, int back) {
    return static_cast<std::uint8_t>(back + ((front - back) * share / 255));
  };
  const io::Color blend{mix(pure.r, background.r), mix(pure.g, background.g),
                        mix(pure.b, background.b)};
  pure.a = static_cast<std::uint8_t>(share);
  return distanceBetween(blend, pixel) <= colorTolerance ? pure : pixel;
}

}  // namespace

bool areAlike(io::Color a, io::Color b) {
  return distanceBetween(a, b) <= colorTolerance;
}

std::optional<io::Color> commonestColor(const io::Image& image, const Rect& area) {
  std::unordered_map<std::uint32_t, int> counts;
  std::optional<io::Color> commonest;
  int maxCount = 0;
  for (const io::Color pixel : cropped(image, area).pixels) {
    const auto rgb = static_cast<std::uint32_t>((pixel.r << 16U) | (pixel.g << 8U) | pixel.b);
    if (pixel.a < 128) {
      continue;
    }
    if (const int count = ++counts[rgb]; count > maxCount) {
      maxCount = count;
      commonest = io::Color{pixel.r, pixel.g, pixel.b, 255};
    }
  }
  return commonest;
}

bool isOpaque(const io::Image& image) {
  // A sheet that was padded after it lost its alpha has a little transparency all the same.
  const auto clear = std::ranges::count_if(image.pixels, [](io::Color c) { return c.a < 128; });
  return clear * 10 <= std::ssize(image.pixels);
}

std::optional<io::Color> detectBackground(const io::Image& image) {
  if (!isOpaque(image)) {
    return std::nullopt;
  }
  const io::Image rim = rimOf(image);
  const std::optional<io::Color> color = commonestColor(rim, wholeOf(rim));
  const auto alike = std::ranges::count_if(rim.pixels, [&](io::Color pixel) {
    return color && (pixel.a < 128 || distanceBetween(pixel, *color) <= colorTolerance);
  });
  return alike * 2 > rim.width ? color : std::nullopt;
}

bool isChromaKey(io::Color color) {
  constexpr std::array<io::Color, 3> keys{{{255, 0, 255}, {0, 255, 0}, {0, 255, 255}}};
  return std::ranges::any_of(
      keys, [&](io::Color key) { return distanceBetween(color, key) <= colorTolerance; });
}

int brightnessOf(io::Color color) {
  return ((3 * color.r) + (6 * color.g) + color.b) / 10;
}

void removeBackground(io::Image& image, io::Color background, Keying keying) {
  if (keying == Keying::FromEdges) {
    clearFromEdges(image, background);
  } else {
    const int tolerance = keying == Keying::Exact ? 0 : colorTolerance;
    const auto behind = [&](io::Color pixel) {
      return distanceBetween(pixel, background) <= tolerance;
    };
    std::ranges::replace_if(image.pixels, behind, io::Color{});
  }
  if (keying == Keying::Exact) {
    return;
  }
  const io::Image hardEdged = image;
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      if (hardEdged.at(x, y).a == 255) {
        image.at(x, y) = unblended(hardEdged, x, y, background);
      }
    }
  }
}

}  // namespace rexbox::sprite
