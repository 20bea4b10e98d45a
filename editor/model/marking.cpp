#include "editor/model/marking.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "editor/model/type_edits.hpp"
#include "exchange/cut.hpp"
#include "pack/fields.hpp"

namespace rexbox::editor {
namespace {

constexpr int tallestUnscaled = 80;
constexpr double comfortableHeight = 50;

int fieldPixels(int imagePixels, double scale) {
  return std::clamp(static_cast<int>(std::ceil(imagePixels / scale)), 1, pack::maxCoordinate);
}

/// Places frames on a common canvas, and returns its size in image pixels. Frames cut from one row
/// keep their heights in it, so that a wing beat does not bob; others stand on the bottom.
sim::Rect alignFrames(std::vector<pack::Frame>& frames) {
  sim::Rect canvas;
  sim::Rect band;
  bool oneRow = true;
  for (const pack::Frame& frame : frames) {
    canvas = sim::bounds(canvas, {0, 0, frame.rect.width, frame.rect.height});
    band = sim::bounds(band, frame.rect);
    oneRow = oneRow && sim::overlapInY(frame.rect, frames.front().rect);
  }
  const bool equalSizes = std::all_of(frames.begin(), frames.end(), [&](const pack::Frame& each) {
    return each.rect.area() == canvas.area();
  });
  const bool keepsHeights = oneRow && !equalSizes;
  canvas.height = keepsHeights ? band.height : canvas.height;
  for (pack::Frame& frame : frames) {
    frame.offsetX = (canvas.width - frame.rect.width) / 2;
    frame.offsetY = keepsHeights ? frame.rect.y - band.y : canvas.height - frame.rect.height;
  }
  return canvas;
}

/// If every frame is cut like one of the old, places it like that one and returns true.
bool keepLayout(const pack::Sprite& old, pack::Sprite& marked) {
  for (pack::Frame& frame : marked.frames) {
    const auto alike = [&](const pack::Frame& each) {
      return each.image == frame.image && each.rect.width == frame.rect.width &&
             each.rect.height == frame.rect.height;
    };
    const auto model = std::find_if(old.frames.begin(), old.frames.end(), alike);
    if (model == old.frames.end()) {
      return false;
    }
    if (std::count(old.frames.begin(), old.frames.end(), frame) == 0 && frame.offsetX == 0 &&
        frame.offsetY == 0) {
      frame.offsetX = model->offsetX;
      frame.offsetY = model->offsetY;
    }
  }
  return old.scale == marked.scale;
}

void resizeEntity(Draft& draft, const sim::Rect& size) {
  const pack::EntityRef entity = draft.selection.entity;
  if (entity.isTrex() && entity.pose == pack::Pose::Running) {
    draft.pack.trex.edit().width = size.width;
    draft.pack.trex.edit().height = size.height;
  } else if (entity.isTrex() && entity.pose == pack::Pose::Ducking) {
    draft.pack.trex.edit().widthDuck = size.width;
  } else if (!entity.isTrex() && entity.size == 1) {
    pack::ObstacleDef& type = draft.editType();
    type.width = size.width;
    setTypeHeight(type, size.height);
    type.groups.clear();
  }
}

}  // namespace

void Marking::setFrames(const std::vector<sim::Rect>& rects) {
  const std::vector<pack::Frame> old = std::exchange(sprite.frames, {});
  for (std::size_t index = 0; index < std::min(rects.size(), pack::maxFrames); ++index) {
    const auto same = std::find_if(old.begin(), old.end(), [&](const pack::Frame& frame) {
      return frame.image == image && frame.rect == rects[index];
    });
    pack::Frame frame = index < old.size() ? old[index] : pack::Frame{};
    frame.image = image;
    frame.rect = rects[index];
    sprite.frames.push_back(same != old.end() ? *same : frame);
  }
}

void Marking::addFrame(const sim::Rect& rect) {
  const sim::Rect inside = sim::intersection(rect, {0, 0, pixels->width, pixels->height});
  if (!inside.empty() && sprite.frames.size() < pack::maxFrames) {
    sprite.frames.push_back({image, inside});
  }
}

void Marking::setFrame(int index, const sim::Rect& rect) {
  const sim::Rect inside = sim::intersection(rect, {0, 0, pixels->width, pixels->height});
  if (!inside.empty()) {
    sprite.frames[index].rect = inside;
  }
}

io::Result<Marking> markFile(const pack::Pack& pack, const io::Path& file) {
  io::Result<std::string> bytes = io::readFile(file, io::maxImageBytes);
  if (!bytes) {
    return bytes.error();
  }
  io::Result<io::Image> image = io::decodePng(*bytes);
  if (!image) {
    return io::Error{fmt::format("{}: {}", file.string(), image.error().message)};
  }
  const bool inPack = io::isInside(file, pack.folder);
  Marking marking;
  marking.image =
      inPack ? io::resolved(file).lexically_relative(io::resolved(pack.folder)).generic_string()
             : pack::unusedImagePath(pack, fmt::format("art/{}.png", file.stem().string()));
  marking.pixels = std::make_shared<const io::Image>(std::move(*image));
  marking.png = std::move(*bytes);
  marking.source = io::resolved(file);
  const exchange::Grid grid = exchange::guessGrid(*marking.pixels);
  marking.setFrames(exchange::cutByGrid(*marking.pixels, grid, pack::maxFrames));
  if (grid.height > tallestUnscaled) {
    marking.sprite.scale = std::min(std::round(grid.height / comfortableHeight),
                                    pack::fieldInfo(pack::Section::Sprite, "scale").maximum);
  }
  return marking;
}

io::Result<Marking> markArt(const Draft& draft) {
  if (!draft.ownsArt()) {
    return io::Error{"It has no art of its own yet."};
  }
  const pack::Sprite& sprite = *pack::artOf(draft.pack, draft.selection.entity).sprite;
  const std::string& image = sprite.frames[draft.selection.frame].image;
  if (!draft.pack.image(image)) {
    return io::Error{fmt::format("{} cannot be read. Choose another PNG.", image)};
  }
  return Marking{.image = image, .pixels = draft.pack.image(image), .sprite = sprite};
}

sim::Rect markedSize(const Marking& marking) {
  std::vector<pack::Frame> frames = marking.sprite.frames;
  const sim::Rect canvas = alignFrames(frames);
  return {0, 0, fieldPixels(canvas.width, marking.sprite.scale),
          fieldPixels(canvas.height, marking.sprite.scale)};
}

void applyMarking(Draft& draft, const Marking& marking) {
  if (marking.sprite.empty()) {
    return;
  }
  if (!marking.png.empty()) {
    pack::addImage(draft.pack, marking.image, *marking.pixels, marking.png);
  }
  const pack::EntityRef entity = draft.selection.entity;
  const pack::Sprite old = pack::editLook(draft.pack, entity).sprite;
  pack::Sprite sprite = marking.sprite;
  sprite.origin = old.origin;
  if (!marking.png.empty()) {
    // New pixels for an old animation: the designer's timing and boxes stay.
    for (std::size_t at = 0; at < std::min(old.frames.size(), sprite.frames.size()); ++at) {
      sprite.frames[at].boxes = old.frames[at].boxes;
      sprite.frames[at].duration = old.frames[at].duration;
    }
  }
  if (!keepLayout(old, sprite)) {
    const sim::Rect canvas = alignFrames(sprite.frames);
    resizeEntity(draft, markedSize(marking));
    // A pose or a group cannot set the height, so shorter art is lowered to stand on the ground.
    const double room = pack::extentOf(draft.pack, entity).height * sprite.scale;
    for (pack::Frame& frame : sprite.frames) {
      frame.offsetY += std::max(0, static_cast<int>(room) - canvas.height);
    }
  }
  pack::editLook(draft.pack, entity).sprite = std::move(sprite);
}

}  // namespace rexbox::editor
