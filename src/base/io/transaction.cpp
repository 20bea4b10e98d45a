#include "base/io/transaction.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "base/io/operations.hpp"
#include "base/io/text.hpp"

namespace rexbox::io {
namespace {

// The journal is the record from which a write of several files is undone. For file N it holds
// N.old (if there was one), N.new and N.path. The write counts as under way exactly while the file
// `open` exists.
constexpr const char* journalFolder = ".rexbox-saving";
constexpr std::uintmax_t maxJournalBytes = 2ULL << 30U;
constexpr std::uintmax_t maxJournalPathBytes = 4096;
constexpr std::uintmax_t maxReplacedBytes = 1ULL << 30U;

struct UnfinishedWrite {
  /// What the files that were already replaced held before.
  Overlay before;
  /// Every file that was to be written.
  std::vector<Path> files;
};

bool isHidden(const Path& file) {
  return std::ranges::any_of(file, [](const Path& part) { return part.native().starts_with('.'); });
}

/// `part` is "old", "new" or "path".
Path journalEntry(std::size_t index, const char* part) {
  return Path(journalFolder) / fmt::format("{}.{}", index, part);
}

/// Whether the folder has a journal that is a real folder, and not a link to one.
bool hasJournal(const Path& root) {
  std::error_code error;
  return std::filesystem::is_directory(
      std::filesystem::symlink_status(root / journalFolder, error));
}

/// Reads the journal of a write that is under way, and changes nothing.
///
/// A journal may have come with a stranger's pack, so it is trusted only for a visible file inside
/// the folder, and only while that file holds exactly what was written.
UnfinishedWrite readJournal(const Path& root) {
  const SourcePtr disk = folderSource(root);
  UnfinishedWrite write;
  if (!hasJournal(root) || !disk->readStart(journalMarker(), 0)) {
    return write;
  }
  // Links would otherwise let a small journal have one huge file read without end.
  std::uintmax_t budget = maxJournalBytes;
  const auto read = [&](const Path& file) {
    Result<std::string> bytes = disk->read(file, budget);
    budget -= bytes ? bytes->size() : 0;
    return bytes;
  };
  for (std::size_t index = 0;; ++index) {
    const auto named = disk->read(journalEntry(index, "path"), maxJournalPathBytes);
    if (!named) {
      return write;
    }
    const Path file = Path(*named).lexically_normal();
    const Result<Path> real = confine(root, file);
    if (!real || isHidden(file) || isHidden(real->lexically_relative(root))) {
      continue;
    }
    write.files.push_back(file);
    const auto written = read(journalEntry(index, "new"));
    const auto current = read(file);
    if (!written || !current || *written != *current) {
      continue;
    }
    if (auto old = read(journalEntry(index, "old"))) {
      write.before.emplace(file, std::make_shared<const std::string>(std::move(*old)));
    } else if (old.error().cause == Cause::NoFile) {
      write.before.emplace(file, nullptr);
    }
  }
}

Error cannotWrite(const Error& reason) {
  return reason.cause == Cause::Outside
             ? Error{fmt::format("cannot write there: {}. Replace the link with a copy",
                                 reason.message),
                     reason.cause}
             : reason;
}

Result<void> put(const Path& root, const Path& file, const std::string* bytes) {
  const Result<Path> real = confine(root, file);
  if (!real) {
    return cannotWrite(real.error());
  }
  return bytes != nullptr ? replaceFile(*real, *bytes) : removeAll(*real);
}

Result<void> checkUnchanged(const Path& root, const FileChange& change) {
  const Result<FileChange> now = replacing(*folderSource(root), {change.path, {}});
  if (!now) {
    return now.error();
  }
  return now->before == change.before ? checkReplaceable(root / change.path)
                                      : changedMeanwhile(root / change.path);
}

bool mayUndo(Path file, const std::vector<FileChange>& changes, const OwnFiles& owns) {
  // The copy of a replaced file is NAME.orig, NAME.orig2 and so on.
  if (file.extension().native().starts_with(".orig")) {
    file.replace_extension();
  }
  const std::set<std::string> mediaEndings{".png", ".wav", ".ogg", ".flac", ".mp3"};
  return mediaEndings.contains(lowerCase(file.extension().string())) ||
         std::ranges::count(changes, file, &FileChange::path) > 0 || (owns && owns(file));
}

/// Puts back what a write had replaced, and removes every trace of it.
Result<void> rollBack(const Path& root, const UnfinishedWrite& write) {
  for (const auto& [file, bytes] : write.before) {
    if (const auto restored = put(root, file, bytes.get()); !restored) {
      return restored.error();
    }
  }
  std::set<Path, std::greater<>> folders;
  for (Path file : write.files) {
    while (!file.empty()) {
      file = file.parent_path();
      folders.insert(file);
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
  if (hasJournal(root)) {
    if (auto removed = removeAll(root / journalMarker()); !removed) {
      return removed;
    }
  }
  return removeAll(root / journalFolder);
}

Result<void> writeJournalEntry(const Path& root, std::size_t index, const FileChange& change) {
  const auto record = [&](const char* part, std::string_view bytes) {
    return createFile(root / journalEntry(index, part), bytes, root / change.path);
  };
  Result<void> written = checkUnchanged(root, change);
  if (written && change.before) {
    written = record("old", *change.before);
  }
  if (written) {
    written = record("new", change.bytes);
  }
  if (written) {
    written = record("path", change.path.native());
  }
  return written;
}

/// Writes the journal and then the files. `done` gathers what must be undone if this fails.
Result<void> writeJournalled(const Path& root, const std::vector<const FileChange*>& changes,
                             UnfinishedWrite& done) {
  if (auto made = makeFolders(root / journalFolder); !made) {
    return made;
  }
  for (std::size_t index = 0; index < changes.size(); ++index) {
    if (auto recorded = writeJournalEntry(root, index, *changes[index]); !recorded) {
      return recorded;
    }
  }
  if (auto marked = createFile(root / journalMarker(), "", root / journalMarker()); !marked) {
    return marked;
  }
  for (const FileChange* each : changes) {
    const FileChange& change = *each;
    done.files.push_back(change.path);
    // Asked again, because flushing the journal can take seconds.
    if (auto checked = checkUnchanged(root, change); !checked) {
      return checked;
    }
    if (auto written = put(root, change.path, &change.bytes); !written) {
      return written;
    }
    done.before[change.path] =
        change.before ? std::make_shared<const std::string>(*change.before) : nullptr;
  }
  return removeAll(root / journalMarker());
}

Result<void> lockAndWrite(const Path& root, const std::vector<FileChange>& changes,
                          const OwnFiles& owns) {
  if (auto made = makeFolders(root); !made) {
    return made;
  }
  const FolderLock lock(root);
  UnfinishedWrite earlier = readJournal(root);
  std::erase_if(earlier.before,
                [&](const auto& entry) { return !mayUndo(entry.first, changes, owns); });
  if (auto undone = rollBack(root, earlier); !undone) {
    return undone;
  }
  UnfinishedWrite done;
  // Engines import a file again whenever its date changes, so one that stays the same is left
  // alone.
  std::vector<const FileChange*> needed;
  for (const FileChange& change : changes) {
    if (change.before != change.bytes || !checkUnchanged(root, change)) {
      needed.push_back(&change);
    }
  }
  Result<void> written = writeJournalled(root, needed, done);
  // If this fails too, the journal stays: readers honour it, and the next writer clears it away.
  static_cast<void>(rollBack(root, written ? UnfinishedWrite{} : done));
  return written;
}

}  // namespace

Path journalMarker() {
  return Path(journalFolder) / "open";
}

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
  Result<std::string> before = folder.read(file.path, maxReplacedBytes);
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

Result<void> writeTogether(const Path& folder, const std::vector<FileChange>& changes,
                           const OwnFiles& owns) {
  const Path root = resolved(folder);
  if (changes.empty() && !hasJournal(root)) {
    return {};
  }
  std::vector<Path> created;
  for (Path each = root; !isFolder(each) && each.has_relative_path(); each = each.parent_path()) {
    created.push_back(each);
  }
  Result<void> written = lockAndWrite(root, changes, owns);
  if (!written) {
    for (const Path& each : created) {
      if (std::error_code notEmpty; isFolder(each)) {
        std::filesystem::remove(each, notEmpty);
      }
    }
  }
  return written;
}

Result<void> overwriteTogether(const Path& folder, std::vector<FileContent> files,
                               const OwnFiles& owns) {
  const SourcePtr source = openFolder(resolved(folder)).source;
  std::vector<FileChange> changes;
  for (FileContent& file : files) {
    Result<FileChange> change = replacing(*source, std::move(file));
    if (!change) {
      return change.error();
    }
    changes.push_back(std::move(*change));
  }
  return writeTogether(folder, changes, owns);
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
