#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <map>
#include <set>

#include "base/io/text.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/formats/sheet_file.hpp"
#include "sprite/import/names.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

class Tileset {
 public:
  Tileset(Reader& reader, const json::Value& root, bool isWholeFile)
      : reader_(reader), root_(root) {
    readEntries();
    // A collection has an image for each tile instead.
    const bool isCollection = std::ranges::any_of(
        tiles_, [](const auto& tile) { return (*tile.second.entry)["image"].isString(); });
    if (root.find("image") != nullptr || !isCollection) {
      readGrid(isWholeFile);
    }
  }

  void addCandidates() {
    // For each tile that is a frame of an animation, the tile that owns it.
    std::map<int, int> frames;
    bool anyShapes = false;
    for (const auto& [id, tile] : tiles_) {
      anyShapes = anyShapes || tile.hasShapes;
      for (const json::Value& step : reader_.list(*tile.entry, "animation")) {
        frames.emplace(reader_.whole(step, "tileid", 0, INT32_MAX), id);
      }
    }
    const bool takeAll = !anyShapes || reader_.options().separate;
    std::size_t leftOut = 0;
    const std::set<int> ids = tilesWithContent();
    if (reader_.options().animation && frames.empty() && !ids.empty() && !reader_.failed()) {
      reader_.add(root_, candidateOf(*ids.begin(), ids));
      return;
    }
    for (const int id : ids) {
      const Tile& tile = tileAt(id);
      const bool isAnimated = !(*tile.entry)["animation"].items().empty();
      if (!isAnimated && frames.contains(id)) {
        if (tile.hasShapes && extrasOf(frames[id]).empty()) {
          addNote(reader_.source().notes,
                  fmt::format("tile {} is a frame of {}, and no type of its own", id,
                              nameOf(frames[id])));
        }
      } else if (!takeAll && !tile.hasShapes && !isAnimated && extrasOf(id).empty()) {
        ++leftOut;
      } else if (image_ && !isOnGrid(id)) {
        // Tiled keeps the entries of tiles that a smaller image has lost.
        addNote(reader_.source().notes,
                fmt::format("tile {} lies outside the image and was left out", id));
      } else if (!reader_.failed()) {
        reader_.add(*tile.entry, candidateOf(id));
      }
    }
    if (leftOut > 0) {
      addNote(reader_.source().notes,
              fmt::format("left out {} without collision shapes; {} takes every tile",
                          io::counted(leftOut, "tile"),
                          reader_.options().howTo(ImportChoice::Separate)));
    }
    if (frames.empty() && ids.size() > 1 && !anyShapes && !reader_.options().separate) {
      addNote(reader_.source().notes,
              fmt::format("each tile is taken on its own; {} plays them as one",
                          reader_.options().howTo(ImportChoice::OneAnimation)));
    }
  }

 private:
  struct Tile {
    const json::Value* entry = nullptr;
    bool hasShapes = false;
    SourceBoxes boxes;
    std::vector<std::string> notes;
  };

  void readEntries() {
    const auto add = [&](int id, const json::Value& entry) {
      Tile& tile = tiles_[id] = {&entry, !entry["objectgroup"]["objects"].items().empty()};
      tile.boxes = readTileShapes(reader_, entry["objectgroup"], tile.notes);
    };
    const json::Value& tiles = root_["tiles"];
    // Before Tiled 1.2 the tiles were an object, keyed by id.
    for (const json::Member& member : tiles.members()) {
      int id = -1;
      std::from_chars(member.key.data(), member.key.data() + member.key.size(), id);
      if (id < 0) {
        reader_.fail(member.value, fmt::format("\"{}\" is no tile id", member.key),
                     "Save the tileset again in Tiled.");
      }
      add(id, member.value);
    }
    if (!tiles.isObject()) {
      for (const json::Value& entry : reader_.list(root_, "tiles")) {
        add(reader_.whole(entry, "id", 0, INT32_MAX), entry);
      }
    }
  }

