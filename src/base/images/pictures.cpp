#include "base/images/pictures.hpp"

#include <fmt/format.h>

#include "base/images/decoders.hpp"
#include "base/io/byte_reader.hpp"

namespace rexbox::io {
namespace {

/// The Exif orientation, from 1 to 8, by which a camera says which way up it was held.
int orientationOf(std::string_view jpeg) {
  constexpr std::string_view mark("Exif\0\0", 6);
  constexpr int orientationTag = 0x112;
  const std::size_t start = jpeg.substr(0, 4096).find(mark);
  if (start == std::string_view::npos) {
    return 1;
  }
  ByteReader exif(jpeg.substr(start + mark.size()));
  const bool big = exif.take(4).starts_with("MM");
  exif.take(exif.number(4, big) - 8);
  for (int left = exif.word(big); left > 0; --left) {
    ByteReader entry(exif.take(12));
    if (entry.word(big) == orientationTag) {
      entry.take(6);
      return entry.word(big);
    }
  }
  return 1;
}

Image upright(const Image& stored, int orientation) {
  const bool onSide = orientation >= 5;
  const bool fromRight = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool fromBottom =
      orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  Image image(onSide ? stored.height : stored.width, onSide ? stored.width : stored.height);
  for (int y = 0; y < stored.height; ++y) {
    for (int x = 0; x < stored.width; ++x) {
      (onSide ? image.at(y, x) : image.at(x, y)) =
          stored.at(fromRight ? stored.width - 1 - x : x, fromBottom ? stored.height - 1 - y : y);
    }
  }
  return image;
}

}  // namespace

std::string_view imageFormatOf(std::string_view start) {
  const auto holds = [&](std::size_t at, std::string_view mark) {
    return start.size() >= at && start.substr(at).starts_with(mark);
  };
  return looksLikePng(start)                          ? "PNG"
         : holds(0, "GIF87a") || holds(0, "GIF89a")   ? "GIF"
         : holds(0, "\xFF\xD8\xFF")                   ? "JPEG"
         : holds(0, "RIFF") && holds(8, "WEBP")       ? "WebP"
         : holds(0, "BM") && holds(15, {"\0\0\0", 3}) ? "BMP"
                                                      : "";
}

bool isImageFile(const Path& file) {
  const Result<std::string> start = readStart(file, imageHeaderBytes);
  return start && !imageFormatOf(*start).empty();
}

Result<void> checkPictures(std::uint64_t count, std::uint64_t width, std::uint64_t height) {
  constexpr std::uint64_t budget = 2 * maxImageBytes;
  if (const Result<ImageSize> size = allowedSize(width, height); !size) {
    return size.error();
  }
  if (count > maxPictures || count * width * height * sizeof(Color) > budget) {
    return Error{fmt::format("it has more than {} frames, or {} MiB of them. Shorten or shrink it",
                             maxPictures, budget >> 20U),
                 Cause::TooLarge};
  }
  if (count * width * height == 0) {
    return damagedImage("it has no pixels");
  }
  return {};
}

Result<Pictures> decodePictures(std::string_view bytes) {
  const std::string_view format = imageFormatOf(bytes);
  if (format == "PNG" || format == "GIF" || format == "WebP") {
    return (format == "PNG" ? decodeAnimatedPng : format == "GIF" ? decodeGif : decodeWebp)(bytes);
  }
  Result<Image> image = format == "JPEG"  ? decodeJpeg(bytes)
                        : format == "BMP" ? decodeSimple(bytes)
                                          : Error{"it is no PNG, GIF, JPEG, WebP or BMP image"};
  if (!image) {
    return image.error();
  }
  const int orientation = format == "JPEG" ? orientationOf(bytes) : 1;
  Pictures pictures;
  pictures.push_back(
      {orientation > 1 && orientation <= 8 ? upright(*image, orientation) : std::move(*image)});
  return pictures;
}

Result<Image> readImage(const Path& file) {
  const Result<std::string> bytes = readFile(file, maxImageBytes);
  if (!bytes) {
    return bytes.error();
  }
  Result<Pictures> pictures = decodePictures(*bytes);
  if (!pictures) {
    return Error{fmt::format("cannot read {}: {}", file.string(), pictures.error().message)};
  }
  return std::move(pictures->front().image);
}

}  // namespace rexbox::io
