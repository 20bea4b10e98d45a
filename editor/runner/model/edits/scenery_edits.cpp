#include "editor/runner/model/edits/scenery_edits.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "base/io/text.hpp"
#include "editor/core/handles.hpp"
#include "editor/runner/model/edits/art_import.hpp"
#include "runner/formats/read_source.hpp"
#include "runner/pack/model/course.hpp"
#include "sprite/import/art_store.hpp"
#include "sprite/import/names.hpp"

namespace rexbox::editor {
namespace {

using exchange::heightOf;
using exchange::Slot;

/// Null for a picture that is neither a layer nor the ground.
template <class Scenery>
auto* layerAt(Scenery& scenery, const PicturePlace& place) {
  if (!place.slot) {
    return &scenery.layers.at(place.layer);
  }
  return place.slot == Slot::Ground ? &scenery.ground : nullptr;
}

io::Result<sprite::SourceAnimation> readPicture(const io::Path& file, const PicturePlace& place) {
  // Snow is white, and a backdrop is opaque on purpose.
  sprite::ReadOptions reading{
      .scale = 1, .division = sprite::Division::Together, .keepBackground = true};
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

/// Returns what was done, in words.
io::Result<std::string> placeArt(pack::Pack& pack, sprite::SourceAnimation art,
                                 const io::Path& file, PicturePlace& place) {
  art.scale = exchange::fittingScaleOf(art, place);
  const io::Result<sprite::Sprite> stored =
      sprite::ArtStore(pack, file).add(art, {}, sprite::fileNameFrom(sprite::titleOf(file)));
  const io::Result<std::string> remark =
      stored ? settlePicture(pack.scenery.edit(), art, withStoredArtReused(pack, *stored), place)
             : stored.error();
  if (!remark) {
    return io::Error{fmt::format("{}: {}.", file.string(), remark.error().message)};
  }
  const char* frames = place.slot == Slot::Finish ? "frames" : "variations";
  return fmt::format(
      "{} is now {}{}{}. {}", titleOf(place), file.filename().string(),
      art.frames.size() > 1 ? fmt::format(", in {} {}", art.frames.size(), frames) : "",
      art.scale > 1 ? fmt::format(", {} times smaller to fit", art.scale) : "",
      remark->empty() ? "" : io::asSentence(*remark) + ". ");
}

std::vector<Rect> cellsOf(const io::Image& image, FrameGrid grid) {
  const int width = image.width / grid.across;
  const int height = image.height / grid.down;
  std::vector<Rect> cells;
  for (int row = 0; row < grid.down; ++row) {
    for (int column = 0; column < grid.across; ++column) {
      cells.push_back({column * width, row * height, width, height});
    }
  }
  return cells;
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

io::Result<PlacedPictures> placePictures(pack::Pack& pack, const std::vector<io::Path>& files,
                                         const PicturePlace& place, bool byName, int level) {
  struct Picture {
    PicturePlace place;
    io::Path file;
    sprite::SourceAnimation art;
  };
  std::vector<Picture> pictures;
  for (const io::Path& file : files) {
    const PicturePlace own =
        byName ? exchange::placeNamedBy(sprite::titleOf(file)).value_or(place) : place;
    const io::Result<sprite::SourceAnimation> art = readPicture(file, own);
    if (!art) {
      return art.error();
    }
    const auto same = std::ranges::find(pictures, own, &Picture::place);
    if (same == pictures.end() || own == PicturePlace{} || own.slot == Slot::Digits) {
      pictures.push_back({own, file, *art});
    } else if (same->art.frames.size() + art->frames.size() <= sprite::maxPackFrames) {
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

std::optional<FrameGrid> gridOf(const pack::Pack& pack, const sprite::Sprite& picture) {
  const auto image = picture.empty() ? nullptr : pack.image(picture.frames.front().image);
  if (!image) {
    return std::nullopt;
  }
  const sprite::Frame& first = picture.frames.front();
  const auto across = static_cast<int>(std::ranges::count_if(
      picture.frames, [&](const sprite::Frame& frame) { return frame.rect.y == first.rect.y; }));
  const FrameGrid grid{across, static_cast<int>(picture.frames.size()) / across};
  const auto shows = [&](const sprite::Frame& frame, const Rect& cell) {
    return frame.image == first.image && frame.rect == cell;
  };
  return std::ranges::equal(picture.frames, cellsOf(*image, grid), shows) ? std::optional(grid)
                                                                          : std::nullopt;
}

void cutPicture(const pack::Pack& pack, sprite::Sprite& picture, FrameGrid grid) {
  sprite::Frame frame = picture.frames.front();
  const io::Image& image = *pack.image(frame.image);
  if (grid.across > image.width || grid.down > image.height ||
      std::cmp_greater(grid.across * grid.down, sprite::maxPackFrames)) {
    return;
  }
  if (const int height = image.height / grid.down; height < frame.rect.height) {
    picture.scale = std::max(std::min(picture.scale, 1.0),
                             std::floor(picture.scale * height / frame.rect.height));
  }
  picture.frames.clear();
  for (const Rect& cell : cellsOf(image, grid)) {
    frame.rect = cell;
    picture.frames.push_back(frame);
  }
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

}  // namespace rexbox::editor
