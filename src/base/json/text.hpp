#pragma once

#include <string>
#include <string_view>

// Turns a file as people save it into text that a strict JSON parser accepts.
namespace rexbox::json {

/// From UTF-8 or UTF-16, with or without a byte order mark, to UTF-8 without one.
std::string toUtf8(std::string_view bytes);
/// The way back: `text` in the encoding of `model`, and with its byte order mark.
std::string encodedLike(std::string_view text, std::string_view model);

/// Overwrites comments and trailing commas with spaces, so that every offset stays the same.
std::string blankExtensions(std::string text);

/// The offset just past the string whose opening quote is at `start`.
std::size_t endOfString(std::string_view text, std::size_t start);

/// The end of the comment that starts at `index`, or `index` if none does or it never ends.
std::size_t endOfComment(std::string_view text, std::size_t index);

}  // namespace rexbox::json
