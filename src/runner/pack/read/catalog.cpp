#include "runner/pack/read/catalog.hpp"

#include <algorithm>
#include <span>

#include "base/io/folders.hpp"
#include "base/io/source.hpp"
#include "base/json/diagnostic.hpp"
#include "base/zip/zip.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::pack {
namespace {

io::Path bundledFolder() {
  return io::shareFolder() / "data";
}

bool holdsPack(const io::Path& folder) {
  const char* manifest = fileNameOf(PackFile::Manifest);
  // Not through the source, so that a pack.json which links outside is reported when it is read.
  return io::isFile(folder / manifest) || io::isZip(folder) ||
         io::isFile(folder /
                    io::folderSource(io::resolved(folder))->find(manifest).value_or(manifest));
}

std::string idOf(const io::Path& place) {
  return (io::isFolder(place) ? place.filename() : place.stem()).string();
}

}  // namespace

io::Result<io::OpenedFolder> openPackFiles(const io::Path& place) {
  if (!io::isZip(place)) {
    return io::openFolder(place);
  }
  const io::Result<io::SourcePtr> zip = io::zipSource(place, fileNameOf(PackFile::Manifest));
  return zip ? io::Result(io::OpenedFolder{*zip}) : zip.error();
}

std::vector<CatalogEntry> knownPacks() {
  std::vector<CatalogEntry> entries;
  for (const bool bundled : {true, false}) {
    for (const io::Path& folder :
         io::listFolder(bundled ? bundledFolder() : io::userPackFolder())) {
      if (holdsPack(folder)) {
        // A zip that has been unpacked beside itself keeps its ending.
        const bool unpacked = io::isFolder(folder.parent_path() / idOf(folder));
        entries.push_back(
            {unpacked ? folder.filename().string() : idOf(folder), io::resolved(folder), bundled});
      }
    }
  }
  std::stable_partition(entries.begin(), entries.end(), [](const CatalogEntry& entry) {
    return entry.bundled && entry.id == defaultPack;
  });
  return entries;
}

const std::vector<CatalogEntry>& Catalog::entries() {
  if (!entries_) {
    for (const CatalogEntry& entry : entries_.emplace(knownPacks())) {
      positions_.emplace(json::folded(entry.id), positions_.size());
    }
  }
  return *entries_;
}

std::optional<io::Path> Catalog::find(const std::string& reference, const io::Path& base,
                                      const io::Path& self) {
  std::string slashed = reference;
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  io::Path path = base / slashed;
  if (json::sameName(path.filename().string(), fileNameOf(PackFile::Manifest))) {
    path = path.parent_path();
  }
  if (io::Path folder = io::resolved(path); !reference.empty() && holdsPack(folder)) {
    return folder;
  }
  // The usual case needs no look at the installed packs.
  if (!entries_) {
    const io::Path bundled = bundledFolder() / reference;
    if (bundled.filename() == reference && holdsPack(bundled) && io::resolved(bundled) != self) {
      return io::resolved(bundled);
    }
  }
  const std::vector<CatalogEntry>& known = entries();
  const auto [first, last] = positions_.equal_range(json::folded(reference));
  for (const bool exactly : {true, false}) {
    for (auto position = first; position != last; ++position) {
      if (const CatalogEntry& entry = known[position->second];
          entry.folder != self && (!exactly || entry.id == reference)) {
        return entry.folder;
      }
    }
  }
  return std::nullopt;
}

std::string Catalog::suggest(const std::string& reference) {
  // Every name is compared, which would be quadratic over a folder full of broken packs.
  constexpr std::size_t maxNames = 100;
  std::vector<std::string> names;
  for (const CatalogEntry& entry :
       std::span(entries()).first(std::min(entries().size(), maxNames))) {
    names.push_back(entry.id);
  }
  const std::string guess = json::closestName(reference, names);
  return guess.empty() ? "" : "; did you mean \"" + guess + "\"?";
}

bool isBundled(const io::Path& folder) {
  return io::resolved(folder).parent_path() == io::resolved(bundledFolder());
}

std::string referenceTo(const io::Path& folder, const io::Path& from) {
  const io::Path target = io::resolved(folder);
  std::string name = idOf(target);
  if (findPack(name, from) == target) {
    return name;
  }
  return target.lexically_relative(io::resolved(from)).generic_string();
}

}  // namespace rexbox::pack
