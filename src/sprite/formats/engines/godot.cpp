#include <fmt/format.h>

#include "sprite/formats/actions.hpp"
#include "sprite/formats/atlas.hpp"
#include "sprite/formats/engines/engines.hpp"

namespace rexbox::sprite {
namespace {

/// A section of a Godot file, or else a file that is no text resource, such as an image.
struct GodotResource {
  DocumentPtr document;
  const json::Value* section = nullptr;
  io::Path file;
};

/// The numbers of a Vector2 or a Rect2, which Godot leaves out where they are the default.
template <std::size_t Count>
std::array<double, Count> numbersOf(const json::Value& call, double fallback = 0) {
  std::array<double, Count> numbers{};
  numbers.fill(fallback);
  const json::Array& given = call["#arguments"].items();
  for (std::size_t at = 0; at < std::min(Count, given.size()); ++at) {
    numbers[at] = std::clamp<double>(given[at].number(), -maxCoordinate, maxCoordinate);
  }
  return numbers;
}

Rect rectOfCall(const json::Value& call) {
  const auto [x, y, width, height] = numbersOf<4>(call);
  const auto whole = [](double number) { return static_cast<int>(roundHalfUp(number)); };
  return {whole(x), whole(y), whole(width), whole(height)};
}

const std::string& typeOfSection(const json::Value& section) {
  return section["#head"]["type"].text();
}

class GodotFile {
 public:
  GodotFile(Reader& reader, DocumentPtr document) : reader_(reader), main_(std::move(document)) {}

  void read() {
    const json::Array& sections = main_->root.items();
    if (!sections.empty() && typeOfSection(sections.front()) == "SpriteFrames") {
      addAnimations(mainResourceOf(main_), nullptr, "");
      return;
    }
    std::vector<const json::Value*> sprites;
    for (const json::Value& section : sections) {
      if (section["#tag"].text() == "node" && framesOfNode(section).mentions("#call")) {
        sprites.push_back(&section);
      }
    }
    if (sprites.empty()) {
      refuseWithoutFrames();
    }
    std::vector<std::size_t> ends{0};
    std::vector<SourceAnimation>& animations = reader_.source().animations;
    for (const json::Value* node : sprites) {
      addAnimations(resolve(main_, framesOfNode(*node)), node,
                    sprites.size() > 1 ? (*node)["#head"]["name"].text() : "");
      ends.push_back(animations.size());
    }
    // The character has the most art under names such as "idle". The others are its eyes, its
    // weapons and its dust.
    std::vector<std::pair<std::int64_t, std::int64_t>> areas(sprites.size());
    for (std::size_t node = 0; node < sprites.size(); ++node) {
      for (std::size_t at = ends[node]; at < ends[node + 1]; ++at) {
        const std::int64_t area = visibleBounds(animations[at].frames.front()).area();
        areas[node].first += namesAnAction(animations[at].name) ? area : 0;
        areas[node].second += area;
      }
    }
    const auto lead = static_cast<std::size_t>(std::ranges::max_element(areas) - areas.begin());
    for (std::size_t at = 0; sprites.size() > 1 && at < animations.size(); ++at) {
      if (at >= ends[lead] && at < ends[lead + 1]) {
        animations[at].name.erase(0, (*sprites[lead])["#head"]["name"].text().size() + 1);
      } else {
        animations[at].chosen = false;
        animations[at].notes.emplace_back("it belongs to another node of the scene");
      }
    }
  }

 private:
  /// Godot 4 calls the property sprite_frames, and Godot 3 frames.
  static const json::Value& framesOfNode(const json::Value& node) {
    return node[node.mentions("sprite_frames") ? "sprite_frames" : "frames"];
  }

  void refuseWithoutFrames() {
    std::string remedy = "Import the scene or resource that has them, or the images themselves.";
    for (const json::Value& node : main_->root.items()) {
      if (node.mentions("hframes") || node.mentions("vframes")) {
        remedy = fmt::format("Its sprite steps through a sheet, so import that: {}",
                             io::forDisplay(resolve(main_, node["texture"]).file));
      }
    }
    reader_.fail(*main_, main_->root, "this Godot file has no SpriteFrames", remedy);
  }

  static GodotResource mainResourceOf(const DocumentPtr& document) {
    for (const json::Value& section : document->root.items()) {
      if (section["#tag"].text() == "resource") {
        return {document, &section};
      }
    }
    return {};
  }

