#include "sprite/formats/atlas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "sprite/body/line_up.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::sprite {
namespace {

AtlasFrame readAtlasFrame(Reader& reader, const json::Value& entry, std::string name,
                          const std::shared_ptr<const io::Image>& image) {
  constexpr int side = io::maxImageSide;
  const json::Value& place = reader.object(entry, "frame");
  const int width = reader.whole(place, "w", 0, side);
  const int height = reader.whole(place, "h", 0, side);
  // A rotated frame lies on its side, but its size is given upright.
  const bool rotated = entry["rotated"].flag() || entry["rotated"].text() == "true";
  Rect stored{reader.whole(place, "x", 0, side), reader.whole(place, "y", 0, side),
              rotated ? height : width, rotated ? width : height};
  const json::Value& trimmed = entry["spriteSourceSize"];
  // Aseprite's rectangle includes its inner padding.
  const int padding = (width - reader.whole(trimmed, "w", 0, side, width)) / 2;
  if (reader.source().format == Format::Aseprite && padding > 0 &&
      height - (2 * padding) == reader.whole(trimmed, "h", 0, side, height)) {
    stored = {stored.x + padding, stored.y + padding, stored.width - (2 * padding),
              stored.height - (2 * padding)};
  }
  AtlasFrame frame =
      cutFrame(reader, place, image, stored, rotated ? Stored::Clockwise : Stored::Upright);
  frame.name = std::move(name);
  frame.art.offsetX = reader.whole(trimmed, "x", -side, side, 0);
  frame.art.offsetY = reader.whole(trimmed, "y", -side, side, 0);
  frame.art.duration = reader.duration(entry);
  frame.canvasWidth =
      reader.whole(entry["sourceSize"], "w", 0, side, frame.art.offsetX + frame.canvasWidth);
  frame.canvasHeight =
      reader.whole(entry["sourceSize"], "h", 0, side, frame.art.offsetY + frame.canvasHeight);
  frame.place = &entry;
  if (const json::Value& pivot = entry[entry.mentions("pivot") ? "pivot" : "anchor"];
      pivot.isObject()) {
    frame.pivot = {reader.number(pivot, "x", -1000, 1000) * frame.canvasWidth,
                   reader.number(pivot, "y", -1000, 1000) * frame.canvasHeight};
  }
  return frame;
}

/// Where a frame's canvas lies once its anchor is at (0, 0). Without an anchor, its pivot.
Rect anchored(const AtlasFrame& frame, std::optional<Anchor> anchor, bool sameHeights) {
  const Rect canvas{0, 0, frame.canvasWidth, frame.canvasHeight};
  if (!anchor) {
    return canvas.moved(-static_cast<int>(roundHalfUp(frame.pivot->first)),
                        -static_cast<int>(roundHalfUp(frame.pivot->second)));
  }
  if (anchor != Anchor::Feet) {
    return anchor == Anchor::Corner ? canvas : canvas.moved(-canvas.width / 2, -canvas.height / 2);
  }
  // On canvases of one height, a hop is the artist's.
  const Rect art = sameHeights ? Rect{} : visibleBounds(*frame.art.image, frame.art.rect);
  return canvas.moved(-canvas.width / 2, art.empty()
                                             ? -canvas.height
                                             : frame.art.rect.y - frame.art.offsetY - art.bottom());
}

}  // namespace

AtlasFrame cutFrame(Reader& reader, const json::Value& place,
                    const std::shared_ptr<const io::Image>& image, const Rect& rect,
                    Stored stored) {
  if (!rect.empty() && !wholeOf(*image).contains(rect)) {
    reader.fail(place,
                fmt::format("the frame reaches ({}, {}), outside the image of {} x {}",
                            rect.right(), rect.bottom(), image->width, image->height),
                "Export the image and this file together.");
  }
  const bool upright = stored == Stored::Upright;
  AtlasFrame frame{{},
                   {image, rect},
                   upright ? rect.width : rect.height,
                   upright ? rect.height : rect.width,
                   &place};
  if (rect.empty()) {
    frame.art = frameOf(io::Image(1, 1));
  } else if (!upright && reader.spend(place, rect.area() * 4)) {
    io::Image turned = turnedAnticlockwise(cropped(*image, rect));
    if (stored == Stored::Anticlockwise) {
      std::ranges::reverse(turned.pixels);
    }
    frame.art = frameOf(std::move(turned));
  }
  return frame;
}

SourceFrame flattenLayers(Reader& reader, const std::vector<PaintedLayer>& layers) {
  Rect all;
  std::int64_t painted = 0;
  for (const auto& [art, opacity] : layers) {
    if (const Rect visible = visibleBounds(art); !visible.empty()) {
      all = enclosing(all, visible);
    }
    painted += art.rect.area();
  }
  if (all.empty() || !reader.spend(reader.root(), (all.area() * 4) + painted)) {
    return frameOf(io::Image(1, 1));
  }
  const std::optional<io::Color> background = reader.options().background;
  if (layers.size() == 1 && layers.front().opacity == 255 && !background) {
    return trimmed(layers.front().art);
  }
  io::Image picture(all.width, all.height);
  for (const auto& [art, opacity] : layers) {
    paintOver(*art.image, art.rect, picture, art.offsetX - all.x, art.offsetY - all.y, opacity);
  }
  if (background) {
    removeBackground(picture, *background, Keying::Everywhere);
  }
  SourceFrame frame = frameOf(std::move(picture));
  moveFrame(frame, all.x, all.y);
  return compacted(frame);
}

