#include <array>
#include <cmath>

#include "base/draw/palette.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/scene/text.hpp"
#include "runner/scene/world.hpp"

namespace rexbox::scene {
namespace {

/// How far the ground has still to move, unless that is more than `maxScroll`.
std::optional<int> scrollToFinish(const Run& run, double maxScroll) {
  const sim::Game& game = run.playable->game;
  sim::Course course{.speed = run.state.course.speed, .distance = run.state.course.distance};
  if (run.state.course.staged || game.finishLine() - course.distance > 2 * maxScroll ||
      course.speed < 1) {
    return std::nullopt;
  }
  int scroll = 0;
  for (; !hasFinished(game, course); advanceProgress(game, course)) {
    scroll += sim::Motion(course.speed, 0).pace();
  }
  return scroll;
}

void drawChequeredFlag(Painter& painter, float x, const Lighting& lighting) {
  constexpr float top = sim::groundLine - 70;
  constexpr float square = 6;
  painter.fill({x, top, 2, sim::groundLine - top}, lighting.ink);
  for (int cell = 0; cell < 20; ++cell) {
    const int row = cell / 5;
    painter.fill({x + 2 + (static_cast<float>(cell % 5) * square),
                  top + (static_cast<float>(row) * square), square, square},
                 cell % 2 == 0 ? io::Color{32, 30, 40, 255} : white);
  }
}

void drawConfetti(Painter& painter, std::uint32_t ticks) {
  constexpr std::array<io::Color, 5> colors{{{255, 210, 80, 255},
                                             {255, 110, 120, 255},
                                             {90, 210, 200, 255},
                                             {150, 130, 255, 255},
                                             {255, 255, 255, 255}}};
  Random random;
  for (std::size_t piece = 0; piece < 120; ++piece) {
    const double x = random.unit() * sim::fieldWidth;
    const double sway = (random.unit() * 6) + (ticks * 0.09);
    const double height = random.unit() * 260;
    const double y = painter.skyTop() - 4 - height + (ticks * (0.8 + random.unit()));
    if (y < sim::groundLine) {
      painter.fill({static_cast<float>(x + (5 * std::sin(sway))), static_cast<float>(y), 3,
                    std::cos(sway) > 0 ? 3.0F : 1.0F},
                   colors[piece % colors.size()]);
    }
  }
}

}  // namespace

void drawLevelName(Painter& painter, const Run& run, const Lighting& lighting) {
  constexpr float shownTicks = 170;
  constexpr float fadeTicks = 20;
  const auto age = static_cast<float>(run.state.course.tick - run.ambience.levelTick);
  if (run.ambience.level == 0 || run.state.over() || run.state.course.staged || age >= shownTicks) {
    return;
  }
  painter.opacity = std::min({age / fadeTicks, (shownTicks - age) / fadeTicks, 1.0F});
  const float room = std::min<float>(painter.visible().width, sim::fieldWidth) - 40;
  const float y = painter.skyTop() + 26;
  for (const std::string& name :
       wrapText(run.playable->pack.levels[run.ambience.level - 1].name, room / 2, 1)) {
    const float width = textWidth(name, 2) + 20;
    painter.fill({std::round((sim::fieldWidth - width) / 2), y - 3, width, 27},
                 withAlpha(lighting.sky, 0.7F));
    drawCentredText(painter, name, sim::fieldWidth / 2.0F, y, lighting.ink, 2);
  }
  painter.opacity = 1;
}

void drawFinish(Painter& painter, const Run& run, const Lighting& lighting,
                const WorldOptions& options) {
  const std::optional<int> ahead = scrollToFinish(run, sim::fieldWidth);
  if (!ahead) {
    return;
  }
  const sim::Trex& trex = run.playable->game.trex();
  const float lag =
      run.state.over() ? 0 : (1 - options.blend) * static_cast<float>(run.ambience.lastScroll);
  const float x = static_cast<float>(trex.startXPos + trex.width + *ahead) + lag;
  const sprite::Sprite& art = run.scenery().finish;
  if (art.empty()) {
    drawChequeredFlag(painter, x, lighting);
  } else {
    const double plain = run.playable->pack.infoOf({}).frameDuration;
    const auto frame =
        static_cast<std::size_t>(pack::timelineOf({.sprite = &art, .frameRate = plain})
                                     .frameAt(run.state.course.tick + options.ticksSinceEnd));
    painter.frame(run.playable->pack, art, frame, x, sim::groundLine - sizeOf(art, 0).bottom(),
                  lighting.light);
  }
  if (run.state.finished() && !options.calm) {
    drawConfetti(painter, options.ticksSinceEnd);
  }
}

}  // namespace rexbox::scene
