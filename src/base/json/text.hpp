#pragma once

#include <optional>
#include <string>
#include <string_view>

// Turns a file as people save it into text that a strict JSON parser accepts.
namespace rexbox::json {

/// The text without its byte order mark, and converted if that mark says UTF-16. Nothing if the
/// UTF-16 is damaged.
std::optional<std::string> toUtf8(std::string_view bytes);
/// Undoes `toUtf8`: `text` in the encoding of `model`, and with its byte order mark.
std::string encodedLike(std::string_view text, std::string_view model);

/// Overwrites comments and trailing commas with spaces, so that every offset stays the same.
std::string blankExtensions(std::string text);

/// Whether a file is UTF-8 with no byte order mark, comments or trailing commas.
inline bool isPlain(const std::string& bytes) {
  return toUtf8(bytes) == bytes && blankExtensions(bytes) == bytes;
}

/// The offset just past the string whose opening quote is at `start`.
std::size_t endOfString(std::string_view text, std::size_t start);

/// The end of the comment that starts at `index`, or `index` if none does or it never ends.
std::size_t endOfComment(std::string_view text, std::size_t index);

}  // namespace rexbox::json
