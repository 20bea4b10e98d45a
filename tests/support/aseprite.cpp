#include "support/aseprite.hpp"

#include <zlib.h>

namespace rexbox::test {
namespace {

std::string littleEndian(std::int64_t number, int length) {
  std::string bytes;
  for (int at = 0; at < length; ++at) {
    bytes += static_cast<char>(at < 8 ? static_cast<std::uint64_t>(number) >> (8U * at) : 0);
  }
  return bytes;
}

std::string word(std::int64_t number) {
  return littleEndian(number, 2);
}

std::string zeros(int count) {
  return littleEndian(0, count);
}

std::string withLength(const std::string& text) {
  return word(std::ssize(text)) + text;
}

std::string chunk(int type, const std::string& data) {
  return littleEndian(std::ssize(data) + 6, 4) + word(type) + data;
}

}  // namespace

void AsepriteWriter::addLayer(const std::string& name, bool isVisible) {
  layers_ +=
      chunk(0x2004, word(isVisible ? 1 : 0) + zeros(10) + "\xFF" + zeros(3) + withLength(name));
}

void AsepriteWriter::addTag(const std::string& name, int from, int to) {
  tags_.push_back(word(from) + word(to) + zeros(13) + withLength(name));
}

void AsepriteWriter::startFrame() {
  frames_.emplace_back();
}

void AsepriteWriter::addCel(int layer, const io::Image& pixels, int x, int y,
                            const std::string& text) {
  const uLong length = 4 * pixels.pixels.size();
  uLongf packedLength = compressBound(length);
  std::string packed(packedLength, '\0');
  compress2(reinterpret_cast<Bytef*>(packed.data()), &packedLength, &pixels.pixels.front().r,
            length, Z_BEST_SPEED);
  packed.resize(packedLength);
  frames_.back() += chunk(0x2005, word(layer) + word(x) + word(y) + "\xFF" + word(2) + zeros(7) +
                                      word(pixels.width) + word(pixels.height) + packed);
  if (!text.empty()) {
    frames_.back() += chunk(0x2020, littleEndian(1, 4) + withLength(text));
  }
}

std::string AsepriteWriter::bytes() const {
  constexpr int duration = 50;
  std::string tags = word(std::ssize(tags_)) + zeros(8);
  for (const std::string& tag : tags_) {
    tags += tag;
  }
  std::string file = zeros(4) + word(0xA5E0) + word(std::ssize(frames_)) + word(width_) +
                     word(height_) + word(32) + littleEndian(1, 4);
  file.resize(128);
  for (const std::string& cels : frames_) {
    const std::string chunks =
        (&cels == frames_.data() ? layers_ + chunk(0x2018, tags) : "") + cels;
    file += littleEndian(std::ssize(chunks) + 16, 4) + word(0xF1FA) + zeros(2) + word(duration) +
            zeros(6) + chunks;
  }
  return file;
}

}  // namespace rexbox::test