  void readGrid(bool isWholeFile) {
    constexpr int side = io::maxImageSide;
    grid_ = {
        reader_.whole(root_, "tilewidth", 1, side), reader_.whole(root_, "tileheight", 1, side),
        reader_.whole(root_, "margin", 0, side, 0), reader_.whole(root_, "spacing", 0, side, 0)};
    image_ = reader_.image(root_, isWholeFile, io::parseColor(root_["transparentcolor"].text()));
    columns_ = reader_.whole(root_, "columns", 0, side, 0);
    if (image_ && columns_ == 0) {
      columns_ = std::max(
          1, (image_->width - grid_.margin + grid_.spacing) / (grid_.width + grid_.spacing));
    }
  }

  const Tile& tileAt(int id) const {
    const auto found = tiles_.find(id);
    return found == tiles_.end() ? plainTile_ : found->second;
  }

  /// Those with visible pixels, an image, shapes or an animation.
  std::set<int> tilesWithContent() const {
    constexpr std::size_t maxCells = 1U << 18U;
    std::set<int> ids;
    for (const Rect& cell : image_ ? cutByGrid(*image_, grid_, maxCells) : std::vector<Rect>{}) {
      const int column = (cell.x - grid_.margin) / (grid_.width + grid_.spacing);
      const int row = (cell.y - grid_.margin) / (grid_.height + grid_.spacing);
      if (column < columns_) {
        ids.insert((row * columns_) + column);
      }
    }
    for (const auto& [id, tile] : tiles_) {
      const json::Value& entry = *tile.entry;
      if (tile.hasShapes || entry["image"].isString() || !entry["animation"].items().empty() ||
          !extrasOf(id).empty()) {
        ids.insert(id);
      }
    }
    return ids;
  }

  Rect cellOf(int id) const {
    const int row = std::min(id / columns_, io::maxImageSide);
    return {grid_.margin + (id % columns_ * (grid_.width + grid_.spacing)),
            grid_.margin + (row * (grid_.height + grid_.spacing)), grid_.width, grid_.height};
  }

  bool isOnGrid(int id) const { return image_ && wholeOf(*image_).contains(cellOf(id)); }

  SourceFrame artOf(int id, const json::Value& place) {
    constexpr int side = io::maxImageSide;
    const json::Value& entry = *tileAt(id).entry;
    SourceFrame frame;
    if (entry["image"].isString()) {
      frame.image = reader_.image(entry, false);
      if (frame.image) {
        // Since Tiled 1.9 a tile may be part of its image.
        frame.rect = {reader_.whole(entry, "x", 0, side, 0), reader_.whole(entry, "y", 0, side, 0),
                      reader_.whole(entry, "width", 1, side, frame.image->width),
                      reader_.whole(entry, "height", 1, side, frame.image->height)};
      }
    } else if (isOnGrid(id)) {
      frame = {image_, cellOf(id)};
    }
    if (!frame.image || !wholeOf(*frame.image).contains(frame.rect)) {
      reader_.fail(place, fmt::format("tile {} lies outside the tileset's images", id),
                   "Open the tileset in Tiled with its present images, and save it again.");
      return frameOf(io::Image(1, 1));
    }
    return frame;
  }

  const json::Value& propertiesOf(int id) const {
    const json::Value& own = (*tileAt(id).entry)["properties"];
    return own.isNull() ? root_["tileproperties"][std::to_string(id)] : own;
  }

  const std::string& extrasOf(int id) const {
    return tiledProperty(propertiesOf(id), tiledExtrasProperty).text();
  }

  std::string nameOf(int id) const {
    const json::Value& entry = *tileAt(id).entry;
    std::string image = entry["image"].text();
    image.erase(0, image.find_last_of("/\\") + 1);
    for (const std::string& name :
         {tiledClassOf(entry), tiledProperty(propertiesOf(id), "name").text(), titleOf(image)}) {
      if (!name.empty()) {
        return name;
      }
    }
    const std::string& set = root_["name"].text();
    return fmt::format("{}-{}", set.empty() ? titleOf(reader_.source().file) : set, id);
  }

