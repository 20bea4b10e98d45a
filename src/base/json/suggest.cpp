#include <algorithm>

#include "base/json/diagnostic.hpp"
#include "base/json/value.hpp"

namespace rexbox::json {
namespace {

/// Edits between two words, where swapping neighbours counts as one.
std::size_t editDistance(const std::string& a, const std::string& b) {
  const std::size_t columns = b.size() + 1;
  std::vector<std::size_t> table((a.size() + 1) * columns);
  const auto cell = [&](std::size_t i, std::size_t j) -> std::size_t& {
    return table[(i * columns) + j];
  };
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cell(i, j) = i + j;
        continue;
      }
      cell(i, j) = std::min({cell(i - 1, j) + 1, cell(i, j - 1) + 1,
                             cell(i - 1, j - 1) + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cell(i, j) = std::min(cell(i, j), cell(i - 2, j - 2) + 1);
      }
    }
  }
  return table.back();
}

}  // namespace

std::string closestName(std::string_view word, const std::vector<std::string>& candidates) {
  constexpr std::size_t maxWordLength = 64;
  const std::string wanted = folded(word.substr(0, maxWordLength));
  std::size_t best = 2 + (wanted.size() / 4);
  std::string closest;
  for (const std::string& candidate : candidates) {
    const std::string known = folded(std::string_view(candidate).substr(0, maxWordLength));
    std::size_t distance = editDistance(wanted, known);
    // An abbreviation: "w" for "width", "boxes" for "collisionBoxes".
    if (!wanted.empty() && known.starts_with(wanted)) {
      distance = 0;
    } else if (!wanted.empty() && known.ends_with(wanted)) {
      distance = std::min<std::size_t>(distance, 1);
    }
    if (distance < best && distance < std::max(wanted.size(), known.size())) {
      best = distance;
      closest = candidate;
    }
  }
  return closest;
}

}  // namespace rexbox::json
