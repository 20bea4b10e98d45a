#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/io/source.hpp"

namespace rexbox::io {

struct FileContent {
  /// Relative to the folder being written.
  Path path;
  std::string bytes;

  bool operator==(const FileContent&) const = default;
};

struct FileChange {
  Path path;
  std::string bytes;
  /// What the writer found in the file. Absent if there was no file.
  std::optional<std::string> before;
};

/// A folder to read from, as its last complete write left it. One that was cut short is undone in
/// this view only, so reading never changes the disk.
struct OpenedFolder {
  SourcePtr source;
  /// The files that the view has as they were before such a write.
  std::vector<Path> undone;
};

/// Waits for a write in progress. `root` must be resolved.
OpenedFolder openFolder(const Path& root);

/// The file, relative to a folder, that exists exactly while a write there is under way.
Path journalMarker();

/// The change that puts `file` in place of whatever the folder holds now.
Result<FileChange> replacing(const Source& folder, FileContent file);

/// Adds a change that keeps what `change` replaces beside it, and returns the copy's path.
Path keepCopy(const Source& disk, const FileChange& change, std::vector<FileChange>& changes);

/// Says whether a file, given by its relative path, is the writer's to put back.
using OwnFiles = std::function<bool(const Path&)>;

/// For a folder that is Rexbox's own, or that the user has asked it to write code into.
inline bool everyFile(const Path& /*file*/) {
  return true;
}

/// Writes all of the files or none, even if the program dies half-way, creating folders as needed.
/// Refuses if one no longer holds what the writer found.
///
/// An earlier write that died is undone first. Its journal may have come from a stranger, so this
/// puts back only pictures, sounds, the files in `changes` and those that `owns` accepts.
Result<void> writeTogether(const Path& folder, const std::vector<FileChange>& changes,
                           const OwnFiles& owns = {});

/// Like `writeTogether`, but replaces whatever the files hold.
Result<void> overwriteTogether(const Path& folder, std::vector<FileContent> files,
                               const OwnFiles& owns = {});

/// Whether a folder is absent or empty, but for what a killed write left. That may include `meant`,
/// the files that it was writing.
bool isVacant(const Path& folder, const std::vector<FileContent>& meant = {});

Error changedMeanwhile(const Path& file);

}  // namespace rexbox::io
