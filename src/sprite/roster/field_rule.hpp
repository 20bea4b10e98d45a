#pragma once

#include "base/json/document.hpp"

// One field of a box's data, as a user describes it with JSON Schema's keywords. Unlike
// json::Schema, this is exact about letter case, because a game is.
namespace rexbox::sprite {

/// The member that is spelt exactly so, or null.
const json::Value* exactly(const json::Value& object, std::string_view key);

/// Reports each keyword that is unknown or has a value of the wrong kind, and a default that does
/// not fit. A rule that could not be applied must not seem to pass.
void checkFieldRule(const json::Document& document, const json::Value& rule,
                    json::Diagnostics& diagnostics);

/// What the value would have to be, such as "at least 0". Empty if it fits.
std::string unmetDemand(const json::Value& rule, const json::Value& value);

}  // namespace rexbox::sprite
