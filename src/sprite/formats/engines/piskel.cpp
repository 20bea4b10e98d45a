#include <fmt/core.h>

#include "base/io/text.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/importers.hpp"

namespace rexbox::sprite {
namespace {

constexpr const char* savePiskelAgain = "Save it again in Piskel.";

/// The layers of each frame, by its number.
using PiskelFrames = std::map<int, std::vector<PaintedLayer>>;

/// A chunk is a PNG of frames. Its layout lists their numbers, column by column.
void addPiskelChunk(Reader& reader, const json::Value& place, const json::Value& chunk, int opacity,
                    PiskelFrames& frames) {
  const std::string& address = chunk["base64PNG"].text();
  io::Result<io::Image> decoded =
      io::decodePng(io::fromUrlBase64(address.substr(address.find(',') + 1)));
  if (!decoded) {
    reader.fail(place, "cannot use the layer's picture: " + decoded.error().message,
                savePiskelAgain);
  }
  if (reader.failed() || !reader.spend(place, wholeOf(*decoded).area() * 4)) {
    return;
  }
  const auto image = std::make_shared<const io::Image>(std::move(*decoded));
  const json::Array& columns = chunk["layout"].items();
  for (int column = 0; column < std::ssize(columns); ++column) {
    const json::Array& numbers = columns[column].items();
    for (int row = 0; row < std::ssize(numbers) && frames.size() <= maxFrames; ++row) {
      const auto width = static_cast<int>(image->width / std::ssize(columns));
      const auto height = static_cast<int>(image->height / std::ssize(numbers));
      if (width > 0 && height > 0) {
        frames[numbers[row].integer()].push_back(
            {{image, {column * width, row * height, width, height}}, opacity});
      }
    }
  }
}

/// Each layer is JSON within a string. An old one is itself a single chunk, of frames in a row.
json::Value piskelLayerIn(Reader& reader, const json::Value& text) {
  json::Value layer = json::valueOfText(text.text());
  if (layer.mentions("base64PNG") && !layer.mentions("chunks")) {
    json::Array layout;
    for (int frame = 0; frame < std::min<int>(layer["frameCount"].integer(), maxFrames + 1);
         ++frame) {
      layout.emplace_back(json::Array{frame});
    }
    layer.set("chunks",
              json::Array{json::object({{"base64PNG", layer["base64PNG"]}, {"layout", layout}})});
  }
  if (layer["chunks"].items().empty()) {
    reader.fail(text, "this layer is damaged, or from a very old Piskel", savePiskelAgain);
  }
  return layer;
}

bool isPiskel(const json::Value& root) {
  return root["piskel"].isObject();
}

void readPiskel(Reader& reader) {
  SheetFile& source = reader.source();
  source.format = Format::Atlas;
  source.description = "Piskel animation";
  const json::Value& piskel = reader.root()["piskel"];
  const std::vector<std::string>& wanted = reader.options().layers;
  PiskelFrames frames;
  for (const json::Value& text : reader.list(piskel, "layers")) {
    const json::Value layer = piskelLayerIn(reader, text);
    const std::string& name = layer["name"].text();
    source.layers.all.push_back({name, wanted.empty() || std::ranges::count(wanted, name) > 0});
    const double opacity = layer.mentions("opacity") ? layer["opacity"].number() : 1;
    for (const json::Value& chunk : layer["chunks"].items()) {
      if (source.layers.all.back().isDrawn) {
        addPiskelChunk(reader, text, chunk, static_cast<int>(255 * std::clamp(opacity, 0.0, 1.0)),
                       frames);
      }
    }
  }
  for (const json::Value& hidden : piskel["hiddenFrames"].items()) {
    if (hidden.isNumber()) {
      frames.erase(hidden.integer());
    }
  }
  const int width = reader.whole(piskel, "width", 1, io::maxImageSide);
  const int height = reader.whole(piskel, "height", 1, io::maxImageSide);
  const double rate = reader.number(piskel, "fps", 0, 1000, 12);
  Atlas atlas;
  for (const auto& [number, layers] : frames) {
    atlas.frames.push_back({{}, flattenLayers(reader, layers), width, height, &piskel});
    atlas.frames.back().art.duration = rate > 0 ? std::optional(1000 / rate) : std::nullopt;
  }
  if (!atlas.frames.empty()) {
    reader.add(piskel, atlas.animation(reader, titleOf(source.file), atlas.all()));
  }
}

}  // namespace

Importer piskelImporter() {
  return {
      .title = "Piskel's files", .endings = {".piskel"}, .ownsTree = isPiskel, .read = readPiskel};
}

}  // namespace rexbox::sprite
