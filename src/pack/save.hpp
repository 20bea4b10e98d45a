#pragma once

#include <vector>

#include "io/transaction.hpp"
#include "pack/pack.hpp"

namespace rexbox::pack {

/// The files that make up the pack: its JSON, merged into what was read, and any added images in
/// use. A file whose content has not changed keeps its exact bytes. A pure function of the pack.
///
/// Inherited types keep their order when read back, so a renamed one belongs at the end of `types`.
std::vector<io::FileContent> renderPack(const Pack& pack);

struct SaveReport {
  /// The files that differed from the disk.
  std::vector<io::Path> written;
  /// Copies of files whose comments the save would have lost. Tell the user.
  std::vector<io::Path> keptOriginals;
};

/// Writes renderPack to `pack.folder`, all or nothing. The pack stays valid for further edits and
/// saves. Refuses, writing nothing, if the result would not open again.
io::Result<SaveReport> savePack(const Pack& pack);

/// The same pack as it would be in another folder, for "save as": `extends` is adjusted and its
/// own images come along.
Pack relocated(const Pack& pack, const io::Path& folder);

/// The whole pack after inheritance, with defaults written out.
json::Value flatten(const Pack& pack);

}  // namespace rexbox::pack