  /// res:// is the folder with project.godot, which a copy of some files may lack.
  std::optional<io::Path> findResource(const io::Path& from, const std::string& path) {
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

  GodotResource openExternal(const DocumentPtr& document, const json::Value& section) {
    const json::Value& path = section["#head"]["path"];
    const std::optional<io::Path> file = findResource(document->path, path.text());
    if (!file) {
      reader_.fail(*document, path, fmt::format("cannot find \"{}\"", path.text()),
                   "Import the file from within its Godot project.");
      return {};
    }
    if (file->extension() != ".tres") {
      return {.file = *file};
    }
    const io::Result<std::string> bytes = io::readFile(*file, json::maxFileBytes);
    const io::Result<DocumentPtr> other = bytes ? parseGodotText(*bytes, *file) : bytes.error();
    reader_.source().parts.insert(io::resolved(*file));
    reader_.check(other.withoutValue());
    return other && reader_.spend(reader_.root(), 16 * std::ssize(*bytes)) ? mainResourceOf(*other)
                                                                           : GodotResource{};
  }

  /// What SubResource(id) or ExtResource(id) stands for. Empty for null, and on failure.
  GodotResource resolve(const DocumentPtr& document, const json::Value& reference) {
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

  /// An AtlasTexture may cut another. Its margin gives its place on a larger canvas.
  AtlasFrame cutOfAtlas(GodotResource texture) {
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

  AtlasFrame frameOfTexture(const GodotResource& texture) {
    if (texture.section != nullptr) {
      return cutOfAtlas(texture);
    }
    if (texture.file.empty()) {
      return {{}, frameOf(io::Image(1, 1)), 1, 1, &reader_.root()};
    }
    return reader_.frameIn(reader_.root(), texture.file);
  }

  /// Where the scene's root is, in the node's own pixels.
  std::array<double, 2> rootFrom(const json::Value& node) const {
    std::vector<const json::Value*> chain;
    const std::string& parent = node["#head"]["parent"].text();
    for (const json::Value& other : main_->root.items()) {
      const json::Value& head = other["#head"];
      const std::string path =
          (head["parent"].text() == "." ? "" : head["parent"].text() + "/") + head["name"].text();
      if (head.mentions("parent") && (&other == &node || (parent + "/").starts_with(path + "/"))) {
        chain.push_back(&other);
      }
    }
    std::array<double, 2> root{};
    for (const json::Value* link : chain) {
      const auto position = numbersOf<2>((*link)["position"]);
      const auto scale = numbersOf<2>((*link)["scale"], 1);
      for (std::size_t axis = 0; axis < root.size(); ++axis) {
        const double moved = (root[axis] - position[axis]) / (scale[axis] == 0 ? 1 : scale[axis]);
        root[axis] = std::clamp<double>(moved, -io::maxImageSide, io::maxImageSide);
      }
    }
    return root;
  }

  void addAnimation(const DocumentPtr& document, const json::Value& entry, const json::Value* node,
                    const std::string& prefix) {
    const auto root = node != nullptr ? rootFrom(*node) : std::array<double, 2>{};
    const double speed = entry["speed"].number();
    Atlas atlas{.usualAnchor = Anchor::Centre};
    for (const json::Value& step : entry["frames"].items()) {
      // Godot 3 lists bare textures, which all last the same.
      const bool isBare = !step.mentions("texture");
      AtlasFrame frame = frameOfTexture(resolve(document, isBare ? step : step["texture"]));
      if (reader_.failed() || atlas.frames.size() > maxFrames) {
        break;
      }
      if (speed > 0) {
        frame.art.duration = std::max(0.0, isBare ? 1 : step["duration"].number()) * 1000 / speed;
      }
      if (node != nullptr) {
        const double share = (*node)["centered"] == json::Value(false) ? 0 : 0.5;
        const auto offset = numbersOf<2>((*node)["offset"]);
        frame.pivot = {(share * frame.canvasWidth) - offset[0] + root[0],
                       (share * frame.canvasHeight) - offset[1] + root[1]};
      }
      atlas.frames.push_back(std::move(frame));
    }
    if (!atlas.frames.empty()) {
      const std::string& name = entry["name"].text();
      SourceAnimation animation =
          atlas.animation(reader_, prefix.empty() ? name : prefix + " " + name, atlas.all());
      animation.entity = typeNameFrom(titleOf(reader_.source().file) + " " + name);
      // Each new animation in Godot loops, so only one that does not shows a decision.
      if (!entry["loop"].flag() && entry["loop"].number() == 0) {
        animation.repeats = 1;
      }
      reader_.add(reader_.root(), std::move(animation));
    }
  }

  /// `node` is the one that shows the frames, or null.
  void addAnimations(const GodotResource& frames, const json::Value* node,
                     const std::string& prefix) {
    if (frames.section == nullptr) {
      reader_.fail(*main_, node != nullptr ? *node : main_->root,
                   "its SpriteFrames are missing, or in a binary file", "Save them as .tres.");
      return;
    }
    for (const json::Value& entry : (*frames.section)["animations"].items()) {
      addAnimation(frames.document, entry, node, prefix);
    }
  }

  Reader& reader_;
  DocumentPtr main_;
  std::map<DocumentPtr, std::map<std::string, const json::Value*>> sectionsById_;
  std::map<const json::Value*, GodotResource> externals_;
};

bool isGodotText(std::string_view bytes, const io::Path& /*file*/) {
  const std::string start = startAsText(bytes);
  return start.starts_with("[gd_scene") || start.starts_with("[gd_resource");
}

void readGodotFile(Reader& reader) {
  reader.source().format = Format::Aseprite;
  reader.source().description = "Godot SpriteFrames";
  const io::Result<DocumentPtr> document = parseGodotText(reader.bytes(), reader.source().file);
  reader.check(document.withoutValue());
  if (document) {
    GodotFile(reader, *document).read();
  }
}

}  // namespace

Importer godotImporter() {
  return {.title = "Godot's SpriteFrames",
          .endings = {".tres", ".tscn"},
          .ownsBytes = isGodotText,
          .read = readGodotFile};
}

}  // namespace rexbox::sprite
