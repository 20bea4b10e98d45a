#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "runner/sim/clip.hpp"
#include "runner/sim/level.hpp"
#include "runner/sim/path.hpp"

// What a pack means to the simulation. Every value comes from data; docs/pack-format.md explains
// them.
namespace rexbox::sim {

enum class OuterBox : std::uint8_t { Fit, Inset };
enum class Grouping : std::uint8_t { Repeat, Stretch };
/// What collecting a type gives beside its score.
enum class Gift : std::uint8_t { Score, Life };
enum class FallCost : std::uint8_t { Run, Life };

enum class Pose : std::uint8_t { Running, Jumping, Ducking, Waiting, Crashed, Attacking, Falling };
/// The poses in which the T-rex moves. An attack lays its boxes over one of these.
inline constexpr std::array stances{Pose::Running, Pose::Jumping, Pose::Ducking};
inline constexpr std::array allPoses{Pose::Running, Pose::Jumping,   Pose::Ducking, Pose::Waiting,
                                     Pose::Crashed, Pose::Attacking, Pose::Falling};

/// The others are only drawn.
constexpr bool collides(Pose pose) {
  return pose <= Pose::Ducking || pose == Pose::Attacking;
}

// As files spell them.
constexpr const char* nameOf(Pose pose) {
  return std::array{"RUNNING", "JUMPING", "DUCKING", "WAITING", "CRASHED", "ATTACKING", "FALLING"}
      [static_cast<std::size_t>(pose)];
}
constexpr const char* nameOf(Gift gift) {
  return gift == Gift::Life ? "life" : "score";
}
constexpr const char* nameOf(FallCost cost) {
  return cost == FallCost::Life ? "life" : "run";
}
constexpr const char* nameOf(OuterBox outerBox) {
  return outerBox == OuterBox::Inset ? "inset" : "fit";
}
constexpr const char* nameOf(Grouping grouping) {
  return grouping == Grouping::Stretch ? "stretch" : "repeat";
}

struct Rules {
  double speed = 0;
  double maxSpeed = 0;
  double acceleration = 0;
  double clearTime = 0;
  double gapCoefficient = 0;
  double maxGapCoefficient = 0;
  int maxObstacleLength = 1;
  int maxObstacleDuplication = 0;
  int invertDistance = 0;
  /// 0 for an endless run.
  int finish = 0;
  int lives = 1;
  int maxLives = 9;
  /// The ticks after losing a life on which no other is lost.
  int grace = 60;
  FallCost fallCosts = FallCost::Run;

  /// No run gets faster than this. The last step of acceleration may overshoot `maxSpeed`.
  double topSpeed() const {
    return acceleration > 0 && speed < maxSpeed ? maxSpeed + acceleration : speed;
  }
  /// The speed after a run has covered this distance, to within a step of acceleration.
  double speedAfter(double distance) const;
  bool operator==(const Rules&) const = default;
};

struct TrexTraits {
  int width = 0;
  int height = 0;
  int startXPos = 0;
  double gravity = 0;
  double initialJumpVelocity = 0;
  double dropVelocity = 0;
  int minJumpHeight = 0;
  int maxJumpHeight = 0;
  double speedDropCoefficient = 0;
  int returnSpeed = 0;
  int airJumps = 0;
  int attackCooldown = 0;
  OuterBox outerBox = OuterBox::Fit;

  /// Its y when standing on the ground.
  int ground() const { return groundLine - height; }
  bool operator==(const TrexTraits&) const = default;
};

struct Trex : TrexTraits {
  std::array<Clip, stances.size()> clips;
  /// It has no frames if the T-rex cannot attack.
  Clip attack;

  const Clip& clip(Pose stance) const { return clips[static_cast<std::size_t>(stance)]; }
  bool canAttack() const { return !attack.frames().empty(); }
  std::uint32_t attackTicks() const { return canAttack() ? attack.timeline().period() : 0; }
};

struct ObstacleTraits {
  std::string name;
  int width = 0;
  int height = 0;
  std::vector<int> yPos;
  /// Infinite for a type that is never grouped.
  double multipleSpeed = 0;
  double minGap = 0;
  double minSpeed = 0;
  double speedOffset = 0;
  int weight = 0;
  OuterBox outerBox = OuterBox::Fit;
  Grouping grouping = Grouping::Repeat;
  int stompScore = 0;
  double bounceVelocity = 0;
  int pickupScore = 0;
  Path motion;
  Gift gives = Gift::Score;
  /// The least and the most pixels before the next spawn. Empty for the formula.
  std::vector<int> gap;

