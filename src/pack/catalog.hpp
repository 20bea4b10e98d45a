#pragma once

#include <optional>
#include <string>
#include <vector>

#include "io/files.hpp"

namespace rexbox::pack {

inline constexpr const char* defaultPack = "classic";

struct CatalogEntry {
  /// The folder's name, by which commands know it.
  std::string id;
  io::Path folder;
  bool bundled = false;
};

/// Classic, the other bundled packs, then those in the user's pack folder.
std::vector<CatalogEntry> knownPacks();

/// The folder that a reference means: a path from `base` to a pack or its pack.json, or else the
/// name of a known pack. `self` is passed over, so that a folder called classic can extend classic.
std::optional<io::Path> findPack(const std::string& reference, const io::Path& base = {},
                                 const io::Path& self = {});

bool isBundled(const io::Path& folder);

/// How a file in `from` should name the pack in `folder`: by its name if that finds it, else by a
/// relative path.
std::string referenceTo(const io::Path& folder, const io::Path& from);

}  // namespace rexbox::pack