  /// `played` replaces the tile's own frames.
  SourceAnimation candidateOf(int id, const std::set<int>& played = {}) {
    const Tile& owner = tileAt(id);
    SourceAnimation candidate{.name = nameOf(id)};
    const auto addStep = [&](int shown, const json::Value& place, std::optional<double> duration) {
      // A frame without shapes of its own has the animated tile's. Our exports spell out each one.
      const Tile& shaped = tileAt(shown).hasShapes || !extrasOf(id).empty() ? tileAt(shown) : owner;
      SourceFrame frame = artOf(shown, place);
      frame.duration = duration;
      frame.boxes = shaped.boxes;
      for (const std::string& note : shaped.notes) {
        addNote(candidate.notes, note);
      }
      candidate.canvasWidth = std::max(candidate.canvasWidth, frame.rect.width);
      candidate.canvasHeight = std::max(candidate.canvasHeight, frame.rect.height);
      reader_.addFrame(place, candidate, frame);
    };
    const json::Array& steps = (*owner.entry)["animation"].items();
    for (const json::Value& step : steps) {
      addStep(reader_.whole(step, "tileid", 0, INT32_MAX), step, reader_.duration(step));
    }
    for (const int shown : steps.empty() && played.empty() ? std::set{id} : played) {
      addStep(shown, *owner.entry, std::nullopt);
    }
    candidate.hasBoxes = hasAnyBox(candidate);
    if (!played.empty()) {
      candidate.name = root_["name"].text();
    }
    if (const double drop = reader_.coordinate(root_["tileoffset"], "y", 0); drop != 0) {
      candidate.lift = -drop;
    }
    // Tiled draws a tile from its bottom-left corner.
    for (SourceFrame& frame : candidate.frames) {
      moveFrame(frame, 0, candidate.canvasHeight - frame.rect.height);
    }
    readExtras(extrasOf(id), candidate);
    const json::Value& properties = propertiesOf(id);
    const std::size_t understood =
        (tiledProperty(properties, "name").isNull() ? 0 : 1) + (candidate.isExport() ? 1 : 0);
    if (properties.items().size() + properties.members().size() > understood) {
      addNote(candidate.notes, "its custom properties were left out");
    }
    return candidate;
  }

  Reader& reader_;
  const json::Value& root_;
  std::map<int, Tile> tiles_;
  json::Value nothing_;
  Tile plainTile_{&nothing_};
  std::shared_ptr<const io::Image> image_;
  Grid grid_;
  int columns_ = 0;
};

/// A map usually keeps its tilesets in files of their own.
void includeTileset(Reader& reader, const json::Value& name) {
  const std::optional<io::Path> file = reader.findNear(name.text());
  if (reader.failed() || (file && reader.source().parts.contains(io::resolved(*file)))) {
    return;
  }
  if (!file && reader.leavesProject(name.text())) {
    reader.fail(name, fmt::format("the tileset \"{}\" is outside this file's project", name.text()),
                "Put it beside this file, or import the tileset itself.");
    return;
  }
  if (!file) {
    addNote(reader.source().notes,
            fmt::format("the tileset \"{}\" cannot be found, and was left out", name.text()));
    return;
  }
  const io::Result<std::string> bytes = io::readFile(*file, json::maxFileBytes);
  const io::Result<DocumentPtr> document = bytes ? parseData(*bytes, *file) : bytes.error();
  if (!document) {
    reader.fail(document.error());
    return;
  }
  SheetFile included{*file};
  Reader inner(**document, reader.options(), included);
  inner.shareProjectOf(reader);
  Tileset(inner, inner.root(), false).addCandidates();
  if (inner.failed()) {
    reader.fail(inner.outcome().error());
  } else {
    reader.include(name, std::move(included));
  }
}

bool isTiled(const json::Value& root) {
  return root["type"].text() == "tileset" || root.find("tilewidth") != nullptr ||
         root["tilesets"].isArray();
}

void readTiled(Reader& reader) {
  reader.source().format = Format::Tiled;
  const json::Value& root = reader.root();
  const bool isMap = root.find("tilesets") != nullptr;
  reader.source().description = isMap ? "Tilesets of a Tiled map" : "Tiled tileset";
  if (!isMap) {
    Tileset(reader, root, true).addCandidates();
  }
  for (const json::Value& tileset : reader.list(root, "tilesets")) {
    if (tileset.find("source") != nullptr) {
      includeTileset(reader, tileset["source"]);
    } else if (!reader.failed()) {
      Tileset(reader, tileset, false).addCandidates();
    }
  }
}

}  // namespace

Importer tiledImporter() {
  return {.title = "Tiled's tilesets and maps",
          .endings = {".tsj", ".tmj", ".tsx", ".tmx", ".json"},
          .ownsTree = isTiled,
          .read = readTiled};
}

}  // namespace rexbox::sprite
