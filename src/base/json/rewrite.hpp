#pragma once

#include <string>

#include "base/json/document.hpp"

namespace rexbox::json {

/// The document's file, changed only where `wanted` differs from it. Its encoding, line endings,
/// layout and every comment stay, and a comment moves with its item.
std::string rewrite(const Document& document, const Value& wanted);

}  // namespace rexbox::json
