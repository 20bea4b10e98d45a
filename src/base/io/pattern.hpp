#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace rexbox::io {

/// A regular expression, as JavaScript writes them. It wraps <regex>, which costs seconds in each
/// source that uses it.
class Pattern {
 public:
  enum class Case : std::uint8_t { Matters, Ignored };

  struct Match {
    std::string before;
    /// All that matched, and then what each pair of brackets did.
    std::vector<std::string> groups;
    std::string after;

    std::string remainder() const { return before + after; }
  };

  explicit Pattern(const std::string& expression, Case letters = Case::Matters);

  /// False if the expression is broken. Such a pattern finds nothing.
  bool isValid() const { return compiled_ != nullptr; }
  /// The first match. The search is recursive, so keep the text to a few thousand characters.
  std::optional<Match> findIn(const std::string& text) const;

 private:
  struct Compiled;
  std::shared_ptr<const Compiled> compiled_;
};

}  // namespace rexbox::io
