#pragma once

#include "editor/core/draft.hpp"

// Edits of the selected entity's own frames. A frame's boxes are part of it, and so follow it.
namespace rexbox::editor {

/// Gives the selected frame its own copy of the boxes that it shows.
void ownFrameBoxes(Draft& draft);
/// The same for every frame.
void useBoxesPerFrame(Draft& draft);
/// Makes the selected frame's boxes the shared ones, and drops those of each frame.
void shareBoxes(Draft& draft);
void copyBoxesToAllFrames(Draft& draft);
/// Gives the selected frame an empty list of its own.
void clearFrameBoxes(Draft& draft);
/// Returns the selected frame to the shared boxes.
void useSharedBoxes(Draft& draft);

void duplicateFrame(Draft& draft);
/// The last frame stays; see removeArt.
void removeFrame(Draft& draft);
void moveFrame(Draft& draft, int from, int to);
void setFrameDuration(Draft& draft, double milliseconds);

/// Takes away the entity's own art, keeping the selected frame's boxes.
void removeArt(Draft& draft);

}  // namespace rexbox::editor
