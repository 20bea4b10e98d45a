#pragma once

#include <map>
#include <set>

#include "runner/proof/crossings.hpp"
#include "runner/proof/proof.hpp"

namespace rexbox::analysis {

/// Covers every course, one tick of spawning after another. docs/fairness.md has the argument.
class Induction {
 public:
  /// Has the contract of Crossings::cross.
  using Cross = std::function<Tick(std::span<const Draw>, Tick from)>;
  /// Called with spawns in a row for which no way was found, after earlier spawns or on their own.
  /// Returns whether to go on, which can now lead to more doubts but not to a proof.
  using Doubt = std::function<bool(const Draws& draws, bool onTheirOwn)>;

  /// With `anyTick`, a run's first spawn may come on any tick.
  Induction(const Spawner& spawner, Budget& budget, Cross cross, Tick lead, bool anyTick = false);

  /// Returns Gap::Doubt if `doubt` stopped it, and Gap::None if it went through every course.
  Gap run(const Doubt& doubt);
  /// The tick of spawning that it has come to.
  Tick tick() const { return tick_; }
  /// A course from the start that ends in `draws`, or an empty one if none was found. It leaves the
  /// T-rex the least time if `tight`, and otherwise the most.
  Draws courseTo(const Draws& draws, bool tight);

 private:
  /// Claims that some of the courses that end in its draws leave the T-rex home by a tick. A claim
  /// without draws is the start of a run.
  struct Claim {
    std::uint32_t firstDraw = 0;
    std::uint32_t drawCount = 0;
    Tick home = 0;
    Ticks next;
  };
  /// The claims after which something can spawn on one tick. The first has the latest `home`.
  struct Arrivals {
    std::vector<std::uint32_t> claims;
    bool sorted = false;
  };

  std::span<const Draw> drawsOf(const Claim& claim) const {
    return std::span(draws_).subspan(claim.firstDraw, claim.drawCount);
  }
  Arrivals& arrivalsOn(Tick tick);
  void sort(Arrivals& arrivals);
  void claim(const Draws& draws, Tick home);
  void cover(const Draws& draws, const Doubt& doubt);
  bool repeatsLastTick() const;

  const Spawner& spawner_;
  Budget& budget_;
  Cross cross_;
  Tick lead_;
  Tick anyTickFrom_;

  Tick tick_ = 0;
  bool stopped_ = false;
  std::vector<Claim> claims_;
  Draws draws_;
  /// By tick: the first claim that was made on it, and the first that may lead to it.
  std::vector<std::uint32_t> firstMade_{0};
  std::vector<std::uint32_t> firstDue_{0};
  std::map<Tick, Arrivals> arrivals_;
  /// On the present tick: the rows that are covered, and where the longest of them begins.
  std::set<Draws> rows_;
  Tick earliest_ = 0;
  /// By variant: the latest `home` since the run settled, counted from the spawn.
  std::map<int, Tick> latestHomes_;
  /// The latest tick to which any claim leads.
  Tick horizon_ = 0;
  /// The ticks between spawns, and those that one outlasts the next, bound the obstacles in play.
  Tick minWait_ = never;
  Tick maxOverlap_ = 0;
};

}  // namespace rexbox::analysis
