#pragma once

#include "editor/core/draft.hpp"

// Edits of the selected boxes as a group. Locked ones stay where they are.
namespace rexbox::editor {

enum class Axis : std::uint8_t { Across, Down };

/// Lines the boxes up at `side`: -1 for left or top, 0 for the middle, 1 for right or bottom. A box
/// on its own lines up with the art.
void alignBoxes(Draft& draft, Axis axis, int side);
/// Makes the boxes all as wide or as tall as the largest.
void matchBoxSizes(Draft& draft, Axis axis);
/// Moves the right and bottom edges of each box.
void growBoxes(Draft& draft, int dx, int dy);
/// Stretches the boxes as one shape, such that `from` becomes `to`.
void stretchBoxes(Draft& draft, const Rect& from, const Rect& to);
/// Moves each box to the other side of the entity's middle.
void mirrorBoxes(Draft& draft, Axis axis);

}  // namespace rexbox::editor
