#include "runner/scene/backdrop.hpp"

#include <array>
#include <cmath>

#include "base/draw/palette.hpp"
#include "runner/sim/holes.hpp"

namespace rexbox::scene {
namespace {

constexpr float scoreRoom = 22;
constexpr std::uint64_t firstLayerStream = 3;

/// Scenery is a function of how far the ground has moved, so it needs no state and can be scrubbed.
class Backdrop {
 public:
  Backdrop(Painter& painter, const Run& run, const pack::Scenery& scenery, float night, float blend)
      : painter_(painter),
        pack_(run.playable->pack),
        scenery_(scenery),
        ambience_(run.ambience),
        lighting_(scenery, night),
        holes_(holesOf(run, blend)),
        scroll_(static_cast<double>(ambience_.scroll) - (ambience_.lastScroll * (1.0 - blend))) {}

  void drawSky() { painter_.fill(painter_.visible(), lighting_.sky); }

  /// All that is behind the ground.
  void drawDistance() {
    const Area& all = painter_.visible();
    drawNightSky();
    drawClouds();
    painter_.cuts = holes_;
    painter_.fill({all.x, soilTop, all.width, all.bottom() - soilTop}, lighting_.soil);
    painter_.cuts = {};
    std::uint64_t stream = firstLayerStream;
    for (const pack::Layer& layer : scenery_.layers) {
      drawLayer(layer, stream++);
    }
  }

  void drawGround() {
    painter_.cuts = holes_;
    drawLayer(scenery_.ground, firstLayerStream + scenery_.layers.size());
    if (scenery_.ground.sprite.empty() && scenery_.soil.a == 0) {
      painter_.fill({0, soilTop, sim::fieldWidth, 1}, lighting_.ink);
    }
    painter_.cuts = {};
  }

  void drawDepths() {
    for (const Area& hole : holes_) {
      drawDepth(hole);
    }
  }

 private:
  struct Scatter {
    std::uint64_t stream;
    int count;
    double parallax;
    float top;
    float bottom;
  };

  /// A hole darkens downwards, so that it shows against any background.
  void drawDepth(const Area& hole) {
    constexpr int steps = 16;
    constexpr float stepHeight = 2;
    const float bottom = painter_.visible().bottom();
    for (int step = 0; step < steps; ++step) {
      const float top = soilTop + (static_cast<float>(step) * stepHeight);
      painter_.fill({hole.x, top, hole.width, bottom - top}, withAlpha({8, 6, 32, 255}, 0.15F));
    }
  }

  void drawNightSky() {
    const pack::Night& night = scenery_.night;
    const Light fading{withAlpha(white, lighting_.darkness)};
    const float top = painter_.skyTop();
    if (!night.stars.empty()) {
      scatter(night.stars, {1, 14, 0.012, top + scoreRoom, 70}, fading);
    }
    if (!night.moon.empty() && ambience_.nights > 0) {
      const auto phase = static_cast<std::size_t>(ambience_.nights - 1) % night.moon.frames.size();
      constexpr double lap = sim::fieldWidth + 80;
      const double x = sim::fieldWidth - std::fmod((scroll_ * 0.008) + 20, lap);
      painter_.frame(pack_, night.moon, phase, static_cast<float>(x), std::round(24 + (top / 3)),
                     fading);
    }
  }

  void drawClouds() {
    const pack::Clouds& clouds = scenery_.clouds;
    if (!clouds.sprite.empty() && clouds.count > 0) {
      scatter(clouds.sprite,
              {2, clouds.count, clouds.parallax, static_cast<float>(clouds.minY),
               static_cast<float>(clouds.maxY)},
              lighting_.light);
    }
  }

  void drawLayer(const pack::Layer& layer, std::uint64_t stream) {
    if (layer.sprite.empty()) {
      return;
    }
    const auto widthOf = [&](std::size_t frame) {
      return std::max(1.0F, sizeOf(layer.sprite, frame).right());
    };
    // A long fixed pattern stands in for an endless random one.
    std::array<std::size_t, 61> pattern{};
    double period = 0;
    Random random = randomFor(stream, 0);
    for (std::size_t& frame : pattern) {
      frame = static_cast<std::size_t>(random.pick(0, std::ssize(layer.sprite.frames) - 1));
      period += widthOf(frame);
    }
    const double moved = scroll_ * layer.parallax;
    double x = (std::floor(moved / period) * period) - moved;
    for (std::size_t index = 0; x < sim::fieldWidth; index = (index + 1) % pattern.size()) {
      if (x + widthOf(pattern[index]) > 0) {
        painter_.frame(pack_, layer.sprite, pattern[index], static_cast<float>(x),
                       static_cast<float>(layer.y), lighting_.light);
      }
      x += widthOf(pattern[index]);
    }
  }

