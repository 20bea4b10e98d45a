#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "base/io/files.hpp"
#include "base/io/transaction.hpp"

namespace rexbox::pack {

inline constexpr const char* defaultPack = "classic";

struct CatalogEntry {
  /// The name of the folder or zip, by which commands know it.
  std::string id;
  /// Here as everywhere, a pack's folder may be a zip.
  io::Path folder;
  bool bundled = false;
};

/// The files of a folder or a zip. An error's details are the remedy.
io::Result<io::OpenedFolder> openPackFiles(const io::Path& place);

/// Classic, the other bundled packs, then those in the user's pack folder.
std::vector<CatalogEntry> knownPacks();

/// Answers any number of references from one look at the known packs, taken when first needed.
class Catalog {
 public:
  /// The folder that a reference means: a path from `base` to a pack or its pack.json, or else the
  /// name of a known pack. `self` is passed over, so that a folder called classic can extend
  /// classic.
  std::optional<io::Path> find(const std::string& reference, const io::Path& base = {},
                               const io::Path& self = {});
  /// "; did you mean ...?" for a reference that is close to a known pack's name, or nothing.
  std::string suggest(const std::string& reference);
  const std::vector<CatalogEntry>& entries();

 private:
  std::optional<std::vector<CatalogEntry>> entries_;
  /// By the folded name.
  std::multimap<std::string, std::size_t> positions_;
};

inline std::optional<io::Path> findPack(const std::string& reference, const io::Path& base = {}) {
  return Catalog().find(reference, base);
}

bool isBundled(const io::Path& folder);

/// How a file in `from` should name the pack in `folder`: by its name if that finds it, else by a
/// relative path.
std::string referenceTo(const io::Path& folder, const io::Path& from);

}  // namespace rexbox::pack
