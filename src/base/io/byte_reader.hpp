#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

namespace rexbox::io {

/// Reads a binary file from the front. Reading past its end gives zeros and sets `overran`.
class ByteReader {
 public:
  explicit ByteReader(std::string_view bytes, std::endian order = std::endian::little)
      : rest_(bytes), order_(order) {}

  std::string_view take(std::uint64_t count) {
    overran_ = overran_ || count > rest_.size();
    const std::string_view taken =
        rest_.substr(0, static_cast<std::size_t>(std::min<std::uint64_t>(count, rest_.size())));
    rest_.remove_prefix(taken.size());
    return taken;
  }
  /// A number of up to four bytes.
  std::uint32_t number(unsigned length) {
    std::uint32_t value = 0;
    unsigned place = 0;
    for (const unsigned char byte : take(length)) {
      value |= std::uint32_t{byte}
               << (8 * (order_ == std::endian::big ? length - 1 - place : place));
      ++place;
    }
    return value;
  }
  std::uint8_t byte() { return static_cast<std::uint8_t>(number(1)); }
  int word() { return static_cast<int>(number(2)); }

  std::string_view rest() const { return rest_; }
  bool overran() const { return overran_; }

 private:
  std::string_view rest_;
  std::endian order_;
  bool overran_ = false;
};

}  // namespace rexbox::io
