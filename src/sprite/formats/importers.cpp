#include "sprite/formats/importers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "base/json/text.hpp"
#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {

// Each of these is defined in its format's own file.
Importer characterImporter();
Importer asepriteFileImporter();
Importer imageImporter();
Importer libGdxImporter();
Importer xmlAtlasImporter();
Importer asepriteSheetImporter();
Importer texturePackerImporter();
Importer tiledImporter();
Importer godotImporter();
Importer unityImporter();
Importer gameMakerImporter();
Importer piskelImporter();
Importer rectangleListImporter();

const std::vector<Importer>& importers() {
  static const std::vector all{characterImporter(),     asepriteFileImporter(),  unityImporter(),
                               imageImporter(),         godotImporter(),         libGdxImporter(),
                               gameMakerImporter(),     piskelImporter(),        xmlAtlasImporter(),
                               asepriteSheetImporter(), texturePackerImporter(), tiledImporter(),
                               rectangleListImporter()};
  return all;
}

const std::vector<std::string>& importEndings() {
  static const std::vector<std::string> endings = [] {
    std::set<std::string> all;
    for (const Importer& importer : importers()) {
      all.insert(importer.endings.begin(), importer.endings.end());
    }
    return std::vector(all.begin(), all.end());
  }();
  return endings;
}

std::string listOfImportFormats() {
  std::string list;
  for (const Importer& importer : importers()) {
    if (importer.title != nullptr) {
      list += fmt::format("{}; ", importer.title);
    }
  }
  return list + "and folders of frames";
}

io::Result<std::shared_ptr<json::Document>> textDocumentOf(const std::string& bytes,
                                                           const io::Path& file) {
  if (bytes.size() > json::maxFileBytes) {
    return io::Error{fmt::format("{}: it is over the limit of {} MiB. Split it.", file.string(),
                                 json::maxFileBytes >> 20U)};
  }
  std::optional<std::string> text = json::toUtf8(bytes);
  if (!text) {
    return io::Error{file.string() + ": its UTF-16 is damaged. Save it again as UTF-8."};
  }
  auto document = std::make_shared<json::Document>();
  document->path = file;
  document->setText(std::move(*text));
  return document;
}

std::string startAsText(std::string_view bytes) {
  constexpr std::size_t enough = 128;
  const std::string text = json::toUtf8(bytes.substr(0, enough)).value_or("");
  return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

io::Result<DocumentPtr> parseData(const std::string& bytes, const io::Path& file) {
  // Past a byte order mark, and the zeros of UTF-16.
  const std::size_t start =
      bytes.find_first_not_of(std::string_view(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF", 10));
  const char first = start == std::string::npos ? ' ' : bytes[start];
  const std::string ending = io::lowerCase(file.extension().string());
  std::string head = bytes.substr(0, 4096);
  std::erase(head, '\0');
  const auto opens = [&](const char* tag) { return head.find(tag) != std::string::npos; };
  if (first == '<' && !opens("<html")) {
    const io::Result<DocumentPtr> xml = parseXml(bytes, file);
    const bool isKnown =
        std::ranges::any_of(std::array{"<tileset", "<map", "<template", "<TextureAtlas"}, opens);
    return xml || isKnown || ending == ".xml" ? xml : unknownFile(bytes, file);
  }
  json::Diagnostics diagnostics;
  if (DocumentPtr document = json::parse(bytes, file, diagnostics)) {
    return document;
  }
  const bool namedJson =
      std::ranges::count(std::array{".json", ".tsj", ".tmj", ".yy", ".piskel"}, ending) > 0;
  if (first != '{' || !(namedJson || bytes.find("\"frames\"") != std::string::npos)) {
    return unknownFile(bytes, file);
  }
  const json::Diagnostic& why = *json::firstError(diagnostics);
  return io::Error{
      fmt::format("{}:{}:{}: {}. {}", why.file, why.line, why.column, why.message, why.remedy)};
}

io::Result<SheetFile> readSheet(std::string bytes, const io::Path& file, const ReadOptions& options,
                                const ImageClaim& claim) {
  auto importer = std::ranges::find_if(importers(), [&](const Importer& each) {
    return each.ownsBytes != nullptr && each.ownsBytes(bytes, file);
  });
  DocumentPtr document;
  if (importer != importers().end()) {
    auto unparsed = std::make_shared<json::Document>();
    unparsed->path = file;
    unparsed->bytes = std::move(bytes);
    document = unparsed;
  } else {
    const io::Result<DocumentPtr> parsed = parseData(bytes, file);
    if (!parsed) {
      return parsed.error();
    }
    document = *parsed;
    importer = std::ranges::find_if(importers(), [&](const Importer& each) {
      return each.ownsTree != nullptr && each.ownsTree(document->root);
    });
    if (importer == importers().end()) {
      return unknownFile(bytes, file);
    }
  }

  SheetFile source{.file = file, .parts = {io::resolved(file)}};
  Reader reader(*document, options, source);
  bool claimed = false;
  reader.claim = [&](const io::Image& image) {
    claimed = claim && claim(image);
    return claimed;
  };
  importer->read(reader);
  if (reader.failed()) {
    return reader.outcome().error();
  }
  if (source.animations.empty() && !claimed) {
    source.notes.insert(source.notes.begin(), "it holds no art or shapes to import");
    return io::Error{fmt::format("{}: {}.", file.string(), fmt::join(source.notes, "; "))};
  }
  return source;
}

io::Result<SheetFile> readArt(const std::vector<io::Path>& paths, const ReadOptions& options,
                              const ImageClaim& claim) {
  io::Result<SheetFile> sheet = io::Error{};
  if (isOneFile(paths)) {
    io::Result<std::string> bytes = io::readFile(paths.front(), io::maxImageBytes);
    sheet = bytes ? readSheet(std::move(*bytes), paths.front(), options, claim) : bytes.error();
  } else {
    sheet = readFiles(paths, options, claim);
  }
  if (sheet) {
    sheet->record = recordOfReading(paths, withGuessedDivisions(options, *sheet));
  }
  return sheet;
}

}  // namespace rexbox::sprite
