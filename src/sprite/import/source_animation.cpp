#include "sprite/import/source_animation.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "base/io/text.hpp"
#include "sprite/slicing/cut.hpp"

namespace rexbox::sprite {
namespace {

int toField(double imagePixels, double scale) {
  constexpr double farthest = 1e8;
  return static_cast<int>(roundHalfUp(std::clamp(imagePixels / scale, -farthest, farthest)));
}

}  // namespace

SourceBox sourceBoxOf(const Rect& rect) {
  return {1.0 * rect.x, 1.0 * rect.y, 1.0 * rect.width, 1.0 * rect.height};
}

SourceBox sourcePointOf(const std::string& name, Position at) {
  return {1.0 * at.x, 1.0 * at.y, 0, 0, name};
}

SourceBox sourceBoxOf(const Model& model, const BoxDef& box, const Rect& rect) {
  SourceBox source = sourceBoxOf(rect);
  source.name = box.name;
  source.locked = box.locked;
  source.data = box.data;
  if (const Role* own = model.ownRole(box.kind)) {
    source.role = own->name;
  } else {
    source.kind = box.kind;
  }
  return source;
}

Rect rectOf(const SourceBox& box, double scale) {
  // Rounding edges, not sizes, keeps neighbours touching.
  const int left = toField(box.x, scale);
  const int top = toField(box.y, scale);
  const int least = box.isPoint() ? 0 : 1;
  return {left, top, std::max(least, toField(box.x + box.width, scale) - left),
          std::max(least, toField(box.y + box.height, scale) - top)};
}

Rect extentOf(const SourceAnimation& candidate) {
  return {0, 0, std::max(1, toField(candidate.canvasWidth, candidate.scale)),
          std::max(1, toField(candidate.canvasHeight, candidate.scale))};
}

Boxes boxesOf(const SourceAnimation& candidate, int frame, Kind usual) {
  Boxes boxes;
  for (const SourceBox& box : candidate.frames[static_cast<std::size_t>(frame)].boxes) {
    if (!box.isPoint()) {
      boxes.push_back(
          {rectOf(box, candidate.scale), box.kind.value_or(usual), box.name, box.locked});
    }
  }
  return boxes;
}

io::Image pixelsOf(const SourceAnimation& candidate, int frame) {
  const SourceFrame& source = candidate.frames[static_cast<std::size_t>(frame)];
  io::Image canvas(candidate.canvasWidth, candidate.canvasHeight);
  copyPixels(*source.image, source.rect, canvas, source.offsetX, source.offsetY);
  return canvas;
}

SourceFrame frameOf(io::Image image) {
  const Rect whole = wholeOf(image);
  return {std::make_shared<const io::Image>(std::move(image)), whole};
}

Rect placeOf(const SourceFrame& frame) {
  return {frame.offsetX, frame.offsetY, frame.rect.width, frame.rect.height};
}

void moveFrame(SourceFrame& frame, int dx, int dy) {
  frame.offsetX += dx;
  frame.offsetY += dy;
  for (SourceBox& box : frame.boxes) {
    box.x += dx;
    box.y += dy;
  }
}

Rect visibleBounds(const SourceFrame& frame) {
  return visibleBounds(*frame.image, frame.rect)
      .moved(frame.offsetX - frame.rect.x, frame.offsetY - frame.rect.y);
}

SourceFrame trimmed(SourceFrame frame) {
  Rect visible = visibleBounds(*frame.image, frame.rect);
  if (visible.empty()) {
    visible = {frame.rect.x, frame.rect.y, 1, 1};
  }
  frame.offsetX += visible.x - frame.rect.x;
  frame.offsetY += visible.y - frame.rect.y;
  frame.rect = visible;
  return frame;
}

SourceFrame compacted(SourceFrame frame) {
  frame = trimmed(std::move(frame));
  if (frame.rect != wholeOf(*frame.image)) {
    frame.image = std::make_shared<const io::Image>(cropped(*frame.image, frame.rect));
    frame.rect = wholeOf(*frame.image);
  }
  return frame;
}

void redrawFrames(std::vector<SourceFrame>& frames,
                  const std::function<SourceFrame(const SourceFrame&)>& redraw) {
  using Cut = std::tuple<std::shared_ptr<const io::Image>, int, int, int, int, int, int>;
  std::map<Cut, SourceFrame> made;
  for (SourceFrame& frame : frames) {
    const auto [x, y, width, height] = frame.rect;
    SourceFrame& art = made[{frame.image, x, y, width, height, frame.offsetX, frame.offsetY}];
    if (!art.image) {
      art = redraw(frame);
    }
    frame.image = art.image;
    frame.rect = art.rect;
    frame.offsetX = art.offsetX;
    frame.offsetY = art.offsetY;
  }
}

void addEvent(SourceFrame& frame, const std::string& name) {
  std::string event = io::printable(name);
  event.erase(event.find_last_not_of(' ') + 1);
  event.erase(0, event.find_first_not_of(' '));
  if (!event.empty() && frame.events.size() < maxEvents &&
      std::ranges::count(frame.events, event) == 0) {
    frame.events.push_back(std::move(event));
  }
}

bool hasAnyBox(const SourceAnimation& candidate) {
  return std::ranges::any_of(candidate.frames, [](const SourceFrame& frame) {
    return !std::ranges::all_of(frame.boxes, &SourceBox::isPoint);
  });
}

Rect visibleBounds(const SourceAnimation& candidate) {
  Rect all;
  for (const SourceFrame& frame : candidate.frames) {
    all = enclosing(all, visibleBounds(frame));
  }
  return all;
}

io::Result<PackedFrames> packFrames(const std::vector<SourceFrame>& frames, int gap) {
  constexpr std::int64_t tidyWidth = 2048;
  std::int64_t area = 0;
  for (const SourceFrame& frame : frames) {
    area += frame.rect.area();
  }
  const std::int64_t rowWidth = area > tidyWidth * tidyWidth ? io::maxImageSide : tidyWidth;

  PackedFrames packed;
  std::map<std::tuple<const io::Image*, int, int, int, int>, Rect> places;
  Rect all;
  Rect last;
  for (const SourceFrame& frame : frames) {
    const Rect& from = frame.rect;
    Rect& place = places[{frame.image.get(), from.x, from.y, from.width, from.height}];
    if (place.empty()) {
      place = {last.empty() ? 0 : last.right() + gap, last.y, from.width, from.height};
      if (place.right() > rowWidth && !last.empty()) {
        place = {0, all.height + gap, from.width, from.height};
      }
      last = place;
      all = enclosing(all, place);
    }
    if (const auto checked = checkImageSize(all.width, all.height); !checked) {
      return checked.error();
    }
    packed.rects.push_back(place);
  }
  packed.image = io::Image(all.width, all.height);
  for (const auto& [key, place] : places) {
    const auto& [image, x, y, width, height] = key;
    copyPixels(*image, {x, y, width, height}, packed.image, place.x, place.y);
  }
  return packed;
}

void addNote(std::vector<std::string>& notes, std::string note) {
  constexpr std::size_t maxNotes = 40;
  if (notes.size() <= maxNotes && std::ranges::find(notes, note) == notes.end()) {
    notes.push_back(notes.size() < maxNotes ? std::move(note) : "and more of the same kinds");
  }
}

}  // namespace rexbox::sprite
