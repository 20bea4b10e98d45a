#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/io/files.hpp"

namespace rexbox::io {

/// Of an image that Rexbox makes. No engine takes a larger texture.
inline constexpr int maxImageSide = 16'384;
/// A strip of large frames can be longer than any texture.
inline constexpr int maxDecodedSide = 32'768;
/// Of an image's file, and of the pixels of one that Rexbox makes.
inline constexpr std::uintmax_t maxImageBytes = 256ULL << 20U;
/// A whole character on one texture can be this large before its frames are trimmed.
inline constexpr std::uintmax_t maxDecodedBytes = 512ULL << 20U;

/// A colour whose alpha is not premultiplied.
struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;
  bool operator==(const Color&) const = default;
};

struct Image {
  Image() = default;
  /// Makes a fully transparent image.
  Image(int columns, int rows)
      : width(columns),
        height(rows),
        pixels(static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows)) {}

  Color& at(int x, int y) { return pixels[offset(x, y)]; }
  const Color& at(int x, int y) const { return pixels[offset(x, y)]; }
  /// Whether the pixel's alpha is 128 or more. False outside the image.
  bool opaqueAt(int x, int y) const {
    return x >= 0 && y >= 0 && x < width && y < height && at(x, y).a >= 128;
  }
  std::size_t offset(int x, int y) const {
    return (static_cast<std::size_t>(y) * static_cast<std::size_t>(width)) +
           static_cast<std::size_t>(x);
  }
  bool operator==(const Image&) const = default;

  int width = 0;
  int height = 0;
  std::vector<Color> pixels;
};

/// Paints one colour over another, with an opacity from 0 to 255.
void blend(Color& under, Color over, int opacity = 255);

bool looksLikePng(std::string_view bytes);
struct ImageSize {
  int width = 0;
  int height = 0;

  bool operator==(const ImageSize&) const = default;
};

/// The size, if it is within the limits.
Result<ImageSize> allowedSize(std::uint64_t width, std::uint64_t height);

/// How much of a PNG `pngSize` needs.
inline constexpr std::size_t pngHeaderBytes = 24;

/// The size that a PNG's header states, if it is within the limits.
Result<ImageSize> pngSize(std::string_view start);

/// Reads every colour type and depth. Checks the limits before allocating.
Result<Image> decodePng(std::string_view bytes);
/// Reads and decodes a PNG file. The error names the file.
Result<Image> readPng(const Path& file);
/// The image must not be empty.
std::string encodePng(const Image& image);

std::string hexOf(Color color);

/// Reads "#rrggbb", or Tiled's "#aarrggbb". The "#" is optional.
std::optional<Color> parseColor(std::string_view text);

}  // namespace rexbox::io
