#include "base/io/image.hpp"

#include <fmt/core.h>
#include <png.h>

#include <array>
#include <charconv>
#include <csetjmp>
#include <cstring>

namespace rexbox::io {
namespace {

/// libpng reports errors by longjmp, so everything with a destructor lives here, outside the
/// functions that it jumps across.
class PngReader : NonCopyable {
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

Result<ImageSize> pngSize(std::string_view start) {
  if (!looksLikePng(start)) {
    return Error{start.starts_with("\xFF\xD8") ? "it is a JPEG, not a PNG" : "it is not a PNG"};
  }
  if (start.size() < pngHeaderBytes || start.substr(12, 4) != "IHDR") {
    return Error{"the PNG is damaged (it has no header)"};
  }
  const auto numberAt = [&](std::size_t at) -> std::uint64_t {
    return png_get_uint_32(reinterpret_cast<png_const_bytep>(&start[at]));
  };
  const std::uint64_t width = numberAt(16);
  const std::uint64_t height = numberAt(20);
  if (width > maxImageSide || height > maxImageSide ||
      width * height * sizeof(Color) > maxImageBytes) {
    return Error{fmt::format("it is {} x {} px, over the limit of {} px a side and {} MiB decoded",
                             width, height, maxImageSide, maxImageBytes >> 20U),
                 Cause::TooLarge};
  }
  return ImageSize{static_cast<int>(width), static_cast<int>(height)};
}

Result<Image> decodePng(std::string_view bytes) {
  const Result<ImageSize> size = pngSize(bytes);
  if (!size) {
    return size.error();
  }
  PngReader reader(bytes);
  if (!reader.readHeader()) {
    return reader.damage();
  }
  // Deflate shrinks at most 1032-fold, so a short file cannot hold what a large header promises.
  if (static_cast<std::size_t>(size->width * size->height / 8) > bytes.size() * 1032) {
    return Error{"the PNG is damaged (it is cut short)"};
  }
  Image image(size->width, size->height);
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
  if (written == 0) {
    throw std::bad_alloc();  // Nothing else can fail here, and an empty file must not be saved.
  }
  bytes.resize(size);
  bytes.shrink_to_fit();
  return bytes;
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
