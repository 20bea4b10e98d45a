#include "base/images/pictures.hpp"

#include <fmt/format.h>

#include <map>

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
  const std::string_view tiff = jpeg.substr(start + mark.size());
  const std::endian order = tiff.starts_with("MM") ? std::endian::big : std::endian::little;
  ByteReader exif(tiff, order);
  exif.take(4);
  exif.take(exif.number(4) - 8);
  for (int left = exif.word(); left > 0; --left) {
    ByteReader entry(exif.take(12), order);
    if (entry.word() == orientationTag) {
      entry.take(6);
      return entry.word();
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
      Color& target = onSide ? image.at(y, x) : image.at(x, y);
      target =
          stored.at(fromRight ? stored.width - 1 - x : x, fromBottom ? stored.height - 1 - y : y);
    }
  }
  return image;
}

Result<Pictures> decodeUprightJpeg(std::string_view bytes) {
  Result<Image> image = decodeJpeg(bytes);
  if (const int orientation = orientationOf(bytes); image && orientation > 1 && orientation <= 8) {
    *image = upright(*image, orientation);
  }
  return stillOf(std::move(image));
}

}  // namespace

std::string_view imageFormatOf(std::string_view start) {
  const auto holds = [&](std::size_t at, std::string_view mark) {
    return start.size() >= at && start.substr(at).starts_with(mark);
  };
  if (looksLikePng(start)) {
    return "PNG";
  }
  if (holds(0, "GIF87a") || holds(0, "GIF89a")) {
    return "GIF";
  }
  if (holds(0, "\xFF\xD8\xFF")) {
    return "JPEG";
  }
  if (holds(0, "RIFF") && holds(8, "WEBP")) {
    return "WebP";
  }
  return holds(0, "BM") && holds(15, {"\0\0\0", 3}) ? "BMP" : "";
}

bool isImageFile(const Path& file) {
  const Result<std::string> start = readStart(file, imageHeaderBytes);
  return start && !imageFormatOf(*start).empty();
}

Result<void> checkPictures(std::uint64_t count, std::uint64_t width, std::uint64_t height) {
  if (const Result<ImageSize> size = allowedSize(width, height); !size) {
    return size.error();
  }
  if (count > maxPictures || count * width * height * sizeof(Color) > maxDecodedBytes) {
    return Error{fmt::format("it has more than {} frames, or {} MiB of them. Shorten or shrink it",
                             maxPictures, maxDecodedBytes >> 20U),
                 Cause::TooLarge};
  }
  if (count * width * height == 0) {
    return damagedImage("it has no pixels");
  }
  return {};
}

Result<Pictures> stillOf(Result<Image> image) {
  if (!image) {
    return image.error();
  }
  Pictures pictures;
  pictures.push_back({std::move(*image)});
  return pictures;
}

Result<Pictures> decodePictures(std::string_view bytes) {
  using Decoder = Result<Pictures> (*)(std::string_view);
  static const std::map<std::string_view, Decoder> decoders{
      {"PNG", decodeAnimatedPng},
      {"GIF", decodeGif},
      {"WebP", decodeWebp},
      {"JPEG", decodeUprightJpeg},
      {"BMP", [](std::string_view bmp) { return stillOf(decodeSimple(bmp)); }}};
  const auto decoder = decoders.find(imageFormatOf(bytes));
  if (decoder == decoders.end()) {
    return Error{"it is no PNG, GIF, JPEG, WebP or BMP image"};
  }
  return decoder->second(bytes);
}

Result<Image> readImage(const Path& file) {
  const Result<std::string> bytes = readFile(file, maxImageBytes);
  if (!bytes) {
    return bytes.error();
  }
  Result<Pictures> pictures =
      looksLikePsd(*bytes) ? stillOf(decodeSimple(*bytes)) : decodePictures(*bytes);
  if (!pictures) {
    return Error{fmt::format("cannot read {}: {}", file.string(), pictures.error().message)};
  }
  return std::move(pictures->front().image);
}

}  // namespace rexbox::io
