#pragma once

#include "base/io/image.hpp"
#include "editor/ui/widgets/compat.hpp"

namespace rexbox::editor {

constexpr ImU32 rgb(unsigned hex) {
  return IM_COL32((hex >> 16U) & 0xFFU, (hex >> 8U) & 0xFFU, hex & 0xFFU, 0xFFU);
}
constexpr ImU32 packed(io::Color color) {
  return IM_COL32(color.r, color.g, color.b, color.a);
}
constexpr ImU32 faded(ImU32 color, float alpha) {
  return (color & ~IM_COL32_A_MASK) | (static_cast<ImU32>(alpha * 255) << IM_COL32_A_SHIFT);
}

/// The chrome is grey and violet, which leaves the other hues to the roles of boxes.
namespace ink {
inline constexpr ImU32 desk = rgb(0x0F1015);
inline constexpr ImU32 well = rgb(0x15161D);
inline constexpr ImU32 panel = rgb(0x1C1E27);
inline constexpr ImU32 raised = rgb(0x292C39);
inline constexpr ImU32 hover = rgb(0x353949);
inline constexpr ImU32 line = rgb(0x30333F);
inline constexpr ImU32 text = rgb(0xE9EAF1);
inline constexpr ImU32 muted = rgb(0xA0A4B8);
inline constexpr ImU32 faint = rgb(0x787D94);
inline constexpr ImU32 accent = rgb(0x6F5CF0);
inline constexpr ImU32 accentLight = rgb(0xB1A6FF);
inline constexpr ImU32 selected = rgb(0x37326A);
inline constexpr ImU32 white = rgb(0xFFFFFF);
inline constexpr ImU32 good = rgb(0x5FD6A0);
inline constexpr ImU32 warning = rgb(0xF2BC57);
inline constexpr ImU32 error = rgb(0xFF7B83);
inline constexpr ImU32 air = rgb(0xFF6FB5);
inline constexpr ImU32 uncovered = rgb(0x6FF7F0);
}  // namespace ink

/// A colour for text and lines that shows on this background.
constexpr ImU32 inkOn(io::Color background) {
  return background.r + background.g + background.b > 3 * 128 ? ink::desk : ink::white;
}

/// Sets the style and loads the fonts. Call between frames.
void applyTheme(float scale);
float uiScale();
/// A length of the design in real pixels.
float px(float length);
inline ImVec2 px(float x, float y) {
  return {px(x), px(y)};
}

class UseFont : io::NonCopyable {
 public:
  explicit UseFont(Font font) { pushFont(font); }
  ~UseFont() { ImGui::PopFont(); }
};

}  // namespace rexbox::editor
