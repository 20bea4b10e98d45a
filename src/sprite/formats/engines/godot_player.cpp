// A Godot scene in which an AnimationPlayer changes the frame or the texture of a plain sprite.

#include <cmath>
#include <deque>

#include "sprite/formats/engines/godot_project.hpp"
#include "sprite/import/actions.hpp"

namespace rexbox::sprite {
namespace {

struct GodotKey {
  double time = 0;
  std::string property;
  GodotValue value;
};

bool choosesAPicture(const GodotKey& key) {
  return key.property == "frame" || key.property == "frame_coords" || key.property == "texture" ||
         key.property == "region_rect";
}

/// Godot 4 keeps a player's animations in libraries, and Godot 3 in properties of its own.
std::map<std::string, GodotResource> animationsOf(GodotProject& project, const GodotNode& player) {
  std::map<std::string, GodotResource> animations;
  const auto addLibrary = [&](const GodotResource& library) {
    if (library.section != nullptr) {
      for (const json::Member& each : (*library.section)["_data"].members()) {
        animations.emplace(each.key, project.resolve(library.document, each.value));
      }
    }
  };
  for (const auto& [key, property] : player.properties) {
    if (key.starts_with("anims/")) {
      animations[key.substr(key.find('/') + 1)] = project.resolve(player, key);
    } else if (key.starts_with("libraries/")) {
      addLibrary(project.resolve(player, key));
    } else if (key == "libraries") {
      for (const json::Member& each : property.value->members()) {
        addLibrary(project.resolve(property.document, each.value));
      }
    }
  }
  std::erase_if(animations, [](const auto& each) { return each.second.section == nullptr; });
  return animations;
}

std::string pathIn(const json::Value& nodePath) {
  const json::Array& arguments = nodePath["#arguments"].items();
  return arguments.empty() ? "" : arguments.front().text();
}

class GodotPlayer {
 public:
  GodotPlayer(Reader& reader, GodotProject& project, const GodotNode& player)
      : reader_(reader), project_(project), player_(player) {}

  void addAnimations(std::vector<GodotAnimation>& all) {
    for (const auto& [name, animation] : animationsOf(project_, player_)) {
      // This one only holds the values that the editor saves.
      if (name == "RESET") {
        continue;
      }
      const json::Value& section = *animation.section;
      for (const auto& [path, keys] : keysByNode(animation)) {
        const GodotNode* node = &project_.nodeAt(path);
        GodotAnimation found{
            .node = node,
            .name = name,
            .playsOnce = !section["loop"].flag() && section["loop_mode"].number() == 0};
        found.frames.frames =
            framesOf(*node, keys, section["length"].isNumber() ? section["length"].number() : 1);
        if (!found.frames.frames.empty()) {
          all.push_back(std::move(found));
        }
      }
    }
  }

  /// Where each animation has a sprite of its name, a sprite that nothing steps is a still pose.
  void addStills(std::vector<GodotAnimation>& all) {
    const auto hasOwnSprite = [](const GodotAnimation& each) {
      return json::sameName(each.name, each.node->name);
    };
    if (std::ranges::count_if(all, hasOwnSprite) < 2) {
      return;
    }
    std::set<const GodotNode*> stepped;
    std::ranges::transform(all, std::inserter(stepped, stepped.end()), &GodotAnimation::node);
    for (const GodotNode& node : project_.nodes()) {
      if (!stepped.contains(&node) && namesAnAction(node.name) && isPlainSprite(node) &&
          reader_.spend(reader_.root(), 1024)) {
        all.push_back({.node = &node, .name = node.name});
        all.back().frames.frames = {frameShownBy(node)};
      }
    }
  }

 private:
  const GodotNode* nodeAt(const std::string& path) const {
    if (path.starts_with('%')) {
      const auto found = std::ranges::find(project_.nodes(), path.substr(1), &GodotNode::name);
      return found == project_.nodes().end() ? nullptr : &*found;
    }
    const std::string base = player_["root_node"].isNull() ? ".." : pathIn(player_["root_node"]);
    std::string whole =
        (io::Path("/") / player_.path / base / path / "").lexically_normal().generic_string();
    whole.pop_back();
    return &project_.nodeAt(whole.erase(0, 1));
  }

  /// A track that is not set to jump from key to key counts through the frames between them.
  void addFramesBetween(std::vector<GodotKey>& keys, const GodotKey& next) {
    const GodotKey last = keys.back();
    const int from = last.value.value->integer();
    const double steps = 1.0 * next.value.value->integer() - from;
    for (int step = 1; step < steps && steps <= maxFrames && reader_.spend(reader_.root(), 256);
         ++step) {
      keys.push_back({last.time + ((next.time - last.time) * step / steps),
                      last.property,
                      {last.value.document, &counted_.emplace_back(from + step)}});
    }
  }

