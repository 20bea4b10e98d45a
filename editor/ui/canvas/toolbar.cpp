#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {
namespace {

void drawBoxTools(const Panel& panel) {
  const auto tool = [&](const char* command, const char* name, Icon icon, float namedFrom,
                        const char* more) {
    ImGui::SameLine(0, px(2));
    commandIcon(panel.shell, command, icon, more,
                ImGui::GetWindowWidth() >= px(namedFrom) ? name : "");
  };
  ImGui::SameLine(0, px(8));
  ImGui::Dummy({});
  tool("select-tool", "Select", icon::pointer, 920,
       "Moves and resizes. A drag on empty space draws.");
  tool("draw-tool", "Draw", icon::draw, 770, "Draws a box, even on top of another.");
  tool("marquee-tool", "Marquee", icon::marquee, 920, "Selects every box that a drag touches.");
  ImGui::SameLine(0, px(6));
  const Kind role = panel.work.tool.role;
  if (button(titleOf(role), {.icon = iconOf(role), .iconColor = colorOf(role)})) {
    ImGui::OpenPopup("role");
  }
  tooltip("The role of the boxes that you draw  (1 to 4)");
  commandPopup(panel.shell, "role", {"hit", "hurt", "push", "pickup"});
}

}  // namespace

void drawToolbar(const Panel& panel) {
  static constexpr std::array commands{"edit-boxes", "set-height", "set-motion", "probe"};
  auto mode = static_cast<int>(
      std::ranges::find_if(commands,
                           [&](const char* id) { return commandOf(panel.shell, id).checked(); }) -
      commands.begin());
  if (segmented("mode", {"Boxes", "Height", "Motion", "Probe"}, mode)) {
    runCommand(panel.shell, commands[mode]);
  }
  tooltip(
      "Boxes: edit them  (E)\nHeight: drag the obstacle up and down  (Y)\n"
      "Motion: give it a path  (U)\nProbe: drag the T-rex against it  (X)");
  if (commandOf(panel.shell, "edit-boxes").checked()) {
    drawBoxTools(panel);
  }

  const float icons = 5 * (ImGui::GetFrameHeight() + px(2));
  const bool roomy = ImGui::GetWindowWidth() > px(700);
  alignRight(icons + (roomy ? buttonWidth("Fit", true) + px(6) : 0));
  commandIcon(panel.shell, "snapping", icon::snap,
              "To other boxes and the art's edges. Ctrl suspends it.");
  ImGui::SameLine(0, px(2));
  commandIcon(panel.shell, "pixel-grid", icon::grid);
  ImGui::SameLine(0, px(2));
  commandIcon(panel.shell, "tint", icon::tints);
  ImGui::SameLine(0, px(2));
  commandIcon(panel.shell, "next-backdrop", icon::backdrop,
              "Dark, light, checked or the pack's sky.");
  ImGui::SameLine(0, px(2));
  commandIcon(panel.shell, "zoom-fit", icon::frameAll);
  if (roomy) {
    ImGui::SameLine(0, px(8));
    commandButton(panel.shell, "fit", "Fit", {.icon = icon::wand});
  }
}

}  // namespace rexbox::editor
