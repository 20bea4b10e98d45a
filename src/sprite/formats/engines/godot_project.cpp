#include "sprite/formats/engines/godot_project.hpp"

#include <fmt/core.h>

namespace rexbox::sprite {
namespace {

double argumentOf(const json::Value& call, std::size_t index, double fallback) {
  const json::Array& given = call["#arguments"].items();
  if (index >= given.size()) {
    return fallback;
  }
  return std::clamp<double>(given[index].number(), -maxCoordinate, maxCoordinate);
}

}  // namespace

std::array<double, 2> vectorOf(const json::Value& call, double fallback) {
  return {argumentOf(call, 0, fallback), argumentOf(call, 1, fallback)};
}

Rect rectOfCall(const json::Value& call) {
  const auto whole = [&](int index) {
    return static_cast<int>(roundHalfUp(argumentOf(call, index, 0)));
  };
  return {whole(0), whole(1), whole(2), whole(3)};
}

const std::string& typeOfSection(const json::Value& section) {
  return section["#head"]["type"].text();
}

GodotResource mainResourceOf(const DocumentPtr& document) {
  for (const json::Value& section : document->root.items()) {
    if (section["#tag"].text() == "resource") {
      return {document, &section};
    }
  }
  return {document};
}

const json::Value& GodotNode::operator[](const std::string& key) const {
  static const json::Value none;
  const auto found = properties.find(key);
  return found == properties.end() ? none : *found->second.value;
}

GodotProject::GodotProject(Reader& reader, const DocumentPtr& scene) : reader_(reader) {
  addNodes(scene, 0);
}

/// A scene whose root is an instance of another extends that one, and lists only what it changes.
void GodotProject::addNodes(const DocumentPtr& scene, int depth) {
  constexpr int maxDepth = 8;
  for (const json::Value& section : scene->root.items()) {
    if (section["#tag"].text() != "node") {
      continue;
    }
    const json::Value& head = section["#head"];
    std::string path;
    if (head.mentions("parent")) {
      path =
          (head["parent"].text() == "." ? "" : head["parent"].text() + "/") + head["name"].text();
    } else if (depth < maxDepth && nodes_.empty()) {
      if (const DocumentPtr base = resolve(scene, head["instance"]).document) {
        addNodes(base, depth + 1);
      }
    }
    GodotNode& node = nodeAt(path);
    node.name = head["name"].text();
    for (const json::Member& property : section.members()) {
      node.properties[property.key] = {scene, &property.value};
    }
  }
}

GodotNode& GodotProject::nodeAt(const std::string& path) {
  const auto [entry, isNew] = nodesByPath_.emplace(path, nodes_.size());
  if (isNew) {
    nodes_.push_back({path.substr(path.rfind('/') + 1), path});
  }
  return nodes_[entry->second];
}

/// res:// is the folder with project.godot, which a copy of some files may lack.
std::optional<io::Path> GodotProject::findResource(const io::Path& from, const std::string& path) {
  const io::Path base = io::resolved(reader_.source().file).parent_path();
  io::Path folder = io::resolved(from).parent_path();
  const bool isFromTop = path.starts_with("res://");
  std::optional<io::Path> found;
  for (bool goesOn = true; goesOn; folder = folder.parent_path()) {
    const io::Path file = (folder / path.substr(isFromTop ? 6 : 0)).lexically_normal();
    if (io::isFile(file)) {
      found = reader_.findNear(file.lexically_relative(base).generic_string());
    }
    goesOn = isFromTop && !io::isFile(folder / "project.godot") && folder != reader_.project() &&
             folder != folder.root_path();
  }
  return found ? found : reader_.findNear(path.substr(isFromTop ? 6 : 0));
}

GodotResource GodotProject::openExternal(const DocumentPtr& document, const json::Value& section) {
  const json::Value& path = section["#head"]["path"];
  const std::optional<io::Path> file = findResource(document->path, path.text());
  if (!file && typeOfSection(section) == "PackedScene") {
    addNote(reader_.source().notes,
            fmt::format("it extends \"{}\", which is missing; check the origin", path.text()));
    return {};
  }
  if (!file) {
    reader_.fail(*document, path, fmt::format("cannot find \"{}\"", path.text()),
                 "Import the file from within its Godot project.");
    return {};
  }
  if (file->extension() != ".tres" && file->extension() != ".tscn") {
    return {.file = *file};
  }
  const io::Result<std::string> bytes = io::readFile(*file, json::maxFileBytes);
  const io::Result<DocumentPtr> other = bytes ? parseGodotText(*bytes, *file) : bytes.error();
  reader_.source().parts.insert(io::resolved(*file));
  reader_.check(other.withoutValue());
  return other && reader_.spend(reader_.root(), 16 * std::ssize(*bytes)) ? mainResourceOf(*other)
                                                                         : GodotResource{};
}

GodotResource GodotProject::resolve(const DocumentPtr& document, const json::Value& reference) {
  const json::Array& arguments = reference["#arguments"].items();
  if (arguments.empty() || reader_.failed()) {
    return {};
  }
  std::map<std::string, const json::Value*>& ids = sectionsById_[document];
  if (ids.empty()) {
    for (const json::Value& section : document->root.items()) {
      ids[section["#tag"].text() + oneLine(section["#head"]["id"])] = &section;
    }
  }
  const bool isExternal = reference["#call"].text() == "ExtResource";
  const auto found =
      ids.find((isExternal ? "ext_resource" : "sub_resource") + oneLine(arguments[0]));
  if (found == ids.end()) {
    reader_.fail(*document, reference, "there is no resource with this id",
                 "Save the file again in Godot.");
    return {};
  }
  if (!isExternal) {
    return {document, found->second};
  }
  if (!externals_.contains(found->second)) {
    externals_[found->second] = openExternal(document, *found->second);
  }
  return externals_[found->second];
}

GodotResource GodotProject::resolve(const GodotNode& node, const std::string& key) {
  return node.properties.contains(key) ? resolve(node.properties.at(key).document, node[key])
                                       : GodotResource{};
}

/// An AtlasTexture may cut another. Its margin gives its place on a larger canvas.
AtlasFrame GodotProject::cutOfAtlas(GodotResource texture) {
  constexpr int maxDepth = 8;
  const GodotResource outer = texture;
  Rect region = rectOfCall((*texture.section)["region"]);
  const Rect margin = rectOfCall((*texture.section)["margin"]);
  for (int depth = 0; texture.section != nullptr && depth < maxDepth; ++depth) {
    texture = resolve(texture.document, (*texture.section)["atlas"]);
    if (texture.section != nullptr) {
      const Rect inner = rectOfCall((*texture.section)["region"]);
      region = region.moved(inner.x, inner.y);
    }
  }
  if (texture.file.empty()) {
    reader_.fail(*outer.document, *outer.section, "this texture is not cut from an image file",
                 "Save its picture as a PNG, and use that in Godot.");
  }
  const auto image = reader_.imageIn(reader_.root(), texture.file);
  if (!image) {
    return {};
  }
  region.width = region.width > 0 ? region.width : image->width;
  region.height = region.height > 0 ? region.height : image->height;
  // Godot draws nothing where a region leaves its image.
  const Rect inside = intersection(region, wholeOf(*image));
  AtlasFrame frame = cutFrame(reader_, reader_.root(), image, inside, Stored::Upright);
  if (!inside.empty()) {
    moveFrame(frame.art, margin.x + inside.x - region.x, margin.y + inside.y - region.y);
  }
  frame.canvasWidth = region.width + std::max(0, margin.width);
  frame.canvasHeight = region.height + std::max(0, margin.height);
  return frame;
}

AtlasFrame GodotProject::frameOfTexture(const GodotResource& texture) {
  if (texture.section != nullptr) {
    return cutOfAtlas(texture);
  }
  if (texture.file.empty()) {
    return {{}, frameOf(io::Image(1, 1)), 1, 1, &reader_.root()};
  }
  return reader_.frameIn(reader_.root(), texture.file);
}

void GodotProject::setPivot(AtlasFrame& frame, const GodotNode& node) const {
  // Where the root is, in the pixels of each node on the way down to this one.
  std::array<double, 2> root{};
  const auto stepInto = [&](const GodotNode& link) {
    const auto position = vectorOf(link["position"]);
    const auto scale = vectorOf(link["scale"], 1);
    for (std::size_t axis = 0; axis < root.size(); ++axis) {
      const double moved = (root[axis] - position[axis]) / (scale[axis] == 0 ? 1 : scale[axis]);
      root[axis] = std::clamp<double>(moved, -io::maxImageSide, io::maxImageSide);
    }
  };
  for (std::size_t end = node.path.find('/'); end != std::string::npos;
       end = node.path.find('/', end + 1)) {
    if (const auto parent = nodesByPath_.find(node.path.substr(0, end));
        parent != nodesByPath_.end()) {
      stepInto(nodes_[parent->second]);
    }
  }
  if (!node.path.empty()) {
    stepInto(node);
  }
  const double share = node["centered"] == json::Value(false) ? 0 : 0.5;
  const auto offset = vectorOf(node["offset"]);
  frame.pivot = {(share * frame.canvasWidth) - offset[0] + root[0],
                 (share * frame.canvasHeight) - offset[1] + root[1]};
}

}  // namespace rexbox::sprite
