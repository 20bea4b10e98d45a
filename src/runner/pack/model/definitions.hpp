#pragma once

#include <array>
#include <map>
#include <memory>
#include <vector>

#include "base/io/image.hpp"
#include "base/json/document.hpp"
#include "runner/sim/game.hpp"
#include "sprite/model/animation.hpp"

// A pack's entities as plain values, after inheritance. docs/pack-format.md explains the fields.
namespace rexbox::pack {

using namespace sprite;
using sim::Pose;

/// A value inside the same document. Empty if the key is absent or rejected.
Origin childOf(const Origin& parent, std::string_view key);
Origin rootOf(const std::shared_ptr<const json::Document>& document);

/// The origins of something that several packs contribute to, oldest ancestor first.
struct Origins {
  std::vector<Origin> layers;
  bool operator==(const Origins& /*other*/) const { return true; }
};

struct TrexDef : sim::TrexTraits {
  /// 0 means as wide as `width`.
  int widthDuck = 0;
  /// Running and Ducking always have boxes.
  std::array<Animation, sim::allPoses.size()> poses;
  Origins origins;

  int widthOf(Pose pose) const {
    return pose == Pose::Ducking && widthDuck > 0 ? widthDuck : width;
  }
  Animation& animation(Pose pose) { return poses[static_cast<std::size_t>(pose)]; }
  const Animation& animation(Pose pose) const { return poses[static_cast<std::size_t>(pose)]; }
  bool operator==(const TrexDef&) const = default;
};

struct ObstacleDef : sim::ObstacleTraits {
  int numFrames = 1;
  double frameRate = 0;
  /// Always has boxes.
  Animation single;
  /// By size, from 2.
  std::map<int, Animation> groups;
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

}  // namespace rexbox::pack
