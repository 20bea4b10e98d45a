#include <fmt/format.h>

#include <cmath>

#include "sprite/body/figure.hpp"
#include "sprite/formats/engines/godot_project.hpp"
#include "sprite/import/actions.hpp"

namespace rexbox::sprite {
namespace {

class GodotFile {
 public:
  GodotFile(Reader& reader, DocumentPtr document, bool opensPlacedScenes)
      : reader_(reader),
        main_(std::move(document)),
        project_(reader, main_, opensPlacedScenes),
        needsAnAction_(opensPlacedScenes) {}

  /// False if it has no animated sprite. In a placed scene, one without a name such as "idle" does
  /// not count, since it is more likely an effect.
  bool read() {
    const json::Array& sections = main_->root.items();
    if (!sections.empty() && typeOfSection(sections.front()) == "SpriteFrames") {
      addSpriteFrames(mainResourceOf(main_), nullptr);
    }
    for (const GodotNode& node : project_.nodes()) {
      // Godot 4 calls the property sprite_frames, and Godot 3 frames.
      for (const char* key : {"sprite_frames", "frames"}) {
        if (node[key].mentions("#call")) {
          addSpriteFrames(project_.resolve(node, key), &node);
        }
      }
    }
    // Beside SpriteFrames, a player moves effects, whose files need not even be there.
    if (std::ranges::none_of(found_, namesAnAction, &GodotAnimation::name)) {
      std::ranges::move(playedAnimations(reader_, project_), std::back_inserter(found_));
    }
    if (found_.empty() || reader_.failed() ||
        (needsAnAction_ && std::ranges::none_of(found_, namesAnAction, &GodotAnimation::name))) {
      return reader_.failed();
    }
    const GodotNode* lead = leadingNode();
    const auto first = std::ranges::find(found_, lead, &GodotAnimation::node);
    const Figure figure({first->frames.frames.front().art});
    std::set<std::string> taken;
    for (const GodotAnimation& each : found_) {
      if (each.node == lead) {
        taken.insert(each.name);
      }
    }
    for (const GodotAnimation& each : found_) {
      add(each, each.node == lead || (standsIn(each, figure) && taken.insert(each.name).second));
    }
    return true;
  }

  void refuseWithoutFrames() {
    std::string remedy = "Import the scene or resource that has them, or the images themselves.";
    for (const GodotNode& node : project_.nodes()) {
      const bool hasCells = node["hframes"].isNumber() || node["vframes"].isNumber();
      if (const io::Path sheet = hasCells ? project_.resolve(node, "texture").file : "";
          !sheet.empty()) {
        remedy = fmt::format("Its sprite steps through a sheet, so import that: {}",
                             io::forDisplay(sheet));
      }
    }
    reader_.fail(*main_, main_->root,
                 "this Godot file has no SpriteFrames or other animated sprite", remedy);
  }

 private:
  /// Some scenes have a sprite for each animation, and show one of them at a time.
  static bool standsIn(const GodotAnimation& other, const Figure& figure) {
    const SourceFrame& art = other.frames.frames.front().art;
    const int signs = (namesAnAction(other.name) ? 1 : 0) +
                      (other.node != nullptr && other.name == other.node->name ? 1 : 0) +
                      (figure.hasColorsOf(art) ? 1 : 0);
    return signs >= 2 && 3 * visibleBounds(art).area() > visibleBounds(figure.pose()).area();
  }

  void addAnimation(const DocumentPtr& document, const json::Value& entry, const GodotNode* node) {
    // Each new animation of SpriteFrames loops, so only one that does not shows a decision.
    GodotAnimation animation{.node = node,
                             .name = entry["name"].text(),
                             .playsOnce = !entry["loop"].flag() && entry["loop"].number() == 0};
    std::vector<AtlasFrame>& frames = animation.frames.frames;
    const double speed = entry["speed"].number();
    for (const json::Value& step : entry["frames"].items()) {
      // Godot 3 lists bare textures, which all last the same.
      const bool isBare = !step.mentions("texture");
      AtlasFrame frame =
          project_.frameOfTexture(project_.resolve(document, isBare ? step : step["texture"]));
      if (!reader_.spend(reader_.root(), sizeof frame) || frames.size() > maxFrames) {
        break;
      }
      if (speed > 0) {
        frame.art.duration = std::max(0.0, isBare ? 1 : step["duration"].number()) * 1000 / speed;
      }
      if (node != nullptr) {
        project_.setPivot(frame, *node);
      }
      frames.push_back(std::move(frame));
    }
    if (!frames.empty()) {
      found_.push_back(std::move(animation));
    }
  }

  void addSpriteFrames(const GodotResource& frames, const GodotNode* node) {
    if (frames.section == nullptr) {
      reader_.fail(*main_, main_->root, "its SpriteFrames are missing, or in a binary file",
                   "Save them as .tres.");
      return;
    }
    for (const json::Value& entry : (*frames.section)["animations"].items()) {
      addAnimation(frames.document, entry, node);
    }
  }

  /// The character has the most art under names such as "idle". The other nodes are its eyes, its
  /// weapons and its dust. One large flash must not outweigh it, so each name counts for much.
  const GodotNode* leadingNode() const {
    std::map<const GodotNode*, std::pair<double, double>> areas;
    for (const GodotAnimation& each : found_) {
      const double size = std::pow(visibleBounds(each.frames.frames.front().art).area(), 0.25);
      areas[each.node].first += namesAnAction(each.name) ? size : 0;
      areas[each.node].second += size;
    }
    return std::ranges::max_element(found_, {},
                                    [&](const GodotAnimation& each) { return areas[each.node]; })
        ->node;
  }

  void add(const GodotAnimation& found, bool isOfLead) {
    if (reader_.failed()) {
      return;
    }
    SourceAnimation animation = found.frames.animation(
        reader_, isOfLead ? found.name : found.node->name + " " + found.name, found.frames.all());
    animation.entity = typeNameFrom(titleOf(reader_.source().file) + " " + found.name);
    if (found.playsOnce) {
      animation.repeats = 1;
    }
    if (!isOfLead) {
      animation.chosen = false;
      animation.notes.emplace_back("it belongs to another node of the scene");
    }
    reader_.add(reader_.root(), std::move(animation));
  }

  Reader& reader_;
  DocumentPtr main_;
  GodotProject project_;
  bool needsAnAction_;
  std::vector<GodotAnimation> found_;
};

bool isGodotText(std::string_view bytes, const io::Path& /*file*/) {
  const std::string start = startAsText(bytes);
  return start.starts_with("[gd_scene") || start.starts_with("[gd_resource");
}

void readGodotFile(Reader& reader) {
  reader.source().format = Format::Aseprite;
  reader.source().description = "Godot sprites";
  const io::Result<DocumentPtr> document = parseGodotText(reader.bytes(), reader.source().file);
  reader.check(document.withoutValue());
  if (document && !GodotFile(reader, *document, false).read()) {
    GodotFile withPlacedScenes(reader, *document, true);
    if (!withPlacedScenes.read()) {
      withPlacedScenes.refuseWithoutFrames();
    }
  }
}

}  // namespace

Importer godotImporter() {
  return {.title = "Godot's scenes and SpriteFrames",
          .endings = {".tres", ".tscn"},
          .ownsBytes = isGodotText,
          .read = readGodotFile};
}

}  // namespace rexbox::sprite
