#pragma once

#include <array>

#include "runner/sim/player_key.hpp"
#include "runner/timing/scene_tape.hpp"
#include "runner/timing/timing_window.hpp"

namespace rexbox::analysis {

/// Some inputs, and how long they are worth watching.
struct Attempt {
  sim::InputLog inputs;
  std::uint32_t ticks = 0;
};

/// Times plain actions against a stage.
///
/// A player who does nothing passes through a chain of moments. From each grounded one an action
/// can start, and an attack from any. It leads to a crash or to another chain. A window of N ticks
/// is N consecutive starts that each leave nothing more to do, or else a further window of at least
/// N.
class TimingWindowSearch {
 public:
  /// The game must have no spare lives.
  TimingWindowSearch(const sim::Game& game, const sim::Stage& stage);

  TimingWindow window();
  /// Whether the window is at least this long, which is far quicker to learn than its length.
  /// `likely` is tried first. Ask about one length only.
  bool reaches(int ticks, Action likely);
  /// Each action in mid-window. Without a window, the full jump that gets furthest.
  Attempt attempt();
  /// The tick by which every obstacle has gone, or 0 if that is after maxSceneTicks.
  std::uint32_t length() const { return static_cast<std::uint32_t>(tape_.length()); }

 private:
  static constexpr int none = -1;
  static constexpr int unknown = -2;
  static constexpr int tooEarly = -3;
  static constexpr int unlimited = 1'000'000;
  static constexpr std::array actions{Action::Duck,         Action::FullJump,  Action::ShortHop,
                                      Action::DoubleJump,   Action::EveryJump, Action::Attack,
                                      Action::JumpAndAttack};

  struct Choice {
    int ticks = unknown;
    Action action = Action::Nothing;
    /// The moments at the ends of the window.
    int first = none;
    int last = none;
  };
  struct Moment {
    int tick = 0;
    sim::PlayerKey key;
    sim::Runner runner;
    /// The player's range in `interactions_`.
    std::uint32_t firstInteraction = 0;
    std::uint32_t interactionCount = 0;
    /// The next older moment with the same tick.
    int sameTick = none;
    /// Where doing nothing leads, and whether that ends in a crash.
    int next = none;
    bool doomed = false;
    /// The first tick on which doing nothing crashes or is shoved, and by which obstacle.
    int trouble = unlimited;
    std::uint32_t culprit = 0;
    /// By action: the moment at which it is over, or none after a crash.
    std::array<int, actions.size()> outcomes{unknown, unknown, unknown, unknown,
                                             unknown, unknown, unknown};
    /// The player after the first tick of a duck from here.
    sim::PlayerKey ducked;
    Choice best;
    std::optional<bool> reaches;
  };

  bool atEnd() const { return now_ == tape_.length(); }
  bool idlesInto(int start, int end) const;
  void restore(int moment);
  bool play(sim::Input input);
  int findMoment() const;
  int momentNow();
  std::uint32_t culpritNow() const;
  bool stillToPass(std::uint32_t obstacleId) const;
  int perform(int moment, Action action, sim::InputLog* log);
  int attack(int moment, sim::InputLog* log);
  int leap(int moment, sim::InputLog* log);
  bool mayAttack(int moment) const;
  int outcome(int moment, Action action);
  std::vector<int> startsFrom(int moment) const;
  int leadsTo(int start, Action action, int depth);
  Choice choose(int moment, int depth);
  bool reachesFrom(int moment, int ticks, Action likely, int depth);
  int midWindow(const Choice& choice) const;

  const sim::Game& game_;
  double speed_;
  bool accelerates_;
  SceneTape tape_;
  std::vector<Action> usable_{Action::Duck, Action::FullJump, Action::ShortHop};
  /// The roles that an attack may be worth making for.
  Kinds targets_ = only(Kind::Hurt);
  std::vector<sim::ObstacleInteraction> interactions_;
  /// In a pattern or on a path, a platform may be worth taking long before any trouble. This is the
  /// first tick on which one is within reach.
  int firstPlatformTick_ = unlimited;
  std::vector<Moment> moments_;
  /// The newest moment of each tick.
  std::vector<int> byTick_;
  sim::Player player_;
  int now_ = 0;
  std::int64_t steps_ = 0;
  bool undecided_ = false;
};

}  // namespace rexbox::analysis
