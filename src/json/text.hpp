#pragma once

#include <string>
#include <string_view>

// Turns a file as people save it into text that a strict JSON parser accepts.
namespace rexbox::json {

/// From UTF-8 or UTF-16, with or without a byte order mark, to UTF-8 without one.
std::string toUtf8(std::string_view bytes);

struct StrictText {
  std::string text;
  bool hadComments = false;
};
/// Overwrites comments and trailing commas with spaces, so that every offset stays the same.
StrictText blankExtensions(std::string text);

/// The offset just past the string whose opening quote is at `start`.
std::size_t endOfString(std::string_view text, std::size_t start);

}  // namespace rexbox::json