void Atlas::read(Reader& reader, const json::Value& owner, const json::Value& meta,
                 bool isOnlyImage) {
  const json::Value& list = owner["frames"];
  if (list.items().empty() && list.members().empty()) {
    reader.fail(list.isNull() ? owner : list, "there are no frames", "Export at least one.");
  }
  scale = reader.number(meta, "scale", 0.001, 1000, 1);
  const std::shared_ptr<const io::Image> image = reader.image(meta, isOnlyImage);
  if (!image) {
    return;
  }
  const int width = reader.whole(meta["size"], "w", 0, INT32_MAX, image->width);
  const int height = reader.whole(meta["size"], "h", 0, INT32_MAX, image->height);
  if (width != image->width || height != image->height) {
    addNote(reader.source().notes,
            fmt::format("the image is {} x {} but the file expects {} x {}; check the frames",
                        image->width, image->height, width, height));
  }
  for (const json::Value& entry : list.items()) {
    frames.push_back(readAtlasFrame(reader, entry, entry["filename"].text(), image));
  }
  for (const json::Member& member : list.members()) {
    frames.push_back(readAtlasFrame(reader, member.value, member.key, image));
  }
}

std::vector<int> Atlas::all() const {
  std::vector<int> indices(frames.size());
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

void Atlas::holdPivots(const std::vector<int>& indices) {
  const auto first =
      std::ranges::find_if(indices, [&](int at) { return frames[at].pivot.has_value(); });
  if (first == indices.end()) {
    return;
  }
  std::pair<double, double> held = *frames[*first].pivot;
  for (const int index : indices) {
    held = frames[index].pivot.value_or(held);
    frames[index].pivot = held;
  }
}

SourceAnimation Atlas::animation(Reader& reader, std::string name,
                                 const std::vector<int>& indices) const {
  SourceAnimation candidate{
      .name = std::move(name), .canvasWidth = 1, .canvasHeight = 1, .scale = scale};
  bool allPivoted = true;
  bool sameHeights = true;
  for (const int index : indices) {
    reader.addFrame(*frames[index].place, candidate, frames[index].art);
    allPivoted = allPivoted && frames[index].pivot;
    sameHeights = sameHeights && frames[index].canvasHeight == frames[indices.front()].canvasHeight;
  }
  if (reader.failed()) {
    return candidate;
  }
  const ReadOptions& options = reader.options();
  std::optional<Anchor> anchor = options.anchor;
  if (!anchor && !allPivoted) {
    anchor = usualAnchor.value_or(Anchor::Feet);
  }
  std::vector<Rect> places;
  places.reserve(indices.size());
  for (const int index : indices) {
    places.push_back(anchored(frames[index], anchor, sameHeights));
  }
  const bool isGuessed = !options.anchor && !allPivoted && !usualAnchor;
  if (isGuessed) {
    steadyBody(candidate.frames, places);
  }
  const Rect canvas = std::accumulate(places.begin(), places.end(), Rect{}, enclosing);
  candidate.canvasWidth = std::max(1, canvas.width);
  candidate.canvasHeight = std::max(1, canvas.height);
  if (!anchor) {
    candidate.pivot = {-canvas.x, -canvas.y};
  }
  for (std::size_t at = 0; at < places.size(); ++at) {
    moveFrame(candidate.frames[at], places[at].x - canvas.x, places[at].y - canvas.y);
  }
  if (isGuessed && std::ranges::count(places, canvas) < std::ssize(places)) {
    candidate.notes.push_back(fmt::format(
        "its frames differ in size, and were lined up at their feet; {} or {} does it otherwise",
        options.howTo(ImportChoice::AlignCentre), options.howTo(ImportChoice::AlignCorner)));
  }
  candidate.hasBoxes = hasAnyBox(candidate);
  return candidate;
}

std::vector<FrameGroup> Atlas::groups(const std::vector<int>& indices) const {
  std::vector<std::string> names;
  names.reserve(indices.size());
  for (const int index : indices) {
    names.push_back(frames[index].name);
  }
  std::vector<FrameGroup> found = groupNumbered(names);
  for (FrameGroup& group : found) {
    for (int& index : group.indices) {
      index = indices[index];
    }
  }
  return found;
}

void Atlas::addByName(Reader& reader, const std::vector<int>& indices) const {
  std::vector<SourceAnimation>& all = reader.source().animations;
  const std::size_t known = all.size();
  for (const FrameGroup& group : groups(indices)) {
    const std::size_t each = reader.options().separate ? 1 : group.indices.size();
    for (auto first = group.indices.begin(); first != group.indices.end() && !reader.failed();
         first += each) {
      const AtlasFrame& frame = frames[*first];
      reader.add(*frame.place, animation(reader, each == 1 ? withoutEnding(frame.name) : group.name,
                                         {first, first + each}));
    }
  }
  if (!reader.options().separate && !reader.failed()) {
    cutPackedStrips(std::span(all).subspan(known));
  }
}

}  // namespace rexbox::sprite
