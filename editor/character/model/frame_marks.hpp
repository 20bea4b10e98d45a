#pragma once

#include "editor/character/model/character_draft.hpp"

// A frame's events and data as one line to edit, such as `whoosh, lunge=4, cancel=true`.
namespace rexbox::editor {

std::string marksText(const sprite::Frame& frame);

/// Gives the frame on show the line's events and data. What that changes in its data changes on the
/// other selected frames too, while an event fires only once.
void setMarks(Draft& draft, const std::string& text);

}  // namespace rexbox::editor
