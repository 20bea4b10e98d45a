#pragma once

#include <span>

#include "base/io/result.hpp"
#include "runner/timing/timetable.hpp"

namespace rexbox::analysis {

/// A spawn, with its variant as a position in Spawner::itineraries().
struct Draw {
  int variant = 0;
  Tick tick = 0;
  auto operator<=>(const Draw&) const = default;
};
using Draws = std::vector<Draw>;

/// What the spawner is free to choose, with the seed left out.
class Spawner : io::NonCopyable {
 public:
  explicit Spawner(const sim::Game& game);

  const sim::Game& game() const { return game_; }
  const Timetable& timetable() const { return timetable_; }
  const std::vector<Itinerary>& itineraries() const { return itineraries_; }
  const Itinerary& of(Draw draw) const {
    return itineraries_[static_cast<std::size_t>(draw.variant)];
  }

  /// Whether the level and the speed allow the draw.
  bool allows(Draw draw) const { return timetable_.allows(of(draw).variant(), draw.tick); }
  Tick firstSpawn() const;
  /// The earliest and the latest tick for the spawn after this one.
  Ticks next(Draw draw) const;
  /// Whether some gap puts the next spawn on exactly this tick.
  bool leadsTo(Draw draw, Tick tick) const;
  /// Whether `maxObstacleDuplication` allows the draws of `first` and `then` in a row.
  bool variedEnough(std::span<const Draw> first, std::span<const Draw> then = {}) const;
  /// Whether a run can have these spawns, and no others, up to a tick.
  bool canDraw(const Draws& draws, Tick until) const;

  sim::Script scriptOf(std::span<const Draw> draws) const;
  Draws drawsOf(std::uint64_t seed, Tick until) const;

 private:
  /// A spawn that is due waits for the first tick on which anything is allowed.
  Tick openFrom(Tick tick) const;
  Tick afterGap(Draw draw, std::int64_t gap) const;
  bool canSpawnOn(Tick tick, int excluded) const;

  const sim::Game& game_;
  Timetable timetable_;
  std::vector<Itinerary> itineraries_;
  /// The answers of openFrom, by tick.
  std::vector<Tick> opens_;
};

}  // namespace rexbox::analysis
