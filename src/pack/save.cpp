#include "pack/save.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "json/text.hpp"
#include "pack/catalog.hpp"
#include "pack/load.hpp"

namespace rexbox::pack {
namespace {

bool hasComments(const std::string& bytes) {
  return json::blankExtensions(json::toUtf8(bytes)).hadComments;
}

/// Empty if the same bytes are already kept.
io::Path nameForOriginal(const io::Path& folder, const io::Path& file, const std::string& bytes) {
  for (int number = 1;; ++number) {
    io::Path name = file.string() + (number == 1 ? ".orig" : fmt::format(".orig{}", number));
    if (!io::isFile(folder / name)) {
      return name;
    }
    if (const auto kept = io::readFile(folder / name, json::maxFileBytes); kept && *kept == bytes) {
      return {};
    }
  }
}

std::shared_ptr<const std::string> bytesIfOwn(const io::Path& file, const io::Path& folder) {
  if (file.empty() || !io::isInside(file, folder)) {
    return nullptr;
  }
  auto bytes = io::readFile(file, io::maxImageBytes);
  return bytes ? std::make_shared<std::string>(std::move(*bytes)) : nullptr;
}

}  // namespace

io::Result<SaveReport> savePack(const Pack& pack) {
  std::vector<io::FileContent> files = renderPack(pack);
  if (const Loaded result = loadPack(pack.folder, files); !result.pack) {
    const json::Diagnostic& fault = *json::firstError(result.diagnostics);
    return io::Error{fmt::format("the pack would not open again, so nothing was saved. {}: {}. {}",
                                 fault.file, fault.message, fault.remedy)};
  }
  // An earlier save may have made a file that undoing has since left with nothing to say.
  for (const char* name : packFileNames) {
    if (std::ranges::count(files, io::Path(name), &io::FileContent::path) == 0 &&
        io::isFile(pack.folder / name)) {
      files.push_back({name, json::format(json::Object{})});
    }
  }

  SaveReport report;
  std::vector<io::FileContent> changes;
  for (io::FileContent& file : files) {
    const auto old = io::readFile(pack.folder / file.path, io::maxImageBytes);
    if (old && *old == file.bytes) {
      continue;
    }
    if (old && file.path.extension() == ".json" && hasComments(*old)) {
      if (const io::Path name = nameForOriginal(pack.folder, file.path, *old); !name.empty()) {
        changes.push_back({name, *old});
        report.keptOriginals.push_back(pack.folder / name);
      }
    }
    report.written.push_back(pack.folder / file.path);
    changes.push_back(std::move(file));
  }
  if (auto failure = io::writeTogether(pack.folder, changes)) {
    return *failure;
  }
  return report;
}

Pack relocated(const Pack& pack, const io::Path& folder) {
  Pack moved = pack;
  moved.folder = io::resolved(folder);
  if (pack.parent) {
    moved.extends = referenceTo(pack.parent->folder, moved.folder);
  }
  for (auto& [path, image] : moved.images.edit()) {
    image.unsavedPng = image.unsavedPng ? image.unsavedPng : bytesIfOwn(image.file, pack.folder);
  }
  for (auto& [event, sound] : moved.sounds) {
    sound.unsavedBytes =
        sound.unsavedBytes ? sound.unsavedBytes : bytesIfOwn(sound.file, pack.folder);
  }
  return moved;
}

}  // namespace rexbox::pack
