#include "base/io/operations.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <csignal>

namespace rexbox::io {
namespace {

std::function<bool()>& faultInjector() {
  static std::function<bool()> injector;
  return injector;
}

std::function<void(const Path&)>& changeObserver() {
  static std::function<void(const Path&)> observer;
  return observer;
}

/// Tells the observer of an operation that has succeeded, and passes its result on.
Result<void> observed(const Path& path, Result<void> done) {
  if (done && changeObserver() && !isDraft(path)) {
    changeObserver()(path);
  }
  return done;
}

/// Runs an operation that returns 0 or an errno value.
template <class Operation>
Result<void> attempt(const char* verb, const Path& path, Operation operation) {
  const int code = faultInjector() && faultInjector()() ? EIO : operation();
  if (code == 0) {
    return {};
  }
  return Error{fmt::format("cannot {} {}: {}. Check its permissions and the free space", verb,
                           path.string(), std::generic_category().message(code))};
}

int writeAll(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) {
      return errno;
    }
    bytes.remove_prefix(written < 0 ? 0 : static_cast<std::size_t>(written));
  }
  return 0;
}

Path draftName(int process) {
  return fmt::format(".rexbox-{}.tmp", process);
}

/// The process that wrote a draft, or 0 for any other file.
int writerOf(const Path& file) {
  const std::string name = file.filename().string();
  int process = 0;
  std::from_chars(name.data() + (name.find('-') + 1), name.data() + name.size(), process);
  return process > 0 && draftName(process) == name ? process : 0;
}

/// Makes a rename survive a power cut. Some file systems cannot, which is no reason to fail.
void flushFolder(const Path& folder) {
  const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor >= 0) {
    ::fsync(descriptor);
    ::close(descriptor);
  }
}

}  // namespace

void setFaultInjector(std::function<bool()> shouldFail) {
  faultInjector() = std::move(shouldFail);
}

void observeChanges(std::function<void(const Path&)> changed) {
  changeObserver() = std::move(changed);
}

Result<void> makeFolders(const Path& folder) {
  if (isFolder(folder)) {
    return {};
  }
  return attempt("create the folder", folder, [&] {
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    return error.value();
  });
}

Result<void> createFile(const Path& file, std::string_view bytes, const Path& like) {
  int descriptor = -1;
  Result<void> written = attempt("write", like, [&] {
    // Whatever has the name already may be a link or a pipe.
    ::unlink(file.c_str());
    descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    return descriptor < 0 ? errno : 0;
  });
  if (!written) {
    return written;
  }
  if (struct stat old{}; ::stat(like.c_str(), &old) == 0) {
    ::fchmod(descriptor, old.st_mode & 0777U);
  }
  written = attempt("write", like, [&] { return writeAll(descriptor, bytes); });
  if (written) {
    written = attempt("write", like, [&] { return ::fsync(descriptor) == 0 ? 0 : errno; });
  }
  ::close(descriptor);
  return observed(file, written);
}

Result<void> moveFile(const Path& from, const Path& to) {
  Result<void> moved =
      attempt("replace", to, [&] { return ::rename(from.c_str(), to.c_str()) == 0 ? 0 : errno; });
  if (moved) {
    flushFolder(to.parent_path());
  }
  return observed(from, observed(to, moved));
}

Result<void> removeAll(const Path& path) {
  const auto remove = [&] {
    std::error_code error;
    std::filesystem::remove_all(path, error);
    return error.value();
  };
  return observed(path, attempt("remove", path, remove));
}

Result<void> checkReplaceable(const Path& file) {
  std::error_code error;
  if (!std::filesystem::exists(file, error)) {
    return {};
  }
  if (!isFile(file)) {
    return Error{
        fmt::format("cannot write {}: it is not a plain file. Choose another name", file.string())};
  }
  if (::access(file.c_str(), W_OK) != 0) {
    return Error{fmt::format(
        "cannot write {}: it is read-only. Make it writable, or save elsewhere", file.string())};
  }
  return {};
}

Result<void> replaceFile(const Path& file, std::string_view bytes) {
  if (auto checked = checkReplaceable(file); !checked) {
    return checked;
  }
  if (auto made = makeFolders(file.parent_path()); !made) {
    return made;
  }
  const Path draft = file.parent_path() / draftName(processId());
  Result<void> replaced = createFile(draft, bytes, file);
  if (replaced) {
    replaced = moveFile(draft, file);
  }
  if (!replaced) {
    ::unlink(draft.c_str());
  }
  return replaced;
}

bool isDraft(const Path& file) {
  return writerOf(file) != 0;
}

void removeAbandonedDrafts(const Path& folder, bool onlyOfDeadProcesses) {
  for (const Path& entry : listFolder(folder)) {
    const int writer = writerOf(entry);
    const auto hasEnded = [&] { return ::kill(writer, 0) != 0 && errno == ESRCH; };
    if (writer != 0 && (!onlyOfDeadProcesses || hasEnded())) {
      ::unlink(entry.c_str());
    }
  }
}

}  // namespace rexbox::io
