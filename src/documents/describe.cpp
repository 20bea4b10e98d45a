#include "documents/describe.hpp"

#include <algorithm>

#include "base/io/text.hpp"
#include "runner/pack/read/load.hpp"
#include "sprite/character/file.hpp"

namespace rexbox::documents {
namespace {

/// The content of the document's main file. Null if it cannot be read.
json::Value mainFileAt(const io::Path& place) {
  const sprite::DocumentFormat& format = formatAt(place);
  const io::Result<io::SourcePtr> files = format.openFiles(place);
  const auto main = files ? (*files)->find(format.textFilesAt(place).front()) : std::nullopt;
  if (!main) {
    return {};
  }
  json::Diagnostics ignored;
  const auto parsed = json::parseRead((*files)->read(*main, json::maxFileBytes), {}, ignored);
  return parsed ? parsed->root : json::Value{};
}

}  // namespace

std::string nameAt(const io::Path& place) {
  const std::string own = mainFileAt(place)["name"].text();
  return io::printable(own.empty() ? place.filename().string() : own);
}

std::int64_t changedAt(const io::Path& place) {
  if (!io::isFolder(place)) {
    return io::modifiedAt(place);
  }
  std::int64_t latest = 0;
  for (const io::Path& file : formatAt(place).textFilesAt(place)) {
    latest = std::max(latest, io::modifiedAt(place / file));
  }
  return latest;
}

std::vector<io::Path> modsOf(const io::Path& place, const std::vector<io::Path>& candidates) {
  pack::Catalog catalog;
  std::vector<io::Path> mods;
  for (const io::Path& each : candidates) {
    const std::string parent =
        sprite::holdsCharacter(each) ? "" : mainFileAt(each)["extends"].text();
    if (!parent.empty() && catalog.find(parent, each, each) == place) {
      mods.push_back(each);
    }
  }
  return mods;
}

std::vector<io::Path> documentsBelow(const io::Path& folder) {
  if (io::isFile(folder / pack::packFileNames.front())) {
    return {folder};
  }
  std::vector<io::Path> all = sprite::charactersIn(folder);
  for (const io::Path& entry : io::listFolder(folder)) {
    if (io::isFolder(entry) && !entry.filename().native().starts_with('.')) {
      std::ranges::move(documentsBelow(entry), std::back_inserter(all));
    }
  }
  return all;
}

}  // namespace rexbox::documents
