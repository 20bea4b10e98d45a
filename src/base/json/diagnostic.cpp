#include "base/json/diagnostic.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"

namespace rexbox::json {
namespace {

const char* severityName(Severity severity) {
  return severity == Severity::Error ? "error" : "warning";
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

}  // namespace rexbox::json
