#include "exchange/export.hpp"

#include <fmt/format.h>

#include <set>

#include "exchange/formats.hpp"
#include "exchange/names.hpp"

namespace rexbox::exchange {

io::Result<Export> renderExport(const pack::Pack& pack, ExportFormat format) {
  const bool isTiled = format == ExportFormat::Tiled;
  Export result;
  std::set<std::string> stems;
  for (int type = -1; type < std::ssize(pack.types); ++type) {
    const std::string label = type < 0 ? "trex" : pack.type(type).name;
    std::string stem = fileNameFrom(label);
    for (int number = 2; !stems.insert(stem).second; ++number) {
      stem = fmt::format("{}-{}", fileNameFrom(label), number);
    }
    // These endings keep the two formats apart, and away from a pack's own trex.json.
    stem += isTiled ? ".tiled" : ".aseprite";
    const io::Result<Sheet> sheet = sheetOf(pack, type, result.notes);
    const io::Result<WrittenSheet> written = !sheet    ? sheet.error()
                                             : isTiled ? writeTiled(*sheet, stem + ".png")
                                                       : writeAseprite(*sheet, stem + ".png");
    if (!written) {
      return io::Error{fmt::format("cannot export {}: {}.", label, written.error().message)};
    }
    result.files.push_back({stem + ".json", json::format(written->data)});
    result.files.push_back({stem + ".png", io::encodePng(written->image)});
  }
  return result;
}

io::Result<Export> exportPack(const pack::Pack& pack, ExportFormat format, const io::Path& folder) {
  io::Result<Export> result = renderExport(pack, format);
  if (!result) {
    return result;
  }
  std::set<io::Path> inUse;
  for (const auto& [path, image] : *pack.images) {
    inUse.insert(io::resolved(image.file));
  }
  for (const io::FileContent& file : result->files) {
    if (inUse.contains(io::resolved(folder / file.path))) {
      return io::Error{fmt::format("{} is one of the pack's own images. Export to another folder.",
                                   (folder / file.path).string())};
    }
  }
  if (io::Failure failure = io::writeTogether(folder, result->files)) {
    return *failure;
  }
  return result;
}

}  // namespace rexbox::exchange
