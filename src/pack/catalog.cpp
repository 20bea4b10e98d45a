#include "pack/catalog.hpp"

#include <algorithm>

#include "io/folders.hpp"
#include "pack/pack.hpp"

namespace rexbox::pack {
namespace {

io::Path bundledFolder() {
  return io::shareFolder() / "data";
}

bool holdsPack(const io::Path& folder) {
  return io::isFile(io::findIgnoringCase(folder, fileNameOf(PackFile::Manifest)));
}

}  // namespace

std::vector<CatalogEntry> knownPacks() {
  std::vector<CatalogEntry> entries;
  for (const bool bundled : {true, false}) {
    for (const io::Path& folder :
         io::listFolder(bundled ? bundledFolder() : io::userPackFolder())) {
      if (holdsPack(folder)) {
        entries.push_back({folder.filename().string(), io::resolved(folder), bundled});
      }
    }
  }
  std::stable_partition(entries.begin(), entries.end(), [](const CatalogEntry& entry) {
    return entry.bundled && entry.id == defaultPack;
  });
  return entries;
}

std::optional<io::Path> findPack(const std::string& reference, const io::Path& base,
                                 const io::Path& self) {
  std::string slashed = reference;
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  io::Path path = base / slashed;
  if (json::sameName(path.filename().string(), fileNameOf(PackFile::Manifest))) {
    path = path.parent_path();
  }
  if (!reference.empty() && holdsPack(io::resolved(path))) {
    return io::resolved(path);
  }
  const std::vector<CatalogEntry> known = knownPacks();
  for (const bool exactly : {true, false}) {
    for (const CatalogEntry& entry : known) {
      if (entry.folder != self &&
          (exactly ? entry.id == reference : json::sameName(entry.id, reference))) {
        return entry.folder;
      }
    }
  }
  return std::nullopt;
}

bool isBundled(const io::Path& folder) {
  return io::resolved(folder).parent_path() == io::resolved(bundledFolder());
}

std::string referenceTo(const io::Path& folder, const io::Path& from) {
  const io::Path target = io::resolved(folder);
  std::string name = target.filename().string();
  if (findPack(name, from) == target) {
    return name;
  }
  return target.lexically_relative(io::resolved(from)).generic_string();
}

}  // namespace rexbox::pack
