#include "cli/commands.hpp"

#include <charconv>

#include "base/io/text.hpp"
#include "runner/pack/read/load.hpp"

namespace rexbox::cli {

std::optional<pack::Pack> loadOrReport(const std::string& reference) {
  pack::Loaded loaded = pack::loadPack(reference);
  if (!loaded.ok()) {
    io::printText(stderr, json::describe(loaded.diagnostics));
    return std::nullopt;
  }
  return std::move(loaded.pack);
}

std::vector<int> parseNumbers(std::string_view text, std::string_view separators) {
  std::vector<int> numbers;
  for (const char* at = text.data();; ++at) {
    const auto [next, error] = std::from_chars(at, text.end(), numbers.emplace_back());
    const bool last = (at = next) == text.end();
    if (error != std::errc{} || numbers.back() < 0 ||
        (!last && !separators.substr(numbers.size() - 1).starts_with(*at))) {
      return {};
    }
    if (last) {
      return numbers;
    }
  }
}

}  // namespace rexbox::cli
