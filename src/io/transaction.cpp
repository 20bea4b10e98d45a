#include "io/transaction.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "io/operations.hpp"

namespace rexbox::io {
namespace {

constexpr std::uintmax_t largestJournalFile = 1ULL << 30U;

/// For file N it holds N.old (if there was one), N.new and N.path. The write counts as under way,
/// and is rolled back, exactly while the file `open` exists.
class Journal {
 public:
  explicit Journal(const Path& folder) : folder_(folder), journal_(folder / ".rexbox-saving") {}

  bool exists() const { return isFolder(journal_); }

  Failure write(const std::vector<FileContent>& files) const {
    Failure failure = makeFolders(journal_);
    for (std::size_t index = 0; index < files.size() && !failure; ++index) {
      failure = record(index, files[index]);
    }
    failure = failure ? failure : createFile(marker(), "", marker());
    for (std::size_t index = 0; index < files.size() && !failure; ++index) {
      failure = writeFile(folder_ / files[index].path, files[index].bytes);
    }
    return failure ? failure : removeAll(marker());
  }

  /// Undoes a write that is under way, and removes the journal.
  Failure close() const {
    for (std::size_t index = 0; isFile(marker()) && isFile(entry(index, "path")); ++index) {
      if (Failure failure = restore(index)) {
        return failure;
      }
    }
    Failure failure = removeAll(marker());
    return failure ? failure : removeAll(journal_);
  }

 private:
  Path marker() const { return journal_ / "open"; }
  Path entry(std::size_t index, const char* part) const {
    return journal_ / fmt::format("{}.{}", index, part);
  }

  Failure record(std::size_t index, const FileContent& file) const {
    const Path target = folder_ / file.path;
    if (!isInside(target, folder_)) {
      return Error{
          fmt::format("cannot write {}: it links to a file outside the folder. Replace "
                      "the link with a copy",
                      target.string())};
    }
    Failure failure = checkReplaceable(target);
    if (!failure && isFile(target)) {
      const auto old = readFile(target, largestJournalFile);
      failure = old ? createFile(entry(index, "old"), *old, target) : old.error();
    }
    failure = failure ? failure : createFile(entry(index, "new"), file.bytes, target);
    return failure ? failure : createFile(entry(index, "path"), file.path.string(), target);
  }

  Failure restore(std::size_t index) const {
    const auto relative = readFile(entry(index, "path"), largestJournalFile);
    if (!relative) {
      return relative.error();
    }
    const Path target = resolved(folder_ / *relative);
    const auto written = readFile(entry(index, "new"), largestJournalFile);
    const auto current = readFile(target, largestJournalFile);
    // Only our own write is undone: the user may have edited the file since, and a journal that
    // came with a stranger's pack must not reach outside it.
    if (!isInside(target, folder_) || !written || !current || *written != *current) {
      return {};
    }
    if (!isFile(entry(index, "old"))) {
      return removeAll(target);
    }
    const auto old = readFile(entry(index, "old"), largestJournalFile);
    return old ? writeFile(target, *old) : old.error();
  }

  Path folder_;
  Path journal_;
};

/// Deepest first.
std::vector<Path> missingFolders(const Path& folder, const std::vector<FileContent>& files) {
  std::vector<Path> missing;
  for (const FileContent& file : files) {
    for (Path each = (folder / file.path).parent_path();
         !isFolder(each) && each.has_relative_path(); each = each.parent_path()) {
      missing.push_back(each);
    }
  }
  std::sort(missing.rbegin(), missing.rend());
  return missing;
}

}  // namespace

Failure writeTogether(const Path& folder, const std::vector<FileContent>& files) {
  if (files.empty()) {
    return {};
  }
  const Path root = resolved(folder);
  const std::vector<Path> created = missingFolders(root, files);
  Failure failure = makeFolders(root);
  if (!failure) {
    const FolderLock lock(root);
    const Journal journal(root);
    failure = journal.exists() ? journal.close() : std::nullopt;
    failure = failure ? failure : journal.write(files);
    // If this fails too, the journal stays and the next reader or writer closes it.
    static_cast<void>(journal.close());
  }
  for (std::size_t index = 0; failure && index < created.size(); ++index) {
    if (std::error_code ignored; isFolder(created[index])) {
      std::filesystem::remove(created[index], ignored);
    }
  }
  return failure;
}

Failure undoInterruptedWrite(const Path& folder) {
  const Journal journal(folder);
  if (!journal.exists()) {
    return {};
  }
  const FolderLock lock(folder);
  return journal.exists() ? journal.close() : std::nullopt;
}

}  // namespace rexbox::io
