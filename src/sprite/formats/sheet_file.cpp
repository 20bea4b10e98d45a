#include "sprite/formats/sheet_file.hpp"

#include <fmt/format.h>

#include "base/io/text.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {
namespace {

io::Result<void> readWith(void (*read)(Reader&), const json::Document& document,
                          const ReadOptions& options, SheetFile& source) {
  Reader reader(document, options, source);
  read(reader);
  return reader.outcome();
}

io::Result<void> readDataFile(const std::string& bytes, const ReadOptions& options,
                              SheetFile& source) {
  if (const io::Result<DocumentPtr> atlas = parseLibGdx(bytes, source.file); !atlas || *atlas) {
    return atlas ? readWith(readLibGdx, **atlas, options, source) : atlas.error();
  }
  const io::Result<DocumentPtr> document = parseData(bytes, source.file);
  if (!document) {
    return document.error();
  }
  const json::Value& root = (*document)->root;
  const auto read = isXmlAtlas(root)        ? readXmlAtlas
                    : isAseprite(root)      ? readAseprite
                    : isTexturePacker(root) ? readTexturePacker
                    : isTiled(root)         ? readTiled
                                            : nullptr;
  return read != nullptr ? readWith(read, **document, options, source)
                         : unknownFile(bytes, source.file);
}

}  // namespace

io::Result<DocumentPtr> parseData(const std::string& bytes, const io::Path& file) {
  // Past a byte order mark, and the zeros of UTF-16.
  const std::size_t start =
      bytes.find_first_not_of(std::string_view(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF", 10));
  const char first = start == std::string::npos ? ' ' : bytes[start];
  const std::string ending = io::lowerCase(file.extension().string());
  std::string head = bytes.substr(0, 4096);
  std::erase(head, '\0');
  const auto opens = [&](const char* tag) { return head.find(tag) != std::string::npos; };
  if (first == '<' && !opens("<html") &&
      std::ranges::any_of(std::array{"<tileset", "<map", "<template", "<TextureAtlas"}, opens)) {
    return parseXml(bytes, file);
  }
  json::Diagnostics diagnostics;
  if (DocumentPtr document = json::parse(bytes, file, diagnostics)) {
    return document;
  }
  const bool namedJson = ending == ".json" || ending == ".tsj" || ending == ".tmj";
  if (first != '{' || !(namedJson || bytes.find("\"frames\"") != std::string::npos)) {
    return unknownFile(bytes, file);
  }
  const json::Diagnostic& why = *json::firstError(diagnostics);
  return io::Error{
      fmt::format("{}:{}:{}: {}. {}", why.file, why.line, why.column, why.message, why.remedy)};
}

io::Result<SheetFile> readSheet(std::string bytes, const io::Path& file, const ReadOptions& options,
                                const ImageClaim& claim) {
  SheetFile source{file};
  io::Result<void> failure;
  if (holdsCharacter(file)) {
    failure = readCharacter(source);
  } else if (isAsepriteFile(bytes)) {
    json::Document document;
    document.path = file;
    document.bytes = std::move(bytes);
    failure = readWith(readAsepriteFile, document, options, source);
  } else if (const std::string_view format = io::imageFormatOf(bytes); format.empty()) {
    failure = readDataFile(bytes, options, source);
  } else if (io::Result<io::Pictures> pictures = io::decodePictures(bytes); !pictures) {
    failure = io::Error{fmt::format("{}: {}.", file.string(), pictures.error().message)};
  } else if (pictures->size() == 1 && claim && claim(pictures->front().image)) {
    return source;
  } else {
    source.description = format;
    failure = readPictures(std::move(*pictures), options, source);
  }
  if (failure && source.animations.empty()) {
    source.notes.insert(source.notes.begin(), "it holds no art or shapes to import");
    failure = io::Error{fmt::format("{}: {}.", file.string(), fmt::join(source.notes, "; "))};
  }
  return !failure ? io::Result<SheetFile>(failure.error()) : std::move(source);
}

const std::vector<std::string>& importEndings() {
  static const std::vector<std::string> endings{
      ".png", ".apng", ".gif", ".jpg",   ".jpeg", ".webp", ".bmp", ".aseprite",
      ".ase", ".json", ".xml", ".atlas", ".tsj",  ".tmj",  ".tsx", ".tmx"};
  return endings;
}

}  // namespace rexbox::sprite
