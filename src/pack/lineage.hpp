#pragma once

#include <vector>

#include "pack/load.hpp"

namespace rexbox::pack {

/// One pack's own files, checked against their schemas.
struct PackFiles {
  io::Path folder;
  Documents documents;
  /// False if a file that exists could not be parsed, so what it would give is unknown.
  bool parsed = true;
};

struct Lineage {
  /// The pack, then its parent, and so on.
  std::vector<PackFiles> packs;
  /// False if an ancestor is unknown or unreadable.
  bool complete = true;
};

/// Follows `extends` from a folder, adding to the diagnostics and files of `loaded`.
Lineage readLineage(const io::Path& folder, const std::vector<io::FileContent>& unsaved,
                    Loaded& loaded);

/// "; did you mean ...?" for a reference that is close to a known pack's name, or nothing.
std::string suggestPack(const std::string& reference);

}  // namespace rexbox::pack
