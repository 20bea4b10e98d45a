#pragma once

#include "editor/ui/widgets/compat.hpp"

// Keyboard navigation. Dear ImGui's own differs too much between versions, and would take the arrow
// keys from the canvas.
namespace rexbox::editor {

/// What a control does with keys: Enter and Space press it, left and right step its value, or it
/// is typed into.
enum class Control : std::uint8_t { Button, Stepper, Field };

struct FocusKeys {
  bool pressed = false;
  /// -1 or 1 for an arrow.
  int step = 0;
};

/// Makes the last item a stop for Tab, and marks it if it has the focus.
FocusKeys takeFocus(const char* id, Control control);
/// Whether the field that comes next should start to take text.
bool wantsTyping(const char* id);
/// Whether the control that has the focus was just drawn at these bounds.
bool hasFocusRing(const Bounds& item);

/// Call at the start of each frame. True if the event was for the focus, and nothing else.
bool steerFocus(const InputEvent& event, bool typing);
/// Goes to the stop that is drawn next.
void focusNext();
/// Goes to the first stop of a popup that is opening, if the keyboard opened it or `always`.
void focusIntoPopup(bool always = false);
/// Gives the keys back to the canvas. False if no control had the focus.
bool dropFocus();
/// Where the last frame drew the reachable controls whose ids end in `id`, so that tests can click.
std::vector<Bounds> findControls(std::string_view id);
/// Forgets everything, for a new Dear ImGui context.
void resetFocus();

}  // namespace rexbox::editor
