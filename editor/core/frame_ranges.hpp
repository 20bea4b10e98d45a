#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Lists of frames as people write them: "1-4, 7" is the positions 0, 1, 2, 3 and 6.
namespace rexbox::editor {

std::string formatRanges(const std::vector<int>& positions);
/// A range may run backwards. Nothing if the text is no such list, or goes past `count`.
std::optional<std::vector<int>> parseRanges(std::string_view text, int count);

}  // namespace rexbox::editor
