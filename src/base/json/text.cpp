#include "base/json/text.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <iterator>

namespace rexbox::json {
namespace {

constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
constexpr std::string_view littleEndianMark = "\xFF\xFE";
constexpr std::string_view bigEndianMark = "\xFE\xFF";

bool isUtf16(std::string_view bytes) {
  return bytes.starts_with(littleEndianMark) || bytes.starts_with(bigEndianMark);
}

}  // namespace

std::optional<std::string> toUtf8(std::string_view bytes) {
  std::string text;
  if (isUtf16(bytes)) {
    const bool bigEndian = bytes.starts_with(bigEndianMark);
    std::u16string units;
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
      const auto high = static_cast<unsigned char>(bytes[bigEndian ? index : index + 1]);
      const auto low = static_cast<unsigned char>(bytes[bigEndian ? index + 1 : index]);
      units += static_cast<char16_t>((high << 8U) | low);
    }
    try {
      utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
      return std::nullopt;
    }
  } else {
    text = bytes;
  }
  // Converting a file that has a mark leaves it with two.
  std::string_view content = text;
  while (content.starts_with(utf8Mark)) {
    content.remove_prefix(utf8Mark.size());
  }
  return std::string(content);
}

std::string encodedLike(std::string_view text, std::string_view model) {
  if (!isUtf16(model)) {
    return std::string(model.starts_with(utf8Mark) ? utf8Mark : "").append(text);
  }
  std::string valid;
  utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
  std::u16string units = u"\uFEFF";
  utf8::utf8to16(valid.begin(), valid.end(), std::back_inserter(units));
  const bool bigEndian = model.starts_with(bigEndianMark);
  std::string bytes;
  for (const char16_t unit : units) {
    bytes += static_cast<char>(bigEndian ? unit >> 8U : unit);
    bytes += static_cast<char>(bigEndian ? unit : unit >> 8U);
  }
  return bytes;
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
      const bool followsItem = previous != '[' && previous != '{';
      comma = letter == ',' && followsItem ? index : std::string::npos;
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
