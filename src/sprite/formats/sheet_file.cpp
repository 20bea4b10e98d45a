#include "sprite/formats/sheet_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {
namespace {

/// What to do with a file that is a near miss. Null for any other.
const char* adviceFor(std::string_view bytes) {
  if (bytes.size() > 6 && bytes.substr(4, 2) == "\xE0\xA5") {
    return "it is Aseprite's own file. In Aseprite choose File > Export Sprite Sheet with JSON "
           "data, tags and slices, and import the JSON";
  }
  if (bytes.starts_with("<") && bytes.find("<tileset") != std::string_view::npos) {
    return "it is Tiled's XML. Convert it with `tiled --export-tileset json FILE.tsx FILE.tsj`";
  }
  for (const std::string_view magic : {"\xFF\xD8\xFF", "GIF8", "RIFF", "BM", "8BPS"}) {
    if (bytes.starts_with(magic)) {
      return "it is not a PNG, whatever its name. Save the image as PNG";
    }
  }
  return bytes.empty() ? "the file is empty. Export it again" : nullptr;
}

io::Failure readJsonFile(std::string bytes, const ReadOptions& options, SheetFile& source) {
  json::Diagnostics diagnostics;
  const auto document = json::parse(std::move(bytes), source.file, diagnostics);
  if (!document) {
    const json::Diagnostic& why = *json::firstError(diagnostics);
    return io::Error{fmt::format("{}:{}:{}: neither a PNG nor usable JSON: {}. {}", why.file,
                                 why.line, why.column, why.message, why.remedy)};
  }
  Reader reader(*document, options, source);
  if (isAseprite(document->root)) {
    readAseprite(reader);
  } else if (isTexturePacker(document->root)) {
    readTexturePacker(reader);
  } else if (isTiled(document->root)) {
    readTiled(reader);
  } else {
    reader.fail(document->root, "this JSON has neither \"frames\" nor tiles",
                "Import a sheet from Aseprite or TexturePacker, or a tileset from Tiled.");
  }
  return reader.failure();
}

}  // namespace

io::Result<SheetFile> readSheet(std::string bytes, const io::Path& file, const ReadOptions& options,
                                const std::function<bool(const io::Image&, bool isCut)>& claim) {
  if (const char* advice = adviceFor(bytes)) {
    return io::Error{fmt::format("{}: {}.", file.string(), advice)};
  }
  SheetFile source{file};
  io::Failure failure;
  if (!io::looksLikePng(bytes)) {
    failure = readJsonFile(std::move(bytes), options, source);
  } else if (io::Result<io::Image> image = io::decodePng(bytes); !image) {
    failure = io::Error{fmt::format("{}: {}", file.string(), image.error().message)};
  } else if (claim(*image, options.grid || options.stripFrames || options.regions ||
                               options.separate || !options.cells.empty())) {
    return source;
  } else {
    failure = readPlainPng(std::move(*image), options, source);
  }
  if (!failure && source.animations.empty()) {
    source.notes.insert(source.notes.begin(), "it holds no art or shapes to import");
    failure = io::Error{fmt::format("{}: {}.", file.string(), fmt::join(source.notes, "; "))};
  }
  return failure ? io::Result<SheetFile>(*failure) : std::move(source);
}

}  // namespace rexbox::sprite
