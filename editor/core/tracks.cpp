#include "editor/core/tracks.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

namespace rexbox::editor {
namespace {

std::vector<sprite::Boxes> boxesOfEachFrame(const Draft& draft) {
  std::vector<sprite::Boxes> lists(draft.frameCount());
  for (int frame = 0; frame < std::ssize(lists); ++frame) {
    lists[frame] = shownBoxes(draft.model(), draft.selection.entity, frame);
  }
  return lists;
}

/// Fitting gives some frames more boxes than others. Someone who selects all the boxes of one frame
/// means those too, though they cannot be selected there.
std::vector<Track> surplusTracks(const Draft& draft) {
  const sprite::Boxes shown = draft.boxes();
  if (draft.selection.boxes.size() < shown.size()) {
    return {};
  }
  std::vector<Track> tracks = tracksOf(draft);
  std::erase_if(tracks, [&](const Track& track) {
    return track.named || track.boxes[draft.selection.frame] >= 0 ||
           std::ranges::count(shown, track.kind, &sprite::BoxDef::kind) == 0;
  });
  return tracks;
}

void changeInLists(std::vector<sprite::Boxes>& lists, const std::vector<Track>& tracks,
                   FrameSpan frames, const BoxChange& change) {
  for (const Track& track : tracks) {
    for (int frame = frames.first; frame <= frames.last; ++frame) {
      if (track.boxes[frame] >= 0) {
        change(lists[frame][track.boxes[frame]]);
      }
    }
  }
}

/// Frames may share a list, so an edit is made to copies, where it happens once to each box.
void editEachList(Draft& draft, const std::function<void(std::vector<sprite::Boxes>&)>& edit) {
  const std::vector<sprite::Boxes> before = boxesOfEachFrame(draft);
  std::vector<sprite::Boxes> after = before;
  edit(after);
  // The frame on show comes last, because an entity that borrows its boxes gets only one list.
  const int shown = draft.selection.frame;
  const int count = draft.frameCount();
  for (int step = 1; step <= count; ++step) {
    const int frame = (shown + step) % count;
    draft.selection.frame = frame;
    if (after[frame] != before[frame]) {
      draft.setBoxes(after[frame]);
    }
  }
}

}  // namespace

std::vector<FrameSpan> Track::spans() const {
  std::vector<FrameSpan> found;
  for (int frame = 0; frame < std::ssize(boxes); ++frame) {
    if (boxes[frame] >= 0 && (frame == 0 || boxes[frame - 1] < 0)) {
      found.push_back({frame});
    }
    if (boxes[frame] >= 0) {
      found.back().last = frame;
    }
  }
  return found;
}

std::vector<FrameSpan> Track::gaps() const {
  const std::vector<FrameSpan> all = spans();
  std::vector<FrameSpan> found;
  for (std::size_t at = 1; at < all.size(); ++at) {
    found.push_back({all[at - 1].last, all[at].first});
  }
  return found;
}

std::vector<Track> tracksOf(const Draft& draft) {
  const std::vector<sprite::Boxes> frames = boxesOfEachFrame(draft);
  using Likeness = std::pair<std::string, Kind>;
  std::map<std::pair<Likeness, int>, Track> found;
  std::set<std::string> titles;
  for (std::size_t frame = 0; frame < frames.size(); ++frame) {
    std::map<Likeness, int> seen;
    for (int index = 0; index < std::ssize(frames[frame]); ++index) {
      const sprite::BoxDef& box = frames[frame][index];
      const Likeness likeness{box.name, box.name.empty() ? box.kind : Kind::Hit};
      Track& track = found[{likeness, seen[likeness]++}];
      if (track.boxes.empty()) {
        track = {box.name, !box.name.empty(), box.kind, std::vector(frames.size(), -1)};
        titles.insert(box.name);
      }
      track.boxes[frame] = index;
    }
  }
  std::vector<Track> tracks;
  for (auto& [key, track] : found) {
    for (int number = key.second + 1; track.title.empty(); ++number) {
      const std::string title = fmt::format("{} {}", draft.model().roleName(track.kind), number);
      if (titles.insert(title).second) {
        track.title = title;
      }
    }
    tracks.push_back(std::move(track));
  }
  std::ranges::stable_sort(tracks, {},
                           [](const Track& each) { return std::tie(each.kind, each.title); });
  return tracks;
}

std::vector<Track> selectedTracks(const Draft& draft) {
  const Selection& selection = draft.selection;
  std::vector<Track> tracks = selection.boxes.empty() ? std::vector<Track>{} : tracksOf(draft);
  std::erase_if(tracks, [&](const Track& track) {
    return !has(selection.boxes, track.boxes[selection.frame]);
  });
  return tracks;
}

FrameSpan selectedSpan(const Draft& draft) {
  return draft.selection.allFrames ? draft.everyFrame() : draft.selection.frames();
}

void changeOnSelectedFrames(Draft& draft, const BoxChange& change) {
  const FrameSpan frames = selectedSpan(draft);
  if (frames.first == frames.last) {
    changeBoxes(draft, change);
    return;
  }
  editEachList(draft, [&](std::vector<sprite::Boxes>& lists) {
    changeInLists(lists, selectedTracks(draft), frames, change);
  });
}

void deleteFromOtherFrames(Draft& draft) {
  const FrameSpan frames = selectedSpan(draft);
  const std::vector<Track> tracks = selectedTracks(draft);
  for (int frame = frames.first; frame <= frames.last; ++frame) {
    if (frame == draft.selection.frame || !draft.collides() ||
        boxSource(draft.model(), draft.selection.entity, frame).frame < 0 || !draft.ownsArt()) {
      continue;
    }
    // From the back, so that the positions of the others hold.
    std::set<int, std::greater<>> positions;
    for (const Track& track : tracks) {
      positions.insert(track.boxes[frame]);
    }
    for (const int index : positions) {
      placeInList(editBoxes(draft.model(), {draft.selection.entity, frame}), index, std::nullopt);
    }
  }
}

void changeTracks(Draft& draft, const BoxChange& change) {
  if (draft.selection.boxes.empty()) {
    return;
  }
  const FrameSpan all = draft.everyFrame();
  editEachList(draft, [&](std::vector<sprite::Boxes>& lists) {
    changeInLists(lists, selectedTracks(draft), all, change);
    changeInLists(lists, surplusTracks(draft), all, [&](sprite::BoxDef& box) {
      sprite::BoxDef changed = box;
      change(changed);
      box.kind = changed.kind;
    });
  });
}

bool tracksReachOtherFrames(const Draft& draft) {
  if (draft.selection.boxes.empty() || draft.framesOwningBoxes() == 0) {
    return false;
  }
  const auto hasSeveralBoxes = [](const Track& track) {
    return std::ssize(track.boxes) - std::ranges::count(track.boxes, -1) > 1;
  };
  return std::ranges::any_of(selectedTracks(draft), hasSeveralBoxes) ||
         !surplusTracks(draft).empty();
}

int placeInList(sprite::Boxes& boxes, int index, std::optional<sprite::BoxDef> box) {
  if (index >= 0 && boxes[index].locked) {
    return index;
  }
  if (!box) {
    if (index >= 0) {
      boxes.erase(boxes.begin() + index);
    }
    return -1;
  }
  box->locked = false;
  if (index >= 0) {
    boxes[index] = std::move(*box);
    return index;
  }
  if (boxes.size() == sprite::maxBoxes) {
    return -1;
  }
  boxes.push_back(std::move(*box));
  return static_cast<int>(boxes.size()) - 1;
}

}  // namespace rexbox::editor
