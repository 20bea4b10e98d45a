#include "runner/pack/write/save.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/zip/zip.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/read/load.hpp"

namespace rexbox::pack {
namespace {

std::shared_ptr<const std::string> bytesIfOwn(const io::Source& folder, const io::Path& file) {
  auto bytes = folder.read(file.lexically_relative(folder.root()), io::maxSoundBytes);
  return bytes ? std::make_shared<std::string>(std::move(*bytes)) : nullptr;
}

}  // namespace

std::map<io::Path, std::uint64_t> ownFilesOf(const Pack& pack) {
  std::map<io::Path, std::uint64_t> files;
  for (const auto& document : pack.documents) {
    if (document && document->path.parent_path() == pack.folder) {
      files[document->path.filename()] = io::fingerprintOf(document->bytes);
    }
  }
  for (const auto& [path, image] : *pack.images) {
    if (image.file == pack.folder / path) {
      files[path] = image.fingerprint;
    }
  }
  return files;
}

io::Result<SaveReport> savePack(const Pack& pack, const SaveOptions& options) {
  if (io::isZip(pack.folder)) {
    return io::Error{fmt::format(
        "{} is a zip, which is never changed. Unzip it, or save it as a mod in the editor",
        io::forDisplay(pack.folder))};
  }
  std::vector<io::FileContent> files = renderPack(pack);
  const io::SourcePtr disk = io::openFolder(pack.folder).source;
  const auto asRead = ownFilesOf(options.lastRead != nullptr ? *options.lastRead : pack);
  // Undoing may have left a file, made by an earlier save, with nothing to say.
  for (const PackFile which : allPackFiles) {
    const io::Path name = disk->find(fileNameOf(which)).value_or("");
    if (!name.empty() && (asRead.contains(name) || options.overwrite) &&
        std::ranges::count(files, name, &io::FileContent::path) == 0) {
      files.push_back({name, json::format(json::Object{})});
    }
  }
  Loaded result = loadPack(pack.folder, files, &pack);
  if (!result.pack) {
    const json::Diagnostic& fault = *json::firstError(result.diagnostics);
    return io::Error{fmt::format("the pack would not open again, so nothing was saved. {}: {}. {}",
                                 fault.file, fault.message, fault.remedy)};
  }

  SaveReport report{.saved = std::move(*result.pack)};
  std::vector<io::FileChange> changes;
  for (io::FileContent& file : files) {
    const std::uint64_t read = asRead.contains(file.path) ? asRead.at(file.path) : 0;
    if (!options.overwrite && io::fingerprintOf(file.bytes) == read) {
      continue;
    }
    io::Result<io::FileChange> change = io::replacing(*disk, std::move(file));
    if (!change) {
      return change.error();
    }
    if (change->before == change->bytes) {
      continue;
    }
    const std::uint64_t found = change->before ? io::fingerprintOf(*change->before) : 0;
    if (found != read && !options.overwrite) {
      return io::changedMeanwhile(pack.folder / change->path);
    }
    if (change->before && (found != read || options.keep.contains(found))) {
      report.keptOriginals.push_back(pack.folder / io::keepCopy(*disk, *change, changes));
    }
    if (change->before) {
      report.replaced[found] = std::make_shared<const std::string>(*change->before);
    }
    report.written.push_back(pack.folder / change->path);
    changes.push_back(std::move(*change));
  }
  if (const auto done = io::writeTogether(pack.folder, changes,
                                          [](const io::Path& file) {
                                            return file == "pack.json" || file == "trex.json" ||
                                                   file == "obstacles.json";
                                          });
      !done) {
    return done.error();
  }
  return report;
}

void takeAlong(Pack& pack, const io::Path& folder) {
  const io::Result<io::OpenedFolder> opened = openPackFiles(folder);
  if (!opened) {
    return;
  }
  // Only what has proved to be an image or a sound comes along, whatever a pack points at.
  const io::Source& own = *opened->source;
  for (auto& [path, image] : pack.images.edit()) {
    image.png = image.png || !image.problem.code.empty() ? image.png : bytesIfOwn(own, image.file);
  }
  for (SoundAsset* sound : pack.allAudio()) {
    sound->bytes = sound->bytes || !sound->sound ? sound->bytes : bytesIfOwn(own, sound->file);
  }
}

Pack relocated(const Pack& pack, const io::Path& folder) {
  Pack moved = pack;
  moved.folder = io::resolved(folder);
  if (pack.parent) {
    moved.extends = referenceTo(pack.parent->folder, moved.folder);
  }
  takeAlong(moved, pack.folder);
  return moved;
}

}  // namespace rexbox::pack
