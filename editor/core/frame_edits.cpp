#include "editor/core/frame_edits.hpp"

#include "editor/core/box_edits.hpp"

namespace rexbox::editor {
namespace {

std::vector<sprite::Frame>& ownFrames(Draft& draft) {
  return draft.model().editAnimation(draft.selection.entity).sprite.frames;
}

bool framesTakeBoxes(const Draft& draft) {
  return draft.ownsArt() && draft.collides();
}

}  // namespace

void ownFrameBoxes(Draft& draft) {
  if (framesTakeBoxes(draft)) {
    sprite::Boxes boxes = draft.boxes();
    clearFrameBoxes(draft);
    draft.setBoxes(std::move(boxes));
  }
}

void useBoxesPerFrame(Draft& draft) {
  const int selected = draft.selection.frame;
  for (int frame = 0; frame < draft.frameCount(); ++frame) {
    draft.selection.frame = frame;
    ownFrameBoxes(draft);
  }
  draft.selection.frame = selected;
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
  if (!framesTakeBoxes(draft)) {
    return;
  }
  useBoxesPerFrame(draft);
  const sprite::Boxes boxes = draft.boxes();
  for (sprite::Frame& frame : ownFrames(draft)) {
    frame.boxes = boxes;
  }
}

void clearFrameBoxes(Draft& draft) {
  if (framesTakeBoxes(draft)) {
    ownFrames(draft)[draft.selection.frame].boxes = sprite::Boxes{};
  }
}

void useSharedBoxes(Draft& draft) {
  if (draft.ownsArt()) {
    ownFrames(draft)[draft.selection.frame].boxes.reset();
  }
}

void duplicateFrame(Draft& draft) {
  if (draft.ownsArt() && draft.frameCount() < static_cast<int>(sprite::maxFrames)) {
    std::vector<sprite::Frame>& frames = ownFrames(draft);
    sprite::Frame copy = frames[draft.selection.frame++];
    frames.insert(frames.begin() + draft.selection.frame, std::move(copy));
  }
}

void removeFrame(Draft& draft) {
  if (draft.ownsArt() && draft.frameCount() > 1) {
    std::vector<sprite::Frame>& frames = ownFrames(draft);
    frames.erase(frames.begin() + draft.selection.frame);
  }
}

void moveFrame(Draft& draft, int from, int to) {
  if (!draft.ownsArt() || std::min(from, to) < 0 || std::max(from, to) >= draft.frameCount()) {
    return;
  }
  std::vector<sprite::Frame>& frames = ownFrames(draft);
  sprite::Frame moved = std::move(frames[from]);
  frames.erase(frames.begin() + from);
  frames.insert(frames.begin() + to, std::move(moved));
  draft.selection.frame = to;
}

void setFrameDuration(Draft& draft, double milliseconds) {
  if (draft.ownsArt()) {
    ownFrames(draft)[draft.selection.frame].duration = milliseconds;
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
