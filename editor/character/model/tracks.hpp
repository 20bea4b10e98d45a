#pragma once

#include "editor/character/model/character_draft.hpp"
#include "editor/core/box_edits.hpp"

// A track is one box across an animation's frames. The file has no tracks: the boxes that share a
// name are one, and unnamed boxes are paired by their role and order. Locked boxes stay as they
// are.
namespace rexbox::editor {

struct FrameSpan {
  int first = 0;
  int last = 0;

  bool contains(int frame) const { return frame >= first && frame <= last; }
  bool operator==(const FrameSpan&) const = default;
};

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
/// Those of the selected boxes.
std::vector<Track> selectedTracks(const Draft& draft);

/// Turns one of a track's spans into another. One of the same length is moved with its boxes, and
/// a longer one repeats the box at its end.
void reshapeSpan(Draft& draft, const Track& track, FrameSpan from, FrameSpan to);
/// Gives the frames between the two ends boxes that go evenly from the one's to the other's.
void fillTrack(Draft& draft, const Track& track, FrameSpan ends);
/// With a range of frames: between its ends, for the selected boxes, or else for all named
/// boxes and points. Without one: the gaps in the selected boxes' tracks.
void fillBetween(Draft& draft);
bool canFillBetween(const Draft& draft);
/// Repeats the selected boxes on the next or previous frame, and shows them there.
void carryBoxes(Draft& draft, int by);
void removeSelectedTracks(Draft& draft);
/// Changes the selected boxes and, where they have a name, the rest of their tracks.
void changeTracks(Draft& draft, const BoxChange& change);

}  // namespace rexbox::editor
