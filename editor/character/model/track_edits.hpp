#pragma once

#include "editor/character/model/character_draft.hpp"
#include "editor/core/tracks.hpp"

// Edits of the frames that a character's tracks cover. Locked boxes stay as they are.
namespace rexbox::editor {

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

/// Moves the pictures of some frames against the origin, with their boxes and points. Shared boxes
/// stay by the origin.
void moveArt(Draft& draft, FrameSpan frames, int dx, int dy);

}  // namespace rexbox::editor
