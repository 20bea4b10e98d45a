#include "base/io/transaction.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/io/journal.hpp"
#include "base/io/operations.hpp"

namespace rexbox::io {
namespace {

constexpr std::uintmax_t largestReplacedFile = 1ULL << 30U;

Error cannotWrite(const Error& reason) {
  return reason.cause == Cause::Outside
             ? Error{fmt::format("cannot write there: {}. Replace the link with a copy",
                                 reason.message),
                     reason.cause}
             : reason;
}

Failure put(const Path& root, const Path& file, const std::string* bytes) {
  const Result<Path> real = confine(root, file);
  if (!real) {
    return cannotWrite(real.error());
  }
  return bytes != nullptr ? replaceFile(*real, *bytes) : removeAll(*real);
}

Failure checkUnchanged(const Path& root, const FileChange& change) {
  const Result<FileChange> now = replacing(*folderSource(root), {change.path, {}});
  if (!now) {
    return now.error();
  }
  return now->before == change.before ? checkReplaceable(root / change.path)
                                      : changedMeanwhile(root / change.path);
}

/// Puts back what a write had replaced, and removes every trace of it.
Failure rollBack(const Path& root, const UnfinishedWrite& write) {
  for (const auto& [file, bytes] : write.before) {
    if (Failure failure = put(root, file, bytes.get())) {
      return failure;
    }
  }
  std::set<Path, std::greater<>> folders;
  for (Path file : write.files) {
    while (!file.empty()) {
      folders.insert(file = file.parent_path());
    }
  }
  for (const Path& folder : folders) {
    if (const Result<Path> real = confine(root, folder)) {
      removeAbandonedDrafts(*real, false);
      if (std::error_code notEmpty; isFolder(*real) && !folder.empty()) {
        std::filesystem::remove(*real, notEmpty);
      }
    }
  }
  removeAbandonedDrafts(root, true);
  // The marker goes first, so that half a journal is never taken for a whole one.
  const Failure failure = hasJournal(root) ? removeAll(root / journalMarker()) : Failure{};
  return failure ? failure : removeAll(root / journalFolder);
}

Failure writeJournal(const Path& root, const std::vector<FileChange>& changes) {
  Failure failure = makeFolders(root / journalFolder);
  for (std::size_t index = 0; index < changes.size() && !failure; ++index) {
    const FileChange& change = changes[index];
    const auto record = [&](const char* part, std::string_view bytes) {
      failure = failure ? failure
                        : createFile(root / journalEntry(index, part), bytes, root / change.path);
    };
    failure = checkUnchanged(root, change);
    if (change.before) {
      record("old", *change.before);
    }
    record("new", change.bytes);
    record("path", change.path.native());
  }
  return failure ? failure : createFile(root / journalMarker(), "", root / journalMarker());
}

Failure writeLocked(const Path& root, const std::vector<FileChange>& changes) {
  UnfinishedWrite done;
  Failure failure = writeJournal(root, changes);
  for (auto change = changes.begin(); change != changes.end() && !failure; ++change) {
    // Asked again, because flushing the journal can take seconds.
    failure = checkUnchanged(root, *change);
    failure = failure ? failure : put(root, change->path, &change->bytes);
    done.files.push_back(change->path);
    if (!failure) {
      done.before[change->path] =
          change->before ? std::make_shared<const std::string>(*change->before) : nullptr;
    }
  }
  failure = failure ? failure : removeAll(root / journalMarker());
  // If this fails too, the journal stays: readers honour it, and the next writer clears it away.
  static_cast<void>(rollBack(root, failure ? done : UnfinishedWrite{}));
  return failure;
}

}  // namespace

Error changedMeanwhile(const Path& file) {
  return {fmt::format("{} has changed since it was read, so nothing was written. Try again",
                      file.string()),
          Cause::WouldOverwrite};
}

OpenedFolder openFolder(const Path& root) {
  OpenedFolder opened{folderSource(root)};
  if (hasJournal(root)) {
    const FolderLock lock(root);
    Overlay before = readJournal(root).before;
    for (const auto& [file, bytes] : before) {
      opened.undone.push_back(file);
    }
    opened.source = overlaid(opened.source, std::move(before));
  }
  return opened;
}

Result<FileChange> replacing(const Source& folder, FileContent file) {
  Result<std::string> before = folder.read(file.path, largestReplacedFile);
  if (!before && before.error().cause != Cause::NoFile) {
    return cannotWrite(before.error());
  }
  return FileChange{std::move(file.path), std::move(file.bytes),
                    before ? std::optional(std::move(*before)) : std::nullopt};
}

Path keepCopy(const Source& disk, const FileChange& change, std::vector<FileChange>& changes) {
  for (int number = 1;; ++number) {
    const Path name =
        change.path.string() + (number == 1 ? ".orig" : fmt::format(".orig{}", number));
    if (!disk.find(name)) {
      changes.push_back({name, *change.before});
      return name;
    }
    if (const auto kept = disk.read(name, change.before->size()); kept && *kept == change.before) {
      return name;
    }
  }
}

Failure writeTogether(const Path& folder, const std::vector<FileChange>& changes) {
  const Path root = resolved(folder);
  if (changes.empty() && !hasJournal(root)) {
    return {};
  }
  std::vector<Path> created;
  for (Path each = root; !isFolder(each) && each.has_relative_path(); each = each.parent_path()) {
    created.push_back(each);
  }
  Failure failure = makeFolders(root);
  if (!failure) {
    const FolderLock lock(root);
    failure = rollBack(root, readJournal(root));
    failure = failure ? failure : writeLocked(root, changes);
  }
  for (std::size_t index = 0; failure && index < created.size(); ++index) {
    if (std::error_code notEmpty; isFolder(created[index])) {
      std::filesystem::remove(created[index], notEmpty);
    }
  }
  return failure;
}

Failure overwriteTogether(const Path& folder, std::vector<FileContent> files) {
  const SourcePtr source = openFolder(resolved(folder)).source;
  std::vector<FileChange> changes;
  for (FileContent& file : files) {
    Result<FileChange> change = replacing(*source, std::move(file));
    if (!change) {
      return change.error();
    }
    changes.push_back(std::move(*change));
  }
  return writeTogether(folder, changes);
}

bool isVacant(const Path& folder, const std::vector<FileContent>& meant) {
  const Path root = resolved(folder);
  if (!hasJournal(root)) {
    return !isFile(root) && listNames(root).empty();
  }
  const SourcePtr source = openFolder(root).source;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(root, error), end;
       !error && entry != end; entry.increment(error)) {
    const Path file = entry->path().lexically_relative(root);
    if (*file.begin() == journalFolder || isDraft(file) ||
        (isFolder(*entry) && !entry->is_symlink(error))) {
      continue;
    }
    const Result<FileChange> found = replacing(*source, {file, {}});
    if (!found ||
        (found->before && std::ranges::count(meant, FileContent{file, *found->before}) == 0)) {
      return false;
    }
  }
  return !error;
}

}  // namespace rexbox::io
