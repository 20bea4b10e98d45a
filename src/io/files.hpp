#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/result.hpp"

namespace rexbox::io {

using Path = std::filesystem::path;

/// Refuses anything but a regular file of at most `maxBytes`, before reading it.
Result<std::string> readFile(const Path& file, std::uintmax_t maxBytes);

/// Replaces a file in one step, creating its folder. On failure the old content stays.
[[nodiscard]] Failure writeFile(const Path& file, std::string_view bytes);

/// Whether writeFile is likely to succeed, found without changing anything.
[[nodiscard]] Failure checkWritable(const Path& file);

/// These answer false where std::filesystem would throw.
bool isFile(const Path& path);
bool isFolder(const Path& path);

/// Absolute, with links, dots and a trailing slash resolved. The path need not exist.
Path resolved(const Path& path);
/// Whether `path` is `folder` or lies below it, once both are resolved.
bool isInside(const Path& path, const Path& folder);
/// Relative to the working folder if it lies below that, for messages.
std::string forDisplay(const Path& path);
/// `folder / relative`, or a file there whose path differs only in letter case, as happens to
/// packs that were made on Windows.
Path findIgnoringCase(const Path& folder, const Path& relative);
/// The entries of a folder in name order; none if it cannot be read.
std::vector<Path> listFolder(const Path& folder);

/// Holds an exclusive lock on a folder against other Rexbox programs, waiting for it if need be.
class FolderLock {
 public:
  explicit FolderLock(const Path& folder);
  ~FolderLock();
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;

 private:
  int descriptor_;
};

/// Whether a running program holds a FolderLock on it.
bool isLocked(const Path& folder);

/// Notices when any of a set of files changes, appears or goes.
class FileWatch {
 public:
  FileWatch() = default;
  explicit FileWatch(const std::vector<Path>& files);
  /// The files that changed since construction or the last call.
  std::vector<Path> poll();

 private:
  std::vector<std::pair<Path, std::string>> stamps_;
};

int processId();

/// For tests: asked before each operation that changes the disk, which fails if it returns true.
void setFaultInjector(std::function<bool()> shouldFail);

}  // namespace rexbox::io
