#include <fmt/format.h>

#include "runner/exchange/tuning.hpp"
#include "sprite/import/art_store.hpp"

namespace rexbox::exchange {
namespace {

/// Everything that a Chrome sheet's page supplies, so that no earlier look shows through.
void dressAsChrome(pack::Scenery& scenery, const Backdrop& backdrop) {
  constexpr double nightLength = 12'000;
  scenery.sky = backdrop.sky;
  scenery.ink = backdrop.ink;
  scenery.soil = {};
  scenery.layers.clear();
  scenery.night.invert = true;
  if (scenery.night.duration <= 0) {
    scenery.night.duration = nightLength;
  }
}

}  // namespace

Sprite& spriteOf(pack::Scenery& scenery, Slot slot) {
  switch (slot) {
    case Slot::Ground:
      return scenery.ground.sprite;
    case Slot::Clouds:
      return scenery.clouds.sprite;
    case Slot::Moon:
      return scenery.night.moon;
    case Slot::Stars:
      return scenery.night.stars;
    case Slot::Digits:
      return scenery.digits;
    case Slot::Finish:
      return scenery.finish;
    case Slot::GameOver:
      return scenery.gameOver;
    default:
      return scenery.restart;
  }
}

void arrangeScenery(pack::Scenery& scenery, const Candidate& candidate, const Sprite& old,
                    const std::optional<Backdrop>& backdrop, std::vector<std::string>& notes) {
  constexpr int groundTop = 127;
  const Slot slot = candidate.target.slot;
  // After the first import, the designer may have tuned all of this.
  const bool isFirst = !wasImported(old);
  const bool needsPlacing = old.empty() || (isFirst && candidate.isReskin);
  if (slot == Slot::Ground && needsPlacing) {
    scenery.ground.y = groundTop;
    scenery.ground.parallax = 1;
  }
  if (slot == Slot::Clouds && needsPlacing) {
    scenery.clouds = {scenery.clouds.sprite, 6, 30, 71, 0.04};
  }
  if (slot == Slot::Ground && backdrop && isFirst) {
    dressAsChrome(scenery, *backdrop);
    notes.push_back(
        fmt::format("the sky is now {}, without soil or distant layers", io::hexOf(backdrop->sky)));
  } else if (slot == Slot::Ground && backdrop && backdrop->painted) {
    scenery.sky = backdrop->sky;
  } else if (slot == Slot::Digits && backdrop && isPageSky(scenery.sky) && !backdrop->painted &&
             !isReadable(backdrop->digits, scenery.sky)) {
    scenery.sky = backdrop->sky;
    scenery.ink = backdrop->ink;
    notes.push_back(
        fmt::format("the sky is now {}, on which they can be read", io::hexOf(scenery.sky)));
  }
  // A layer without art is saved as no layer at all.
  if (scenery.ground.sprite.empty()) {
    scenery.ground = {};
  }
  if (scenery.clouds.sprite.empty()) {
    scenery.clouds = {};
  }
}

}  // namespace rexbox::exchange
