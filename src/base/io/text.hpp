#pragma once

#include <fmt/core.h>

#include <cstdio>
#include <functional>
#include <string>
#include <string_view>

// Text on its way to a terminal or a file name. Any of it may come from a stranger's pack.

namespace rexbox::io {

/// Replaces each control or direction character, and each byte that is not UTF-8 (as U+FFFD).
std::string replaceUnprintable(std::string_view text,
                               const std::function<std::string(char32_t)>& replacement);

/// The text with a space for each unprintable character, line breaks included.
std::string printable(std::string_view text);

/// Takes a character off the front of text that is not empty. U+FFFD for a byte that is not UTF-8.
char32_t takeCharacter(std::string_view& text);
void appendUtf8(std::string& out, char32_t code);
bool isUtf8(std::string_view text);
/// Changes only ASCII letters.
std::string lowerCase(std::string name);
std::string replaceAll(std::string text, std::string_view old, std::string_view replacement);
/// Capitalises a terminal message and drops its backticks. A name at its start keeps its case.
std::string asSentence(std::string text);

std::string toBase64(std::string_view bytes);
/// Base64 with `-` and `_` for its two signs, and no padding.
std::string toUrlBase64(std::string_view bytes);
/// Stops at the first character that is not base64.
std::string fromUrlBase64(std::string text);

/// "1 frame" or "2 frames". Give `many` for an irregular plural.
inline std::string counted(std::uint64_t count, const std::string& one,
                           const std::string& many = {}) {
  const std::string plural = many.empty() ? one + "s" : many;
  return std::to_string(count) + " " + (count == 1 ? one : plural);
}

/// `name`, or else the first of name-2, name-3 and so on that is not `taken`.
std::string firstFree(const std::string& name, const std::string& separator, auto taken) {
  std::string free = name;
  for (int number = 2; taken(free); ++number) {
    free = name + separator + std::to_string(number);
  }
  return free;
}

/// Prints whole lines, keeping no unprintable character but the line breaks.
void printText(std::FILE* stream, std::string_view text);

/// Prints exactly one line, whatever the arguments hold.
template <class... Arguments>
void printLine(std::FILE* stream, fmt::format_string<Arguments...> pattern,
               Arguments&&... arguments) {
  printText(stream, printable(fmt::format(pattern, std::forward<Arguments>(arguments)...)) + '\n');
}

}  // namespace rexbox::io
