// A character as a scene of Godot 4. docs/godot.md describes its nodes.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <map>

#include "base/io/text.hpp"
#include "sprite/character/fighting.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/import/actions.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::sprite {
namespace {

/// Godot reads JSON's spelling of text, numbers, lists and objects as its own.
std::string godotValue(const json::Value& value) {
  return json::oneLine(value);
}

std::string godotData(const json::Value& data) {
  return data.isNull() ? "{}" : godotValue(data);
}

std::string godotPoint(double x, double y) {
  return fmt::format("Vector2({}, {})", x, y);
}

std::string godotRect(const Rect& rect) {
  return fmt::format("Rect2({}, {}, {}, {})", rect.x, rect.y, rect.width, rect.height);
}

/// Hands out names that Godot takes and that differ from each other.
class GodotNames {
 public:
  explicit GodotNames(std::string_view forbidden, std::set<std::string> taken = {})
      : forbidden_(forbidden), taken_(std::move(taken)) {}

  std::string take(std::string wanted) {
    std::ranges::replace_if(
        wanted, [&](char each) { return forbidden_.find(each) != std::string_view::npos; }, '_');
    return io::firstFree(usableName(wanted, "_"), "_",
                         [&](const std::string& name) { return !taken_.insert(name).second; });
  }

 private:
  std::string_view forbidden_;
  std::set<std::string> taken_;
};

constexpr std::string_view notInNodeNames = ".:@/\"%";
constexpr std::string_view notInAnimationNames = "/:,[";

/// The collision layer of a role, and the one that it looks for, each counted from 1. The first
/// eight are left to the game. A role of the user's own gets the same layer in every character.
std::pair<int, int> layersOf(Kind kind, const std::string& role) {
  constexpr int hit = 9;
  constexpr int hurt = 10;
  constexpr int push = 11;
  constexpr int pickup = 12;
  switch (kind) {
    case Kind::Hit:
      return {hit, hurt};
    case Kind::Hurt:
      return {hurt, hit};
    case Kind::Push:
      return {push, push};
    case Kind::Pickup:
      return {pickup, hurt};
    default:
      return {pickup + 1 + static_cast<int>(io::fingerprintOf(role) % (32 - pickup)), hit};
  }
}

/// When each frame begins, in seconds. Godot adds up its steps in floating point, so a frame that
/// begins on a tick is put a hair before it, and one that begins just after a tick clearly after.
std::vector<double> keyTimesOf(const NamedAnimation& animation) {
  constexpr double hair = 0.002;
  constexpr double clearly = 0.05;
  const FrameData data = frameDataOf(animation);
  std::vector<double> times;
  double start = 0;
  for (std::size_t at = 0; at < animation.frames().size(); ++at) {
    const double tickBefore = (data.starts[at] - 1) * 1000.0 / 60;
    times.push_back(std::max({start - hair, tickBefore + clearly, 0.0}) / 1000);
    start += *animation.frames()[at].duration;
  }
  return times;
}

class GodotScene {
 public:
  GodotScene(const Character& character, io::Path imageFolder)
      : character_(character), imageFolder_(std::move(imageFolder)) {
    GodotNames animations(notInAnimationNames, {"RESET"});
    for (const Shared<NamedAnimation>& animation : character.animations) {
      animationNames_.push_back(named(animations, animation->name, "animation"));
      std::ranges::for_each(animation->frames(), [&](const Frame& frame) { addNodesFor(frame); });
    }
    for (auto& [point, node] : markers_) {
      node = named(children_, point, "point");
    }
  }

