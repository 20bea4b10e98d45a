#include <algorithm>

#include "sprite/formats/export/export.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/import/names.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

json::Value propertyList(const char* name, const char* type, json::Value value) {
  json::Array list;
  list.push_back(json::object({{"name", name}, {"type", type}, {"value", std::move(value)}}));
  return list;
}

/// Tiled has no type for a list, so that goes out as text.
const char* propertyTypeOf(const json::Value& value) {
  if (value.isBool()) {
    return "bool";
  }
  if (value.isWhole()) {
    return "int";
  }
  return value.isNumber() ? "float" : "string";
}

json::Value propertiesOf(const SourceBox& box) {
  json::Value list = box.locked ? propertyList("locked", "bool", true) : json::Value();
  for (const auto& [key, value, offset] : box.data.members()) {
    const bool plain = value.isBool() || value.isNumber() ||
                       (value.isString() && json::valueOfText(value.text()) == value);
    list.editItems().push_back(json::object({{"name", key},
                                             {"type", propertyTypeOf(value)},
                                             {"value", plain ? value : oneLine(value)}}));
  }
  return list;
}

json::Value objectGroupOf(const SourceBoxes& boxes) {
  json::Array objects;
  for (const SourceBox& box : boxes) {
    const Rect rect = wholeRectOf(box);
    objects.push_back(json::object({{"id", static_cast<int>(objects.size()) + 1},
                                    {"name", box.name},
                                    {"type", roleOf(box)},
                                    {"x", rect.x},
                                    {"y", rect.y},
                                    {"width", rect.width},
                                    {"height", rect.height},
                                    {"rotation", 0},
                                    {"visible", true}}));
    if (box.isPoint()) {
      objects.back().set("point", true);
    }
    if (const json::Value properties = propertiesOf(box); !properties.isNull()) {
      objects.back().set("properties", properties);
    }
  }
  return json::object({{"type", "objectgroup"},
                       {"name", ""},
                       {"draworder", "index"},
                       {"opacity", 1},
                       {"visible", true},
                       {"x", 0},
                       {"y", 0},
                       {"objects", std::move(objects)}});
}

}  // namespace

io::Result<WrittenSheet> writeTiled(const Sheet& sheet, const std::string& imageName) {
  constexpr int tidyWidth = 4096;
  int count = 0;
  for (const SheetAnimation& take : sheet.takes) {
    count += static_cast<int>(take.frames.size());
  }
  const int columns = std::clamp(tidyWidth / sheet.width, 1, count);
  const int rows = (count + columns - 1) / columns;
  if (const auto checked =
          checkImageSize(std::int64_t{columns} * sheet.width, std::int64_t{rows} * sheet.height);
      !checked) {
    return checked.error();
  }
  io::Image image(columns * sheet.width, rows * sheet.height);
  json::Array tiles;
  for (const SheetAnimation& take : sheet.takes) {
    const std::size_t first = tiles.size();
    json::Array animation;
    for (const SourceFrame& frame : take.frames) {
      const int id = static_cast<int>(tiles.size());
      copyPixels(*frame.image, frame.rect, image, (id % columns * sheet.width) + frame.offsetX,
                 (id / columns * sheet.height) + frame.offsetY);
      tiles.push_back(json::object({{"id", id}, {"objectgroup", objectGroupOf(frame.boxes)}}));
      animation.push_back(
          json::object({{"tileid", id}, {"duration", wholeMilliseconds(*frame.duration)}}));
    }
    tiles[first].set("type", take.name);
    tiles[first].set("properties", propertyList(tiledExtrasProperty, "string", take.extras));
    if (animation.size() > 1) {
      tiles[first].set("animation", std::move(animation));
    }
  }
  json::Value data = json::object({{"type", "tileset"},
                                   {"version", "1.8"},
                                   {"name", sheet.name},
                                   {"image", imageName},
                                   {"imagewidth", image.width},
                                   {"imageheight", image.height},
                                   {"tilewidth", sheet.width},
                                   {"tileheight", sheet.height},
                                   {"margin", 0},
                                   {"spacing", 0},
                                   {"columns", columns},
                                   {"tilecount", columns * rows},
                                   {"tiles", std::move(tiles)}});
  return WrittenSheet{std::move(image), std::move(data)};
}

}  // namespace rexbox::sprite
