#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "base/json/value.hpp"

namespace rexbox::json {

enum class Severity : std::uint8_t { Error, Warning };

/// A finding about a place in a file.
struct Diagnostic {
  Severity severity = Severity::Error;
  /// The code must stay the same between releases: scripts and `silence` lists name it.
  std::string code;
  std::string message;
  std::string remedy;
  std::string file;
  /// Lines and columns start at 1, and columns count characters.
  int line = 1;
  int column = 1;
  /// A JSON pointer.
  std::string pointer;
  /// The line, shortened if long, and the number of characters in it before the place.
  std::string excerpt;
  int caret = 0;
};
using Diagnostics = std::vector<Diagnostic>;

int count(const Diagnostics& diagnostics, Severity severity);
/// Null if there is none.
const Diagnostic* firstError(const Diagnostics& diagnostics);

/// `FILE:LINE:COLUMN: error: MESSAGE [code]`
std::string headline(const Diagnostic& diagnostic);
/// The headline, the line with a caret, and the remedy. Ends in a newline.
std::string describe(const Diagnostic& diagnostic);
std::string describe(const Diagnostics& diagnostics);
Value toJson(const Diagnostic& diagnostic);

/// The candidate that `word` is most likely a typo of, or nothing if none is close.
std::string closestName(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace rexbox::json
