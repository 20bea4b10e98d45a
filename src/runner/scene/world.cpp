#include "runner/scene/world.hpp"

#include <fmt/core.h>

#include <cmath>

#include "base/draw/palette.hpp"
#include "runner/scene/text.hpp"

namespace rexbox::scene {
namespace {

constexpr std::uint32_t flashTicks = 15;
constexpr std::uint32_t flashCount = 3;
constexpr io::Color marginColor{20, 18, 24, 255};

/// Draws leftwards from `right`, and returns where it ended.
float drawDigits(Painter& painter, const Run& run, const Lighting& lighting,
                 const std::string& text, float right, float alpha) {
  const float y = std::round(painter.visible().y) + 8;
  const sprite::Sprite& digits = run.scenery().digits;
  if (digits.frames.size() != pack::digitGlyphs.size()) {
    drawText(painter, text, right - textWidth(text), y, withAlpha(lighting.ink, alpha));
    return right - textWidth(text);
  }
  for (auto letter = text.rbegin(); letter != text.rend(); ++letter) {
    const std::size_t glyph = pack::digitGlyphs.find(*letter);
    right -= sizeOf(digits, glyph == std::string::npos ? 0 : glyph).right() + 1;
    if (glyph != std::string::npos) {
      painter.frame(run.playable->pack, digits, glyph, right, y,
                    {withAlpha(white, alpha), lighting.light.inversion});
    }
  }
  return right;
}

}  // namespace

Lighting lightingOf(const Run& run, const WorldOptions& options) {
  const float night = options.calm ? 0 : run.ambience.darkness;
  return Lighting(run.scenery(), night)
      .after({run.playable->sceneries[run.ambience.lastLevel], night}, run.levelBlend());
}

float drawScore(Painter& painter, const Run& run, const Lighting& lighting,
                const WorldOptions& options) {
  const std::uint32_t sinceMilestone = run.state.course.tick - run.ambience.milestoneTick;
  // With bonuses the milestones come so often that they would hide the score.
  const bool flashing = run.ambience.milestoneTick > 0 && run.state.player.runner.bonus == 0 &&
                        !options.calm && !run.state.over() &&
                        sinceMilestone < 2 * flashCount * flashTicks;
  const std::int64_t shown = flashing ? run.ambience.milestone : sim::score(run.state);
  const bool hidden = flashing && (sinceMilestone / flashTicks) % 2 == 0;
  const float left = drawDigits(
      painter, run, lighting, fmt::format("{:05}", shown),
      std::min<float>(sim::fieldWidth, std::round(painter.visible().right())) - 10, hidden ? 0 : 1);
  if (options.highScore > 0) {
    drawDigits(painter, run, lighting, fmt::format("HI {:05}", options.highScore), left - 12,
               0.65F);
  }
  drawLevelName(painter, run, lighting);
  return drawGauges(painter, run, lighting);
}

Scene drawWorld(const Run& run, const View& view, const WorldOptions& options) {
  const Lighting lighting = lightingOf(run, options);
  Scene scene{view, {}, lighting.sky};
  Painter painter(scene);
  drawBackdrop(painter, run, lighting.darkness, run.state.over() ? 1 : options.blend);
  drawFinish(painter, run, lighting, options);
  drawActors(painter, run, lighting, options);
  if (options.score) {
    drawScore(painter, run, lighting, options);
  }
  // A wider window must not show obstacles earlier, nor show them appearing.
  const Area all = painter.visible();
  painter.fill({all.x, all.y, -all.x, all.height}, marginColor);
  painter.fill({sim::fieldWidth, all.y, all.right() - sim::fieldWidth, all.height}, marginColor);
  return scene;
}

View fitField(int width, int height) {
  // Whole scales give even pixels, and are worth up to a fifth of the size, but not side bars that
  // the window's shape does not call for.
  constexpr float minShareForWholeScale = 0.8F;
  // Jumps need room above the field, while below it there is only soil.
  constexpr float shareAbove = 0.65F;
  const auto across = static_cast<float>(std::max(width, 1));
  const auto down = static_cast<float>(std::max(height, 1));
  const float maxScale = std::min(across / sim::fieldWidth, down / sim::fieldHeight);
  const float whole = std::floor(maxScale);
  const bool hasBars = across / sim::fieldWidth > down / sim::fieldHeight;
  const float scale = hasBars && whole >= maxScale * minShareForWholeScale ? whole : maxScale;
  return {width, height, scale, std::round((across - (sim::fieldWidth * scale)) / 2),
          std::round((down - (sim::fieldHeight * scale)) * shareAbove)};
}

}  // namespace rexbox::scene
