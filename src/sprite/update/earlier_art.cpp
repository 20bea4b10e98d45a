#include "sprite/update/earlier_art.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "sprite/import/art_store.hpp"
#include "sprite/slicing/cut.hpp"
#include "sprite/slicing/pixels.hpp"
#include "sprite/update/drawing.hpp"

namespace rexbox::sprite {
namespace {

/// A frame as its art gave it, without the designer's work.
Frame bareFrame(const Frame& frame) {
  return {frame.image, frame.rect, frame.offsetX, frame.offsetY,
          frame.artDuration ? frame.artDuration : frame.duration};
}

/// Whether two frames are one part of one image, as in a tag that plays to and fro.
bool repeatsACut(const SourceAnimation& art) {
  std::set<std::tuple<const io::Image*, int, int>> cuts;
  return std::ranges::any_of(art.frames, [&](const SourceFrame& frame) {
    return !cuts.emplace(frame.image.get(), frame.rect.x, frame.rect.y).second;
  });
}

bool holdsAPicture(const SourceAnimation& art) {
  const Drawings drawings = drawingsOf(art.frames);
  return std::ranges::adjacent_find(drawings, {}, &Drawing::colors) != drawings.end();
}

/// Trimmed frames are stored side by side in rows, so a removed one lies in a gap of its row. Its
/// place on the canvas is lost, and is taken to be like its neighbour's.
void addRemovedFigures(const io::Image& image, std::vector<Frame>& frames) {
  std::map<int, std::map<int, Frame>> rows;
  for (const Frame& frame : frames) {
    if (frame.image == frames.front().image) {
      rows[frame.rect.y][frame.rect.x] = frame;
    }
  }
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    const int top = row->first;
    const int bottom = std::next(row) == rows.end() ? image.height : std::next(row)->first;
    const Frame model = row->second.begin()->second;
    row->second[image.width].rect.x = image.width;
    int left = 0;
    for (const auto& [x, frame] : row->second) {
      const Rect gap = intersection({left, top, x - left, bottom - top}, wholeOf(image));
      left = std::max(left, frame.rect.right());
      for (const Span span : gap.empty() ? std::vector<Span>{}
                                         : Profile(image, gap, Profile::Axis::Across).figures()) {
        Rect art =
            visibleBounds(image, {gap.x + span.first, top, span.end - span.first, gap.height});
        // The order of the frames is read from their corners, so each must start at its row's top.
        art = {art.x, top, art.width, art.bottom() - top};
        frames.push_back(
            {model.image, art, model.offsetX, model.offsetY + model.rect.height - art.height});
      }
    }
  }
}

/// Adds the cells of a stored image that no frame shows, which the designer must have removed.
void addRemovedCells(const Model& model, std::vector<Frame>& frames) {
  const Frame first = frames.front();
  const auto image = model.image(first.image);
  if (!image) {
    return;
  }
  const bool isGrid = std::ranges::all_of(frames, [&](const Frame& each) {
    return each.rect.width == first.rect.width && each.rect.height == first.rect.height &&
           each.rect.x % first.rect.width == 0 && each.rect.y % first.rect.height == 0 &&
           each.offsetX == first.offsetX && each.offsetY == first.offsetY;
  });
  if (!isGrid || image->width % first.rect.width != 0 || image->height % first.rect.height != 0) {
    addRemovedFigures(*image, frames);
    return;
  }
  for (const Rect& cell : cutByGrid(*image, {first.rect.width, first.rect.height}, maxFrames)) {
    if (std::ranges::count(frames, cell, &Frame::rect) == 0) {
      frames.push_back({first.image, cell, first.offsetX, first.offsetY});
    }
  }
}

/// The frames that the art must have had, for a document that has no record of them.
std::vector<Frame> framesWithoutRecord(const Model& model, const std::vector<EntityRef>& users,
                                       const SourceAnimation& fresh) {
  const Sprite& own = model.findAnimation(users.front())->sprite;
  // An import stores frames in their order, so the image tells what the designer has changed.
  const bool byLayout = wasImported(own) && !fresh.isExport() && !repeatsACut(fresh);
  const bool keepsHolds = !byLayout && holdsAPicture(fresh);
  std::vector<Frame> frames;
  for (const EntityRef user : users) {
    for (const Frame& frame : model.findAnimation(user)->sprite.frames) {
      const bool isKnown =
          std::ranges::any_of(frames, std::bind_front(&Frame::showsSameCut, &frame));
      const bool isHold = isKnown && frame.showsSameCut(frames.back());
      const bool isRepeatInArt = !byLayout && user == users.front() && (keepsHolds || !isHold);
      if (!isKnown || isRepeatInArt) {
        frames.push_back(bareFrame(frame));
      }
    }
  }
  if (byLayout) {
    addRemovedCells(model, frames);
    std::ranges::stable_sort(frames, {},
                             [](const Frame& each) { return std::pair(each.rect.y, each.rect.x); });
  }
  return frames;
}

}  // namespace

SourceFrame pictureIn(const Model& model, const Frame& frame) {
  const auto image = model.image(frame.image);
  if (!image || !wholeOf(*image).contains(frame.rect)) {
    return frameOf(io::Image(1, 1));
  }
  return {image, frame.rect, frame.offsetX, frame.offsetY, frame.duration};
}

std::vector<SourceFrame> picturesIn(const Model& model, const std::vector<Frame>& frames) {
  std::vector<SourceFrame> pictures(frames.size());
  std::ranges::transform(frames, pictures.begin(),
                         [&](const Frame& frame) { return pictureIn(model, frame); });
  return pictures;
}

