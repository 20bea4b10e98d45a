#pragma once

#include <array>
#include <map>
#include <memory>
#include <set>
#include <vector>

#include "base/io/image.hpp"
#include "base/io/sound.hpp"
#include "base/json/document.hpp"
#include "runner/sim/game.hpp"
#include "sprite/model/animation.hpp"
#include "sprite/model/model.hpp"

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
  /// Whether the pose has neither art nor boxes of its own.
  bool lacks(Pose pose) const { return animation(pose).sprite.empty() && !animation(pose).boxes; }
  bool canAttack() const { return !lacks(Pose::Attacking); }
  Animation& animation(Pose pose) { return poses[static_cast<std::size_t>(pose)]; }
  const Animation& animation(Pose pose) const { return poses[static_cast<std::size_t>(pose)]; }
  bool operator==(const TrexDef&) const = default;
};

struct ObstacleDef : sim::ObstacleTraits {
  int numFrames = 1;
  double frameRate = 0;
  /// The animation of one obstacle on its own. It always has boxes.
  Animation single;
  /// The animations of groups, by their size from 2.
  std::map<int, Animation> groups;
  /// Played once where the obstacle was stomped or collected. It has no boxes.
  Animation vanish;
  Origins origins;
  bool operator==(const ObstacleDef&) const = default;
};

struct PartDef {
  std::string type;
  int x = 0;
  /// Defaults to the first `yPos` of the part's type.
  std::optional<int> yPos;
  Origin origin;
  bool operator==(const PartDef&) const = default;
};

struct PatternDef {
  std::string name;
  int weight = 0;
  double minSpeed = 0;
  double minGap = 0;
  std::vector<PartDef> parts;
  std::vector<int> gap;
  Origins origins;
  bool operator==(const PatternDef&) const = default;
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
  /// Stands on the ground where the run is won.
  Sprite finish;
  bool operator==(const Scenery&) const = default;
};

/// Calls `visit(key, member)` for each piece of scenery that overrides on its own.
template <class Visit>
void forEachSceneryKey(Visit visit) {
  visit("sky", &Scenery::sky);
  visit("soil", &Scenery::soil);
  visit("ink", &Scenery::ink);
  visit("layers", &Scenery::layers);
  visit("ground", &Scenery::ground);
  visit("clouds", &Scenery::clouds);
  visit("night", &Scenery::night);
  visit("digits", &Scenery::digits);
  visit("gameOver", &Scenery::gameOver);
  visit("restart", &Scenery::restart);
  visit("finish", &Scenery::finish);
}

struct SoundAsset {
  /// Empty for silence.
  std::string path;
  /// Null if there is a problem.
  std::shared_ptr<const io::Sound> sound;
  io::Path file;
  /// What saving writes into the pack. Null as an image's `png` is.
  std::shared_ptr<const std::string> bytes;
  AssetProblem problem;
  Origin origin;
  /// Of the file's bytes. It is 0 unless they are kept.
  std::uint64_t fingerprint = 0;
  bool operator==(const SoundAsset& other) const { return path == other.path; }
};

/// What changes at one point of the run. All else stays as the level before left it.
struct LevelDef {
  std::string name;
  int from = 0;
  /// Spawn weights by the name of a type or pattern, in the order of the file.
  std::vector<std::pair<std::string, int>> weights;
  /// Only the pieces in `sceneryKeys` count, and the others are blank.
  Shared<Scenery> scenery;
  std::set<std::string> sceneryKeys;
  std::optional<SoundAsset> music;
  Origin origin;
  bool operator==(const LevelDef&) const = default;
};

}  // namespace rexbox::pack
