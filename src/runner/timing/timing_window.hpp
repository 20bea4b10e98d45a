#pragma once

#include <tuple>
#include <vector>

#include "runner/sim/inputs.hpp"
#include "runner/sim/step.hpp"

// How much leeway one obstacle gives a person. docs/fairness.md defines the terms.
namespace rexbox::analysis {

inline constexpr double defaultMinWindowMs = 100;

constexpr double millisecondsOf(int ticks) {
  return ticks * 1000.0 / sim::ticksPerSecond;
}

using sim::Variant;

/// Each size, height and sign of the speed offset with which a type can spawn.
std::vector<Variant> variantsOf(const sim::Game& game, int type);

struct SpeedRange {
  double low = 0;
  double high = 0;
  bool empty() const { return low > high; }
  bool contains(double speed) const { return speed >= low && speed <= high; }
  bool operator==(const SpeedRange&) const = default;
};
inline constexpr SpeedRange noSpeeds{1, 0};
inline SpeedRange common(SpeedRange a, SpeedRange b) {
  return {std::max(a.low, b.low), std::min(a.high, b.high)};
}
/// From the speed at the first obstacle to the top speed, or to that at the finish.
SpeedRange speedsOf(const sim::Game& game);
/// Empty for a level that is never played.
SpeedRange speedsOfLevel(const sim::Game& game, int level);
/// Empty if the variant does not spawn in that level.
SpeedRange speedsOf(const sim::Game& game, const Variant& variant, int level);
/// The range that covers the variant's speeds in all levels.
SpeedRange speedsOf(const sim::Game& game, const Variant& variant);

enum class Action : std::uint8_t {
  Nothing,
  Duck,
  FullJump,
  ShortHop,
  DoubleJump,
  EveryJump,
  Attack,
  JumpAndAttack
};
/// "nothing", "duck", "full jump" and so on.
const char* nameOf(Action action);

/// The best plain action against a scene, and the ticks on which it can start.
struct TimingWindow {
  double speed = 0;
  Action action = Action::Nothing;
  /// The length of the window. 0 if no plain action survives, or none is needed.
  int ticks = 0;
  /// Doing nothing survives.
  bool safe = false;
  /// The scene was too long to judge.
  bool undecided = false;
  /// The number of actions needed, as on stairs. Each has a window of at least `ticks`.
  int actions = 0;
  /// The ends of the first action's window, in ticks since the obstacle spawned.
  int firstTick = 0;
  int lastTick = 0;
  /// The obstacle spawns at `speed`, which then rises as in a run.
  bool accelerates = false;

  double milliseconds() const { return millisecondsOf(ticks); }
  bool fair(double minWindowMs = defaultMinWindowMs) const {
    return safe || undecided || (ticks > 0 && milliseconds() >= minWindowMs);
  }
  bool operator==(const TimingWindow&) const = default;
};

/// Orders windows from the narrowest to those that need no action.
inline bool tighter(const TimingWindow& a, const TimingWindow& b) {
  return std::tie(a.safe, a.undecided, a.ticks) < std::tie(b.safe, b.undecided, b.ticks);
}

/// The variant alone, where it spawns.
sim::Stage stageOf(const sim::Game& game, const Variant& variant, double speed);

/// The scene that a window was found in.
sim::Stage stageOf(const sim::Game& game, const Variant& variant, const TimingWindow& window);

/// The second follows the first at the smallest gap that the spawner allows.
sim::Stage stageOf(const sim::Game& game, const Variant& first, const Variant& second,
                   double speed);

TimingWindow bestWindow(const sim::Game& game, const Variant& variant, double speed);

/// The T-rex's corner on one tick: x is measured from the obstacle's corner without its path,
/// and y is the field's.
struct ArcPoint {
  int x = 0;
  int y = 0;
  sim::Pose pose = sim::Pose::Running;
  bool operator==(const ArcPoint&) const = default;
};

/// The best plain action as the obstacle sees it.
struct Approach {
  TimingWindow window;
  /// The take-off zone: the action works if it starts with the T-rex's corner between these, which
  /// are measured like ArcPoint::x. Both are 0 if there is no window.
  int zoneLeft = 0;
  int zoneRight = 0;
  /// Each tick from the start of the action, in mid-window, until it is over. If no action works,
  /// the full jump that gets furthest; if none is needed, the run past the obstacle.
  std::vector<ArcPoint> arc;
  /// Whether the arc ends in a crash.
  bool crashes = false;
  /// The inputs that give the arc, to play on stageOf().
  sim::InputLog inputs;
  std::uint32_t ticks = 0;
};
Approach approachOf(const sim::Game& game, const sim::Stage& stage);

}  // namespace rexbox::analysis
