#include "base/io/pattern.hpp"

#include <regex>

namespace rexbox::io {

struct Pattern::Compiled {
  std::regex expression;
};

Pattern::Pattern(const std::string& expression, Case letters) {
  try {
    const auto flags = letters == Case::Ignored ? std::regex::icase : std::regex::ECMAScript;
    compiled_ = std::make_shared<const Compiled>(Compiled{std::regex(expression, flags)});
  } catch (const std::regex_error&) {
    compiled_ = nullptr;
  }
}

std::optional<Pattern::Match> Pattern::findIn(const std::string& text) const {
  std::smatch match;
  try {
    if (!compiled_ || !std::regex_search(text, match, compiled_->expression)) {
      return std::nullopt;
    }
  } catch (const std::regex_error&) {
    // The pages' library gives up on a search that backtracks too much.
    return std::nullopt;
  }
  return Match{match.prefix(), {match.begin(), match.end()}, match.suffix()};
}

}  // namespace rexbox::io
