#include "cli/commands.hpp"

#include <fmt/core.h>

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

}  // namespace rexbox::cli
