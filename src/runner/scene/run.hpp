#pragma once

#include <cstdint>
#include <memory>

#include "runner/pack/model/compile.hpp"
#include "runner/sim/step.hpp"

namespace rexbox::scene {

/// A pack together with its compiled rules.
struct CompiledPack {
  CompiledPack(pack::Pack source, pack::Mode options);

  pack::Pack pack;
  pack::Mode mode;
  sim::Game game;
  /// By level.
  std::vector<pack::Scenery> sceneries;
};

/// What a run shows and sounds like, beyond its rules.
struct Ambience {
  /// Scenery has its own randomness, so that it never disturbs the course.
  std::uint64_t seed = 0;
  /// Pixels that the ground has moved, in all and on the last tick.
  std::int64_t scroll = 0;
  int lastScroll = 0;
  /// The last multiple of 100 that the score passed, and when.
  std::int64_t milestone = 0;
  std::uint32_t milestoneTick = 0;
  /// How many nights have fallen, when the last one fell, and how dark it is from 0 to 1.
  std::int64_t nights = 0;
  std::uint32_t nightTick = 0;
  float darkness = 0;
  /// On the last tick an obstacle passed the audio cue's line.
  bool cued = false;
  /// The level that the run is in, the one before, and the tick on which they changed.
  int level = 0;
  int lastLevel = 0;
  std::uint32_t levelTick = 0;
};

/// A piece that is playing.
struct Music {
  std::shared_ptr<const io::Sound> piece;
  /// From 0 to 1.
  float volume = 0;
};

using Sounds = std::vector<std::shared_ptr<const io::Sound>>;

/// A simulation with its ambience: a value, which the game and the editor's play-test both advance.
struct Run {
  Run(std::shared_ptr<const CompiledPack> source, const sim::State& first);

  /// One `sim::step`.
  void advance(sim::Input input);
  /// What the last tick sounded like.
  Sounds sounds() const;
  /// The music that is playing. There is none once the run is over.
  Music music() const;
  const pack::Scenery& scenery() const { return playable->sceneries[ambience.level]; }
  /// From 0 to 1: how far the level has taken over from the one before.
  float levelBlend() const;
  /// Carries the run over to edited data. Obstacles whose type name is gone are removed.
  void swapPlayable(std::shared_ptr<const CompiledPack> edited);

  std::shared_ptr<const CompiledPack> playable;
  sim::State state;
  /// The T-rex before the last tick, for drawing between ticks.
  sim::Runner previous;
  Ambience ambience;
};

}  // namespace rexbox::scene
