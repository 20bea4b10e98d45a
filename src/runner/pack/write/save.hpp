#pragma once

#include <map>
#include <set>
#include <vector>

#include "base/io/transaction.hpp"
#include "runner/pack/model/pack.hpp"

namespace rexbox::pack {

/// The files that make up the pack: its JSON, merged into what was read, and any added images in
/// use. Only the text of the values that changed is rewritten. A pure function of the pack.
///
/// Inherited types keep their order when read back, so a renamed one belongs at the end of `types`.
std::vector<io::FileContent> renderPack(const Pack& pack);

/// The format that it was read in, unless one of its own fields needs a later one.
int formatToSave(const Pack& pack);

/// The fingerprint of each file that a pack read from its own folder.
std::map<io::Path, std::uint64_t> ownFilesOf(const Pack& pack);

struct SaveOptions {
  /// The pack as it was last read from its folder. Without it, the one being saved.
  const Pack* lastRead = nullptr;
  /// Replaces files that have changed since then, keeping copies, instead of refusing.
  bool overwrite = false;
  /// The fingerprints of other contents that must not be replaced without a copy.
  std::set<std::uint64_t> keep;
};

struct SaveReport {
  /// The files that differed from the disk.
  std::vector<io::Path> written;
  /// Copies of files that held someone else's changes. Tell the user.
  std::vector<io::Path> keptOriginals;
  /// What the written files held before, by fingerprint.
  std::map<std::uint64_t, std::shared_ptr<const std::string>> replaced;
  /// The pack as its files now give it.
  Pack saved;
};

/// Writes what has changed in renderPack to `pack.folder`, all or nothing. Refuses if the result
/// would not open again, or with Cause::WouldOverwrite if such a file is no longer as it was read.
io::Result<SaveReport> savePack(const Pack& pack, const SaveOptions& options = {});

/// Reads the images and sounds that the pack has from `folder`, so that renderPack includes them.
void takeAlong(Pack& pack, const io::Path& folder);

/// The same pack as it would be in another folder, for "save as": `extends` is adjusted and its
/// own images come along.
Pack relocated(const Pack& pack, const io::Path& folder);

/// The whole pack after inheritance, with defaults written out.
json::Value flatten(const Pack& pack);

/// Writes a small working mod into a folder that is new or empty, with the schemas beside it.
io::Result<void> createStarterMod(const io::Path& folder);

}  // namespace rexbox::pack
