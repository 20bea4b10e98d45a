#include "io/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <strings.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <memory>

#include "io/operations.hpp"

namespace rexbox::io {
namespace {

std::string stampOf(const Path& file) {
  struct stat status{};
  if (::stat(file.c_str(), &status) != 0) {
    return {};
  }
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_mtim.tv_sec,
                     status.st_mtim.tv_nsec);
}

struct FileCloser {
  void operator()(std::FILE* stream) const { std::fclose(stream); }
};

}  // namespace

Result<std::string> readFile(const Path& file, std::uintmax_t maxBytes) {
  const auto problem = [&](const std::string& reason) {
    return Error{fmt::format("cannot read {}: {}", file.string(), reason)};
  };
  struct stat status{};
  if (::stat(file.c_str(), &status) != 0) {
    return problem(std::generic_category().message(errno));
  }
  if (!S_ISREG(status.st_mode)) {
    return problem(S_ISDIR(status.st_mode) ? "it is a folder" : "it is not a plain file");
  }
  if (static_cast<std::uintmax_t>(status.st_size) > maxBytes) {
    return problem(fmt::format("it is larger than the limit of {} MiB", maxBytes >> 20U));
  }
  const std::unique_ptr<std::FILE, FileCloser> stream(std::fopen(file.c_str(), "rbe"));
  if (!stream) {
    return problem(std::generic_category().message(errno));
  }
  std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream.get()));
  if (std::ferror(stream.get()) != 0) {
    return problem(std::generic_category().message(errno));
  }
  return bytes;
}

Failure writeFile(const Path& file, std::string_view bytes) {
  const Path target = resolved(file);
  const Path draft = target.parent_path() / fmt::format(".rexbox-{}.tmp", processId());
  Failure failure = checkReplaceable(target);
  failure = failure ? failure : makeFolders(target.parent_path());
  failure = failure ? failure : createFile(draft, bytes, target);
  failure = failure ? failure : moveFile(draft, target);
  if (failure) {
    std::error_code ignored;
    std::filesystem::remove(draft, ignored);
  }
  return failure;
}

Failure checkWritable(const Path& file) {
  Path folder = resolved(file).parent_path();
  for (std::error_code error;
       folder.has_relative_path() && !std::filesystem::exists(folder, error);) {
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

std::vector<Path> listFolder(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

Path findIgnoringCase(const Path& folder, const Path& relative) {
  if (isFile(folder / relative)) {
    return folder / relative;
  }
  Path found = folder;
  for (const Path& part : relative) {
    const std::vector<Path> entries = listFolder(found);
    const auto match = std::find_if(entries.begin(), entries.end(), [&](const Path& entry) {
      return ::strcasecmp(entry.filename().c_str(), part.c_str()) == 0;
    });
    if (match == entries.end()) {
      return folder / relative;
    }
    found = *match;
  }
  return found;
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

FileWatch::FileWatch(const std::vector<Path>& files) {
  for (const Path& file : files) {
    stamps_.emplace_back(file, stampOf(file));
  }
}

std::vector<Path> FileWatch::poll() {
  std::vector<Path> changed;
  for (auto& [file, stamp] : stamps_) {
    if (std::string current = stampOf(file); current != stamp) {
      stamp = std::move(current);
      changed.push_back(file);
    }
  }
  return changed;
}

int processId() {
  return ::getpid();
}

}  // namespace rexbox::io
