#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/io/text.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/formats/formats.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

struct Point {
  double x = 0;
  double y = 0;
};

struct Outline {
  /// What to call it in a note.
  std::string shape;
  std::vector<Point> points;
  bool closed = true;
};

/// A rectangle whose corners are quarters of an ellipse with these radii.
std::vector<Point> roundedRectangle(double width, double height, double radiusX, double radiusY) {
  constexpr int steps = 32;
  std::vector<Point> points;
  for (int step = 0; step < steps; ++step) {
    const double angle = (step + 0.5) * 2 * std::numbers::pi / steps;
    const double across = std::cos(angle);
    const double down = std::sin(angle);
    points.push_back({(across < 0 ? radiusX : width - radiusX) + (across * radiusX),
                      (down < 0 ? radiusY : height - radiusY) + (down * radiusY)});
  }
  return points;
}

/// Relative to the object's position, before rotation.
Outline outlineOf(Reader& reader, const json::Value& object) {
  for (const char* key : {"polygon", "polyline"}) {
    if (object.find(key) != nullptr) {
      Outline outline{key, {}, std::string_view(key) == "polygon"};
      for (const json::Value& point : reader.list(object, key)) {
        outline.points.push_back({reader.coordinate(point, "x"), reader.coordinate(point, "y")});
      }
      return outline;
    }
  }
  if (object["point"].flag() || object.find("text") != nullptr) {
    return {object["point"].flag() ? "point" : "text"};
  }
  const double width = reader.coordinate(object, "width", 0);
  const double height = reader.coordinate(object, "height", 0);
  if (object["ellipse"].flag()) {
    return {"ellipse", roundedRectangle(width, height, width / 2, height / 2)};
  }
  if (object["capsule"].flag()) {
    const double radius = std::min(width, height) / 2;
    return {"capsule", roundedRectangle(width, height, radius, radius)};
  }
  // A tile object hangs from its bottom-left corner.
  const bool isTile = object.find("gid") != nullptr;
  const double far = isTile ? -height : height;
  return {isTile ? "tile object" : "rectangle", {{0, 0}, {width, 0}, {width, far}, {0, far}}};
}

void place(Outline& outline, Point origin, double degrees) {
  const double angle = degrees * std::numbers::pi / 180;
  // Without this a quarter turn would leave a whole number a hair off.
  const auto tidy = [](double value) { return std::round(value * 1e6) / 1e6; };
  for (Point& point : outline.points) {
    point = {tidy(origin.x + (point.x * std::cos(angle)) - (point.y * std::sin(angle))),
             tidy(origin.y + (point.x * std::sin(angle)) + (point.y * std::cos(angle)))};
  }
}

