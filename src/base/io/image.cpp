#include "base/io/image.hpp"

#include <fmt/core.h>

#include <charconv>

#include "base/io/byte_reader.hpp"
#include "base/io/codecs.hpp"

namespace rexbox::io {

void blend(Color& under, Color over, int opacity) {
  const int front = ((over.a * opacity) + 127) / 255;
  if (front == 0) {
    return;
  }
  const int back = under.a * (255 - front);
  const int all = (255 * front) + back;
  const auto mix = [&](int top, int bottom) {
    return static_cast<std::uint8_t>(((255 * front * top) + (back * bottom) + (all / 2)) / all);
  };
  under = {mix(over.r, under.r), mix(over.g, under.g), mix(over.b, under.b),
           static_cast<std::uint8_t>((all + 127) / 255)};
}

bool looksLikePng(std::string_view bytes) {
  return bytes.starts_with("\x89PNG\r\n\x1a\n");
}

Result<ImageSize> pngSize(std::string_view start) {
  if (!looksLikePng(start)) {
    return Error{start.starts_with("\xFF\xD8") ? "it is a JPEG, not a PNG" : "it is not a PNG"};
  }
  if (start.size() < pngHeaderBytes || start.substr(12, 4) != "IHDR") {
    return Error{"the PNG is damaged (it has no header)"};
  }
  ByteReader header(start.substr(16), std::endian::big);
  const std::uint32_t width = header.number(4);
  const std::uint32_t height = header.number(4);
  return allowedSize(width, height);
}

Result<ImageSize> allowedSize(std::uint64_t width, std::uint64_t height) {
  if (width > maxDecodedSide || height > maxDecodedSide ||
      width * height * sizeof(Color) > maxDecodedBytes) {
    return Error{fmt::format("it is {} x {} px, over the limit of {} px a side and {} MiB decoded",
                             width, height, maxDecodedSide, maxDecodedBytes >> 20U),
                 Cause::TooLarge};
  }
  return ImageSize{static_cast<int>(width), static_cast<int>(height)};
}

Result<Image> decodePng(std::string_view bytes) {
  const Result<ImageSize> size = pngSize(bytes);
  if (!size) {
    return size.error();
  }
  // Deflate shrinks at most 1032-fold, so a short file cannot hold what a large header promises.
  if (static_cast<std::size_t>(size->width * size->height / 8 / 1032) > bytes.size()) {
    return Error{"the PNG is damaged (it is cut short)"};
  }
  return decodePngPixels(bytes, *size);
}

Result<Image> readPng(const Path& file) {
  const auto bytes = readFile(file, maxImageBytes);
  if (!bytes) {
    return bytes.error();
  }
  auto image = decodePng(*bytes);
  if (!image) {
    return Error{fmt::format("cannot read {}: {}", file.string(), image.error().message)};
  }
  return image;
}

std::string hexOf(Color color) {
  return fmt::format("#{:02x}{:02x}{:02x}", color.r, color.g, color.b);
}

std::optional<Color> parseColor(std::string_view text) {
  text.remove_prefix(text.starts_with('#') ? 1 : 0);
  std::uint32_t rgb = 0;
  const char* end = text.data() + text.size();
  if ((text.size() != 6 && text.size() != 8) ||
      std::from_chars(text.data(), text.data() + text.size(), rgb, 16).ptr != end) {
    return std::nullopt;
  }
  return Color{static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
               static_cast<std::uint8_t>(rgb), 255};
}

}  // namespace rexbox::io
