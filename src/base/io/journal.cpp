#include "base/io/journal.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rexbox::io {
namespace {

constexpr std::uintmax_t maxJournalBytes = 2ULL << 30U;
constexpr std::uintmax_t maxJournalPathBytes = 4096;

bool isHidden(const Path& file) {
  return std::ranges::any_of(file, [](const Path& part) { return part.native().starts_with('.'); });
}

}  // namespace

Path journalMarker() {
  return Path(journalFolder) / "open";
}

Path journalEntry(std::size_t index, const char* part) {
  return Path(journalFolder) / fmt::format("{}.{}", index, part);
}

bool hasJournal(const Path& root) {
  std::error_code error;
  return std::filesystem::is_directory(
      std::filesystem::symlink_status(root / journalFolder, error));
}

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

}  // namespace rexbox::io