  std::map<std::string, std::vector<GodotKey>> keysByNode(const GodotResource& animation) {
    std::map<std::string, std::vector<GodotKey>> byNode;
    for (const json::Member& member : animation.section->members()) {
      if (!member.key.ends_with("/keys") || !reader_.spend(reader_.root(), 4096)) {
        continue;
      }
      const std::string track = member.key.substr(0, member.key.rfind('/'));
      const std::string target = pathIn((*animation.section)[track + "/path"]);
      const std::size_t colon = target.find(':');
      const GodotNode* node =
          colon == std::string::npos ? nullptr : nodeAt(target.substr(0, colon));
      if (node == nullptr || (*animation.section)[track + "/enabled"] == json::Value(false)) {
        continue;
      }
      const json::Array& times = member.value["times"]["#arguments"].items();
      const json::Array& values = member.value["values"].items();
      const bool counts = target.ends_with(":frame") && member.value["update"] == json::Value(0) &&
                          (*animation.section)[track + "/interp"] != json::Value(0);
      for (std::size_t at = 0; at < std::min(times.size(), values.size()); ++at) {
        const GodotKey key{
            times[at].number(), target.substr(colon + 1), {animation.document, &values[at]}};
        if (counts && at > 0) {
          addFramesBetween(byNode[node->path], key);
        }
        byNode[node->path].push_back(key);
      }
    }
    return byNode;
  }

  AtlasFrame frameShownBy(const GodotNode& sprite) {
    AtlasFrame frame = project_.frameOfTexture(project_.resolve(sprite, "texture"));
    if (reader_.failed()) {
      return frame;
    }
    Rect area{0, 0, frame.canvasWidth, frame.canvasHeight};
    if (sprite["region_enabled"].flag()) {
      area = intersection(area, rectOfCall(sprite["region_rect"]));
    }
    const int columns = std::clamp(sprite["hframes"].integer(), 1, io::maxImageSide);
    const int rows = std::clamp(sprite["vframes"].integer(), 1, io::maxImageSide);
    double index = sprite["frame"].number();
    if (!sprite["frame_coords"].isNull()) {
      const auto [column, row] = vectorOf(sprite["frame_coords"]);
      index = column + (row * columns);
    }
    const auto at = static_cast<int>(std::clamp<double>(index, 0, (columns * rows) - 1));
    const Rect cell{area.x + (at % columns * area.width / columns),
                    area.y + (at / columns * area.height / rows), area.width / columns,
                    area.height / rows};
    SourceFrame& art = frame.art;
    const Rect shown = intersection(cell, placeOf(art));
    if (shown.empty()) {
      art = frameOf(io::Image(1, 1));
    } else {
      art = {art.image, shown.moved(art.rect.x - art.offsetX, art.rect.y - art.offsetY),
             shown.x - cell.x, shown.y - cell.y};
    }
    frame.canvasWidth = cell.width;
    frame.canvasHeight = cell.height;
    project_.setPivot(frame, sprite);
    return frame;
  }

  /// Nothing unless the node is a sprite whose picture the keys choose.
  std::vector<AtlasFrame> framesOf(GodotNode sprite, std::vector<GodotKey> keys, double length) {
    std::ranges::stable_sort(keys, {}, &GodotKey::time);
    // Before its first key, a track has that key's value.
    for (auto key = keys.rbegin(); key != keys.rend(); ++key) {
      sprite.properties[key->property] = key->value;
    }
    std::vector<double> starts;
    for (const GodotKey& key : keys) {
      if (choosesAPicture(key) && (starts.empty() || key.time > starts.back() + 1e-4) &&
          key.time < length) {
        starts.push_back(key.time);
      }
    }
    std::vector<AtlasFrame> frames;
    if (starts.empty() || !isPlainSprite(sprite)) {
      return frames;
    }
    auto key = keys.begin();
    for (std::size_t at = 0;
         at < starts.size() && at <= maxFrames && reader_.spend(reader_.root(), 1024); ++at) {
      for (; key != keys.end() && key->time <= starts[at] + 1e-4; ++key) {
        sprite.properties[key->property] = key->value;
      }
      const double end = at + 1 < starts.size() ? starts[at + 1] : length;
      frames.push_back(frameShownBy(sprite));
      // Times are stored with six or seven digits.
      frames.back().art.duration = std::round((end - (at == 0 ? 0 : starts[at])) * 1e5) / 100;
    }
    return frames;
  }

  /// Lights and particles have a texture too, and a gradient is no picture.
  bool isPlainSprite(const GodotNode& node) {
    const GodotResource texture = project_.resolve(node, "texture");
    if (texture.section != nullptr && texture.section->mentions("load_path")) {
      addNote(reader_.source().notes,
              "left out " + node.name + ", whose texture is only in Godot's cache");
      return false;
    }
    return !texture.file.empty() ||
           (texture.section != nullptr &&
            (texture.section->mentions("atlas") || texture.section->mentions("_data") ||
             node["hframes"].isNumber()));
  }

  Reader& reader_;
  GodotProject& project_;
  const GodotNode& player_;
  /// The frame numbers that no key holds.
  std::deque<json::Value> counted_;
};

}  // namespace

std::vector<GodotAnimation> playedAnimations(Reader& reader, GodotProject& project) {
  std::vector<GodotAnimation> all;
  // A player may name nodes that are not listed, which adds them.
  for (std::size_t at = 0, listed = project.nodes().size(); at < listed; ++at) {
    GodotPlayer(reader, project, project.nodes()[at]).addAnimations(all);
  }
  if (!all.empty()) {
    GodotPlayer(reader, project, project.nodes().front()).addStills(all);
  }
  return all;
}

}  // namespace rexbox::sprite
