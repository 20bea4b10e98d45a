#pragma once

#include <array>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "io/image.hpp"
#include "json/document.hpp"
#include "sim/game.hpp"

// A pack's entities as plain values, after inheritance. docs/pack-format.md explains the fields.
namespace rexbox::pack {

/// The JSON that something was read from: it locates findings, and lets saving keep key order and
/// unknown keys. Empty for something new. It never affects equality.
struct Origin {
  std::shared_ptr<const json::Document> document;
  const json::Value* value = nullptr;
  bool operator==(const Origin& /*other*/) const { return true; }
};

/// The origins of something that several packs contribute to, oldest ancestor first.
struct Origins {
  std::vector<Origin> layers;
  bool operator==(const Origins& /*other*/) const { return true; }
};

struct BoxDef {
  sim::Rect rect;
  sim::Kind kind = sim::Kind::Hit;
  std::string name;
  bool locked = false;
  Origin origin;
  bool operator==(const BoxDef&) const = default;
};
using Boxes = std::vector<BoxDef>;

struct Frame {
  /// A key of Pack::images.
  std::string image;
  /// In image pixels, as are the offsets.
  sim::Rect rect;
  int offsetX = 0;
  int offsetY = 0;
  /// In ms. Without it, the owner's frame rate.
  std::optional<double> duration;
  /// Without them, the shared boxes.
  std::optional<Boxes> boxes;
  Origin origin;
  bool operator==(const Frame&) const = default;
};

struct Sprite {
  /// Image pixels for each field pixel.
  double scale = 1;
  /// Empty means no art.
  std::vector<Frame> frames;
  Origin origin;
  bool empty() const { return frames.empty(); }
  bool operator==(const Sprite&) const = default;
};

/// The art and shared boxes of one pose or one group size. Either may be left to a fallback.
struct Look {
  Sprite sprite;
  std::optional<Boxes> boxes;
  /// Of the list of boxes.
  Origin origin;
  bool operator==(const Look&) const = default;
};

/// The first three match sim::Pose. The last two are only drawn.
enum class Pose : std::uint8_t { Running, Jumping, Ducking, Waiting, Crashed };
inline constexpr std::array<Pose, 5> allPoses{Pose::Running, Pose::Jumping, Pose::Ducking,
                                              Pose::Waiting, Pose::Crashed};
constexpr bool collides(Pose pose) {
  return pose <= Pose::Ducking;
}
constexpr Pose poseOf(sim::Pose pose) {
  return static_cast<Pose>(pose);
}

struct TrexDef : sim::TrexTraits {
  /// 0 means as wide as `width`.
  int widthDuck = 0;
  /// Running and Ducking always have boxes.
  std::array<Look, allPoses.size()> poses;
  Origins origins;

  int widthOf(Pose pose) const {
    return pose == Pose::Ducking && widthDuck > 0 ? widthDuck : width;
  }
  Look& look(Pose pose) { return poses[static_cast<std::size_t>(pose)]; }
  const Look& look(Pose pose) const { return poses[static_cast<std::size_t>(pose)]; }
  bool operator==(const TrexDef&) const = default;
};

struct ObstacleDef : sim::ObstacleTraits {
  int numFrames = 1;
  double frameRate = 0;
  /// Always has boxes.
  Look single;
  /// By size, from 2.
  std::map<int, Look> groups;
  Origins origins;
  bool operator==(const ObstacleDef&) const = default;
};

struct Layer {
  Sprite sprite;
  int y = 0;
  double parallax = 0;
  bool operator==(const Layer&) const = default;
};

struct Clouds {
  Sprite sprite;
  int count = 0;
  int minY = 0;
  int maxY = 0;
  double parallax = 0;
  bool operator==(const Clouds&) const = default;
};

struct Night {
  /// In ms. 0 means that night never falls.
  double duration = 0;
  bool invert = false;
  io::Color sky;
  io::Color ink;
  io::Color tint;
  Sprite moon;
  Sprite stars;
  bool operator==(const Night&) const = default;
};

/// The frames of Scenery::digits.
inline constexpr std::string_view digitGlyphs = "0123456789HI";

struct Scenery {
  io::Color sky;
  /// Transparent if the sky continues.
  io::Color soil;
  io::Color ink;
  std::vector<Layer> layers;
  Layer ground;
  Clouds clouds;
  Night night;
  Sprite digits;
  Sprite gameOver;
  Sprite restart;
  bool operator==(const Scenery&) const = default;
};

/// As the files spell them: "RUNNING", "hit", "inset", "stretch".
const char* nameOf(Pose pose);
const char* nameOf(sim::Kind kind);
const char* nameOf(sim::OuterBox outerBox);
const char* nameOf(sim::Grouping grouping);
inline constexpr std::array<sim::Kind, 4> allKinds{sim::Kind::Hit, sim::Kind::Hurt, sim::Kind::Push,
                                                   sim::Kind::Pickup};

}  // namespace rexbox::pack
