#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <istream>
#include <map>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// A Rexbox character in any engine. It needs C++17 and nlohmann/json, and nothing to link.
//   const rexbox::hitboxes::Character knight(stream, "knight.hitboxes.json");
//   const auto attacker = knight.pose("slash", ms, 100, 200);
//   const auto defender = knight.pose("idle", ms, 150, 200, -1);
//   for (const auto& [hit, hurt] : overlaps(attacker, defender, "hit", "hurt")) { ... }
// Positions are pixels, with y down. Text is UTF-8. Errors are std::runtime_error.
namespace rexbox::hitboxes {

struct Point {
  double x = 0;
  double y = 0;
};

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  /// "hit", "hurt", "push", "pickup" or a role that the file declares.
  std::string kind;
  /// May be empty or repeated.
  std::string name;
  nlohmann::json data = nlohmann::json::object();
};

/// Draw `source` of `image` into `target`, flipped within it if `mirrored`.
struct Art {
  /// Relative to the character's file, with forward slashes.
  std::string image;
  Rect source;
  Rect target;
  bool mirrored = false;
};

/// One frame, placed in the world. It owns all that it holds, so it may outlive its character.
struct Pose {
  /// Counts from 0.
  std::size_t frame = 0;
  /// Never true of a loop.
  bool finished = false;
  std::vector<Box> boxes;
  std::map<std::string, Point> points;
  Art art;
};

class Character {
 public:
  /// Reads a NAME.hitboxes.json from a file, an archive or memory. `fileName` is for messages.
  Character(std::istream& stream, std::string fileName) : fileName_(std::move(fileName)) {
    if (!stream) {
      fail("cannot be read");
    }
    try {
      read(nlohmann::json::parse(stream));
    } catch (const nlohmann::json::exception& error) {
      refuse(error.what());
    } catch (const std::ios_base::failure&) {
      // A folder opens like a file, and fails only when read.
      fail("cannot be read");
    }
  }

  /// Their names, in the file's order.
  std::vector<std::string> animations() const {
    std::vector<std::string> names;
    names.reserve(animations_.size());
    for (const Animation& animation : animations_) {
      names.push_back(animation.name);
    }
    return names;
  }

  /// Every `Art::image` once, to load ahead of drawing.
  std::vector<std::string> images() const { return images_; }

  /// In milliseconds.
  double duration(std::string_view animation) const { return named(animation).ends.back(); }

  /// The character `ms` into an animation, with its origin at (x, y). A `facing` of -1 mirrors it
  /// about the origin. A loop wraps round; any other animation holds its last frame.
  Pose pose(std::string_view animation, double ms, double x, double y, int facing = 1) const {
    const Animation& playing = named(animation);
    const std::vector<double>& ends = playing.ends;
    const double time = playing.loop ? std::fmod(std::fmax(ms, 0.0), ends.back()) : ms;
    const auto shown = std::upper_bound(ends.begin(), ends.end() - 1, time);
    Pose placed = playing.frames[static_cast<std::size_t>(shown - ends.begin())];
    placed.finished = time >= ends.back();
    placed.art.mirrored = facing < 0;
    const auto place = [&](auto& corner, double width) {
      corner.x = facing < 0 ? x - (corner.x + width - origin_.x) : x + (corner.x - origin_.x);
      corner.y = y + (corner.y - origin_.y);
    };
    place(placed.art.target, placed.art.target.width);
    for (Box& box : placed.boxes) {
      place(box, box.width);
    }
    for (auto& entry : placed.points) {
      place(entry.second, 0);
    }
    return placed;
  }

 private:
  struct Animation {
    std::string name;
    bool loop = false;
    /// In the canvas's coordinates.
    std::vector<Pose> frames;
    std::vector<double> ends;
  };

  [[noreturn]] void fail(const std::string& problem) const {
    throw std::runtime_error(fileName_ + " " + problem);
  }

  [[noreturn]] void refuse(const std::string& reason) const {
    fail("is not a Rexbox character: " + reason);
  }

