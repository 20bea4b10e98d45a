#include <sstream>

#include "sprite/formats/formats.hpp"

namespace rexbox::sprite {
namespace {

/// "0,0 8,4"
json::Array pointsOf(const json::Value& text) {
  json::Array points;
  std::istringstream words(text.text());
  for (std::string word; words >> word;) {
    const std::size_t comma = word.find(',');
    points.push_back(json::object({{"x", word.substr(0, comma)}, {"y", word.substr(comma + 1)}}));
    for (json::Member& member : points.back().editMembers()) {
      member.value.offset = text.offset;
    }
  }
  return points;
}

json::Array childrenOf(const json::Value& element, std::string_view tag) {
  json::Array list;
  for (const json::Value& child : element["#children"].items()) {
    if (child["#tag"].text() == tag) {
      list.push_back(tiledFromXml(child));
    }
  }
  return list;
}

}  // namespace

json::Value tiledFromXml(const json::Value& element) {
  json::Value value = json::Object{};
  value.offset = element.offset;
  for (const json::Member& member : element.members()) {
    if (!member.key.starts_with('#')) {
      value.editMembers().push_back(member);
    }
  }
  const std::string& tag = element["#tag"].text();
  if (tag == "property") {
    const json::Value& text = element[element.mentions("value") ? "value" : "#text"];
    value.set("value",
              element["type"].text() == "bool" ? json::Value(text.text() == "true") : text);
  } else if (tag == "tileset" || tag == "map" || tag == "objectgroup") {
    const std::string item = tag == "tileset" ? "tile" : tag == "map" ? "tileset" : "object";
    value.set(item + "s", childrenOf(element, item));
  }
  if (tag == "tileset") {
    value.set("type", tag);
  }
  for (const json::Value& child : element["#children"].items()) {
    const std::string& name = child["#tag"].text();
    if (name == "image") {
      value.set("image", child["source"]);
      value.set("transparentcolor", child["trans"]);
    } else if (name == "animation" || name == "properties") {
      value.set(name, childrenOf(child, name == "animation" ? "frame" : "property"));
    } else if (name == "polygon" || name == "polyline") {
      value.set(name, pointsOf(child["points"]));
    } else if (name == "ellipse" || name == "capsule" || name == "point" || name == "text") {
      value.set(name, true);
    } else if (name == "tileoffset" || (tag == "tile" && name == "objectgroup") ||
               (tag == "template" && name == "object")) {
      value.set(name, tiledFromXml(child));
    }
  }
  return value;
}

}  // namespace rexbox::sprite
