#pragma once

#include <compare>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/geometry/boxes.hpp"
#include "base/json/document.hpp"

namespace rexbox::sprite {

inline constexpr std::size_t maxEntities = 10'000;
inline constexpr std::size_t maxBoxes = 256;
inline constexpr std::size_t maxEvents = 256;
/// In one animation of a character, and in one of a pack.
inline constexpr std::size_t maxFrames = 10'000;
inline constexpr std::size_t maxPackFrames = 1024;
inline constexpr int maxCoordinate = 100'000;

/// The JSON that something was read from: it locates findings, and lets saving keep key order and
/// unknown keys. Empty for something new. It never affects equality.
struct Origin {
  std::shared_ptr<const json::Document> document;
  const json::Value* value = nullptr;
  bool operator==(const Origin& /*other*/) const { return true; }
};

struct BoxDef {
  Rect rect;
  Kind kind = Kind::Hit;
  std::string name;
  bool locked = false;
  Origin origin;
  /// What a game wants to know about it: an object, or null for nothing.
  json::Value data;
  bool operator==(const BoxDef&) const = default;
};
using Boxes = std::vector<BoxDef>;

/// The value as a box keeps its data: null unless it is an object with members.
inline json::Value asData(const json::Value& value) {
  return value.members().empty() ? json::Value() : value;
}

struct Position {
  int x = 0;
  int y = 0;

  Position operator+(Position other) const { return {x + other.x, y + other.y}; }
  Position operator-(Position other) const { return {x - other.x, y - other.y}; }
  auto operator<=>(const Position&) const = default;
};

struct NamedPoint {
  std::string name;
  Position at;

  bool operator==(const NamedPoint&) const = default;
};

struct Frame {
  /// A key of Model::images.
  std::string image;
  /// In image pixels, as are the offsets.
  Rect rect;
  int offsetX = 0;
  int offsetY = 0;
  /// In ms. Without it, the owner's frame rate.
  std::optional<double> duration;
  /// Without them, the shared boxes.
  std::optional<Boxes> boxes;
  Origin origin;
  std::vector<NamedPoint> points;
  /// Of a character's frame that was retimed in the editor: the duration that it had before.
  std::optional<double> artDuration;
  /// The names that a game is told on entering a character's frame.
  std::vector<std::string> events;
  /// As on a box.
  json::Value data;

  Position offset() const { return {offsetX, offsetY}; }
  bool showsSameCut(const Frame& other) const { return image == other.image && rect == other.rect; }
  bool operator==(const Frame&) const = default;
};

struct Sprite {
  /// Image pixels for each pixel of the boxes.
  double scale = 1;
  /// Empty means no art.
  std::vector<Frame> frames;
  Origin origin;
  bool empty() const { return frames.empty(); }
  bool operator==(const Sprite&) const = default;
};

/// The art and shared boxes of one animation. Either may be borrowed; see AnimationInfo.
struct Animation {
  Sprite sprite;
  std::optional<Boxes> boxes;
  /// Of the list of boxes.
  Origin origin;
  bool operator==(const Animation&) const = default;
};

}  // namespace rexbox::sprite
