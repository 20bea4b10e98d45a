#pragma once

#include <string_view>

namespace rexbox::io {

/// Whether two names may differ only in how their accents are stored. macOS writes "é" as "e" and
/// a combining mark, where other systems write one character. The rule needs no Unicode tables: a
/// letter with marks matches any one character beyond ASCII. Korean syllables match exactly.
bool matchesButForAccents(std::string_view first, std::string_view second);

bool isAscii(std::string_view text);

}  // namespace rexbox::io
