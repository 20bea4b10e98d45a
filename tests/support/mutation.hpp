#pragma once

#include <string>

#include "base/geometry/random.hpp"
#include "base/json/value.hpp"

namespace rexbox::test {

/// Makes one change to the structure: a value is duplicated, retyped, deleted, moved or renamed.
void mutate(json::Value& root, Random& random);

/// The value as a person might lay it out, with comments numbered from 0 in `comments`.
std::string untidyText(const json::Value& value, Random& random, int& comments);

}  // namespace rexbox::test
