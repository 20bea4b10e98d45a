#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/io/source.hpp"
#include "base/io/transaction.hpp"
#include "runner/pack/model/pack.hpp"
#include "runner/pack/read/catalog.hpp"

namespace rexbox::pack {

struct Loaded {
  /// Present if the files matched the schemas, so the pack can be edited and saved without loss.
  /// It may still have errors, such as a missing image.
  std::optional<Pack> pack;
  /// Every finding, in file order.
  json::Diagnostics diagnostics;
  /// Every file that was read or looked for. A change to one calls for loading again.
  io::FileWatch files;

  /// Whether it can be played.
  bool ok() const { return pack.has_value() && json::firstError(diagnostics) == nullptr; }
};

/// Loads and validates a folder, its pack.json, or a bundled or installed pack by name.
Loaded loadPack(const std::string& reference);

/// Loads a folder as if `unsaved` had been written to it. The folder need not exist. If they
/// include pack.json, the JSON files that they leave out count as absent, whatever the disk has.
/// Images that `known` has already are not decoded again.

Loaded loadPack(const io::Path& folder, const std::vector<io::FileContent>& unsaved,
                const Pack* known = nullptr);

struct PackSummary : CatalogEntry {
  std::string name;
  std::string description;
  std::string author;
  /// In all of its images, which is what loading it will cost.
  std::int64_t pixels = 0;
  /// Why it cannot be played.
  std::optional<json::Diagnostic> error;
};

/// The known packs. Of an image only the header is read, and of a sound nothing, so damage inside
/// one shows when the pack is loaded.
std::vector<PackSummary> summarisePacks();

/// A pack, not yet on disk, that extends `parent` and changes nothing.
Pack deriveMod(const Pack& parent, const io::Path& folder, const std::string& name);

}  // namespace rexbox::pack
