#include "sprite/formats/engines/godot_project.hpp"

#include <fmt/core.h>

#include "base/images/pictures.hpp"
#include "base/io/text.hpp"

namespace rexbox::sprite {
namespace {

double argumentOf(const json::Value& call, std::size_t index, double fallback) {
  const json::Array& given = call["#arguments"].items();
  if (index >= given.size()) {
    return fallback;
  }
  return std::clamp<double>(given[index].number(), -maxCoordinate, maxCoordinate);
}

std::string pathBelow(const std::string& parent, const std::string& child) {
  return parent.empty() || child.empty() ? parent + child : parent + "/" + child;
}

/// The PNG or WebP file in a PortableCompressedTexture2D. Empty for any other section.
std::string fileStoredIn(const json::Value& texture) {
  // Five words say the kind and the size of the picture, and a sixth the length of its file.
  constexpr std::size_t headerBytes = 24;
  std::string bytes;
  // Godot 4.3 changed from a list of bytes to base64.
  for (const json::Value& part : texture["_data"]["#arguments"].items()) {
    bytes += part.isString() ? io::fromUrlBase64(part.text())
                             : std::string(1, static_cast<char>(part.integer()));
  }
  return bytes.erase(0, headerBytes);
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

GodotProject::GodotProject(Reader& reader, const DocumentPtr& scene, bool opensPlacedScenes)
    : reader_(reader), opensPlacedScenes_(opensPlacedScenes) {
  addNodes(scene, "", 0);
}

/// A node that is an instance of another scene has that one's nodes, and lists only what it
/// changes. For a root, this is how a scene extends another.
void GodotProject::addNodes(const DocumentPtr& scene, const std::string& root, int depth) {
  constexpr int maxDepth = 8;
  for (const json::Value& section : scene->root.items()) {
    if (section["#tag"].text() != "node" ||
        !reader_.spend(reader_.root(), 1024 * (1 + std::ssize(section.members())))) {
      continue;
    }
    const json::Value& head = section["#head"];
    const bool isRoot = !head.mentions("parent");
    const std::string parent = head["parent"].text() == "." ? "" : head["parent"].text();
    const std::string path = pathBelow(root, isRoot ? "" : pathBelow(parent, head["name"].text()));
    if (depth < maxDepth && (isRoot || opensPlacedScenes_)) {
      if (const DocumentPtr other = resolve(scene, head["instance"]).document) {
        addNodes(other, path, depth + 1);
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
            fmt::format("it builds on \"{}\", which is missing; check the origin", path.text()));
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

std::shared_ptr<const io::Image> GodotProject::imageOf(const GodotResource& texture) {
  if (texture.section == nullptr) {
    return texture.file.empty() ? nullptr : reader_.imageIn(reader_.root(), texture.file);
  }
  std::shared_ptr<const io::Image>& image = storedImages_[texture.section];
  if (!image) {
    io::Result<io::Pictures> pictures = io::decodePictures(fileStoredIn(*texture.section));
    if (pictures && reader_.spend(reader_.root(), wholeOf(pictures->front().image).area() * 4)) {
      image = std::make_shared<const io::Image>(std::move(pictures->front().image));
    }
  }
  return image;
}

/// An AtlasTexture may cut another. Its margin gives its place on a larger canvas.
AtlasFrame GodotProject::cutOfAtlas(GodotResource texture) {
  constexpr int maxDepth = 8;
  const GodotResource outer = texture;
  Rect region = rectOfCall((*texture.section)["region"]);
  const Rect margin = rectOfCall((*texture.section)["margin"]);
  for (int depth = 0;
       texture.section != nullptr && texture.section->mentions("atlas") && depth < maxDepth;
       ++depth) {
    texture = resolve(texture.document, (*texture.section)["atlas"]);
    if (texture.section != nullptr) {
      const Rect inner = rectOfCall((*texture.section)["region"]);
      region = region.moved(inner.x, inner.y);
    }
  }
  const auto image = imageOf(texture);
  if (!image) {
    reader_.fail(*outer.document, *outer.section, "this texture is not cut from an image file",
                 "Save its picture as a PNG, and use that in Godot.");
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
