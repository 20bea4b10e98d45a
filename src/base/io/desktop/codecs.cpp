#include "base/io/codecs.hpp"

#include <fmt/core.h>
#include <png.h>
#include <zlib.h>

#include <array>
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

Result<Image> decodePngPixels(std::string_view bytes, ImageSize size) {
  PngReader reader(bytes);
  if (!reader.readHeader()) {
    return reader.damage();
  }
  Image image(size.width, size.height);
  if (!reader.readPixels(image)) {
    return reader.damage();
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

bool inflateInto(std::string& out, std::string_view packed) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<Bytef*>(const_cast<char*>(packed.data()));
  stream.avail_in = static_cast<uInt>(packed.size());
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = static_cast<uInt>(out.size());
  if (inflateInit2(&stream, -MAX_WBITS) != Z_OK) {
    throw std::bad_alloc();
  }
  const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
  inflateEnd(&stream);
  return whole;
}

}  // namespace rexbox::io
