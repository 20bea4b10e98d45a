#include "sprite/storage/save.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "base/json/text.hpp"
#include "base/zip/zip.hpp"

namespace rexbox::sprite {

io::OwnFiles textFilesOf(const DocumentFormat& format, const io::Path& place) {
  return [names = format.textFilesAt(place)](const io::Path& file) {
    return std::ranges::any_of(
        names, [&](const io::Path& name) { return io::lowerCase(name) == io::lowerCase(file); });
  };
}

io::Result<SaveReport> save(const DocumentFormat& format, const Model& model,
                            const SaveOptions& options) {
  if (io::isZip(model.folder)) {
    return io::Error{fmt::format(
        "{} is a zip, which is never changed. Unzip it, or save it as a copy in the editor",
        io::forDisplay(model.folder))};
  }
  const io::Path place = format.placeOf(model);
  const io::OwnFiles isText = textFilesOf(format, place);
  const io::SourcePtr disk = io::openFolder(model.folder).source;
  Fingerprints asRead = format.ownFilesOf(options.lastRead != nullptr ? *options.lastRead : model);
  std::vector<io::FileContent> files = format.render(model);
  // Undoing may have left a file, made by an earlier save, with nothing to say.
  for (const io::Path& name : format.textFilesAt(place)) {
    const std::optional<io::Path> file = disk->find(name);
    const bool isRendered = std::ranges::any_of(files, [&](const io::FileContent& each) {
      return io::lowerCase(each.path) == io::lowerCase(name);
    });
    if (file && !isRendered && (asRead.contains(*file) || options.overwrite)) {
      files.push_back({*file, json::format(json::Object{})});
    }
  }

  LoadedDocument again = format.load(place, files, &model);
  if (!again.model) {
    const json::Diagnostic& fault = *json::firstError(again.findings);
    return io::Error{fmt::format("the {} would not open again, so nothing was saved. {}: {}. {}",
                                 format.noun(), fault.file, fault.message, fault.remedy)};
  }

  SaveReport report{std::move(again.model)};
  std::vector<io::FileChange> changes;
  for (io::FileContent& file : files) {
    const std::uint64_t read = asRead[file.path];
    // A file that the user has not changed is left to whoever else is working on it.
    if (!options.overwrite && io::fingerprintOf(file.bytes) == read &&
        disk->readStart(file.path, 0)) {
      continue;
    }
    io::Result<io::FileChange> change = io::replacing(*disk, std::move(file));
    if (!change) {
      return change.error();
    }
    if (change->before == change->bytes) {
      continue;
    }
    if (change->before) {
      const std::uint64_t found = io::fingerprintOf(*change->before);
      if (found != read && !options.overwrite) {
        return io::changedMeanwhile(model.folder / change->path);
      }
      const bool losesComments =
          !format.keepsComments() && isText(change->path) && !json::isPlain(*change->before);
      if (found != read || losesComments || options.keep.contains(found)) {
        report.keptOriginals.push_back(model.folder / io::keepCopy(*disk, *change, changes));
      }
    }
    report.written.push_back(model.folder / change->path);
    changes.push_back(std::move(*change));
  }
  if (const auto written = io::writeTogether(model.folder, changes, isText); !written) {
    return written.error();
  }
  return report;
}

}  // namespace rexbox::sprite