  std::string text() const {
    std::string out = fmt::format(
        "[gd_scene format=3]\n\n[ext_resource type=\"Script\" path=\"rexbox.gd\" id=\"script\"]\n");
    for (const auto& [path, id] : textures_) {
      out += fmt::format("[ext_resource type=\"Texture2D\" path={} id=\"image_{}\"]\n",
                         godotValue((imageFolder_ / path).lexically_normal().generic_string()), id);
    }
    const int stance = stanceIndex();
    const std::map<std::string, std::string> first =
        propertiesOf(character_.animations[stance]->frames().front());
    for (const auto& [key, shape] : shapes_) {
      // Instances must not share a shape whose size is animated.
      const auto size = first.find(shape.path + ":shape:size");
      out += fmt::format(
          "\n[sub_resource type=\"RectangleShape2D\" id=\"shape_{}\"]\nresource_local_to_scene = "
          "true\n{}",
          shape.id, size == first.end() ? "" : "size = " + size->second + "\n");
    }
    std::vector<std::string> entries;
    for (int index = 0; index < character_.animationCount(); ++index) {
      out += animationText(index);
      entries.push_back(fmt::format("&{}: SubResource(\"animation_{}\")",
                                    godotValue(animationNames_[index]), index));
    }
    out += fmt::format(
        "\n[sub_resource type=\"AnimationLibrary\" id=\"library\"]\n_data = {{\n{}\n}}\n",
        fmt::join(entries, ",\n"));
    return out + nodesText(first, animationNames_[stance]);
  }

  std::vector<std::string> notes;

 private:
  /// A box's role, its name, and how many before it on its frame have both.
  using TrackKey = std::tuple<Kind, std::string, int>;
  struct Shape {
    std::string name;
    std::string path;
    std::size_t id = 0;
  };
  struct Area {
    std::string name;
    GodotNames shapes{notInNodeNames};
  };

  static std::vector<TrackKey> trackKeysOf(const Frame& frame) {
    std::map<std::pair<Kind, std::string>, int> seen;
    std::vector<TrackKey> keys;
    for (const BoxDef& box : *frame.boxes) {
      keys.emplace_back(box.kind, box.name, seen[{box.kind, box.name}]++);
    }
    return keys;
  }

  std::string named(GodotNames& names, const std::string& wanted, const char* what) {
    const std::string name = names.take(wanted);
    if (name != wanted) {
      addNote(notes, fmt::format(R"(in Godot, the {} "{}" is called "{}")", what, wanted, name));
    }
    return name;
  }

  void addNodesFor(const Frame& frame) {
    textures_.try_emplace(frame.image, textures_.size());
    for (const NamedPoint& point : frame.points) {
      markers_.try_emplace(point.name);
    }
    for (const TrackKey& key : trackKeysOf(frame)) {
      const auto& [kind, name, ordinal] = key;
      Area& area = areas_[kind];
      if (area.name.empty()) {
        area.name = children_.take(io::asSentence(character_.roleName(kind)));
      }
      if (!shapes_.contains(key)) {
        const std::string node = area.shapes.take(name.empty() ? character_.roleName(kind) : name);
        shapes_.emplace(key, Shape{node, area.name + "/" + node, shapes_.size()});
      }
    }
  }

  int stanceIndex() const {
    const auto calmest = std::ranges::max_element(
        character_.animations, {}, [](const auto& each) { return calmnessOf(each->name); });
    return static_cast<int>(calmest - character_.animations.begin());
  }

  Rect fromOrigin(const Rect& rect) const {
    return rect.moved(-character_.origin.x, -character_.origin.y);
  }

  /// What a frame sets, by "NODE:PROPERTY". It switches off all that it lacks.
  std::map<std::string, std::string> propertiesOf(const Frame& frame) const {
    const Rect art = fromOrigin({frame.offsetX, frame.offsetY});
    std::map<std::string, std::string> set{
        {"Sprite2D:texture", fmt::format("ExtResource(\"image_{}\")", textures_.at(frame.image))},
        {"Sprite2D:region_rect", godotRect(frame.rect)},
        {"Sprite2D:offset", godotPoint(art.x, art.y)}};
    for (const auto& [key, shape] : shapes_) {
      set[shape.path + ":disabled"] = "true";
    }
    const std::vector<TrackKey> keys = trackKeysOf(frame);
    for (std::size_t at = 0; at < keys.size(); ++at) {
      const std::string& path = shapes_.at(keys[at]).path;
      const Rect rect = fromOrigin((*frame.boxes)[at].rect);
      set[path + ":disabled"] = "false";
      set[path + ":position"] =
          godotPoint(rect.x + (rect.width / 2.0), rect.y + (rect.height / 2.0));
      set[path + ":shape:size"] = godotPoint(rect.width, rect.height);
    }
    for (const auto& [point, node] : markers_) {
      set[node + ":visible"] = "false";
    }
    for (const auto& [point, at] : frame.points) {
      const Rect place = fromOrigin({at.x, at.y});
      set[markers_.at(point) + ":visible"] = "true";
      set[markers_.at(point) + ":position"] = godotPoint(place.x, place.y);
    }
    return set;
  }

