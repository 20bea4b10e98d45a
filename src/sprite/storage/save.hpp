#pragma once

#include <set>

#include "sprite/storage/format.hpp"

namespace rexbox::sprite {

struct SaveOptions {
  /// The document as it was last read from its folder. By default, the one being saved.
  const Model* lastRead = nullptr;
  /// Replaces files that have changed since then, keeping copies, instead of refusing.
  bool overwrite = false;
  /// The fingerprints of other contents that must not be replaced without a copy.
  std::set<std::uint64_t> keep;
};

struct SaveReport {
  /// The document as its files now give it.
  std::shared_ptr<const Model> saved;
  /// The files that differed from the disk.
  std::vector<io::Path> written;
  /// Copies of files whose content would otherwise have been lost. Tell the user.
  std::vector<io::Path> keptOriginals;
};

/// Writes the files that have changed or are missing, all or nothing. Refuses if the result would
/// not open again, or with Cause::WouldOverwrite if such a file is no longer as it was read.
io::Result<SaveReport> save(const DocumentFormat& format, const Model& model,
                            const SaveOptions& options = {});

/// For `io::writeTogether`: accepts the JSON files of the document at `place`.
io::OwnFiles textFilesOf(const DocumentFormat& format, const io::Path& place);

}  // namespace rexbox::sprite
