#include "base/io/journal.hpp"

#include <fmt/core.h>
#include <strings.h>

#include <algorithm>

namespace rexbox::io {
namespace {

constexpr std::uintmax_t mostJournalBytes = 2ULL << 30U;
constexpr std::uintmax_t longestJournalPath = 4096;

bool isWrittenByRexbox(const Path& file) {
  const auto hidden = [](const Path& part) { return part.native().starts_with('.'); };
  if (std::ranges::any_of(file, hidden)) {
    return false;
  }
  std::string name = "/" + file.filename().string();
  // The copy of a replaced file is NAME.orig, NAME.orig2 and so on.
  if (const std::size_t copy = name.rfind(".orig");
      copy != std::string::npos &&
      name.find_first_not_of("0123456789", copy + 5) == std::string::npos) {
    name.erase(copy);
  }
  const auto endsIn = [&](std::string_view ending) {
    return name.size() >= ending.size() &&
           ::strncasecmp(&name[name.size() - ending.size()], ending.data(), ending.size()) == 0;
  };
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{
          "/pack.json", "/trex.json", "/obstacles.json", "/recovery.json", ".part", ".schema.json",
          ".aseprite.json", ".tiled.json", ".hitboxes.json", "/rexbox-export.json", ".png", ".wav",
          ".ogg", ".flac", ".mp3"},
      endsIn);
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
  std::uintmax_t budget = mostJournalBytes;
  const auto read = [&](const Path& file) {
    Result<std::string> bytes = disk->read(file, budget);
    budget -= bytes ? bytes->size() : 0;
    return bytes;
  };
  for (std::size_t index = 0;; ++index) {
    const auto named = disk->read(journalEntry(index, "path"), longestJournalPath);
    if (!named) {
      return write;
    }
    const Path file = Path(*named).lexically_normal();
    const Result<Path> real = confine(root, file);
    if (!real || !isWrittenByRexbox(file) || !isWrittenByRexbox(real->lexically_relative(root))) {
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