  /// The call that tells the script about a frame.
  std::string callFor(const std::vector<Frame>& frames, std::size_t at) const {
    const Frame& frame = frames[at];
    const std::vector<TrackKey> keys = trackKeysOf(frame);
    std::vector<std::string> boxes;
    for (std::size_t index = 0; index < keys.size(); ++index) {
      const BoxDef& box = (*frame.boxes)[index];
      boxes.push_back(fmt::format(
          R"({{"role": {}, "name": {}, "data": {}, "rect": {}, "shape": NodePath({})}})",
          godotValue(character_.roleName(box.kind)), godotValue(box.name), godotData(box.data),
          godotRect(fromOrigin(box.rect)), godotValue(shapes_.at(keys[index]).path)));
    }
    const bool startsSwing = attacks(frame) && (at == 0 || !attacks(frames[at - 1]));
    return fmt::format(
        R"({{"method": &"_enter_frame", "args": [{}, {}, {}, {{"data": {}, "boxes": [{}]}}]}})", at,
        startsSwing, godotValue(json::Array(frame.events.begin(), frame.events.end())),
        godotData(frame.data), fmt::join(boxes, ", "));
  }

  struct Keys {
    std::vector<double> times;
    std::vector<std::string> values;
  };

  static std::string trackText(int number, const std::string& path, const Keys& keys) {
    const bool isCall = path == ".";
    return fmt::format(
        "tracks/{0}/type = \"{1}\"\ntracks/{0}/path = NodePath({2})\ntracks/{0}/interp = 0\n"
        "tracks/{0}/keys = {{\n\"times\": PackedFloat32Array({3:.7f}),\n"
        "\"transitions\": PackedFloat32Array({4}),\n{5}\"values\": [{6}]\n}}\n",
        number, isCall ? "method" : "value", godotValue(path), fmt::join(keys.times, ", "),
        fmt::join(std::vector(keys.times.size(), 1), ", "), isCall ? "" : "\"update\": 1,\n",
        fmt::join(keys.values, isCall ? ",\n" : ", "));
  }

  std::string animationText(int index) const {
    const NamedAnimation& animation = *character_.animations[index];
    const std::vector<double> times = keyTimesOf(animation);
    std::map<std::string, Keys> tracks;
    Keys calls{times};
    Rect reach;
    for (std::size_t at = 0; at < times.size(); ++at) {
      for (const auto& [path, value] : propertiesOf(animation.frames()[at])) {
        if (Keys& keys = tracks[path]; keys.values.empty() || keys.values.back() != value) {
          keys.times.push_back(times[at]);
          keys.values.push_back(value);
        }
      }
      calls.values.push_back(callFor(animation.frames(), at));
      for (const BoxDef& box : *animation.frames()[at].boxes) {
        reach = enclosing(reach, box.kind == Kind::Hit ? fromOrigin(box.rect) : Rect{});
      }
    }
    // Godot keeps the length as a float. Rounded up, it would make a loop wrap a tick late.
    const float length = std::nextafter(static_cast<float>(animation.length() / 1000), 0.0F);
    std::string out = fmt::format(
        "\n[sub_resource type=\"Animation\" id=\"animation_{}\"]\nresource_name = {}\nlength = "
        "{:.10f}\nloop_mode = {}\n",
        index, godotValue(animationNames_[index]), length, animation.loops ? 1 : 0);
    int number = 0;
    for (const auto& [path, keys] : tracks) {
      out += trackText(number++, path, keys);
    }
    return out + trackText(number, ".", calls) +
           fmt::format("metadata/data = {}\nmetadata/reach = {}\n", godotData(animation.data),
                       godotRect(reach));
  }

