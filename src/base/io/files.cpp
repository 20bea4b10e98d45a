#include "base/io/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "base/io/operations.hpp"

namespace rexbox::io {
namespace {

enum class IfLarger : std::uint8_t { Refuse, Truncate };

Result<std::string> readUpTo(const Path& file, std::uintmax_t maxBytes, IfLarger ifLarger,
                             std::uintmax_t offset = 0) {
  const auto problem = [&](const std::string& reason, Cause cause = Cause::Other) {
    return Error{fmt::format("cannot read {}: {}", file.string(), reason), cause};
  };
  struct stat status{};
  if (::stat(file.c_str(), &status) != 0) {
    const int code = errno;
    return problem(std::generic_category().message(code),
                   code == EACCES ? Cause::Other : Cause::NoFile);
  }
  if (!S_ISREG(status.st_mode)) {
    return problem(S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a plain file",
                   Cause::NoFile);
  }
  const auto size = static_cast<std::uintmax_t>(status.st_size);
  if (ifLarger == IfLarger::Refuse && size > maxBytes) {
    return problem(fmt::format("it is larger than the limit of {} MiB", maxBytes >> 20U),
                   Cause::TooLarge);
  }
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(std::fopen(file.c_str(), "rbe"),
                                                               std::fclose);
  if (!stream) {
    return problem(std::generic_category().message(errno));
  }
  offset = std::min(offset, size);
  ::fseeko(stream.get(), static_cast<off_t>(offset), SEEK_SET);
  std::string bytes(static_cast<std::size_t>(std::min(size - offset, maxBytes)), '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
  if (std::ferror(stream.get()) != 0) {
    return problem(std::generic_category().message(errno));
  }
  return bytes;
}

bool passesLink(Path folder, const Path& relative) {
  std::error_code error;
  return std::ranges::any_of(relative, [&](const Path& part) {
    folder /= part;
    return std::filesystem::is_symlink(folder, error);
  });
}

}  // namespace

Result<std::string> readFile(const Path& file, std::uintmax_t maxBytes) {
  return readUpTo(file, maxBytes, IfLarger::Refuse);
}

Result<std::string> readStart(const Path& file, std::size_t count) {
  return readUpTo(file, count, IfLarger::Truncate);
}

Result<std::string> readPart(const Path& file, std::uintmax_t offset, std::uintmax_t count) {
  return readUpTo(file, count, IfLarger::Truncate, offset);
}

std::uint64_t fingerprintOf(std::string_view bytes) {
  std::uint64_t hash = 0xCBF29CE484222325ULL;  // FNV-1a
  for (const char byte : bytes) {
    hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3ULL;
  }
  return hash;
}

Result<void> writeFile(const Path& file, std::string_view bytes) {
  const Path target = resolved(file);
  Result<void> replaced = replaceFile(target, bytes);
  if (replaced) {
    removeAbandonedDrafts(target.parent_path(), true);
  }
  return replaced;
}

Result<void> checkWritable(const Path& file) {
  Path folder = resolved(file).parent_path();
  std::error_code error;
  while (folder.has_relative_path() && !std::filesystem::exists(folder, error)) {
    folder = folder.parent_path();
  }
  if (!isFolder(folder) || ::access(folder.c_str(), W_OK) != 0) {
    return Error{fmt::format("cannot write {}: {} is not a writable folder. Choose another place",
                             file.string(), folder.string())};
  }
  return checkReplaceable(file);
}

bool isFile(const Path& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error);
}

bool isFolder(const Path& path) {
  std::error_code error;
  return std::filesystem::is_directory(path, error);
}

std::uintmax_t sizeOf(const Path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  return error ? 0 : size;
}

Path resolved(const Path& path) {
  std::error_code error;
  const Path absolute = std::filesystem::absolute(path.empty() ? "." : path, error);
  Path result = std::filesystem::weakly_canonical(absolute, error);
  if (error) {
    result = absolute.lexically_normal();
  }
  return result.has_filename() ? result : result.parent_path();
}

bool isInside(const Path& path, const Path& folder) {
  const Path inner = resolved(path);
  const Path outer = resolved(folder);
  return std::mismatch(outer.begin(), outer.end(), inner.begin(), inner.end()).first == outer.end();
}

std::string forDisplay(const Path& path) {
  std::error_code error;
  const Path here = std::filesystem::current_path(error);
  const Path relative = path.lexically_relative(here);
  const bool below = here.has_relative_path() && !relative.empty() && *relative.begin() != "..";
  return (below ? relative : path).string();
}

std::vector<std::string> listNames(const Path& folder) {
  std::vector<std::string> names;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    names.push_back(entry->path().filename().string());
  }
  std::sort(names.begin(), names.end());
  return names;
}

std::vector<Path> listFolder(const Path& folder) {
  std::vector<Path> entries;
  for (const std::string& name : listNames(folder)) {
    entries.push_back(folder / name);
  }
  return entries;
}

Result<Path> confine(const Path& root, const Path& relative) {
  const auto refuse = [&](const char* reason) {
    return Error{fmt::format("{} {}", (root / relative).string(), reason), Cause::Outside};
  };
  if (relative.is_absolute() || std::count(relative.begin(), relative.end(), "..") > 0 ||
      relative.native().find('\0') != std::string::npos) {
    return refuse("is outside its folder");
  }
  if (!passesLink(root, relative)) {
    return root / relative;
  }
  const Path real = resolved(root / relative).lexically_relative(root);
  // Both ".." and ".git" begin with a dot. A link that is left after resolving leads nowhere.
  const auto hidden = [](const Path& part) {
    return part != "." && part.native().starts_with('.');
  };
  if (real.empty() || std::ranges::any_of(real, hidden) || passesLink(root, real)) {
    return refuse("links outside its folder, to a hidden file or to nothing");
  }
  if (isFile(root / real) &&
      ::strcasecmp(real.extension().c_str(), relative.extension().c_str()) != 0) {
    return refuse("links to a file of another kind");
  }
  return root / real;
}

FolderLock::FolderLock(const Path& folder)
    : descriptor_(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)) {
  while (descriptor_ >= 0 && ::flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
  }
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) {
    ::close(descriptor_);
  }
}

bool isLocked(const Path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) {
    return false;
  }
  const bool locked = ::flock(descriptor, LOCK_SH | LOCK_NB) != 0 && errno == EWOULDBLOCK;
  ::close(descriptor);
  return locked;
}

std::string stampOf(const Path& file) {
  struct stat status{};
  if (::stat(file.c_str(), &status) != 0) {
    return {};
  }
  return fmt::format("{} {} {}.{} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::int64_t modifiedAt(const Path& file) {
  struct stat status{};
  return ::stat(file.c_str(), &status) == 0 ? status.st_mtim.tv_sec : 0;
}

int processId() {
  return ::getpid();
}

void lowerThreadPriority() {
  // On Linux the nice value belongs to the thread, not to the whole process.
  constexpr int nicer = 8;
  setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + nicer);
}

}  // namespace rexbox::io
