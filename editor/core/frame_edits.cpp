#include "editor/core/frame_edits.hpp"

#include <span>

#include "editor/core/tracks.hpp"
#include "sprite/character/character.hpp"
#include "sprite/fit/labelled_boxes.hpp"

namespace rexbox::editor {
namespace {

std::vector<sprite::Frame>& ownFrames(Draft& draft) {
  return draft.model().editAnimation(draft.selection.entity).sprite.frames;
}

std::span<sprite::Frame> selectedFrames(Draft& draft) {
  const FrameSpan frames = draft.selection.frames();
  return std::span(ownFrames(draft)).subspan(frames.first, frames.count());
}

std::span<sprite::Frame> rangeOrAllFrames(Draft& draft) {
  return draft.selection.hasRange() ? selectedFrames(draft) : std::span(ownFrames(draft));
}

void giveSelectedFrames(Draft& draft, const std::optional<sprite::Boxes>& boxes) {
  for (sprite::Frame& frame : selectedFrames(draft)) {
    frame.boxes = boxes;
  }
}

bool framesTakeBoxes(const Draft& draft) {
  return draft.ownsArt() && draft.collides();
}

/// `target` with the selected boxes of `source` in place of their tracks' boxes.
sprite::Boxes withSelectedCopied(const sprite::Boxes& source, sprite::Boxes target,
                                 const std::vector<Track>& byPosition, const Selection& selection,
                                 int frame) {
  for (const int index : selection.boxes) {
    const int place = byPosition[index].boxes[frame];
    // An unnamed box that was copied to a frame with fewer boxes is on another track there.
    if (place >= 0 || std::ranges::count(target, source[index]) == 0) {
      placeInList(target, place, source[index]);
    }
  }
  return target;
}

/// The boxes of `source`, and then those of `target` that are locked or have a name or data.
sprite::Boxes withAllCopied(const sprite::Boxes& source, const sprite::Boxes& target,
                            const std::vector<Track>& byPosition, int frame) {
  sprite::Boxes boxes;
  std::vector<bool> replaced(target.size());
  for (std::size_t index = 0; index < source.size(); ++index) {
    boxes.push_back(source[index]);
    boxes.back().locked = false;
    const int place = byPosition[index].boxes[frame];
    if (place < 0) {
      continue;
    }
    replaced[place] = true;
    if (target[place].locked) {
      boxes.back() = target[place];
    }
  }
  for (std::size_t index = 0; index < target.size(); ++index) {
    if (!replaced[index] && (target[index].locked || sprite::isLabelled(target[index]))) {
      boxes.push_back(target[index]);
    }
  }
  return boxes.size() <= sprite::maxBoxes ? boxes : target;
}

void ownBoxesOnFrames(Draft& draft, FrameSpan frames) {
  const int shown = draft.selection.frame;
  for (int frame = frames.first; frame <= frames.last; ++frame) {
    draft.selection.frame = frame;
    ownFrameBoxes(draft);
  }
  draft.selection.frame = shown;
}

void copyBoxesTo(Draft& draft, FrameSpan frames) {
  if (!framesTakeBoxes(draft)) {
    return;
  }
  ownBoxesOnFrames(draft, frames);
  const Selection& selection = draft.selection;

  const sprite::Boxes source = draft.boxes();
  std::vector<Track> byPosition(source.size());
  for (const Track& track : tracksOf(draft)) {
    if (const int index = track.boxes[selection.frame]; index >= 0) {
      byPosition[index] = track;
    }
  }
  for (int frame = frames.first; frame <= frames.last; ++frame) {
    sprite::Boxes& target = editBoxes(draft.model(), {selection.entity, frame});
    if (selection.boxes.empty()) {
      target = withAllCopied(source, target, byPosition, frame);
    } else {
      target = withSelectedCopied(source, target, byPosition, selection, frame);
    }
  }
}

}  // namespace

void ownFrameBoxes(Draft& draft) {
  if (framesTakeBoxes(draft)) {
    sprite::Boxes boxes = draft.boxes();
    ownFrames(draft)[draft.selection.frame].boxes.emplace();
    draft.setBoxes(std::move(boxes));
  }
}

void useBoxesPerFrame(Draft& draft) {
  ownBoxesOnFrames(draft, draft.everyFrame());
}

void shareBoxes(Draft& draft) {
  if (!framesTakeBoxes(draft)) {
    return;
  }
  sprite::Boxes boxes = draft.boxes();
  for (sprite::Frame& frame : ownFrames(draft)) {
    frame.boxes.reset();
  }
  ownBoxes(draft);
  draft.setBoxes(std::move(boxes));
}

void copyBoxesToAllFrames(Draft& draft) {
  copyBoxesTo(draft, draft.everyFrame());
}

void copyBoxesToRange(Draft& draft) {
  copyBoxesTo(draft, draft.selection.frames());
}

void clearFrameBoxes(Draft& draft) {
  if (framesTakeBoxes(draft)) {
    giveSelectedFrames(draft, sprite::Boxes{});
  }
}

void useSharedBoxes(Draft& draft) {
  if (draft.ownsArt()) {
    giveSelectedFrames(draft, std::nullopt);
  }
}

void duplicateFrame(Draft& draft) {
  if (draft.ownsArt() && draft.frameCount() < static_cast<int>(draft.info().frameLimit)) {
    std::vector<sprite::Frame>& frames = ownFrames(draft);
    sprite::Frame copy = frames[draft.selection.frame];
    // A hold should not play a sound twice.
    copy.events.clear();
    ++draft.selection.frame;
    frames.insert(frames.begin() + draft.selection.frame, std::move(copy));
  }
}

void removeFrame(Draft& draft) {
  if (draft.ownsArt() && draft.frameCount() > 1) {
    std::vector<sprite::Frame>& frames = ownFrames(draft);
    const int first = draft.selection.firstFrame();
    const int end = draft.selection.lastFrame() + 1;
    const bool allSelected = end - first == std::ssize(frames);
    frames.erase(frames.begin() + (allSelected ? 1 : first), frames.begin() + end);
    draft.selection.frame = first;
    draft.selection.rangeEnd = -1;
  }
}

void moveFrame(Draft& draft, int from, int to) {
  if (draft.ownsArt() && moveItem(ownFrames(draft), from, to)) {
    draft.selection.frame = to;
    draft.selection.rangeEnd = -1;
  }
}

void reverseFrames(Draft& draft) {
  if (draft.ownsArt()) {
    std::ranges::reverse(rangeOrAllFrames(draft));
  }
}

void setFrameDuration(Draft& draft, double milliseconds) {
  if (draft.ownsArt()) {
    for (sprite::Frame& frame : selectedFrames(draft)) {
      if (draft.info().framesOwnTiming) {
        setDuration(frame, milliseconds);
      } else {
        frame.duration = milliseconds;
      }
    }
  }
}

void placeArt(Draft& draft, sprite::Position corner) {
  if (!draft.ownsArt()) {
    return;
  }
  const sprite::Frame shown = ownFrames(draft)[draft.selection.frame];
  const auto moved = [](int offset, int by) {
    return std::clamp(offset + by, -sprite::maxCoordinate, sprite::maxCoordinate);
  };
  for (sprite::Frame& frame : rangeOrAllFrames(draft)) {
    frame.offsetX = moved(frame.offsetX, corner.x - shown.offsetX);
    frame.offsetY = moved(frame.offsetY, corner.y - shown.offsetY);
  }
}

void removeArt(Draft& draft) {
  if (!draft.ownsArt()) {
    return;
  }
  if (draft.frameOwnsBoxes()) {
    shareBoxes(draft);
  }
  draft.model().editAnimation(draft.selection.entity).sprite = {};
  draft.model().dropIfEmpty(draft.selection.entity);
}

}  // namespace rexbox::editor
