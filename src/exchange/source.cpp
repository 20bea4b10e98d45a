#include "exchange/source.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "exchange/formats.hpp"
#include "exchange/suggest.hpp"

namespace rexbox::exchange {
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

io::Failure readImageFile(const std::string& bytes, const ReadOptions& options, Source& source) {
  io::Result<io::Image> image = io::decodePng(bytes);
  if (!image) {
    return io::Error{fmt::format("{}: {}", source.file.string(), image.error().message)};
  }
  const bool isCut = options.grid || options.stripFrames || options.regions || options.separate;
  const bool mayBeSheet =
      options.layout == Layout::Detect ? !isCut : options.layout != Layout::Plain;
  if (mayBeSheet && readChromeSheet(*image, options, source)) {
    return std::nullopt;
  }
  return readPlainPng(std::move(*image), options, source);
}

io::Failure readJsonFile(std::string bytes, const ReadOptions& options, Source& source) {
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

io::Result<Source> readSource(const io::Path& file, const ReadOptions& options) {
  io::Result<std::string> bytes = io::readFile(file, io::maxImageBytes);
  if (!bytes) {
    return bytes.error();
  }
  return readSource(std::move(*bytes), file, options);
}

io::Result<Source> readSource(std::string bytes, const io::Path& file, const ReadOptions& options) {
  if (const char* advice = adviceFor(bytes)) {
    return io::Error{fmt::format("{}: {}.", file.string(), advice)};
  }
  Source source{file};
  if (io::Failure failure = io::looksLikePng(bytes)
                                ? readImageFile(bytes, options, source)
                                : readJsonFile(std::move(bytes), options, source)) {
    return *failure;
  }
  if (source.candidates.empty()) {
    source.notes.insert(source.notes.begin(), "it holds no art or shapes to import");
    return io::Error{fmt::format("{}: {}.", file.string(), fmt::join(source.notes, "; "))};
  }
  if (source.format != Format::Chrome) {
    suggestDefaults(source, options);
  }
  return source;
}

}  // namespace rexbox::exchange
