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

/// Takes the T-rex from home, which is the ground at its starting x, past a few spawns and home
/// again.
///
/// Inputs are searched for rarely and reused often. None counts until `step` has played it against
/// the actual spawns, so searching and caching can make an answer later, but never wrong.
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

  sim::State homeAfter(std::span<const Draw> draws, Tick tick) const;
  bool isHome(const sim::Runner& runner, Tick tick) const;
  Tick play(const Scene& scene, const Witness& witness);
  Witness search(const Scene& scene, Moves moves, bool ducksFirst);
  std::pair<const Witness*, Tick> find(const Scene& scene, std::uint64_t kind);

  const Spawner& spawner_;
  const sim::Game& game_;
  Budget& budget_;
  Tick lead_;
  Frontier frontier_{Style::Brief};
  std::deque<Witness> witnesses_;
  /// The witnesses to try, the quickest first, by a hash of variants, spacing and pace.
  std::unordered_map<std::uint64_t, Candidates> candidates_;
  /// The witness that worked last, by likeness and start.
  std::unordered_map<std::uint64_t, const Witness*> lastWorked_;
  /// By likeness, the earliest start from which nothing was found, counted from the reach.
  std::unordered_map<std::uint64_t, Tick> hopeless_;
};

}  // namespace rexbox::analysis
