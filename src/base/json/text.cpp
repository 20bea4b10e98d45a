#include "base/json/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "base/io/text.hpp"

namespace rexbox::json {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
  const auto unitAt = [&](std::size_t index) -> std::uint32_t {
    const auto first = static_cast<unsigned char>(bytes[index]);
    const auto second = static_cast<unsigned char>(bytes[index + 1]);
    return bigEndian ? (first * 256U) + second : (second * 256U) + first;
  };
  std::string out;
  for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
    std::uint32_t code = unitAt(index);
    if ((code & 0xFC00U) == 0xD800 && index + 3 < bytes.size() &&
        (unitAt(index + 2) & 0xFC00U) == 0xDC00) {
      index += 2;
      code = 0x10000 + ((code & 0x3FFU) << 10U) + (unitAt(index) & 0x3FFU);
    }
    io::appendUtf8(out, code);
  }
  return out;
}

enum class Encoding : std::uint8_t { Utf8, Utf16Little, Utf16Big };

Encoding encodingOf(std::string_view bytes) {
  // JSON starts with ASCII, so a zero among the first two bytes also gives UTF-16 away.
  if (bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0)) {
    return Encoding::Utf16Big;
  }
  const bool little = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == 0);
  return little ? Encoding::Utf16Little : Encoding::Utf8;
}

/// The inverse of fromUtf16, so a lone surrogate in a comment survives.
std::string toUtf16(std::string_view text, bool bigEndian) {
  std::string out;
  const auto append = [&](std::uint32_t unit) {
    out += static_cast<char>(bigEndian ? unit >> 8U : unit);
    out += static_cast<char>(bigEndian ? unit : unit >> 8U);
  };
  for (std::size_t index = 0; index < text.size();) {
    const auto lead = static_cast<unsigned char>(text[index++]);
    const int ones = std::countl_one(lead);
    std::uint32_t code = lead & (0x7FU >> static_cast<unsigned>(ones));
    for (int more = 1; more < ones && index < text.size(); ++more) {
      code = (code << 6U) | (static_cast<unsigned char>(text[index++]) & 0x3FU);
    }
    if (code >= 0x10000) {
      append(0xD800 + ((code - 0x10000) >> 10U));
    }
    append(code >= 0x10000 ? 0xDC00 + (code & 0x3FFU) : code);
  }
  return out;
}

}  // namespace

std::string encodedLike(std::string_view text, std::string_view model) {
  const bool marked = model.starts_with("\xEF\xBB\xBF") || model.starts_with("\xFF\xFE") ||
                      model.starts_with("\xFE\xFF");
  const std::string whole = (marked ? "\xEF\xBB\xBF" : "") + std::string(text);
  const Encoding encoding = encodingOf(model);
  return encoding == Encoding::Utf8 ? whole : toUtf16(whole, encoding == Encoding::Utf16Big);
}

std::string toUtf8(std::string_view bytes) {
  const Encoding encoding = encodingOf(bytes);
  std::string text = encoding == Encoding::Utf8 ? std::string(bytes)
                                                : fromUtf16(bytes, encoding == Encoding::Utf16Big);
  std::size_t marks = 0;
  while (std::string_view(text).substr(marks).starts_with("\xEF\xBB\xBF")) {
    marks += 3;
  }
  return text.erase(0, marks);
}

std::size_t endOfString(std::string_view text, std::size_t start) {
  std::size_t index = start + 1;
  while (index < text.size() && text[index] != '"') {
    index += text[index] == '\\' ? 2 : 1;
  }
  return std::min(index + 1, text.size());
}

std::string blankExtensions(std::string text) {
  std::size_t comma = std::string::npos;
  char previous = '[';
  for (std::size_t index = 0; index < text.size();) {
    const char letter = text[index];
    if (letter == '/') {
      const std::size_t end = endOfComment(text, index);
      if (end == index) {
        break;  // The parser reports it.
      }
      text.replace(index, end - index, end - index, ' ');

      index = end;
      continue;
    }
    if (letter != ' ' && letter != '\t' && letter != '\r' && letter != '\n') {
      if ((letter == ']' || letter == '}') && comma != std::string::npos) {
        text[comma] = ' ';
      }
      comma = letter == ',' && previous != '[' && previous != '{' ? index : std::string::npos;
      previous = letter;
    }
    index = letter == '"' ? endOfString(text, index) : index + 1;
  }
  // The parser would take a zero byte for the end of the file and ignore the rest.
  std::replace(text.begin(), text.end(), '\0', '\1');
  return text;
}

std::size_t endOfComment(std::string_view text, std::size_t index) {
  if (text.substr(index, 2) == "//") {
    return std::min(text.find_first_of("\r\n", index), text.size());
  }
  const std::size_t end = text.substr(index, 2) == "/*" ? text.find("*/", index + 2) : text.npos;
  return end == text.npos ? index : end + 2;
}

}  // namespace rexbox::json
