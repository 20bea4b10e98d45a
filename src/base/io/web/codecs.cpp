#include "base/io/codecs.hpp"

#include <fmt/core.h>

#include <cstring>
#include <memory>

#include "base/io/sound.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

namespace rexbox::io {

Result<Image> decodePngPixels(std::string_view bytes, ImageSize size) {
  ImageSize found;
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                            static_cast<int>(bytes.size()), &found.width, &found.height, nullptr,
                            4),
      stbi_image_free);
  if (!pixels || found != size) {
    return Error{
        fmt::format("the PNG is damaged ({})", pixels ? "bad size" : stbi_failure_reason())};
  }
  Image image(size.width, size.height);
  std::memcpy(image.pixels.data(), pixels.get(), image.pixels.size() * sizeof(Color));
  return image;
}

std::string encodePng(const Image& image) {
  int size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> png(
      stbi_write_png_to_mem(&image.pixels.front().r, 0, image.width, image.height, 4, &size),
      std::free);
  if (!png) {
    throw std::bad_alloc();
  }
  return {png.get(), png.get() + size};
}

bool inflateInto(std::string& out, std::string_view packed) {
  // stb looks a few bytes past the last code, where a PNG has its checksum.
  const std::string padded = std::string(packed).append(4, '\0');
  return stbi_zlib_decode_noheader_buffer(out.data(), static_cast<int>(out.size()), padded.data(),
                                          static_cast<int>(padded.size())) == std::ssize(out);
}

Result<Sound> decodeSound(std::string_view bytes) {
  if (!looksLikeMusic(bytes)) {
    return Error{"it is not a WAV, Ogg, FLAC or MP3 sound"};
  }
  return Sound{.encoded = std::string(bytes)};
}

Result<Sound> readMusic(std::string bytes) {
  if (!looksLikeMusic(bytes)) {
    return Error{"it is not an Ogg, MP3, FLAC or WAV file"};
  }
  return Sound{.encoded = std::move(bytes)};
}

}  // namespace rexbox::io
