#pragma once

#include "runner/scene/backdrop.hpp"
#include "runner/scene/run.hpp"

namespace rexbox::scene {

struct WorldOptions {
  /// From 0, the tick before, to 1, the latest tick.
  float blend = 1;
  /// Draws outer and inner boxes, and marks the pair that ended the run.
  bool boxes = false;
  /// No flashing and no night.
  bool calm = false;
  /// Shows the waiting T-rex, this many ticks into its animation.
  std::optional<std::uint32_t> waitingTicks;
  /// How long ago the run ended. A crash and the celebration of a finish go by this.
  std::uint32_t ticksSinceEnd = 0;
  /// Shown beside the score unless 0.
  std::int64_t highScore = 0;
  /// Another run of the same course, drawn see-through.
  const Run* ghost = nullptr;
  /// Draws the score. Off for a caller that draws it in a view of its own.
  bool score = true;
};

Lighting lightingOf(const Run& run, const WorldOptions& options);

/// Scenery, obstacles, the T-rex and the score.
Scene drawWorld(const Run& run, const View& view, const WorldOptions& options);

/// Draws the score and the gauges. Returns the x from which the top row is free.
float drawScore(Painter& painter, const Run& run, const Lighting& lighting,
                const WorldOptions& options);
/// Draws lives, pickups and the way to the finish, if the pack has them. `drawScore` calls this.
float drawGauges(Painter& painter, const Run& run, const Lighting& lighting);

/// Draws the name of a level that has just begun. `drawScore` calls this.
void drawLevelName(Painter& painter, const Run& run, const Lighting& lighting);
/// Draws what stands at the finish, and the confetti once it is reached.
void drawFinish(Painter& painter, const Run& run, const Lighting& lighting,
                const WorldOptions& options);

/// Centres the field, as large as fits.
View fitField(int width, int height);

/// The obstacles, the ghost and the T-rex, with the box overlay if it is on.
void drawActors(Painter& painter, const Run& run, const Lighting& lighting,
                const WorldOptions& options);

}  // namespace rexbox::scene
