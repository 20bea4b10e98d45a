#include <fmt/format.h>

#include <utility>

#include "base/io/text.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {
namespace {

std::string_view withoutSpaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(" \t\r"), text.size()));
  return text.substr(0, text.find_last_not_of(" \t\r") + 1);
}

/// "key: a, b". Both the old keys and the new become single numbers with the same names.
void addField(json::Value& entry, std::string_view key, std::string_view values,
              std::uint32_t offset) {
  static const std::map<std::string_view, std::vector<const char*>> parts{
      {"xy", {"x", "y"}},
      {"size", {"width", "height"}},
      {"bounds", {"x", "y", "width", "height"}},
      {"offset", {"left", "bottom"}},
      {"orig", {"fullWidth", "fullHeight"}},
      {"offsets", {"left", "bottom", "fullWidth", "fullHeight"}},
      {"rotate", {"rotate"}},
      {"index", {"index"}},
      {"pma", {"pma"}}};
  const auto found = parts.find(key);
  for (const char* name : found == parts.end() ? std::vector<const char*>{} : found->second) {
    json::Value value = withoutSpaces(values.substr(0, values.find(',')));
    value.offset = offset;
    entry.set(name, std::move(value));
    values.remove_prefix(std::min(values.find(','), values.size() - 1) + 1);
  }
}

AtlasFrame readRegion(Reader& reader, const json::Value& entry,
                      const std::shared_ptr<const io::Image>& page) {
  constexpr int side = io::maxImageSide;
  const std::string& turn = entry["rotate"].text();
  const Stored stored = turn == "true" || turn == "90" ? Stored::Anticlockwise
                        : turn == "270"                ? Stored::Clockwise
                                                       : Stored::Upright;
  if (stored == Stored::Upright && !turn.empty() && turn != "false" && turn != "0") {
    reader.fail(entry["rotate"], "this rotation is not supported",
                "Pack the atlas without rotation.");
  }
  const int width = reader.whole(entry, "width", 0, side);
  const int height = reader.whole(entry, "height", 0, side);
  const bool upright = stored == Stored::Upright;
  AtlasFrame frame = cutFrame(reader, entry, page,
                              {reader.whole(entry, "x", 0, side), reader.whole(entry, "y", 0, side),
                               upright ? width : height, upright ? height : width},
                              stored);
  const int index = reader.whole(entry, "index", -1, INT32_MAX, -1);
  frame.name = entry["name"].text() + (index < 0 ? "" : fmt::format("_{}", index));
  frame.canvasWidth = reader.whole(entry, "fullWidth", 0, side, width);
  frame.canvasHeight = reader.whole(entry, "fullHeight", 0, side, height);
  frame.art.offsetX = reader.whole(entry, "left", -side, side, 0);
  frame.art.offsetY = frame.canvasHeight - height - reader.whole(entry, "bottom", -side, side, 0);
  return frame;
}

// The root is a list in which each page, with an "image", is followed by its regions.
io::Result<DocumentPtr> parseLibGdx(std::string_view bytes, const io::Path& file) {
  constexpr std::size_t maxEntries = 100'000;
  json::Array entries;
  bool startsPage = true;
  for (std::size_t start = bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0, end = 0; start < bytes.size();
       start = end + 1) {
    end = std::min(bytes.find('\n', start), bytes.size());
    const std::string_view line = withoutSpaces(std::string_view(bytes).substr(start, end - start));
    const std::size_t colon = line.find(':');
    const bool isFirst = entries.empty() && !line.empty();
    if (isFirst && (line.find_first_of("{<:") != line.npos ||
                    std::ranges::count(importEndings(),
                                       io::lowerCase(io::Path(line).extension().string())) == 0)) {
      return DocumentPtr();
    }
    if (bytes.size() > json::maxFileBytes || entries.size() > maxEntries) {
      return io::Error{file.string() + ": the atlas has too many regions. Split it.",
                       io::Cause::TooLarge};
    }
    if (line.empty()) {
      startsPage = true;
    } else if (colon != std::string_view::npos) {
      addField(entries.back(), withoutSpaces(line.substr(0, colon)), line.substr(colon + 1),
               static_cast<std::uint32_t>(start));
    } else {
      json::Value name = line;
      name.offset = static_cast<std::uint32_t>(start);
      entries.push_back(
          json::object({{std::exchange(startsPage, false) ? "image" : "name", name}}));
      entries.back().offset = name.offset;
    }
  }
  if (std::ranges::none_of(entries, [](const json::Value& entry) { return entry.mentions("x"); })) {
    return DocumentPtr();
  }
  const auto document = std::make_shared<json::Document>();
  document->path = file;
  document->root = std::move(entries);
  document->setText(std::string(bytes));
  return DocumentPtr(document);
}

void readLibGdx(Reader& reader) {
  reader.source().format = Format::Atlas;
  reader.source().description = "libGDX atlas";
  const json::Array& entries = reader.root().items();
  const auto isPage = [](const json::Value& entry) { return entry.mentions("image"); };
  const bool onePage = std::ranges::count_if(entries, isPage) == 1;
  Atlas atlas;
  std::shared_ptr<const io::Image> page;
  for (auto entry = entries.begin(); entry != entries.end() && !reader.failed(); ++entry) {
    if (isPage(*entry)) {
      page = reader.image(*entry, onePage);
    } else {
      atlas.frames.push_back(readRegion(reader, *entry, page));
    }
    if ((*entry)["pma"].text() == "true") {
      addNote(reader.source().notes, "its alpha is premultiplied, so soft edges are a little dark");
    }
  }
  atlas.addByName(reader, atlas.all());
}

bool isLibGdx(std::string_view bytes, const io::Path& file) {
  const io::Result<DocumentPtr> atlas = parseLibGdx(bytes, file);
  return !atlas || *atlas != nullptr;
}

void readLibGdxText(Reader& text) {
  const io::Result<DocumentPtr> atlas = parseLibGdx(text.bytes(), text.source().file);
  if (!atlas) {
    text.fail(atlas.error());
    return;
  }
  Reader reader(**atlas, text.options(), text.source());
  readLibGdx(reader);
  text.check(reader.outcome());
}

}  // namespace

Importer libGdxImporter() {
  return {.title = "libGDX atlases",
          .endings = {".atlas"},
          .ownsBytes = isLibGdx,
          .read = readLibGdxText};
}

}  // namespace rexbox::sprite
