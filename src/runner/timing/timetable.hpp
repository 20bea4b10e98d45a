#pragma once

#include <limits>

#include "runner/timing/timing_window.hpp"

// No input and no seed affects the speed, so an obstacle's whole way across the field follows from
// its variant and the tick on which it spawns.
namespace rexbox::analysis {

/// A tick of a run. Signed, since some are counted back from another.
using Tick = int;
inline constexpr Tick never = std::numeric_limits<Tick>::max() / 2;

/// The speed and the level on each tick of every run.
class Timetable {
 public:
  explicit Timetable(const sim::Game& game);

  /// The speed with which the tick moves its obstacles, launches a jump and spawns.
  double speedOn(Tick tick) const {
    return speeds_[static_cast<std::size_t>(std::clamp(tick, 1, last()))];
  }
  int levelOn(Tick tick) const;
  /// From this tick on, speed and level stay the same, unless the table is cut short.
  Tick last() const { return static_cast<Tick>(speeds_.size()) - 1; }
  /// It would take too long to follow the run until it settles or finishes.
  bool cutShort() const { return cutShort_; }
  /// The tick on which the run is won. `never` also if that is long after it has settled.
  Tick finish() const { return finish_; }

  /// Whether the level and the speed allow the variant to spawn on this tick.
  bool allows(const Variant& variant, Tick tick) const;

 private:
  const sim::Game& game_;
  std::vector<double> speeds_{0};
  /// The first tick of each level that is reached.
  std::vector<Tick> levelStarts_;
  Tick finish_ = never;
  bool cutShort_ = false;
};

/// From the first to the last, both included.
struct Ticks {
  Tick first = 0;
  Tick last = 0;
};

/// One variant's way across the field, for any tick of spawning.
class Itinerary {
 public:
  Itinerary(const sim::Game& game, const Timetable& timetable, const Variant& variant);

  const Variant& variant() const { return variant_; }
  /// It has no box that could end a run or move the T-rex.
  bool harmless() const { return harmless_; }
  /// How far it scrolls on a tick, which never falls.
  int paceOn(Tick tick) const { return stintOn(tick).pace; }
  /// The first tick after this one with another pace.
  Tick nextPaceAfter(Tick tick) const;

  /// The span of ticks on which it can touch a T-rex at the starting x, at any height and in any
  /// pose. `last` is `never` if it stays in reach, and `first` is `never` if it never arrives.
  Ticks reach(Tick spawned) const;
  /// The tick by which it is certain to have gone.
  Tick gone(Tick spawned) const;
  /// The tick on which the next spawn is due, after a gap of this size.
  Tick nextSpawn(Tick spawned, std::int64_t gap) const;
  /// The smallest and the largest gap that can be drawn, before Game::gapScale.
  sim::GapRange gaps(Tick spawned) const;

  /// Adds its obstacles to a course as they are after the course's tick.
  void placeInto(sim::Course& course, Tick spawned) const;
  /// Equal for two spawns if the T-rex meets the same boxes at the same places while it is in
  /// reach.
  std::uint64_t profile(Tick spawned) const;

 private:
  /// A run of ticks with the same pace.
  struct Stint {
    Tick first = 0;
    int pace = 0;
    /// The distance scrolled on all the ticks before `first`.
    std::int64_t travel = 0;
  };
  struct Piece {
    sim::Placement placement;
    /// Around its boxes on any frame, relative to its corner. Empty if none of them matters.
    Rect boxes;
    Rect path;
    /// Whether it also touches what it passes between two ticks.
    bool sweeps = false;
  };

  const Stint& stintOn(Tick tick) const;
  int travel(Tick spawned, Tick now) const;
  /// The first tick on which it has scrolled at least this far.
  Tick tickAfter(Tick spawned, std::int64_t distance) const;
  sim::Placement placementOn(const Piece& piece, Tick spawned, Tick now) const;

  const sim::Game& game_;
  const Timetable& timetable_;
  Variant variant_;
  std::vector<Stint> stints_;
  std::vector<Piece> pieces_;
  Rect trex_;
  int rightEdge_ = 0;
  bool harmless_ = true;
};

}  // namespace rexbox::analysis
