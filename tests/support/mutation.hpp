#pragma once

#include <string>

#include "json/value.hpp"
#include "sim/random.hpp"

namespace rexbox::test {

/// Makes one change to the structure: a value is duplicated, retyped, deleted, moved or renamed.
void mutate(json::Value& root, sim::Random& random);

/// The value as a person might lay it out, with comments numbered from 0 in `comments`.
std::string untidyText(const json::Value& value, sim::Random& random, int& comments);

}  // namespace rexbox::test