  const Animation& named(std::string_view name) const {
    for (const Animation& animation : animations_) {
      if (animation.name == name) {
        return animation;
      }
    }
    fail("has no animation \"" + std::string(name) + "\"");
  }

  static double number(const nlohmann::json& object, const char* key) {
    return object.at(key).get<double>();
  }

  static std::string text(const nlohmann::json& object, const char* key) {
    return object.at(key).get<std::string>();
  }

  static const nlohmann::json::array_t& list(const nlohmann::json& object, const char* key) {
    return object.at(key).get_ref<const nlohmann::json::array_t&>();
  }

  static Point point(const nlohmann::json& pair) {
    return {pair.at(0).get<double>(), pair.at(1).get<double>()};
  }

  static Pose readFrame(const nlohmann::json& frame) {
    Pose drawn;
    const double width = number(frame, "width");
    const double height = number(frame, "height");
    drawn.art.image = text(frame, "image");
    drawn.art.source = {number(frame, "x"), number(frame, "y"), width, height};
    drawn.art.target = {number(frame, "offsetX"), number(frame, "offsetY"), width, height};
    for (const nlohmann::json& box : list(frame, "collisionBoxes")) {
      drawn.boxes.push_back({number(box, "x"), number(box, "y"), number(box, "width"),
                             number(box, "height"), text(box, "kind"), box.value("name", ""),
                             box.value("data", nlohmann::json::object())});
    }
    for (const auto& entry : frame.at("points").items()) {
      drawn.points[entry.key()] = point(entry.value());
    }
    return drawn;
  }

  void read(const nlohmann::json& root) {
    if (number(root, "format") > 1) {
      fail("has format " + root.at("format").dump() + ", but this loader reads only format 1");
    }
    origin_ = point(root.at("origin"));
    for (const nlohmann::json& source : list(root, "animations")) {
      Animation animation{text(source, "name"), source.at("loop").get<bool>(), {}, {}};
      double end = 0;
      for (const nlohmann::json& frame : list(source, "frames")) {
        if (number(frame, "duration") <= 0) {
          refuse("a duration in \"" + animation.name + "\" is not above 0");
        }
        end += number(frame, "duration");
        Pose drawn = readFrame(frame);
        drawn.frame = animation.frames.size();
        if (std::find(images_.begin(), images_.end(), drawn.art.image) == images_.end()) {
          images_.push_back(drawn.art.image);
        }
        animation.frames.push_back(std::move(drawn));
        animation.ends.push_back(end);
      }
      if (animation.frames.empty()) {
        refuse("\"" + animation.name + "\" has no frames");
      }
      animations_.push_back(std::move(animation));
    }
  }

  std::string fileName_;
  Point origin_;
  std::vector<Animation> animations_;
  std::vector<std::string> images_;
};

/// The pairs of a box of `a` and a box of `b` that overlap, in the order of a's boxes and then b's.
/// Edges that only touch do not overlap. An empty kind stands for any.
inline std::vector<std::pair<Box, Box>> overlaps(const Pose& a, const Pose& b,
                                                 std::string_view kindA = {},
                                                 std::string_view kindB = {}) {
  const auto share = [](double startA, double lengthA, double startB, double lengthB) {
    // At fractional positions, rounding can push touching edges this far into each other.
    constexpr double rounding = 1e-9;
    return std::fmin(startA + lengthA, startB + lengthB) - std::fmax(startA, startB) > rounding;
  };
  std::vector<std::pair<Box, Box>> pairs;
  for (const Box& first : a.boxes) {
    for (const Box& second : b.boxes) {
      if ((kindA.empty() || first.kind == kindA) && (kindB.empty() || second.kind == kindB) &&
          share(first.x, first.width, second.x, second.width) &&
          share(first.y, first.height, second.y, second.height)) {
        pairs.emplace_back(first, second);
      }
    }
  }
  return pairs;
}

}  // namespace rexbox::hitboxes
