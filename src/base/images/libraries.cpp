#include <cstring>
#include <memory>

#include "base/images/decoders.hpp"
#include "base/io/byte_reader.hpp"

#ifndef REXBOX_MORE_FORMATS

namespace rexbox::io {

Result<Image> decodeSimple(std::string_view /*bytes*/) {
  return Error{"this Rexbox was built to read no image format but PNG. Save it as PNG"};
}

Result<Image> decodeJpeg(std::string_view bytes) {
  return decodeSimple(bytes);
}

Result<Pictures> decodeWebp(std::string_view bytes) {
  return decodeSimple(bytes).error();
}

}  // namespace rexbox::io

#else

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_PSD
#define STBI_NO_STDIO
// It asserts on some damaged files, which it goes on to refuse.
#define STBI_ASSERT(condition) static_cast<void>(0)

#ifdef __EMSCRIPTEN__
#define STBI_ONLY_JPEG
#include <emscripten/val.h>
#else
#include <turbojpeg.h>
#include <webp/demux.h>
#endif
#include <stb/stb_image.h>

namespace rexbox::io {
namespace {

bool isCompressedBmp(std::string_view bytes) {
  ByteReader header(bytes);
  header.take(14);
  const bool hasLongHeader = header.number(4) >= 40;
  header.take(12);
  const std::uint32_t compression = header.number(4);
  return bytes.starts_with("BM") && hasLongHeader && (compression == 1 || compression == 2);
}

/// Where the last pixel of a BMP ends. The length that its header states is often wrong.
std::uint64_t endOfBmpPixels(std::string_view bytes, std::uint64_t width, std::uint64_t height) {
  ByteReader header(bytes);
  header.take(10);
  const std::uint64_t start = header.number(4);
  const bool hasShortHeader = header.number(4) == 12;
  header.take(hasShortHeader ? 6 : 10);
  const std::uint64_t rowBits = width * header.number(2);
  const std::uint64_t paddedRow = (rowBits + 31) / 32 * 4;
  return start + paddedRow * (height - 1) + (rowBits + 7) / 8;
}

/// Whether a Photoshop document has all of its merged picture, which is its last part.
bool isWholePsd(std::string_view bytes, std::uint64_t width, std::uint64_t height) {
  ByteReader file(bytes, std::endian::big);
  file.take(12);
  const std::uint64_t rows = file.word() * height;
  file.take(8);
  const std::uint64_t bitsInRow = file.word() * width;
  file.take(2);
  // The palette, the resources and the layers each begin with their length.
  for (int section = 0; section < 3; ++section) {
    file.take(file.number(4));
  }
  const bool isPacked = file.word() == 1;
  std::uint64_t length = isPacked ? 0 : rows * bitsInRow / 8;
  for (std::uint64_t row = 0; isPacked && row < rows && !file.overran(); ++row) {
    length += file.word();
  }
  file.take(length);
  return !file.overran();
}

}  // namespace

Result<Image> decodeSimple(std::string_view bytes) {
  if (isCompressedBmp(bytes)) {
    return Error{"it is a BMP with RLE compression, which Rexbox does not read. Save it as PNG"};
  }
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, length, &width, &height, nullptr) == 0) {
    return looksLikePsd(bytes)
               ? Error{"it is a Photoshop document that is not in RGB, or damaged. Save it as PNG"}
               : damagedImage("its header is bad, or of a rare kind");
  }
  // A BMP that is stored from the top has a negative height.
  const std::int64_t rows = std::abs(std::int64_t{height});
  if (const auto checked = checkPictures(1, width, rows); !checked) {
    return checked.error();
  }
  // stb would fill what is missing with black.
  if ((bytes.starts_with("BM") && endOfBmpPixels(bytes, width, rows) > bytes.size()) ||
      (looksLikePsd(bytes) && !isWholePsd(bytes, width, rows))) {
    return damagedImage("it is cut short");
  }
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, length, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels) {
    return damagedImage(stbi_failure_reason() != nullptr ? stbi_failure_reason() : "no pixels");
  }
  Image image(width, height);
  std::memcpy(&image.pixels.front().r, pixels.get(), image.pixels.size() * sizeof(Color));
  return image;
}

