#include "base/io/accents.hpp"

#include <algorithm>
#include <string>

#include "base/io/text.hpp"

namespace rexbox::io {
namespace {

constexpr char32_t firstSyllable = 0xAC00;
constexpr char32_t lastSyllable = 0xD7A3;

/// The marks of European scripts and of Japanese kana, and the vowels and finals of Korean.
bool joinsPrevious(char32_t code) {
  return (code >= 0x300 && code <= 0x36F) || code == 0x3099 || code == 0x309A ||
         (code >= 0x1161 && code <= 0x11C2);
}

/// Splits a Korean syllable by the formula in section 3.12 of the Unicode Standard.
std::u32string partsOfSyllable(char32_t syllable) {
  constexpr char32_t vowels = 21;
  constexpr char32_t finals = 28;
  const char32_t index = syllable - firstSyllable;
  std::u32string parts{static_cast<char32_t>(0x1100 + (index / (vowels * finals))),
                       static_cast<char32_t>(0x1161 + (index / finals % vowels))};
  if (index % finals != 0) {
    parts += static_cast<char32_t>(0x11A7 + (index % finals));
  }
  return parts;
}

/// Takes a character and its marks off the front of text that is not empty.
std::u32string takeLetter(std::string_view& text) {
  const char32_t base = takeCharacter(text);
  if (base >= firstSyllable && base <= lastSyllable) {
    return partsOfSyllable(base);
  }
  std::u32string letter(1, base);
  while (!text.empty()) {
    std::string_view rest = text;
    const char32_t next = takeCharacter(rest);
    if (!joinsPrevious(next)) {
      break;
    }
    letter += next;
    text = rest;
  }
  return letter;
}

bool mayBeComposedOf(const std::u32string& whole, const std::u32string& parts) {
  return whole.size() == 1 && whole.front() >= 0x80 && parts.size() > 1;
}

}  // namespace

bool matchesButForAccents(std::string_view first, std::string_view second) {
  while (!first.empty() && !second.empty()) {
    const std::u32string one = takeLetter(first);
    const std::u32string other = takeLetter(second);
    if (one != other && !mayBeComposedOf(one, other) && !mayBeComposedOf(other, one)) {
      return false;
    }
  }
  return first.empty() && second.empty();
}

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text,
                             [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

}  // namespace rexbox::io
