#include "base/io/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

namespace rexbox::io {
namespace {

constexpr std::string_view plainDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view urlDigits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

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

std::string lowerCase(std::string name) {
  for (char& letter : name) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return name;
}

std::string asSentence(std::string text) {
  const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (!text.empty() && end != 0 &&
      (end == std::string::npos || text[end] == ' ' || text[end] == ',')) {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  }
  std::erase(text, '`');
  return text;
}

void appendUtf8(std::string& out, char32_t code) {
  if (code < 0x80) {
    out += static_cast<char>(code);
    return;
  }
  constexpr std::array<std::uint32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
  const unsigned following = 1U + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  out += static_cast<char>(leads[following] | (code >> (6 * following)));
  for (unsigned left = following; left > 0; --left) {
    out += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3FU));
  }
}

char32_t takeCharacter(std::string_view& text) {
  const auto [code, length] = firstCharacter(text);
  text.remove_prefix(std::max<std::size_t>(length, 1));
  return length == 0 ? 0xFFFD : code;
}

bool isUtf8(std::string_view text) {
  std::size_t length = 1;
  for (; !text.empty() && length > 0; text.remove_prefix(length)) {
    length = firstCharacter(text).second;
  }
  return text.empty();
}

std::string toBase64(std::string_view bytes, bool forUrl) {
  std::string text;
  unsigned pending = 0;
  int bits = 0;
  const auto put = [&](unsigned value) { text += (forUrl ? urlDigits : plainDigits)[value & 63U]; };
  for (const char byte : bytes) {
    pending = (pending << 8U) | static_cast<unsigned char>(byte);
    for (bits += 8; bits >= 6; bits -= 6) {
      put(pending >> (bits - 6));
    }
  }
  if (bits > 0) {
    put(pending << (6 - bits));
  }
  return forUrl ? text : text.append((4 - (text.size() % 4)) % 4, '=');
}

std::optional<std::string> fromUrlBase64(std::string_view text) {
  std::string bytes;
  unsigned pending = 0;
  int bits = 0;
  for (const char digit : text) {
    const std::size_t value = urlDigits.find(digit);
    if (value == std::string_view::npos) {
      return std::nullopt;
    }
    pending = (pending << 6U) | static_cast<unsigned>(value);
    bits += 6;
    if (bits >= 8) {
      bits -= 8;
      bytes += static_cast<char>(pending >> bits);
    }
  }
  return bytes;
}

}  // namespace rexbox::io