  /// The largest group in which it can spawn under these rules.
  int maxGroup(const Rules& rules) const {
    return multipleSpeed <= rules.topSpeed() ? rules.maxObstacleLength : 1;
  }
  bool operator==(const ObstacleTraits&) const = default;
};

/// One obstacle of a pattern.
struct Part {
  int type = 0;
  int x = 0;
  int y = 0;
};

/// Something that the spawner can draw: a type or, if it has parts, a pattern. A pattern spawns as
/// one Obstacle for each part, so its own size and boxes are unused.
struct ObstacleType : ObstacleTraits {
  Clip single;
  /// Only the sizes that have art or boxes of their own.
  std::map<int, Clip> groups;
  std::vector<Part> parts;

  /// Filled in by Game: the kinds in any frame, and how far any box pokes out sideways.
  Kinds kinds = 0;
  int overhang = 0;
  /// Filled in by Game: the y of the highest box.
  int top = 0;
  /// Filled in by Game: the width of its path.
  int sway = 0;

  bool isPattern() const { return !parts.empty(); }
  bool has(Kind kind) const { return (kinds & only(kind)) != 0; }
  bool givesLife() const { return gives == Gift::Life && has(Kind::Pickup); }
  const Clip& clip(int size) const {
    const auto found = groups.find(size);
    return found == groups.end() ? single : found->second;
  }
};

/// From a distance score on, these types have these weights.
struct WeightChange {
  int from = 0;
  std::vector<std::pair<int, int>> weights;
};

/// The unchanging half of a simulation; State is the other.
class Game {
 public:
  /// `gapScale` multiplies every gap once it is drawn. Patterns come after the other types.
  Game(const Rules& rules, Trex trex, std::vector<ObstacleType> types, int gapScale = 1,
       const std::vector<WeightChange>& levels = {});

  const Rules& rules() const { return rules_; }
  const Trex& trex() const { return trex_; }
  const std::vector<ObstacleType>& types() const { return types_; }
  const ObstacleType& type(int index) const { return types_[static_cast<std::size_t>(index)]; }
  int gapScale() const { return gapScale_; }

  bool anyObstacleHas(Kind kind) const { return (obstacleKinds_ & only(kind)) != 0; }
  /// Around every box that the T-rex ever has, relative to its corner.
  const Rect& trexExtent() const { return trexExtent_; }
  /// The largest ObstacleType::overhang.
  int overhang() const { return overhang_; }
  /// The first tick on which obstacles move and spawn.
  std::uint32_t firstObstacleTick() const { return firstObstacleTick_; }

  bool hasPaths() const { return hasPaths_; }
  /// Without paths, holes and an attack, the T-rex moves by a quicker way.
  bool isSimple() const { return isSimple_; }
  /// A simple game without push boxes, as classic is, has the quickest way.
  bool isPlain() const { return isPlain_; }
  /// The most lives that a player can have beside the last. 0 if the first hit ends every run.
  int maxSpareLives() const { return maxSpareLives_; }
  /// The same game, but that losing a life ends the run. Fairness and the proof are about this one.
  Game withOneLife() const;
  /// The most obstacles that spawn at once.
  std::size_t maxParts() const { return maxParts_; }
  /// The position of the type or pattern with exactly this name, or -1.
  int findType(const std::string& name) const;

  /// The types' own weights, and then each of the pack's levels.
  const std::vector<Level>& levels() const { return levels_; }
  const Level& level(int index) const { return levels_[static_cast<std::size_t>(index)]; }
  int levelAt(double distance) const;
  /// The run is won beyond this distance, which may be infinite.
  double finishLine() const { return finishLine_; }

 private:
  Rules rules_;
  Trex trex_;
  std::vector<ObstacleType> types_;
  int gapScale_;
  Kinds obstacleKinds_ = 0;
  Rect trexExtent_;
  int overhang_ = 0;
  std::uint32_t firstObstacleTick_ = 1;
  bool hasPaths_ = false;
  bool isSimple_ = true;
  bool isPlain_ = true;
  int maxSpareLives_ = 0;
  std::size_t maxParts_ = 1;
  double finishLine_;
  std::vector<Level> levels_;
};

}  // namespace rexbox::sim
