#pragma once

#include "editor/core/box_edits.hpp"

// A track is one box across an animation's frames. Files have no tracks: the boxes that share a
// name are one, and unnamed boxes are paired by their role and order.
namespace rexbox::editor {

struct Track {
  /// Its boxes' name, or else one such as "hurt 2".
  std::string title;
  bool named = false;
  /// Of its first box.
  Kind kind = Kind::Hurt;
  /// For each frame, the position of its box there, or -1.
  std::vector<int> boxes;

  /// The runs of frames on which it has a box.
  std::vector<FrameSpan> spans() const;
  /// From the last frame of each span to the first of the next.
  std::vector<FrameSpan> gaps() const;
};

/// Of the animation on show, by role and then by title.
std::vector<Track> tracksOf(const Draft& draft);
/// The tracks of the selected boxes.
std::vector<Track> selectedTracks(const Draft& draft);

/// The frames on which the selected boxes are selected.
FrameSpan selectedSpan(const Draft& draft);
/// Changes the selected boxes on the frames of `selectedSpan`, even locked ones.
void changeOnSelectedFrames(Draft& draft, const BoxChange& change);
/// Deletes the selected boxes from the frames of `selectedSpan`, except the one on show. Locked
/// boxes stay.
void deleteFromOtherFrames(Draft& draft);

/// Changes the selected boxes on every frame of their tracks, even locked ones. If all of a frame's
/// boxes are selected, a new role also goes to the further unnamed boxes that other frames have of
/// the old role.
void changeTracks(Draft& draft, const BoxChange& change);
/// Whether `changeTracks` reaches a box that `changeBoxes` does not.
bool tracksReachOtherFrames(const Draft& draft);

/// Puts a box, or none, in place of a track's box in one frame's list. `index` is the position of
/// that box, or -1, and so is the result. A locked box stays.
int placeInList(sprite::Boxes& boxes, int index, std::optional<sprite::BoxDef> box);

}  // namespace rexbox::editor
