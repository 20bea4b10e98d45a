// What a run has and how far it is: lives, pickups and the way to the finish.

#include <cmath>

#include "base/draw/palette.hpp"
#include "runner/scene/text.hpp"
#include "runner/scene/world.hpp"

namespace rexbox::scene {
namespace {

constexpr io::Color heartColor{240, 70, 90, 255};
constexpr io::Color gemColor{255, 205, 70, 255};
constexpr io::Color edgeColor{40, 24, 40, 255};
constexpr int maxHearts = 5;
constexpr float iconStride = 11;

/// The left edge and the width of each run of pixels, by row.
using Icon = std::vector<std::vector<std::pair<float, float>>>;

void drawIcon(Painter& painter, const Icon& icon, float x, float y, io::Color color) {
  for (const bool isEdge : {true, false}) {
    const float rim = isEdge ? 1 : 0;
    float top = y;
    for (const auto& row : icon) {
      for (const auto& [left, width] : row) {
        painter.fill({x + left - rim, top - rim, width + (2 * rim), 1 + (2 * rim)},
                     isEdge ? edgeColor : color);
      }
      ++top;
    }
  }
}

/// Moves `x` past what it draws. Lives that the run began with and has lost stay as empty hearts.
void drawLives(Painter& painter, const Run& run, io::Color ink, float& x, float y) {
  static const Icon heart{{{1, 2}, {4, 2}}, {{0, 7}}, {{0, 7}}, {{0, 7}},
                          {{1, 5}},         {{2, 3}}, {{3, 1}}};
  const int lives = run.state.crashed() ? 0 : run.state.player.lives.spare + 1;
  const int places = std::max(lives, run.playable->game.rules().lives);
  for (int index = 0; index < (places > maxHearts ? 1 : places); ++index, x += iconStride) {
    drawIcon(painter, heart, x, y + 1, index < lives ? heartColor : io::Color{104, 92, 112, 255});
  }
  if (places > maxHearts) {
    drawText(painter, std::to_string(lives), x, y, ink);
    x += textWidth(std::to_string(lives));
  }
  x += 8;
}

void drawPickups(Painter& painter, const Run& run, io::Color ink, float& x, float y) {
  static const Icon gem{{{3, 1}}, {{2, 3}}, {{1, 5}}, {{0, 7}}, {{1, 5}}, {{2, 3}}, {{3, 1}}};
  const std::string count = std::to_string(run.state.player.pickups);
  drawIcon(painter, gem, x, y + 1, gemColor);
  drawText(painter, count, x + iconStride, y, ink);
  x += iconStride + textWidth(count) + 12;
}

/// A bar along the top, with a notch where each named level begins.
void drawProgress(Painter& painter, const Run& run, io::Color ink, const Area& bar) {
  const sim::Game& game = run.playable->game;
  const auto along = [&](double distance) {
    return bar.width * static_cast<float>(std::clamp(distance / game.finishLine(), 0.0, 1.0));
  };
  painter.fill(bar, withAlpha(ink, 0.2F));
  painter.fill({bar.x, bar.y, along(run.state.course.distance), bar.height}, withAlpha(ink, 0.8F));
  for (const pack::LevelDef& level : run.playable->pack.levels) {
    if (level.from > 0 && level.from < game.rules().finish && !level.name.empty()) {
      painter.fill({std::round(bar.x + along(sim::distanceBefore(level.from))), bar.y - 1, 1,
                    bar.height + 2},
                   withAlpha(ink, 0.8F));
    }
  }
}

}  // namespace

float drawGauges(Painter& painter, const Run& run, const Lighting& lighting) {
  const sim::Game& game = run.playable->game;
  const float top = std::round(painter.visible().y);
  const float left = std::max(std::round(painter.visible().x), 0.0F) + 10;
  float x = left;
  if (game.maxSpareLives() > 0) {
    drawLives(painter, run, lighting.ink, x, top + 8);
  }
  if (std::ranges::any_of(game.types(), [](const sim::ObstacleType& type) {
        return type.has(Kind::Pickup) && !type.givesLife() && !type.isPattern();
      })) {
    drawPickups(painter, run, lighting.ink, x, top + 8);
  }
  if (game.rules().finish > 0 && !run.state.course.staged) {
    drawProgress(painter, run, lighting.ink, {left, top + 2, sim::fieldWidth - (2 * left), 2});
  }
  return x;
}

}  // namespace rexbox::scene
