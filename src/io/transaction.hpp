#pragma once

#include <string>
#include <vector>

#include "io/files.hpp"

namespace rexbox::io {

struct FileContent {
  /// Relative to the folder being written.
  Path path;
  std::string bytes;
  bool operator==(const FileContent&) const = default;
};

/// Writes all of the files or none, creating folders as needed. A journal in the folder lets
/// `undoInterruptedWrite` restore the old files even if the program dies half-way.
[[nodiscard]] Failure writeTogether(const Path& folder, const std::vector<FileContent>& files);

/// Call before reading a folder. Waits for a write in progress, and rolls back one that died.
[[nodiscard]] Failure undoInterruptedWrite(const Path& folder);

}  // namespace rexbox::io
