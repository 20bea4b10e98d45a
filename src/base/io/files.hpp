#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/io/result.hpp"

namespace rexbox::io {

using Path = std::filesystem::path;

/// Refuses anything but a regular file of at most `maxBytes`, before reading it.
Result<std::string> readFile(const Path& file, std::uintmax_t maxBytes);
/// At most the first `count` bytes of a regular file.
Result<std::string> readStart(const Path& file, std::size_t count);
Result<std::string> readPart(const Path& file, std::uintmax_t offset, std::uintmax_t count);

/// Tells contents apart, and is the same in every release. It is no defence against forgery.
std::uint64_t fingerprintOf(std::string_view bytes);

/// Replaces a file in one step, creating its folder. On failure the old content stays.
Result<void> writeFile(const Path& file, std::string_view bytes);

/// Whether writeFile is likely to succeed, found without changing anything.
Result<void> checkWritable(const Path& file);

/// These answer false where std::filesystem would throw.
bool isFile(const Path& path);
bool isFolder(const Path& path);

/// The size in bytes, or 0 for anything but a file.
std::uintmax_t sizeOf(const Path& file);

/// The absolute path, with links, dots and a trailing slash resolved. It need not exist.
Path resolved(const Path& path);
/// Whether `path` is `folder` or lies below it, once both are resolved.
bool isInside(const Path& path, const Path& folder);
/// The path for a message: relative to the working folder if it lies below that.
std::string forDisplay(const Path& path);
/// Keeps reads and writes inside a folder. Returns where `relative` really is, or fails if that is
/// outside `root`, or if a link disguises a hidden file or a file of another kind. `root` must be
/// resolved. The answer does not depend on what exists outside it.
Result<Path> confine(const Path& root, const Path& relative);

/// The entries of a folder in name order; none if it cannot be read.
std::vector<Path> listFolder(const Path& folder);
std::vector<std::string> listNames(const Path& folder);

/// Holds an exclusive lock on a folder against other Rexbox programs, waiting for it if need be.
class FolderLock : NonCopyable {
 public:
  explicit FolderLock(const Path& folder);
  ~FolderLock();

 private:
  int descriptor_;
};

/// Whether a running program holds a FolderLock on the folder.
bool isLocked(const Path& folder);

/// Text that changes whenever the file does. Empty if there is no such file.
std::string stampOf(const Path& file);

int processId();

/// For tests: asked before each operation that changes the disk, which fails if it returns true.
void setFaultInjector(std::function<bool()> shouldFail);

/// `changed` is told of each file that has been written, and of each path that has been removed, in
/// order. A page repeats those steps in the user's real folder, and so is as safe as they are.
void observeChanges(std::function<void(const Path&)> changed);

/// When the file was last written, in seconds since 1970. 0 if that is unknown.
std::int64_t modifiedAt(const Path& file);

/// Makes the calling thread give way to one that a person is waiting on, when cores are few.
void lowerThreadPriority();

}  // namespace rexbox::io