  Random randomFor(std::uint64_t stream, std::int64_t cell) const {
    return {Random{ambience_.seed + (stream << 48U) + static_cast<std::uint64_t>(cell)}.next()};
  }

  /// One frame in each of `count` cells, which together span the field and a cell to its left.
  void scatter(const sprite::Sprite& sprite, Scatter how, Light light) {
    float widest = 0;
    for (std::size_t frame = 0; frame < sprite.frames.size(); ++frame) {
      widest = std::max(widest, sizeOf(sprite, frame).right());
    }
    const double cell = (sim::fieldWidth + widest) / std::max(how.count - 0.7, 0.3);
    const double moved = (scroll_ * how.parallax) - widest;
    const std::int64_t first = floorToInt((moved / cell) + 0.3);
    for (std::int64_t index = first; index < first + how.count; ++index) {
      Random random = randomFor(how.stream, index);
      const double x =
          ((static_cast<double>(index) + (random.unit() * 0.7)) * cell) - moved - widest;
      const float y = std::round(std::lerp(how.top, how.bottom, static_cast<float>(random.unit())));
      const auto frame = static_cast<std::size_t>(random.pick(0, std::ssize(sprite.frames) - 1));
      painter_.frame(pack_, sprite, frame, static_cast<float>(x), y, light);
    }
  }

  Painter& painter_;
  const pack::Pack& pack_;
  const pack::Scenery& scenery_;
  const Ambience& ambience_;
  Lighting lighting_;
  std::vector<Area> holes_;
  double scroll_;
};

}  // namespace

Lighting::Lighting(const pack::Scenery& scenery, float night) : darkness(night) {
  if (scenery.night.invert) {
    light.inversion = night;
    sky = lit(scenery.sky, light);
    ink = lit(scenery.ink, light);
  } else {
    light.tint = mix(white, scenery.night.tint, night);
    sky = mix(scenery.sky, scenery.night.sky, night);
    ink = mix(scenery.ink, scenery.night.ink, night);
  }
  soil = lit(scenery.soil, light);
}

Lighting Lighting::after(const Lighting& before, float share) const {
  Lighting mixed = *this;
  mixed.light = {mix(before.light.tint, light.tint, share),
                 std::lerp(before.light.inversion, light.inversion, share)};
  mixed.sky = mix(before.sky, sky, share);
  mixed.ink = mix(before.ink, ink, share);
  return mixed;
}

std::vector<Area> holesOf(const Run& run, float blend) {
  std::vector<Area> all;
  sim::forEachHole(
      run.playable->game, run.state.course, [&](const Rect& rect, const sim::Obstacle& obstacle) {
        all.push_back(areaOf(rect));
        all.back().x += static_cast<float>(obstacle.lastMove - obstacle.shiftX) * (1 - blend);
      });
  std::ranges::sort(all, {}, &Area::x);
  std::vector<Area> joined;
  for (const Area& hole : all) {
    if (joined.empty() || hole.x > joined.back().right() + 0.01F) {
      joined.push_back(hole);
    } else {
      joined.back().width = std::max(joined.back().right(), hole.right()) - joined.back().x;
    }
  }
  return joined;
}

void drawBackdrop(Painter& painter, const Run& run, float night, float blend) {
  Backdrop present(painter, run, run.scenery(), night, blend);
  const pack::Scenery& before = run.playable->sceneries[run.ambience.lastLevel];
  if (const float share = run.levelBlend(); share < 1 && before != run.scenery()) {
    Backdrop last(painter, run, before, night, blend);
    last.drawSky();
    last.drawDistance();
    painter.opacity = share;
    present.drawSky();
    present.drawDistance();
    // The old ground stays solid until the new one nearly is, so that holes can still be seen.
    painter.opacity = std::min(1.0F, 4 * (1 - share));
    last.drawGround();
    painter.opacity = share;
  } else {
    present.drawDistance();
  }
  present.drawGround();
  painter.opacity = 1;
  present.drawDepths();
}

}  // namespace rexbox::scene
