#pragma once

#include <functional>
#include <limits>
#include <vector>

#include "runner/sim/inputs.hpp"
#include "runner/sim/player_key.hpp"
#include "runner/sim/step.hpp"
#include "runner/solver/traffic.hpp"

namespace rexbox::analysis {

enum class Moves : std::uint8_t {
  /// Running, ducking, full jumps, short hops, air jumps at the top of either, and attacks.
  /// Few shoved players are kept.
  Plain,
  /// The plain moves, plus a dive from any height and later air jumps.
  Agile,
  /// Every input. Of very many shoved players, those shoved furthest are dropped.
  Skilled,
  /// Every input, and nobody is dropped.
  Exact,
};

/// What decides between inputs that all survive.
enum class Style : std::uint8_t {
  /// Few key presses, and a safe distance from hazards.
  Calm,
  /// Like Calm, but pickups and stomps are worth a jump.
  Scoring,
  /// The fewest ticks of doing anything.
  Brief,
  /// The most pickups, whatever they cost.
  Collecting,
};

/// The input histories of many players, sharing their common beginnings.
class InputTree {
 public:
  /// The last change of one history.
  using Tip = std::uint32_t;
  static constexpr Tip empty = 0;

  Tip extend(Tip history, std::uint32_t tick, sim::Input input) {
    entries_.push_back({history, {tick, input}});
    return static_cast<Tip>(entries_.size() - 1);
  }
  void appendTo(sim::InputLog& log, Tip history) const;

  bool needsPruning() const { return entries_.size() > limit_; }
  /// Forgets every other history, and renumbers these.
  void keepOnly(const std::vector<Tip*>& histories);

 private:
  struct Entry {
    Tip parent = empty;
    sim::InputLog::Change change;
  };
  static constexpr std::size_t slack = 1U << 16U;

  /// Parents come before their children.
  std::vector<Entry> entries_{1};
  std::size_t limit_ = slack;
};

/// Every distinct player still alive on one tick of a course, each with the best inputs that lead
/// to it: a breadth-first search that holds only its last layer.
class Frontier {
 public:
  explicit Frontier(Style style) : style_(style) {}

  /// Starts again on a course, with nobody on it.
  void reset(const sim::Course& course);
  /// Starts again on a state's course, with only that state's player on it.
  void reset(const sim::State& state) {
    reset(state.course);
    admit(state.player);
  }
  /// Adds a player on the present tick.
  void admit(const sim::Player& player);
  /// Plays the next tick, and returns the number of players that it stepped.
  std::int64_t advance(const sim::Game& game, Moves moves);

  std::uint32_t tick() const { return course_.tick; }
  const sim::Course& course() const { return course_; }
  std::size_t size() const { return layer_.nodes.size(); }
  /// Whether it still holds every player who could have survived from the start.
  bool complete() const { return complete_; }
  /// Appends the inputs of the best player alive, or else of the best on the tick before.
  /// With `wanted`, only the players that it accepts count. False if there is none.
  bool appendBest(sim::InputLog& log,
                  const std::function<bool(const sim::Runner&)>& wanted = {}) const;

  /// While set, players meet no obstacle.
  bool ignoresObstacles = false;
  /// While set, players who leave the starting x are dropped.
  bool staysHome = false;
  /// Players who make more air jumps than this before they land are dropped.
  int maxAirJumps = std::numeric_limits<int>::max();
  /// Sees each player after each step, crashed or not.
  std::function<void(const sim::Course&, const sim::Player&)> observer;

 private:
  struct Node {
    sim::Runner runner;
    sim::Lives lives;
    std::int64_t cost = 0;
    InputTree::Tip history = InputTree::empty;
    std::uint32_t firstInteraction = 0;
    std::uint16_t interactionCount = 0;
    /// The keys held are not in `history` yet.
    bool changedInput = false;
    /// This is the moment at which a short hop lets go.
    bool justHigh = false;
  };
  struct Layer {
    std::vector<Node> nodes;
    std::vector<sim::ObstacleInteraction> interactions;
  };

  static void storeInteractions(const sim::Player& player, Node& node, Layer& layer);
  template <class Try>
  static void forEachInput(const sim::Game& game, const Node& node, Moves moves, Try tryInput);
  void findHazards(const sim::Game& game);
  bool mayAttack(const sim::Game& game, Moves moves) const;
  void expand(const sim::Game& game, const Node& from, sim::Input input);
  sim::PlayerKey keyOfStep(const sim::Game& game) const;
  bool isWorseThan(const Node& rival, std::int64_t cost) const;
  std::int64_t costOfStep(const sim::Game& game, sim::Input held) const;
  std::uint32_t& slotOf(const sim::PlayerKey& key);
  void dropMostShoved(const sim::Game& game, std::size_t kept);

  Style style_;
  sim::Course course_;
  sim::CourseTick courseTick_;
  Traffic traffic_;
  sim::Player player_;
  Layer layer_;
  /// The layer being built, and between ticks the previous one.
  Layer other_;
  /// The keys of `other_.nodes`, and an open-addressed table of their positions plus one.
  std::vector<sim::PlayerKey> keys_;
  std::vector<std::uint32_t> slots_;
  std::vector<Rect> hazards_;
  InputTree histories_;
  bool complete_ = true;
  /// On this tick, players who differ only in their cooldown count as one.
  bool mergesCooldowns_ = false;
};

}  // namespace rexbox::analysis
