#pragma once

#include "base/io/source.hpp"

// The record from which a write of several files is undone. For file N it holds N.old (if there was
// one), N.new and N.path. The write counts as under way exactly while the file `open` exists.

namespace rexbox::io {

inline constexpr const char* journalFolder = ".rexbox-saving";

Path journalMarker();
/// `part` is "old", "new" or "path".
Path journalEntry(std::size_t index, const char* part);

/// Whether the folder has a journal that is a real folder, and not a link to one.
bool hasJournal(const Path& root);

struct UnfinishedWrite {
  /// What the files that were already replaced held before.
  Overlay before;
  /// Every file that was to be written.
  std::vector<Path> files;
};

/// Reads the journal of a write that is under way, and changes nothing.
///
/// A journal may have come with a stranger's pack, so it is trusted only for a visible file inside
/// the folder, and only while that file holds exactly what was written.
UnfinishedWrite readJournal(const Path& root);

}  // namespace rexbox::io
