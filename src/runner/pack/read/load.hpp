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
  /// The findings that `checkPack` would not make again from the pack's value.
  json::Diagnostics textFindings;
  /// Every file that was read or looked for. A change to one calls for loading again.
  io::FileWatch files;

  /// Whether it can be played.
  bool ok() const { return pack.has_value() && json::firstError(diagnostics) == nullptr; }
};

/// Loads and validates a folder, its pack.json, or a bundled or installed pack by name.
Loaded loadPack(const std::string& reference);

/// Whether a pack holds on to the files of its own images and sounds, as one being edited must.
enum class OwnBytes : std::uint8_t { Drop, Keep };

/// Loads a folder as if `unsaved` had been written to it. The folder need not exist. If they
/// include pack.json, the JSON files that they leave out count as absent, whatever the disk has.
/// Images that `known` has already are not decoded again.
Loaded loadPack(const io::Path& folder, const std::vector<io::FileContent>& unsaved,
                const Pack* known = nullptr, OwnBytes ownBytes = OwnBytes::Drop);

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

/// Drops the bytes of the pictures and sounds that the parent has too, so that they are not saved.
void inheritAssets(Pack& mod);

}  // namespace rexbox::pack
