#pragma once

#include <functional>

#include "editor/core/draft.hpp"

// Edits of the boxes on show. Drawing, pasting, reshaping and deleting go to every selected frame.
// Locked boxes are neither moved nor deleted.
namespace rexbox::editor {

/// Copied boxes, and the role that was the default where they came from.
struct Clipboard {
  sprite::Boxes boxes;
  Kind defaultKind = Kind::Hit;
  std::vector<sprite::Role> ownRoles;
};

/// The nearest rectangle that a pack can hold: at least a pixel in size, and within the limits.
Rect validRect(Rect rect);

/// The boxes that the pointer can reach: neither hidden nor locked.
Indices reachableBoxes(const Draft& draft);
Rect selectionBounds(const Draft& draft);

// Adding, duplicating and pasting select the new boxes, and stop at sprite::maxBoxes.
void addBox(Draft& draft, const Rect& rect, Kind kind);
void duplicateBoxes(Draft& draft);
/// A box replaces its namesake. One that had the default role where it was copied takes the
/// default role here.
void pasteBoxes(Draft& draft, const Clipboard& clipboard);
Clipboard copyBoxes(const Draft& draft);

void replaceBox(Draft& draft, int index, sprite::BoxDef box);
/// Changes the rectangle of each selected box.
void reshapeBoxes(Draft& draft, const std::function<void(Rect&)>& change);
void moveBoxes(Draft& draft, int dx, int dy);
void deleteBoxes(Draft& draft);
using BoxChange = std::function<void(sprite::BoxDef&)>;
/// Changes each selected box of the frame on show, even a locked one.
void changeBoxes(Draft& draft, const BoxChange& change);
/// Locks the selected boxes, or unlocks them if all are locked.
void toggleLock(Draft& draft);
/// Moves one box to another place in the list.
void reorderBox(Draft& draft, int from, int to);

/// The parts of a box that lie outside the outer box, and so never collide.
std::vector<Rect> partsOutside(const Rect& box, const Rect& outer);

/// Whether the entity has boxes of its own and others to fall back on.
bool canBorrowBoxes(const Draft& draft);
void borrowBoxes(Draft& draft);
/// Gives the entity its own copy of the boxes that it borrows.
void ownBoxes(Draft& draft);

}  // namespace rexbox::editor
