#include "base/json/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"

namespace rexbox::json {
namespace {

const char* severityName(Severity severity) {
  return severity == Severity::Error ? "error" : "warning";
}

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

int count(const Diagnostics& diagnostics, Severity severity) {
  return static_cast<int>(std::ranges::count(diagnostics, severity, &Diagnostic::severity));
}

const Diagnostic* firstError(const Diagnostics& diagnostics) {
  const auto found = std::ranges::find(diagnostics, Severity::Error, &Diagnostic::severity);
  return found == diagnostics.end() ? nullptr : &*found;
}

std::string headline(const Diagnostic& diagnostic) {
  return io::printable(fmt::format("{}:{}:{}: {}: {} [{}]", diagnostic.file, diagnostic.line,
                                   diagnostic.column, severityName(diagnostic.severity),
                                   diagnostic.message, diagnostic.code));
}

std::string describe(const Diagnostic& diagnostic) {
  std::string text = headline(diagnostic) + '\n';
  if (!diagnostic.excerpt.empty()) {
    text += fmt::format("{:>5} | {}\n      | {:>{}}\n", diagnostic.line, diagnostic.excerpt, '^',
                        diagnostic.caret + 1);
  }
  if (!diagnostic.remedy.empty()) {
    text += fmt::format("      = {}\n", io::printable(diagnostic.remedy));
  }
  return text;
}

std::string describe(const Diagnostics& diagnostics) {
  std::string text;
  for (const Diagnostic& diagnostic : diagnostics) {
    text += describe(diagnostic);
  }
  return text;
}

Value toJson(const Diagnostic& diagnostic) {
  return object({{"file", diagnostic.file},
                 {"line", diagnostic.line},
                 {"column", diagnostic.column},
                 {"severity", severityName(diagnostic.severity)},
                 {"code", diagnostic.code},
                 {"message", diagnostic.message},
                 {"remedy", diagnostic.remedy},
                 {"pointer", diagnostic.pointer},
                 {"excerpt", diagnostic.excerpt}});
}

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
