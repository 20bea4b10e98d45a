#pragma once

#include "editor/character/model/character_draft.hpp"

// A frame's events and data as one line to edit, such as `whoosh, lunge=4, cancel=true`.
namespace rexbox::editor {

std::string marksText(const sprite::Frame& frame);

/// The line to edit: that of the frame on show or, for a range, the data that all of it has.
std::string selectedMarksText(const Draft& draft);

/// Makes the changes from that line to this one. In a range, an event goes to the first frame.
void setMarks(Draft& draft, const std::string& text);

}  // namespace rexbox::editor
