#include <utility>

#include "base/images/decoders.hpp"
#include "base/io/byte_reader.hpp"
#include "base/zip/zip.hpp"

namespace rexbox::io {
namespace {

/// What becomes of a patch before the next is drawn, numbered as in APNG.
enum class Disposal : std::uint8_t { Keep, Clear, Undo };

/// The part of the canvas that one frame paints.
struct Patch {
  int x = 0;
  int y = 0;
  /// The patch's pixels, as a complete image file.
  std::string still;
  double duration = 0;
  Disposal disposal = Disposal::Keep;
  bool blends = true;
};

/// Browsers show a frame of 10 ms or less for 100 ms, and art relies on that.
double shownFor(double duration) {
  return duration <= 10 ? 100 : duration;
}

Result<Pictures> composed(ImageSize size, const std::vector<Patch>& patches,
                          Result<Image> (*decode)(std::string_view)) {
  if (const auto checked = checkPictures(patches.size(), size.width, size.height); !checked) {
    return checked.error();
  }
  Pictures pictures;
  Image canvas(size.width, size.height);
  for (const Patch& patch : patches) {
    const Result<Image> pixels = decode(patch.still);
    if (!pixels) {
      return pixels.error();
    }
    Image& shown = pictures.emplace_back(Picture{canvas, shownFor(patch.duration)}).image;
    for (int y = 0; y < std::min(pixels->height, size.height - patch.y); ++y) {
      for (int x = 0; x < std::min(pixels->width, size.width - patch.x); ++x) {
        Color& pixel = shown.at(patch.x + x, patch.y + y);
        if (!patch.blends) {
          pixel = {};
        }
        blend(pixel, pixels->at(x, y));
        if (patch.disposal != Disposal::Undo) {
          canvas.at(patch.x + x, patch.y + y) = patch.disposal == Disposal::Keep ? pixel : Color{};
        }
      }
    }
  }
  if (pictures.size() == 1) {
    pictures.front().duration.reset();
  }
  return pictures;
}

/// Takes a run of data blocks, with their lengths and the zero that ends them.
std::string_view takeGifBlocks(ByteReader& gif) {
  const std::string_view start = gif.rest();
  while (!gif.take(gif.byte()).empty()) {
  }
  return start.substr(0, start.size() - gif.rest().size());
}

std::string_view takeGifPalette(ByteReader& gif, unsigned flags) {
  const bool hasPalette = (flags & 0x80U) != 0;
  const unsigned colors = 2U << (flags & 7U);
  return gif.take(hasPalette ? 3 * colors : 0);
}

Disposal gifDisposalOf(unsigned flags) {
  const unsigned method = (flags >> 2U) & 7U;
  if (method == 2) {
    return Disposal::Clear;
  }
  return method == 3 ? Disposal::Undo : Disposal::Keep;
}

std::string pngChunk(std::string_view type, std::string_view data) {
  const auto bigEndian = [](std::size_t number) {
    std::string bytes;
    putNumber(bytes, number, 4);
    return std::string(bytes.rbegin(), bytes.rend());
  };
  const std::string body = std::string(type).append(data);
  return bigEndian(data.size()) + body + bigEndian(crcOf(body));
}

Result<Patch> readFrameControl(std::string_view chunk, std::string_view header, ImageSize canvas) {
  ByteReader control(chunk, std::endian::big);
  control.take(4);
  const std::string size(ByteReader(control).take(8));
  const std::uint64_t width = control.number(4);
  const std::uint64_t height = control.number(4);
  const std::uint32_t x = control.number(4);
  const std::uint32_t y = control.number(4);
  const double delay = control.word();
  const int delaysPerSecond = control.word();
  const Patch patch{static_cast<int>(x),
                    static_cast<int>(y),
                    std::string(header.substr(0, 8)) +
                        pngChunk("IHDR", size + std::string(header.substr(pngHeaderBytes, 5))),
                    1000 * delay / (delaysPerSecond == 0 ? 100 : delaysPerSecond),
                    static_cast<Disposal>(std::min<int>(control.byte(), 2)),
                    control.byte() != 0};
  if (control.overran() || std::cmp_greater(x + width, canvas.width) ||
      std::cmp_greater(y + height, canvas.height)) {
    return damagedImage("a frame leaves its canvas");
  }
  return patch;
}

}  // namespace

Result<Pictures> decodeGif(std::string_view bytes) {
  ByteReader gif(bytes.substr(6));
  ImageSize size{gif.word(), gif.word()};
  const std::uint8_t flags = gif.byte();
  gif.take(2);
  const std::string_view palette = takeGifPalette(gif, flags);
  std::vector<Patch> patches;
  std::string control;
  while (!gif.rest().empty() && patches.size() <= maxPictures) {
    const std::uint8_t block = gif.byte();
    if (block == '!') {
      const bool isControl = gif.byte() == 0xF9;
      const std::string_view data = takeGifBlocks(gif);
      if (isControl && data.size() == 6) {
        control = "!\xF9" + std::string(data);
      }
    } else if (block == ',') {
      Patch patch{gif.word(), gif.word(), "GIF89a"};
      const std::string_view descriptor = gif.rest();
      const ImageSize own{gif.word(), gif.word()};
      takeGifPalette(gif, gif.byte());
      gif.byte();
      takeGifBlocks(gif);
      size = {std::max(size.width, own.width), std::max(size.height, own.height)};
      patch.still.append(descriptor.substr(0, 4))
          .append({static_cast<char>(flags), 0, 0})
          .append(palette)
          .append(control);
      patch.still.append({',', 0, 0, 0, 0})
          .append(descriptor.substr(0, descriptor.size() - gif.rest().size()))
          .append(";");
      ByteReader timing(control);
      timing.take(3);
      patch.disposal = gifDisposalOf(timing.byte());
      patch.duration = 10.0 * timing.word();
      patches.push_back(std::move(patch));
      control.clear();
    } else if (block == ';') {
      break;
    } else if (block != 0) {
      return damagedImage("it has an unknown block");
    }
  }
  return gif.overran() ? damagedImage("it is cut short") : composed(size, patches, decodeSimple);
}

Result<Pictures> decodeAnimatedPng(std::string_view bytes) {
  constexpr std::size_t maxPaletteBytes = 768;
  const Result<ImageSize> size = pngSize(bytes);
  if (!size) {
    return size.error();
  }
  ByteReader png(bytes.substr(8), std::endian::big);
  std::vector<Patch> patches;
  std::string palette;
  std::string transparency;
  std::uint32_t frameCount = 0;
  bool lacksPalette = true;
  while (!png.rest().empty() && patches.size() <= maxPictures) {
    const std::uint32_t length = png.number(4);
    const std::string_view type = png.take(4);
    const std::string_view data = png.take(length);
    png.take(4);
    if (type == "acTL") {
      frameCount = ByteReader(data, std::endian::big).number(4);
    } else if (type == "PLTE" && data.size() <= maxPaletteBytes) {
      palette = pngChunk(type, data);
    } else if (type == "tRNS" && data.size() <= maxPaletteBytes) {
      transparency = pngChunk(type, data);
    } else if (type == "fcTL" && frameCount > 0) {
      const Result<Patch> patch = readFrameControl(data, bytes, *size);
      if (!patch) {
        return patch.error();
      }
      patches.push_back(*patch);
      lacksPalette = true;
    } else if ((type == "IDAT" || (type == "fdAT" && data.size() >= 4)) && !patches.empty()) {
      if (lacksPalette) {
        patches.back().still += palette + transparency;
        lacksPalette = false;
      }
      patches.back().still += pngChunk("IDAT", data.substr(type == "IDAT" ? 0 : 4));
    } else if (type == "IEND") {
      break;
    }
  }
  if (frameCount == 0) {
    return stillOf(decodePng(bytes));
  }
  for (Patch& patch : patches) {
    patch.still += pngChunk("IEND", "");
  }
  return patches.size() < std::min<std::size_t>(frameCount, maxPictures)
             ? damagedImage("it is cut short")
             : composed(*size, patches, decodePng);
}

}  // namespace rexbox::io
