#include "editor/runner/model/repair.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"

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

std::string withEach(std::string text, const std::string& old, const std::string& replacement) {
  for (auto at = text.find(old); at != std::string::npos;
       at = text.find(old, at + replacement.size())) {
    text.replace(at, old.size(), replacement);
  }
  return text;
}

io::Result<void> gatherFiles(const io::Source& source, const io::Path& folder, int depth,
                             std::vector<io::FileContent>& files) {
  static constexpr std::array kept{".json", ".png", ".wav", ".ogg", ".flac",
                                   ".mp3",  ".txt", ".md",  ""};
  constexpr int deepest = 16;
  const io::Result<std::vector<std::string>> names = source.list(folder);
  for (const std::string& name : names&& depth < deepest ? *names : std::vector<std::string>{}) {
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

bool canBeRepaired(const io::Path& place) {
  const io::Result<io::OpenedFolder> opened =
      place.empty() ? io::Error{} : pack::openPackFiles(place);
  return opened && opened->source->find(pack::packFileNames.front());
}

io::Result<void> copyPackFiles(const io::Path& place, const io::Path& folder) {
  const io::Result<io::OpenedFolder> opened = pack::openPackFiles(place);
  std::vector<io::FileContent> files;
  const auto gathered = opened ? gatherFiles(*opened->source, {}, 0, files) : opened.error();
  return gathered ? io::overwriteTogether(folder, std::move(files)) : gathered;
}

std::string Repair::Text::bytes() const {
  std::string text = shown;
  for (const auto& [character, escape] : escapesIn(read)) {
    text = withEach(std::move(text), escape, character);
  }
  return text;
}

void Repair::Text::takeDisk() {
  shown = read = onDisk;
  overrules = false;
  for (const auto& [character, escape] : escapesIn(read)) {
    shown = withEach(std::move(shown), character, escape);
  }
}

Repair::Repair(io::Path folder) : folder_(std::move(folder)) {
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
  if (isNew && (file.parent_path() == folder_ || !pack::isBundled(file.parent_path()))) {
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

std::function<pack::Loaded()> Repair::trial() const {
  std::map<io::Path, std::string> edits;
  for (const auto& [file, text] : texts_) {
    if (text && file.parent_path() == folder_) {
      edits[file.filename()] = text->bytes();
    }
  }
  return [edits, folder = folder_] {
    // A pack.json among them hides the files that are not given.
    const io::SourcePtr disk = io::openFolder(folder).source;
    std::vector<io::FileContent> files;
    for (const char* name : pack::packFileNames) {
      const io::Path file = disk->find(name).value_or(name);
      if (const auto bytes =
              edits.contains(file) ? edits.at(file) : disk->read(file, json::maxFileBytes)) {
        files.push_back({file, *bytes});
      }
    }
    return pack::loadPack(folder, files);
  };
}

void Repair::reload() {
  loaded_ = pack::loadPack(folder_, {});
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
    const bool exists = io::isFile(file);
    changes.push_back(
        {file.filename(), text->bytes(),
         exists ? std::optional(text->overrules ? text->onDisk : text->read) : std::nullopt});
    if (text->overrules && exists) {
      const io::Path copy = io::firstFree(file.string() + ".orig", "", io::isFile);
      changes.push_back({copy.filename(), text->onDisk});
    }
  }
  io::Result<void> written;
  for (const auto& [folder, changes] : byFolder) {
    written = io::writeTogether(folder, changes);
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
