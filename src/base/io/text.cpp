#include "base/io/text.hpp"

#include <utf8cpp/utf8.h>

#include <algorithm>
#include <iterator>
#include <websocketpp/base64/base64.hpp>

namespace rexbox::io {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

bool isUnprintable(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
  // Direction marks, embeddings and isolates, with the line and paragraph separators among them.
  return control || code == 0x61C || code == 0x200E || code == 0x200F ||
         (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string replaceUnprintable(std::string_view text,
                               const std::function<std::string(char32_t)>& replacement) {
  std::string result;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t code = takeCharacter(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    const bool isInvalid = code == replacementCharacter && bytes.size() == 1;
    if (isInvalid || isUnprintable(code)) {
      result += replacement(code);
    } else {
      result += bytes;
    }
  }
  return result;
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
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    }
  }
  return name;
}

std::string replaceAll(std::string text, std::string_view old, std::string_view replacement) {
  for (auto at = text.find(old); at != std::string::npos;
       at = text.find(old, at + replacement.size())) {
    text.replace(at, old.size(), replacement);
  }
  return text;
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
  utf8::unchecked::append(code, std::back_inserter(out));
}

char32_t takeCharacter(std::string_view& text) {
  constexpr std::size_t maxCharacterBytes = 4;
  const std::string_view start = text.substr(0, maxCharacterBytes);
  auto next = start.begin();
  if (utf8::find_invalid(start.begin(), start.end()) == next) {
    text.remove_prefix(1);
    return replacementCharacter;
  }
  const char32_t code = utf8::unchecked::next(next);
  text.remove_prefix(next - start.begin());
  return code;
}

bool isUtf8(std::string_view text) {
  return utf8::is_valid(text.begin(), text.end());
}

std::string toBase64(std::string_view bytes) {
  return websocketpp::base64_encode(std::string(bytes));
}

std::string toUrlBase64(std::string_view bytes) {
  std::string text = toBase64(bytes);
  std::ranges::replace(text, '+', '-');
  std::ranges::replace(text, '/', '_');
  std::erase(text, '=');
  return text;
}

std::string fromUrlBase64(std::string text) {
  std::ranges::replace(text, '-', '+');
  std::ranges::replace(text, '_', '/');
  return websocketpp::base64_decode(text);
}

}  // namespace rexbox::io
