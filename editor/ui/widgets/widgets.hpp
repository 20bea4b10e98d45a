#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "base/json/diagnostic.hpp"
#include "editor/ui/widgets/icons.hpp"
#include "editor/ui/widgets/shapes.hpp"

// The controls that the panels are made of. Text after ## in a label only tells controls apart.
namespace rexbox::editor {

/// The time for which the pointer must rest before a tooltip shows, in seconds.
inline constexpr double tooltipDelay = 0.45;
/// Gives the last item a tooltip.
void tooltip(const std::string& text);

void label(const std::string& text, ImU32 color = ink::text, Font font = Font::Body);
/// A label that is level with the controls on its line.
void inlineLabel(const std::string& text, ImU32 color = ink::text, Font font = Font::Body);
/// Continues the line with a label at its right end.
void labelAtRight(const std::string& text, ImU32 color = ink::text, Font font = Font::Strong);
void paragraph(const std::string& text, ImU32 color = ink::muted, Font font = Font::Body);
/// A small explanation.
void hint(const std::string& text);
void section(const std::string& title);
/// The first line of a panel, shortened to fit.
void panelTitle(const std::string& title);
void gap(float height);
/// The width of each of two controls that share the rest of the line.
float halfWidth();
/// Continues the line at its right end, with this much room left.
void alignRight(float width);
/// A label, with the next control beside it from `column` to the right edge.
void formRow(const std::string& title, float column);
/// A title with the next control at its right, and then an explanation below them.
void beginRow(const std::string& title, ImU32 color = ink::text);
void endRow(const std::string& explanation);
/// Fills what is left of a panel that has nothing to show.
void emptyState(Icon icon, const std::string& title, const std::string& text);

enum class ButtonLook : std::uint8_t { Normal, Primary, Quiet, On };
struct ButtonStyle {
  Icon icon = nullptr;
  ButtonLook look = ButtonLook::Normal;
  /// 0 to fit the label.
  float width = 0;
  bool enabled = true;
  ImU32 iconColor = 0;
};
float buttonWidth(const std::string& text, bool hasIcon = false);
bool button(const std::string& text, const ButtonStyle& style = {});
bool iconButton(Icon icon, const std::string& tip, bool on = false, bool enabled = true);
/// A line of a menu, which closes when it is chosen.
bool menuItem(const std::string& id, const std::string& title, bool checked = false,
              bool enabled = true, const std::string& shortcut = {});
bool toggleSwitch(const std::string& text, bool& value);

// segmented, tabs and dropdown return whether `chosen` changed.
bool segmented(const char* id, const std::vector<std::string>& choices, int& chosen,
               float width = 0);
bool tabs(const char* id, const std::vector<std::string>& titles, int& chosen);
bool dropdown(const char* id, const std::vector<std::string>& choices, int& chosen);

/// A selectable row to draw into, as wide as the panel unless told otherwise.
bool listRow(const char* id, bool selected, float height, float width = 0);

/// A row that heads a part of a list.
void listHeading(const char* title, float height);
/// Lays out `count` rows without spacing, and draws only the visible ones.
void forEachRow(std::size_t count, float height, const std::function<void(int)>& drawRow);
/// Scrolls the window no further than it takes to show a row.
void scrollToShow(float top, float height);
/// Scrolls the selected row into view whenever the selection changes. -1 is no selection.
void followRow(int selected, float height);
/// Lets the last item be dragged onto others of its kind. Returns the index of one dropped on it.
std::optional<int> dragToReorder(const char* kind, int index);

struct NumberStyle {
  double minimum = 0;
  double maximum = 0;
  bool whole = true;
  /// How much the value changes for each pixel dragged.
  float step = 0.2F;
  std::string unit;
  std::string prefix;
};
/// Drag to change, click to type. True when the value changed.
bool numberField(const char* id, double& value, const NumberStyle& style);
bool numberField(const char* id, int& value, const NumberStyle& style);
enum class Typed : std::uint8_t { Nothing, Valid, Invalid };
/// duration_field.cpp: takes "50 ms", "0.2 s", "3 t" or "3f", and a bare number in the unit on
/// show. Typing a unit sets `inTicks`. Text that is no duration within the style's limits puts
/// `milliseconds` back as it was before the typing began.
Typed durationField(const char* id, double& milliseconds, bool& inTicks, const NumberStyle& style);
/// "100 ms" or "6 ticks".
std::string durationText(double milliseconds, bool inTicks);

/// Four numbers on one line. Returns the name of the one that changed, or null.
const char* rectFields(Rect& rect, int minimum, int maximum);
bool textField(const char* id, std::string& text, const char* placeholder = "");
/// A swatch that opens a picker, and its hex code to type. The colour stays opaque.
bool colorField(const char* id, io::Color& color);
/// A thin track with a knob, for a value from 0 to 1. The arrows cross it in `steps`.
bool slider(const char* id, float& share, float width, int steps = 20);

ImU32 colorOf(json::Severity severity);
Icon iconOf(json::Severity severity);

}  // namespace rexbox::editor
