#pragma once

#include <map>
#include <vector>

#include "base/io/source.hpp"
#include "runner/pack/read/assets.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"

namespace rexbox::pack {

/// One pack's own files, checked against their schemas.
struct PackFiles {
  io::SourcePtr source;
  Documents documents;
  json::Diagnostics diagnostics;
  /// False if a file that exists could not be parsed, so what it would give is unknown.
  bool parsed = true;

  const io::Path& folder() const { return source->root(); }
};

struct ParentChain {
  /// The pack, then its parent, and so on.
  std::vector<PackFiles> packs;
  /// False if an ancestor is unknown or unreadable.
  bool complete = true;
};

/// Follows `extends`, reading each parent once however many packs share it.
class ParentChainReader {
 public:
  /// Adds to the diagnostics and the watch of `loaded`. `folder` must be resolved.
  ParentChain read(const io::Path& folder, const io::Overlay& unsaved, Loaded& loaded);

  Catalog catalog;

 private:
  std::optional<io::Path> followExtends(const std::vector<PackFiles>& chain,
                                        json::Diagnostics& diagnostics);

  std::map<io::Path, PackFiles> parents_;
};

/// Lays one pack's files over its parent, which may be null. Reports what is then missing or
/// doubled; if the parent is not `fullyKnown`, nothing counts as missing.
Pack inherit(const std::shared_ptr<const Pack>& parent, bool fullyKnown, const PackFiles& files,
             AssetStore& assets, json::Diagnostics& diagnostics);

}  // namespace rexbox::pack