#ifdef __EMSCRIPTEN__

Result<Image> decodeJpeg(std::string_view bytes) {
  return decodeSimple(bytes);
}

/// Fetches the frames that the browser decoded when the page was given the file.
Result<Pictures> decodeWebp(std::string_view bytes) {
  using emscripten::typed_memory_view;
  using emscripten::val;
  const val frames = val::module_property("host").call<val>(
      "framesOfWebp",
      typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
  Pictures pictures;
  for (const val& frame : emscripten::vecFromJSArray<val>(frames)) {
    Image image(frame["width"].as<int>(), frame["height"].as<int>());
    val(typed_memory_view(4 * image.pixels.size(), &image.pixels.front().r))
        .call<void>("set", frame["pixels"]);
    const auto duration = frame["duration"].as<double>();
    pictures.push_back({std::move(image), duration > 0 ? std::optional(duration) : std::nullopt});
  }
  if (pictures.empty()) {
    return Error{
        "it is damaged or too large, or this browser cannot decode it. Save it as PNG or GIF"};
  }
  return pictures;
}

#else

Result<Image> decodeJpeg(std::string_view bytes) {
  const std::unique_ptr<void, int (*)(tjhandle)> decoder(tjInitDecompress(), tjDestroy);
  const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
  int width = 0;
  int height = 0;
  int unused = 0;
  int colors = 0;
  // Browsers show a file that draws only a warning. One that is cut short would be partly grey.
  const auto failed = [&](int status) {
    return status != 0 && (tjGetErrorCode(decoder.get()) != TJERR_WARNING ||
                           std::strstr(tjGetErrorStr2(decoder.get()), "remature end") != nullptr);
  };
  if (failed(tjDecompressHeader3(decoder.get(), data, bytes.size(), &width, &height, &unused,
                                 &colors))) {
    return damagedImage(tjGetErrorStr2(decoder.get()));
  }
  if (const auto checked = checkPictures(1, width, height); !checked) {
    return checked.error();
  }
  Image image(width, height);
  const bool isInks = colors == TJCS_CMYK || colors == TJCS_YCCK;
  if (failed(tjDecompress2(decoder.get(), data, bytes.size(), &image.pixels.front().r, width, 0,
                           height, isInks ? TJPF_CMYK : TJPF_RGBA, TJFLAG_LIMITSCANS))) {
    return damagedImage(tjGetErrorStr2(decoder.get()));
  }
  if (isInks) {
    // The inks are stored inverted, so each is the light that it lets through.
    for (Color& pixel : image.pixels) {
      const auto light = [&](int ink) { return static_cast<std::uint8_t>(ink * pixel.a / 255); };
      pixel = {light(pixel.r), light(pixel.g), light(pixel.b), 255};
    }
  }
  return image;
}

Result<Pictures> decodeWebp(std::string_view bytes) {
  const WebPData data{reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
  ImageSize size;
  if (WebPGetInfo(data.bytes, data.size, &size.width, &size.height) == 0) {
    return damagedImage("it has no header");
  }
  if (const auto checked = checkPictures(1, size.width, size.height); !checked) {
    return checked.error();
  }
  const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(
      WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
  WebPAnimInfo info{};
  if (WebPAnimDecoderGetInfo(decoder.get(), &info) == 0) {
    return damagedImage("it is cut short");
  }
  if (const auto checked = checkPictures(info.frame_count, info.canvas_width, info.canvas_height);
      !checked) {
    return checked.error();
  }
  Pictures pictures(info.frame_count);
  int end = 0;
  for (auto& [image, duration] : pictures) {
    const double start = end;
    std::uint8_t* pixels = nullptr;
    if (WebPAnimDecoderGetNext(decoder.get(), &pixels, &end) == 0) {
      return damagedImage("a frame cannot be decoded");
    }
    image = Image(static_cast<int>(info.canvas_width), static_cast<int>(info.canvas_height));
    std::memcpy(&image.pixels.front().r, pixels, image.pixels.size() * sizeof(Color));
    duration = pictures.size() > 1 && end > start ? std::optional(end - start) : std::nullopt;
  }
  return pictures;
}

#endif

}  // namespace rexbox::io

#endif