const SourcedAnimation* recordOf(const Model& model, const Sprite& sprite,
                                 const std::string& name) {
  const SourcedAnimation* found = nullptr;
  for (const ArtSource& source : *model.sources) {
    for (const SourcedAnimation& animation : source.animations) {
      if ((found == nullptr || animation.name == name) && animation.isShownBy(sprite)) {
        found = &animation;
      }
    }
  }
  return found;
}

SourcedAnimation earlierArtOf(const Model& model, const std::vector<EntityRef>& users,
                              const SourceAnimation& fresh) {
  const Sprite& own = model.findAnimation(users.front())->sprite;
  const SourcedAnimation* record = recordOf(model, own, fresh.nameInFile());
  // An export has the designer's holds and order in it already, unless it is itself the source.
  if (record != nullptr && (!fresh.isExport() || record->name == fresh.nameInFile())) {
    return *record;
  }
  SourcedAnimation earlier{.frames = framesWithoutRecord(model, users, fresh)};
  const auto placeIn = [](const Frame& frame) {
    return Rect{frame.offsetX, frame.offsetY, frame.rect.width, frame.rect.height};
  };
  // Frames that were not trimmed each fill their canvas.
  Rect canvas = placeIn(earlier.frames.front());
  if (std::ranges::count(earlier.frames, canvas, placeIn) < std::ssize(earlier.frames)) {
    canvas = movedWithArt(extentOf(model, users.front()), {.scale = own.scale}, 0, {});
  }
  earlier.canvasWidth = canvas.width;
  earlier.canvasHeight = canvas.height;
  for (Frame& frame : earlier.frames) {
    frame.offsetX -= canvas.x;
    frame.offsetY -= canvas.y;
  }
  return earlier;
}

std::vector<int> usesOf(const SourcedAnimation& earlier, const std::vector<Frame>& frames) {
  const auto count = static_cast<int>(earlier.frames.size());
  std::vector<int> uses;
  int last = -1;
  for (const Frame& frame : frames) {
    const auto shows = [&](int index) {
      return index >= 0 && index < count && frame.showsSameCut(earlier.frames[index]);
    };
    // Where the art shows one cut several times, a frame is the next of them, unless it is a hold.
    int use = shows(last) && !shows(last + 1) ? last : -1;
    for (int step = 1; use < 0 && step <= count; ++step) {
      if (shows((last + step) % count)) {
        use = (last + step) % count;
      }
    }
    uses.push_back(use);
    if (use >= 0) {
      last = use;
    }
  }
  return uses;
}

Position cornerOf(const SourcedAnimation& earlier, const Sprite& sprite) {
  // The designer may have moved some frames, so the place that most have counts.
  std::map<Position, int> votes;
  Position best;
  const std::vector<int> uses = usesOf(earlier, sprite.frames);
  for (std::size_t at = 0; at < uses.size(); ++at) {
    if (uses[at] < 0) {
      continue;
    }
    const Position corner = sprite.frames[at].offset() - earlier.frames[uses[at]].offset();
    const int toBeat = votes[best];
    if (++votes[corner] > toBeat) {
      best = corner;
    }
  }
  return best;
}

std::uint64_t fingerprintOfWork(const Model& model, EntityRef entity) {
  const std::vector<Frame>& frames = model.findAnimation(entity)->sprite.frames;
  const bool collides = model.infoOf(entity).collides;
  std::string text;
  for (int index = 0; index < std::ssize(frames); ++index) {
    const Frame& frame = frames[index];
    text += fmt::format("\n{} {} {}", frame.rect.x, frame.rect.y, frame.duration.value_or(0));
    // Measured from the art, so that a canvas may grow.
    for (const BoxDef& box : collides ? shownBoxes(model, entity, index) : Boxes{}) {
      text += fmt::format(" {} {} {} {} {} {} {} {}", box.rect.x - frame.offsetX,
                          box.rect.y - frame.offsetY, box.rect.width, box.rect.height,
                          model.roleName(box.kind), box.name, box.locked, json::oneLine(box.data));
    }
    for (const auto& [name, at] : frame.points) {
      text += fmt::format(" {} {} {}", name, at.x - frame.offsetX, at.y - frame.offsetY);
    }
    for (const std::string& event : frame.events) {
      text += " " + event;
    }
    if (!frame.data.isNull()) {
      text += json::oneLine(frame.data);
    }
  }
  return io::fingerprintOf(text) | 1U;
}

std::uint64_t fingerprintOfMarks(const SourceAnimation& art) {
  std::string text;
  for (std::size_t index = 0; index < art.frames.size(); ++index) {
    for (const SourceBox& box : art.frames[index].boxes) {
      text += fmt::format("{} {} {} {} {} {} {} {} {}\n", index, box.x, box.y, box.width,
                          box.height, box.name, box.kind ? nameOf(*box.kind) : "", box.role,
                          json::oneLine(box.data));
    }
  }
  return text.empty() ? 0 : io::fingerprintOf(text) | 1U;
}

SourcedAnimation recordFor(const SourceAnimation& taken, const std::string& into,
                           const Sprite& stored) {
  SourcedAnimation record{taken.nameInFile(), into, taken.canvasWidth, taken.canvasHeight};
  for (std::size_t index = 0; index < stored.frames.size(); ++index) {
    const SourceFrame& from = taken.frames[index];
    record.frames.push_back({stored.frames[index].image, stored.frames[index].rect, from.offsetX,
                             from.offsetY, from.duration});
    record.frames.back().events = from.events;
  }
  record.marks = fingerprintOfMarks(taken);
  return record;
}

}  // namespace rexbox::sprite
