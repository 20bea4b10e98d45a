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

/// The value of a property, or of an item in a list, as Tiled's JSON has it.
json::Value propertyValueOf(const json::Value& element) {
  const std::string& type = element["type"].text();
  const json::Array& children = element["#children"].items();
  if (type == "list") {
    json::Array items;
    for (const json::Value& item : children) {
      items.push_back(
          json::object({{"type", item["type"].text()}, {"value", propertyValueOf(item)}}));
    }
    return items;
  }
  if (type == "class") {
    json::Value members = json::Object{};
    for (const json::Value& list : children) {
      for (const json::Value& member : list["#children"].items()) {
        members.set(member["name"].text(), propertyValueOf(member));
      }
    }
    return members;
  }
  const json::Value& text = element[element.mentions("value") ? "value" : "#text"];
  const bool isText = type.empty() || type == "string" || type == "file" || type == "color";
  return isText ? text : json::valueOfText(text.text());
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
    value.set("value", propertyValueOf(element));
  } else if (tag == "map") {
    value.set("tilesets", childrenOf(element, "tileset"));
  } else if (tag == "tileset") {
    value.set("tiles", childrenOf(element, "tile"));
    value.set("type", tag);
  } else if (tag == "objectgroup") {
    value.set("objects", childrenOf(element, "object"));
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
