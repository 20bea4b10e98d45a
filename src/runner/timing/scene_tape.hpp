#pragma once

#include <span>

#include "runner/sim/step.hpp"
#include "runner/solver/traffic.hpp"

namespace rexbox::analysis {

/// A scene of more ticks than this is left undecided.
inline constexpr int maxSceneTicks = 10'000;

/// A stage's obstacles on each of its ticks, against which any number of players can be tried.
class SceneTape {
 public:
  SceneTape(const sim::Game& game, const sim::Stage& stage);

  /// The tick by which every obstacle has gone, or 0 if the scene is too long.
  int length() const { return static_cast<int>(ticks_.size()) - 1; }
  bool tooLong() const { return tooLong_; }
  std::span<const sim::Obstacle> obstaclesAfter(int tick) const;
  double speedOn(int tick) const { return ticks_[tick].speed; }
  /// After this tick, everything is behind a T-rex at its starting x.
  int lastAhead() const { return lastAhead_; }

  /// Moves the player as `step` does on this tick, from 1 to `length`. Its events and what it
  /// collects may differ.
  void play(int tick, sim::Input input, sim::Player& player);

 private:
  struct Entry {
    /// The speed with which the tick is played.
    double speed = 0;
    /// The tick's range in `obstacles_`.
    std::size_t first = 0;
    std::size_t count = 0;
    Traffic traffic;
  };

  void record(const sim::Course& course);

  const sim::Game& game_;
  /// Around the T-rex in any pose, relative to its corner.
  Rect trex_;
  std::vector<Entry> ticks_;
  std::vector<sim::Obstacle> obstacles_;
  int lastAhead_ = 0;
  bool tooLong_ = false;
  sim::CourseTick courseTick_;
};

}  // namespace rexbox::analysis
