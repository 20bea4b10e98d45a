#include "editor/runner/model/edits/scenery_edits.hpp"

#include <fmt/format.h>

#include "editor/core/handles.hpp"
#include "runner/exchange/tuning.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/model/schemas.hpp"
#include "runner/pack/read/read.hpp"
#include "runner/scene/backdrop.hpp"
#include "sprite/formats/names.hpp"
#include "sprite/import/art_store.hpp"

namespace rexbox::editor {
namespace {

using exchange::Slot;

const json::Schema& scenerySchema() {
  return pack::schemaOf(pack::PackFile::Manifest)["scenery"];
}

int heightOf(const sprite::Sprite& picture) {
  float height = 0;
  for (std::size_t frame = 0; frame < picture.frames.size(); ++frame) {
    height = std::max(height, scene::sizeOf(picture, frame).bottom());
  }
  return wholePixels(height);
}

/// Null for a picture that is neither a layer nor the ground.
template <class Scenery>
auto* layerAt(Scenery& scenery, const PicturePlace& place) {
  if (!place.slot) {
    return &scenery.layers.at(place.layer);
  }
  return place.slot == Slot::Ground ? &scenery.ground : nullptr;
}

/// The height above which a picture would crowd the field.
int maxHeightFor(const PicturePlace& place) {
  static const std::map<Slot, int> heights{
      {Slot::Ground, 48}, {Slot::Clouds, 48},   {Slot::Moon, 48},    {Slot::Stars, 16},
      {Slot::Digits, 20}, {Slot::GameOver, 40}, {Slot::Restart, 48}, {Slot::Finish, 140}};
  return place.slot ? heights.at(*place.slot) : 200;
}

io::Result<sprite::SourceAnimation> readPicture(const io::Path& file, const PicturePlace& place) {
  // Snow is white, and a backdrop is opaque on purpose.
  sprite::ReadOptions reading{.scale = 1, .keepBackground = true};
  if (place.slot == Slot::Digits) {
    reading.stripFrames = pack::digitGlyphs.size();
  } else if (place.slot != Slot::Clouds && place.slot != Slot::Stars && place.slot != Slot::Moon &&
             place.slot != Slot::Finish) {
    reading.stripFrames = 1;
  }
  reading.howTo.name = [](sprite::ImportChoice, const std::string&) {
    return std::string("File > Import");
  };
  io::Result<exchange::Source> source =
      exchange::readSource({file}, reading, {exchange::Layout::Plain});
  if (!source) {
    return source.error();
  }
  const exchange::Candidate& art = source->candidates.front();
  if (!art.hasArt) {
    return io::Error{file.string() + ": it is blank. Choose another picture."};
  }
  if (place.slot == Slot::Digits && art.frames.size() != pack::digitGlyphs.size()) {
    return io::Error{file.string() + ": digits need the twelve glyphs 0123456789HI, side by side."};
  }
  return sprite::SourceAnimation(art);
}

bool isOpaque(const sprite::SourceAnimation& art) {
  return std::ranges::all_of(art.frames.front().image->pixels,
                             [](io::Color pixel) { return pixel.a == 255; });
}

/// A tall window shows the sky above a backdrop, so the two must meet. Returns what was done.
std::string continueSky(pack::Scenery& scenery, const sprite::SourceFrame& backdrop) {
  scenery.sky = backdrop.image->at(backdrop.rect.x + (backdrop.rect.width / 2), backdrop.rect.y);
  if (exchange::isReadable(scenery.ink, scenery.sky)) {
    return "The sky continues it. ";
  }
  constexpr io::Color light{247, 247, 247, 255};
  scenery.ink = exchange::isReadable(light, scenery.sky) ? light : io::Color{32, 32, 32, 255};
  scenery.digits = scenery.gameOver = {};
  return "The sky continues it, and the score has an ink that shows there. ";
}

/// An opaque picture would hide the other layers, so it goes behind them.
int addLayer(pack::Scenery& scenery, bool opaque) {
  std::vector<pack::Layer>& layers = scenery.layers;
  const double front = layers.empty() ? 0 : layers.back().parallax;
  const double parallax = opaque ? 0.02 : std::round(std::min(front + 0.15, 0.9) * 100) / 100;
  layers.insert(opaque ? layers.begin() : layers.end(), {.parallax = parallax});
  return opaque ? 0 : static_cast<int>(layers.size()) - 1;
}

/// Returns what was done, in words.
io::Result<std::string> placeArt(pack::Pack& pack, sprite::SourceAnimation art,
                                 const io::Path& file, PicturePlace& place) {
  constexpr int surface = sim::groundLine - 4;
  pack::Scenery& scenery = pack.scenery.edit();
  const bool isNewLayer = !place.slot && place.layer < 0;
  if (isNewLayer && scenery.layers.size() >= *scenerySchema()["layers"].maxItems) {
    return io::Error{fmt::format("{}: the pack has {} layers, which is the most. Remove one first.",
                                 file.string(), scenery.layers.size())};
  }
  const bool isBackdrop = isNewLayer && isOpaque(art);
  if (isNewLayer) {
    place.layer = addLayer(scenery, isBackdrop);
  }
  const int fitting = place.slot ? maxHeightFor(place) : sim::fieldHeight;
  // A whole scale keeps pixel art even, while a backdrop must fill the field.
  const double ratio = art.canvasHeight / static_cast<double>(fitting);
  const double shrunk = std::min(isBackdrop ? std::floor(ratio * 10) / 10 : std::ceil(ratio),
                                 pack::fieldInfo(pack::Section::Sprite, "scale").maximum);
  art.scale = art.canvasHeight > maxHeightFor(place) ? shrunk : 1;
  const sprite::Sprite old = pictureAt(scenery, place);
  io::Result<sprite::Sprite> added =
      sprite::ArtStore(pack, file).add(art, {}, sprite::fileNameFrom(sprite::titleOf(file)));
  if (!added) {
    return io::Error{fmt::format("{}: {}.", file.string(), added.error().message)};
  }
  if (place.slot == Slot::Ground) {
    scenery.ground = {.y = surface - static_cast<int>(visibleBounds(art).y / art.scale),
                      .parallax = 1};
  } else if (!place.slot) {
    int& y = scenery.layers[place.layer].y;
    y = (old.empty() ? scene::soilTop : y + heightOf(old)) - heightOf(*added);
  } else if (place.slot == Slot::Clouds && old.empty()) {
    pack::applyDefaults(scenerySchema()["clouds"], scenery.clouds);
  } else if (place.slot == Slot::Moon || place.slot == Slot::Stars) {
    setNightFalls(scenery, true);
  }
  pictureAt(scenery, place) = std::move(*added);
  return fmt::format(
      "{} is now {}{}{}. {}", titleOf(place), file.filename().string(),
      art.frames.size() > 1 ? fmt::format(", in {} variations", art.frames.size()) : "",
      art.scale > 1 ? fmt::format(", {} times smaller to fit", art.scale) : "",
      isBackdrop && heightOf(pictureAt(scenery, place)) >= sim::fieldHeight / 2
          ? continueSky(scenery, art.frames.front())
          : "");
}

}  // namespace

std::string titleOf(const PicturePlace& place) {
  static const std::map<Slot, const char*> titles{{Slot::Ground, "Ground"},
                                                  {Slot::Clouds, "Clouds"},
                                                  {Slot::Moon, "Moon"},
                                                  {Slot::Stars, "Stars"},
                                                  {Slot::Digits, "Score digits"},
                                                  {Slot::GameOver, "Game over"},
                                                  {Slot::Restart, "Restart button"},
                                                  {Slot::Finish, "Finish"}};
  return place.slot ? titles.at(*place.slot) : fmt::format("Layer {}", place.layer + 1);
}

sprite::Sprite& pictureAt(pack::Scenery& scenery, const PicturePlace& place) {
  return place.slot ? exchange::spriteOf(scenery, *place.slot)
                    : scenery.layers.at(place.layer).sprite;
}

const sprite::Sprite& pictureAt(const pack::Scenery& scenery, const PicturePlace& place) {
  return pictureAt(const_cast<pack::Scenery&>(scenery), place);
}

std::optional<PicturePlace> placeNamedBy(const io::Path& file) {
  const std::string name = sprite::titleOf(file);
  // "Background" and "back ground" are layers.
  if (sprite::mentions(name, {"back", "fore", "layer"})) {
    return std::nullopt;
  }
  if (sprite::mentions(name, {"ground", "floor", "track", "road"})) {
    return PicturePlace{Slot::Ground};
  }
  if (sprite::mentions(name, {"cloud", "clouds"})) {
    return PicturePlace{Slot::Clouds};
  }
  if (sprite::mentions(name, {"moon"})) {
    return PicturePlace{Slot::Moon};
  }
  if (sprite::mentions(name, {"star", "stars"})) {
    return PicturePlace{Slot::Stars};
  }
  return std::nullopt;
}

io::Result<PlacedPictures> placePictures(pack::Pack& pack, const std::vector<io::Path>& files,
                                         const PicturePlace& place, bool byName, int level) {
  struct Picture {
    PicturePlace place;
    io::Path file;
    sprite::SourceAnimation art;
  };
  std::vector<Picture> pictures;
  for (const io::Path& file : files) {
    const PicturePlace own = byName ? placeNamedBy(file).value_or(place) : place;
    const io::Result<sprite::SourceAnimation> art = readPicture(file, own);
    if (!art) {
      return art.error();
    }
    const auto same = std::ranges::find(pictures, own, &Picture::place);
    if (same == pictures.end() || own == PicturePlace{} || own.slot == Slot::Digits) {
      pictures.push_back({own, file, *art});
    } else if (same->art.frames.size() + art->frames.size() <= sprite::maxFrames) {
      same->art.frames.insert(same->art.frames.end(), art->frames.begin(), art->frames.end());
      same->art.canvasHeight = std::max(same->art.canvasHeight, art->canvasHeight);
    }
  }
  pack::Pack result = pack;
  result.scenery = sceneryIn(pack, level);
  PlacedPictures placed;
  for (Picture& picture : pictures) {
    const io::Result<std::string> said = placeArt(result, picture.art, picture.file, picture.place);
    if (!said) {
      return said.error();
    }
    placed = {picture.place, placed.report + *said};
  }
  const pack::Scenery placedIn = *std::exchange(result.scenery, pack.scenery);
  setSceneryIn(result, level, placedIn);
  pack = std::move(result);
  return placed;
}

void removePicture(pack::Scenery& scenery, const PicturePlace& place) {
  // A part without art is saved as no part at all.
  if (!place.slot) {
    scenery.layers.erase(scenery.layers.begin() + place.layer);
  } else if (place.slot == Slot::Ground) {
    scenery.ground = {};
  } else if (place.slot == Slot::Clouds) {
    scenery.clouds = {};
  } else {
    pictureAt(scenery, place) = {};
  }
}

void lowerPicture(pack::Scenery& scenery, const PicturePlace& place, int by) {
  const auto lower = [by](int& y) { y = wholePixels(static_cast<float>(y + by)); };
  if (pictureAt(scenery, place).empty()) {
    return;
  }
  if (pack::Layer* layer = layerAt(scenery, place)) {
    lower(layer->y);
  } else if (place.slot == Slot::Clouds) {
    lower(scenery.clouds.minY);
    lower(scenery.clouds.maxY);
  }
}

void setPictureScale(pack::Scenery& scenery, const PicturePlace& place, double scale) {
  sprite::Sprite& picture = pictureAt(scenery, place);
  const int before = heightOf(picture);
  picture.scale = scale;
  lowerPicture(scenery, place, place.slot ? 0 : before - heightOf(picture));
}

Rect bandOf(const pack::Scenery& scenery, const PicturePlace& place) {
  const int height = heightOf(pictureAt(scenery, place));
  if (const pack::Layer* layer = layerAt(scenery, place)) {
    return {0, layer->y, sim::fieldWidth, height};
  }
  const auto [top, bottom] = std::minmax(scenery.clouds.minY, scenery.clouds.maxY);
  return place.slot == Slot::Clouds && height > 0
             ? Rect{0, top, sim::fieldWidth, bottom - top + height}
             : Rect{};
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

}  // namespace rexbox::editor
