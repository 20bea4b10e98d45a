#include "runner/exchange/scenery.hpp"

#include <fmt/format.h>

#include <cmath>

#include "runner/pack/model/fields.hpp"
#include "runner/pack/model/schemas.hpp"
#include "runner/pack/read/read.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::exchange {
namespace {

const json::Schema& scenerySchema() {
  return pack::schemaOf(pack::PackFile::Manifest)["scenery"];
}

/// The height above which a picture would crowd the field.
int maxHeightFor(const PicturePlace& place) {
  static const std::map<Slot, int> heights{
      {Slot::Ground, 64}, {Slot::Clouds, 48},   {Slot::Moon, 48},    {Slot::Stars, 16},
      {Slot::Digits, 20}, {Slot::GameOver, 40}, {Slot::Restart, 48}, {Slot::Finish, 140}};
  return place.slot ? heights.at(*place.slot) : 200;
}

bool hidesAllBehindIt(const SourceAnimation& art) {
  return std::ranges::all_of(pixelsOf(art, 0).pixels,
                             [](io::Color pixel) { return pixel.a == 255; });
}

/// A tall window shows the sky above a backdrop, so the two must meet. Returns what was done.
std::string continueSky(pack::Scenery& scenery, const SourceFrame& backdrop) {
  scenery.sky = backdrop.image->at(backdrop.rect.x + (backdrop.rect.width / 2), backdrop.rect.y);
  if (isReadable(scenery.ink, scenery.sky)) {
    return "the sky continues it";
  }
  constexpr io::Color light{247, 247, 247, 255};
  scenery.ink = isReadable(light, scenery.sky) ? light : io::Color{32, 32, 32, 255};
  scenery.digits = scenery.gameOver = {};
  return "the sky continues it, and the score has an ink that shows there";
}

/// An opaque picture would hide the other layers, so it goes behind them.
int addLayer(pack::Scenery& scenery, bool opaque) {
  std::vector<pack::Layer>& layers = scenery.layers;
  const double front = layers.empty() ? 0 : layers.back().parallax;
  const double parallax = opaque ? 0.02 : std::round(std::min(front + 0.15, 0.9) * 100) / 100;
  layers.insert(opaque ? layers.begin() : layers.end(), {.parallax = parallax});
  return opaque ? 0 : static_cast<int>(layers.size()) - 1;
}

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

PicturePlace picturePlaceOf(const Target& target) {
  return target.slot == Slot::Layer ? PicturePlace{{}, target.size - 1} : PicturePlace{target.slot};
}

std::optional<PicturePlace> placeNamedBy(std::string_view name) {
  // "Background" and "back ground" are layers.
  if (mentions(name, {"back", "fore", "layer"})) {
    return std::nullopt;
  }
  if (mentions(name, {"ground", "floor", "track", "road"})) {
    return PicturePlace{Slot::Ground};
  }
  if (mentions(name, {"cloud", "clouds"})) {
    return PicturePlace{Slot::Clouds};
  }
  if (mentions(name, {"moon"})) {
    return PicturePlace{Slot::Moon};
  }
  if (mentions(name, {"star", "stars"})) {
    return PicturePlace{Slot::Stars};
  }
  return std::nullopt;
}

const Sprite& pictureAt(const pack::Scenery& scenery, const PicturePlace& place) {
  return pictureAt(const_cast<pack::Scenery&>(scenery), place);
}

Sprite& pictureAt(pack::Scenery& scenery, const PicturePlace& place) {
  switch (place.slot.value_or(Slot::Layer)) {
    case Slot::Layer:
      return scenery.layers.at(place.layer).sprite;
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

int heightOf(const Sprite& picture) {
  int height = 0;
  for (const Frame& frame : picture.frames) {
    height = std::max(height, frame.offsetY + frame.rect.height);
  }
  return static_cast<int>(roundHalfUp(height / picture.scale));
}

double fittingScaleOf(const SourceAnimation& art, const PicturePlace& place) {
  // A layer as wide as the field was drawn for it, and is tall so as to fill a tall window.
  if (art.canvasHeight <= maxHeightFor(place) ||
      (!place.slot && art.canvasWidth == sim::fieldWidth)) {
    return 1;
  }
  const double ratio =
      1.0 * art.canvasHeight / (place.slot ? maxHeightFor(place) : sim::fieldHeight);
  // A whole scale keeps pixel art even, while a backdrop must fill the field.
  const bool isBackdrop = place == PicturePlace{} && hidesAllBehindIt(art);
  return std::min(isBackdrop ? std::floor(ratio * 10) / 10 : std::ceil(ratio),
                  pack::fieldInfo(pack::Section::Sprite, "scale").maximum);
}

io::Result<std::string> settlePicture(pack::Scenery& scenery, const SourceAnimation& art,
                                      Sprite stored, PicturePlace& place) {
  constexpr int surface = sim::groundLine - 4;
  constexpr int footOfLayers = sim::groundLine - 1;
  const bool isNewLayer = place == PicturePlace{};
  if (isNewLayer && scenery.layers.size() >= *scenerySchema()["layers"].maxItems) {
    return io::Error{fmt::format("the pack has {} layers, which is the most. Remove one first",
                                 scenery.layers.size())};
  }
  const bool isBackdrop = isNewLayer && hidesAllBehindIt(art);
  if (isNewLayer) {
    place.layer = addLayer(scenery, isBackdrop);
  }
  const Sprite old = pictureAt(scenery, place);
  if (place.slot == Slot::Ground) {
    scenery.ground = {.y = surface - static_cast<int>(visibleBounds(art).y / art.scale),
                      .parallax = 1};
  } else if (!place.slot) {
    int& y = scenery.layers[place.layer].y;
    y = (old.empty() ? footOfLayers : y + heightOf(old)) - heightOf(stored);
  } else if (place.slot == Slot::Clouds && old.empty()) {
    pack::applyDefaults(scenerySchema()["clouds"], scenery.clouds);
  } else if (place.slot == Slot::Moon || place.slot == Slot::Stars) {
    setNightFalls(scenery, true);
  }
  const bool reachesTheSky = isBackdrop && heightOf(stored) >= sim::fieldHeight / 2;
  pictureAt(scenery, place) = std::move(stored);
  return reachesTheSky ? continueSky(scenery, art.frames.front()) : std::string();
}

void setNightFalls(pack::Scenery& scenery, bool falls) {
  pack::Night usual;
  pack::applyDefaults(scenerySchema()["night"], usual);
  pack::Night& night = scenery.night;
  if (falls && night == pack::Night{}) {
    night = usual;
  }
  if (!falls) {
    night.duration = 0;
  } else if (night.duration <= 0) {
    night.duration = usual.duration;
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
