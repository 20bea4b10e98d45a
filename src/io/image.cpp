#include "io/image.hpp"

#include <fmt/core.h>
#include <png.h>

#include <array>
#include <csetjmp>
#include <cstring>

namespace rexbox::io {
namespace {

/// libpng reports errors by longjmp, so everything with a destructor lives here, outside the
/// functions that it jumps across.
class PngReader {
 public:
  explicit PngReader(std::string_view bytes)
      : rest_(bytes),
        png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, this, onError, onWarning)),
        info_(png_create_info_struct(png_)) {
    png_set_read_fn(png_, this, onRead);
    png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Profiles and text are of no use here, and can inflate to any size.
    png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
  }
  ~PngReader() { png_destroy_read_struct(&png_, &info_, nullptr); }
  PngReader(const PngReader&) = delete;
  PngReader& operator=(const PngReader&) = delete;

  bool readHeader() {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      return false;
    }
    png_read_info(png_, info_);
    return true;
  }

  bool readPixels(Image& image) {
    if (setjmp(png_jmpbuf(png_)) != 0) {
      return false;
    }
    png_set_expand(png_);
    png_set_scale_16(png_);
    png_set_gray_to_rgb(png_);
    png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png_);
    png_read_update_info(png_, info_);
    for (int row = 0; row < passes * image.height; ++row) {
      png_read_row(png_, &image.at(0, row % image.height).r, nullptr);
    }
    return true;
  }

  std::uint64_t width() const { return png_get_image_width(png_, info_); }
  std::uint64_t height() const { return png_get_image_height(png_, info_); }
  Error damage() const { return {fmt::format("the PNG is damaged ({})", message_.data())}; }

 private:
  static void onError(png_structp png, png_const_charp message) {
    auto& buffer = static_cast<PngReader*>(png_get_error_ptr(png))->message_;
    std::strncpy(buffer.data(), message, buffer.size() - 1);
    png_longjmp(png, 1);
  }
  static void onWarning(png_structp /*png*/, png_const_charp /*message*/) {}
  static void onRead(png_structp png, png_bytep out, std::size_t count) {
    std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->rest_;
    if (count > rest.size()) {
      png_error(png, "it is cut short");
    }
    std::memcpy(out, rest.data(), count);
    rest.remove_prefix(count);
  }

  std::string_view rest_;
  std::array<char, 128> message_{};
  png_structp png_;
  png_infop info_;
};

}  // namespace

bool looksLikePng(std::string_view bytes) {
  return bytes.starts_with("\x89PNG\r\n\x1a\n");
}

Result<Image> decodePng(std::string_view bytes) {
  if (!looksLikePng(bytes)) {
    return Error{bytes.starts_with("\xFF\xD8") ? "it is a JPEG, not a PNG" : "it is not a PNG"};
  }
  PngReader reader(bytes);
  if (!reader.readHeader()) {
    return reader.damage();
  }
  if (reader.width() > maxImageSide || reader.height() > maxImageSide ||
      reader.width() * reader.height() * sizeof(Color) > maxImageBytes) {
    return Error{fmt::format("it is {} x {} px, over the limit of {} px a side and {} MiB decoded",
                             reader.width(), reader.height(), maxImageSide, maxImageBytes >> 20U)};
  }
  // Deflate shrinks at most 1032-fold, so a short file cannot hold what a large header promises.
  if (reader.width() * reader.height() / 8 > bytes.size() * 1032) {
    return Error{"the PNG is damaged (it is cut short)"};
  }
  Image image(static_cast<int>(reader.width()), static_cast<int>(reader.height()));
  if (!reader.readPixels(image)) {
    return reader.damage();
  }
  return image;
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

std::string encodePng(const Image& image) {
  png_image header{};
  header.version = PNG_IMAGE_VERSION;
  header.width = static_cast<png_uint_32>(image.width);
  header.height = static_cast<png_uint_32>(image.height);
  header.format = PNG_FORMAT_RGBA;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
  std::string bytes(size, '\0');
  const int written =
      png_image_write_to_memory(&header, bytes.data(), &size, 0, image.pixels.data(), 0, nullptr);
  bytes.resize(written != 0 ? size : 0);
  return bytes;
}

}  // namespace rexbox::io
