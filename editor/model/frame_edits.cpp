#include "editor/model/frame_edits.hpp"

#include "editor/model/box_edits.hpp"

namespace rexbox::editor {
namespace {

std::vector<pack::Frame>& ownFrames(Draft& draft) {
  return pack::editLook(draft.pack, draft.selection.entity).sprite.frames;
}

bool framesTakeBoxes(const Draft& draft) {
  return draft.ownsArt() && draft.collides();
}

}  // namespace

void ownFrameBoxes(Draft& draft) {
  if (framesTakeBoxes(draft)) {
    pack::Boxes boxes = draft.boxes();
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
  pack::Boxes boxes = draft.boxes();
  for (pack::Frame& frame : ownFrames(draft)) {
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
  const pack::Boxes boxes = draft.boxes();
  for (pack::Frame& frame : ownFrames(draft)) {
    frame.boxes = boxes;
  }
}

void clearFrameBoxes(Draft& draft) {
  if (framesTakeBoxes(draft)) {
    ownFrames(draft)[draft.selection.frame].boxes = pack::Boxes{};
  }
}

void useSharedBoxes(Draft& draft) {
  if (draft.ownsArt()) {
    ownFrames(draft)[draft.selection.frame].boxes.reset();
  }
}

void duplicateFrame(Draft& draft) {
  if (draft.ownsArt() && draft.frameCount() < static_cast<int>(pack::maxFrames)) {
    std::vector<pack::Frame>& frames = ownFrames(draft);
    pack::Frame copy = frames[draft.selection.frame++];
    frames.insert(frames.begin() + draft.selection.frame, std::move(copy));
  }
}

void removeFrame(Draft& draft) {
  if (draft.ownsArt() && draft.frameCount() > 1) {
    std::vector<pack::Frame>& frames = ownFrames(draft);
    frames.erase(frames.begin() + draft.selection.frame);
  }
}

void moveFrame(Draft& draft, int from, int to) {
  if (!draft.ownsArt() || std::min(from, to) < 0 || std::max(from, to) >= draft.frameCount()) {
    return;
  }
  std::vector<pack::Frame>& frames = ownFrames(draft);
  pack::Frame moved = std::move(frames[from]);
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
  const pack::EntityRef entity = draft.selection.entity;
  pack::Look& look = pack::editLook(draft.pack, entity);
  look.sprite = {};
  if (entity.size > 1 && !look.boxes) {
    draft.editType().groups.erase(entity.size);
  }
}

}  // namespace rexbox::editor
