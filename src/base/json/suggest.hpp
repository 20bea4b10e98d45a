#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rexbox::json {

/// The candidate that `word` is most likely a slip for, or nothing if none is close.
std::string closestName(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace rexbox::json
