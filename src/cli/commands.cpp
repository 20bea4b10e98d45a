#include "cli/commands.hpp"

#include <fmt/core.h>

#include "io/text.hpp"
#include "pack/load.hpp"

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
