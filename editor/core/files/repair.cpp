#include "editor/core/files/repair.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/io/folders.hpp"
#include "base/io/text.hpp"
#include "sprite/storage/save.hpp"

namespace rexbox::editor {
namespace {

/// Dear ImGui lays out the whole of a text on every frame.
constexpr std::uintmax_t maxTextBytes = 1U << 20U;

io::Result<std::string> readText(const io::Path& file) {
  return io::openFolder(file.parent_path()).source->read(file.filename(), maxTextBytes);
}

/// Some builds of Dear ImGui destroy characters beyond U+FFFF, so those are edited as JSON escapes.
std::map<std::string, std::string> escapesIn(std::string_view text) {
  std::map<std::string, std::string> escapes;
  while (!text.empty()) {
    const std::string_view rest = text;
    if (const std::uint32_t code = io::takeCharacter(text); code > 0xFFFF) {
      escapes[std::string(rest.substr(0, 4))] =
          fmt::format("\\u{:04X}\\u{:04X}", 0xD7C0 + (code >> 10U), 0xDC00 + (code & 0x3FFU));
    }
  }
  return escapes;
}

io::Result<void> gatherFiles(const io::Source& source, const io::Path& folder, int depth,
                             std::vector<io::FileContent>& files) {
  static constexpr std::array kept{".json", ".png", ".wav", ".ogg", ".flac",
                                   ".mp3",  ".txt", ".md",  ""};
  constexpr int maxDepth = 16;
  const io::Result<std::vector<std::string>> names = source.list(folder);
  if (!names || depth == maxDepth) {
    return {};
  }
  for (const std::string& name : *names) {
    const io::Path path = folder / name;
    if (name.starts_with('.')) {
      continue;
    }
    if (!source.readStart(path, 0)) {
      if (const auto gathered = gatherFiles(source, path, depth + 1, files); !gathered) {
        return gathered.error();
      }
    } else if (std::ranges::count(kept, io::lowerCase(path.extension().string())) > 0) {
      io::Result<std::string> bytes = source.read(path, io::maxImageBytes);
      if (!bytes) {
        return io::Error{
            fmt::format("{}: {}", (source.root() / path).string(), bytes.error().message)};
      }
      files.push_back({path, std::move(*bytes)});
    }
  }
  return {};
}

}  // namespace

bool canBeRepaired(const sprite::DocumentFormat& format, const io::Path& place) {
  const io::Result<io::SourcePtr> files = format.openFiles(io::resolved(place));
  return files && (*files)->find(format.textFilesAt(place).front());
}

io::Result<void> copyFiles(const sprite::DocumentFormat& format, const io::Path& place,
                           const io::Path& folder) {
  const io::Result<io::SourcePtr> opened = format.openFiles(io::resolved(place));
  std::vector<io::FileContent> files;
  const auto gathered = opened ? gatherFiles(**opened, {}, 0, files) : opened.error();
  return gathered ? io::overwriteTogether(folder, std::move(files)) : gathered;
}

std::string Repair::Text::bytes() const {
  std::string text = shown;
  for (const auto& [character, escape] : escapesIn(read)) {
    text = io::replaceAll(std::move(text), escape, character);
  }
  return text;
}

void Repair::Text::takeDisk() {
  shown = read = onDisk;
  overrules = false;
  for (const auto& [character, escape] : escapesIn(read)) {
    shown = io::replaceAll(std::move(shown), character, escape);
  }
}

Repair::Repair(const sprite::DocumentFormat& format, const io::Path& place)
    : format_(format),
      place_(io::resolved(place)),
      folder_(io::isFolder(place_) ? place_ : place_.parent_path()) {
  reload();
}

io::Path Repair::fileOf(const json::Diagnostic& finding) {
  // The name itself stays as it is, so that reading refuses a link that leads out of the pack.
  const io::Path file = io::resolved(".") / finding.file;
  return io::resolved(file.parent_path()) / file.filename();
}

Repair::Text* Repair::textOf(const json::Diagnostic& finding) {
  const io::Path file = fileOf(finding);
  const auto [entry, isNew] = texts_.try_emplace(file);
  if (isNew && (file.parent_path() == folder_ || !io::isInside(file, io::shareFolder() / "data"))) {
    const io::Result<std::string> bytes = readText(file);
    if (bytes && io::isUtf8(*bytes) && bytes->find('\0') == std::string::npos) {
      entry->second = Text{.onDisk = *bytes};
      entry->second->takeDisk();
    }
  }
  return entry->second ? &*entry->second : nullptr;
}

bool Repair::edited() const {
  return std::ranges::any_of(texts_,
                             [](const auto& each) { return each.second && each.second->edited(); });
}

std::function<sprite::LoadedDocument()> Repair::trial() const {
  std::map<io::Path, std::string> edits;
  for (const auto& [file, text] : texts_) {
    if (text && file.parent_path() == folder_) {
      edits[file.filename()] = text->bytes();
    }
  }
  return [edits, &format = format_, place = place_, folder = folder_] {
    // Every JSON file is given, because those that are left out count as absent.
    const io::SourcePtr disk = io::openFolder(folder).source;
    std::vector<io::FileContent> files;
    for (const io::Path& name : format.textFilesAt(place)) {
      const io::Path file = disk->find(name).value_or(name);
      if (const auto bytes =
              edits.contains(file) ? edits.at(file) : disk->read(file, json::maxFileBytes)) {
        files.push_back({file, *bytes});
      }
    }
    return format.load(place, files, nullptr);
  };
}

void Repair::reload() {
  loaded_ = format_.load(place_, {}, nullptr);
  std::erase_if(texts_, [](const auto& each) { return !each.second || !each.second->edited(); });
  for (auto& [file, text] : texts_) {
    const io::Result<std::string> bytes = readText(file);
    text->overrules = text->overrules && bytes && *bytes == text->onDisk;
    text->onDisk = bytes ? *bytes : "";
  }
}

bool Repair::poll() {
  const bool changed = !loaded_.files.poll().empty();
  if (changed) {
    reload();
  }
  return changed;
}

io::Result<void> Repair::save() {
  std::map<io::Path, std::vector<io::FileChange>> byFolder;
  for (const auto& [file, text] : texts_) {
    if (!text || !text->edited()) {
      continue;
    }
    std::vector<io::FileChange>& changes = byFolder[file.parent_path()];
    io::FileChange change{file.filename(), text->bytes()};
    if (io::isFile(file)) {
      change.before = text->overrules ? text->onDisk : text->read;
    }
    changes.push_back(change);
    if (text->overrules && change.before) {
      io::keepCopy(*io::folderSource(file.parent_path()), change, changes);
    }
  }
  io::Result<void> written;
  for (const auto& [folder, changes] : byFolder) {
    written = io::writeTogether(folder, changes, textFilesOf(format_, place_));
    if (!written) {
      break;
    }
    std::erase_if(
        texts_, [&saved = folder](const auto& each) { return each.first.parent_path() == saved; });
  }
  reload();
  return written;
}

}  // namespace rexbox::editor
