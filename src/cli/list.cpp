#include <fmt/core.h>

#include <memory>

#include "cli/commands.hpp"
#include "io/folders.hpp"
#include "pack/catalog.hpp"
#include "pack/load.hpp"

namespace rexbox::cli {
namespace {

int listPacks(bool namesOnly) {
  const std::vector<pack::CatalogEntry> entries = pack::knownPacks();
  std::size_t width = 0;
  for (const pack::CatalogEntry& entry : entries) {
    width = std::max(width, entry.id.size());
  }
  for (const pack::CatalogEntry& entry : entries) {
    if (namesOnly) {
      fmt::print("{}\n", entry.id);
      continue;
    }
    const pack::Loaded loaded = pack::loadPack(entry.folder, {});
    std::string about = loaded.ok()
                            ? loaded.pack->name
                            : "broken: " + json::headline(*json::firstError(loaded.diagnostics));
    if (loaded.ok() && !loaded.pack->description.empty()) {
      about += ": " + loaded.pack->description;
    }
    fmt::print("{:<{}}  {:<9}  {}\n", entry.id, width, entry.bundled ? "bundled" : "installed",
               json::printable(about));
  }
  if (!namesOnly) {
    std::fflush(stdout);
    fmt::print(stderr, "\nTo install a pack, put its folder in {}\n",
               io::userPackFolder().string());
  }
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
