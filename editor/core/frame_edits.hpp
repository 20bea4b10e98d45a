#pragma once

#include "editor/core/draft.hpp"

// Edits of the selected entity's own frames. A frame's boxes are part of it, and so follow it.
namespace rexbox::editor {

/// Gives the selected frame its own copy of the boxes that it shows.
void ownFrameBoxes(Draft& draft);
/// Gives every frame its own copy of the boxes that it shows.
void useBoxesPerFrame(Draft& draft);
/// Makes the selected frame's boxes the shared ones, and drops those of each frame.
void shareBoxes(Draft& draft);
/// Puts the selected boxes in place of their tracks' boxes on every frame, and keeps the others.
/// With none selected it copies all, and keeps only the others that have a name, data or a lock.
void copyBoxesToAllFrames(Draft& draft);
/// As `copyBoxesToAllFrames`, but only on the selected range of frames.
void copyBoxesToRange(Draft& draft);
/// Gives the selected frames an empty list of their own.
void clearFrameBoxes(Draft& draft);
/// Returns the selected frames to the shared boxes.
void useSharedBoxes(Draft& draft);

void duplicateFrame(Draft& draft);
/// Removes the selected frames. If all are selected, the first stays; see removeArt.
void removeFrame(Draft& draft);
void moveFrame(Draft& draft, int from, int to);
/// Reverses the selected range of frames, or else all.
void reverseFrames(Draft& draft);
void setFrameDuration(Draft& draft, double milliseconds);
/// Moves the art of the selected range of frames, or else of all, so that the selected frame's
/// corner is at `corner`, in image pixels.
void placeArt(Draft& draft, sprite::Position corner);

/// Takes away the entity's own art, keeping the selected frame's boxes.
void removeArt(Draft& draft);

}  // namespace rexbox::editor