SourceBox boundsOf(const Outline& outline) {
  if (outline.points.empty()) {
    return {};
  }
  const auto [left, right] = std::ranges::minmax(outline.points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(outline.points, {}, &Point::y);
  return {left.x, top.y, right.x - left.x, bottom.y - top.y};
}

bool isUprightRectangle(const Outline& outline) {
  const std::vector<Point>& p = outline.points;
  return outline.closed && p.size() == 4 &&
         ((p[0].y == p[1].y && p[1].x == p[2].x && p[2].y == p[3].y && p[3].x == p[0].x) ||
          (p[0].x == p[1].x && p[1].y == p[2].y && p[2].x == p[3].x && p[3].y == p[0].y));
}

/// The cells, `cell` pixels square, whose centres lie inside the outline.
Mask rasterize(const Outline& outline, const Rect& cells, double cell) {
  Mask mask(cells);
  for (int row = cells.y; row < cells.bottom(); ++row) {
    const double y = (row + 0.5) * cell;
    std::vector<int> crossings;
    Point last = outline.points.back();
    for (const Point& point : outline.points) {
      if ((point.y <= y) != (last.y <= y)) {
        const double x = last.x + ((y - last.y) * (point.x - last.x) / (point.y - last.y));
        crossings.push_back(static_cast<int>(std::lround(x / cell)));
      }
      last = point;
    }
    std::ranges::sort(crossings);
    for (std::size_t at = 0; at + 1 < crossings.size(); at += 2) {
      mask.fill({crossings[at], row, crossings[at + 1] - crossings[at], 1});
    }
  }
  return mask;
}

/// A few boxes that follow a closed outline. None if it encloses no pixel.
SourceBoxes approximate(const Outline& outline, const SourceBox& bounds) {
  constexpr int boxesPerShape = 3;
  constexpr double maxCells = 64;
  const double cell = std::ceil(std::max(bounds.width, bounds.height) / maxCells);
  const auto cellAt = [&](double at) { return static_cast<int>(std::floor(at / cell)); };
  const Rect cells{cellAt(bounds.x), cellAt(bounds.y), cellAt(bounds.width) + 2,
                   cellAt(bounds.height) + 2};
  SourceBoxes boxes;
  for (const Rect& rect : fitBoxes(rasterize(outline, cells, cell), boxesPerShape, 0)) {
    boxes.push_back({rect.x * cell, rect.y * cell, rect.width * cell, rect.height * cell});
  }
  return boxes;
}

/// An instance's own fields over those of its template. Null if that cannot be read.
json::Value withTemplate(Reader& reader, const json::Value& instance) {
  const auto file = reader.findNear(instance["template"].text());
  if (!file && reader.leavesProject(instance["template"].text())) {
    reader.fail(instance,
                fmt::format("the template \"{}\" is outside this file's project",
                            instance["template"].text()),
                "Put it beside this file, or detach it in Tiled.");
  }
  const auto bytes =
      file && !reader.failed() ? io::readFile(*file, json::maxFileBytes) : io::Error{};
  const auto parsed = bytes ? parseData(*bytes, *file) : bytes.error();
  const DocumentPtr document = parsed ? *parsed : nullptr;
  if (!document || !reader.spend(instance, std::ssize(document->bytes) * 16)) {
    return {};
  }
  json::Value merged = instance;
  for (json::Member member : document->root["object"].members()) {
    if (instance.find(member.key) == nullptr) {
      member.value.offset = instance.offset;
      merged.set(member.key, std::move(member.value));
    }
  }
  // A property that comes later replaces its namesake.
  if (json::Array properties = document->root["object"]["properties"].items();
      !properties.empty()) {
    std::ranges::copy(instance["properties"].items(), std::back_inserter(properties));
    merged.set("properties", std::move(properties));
  }
  return merged;
}

/// Tiled wraps each item of a list in an object that gives its type.
json::Value unwrapped(json::Value value) {
  if (value.isArray()) {
    for (json::Value& item : value.editItems()) {
      item = unwrapped(item.mentions("value") ? item["value"] : item);
    }
  } else if (value.isObject()) {
    for (json::Member& member : value.editMembers()) {
      member.value = unwrapped(member.value);
    }
  }
  return value;
}

json::Value dataOf(const json::Value& properties) {
  json::Value data;
  for (const json::Value& property : properties.items()) {
    data.set(property["name"].text(), unwrapped(property["value"]));
  }
  for (const json::Member& property : properties.members()) {
    data.set(property.key, property.value);
  }
  data.erase("locked");
  return asData(data);
}

SourceBoxes readShape(Reader& reader, const json::Value& object, Point shift,
                      std::vector<std::string>& notes) {
  Outline outline = outlineOf(reader, object);
  const double degrees = reader.coordinate(object, "rotation", 0);
  const Point at{reader.coordinate(object, "x", 0), reader.coordinate(object, "y", 0)};
  place(outline, {at.x + shift.x, at.y + shift.y}, degrees);
  const std::string& name = object["name"].text();
  const std::string label = fmt::format(
      "the {}{} {}", degrees != 0 ? "rotated " : "", outline.shape,
      name.empty() ? fmt::format("at ({}, {})", at.x, at.y) : fmt::format("\"{}\"", name));

  SourceBox bounds = boundsOf(outline);
  if (!outline.closed && outline.points.size() > 1) {
    bounds.width = std::max(bounds.width, 1.0);
    bounds.height = std::max(bounds.height, 1.0);
  }
  if (object["point"].flag()) {
    return {{at.x + shift.x, at.y + shift.y, 0, 0}};
  }
  if (bounds.width <= 0 || bounds.height <= 0) {
    addNote(notes, label + " has no area and was left out");
    return {};
  }
  if (isUprightRectangle(outline)) {
    if (outline.shape != "rectangle" || degrees != 0) {
      addNote(notes, label + " became a box of the same area");
    }
    return {bounds};
  }
  // Fitting is slow, so it counts against the limit as much as a large frame does.
  constexpr std::int64_t costOfFitting = 100'000;
  const bool fits = outline.closed && reader.spend(object, costOfFitting);
  SourceBoxes boxes = fits ? approximate(outline, bounds) : SourceBoxes{};
  if (boxes.empty()) {
    addNote(notes, label + " became the box around it");
    return {bounds};
  }
  addNote(notes, fmt::format("{} was approximated by {}", label,
                             io::counted(boxes.size(), "box", "boxes")));
  return boxes;
}

}  // namespace

const std::string& tiledClassOf(const json::Value& owner) {
  return owner["type"].text().empty() ? owner["class"].text() : owner["type"].text();
}

const json::Value& tiledProperty(const json::Value& properties, std::string_view name) {
  for (const json::Value& property : properties.items()) {
    if (json::sameName(property["name"].text(), name)) {
      return property["value"];
    }
  }
  return properties[name];
}

SourceBoxes readTileShapes(Reader& reader, const json::Value& group,
                           std::vector<std::string>& notes) {
  const Point shift{reader.coordinate(group, "offsetx", 0), reader.coordinate(group, "offsety", 0)};
  SourceBoxes boxes;
  for (const json::Value& written : reader.list(group, "objects")) {
    const bool isInstance = written.find("template") != nullptr;
    const json::Value merged = isInstance ? withTemplate(reader, written) : json::Value{};
    if (isInstance && merged.isNull()) {
      addNote(notes, fmt::format("a shape was left out because its template \"{}\" cannot be read. "
                                 "Detach it in Tiled",
                                 written["template"].text()));
      continue;
    }
    const json::Value& object = isInstance ? merged : written;
    const std::string& name = object["name"].text();
    const std::optional<Kind> kind = roleFrom(tiledClassOf(object));
    for (SourceBox box : readShape(reader, object, shift, notes)) {
      box.name = name.empty() && !kind && box.isPoint() ? tiledClassOf(object) : name;
      box.kind = kind ? kind : roleFrom(name);
      box.locked = tiledProperty(object["properties"], "locked").flag();
      box.label = kind || box.isPoint() ? "" : tiledClassOf(object);
      box.data = dataOf(object["properties"]);
      boxes.push_back(std::move(box));
    }
  }
  return boxes;
}

}  // namespace rexbox::sprite
