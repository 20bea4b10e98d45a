#include "editor/ui/widgets/theme.hpp"

#include "base/io/folders.hpp"

namespace rexbox::editor {
namespace {

float& themeScale() {
  static float scale = 1;
  return scale;
}

void setColors(ImGuiStyle& style) {
  const std::initializer_list<std::pair<ImGuiCol, ImU32>> colors{
      {ImGuiCol_Text, ink::text},
      {ImGuiCol_TextDisabled, rgb(0x868BA1)},
      {ImGuiCol_TextSelectedBg, faded(ink::accent, 0.6F)},
      {ImGuiCol_WindowBg, ink::panel},
      {ImGuiCol_ChildBg, 0},
      {ImGuiCol_PopupBg, rgb(0x22242F)},
      {ImGuiCol_MenuBarBg, ink::desk},
      {ImGuiCol_Border, ink::hover},
      {ImGuiCol_Separator, ink::line},
      {ImGuiCol_FrameBg, ink::well},
      {ImGuiCol_FrameBgHovered, ink::raised},
      {ImGuiCol_FrameBgActive, ink::raised},
      {ImGuiCol_Button, ink::raised},
      {ImGuiCol_ButtonHovered, ink::hover},
      {ImGuiCol_ButtonActive, ink::selected},
      {ImGuiCol_Header, ink::selected},
      {ImGuiCol_HeaderHovered, ink::hover},
      {ImGuiCol_HeaderActive, ink::selected},
      {ImGuiCol_CheckMark, ink::accentLight},
      {ImGuiCol_SliderGrab, ink::accent},
      {ImGuiCol_SliderGrabActive, ink::accentLight},
      {ImGuiCol_ScrollbarBg, 0},
      {ImGuiCol_ScrollbarGrab, ink::hover},
      {ImGuiCol_ScrollbarGrabHovered, ink::faint},
      {ImGuiCol_ScrollbarGrabActive, ink::muted},
      {ImGuiCol_DragDropTarget, ink::accentLight},
      {ImGuiCol_ModalWindowDimBg, faded(rgb(0x05060A), 0.62F)}};
  for (const auto& [index, color] : colors) {
    style.Colors[index] = ImGui::ColorConvertU32ToFloat4(color);
  }
}

}  // namespace

float uiScale() {
  return themeScale();
}

float px(float length) {
  return std::round(length * themeScale());
}

void applyTheme(float scale) {
  themeScale() = scale;
  ImGuiStyle& style = ImGui::GetStyle();
  style.WindowPadding = px(12, 10);
  style.FramePadding = px(9, 6);
  style.ItemSpacing = px(8, 6);
  style.ItemInnerSpacing = px(6, 4);
  style.WindowMinSize = {1, 1};
  style.ScrollbarSize = px(11);
  style.GrabMinSize = px(10);
  style.WindowRounding = style.PopupRounding = style.ChildRounding = px(8);
  style.FrameRounding = style.ScrollbarRounding = px(6);
  style.GrabRounding = px(4);
  style.WindowBorderSize = 0;
  style.PopupBorderSize = 1;
  style.DisabledAlpha = 0.4F;
  setColors(style);

  static const std::string regular =
      io::findFont({"Inter-Regular.otf", "Inter-Regular.ttf", "NotoSans-Regular.ttf",
                    "DejaVuSans.ttf", "LiberationSans-Regular.ttf"});
  static const std::string bold =
      io::findFont({"Inter-SemiBold.otf", "Inter-SemiBold.ttf", "NotoSans-Bold.ttf",
                    "DejaVuSans-Bold.ttf", "LiberationSans-Bold.ttf"});
  loadFonts(regular, bold.empty() ? regular : bold);
}

}  // namespace rexbox::editor
