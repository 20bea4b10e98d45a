#pragma once

#include <optional>
#include <vector>

#include "base/io/image.hpp"

// The image formats that can be imported. A pack itself holds only PNG.

namespace rexbox::io {

inline constexpr std::size_t maxPictures = 1024;

/// A still image, or one frame of an animation as it is shown.
struct Picture {
  Image image;
  /// How long the frame is shown, in ms.
  std::optional<double> duration;
};
/// Never empty, and all of one size.
using Pictures = std::vector<Picture>;

/// How much of a file `imageFormatOf` needs.
inline constexpr std::size_t imageHeaderBytes = 18;
/// "PNG", "GIF", "JPEG", "WebP" or "BMP", by the content. Empty for anything else.
std::string_view imageFormatOf(std::string_view start);

bool isImageFile(const Path& file);

/// Decodes an image of any of these formats. Checks the limits before allocating.
Result<Pictures> decodePictures(std::string_view bytes);
/// Reads the first picture of a file. The error names the file. It also takes a Photoshop document
/// with its layers merged, which is how engines use one as a texture.
Result<Image> readImage(const Path& file);

}  // namespace rexbox::io
