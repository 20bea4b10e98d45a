#include "base/io/text.hpp"

#include <array>
#include <bit>
#include <utility>

namespace rexbox::io {
namespace {

bool isUnprintable(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
  // Direction marks, embeddings and isolates, with the line and paragraph separators among them.
  return control || code == 0x61C || code == 0x200E || code == 0x200F ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

/// The first character and its length in bytes, which is 0 if the text does not start with one.
std::pair<char32_t, std::size_t> firstCharacter(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length == 0) {
    return {lead, 1};
  }
  if (length == 1 || length > 4 || length > text.size()) {
    return {};
  }
  char32_t code = lead & (0x7FU >> length);
  for (const char following : text.substr(1, length - 1)) {
    if ((static_cast<unsigned char>(following) & 0xC0U) != 0x80) {
      return {};
    }
    code = (code << 6U) | (static_cast<unsigned char>(following) & 0x3FU);
  }
  constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
  const bool valid =
      code >= smallest[length] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return {code, valid ? length : 0};
}

}  // namespace

std::string replaceUnprintable(std::string_view text,
                               const std::function<std::string(char32_t)>& replacement) {
  std::string result;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size();) {
    if (text[at] >= ' ' && text[at] <= '~') {
      ++at;
      continue;
    }
    const auto [code, length] = firstCharacter(text.substr(at));
    const std::size_t next = at + (length == 0 ? 1 : length);
    if (length == 0 || isUnprintable(code)) {
      result.append(text.substr(copied, at - copied))
          .append(replacement(length == 0 ? 0xFFFD : code));
      copied = next;
    }
    at = next;
  }
  return result.append(text.substr(copied));
}

std::string printable(std::string_view text) {
  return replaceUnprintable(text, [](char32_t) { return " "; });
}

void printText(std::FILE* stream, std::string_view text) {
  const std::string safe =
      replaceUnprintable(text, [](char32_t code) { return code == '\n' ? "\n" : " "; });
  std::fwrite(safe.data(), 1, safe.size(), stream);
}

}  // namespace rexbox::io
