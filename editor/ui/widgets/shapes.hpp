#pragma once

#include <string_view>

#include "base/io/result.hpp"
#include "editor/ui/widgets/theme.hpp"

// Plain drawing into the current window.
namespace rexbox::editor {

void fill(const Bounds& bounds, ImU32 color, float rounding = 0);
/// A sharp border inside the bounds.
void outline(const Bounds& bounds, ImU32 color, float thickness);
void roundOutline(const Bounds& bounds, ImU32 color, float rounding, float thickness = 1);
void dashedOutline(const Bounds& bounds, ImU32 color, float thickness);
void hatch(const Bounds& bounds, ImU32 color);
void line(ImVec2 from, ImVec2 to, ImU32 color, float thickness = 1);
void drawDot(ImVec2 centre, float radius, ImU32 color);

ImVec2 sizeOfText(std::string_view text, Font font = Font::Body);
/// `anchor` says which point of the text is at `at`: (0, 0) for its top left, (1, 1) for its end.
void drawText(ImVec2 at, ImVec2 anchor, std::string_view text, ImU32 color, Font font = Font::Body);
// Text in a row, half way down and `inset` from its left or right end. The inset is before scaling.
void drawTextLeft(const Bounds& row, float inset, std::string_view text, ImU32 color,
                  Font font = Font::Body);
void drawTextRight(const Bounds& row, float inset, std::string_view text, ImU32 color,
                   Font font = Font::Body);
/// Shortened with an ellipsis, at its end or else at its start, to fit a width.
std::string fitted(std::string text, float width, Font font = Font::Body, bool keepEnd = false);
/// Small text on a rounded plate.
void drawTag(ImVec2 at, ImVec2 anchor, std::string_view text, ImU32 color = ink::text,
             ImU32 plate = faded(ink::desk, 0.9F));

class Clip : io::NonCopyable {
 public:
  explicit Clip(const Bounds& bounds) {
    ImGui::GetWindowDrawList()->PushClipRect(bounds.min, bounds.max, true);
  }
  ~Clip() { ImGui::GetWindowDrawList()->PopClipRect(); }
};

}  // namespace rexbox::editor