  std::string nodesText(const std::map<std::string, std::string>& first,
                        const std::string& stance) const {
    const auto node = [&](const std::string& name, const char* type, const std::string& parent) {
      std::string out = fmt::format("\n[node name={} type=\"{}\" parent={}]\n", godotValue(name),
                                    type, godotValue(parent));
      const std::string start = (parent == "." ? name : parent + "/" + name) + ":";
      for (auto each = first.lower_bound(start);
           each != first.end() && each->first.starts_with(start); ++each) {
        if (const std::string property = each->first.substr(start.size());
            property != "shape:size") {
          out += fmt::format("{} = {}\n", property, each->second);
        }
      }
      return out;
    };
    std::string out = fmt::format(
        "\n[node name={} type=\"Node2D\"]\nscript = ExtResource(\"script\")\ndata = {}\n",
        godotValue(GodotNames(notInNodeNames).take(character_.name)), godotData(character_.data));
    out += node("Sprite2D", "Sprite2D", ".") + "centered = false\nregion_enabled = true\n";
    for (const auto& [kind, area] : areas_) {
      const auto [layer, sought] = layersOf(kind, character_.roleName(kind));
      out += node(area.name, "Area2D", ".") +
             fmt::format("collision_layer = {}\ncollision_mask = {}\n", 1U << (layer - 1),
                         1U << (sought - 1));
      for (const auto& [key, shape] : shapes_) {
        if (std::get<Kind>(key) == kind) {
          out += node(shape.name, "CollisionShape2D", area.name) +
                 fmt::format("shape = SubResource(\"shape_{}\")\n", shape.id);
        }
      }
    }
    for (const auto& [point, name] : markers_) {
      out += node(name, "Marker2D", ".");
    }
    // It steps with the physics, and calls the script at once.
    return out + node("AnimationPlayer", "AnimationPlayer", ".") +
           fmt::format(
               "callback_mode_process = 0\ncallback_mode_method = 1\nlibraries = {{\n&\"\": "
               "SubResource(\"library\")\n}}\nautoplay = {}\n",
               godotValue(stance));
  }

  const Character& character_;
  io::Path imageFolder_;
  GodotNames children_{notInNodeNames, {"Sprite2D", "AnimationPlayer"}};
  std::vector<std::string> animationNames_;
  std::map<std::string, std::size_t> textures_;
  std::map<Kind, Area> areas_;
  std::map<TrackKey, Shape> shapes_;
  /// Each point's node.
  std::map<std::string, std::string> markers_;
};

}  // namespace

io::Result<Export> renderGodotScene(const Character& character) {
  io::Result<Export> made = renderForEngine(character, "godot");
  if (!made) {
    return made;
  }
  // Each character's images get a folder of their own, where no other's can replace them.
  const std::string stem = unicodeFileNameFrom(character.stem());
  const io::Path scene = stem + ".tscn";
  if (made->example.contains(scene)) {
    return io::Error{fmt::format(
        "{} is the name of the example's scene. Rename the character's file.", scene.string())};
  }
  const std::map<io::Path, io::Path> images = std::exchange(made->owners, {});
  for (io::FileContent& file : made->files) {
    if (images.contains(file.path)) {
      file.path = stem / file.path;
      made->owners[file.path] = scene;
    } else if (made->example.contains(file.path)) {
      file.bytes = io::replaceAll(std::move(file.bytes), "fighter.tscn", scene.string());
    }
  }
  const GodotScene written(character, stem);
  made->files.front() = {scene, written.text()};
  made->notes = written.notes;
  made->projectFile = "project.godot";
  made->exampleNeedsEmptyFolder = true;
  return made;
}

}  // namespace rexbox::sprite
