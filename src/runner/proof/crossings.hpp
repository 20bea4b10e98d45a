#pragma once

#include <deque>
#include <unordered_map>

#include "runner/proof/spawner.hpp"
#include "runner/solver/frontier.hpp"

namespace rexbox::analysis {

/// Counts work in ticks played, so that where it runs out does not depend on the machine.
struct Budget {
  std::int64_t left = 0;
  bool spent() const { return left <= 0; }
};

/// Takes the T-rex from home past a few spawns and home again. At home it stands on the ground at
/// its starting x, ready to attack.
///
/// Inputs are searched for rarely and reused often. None counts until `step` has played it against
/// the actual spawns, or against the same ones earlier in a stretch in which every tick is alike.
class Crossings {
 public:
  Crossings(const Spawner& spawner, Budget& budget);

  /// A tick by which a T-rex that is home after `from` can be home again with the spawns behind
  /// it, or has finished. `never` if no way was found.
  Tick cross(std::span<const Draw> draws, Tick from);

  /// The span of ticks before the finish on which any draw can touch a T-rex at its starting x.
  Ticks reach(std::span<const Draw> draws) const;
  /// No crossing begins longer than this before its reach does.
  Tick lead() const { return lead_; }
  /// Equal if two lists of spawns meet the T-rex alike.
  std::uint64_t likeness(std::span<const Draw> draws) const;

 private:
  struct Scene {
    std::span<const Draw> draws;
    Ticks reach;
    Tick from = 0;
  };
  /// Inputs that cross a scene. Their ticks count from `lead_` before the reach begins.
  struct Witness {
    std::vector<sim::InputLog::Change> changes;
    Tick end = 0;
  };
  using Candidates = std::vector<const Witness*>;
  /// A crossing that was played. It holds for the same spawns any number of ticks later, for as
  /// long as no obstacle has changed its pace and no jump its steps.
  struct Precedent {
    Draws draws;
    Tick from = 0;
    Tick end = 0;
    Tick until = 0;
  };

  sim::State homeAfter(std::span<const Draw> draws, Tick tick) const;
  bool isHome(const sim::Runner& runner, Tick tick) const;
  Tick followPrecedent(const Scene& scene, const Precedent& precedent) const;
  Tick steadyUntil(const Scene& scene);
  Tick crossAnew(const Scene& scene);
  Tick play(const Scene& scene, const Witness& witness);
  Witness search(const Scene& scene, Moves moves, int airJumps, bool ducksFirst);
  std::pair<const Witness*, Tick> find(const Scene& scene, std::uint64_t kind);

  const Spawner& spawner_;
  const sim::Game& game_;
  Budget& budget_;
  Tick lead_;
  Frontier frontier_{Style::Brief};
  std::deque<Witness> witnesses_;
  /// By a hash of variants, spacing and start.
  std::unordered_map<std::uint64_t, Precedent> precedents_;
  /// The latest stretch in which jumps were found to take the same steps.
  Ticks sameJumps_{0, -1};
  /// The least y in the crossing that was played last.
  int highest_ = 0;
  /// The witnesses to try, the quickest first, by a hash of variants, spacing and pace.
  std::unordered_map<std::uint64_t, Candidates> candidates_;
  /// The witness that worked last, by likeness and start.
  std::unordered_map<std::uint64_t, const Witness*> lastWorked_;
  /// By likeness, the earliest start from which nothing was found, counted from the reach.
  std::unordered_map<std::uint64_t, Tick> hopeless_;
};

}  // namespace rexbox::analysis
