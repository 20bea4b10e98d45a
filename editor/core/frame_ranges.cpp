#include "editor/core/frame_ranges.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "sprite/model/animation.hpp"

namespace rexbox::editor {

std::string formatRanges(const std::vector<int>& positions) {
  std::string text;
  for (std::size_t first = 0, last = 0; first < positions.size(); first = ++last) {
    while (last + 1 < positions.size() && positions[last + 1] == positions[last] + 1) {
      ++last;
    }
    text += fmt::format("{}{}", first > 0 ? ", " : "", positions[first] + 1);
    if (last > first) {
      text += fmt::format("-{}", positions[last] + 1);
    }
  }
  return text;
}

std::optional<std::vector<int>> parseRanges(std::string_view text, int count) {
  std::vector<int> positions;
  bool afterDash = false;
  while (!text.empty()) {
    const bool isDash = text.front() == '-' && !positions.empty();
    if (isDash || text.front() == ',' || text.front() == ' ') {
      afterDash = afterDash || isDash;
      text.remove_prefix(1);
      continue;
    }
    int number = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), number).ptr;
    if (number < 1 || number > count) {
      return std::nullopt;
    }
    text.remove_prefix(end - text.data());
    if (!std::exchange(afterDash, false)) {
      positions.push_back(number - 1);
    }
    while (positions.back() != number - 1) {
      positions.push_back(positions.back() + (positions.back() < number ? 1 : -1));
    }
  }
  return positions.size() <= sprite::maxPackFrames ? std::optional(positions) : std::nullopt;
}

}  // namespace rexbox::editor
