#include <fmt/core.h>

#include <memory>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "cli/commands.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"

namespace rexbox::cli {
namespace {

int listPacks(bool namesOnly) {
  if (namesOnly) {
    for (const pack::CatalogEntry& entry : pack::knownPacks()) {
      io::printLine(stdout, "{}", entry.id);
    }
    return args::exitSuccess;
  }
  const std::vector<pack::PackSummary> packs = pack::summarisePacks();
  std::size_t width = 0;
  for (const pack::PackSummary& each : packs) {
    width = std::max(width, each.id.size());
  }
  for (const pack::PackSummary& each : packs) {
    io::printLine(stdout, "{:<{}}  {:<9}  {}{}", each.id, width,
                  each.bundled ? "bundled" : "installed",
                  each.error ? "broken: " + json::headline(*each.error) : each.name,
                  each.description.empty() ? "" : ": " + each.description);
  }
  std::fflush(stdout);
  io::printText(stderr, fmt::format("\nTo install a pack, put its folder in {}\n",
                                    io::printable(io::userPackFolder().string())));
  return args::exitSuccess;
}

}  // namespace

args::Command listCommand() {
  auto namesOnly = std::make_shared<bool>();
  return {"list",
          "List the bundled and installed packs",
          {{"--names", "Print only their names", namesOnly.get()}},
          {"rexbox list"},
          [namesOnly] { return listPacks(*namesOnly); }};
}

}  // namespace rexbox::cli
