#include "sprite/formats/export.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/io/text.hpp"
#include "base/json/document.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/formats/names.hpp"

namespace rexbox::sprite {

namespace {

constexpr const char* checksumKey = "rexboxChecksum";

/// Where other programs put up with a key that they do not know.
json::Value& notesOf(json::Value& data) {
  const auto meta = std::ranges::find(data.editMembers(), "meta", &json::Member::key);
  return meta == data.editMembers().end() ? data : meta->value;
}

std::string checksumOf(std::string_view bytes) {
  return fmt::format("{:016x}", io::fingerprintOf(bytes));
}

/// Lets a later export tell whether someone has worked on the two files since.
std::string sealed(json::Value data, const std::string& png) {
  const std::string checksums = checksumOf(json::format(data)) + checksumOf(png);
  notesOf(data).set(checksumKey, checksums);
  return json::format(data);
}

/// The one of a sheet's two files that holds something other than an untouched export, or null.
const io::FileChange* foreignFile(const io::FileChange& data, const io::FileChange& image) {
  json::Diagnostics ignored;
  const auto document =
      data.before ? json::parse(*data.before, {}, ignored, io::maxImageBytes) : nullptr;
  json::Value root = document ? document->root : json::Value{};
  const bool canonical = document && json::format(root) == document->bytes;
  const std::string checksums = notesOf(root)[checksumKey].text();
  notesOf(root).erase(checksumKey);
  // The first release wrote no checksum. Other programs would have laid its file out anew.
  if (canonical && checksums.empty() &&
      document->bytes.find(R"({\"rexbox\":1,)") != std::string::npos) {
    return nullptr;
  }
  if (data.before && !(canonical && checksums.starts_with(checksumOf(json::format(root))))) {
    return &data;
  }
  return image.before && image.before != image.bytes &&
                 !checksums.ends_with(checksumOf(*image.before))
             ? &image
             : nullptr;
}

}  // namespace

io::Result<Export> renderExport(const Model& model, const std::vector<ExportedEntity>& entities,
                                ExportFormat format) {
  const bool isTiled = format == ExportFormat::Tiled;
  Export result;
  std::set<std::string> stems;
  for (const ExportedEntity& entity : entities) {
    std::string stem = io::firstFree(fileNameFrom(entity.name), "-",
                                     [&](const auto& name) { return !stems.insert(name).second; });
    // These endings keep the two formats apart, and away from a pack's own trex.json.
    stem += isTiled ? ".tiled" : ".aseprite";
    const io::Result<Sheet> sheet = sheetOf(model, entity, result.notes);
    const io::Result<WrittenSheet> written = !sheet    ? sheet.error()
                                             : isTiled ? writeTiled(*sheet, stem + ".png")
                                                       : writeAseprite(*sheet, stem + ".png");
    if (!written) {
      return io::Error{fmt::format("cannot export {}: {}.", entity.name, written.error().message)};
    }
    const std::string png = io::encodePng(written->image);
    result.files.push_back({stem + ".json", sealed(written->data, png)});
    result.files.push_back({stem + ".png", png});
  }
  return result;
}

io::Result<Export> writeExport(const Model& model, const std::vector<ExportedEntity>& entities,
                               ExportFormat format, const io::Path& folder, bool force) {
  io::Result<Export> result = renderExport(model, entities, format);
  if (!result) {
    return result;
  }
  std::set<io::Path> inUse;
  for (const auto& [path, image] : *model.images) {
    inUse.insert(io::resolved(image.file));
  }
  const io::SourcePtr disk = io::openFolder(io::resolved(folder)).source;
  std::vector<io::FileChange> changes;
  for (const io::FileContent& file : result->files) {
    if (inUse.contains(io::resolved(folder / file.path))) {
      return io::Error{
          fmt::format("{} is an image of what is being exported. Export to another folder.",
                      (folder / file.path).string())};
    }
    io::Result<io::FileChange> change = io::replacing(*disk, file);
    if (!change) {
      return change.error();
    }
    changes.push_back(std::move(*change));
  }
  for (std::size_t index = 0; index < changes.size() && !force; index += 2) {
    if (const io::FileChange* foreign = foreignFile(changes[index], changes[index + 1])) {
      return io::Error{fmt::format("{} is not as an export left it, so nothing was written.",
                                   (folder / foreign->path).string()),
                       io::Cause::WouldOverwrite};
    }
  }
  if (const auto written = io::writeTogether(folder, changes); !written) {
    return written.error();
  }
  return result;
}

}  // namespace rexbox::sprite
