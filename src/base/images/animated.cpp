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
  /// An image file of its own.
  std::string still;
  double duration = 0;
  Disposal disposal = Disposal::Keep;
  bool blends = true;
};

/// Browsers show a frame that asks for next to no time for a tenth of a second, and art relies on
/// it.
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
        pixel = patch.blends ? pixel : Color{};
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

/// With their lengths and the zero that ends them.
std::string_view takeGifBlocks(ByteReader& gif) {
  const std::string_view start = gif.rest();
  while (!gif.take(gif.byte()).empty()) {
  }
  return start.substr(0, start.size() - gif.rest().size());
}

std::string_view takeGifPalette(ByteReader& gif, unsigned flags) {
  return gif.take((flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0);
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

Result<Patch> readFrameControl(ByteReader control, std::string_view header, ImageSize canvas) {
  control.take(4);
  const std::string size(ByteReader(control).take(8));
  const std::uint64_t width = control.number(4, true);
  const std::uint64_t height = control.number(4, true);
  const std::uint32_t x = control.number(4, true);
  const std::uint32_t y = control.number(4, true);
  const double ticks = control.word(true);
  const int rate = control.word(true);
  const Patch patch{static_cast<int>(x),
                    static_cast<int>(y),
                    std::string(header.substr(0, 8)) +
                        pngChunk("IHDR", size + std::string(header.substr(pngHeaderBytes, 5))),
                    1000 * ticks / (rate == 0 ? 100 : rate),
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
      control = isControl && data.size() == 6 ? "!\xF9" + std::string(data) : control;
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
          .append(descriptor.substr(0, descriptor.size() - gif.rest().size())) += ';';
      ByteReader timing(control);
      timing.take(3);
      const unsigned disposal = (timing.byte() >> 2U) & 7U;
      patch.disposal = disposal == 2   ? Disposal::Clear
                       : disposal == 3 ? Disposal::Undo
                                       : Disposal::Keep;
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
  const Result<ImageSize> size = pngSize(bytes);
  if (!size) {
    return size.error();
  }
  ByteReader png(bytes.substr(8));
  std::vector<Patch> patches;
  std::string palette;
  std::string transparency;
  std::uint32_t promised = 0;
  bool lacksPalette = true;
  while (!png.rest().empty() && patches.size() <= maxPictures) {
    const std::uint32_t length = png.number(4, true);
    const std::string_view type = png.take(4);
    const std::string_view data = png.take(length);
    png.take(4);
    if (type == "acTL") {
      promised = ByteReader(data).number(4, true);
    } else if ((type == "PLTE" || type == "tRNS") && data.size() <= 768) {
      (type == "PLTE" ? palette : transparency) = pngChunk(type, data);
    } else if (type == "fcTL" && promised > 0) {
      const Result<Patch> patch = readFrameControl(ByteReader(data), bytes, *size);
      if (!patch) {
        return patch.error();
      }
      patches.push_back(*patch);
      lacksPalette = true;
    } else if ((type == "IDAT" || (type == "fdAT" && data.size() >= 4)) && !patches.empty()) {
      patches.back().still += std::exchange(lacksPalette, false) ? palette + transparency : "";
      patches.back().still += pngChunk("IDAT", data.substr(type == "IDAT" ? 0 : 4));
    } else if (type == "IEND") {
      break;
    }
  }
  if (promised == 0) {
    Result<Image> still = decodePng(bytes);
    if (!still) {
      return still.error();
    }
    Pictures pictures(1);
    pictures.front().image = std::move(*still);
    return pictures;
  }
  for (Patch& patch : patches) {
    patch.still += pngChunk("IEND", "");
  }
  return patches.size() < std::min<std::size_t>(promised, maxPictures)
             ? damagedImage("it is cut short")
             : composed(*size, patches, decodePng);
}

}  // namespace rexbox::io
