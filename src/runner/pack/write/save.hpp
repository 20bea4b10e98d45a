#pragma once

#include <string>
#include <vector>

#include "runner/pack/model/pack.hpp"
#include "sprite/storage/save.hpp"

namespace rexbox::pack {

const DocumentFormat& packFormat();

inline io::Result<SaveReport> savePack(const Pack& pack, const SaveOptions& options = {}) {
  return save(packFormat(), pack, options);
}

/// The files that make up the pack: its JSON, and the images and sounds in use whose bytes it has.
/// Only the text of the values that changed is rewritten.
///
/// Inherited types keep their order when read back, so a renamed one belongs at the end of `types`.
std::vector<io::FileContent> renderPack(const Pack& pack);

/// The format that the pack was read in, unless one of its own fields needs a later one.
int formatToSave(const Pack& pack);

struct MergedPack {
  Pack pack;
  std::vector<std::string> conflicts;
};

/// See `DocumentFormat::merge`.
MergedPack merge(const Pack& base, const Pack& mine, const Pack& theirs, Side winner);

/// Reads the images and sounds that the pack has from `folder`, so that renderPack includes them.
void takeAlong(Pack& pack, const io::Path& folder);

/// The pack as it would be in another folder, for "save as": `extends` is adjusted and its own
/// images come along.
Pack relocated(const Pack& pack, const io::Path& folder);

/// The whole pack after inheritance, with defaults written out.
json::Value flatten(const Pack& pack);

/// Writes a small working mod into a folder that is new or empty, with the schemas beside it.
io::Result<void> createStarterMod(const io::Path& folder);

}  // namespace rexbox::pack
