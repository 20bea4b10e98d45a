#include "runner/scene/snapshot.hpp"

#include <cmath>

#include "runner/pack/model/course.hpp"
#include "runner/scene/world.hpp"

namespace rexbox::scene {
namespace {

void paintQuad(const View& view, const Quad& quad, io::Image& picture) {
  const auto pixel = [&](float field, float origin) {
    return static_cast<int>(std::lround(origin + (field * view.scale)));
  };
  const int left = pixel(quad.area.x, view.originX);
  const int top = pixel(quad.area.y, view.originY);
  const Rect whole{left, top, pixel(quad.area.right(), view.originX) - left,
                   pixel(quad.area.bottom(), view.originY) - top};
  const Rect shown = intersection(whole, {0, 0, picture.width, picture.height});
  const auto along = [](int at, int length, int sourceLength) {
    return static_cast<int>((at + 0.5) * sourceLength / length);
  };
  const Rect& source = quad.source;
  for (int y = shown.y; y < shown.bottom(); ++y) {
    for (int x = shown.x; x < shown.right(); ++x) {
      const io::Color texel =
          quad.image ? quad.image->at(source.x + along(x - left, whole.width, source.width),
                                      source.y + along(y - top, whole.height, source.height))
                     : white;
      io::blend(picture.at(x, y), lit(texel, {quad.color, quad.inversion}), quad.color.a);
    }
  }
}

}  // namespace

io::Image rasterised(const Scene& scene) {
  io::Image picture(scene.view.width, scene.view.height);
  std::ranges::fill(picture.pixels, scene.background);
  for (const Quad& quad : scene.quads) {
    paintQuad(scene.view, quad, picture);
  }
  return picture;
}

io::Image snapshotOf(const pack::Pack& pack, io::ImageSize size) {
  constexpr int margin = 8;
  constexpr int minWidth = 160;
  const auto playable = std::make_shared<CompiledPack>(pack, pack::Mode{});
  const sim::Game& game = playable->game;
  const int height =
      std::max(minWidth * size.height / size.width, game.trex().height + (2 * margin));
  const Rect part{std::max(0, game.trex().startXPos - margin), sim::groundLine + margin - height,
                  height * size.width / size.height, height};

  sim::Stage stage;
  int x = game.trex().startXPos + game.trex().width + (3 * margin);
  for (int index = 0; index < std::ssize(pack.types); ++index) {
    const sim::ObstacleType& type = game.type(index);
    const int y = std::ranges::max(type.yPos);
    if (part.contains({x, y, type.width, 1}) && !type.has(Kind::Hole) &&
        homeLevelOf(pack, index) == firstLevelOf(pack)) {
      stage.obstacles.push_back({.type = index, .x = x, .y = y});
      x += type.width + (2 * margin);
    }
  }
  const float scale = static_cast<float>(size.height) / static_cast<float>(height);
  const View view{size.width, size.height, scale, static_cast<float>(-part.x) * scale,
                  static_cast<float>(-part.y) * scale};
  return rasterised(drawWorld(Run(playable, sim::start(game, stage)), view, {.score = false}));
}

}  // namespace rexbox::scene
