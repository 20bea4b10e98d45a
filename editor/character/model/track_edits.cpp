#include "editor/character/model/track_edits.hpp"

#include "editor/character/model/point_edits.hpp"
#include "sprite/character/shared_boxes.hpp"

namespace rexbox::editor {
namespace {

sprite::Boxes& boxesOn(Draft& draft, int frame) {
  return *editShownAnimation(draft).sprite.frames[frame].boxes;
}

/// Order alone no longer pairs a role's boxes once one of them is added to or taken from a frame.
void nameTracksLike(Draft& draft, const Track& like) {
  for (const Track& track : like.named ? std::vector<Track>{} : tracksOf(draft)) {
    if (track.named || track.kind != like.kind) {
      continue;
    }
    for (int frame = 0; frame < std::ssize(track.boxes); ++frame) {
      if (track.boxes[frame] >= 0) {
        boxesOn(draft, frame)[track.boxes[frame]].name = track.title;
      }
    }
  }
}

/// Returns the position of the track's box there, or -1.
int placeBox(Draft& draft, const Track& track, int frame, std::optional<sprite::BoxDef> box) {
  return placeInList(boxesOn(draft, frame), track.boxes[frame], std::move(box));
}

/// The pairs of frames that `fillBetween` fills a track between.
std::vector<FrameSpan> endsToFill(const Selection& selection, const Track& track) {
  std::vector<FrameSpan> ends =
      selection.hasRange() ? std::vector{selection.frames()} : track.gaps();
  std::erase_if(ends, [&](FrameSpan each) {
    return each.last - each.first < 2 || track.boxes[each.first] < 0 || track.boxes[each.last] < 0;
  });
  return ends;
}

bool fillsEverything(const Selection& selection) {
  return selection.boxes.empty() && selection.frames().count() > 2;
}

}  // namespace

void reshapeSpan(Draft& draft, const Track& track, FrameSpan from, FrameSpan to) {
  if (from == to) {
    return;
  }
  nameTracksLike(draft, track);
  const std::vector<sprite::Frame> before = shownAnimation(draft).frames();
  const int shift = to.count() == from.count() ? to.first - from.first : 0;
  Selection& selection = draft.selection;
  selection.boxes.clear();
  selection.hidden.clear();
  for (int frame = std::min(from.first, to.first); frame <= std::max(from.last, to.last); ++frame) {
    const int source = std::clamp(frame - shift, from.first, from.last);
    int index = track.boxes[frame];
    // The boxes of the track's other spans are someone's work, and stay.
    if (from.contains(frame) || (to.contains(frame) && index < 0)) {
      index =
          placeBox(draft, track, frame,
                   to.contains(frame) ? std::optional((*before[source].boxes)[track.boxes[source]])
                                      : std::nullopt);
    }
    if (frame == selection.frame && index >= 0) {
      selection.boxes = {index};
    }
  }
}

void fillTrack(Draft& draft, const Track& track, FrameSpan ends) {
  if (std::count(track.boxes.begin() + ends.first, track.boxes.begin() + ends.last, -1) > 0) {
    nameTracksLike(draft, track);
  }
  const sprite::BoxDef first = boxesOn(draft, ends.first)[track.boxes[ends.first]];
  const Rect last = boxesOn(draft, ends.last)[track.boxes[ends.last]].rect;
  for (int frame = ends.first + 1; frame < ends.last; ++frame) {
    const auto between = [&](int from, int to) {
      return partWay(from, to, frame - ends.first, ends.last - ends.first);
    };
    sprite::BoxDef box = track.boxes[frame] < 0 ? first : boxesOn(draft, frame)[track.boxes[frame]];
    // By its edges, so that one which stays put at both ends never wobbles.
    const int left = between(first.rect.x, last.x);
    const int top = between(first.rect.y, last.y);
    box.rect = validRect({left, top, between(first.rect.right(), last.right()) - left,
                          between(first.rect.bottom(), last.bottom()) - top});
    placeBox(draft, track, frame, box);
  }
}

void fillBetween(Draft& draft) {
  const bool everything = fillsEverything(draft.selection);
  for (const Track& track : everything ? tracksOf(draft) : selectedTracks(draft)) {
    for (const FrameSpan ends : endsToFill(draft.selection, track)) {
      // Fitted boxes that share only their place in the list may be an arm and a leg.
      if (!everything || track.named || track.boxes[ends.first + 1] < 0) {
        fillTrack(draft, track, ends);
      }
    }
  }
  if (everything) {
    fillPoints(draft);
  }
}

bool canFillBetween(const Draft& draft) {
  return fillsEverything(draft.selection) ||
         std::ranges::any_of(selectedTracks(draft), [&](const Track& track) {
           return !endsToFill(draft.selection, track).empty();
         });
}

void carryBoxes(Draft& draft, int by) {
  const int from = draft.selection.frame;
  if (from + by < 0 || from + by >= draft.frameCount()) {
    return;
  }
  Indices carried;
  for (const Track& track : selectedTracks(draft)) {
    nameTracksLike(draft, track);
    if (const int index =
            placeBox(draft, track, from + by, boxesOn(draft, from)[track.boxes[from]]);
        index >= 0) {
      toggle(carried, index);
    }
  }
  draft.selection = {draft.selection.entity, from + by, carried};
}

void removeSelectedTracks(Draft& draft) {
  draft.selection.allFrames = true;
  deleteBoxes(draft);
}

void moveArt(Draft& draft, FrameSpan frames, int dx, int dy) {
  for (int at = frames.first; at <= frames.last; ++at) {
    sprite::Frame& frame = editShownAnimation(draft).sprite.frames[at];
    // Half of the range is left for the boxes and points, which may lie beyond the art.
    constexpr int limit = sprite::maxCoordinate / 2;
    const int across = std::clamp(frame.offsetX + dx, -limit, limit) - frame.offsetX;
    const int down = std::clamp(frame.offsetY + dy, -limit, limit) - frame.offsetY;
    shiftFrame(frame, across, down);
    for (sprite::BoxDef& box : *frame.boxes) {
      const bool stays = isShared(characterOf(draft), box.name);
      box.rect = validRect(stays ? box.rect.moved(-across, -down) : box.rect);
    }
  }
}

}  // namespace rexbox::editor
