#include "editor/ui/commands.hpp"
#include "editor/ui/panels.hpp"

namespace rexbox::editor {
namespace {

void drawBoxTools(App& app) {
  const auto tool = [&](const char* name, Icon icon, float namedFrom, const char* more) {
    const std::string command = std::string(name) + " tool";
    ImGui::SameLine(0, px(2));
    commandIcon(app, command, icon, more, ImGui::GetWindowWidth() >= px(namedFrom) ? name : "");
  };
  ImGui::SameLine(0, px(8));
  ImGui::Dummy({});
  tool("Select", icon::pointer, 850, "Moves and resizes. A drag on empty space draws.");
  tool("Draw", icon::draw, 700, "Draws a box, even on top of another.");
  tool("Marquee", icon::marquee, 850, "Selects every box that a drag touches.");
  ImGui::SameLine(0, px(6));
  const sim::Kind role = app.work->tool.role;
  if (button(titleOf(role), {.icon = iconOf(role), .iconColor = colorOf(role)})) {
    ImGui::OpenPopup("role");
  }
  tooltip("The role of the boxes that you draw  (1 to 4)");
  commandPopup(app, "role",
               {"Hit: attacks", "Hurt: can be hit", "Push: is solid", "Pickup: is collected"});
}

}  // namespace

void drawToolbar(App& app) {
  Workspace& work = *app.work;
  auto mode = static_cast<int>(work.mode);
  if (segmented("mode", {"Boxes", "Height", "Probe"}, mode)) {
    static constexpr std::array commands{"Edit boxes", "Set height", "Probe collisions"};
    runCommand(app, commands[mode]);
  }
  tooltip(
      "Boxes: edit them  (E)\nHeight: drag the obstacle up and down  (Y)\n"
      "Probe: drag the T-rex against it  (X)");
  if (work.mode == CanvasMode::Boxes) {
    drawBoxTools(app);
  }

  const float icons = 5 * (ImGui::GetFrameHeight() + px(2));
  const bool roomy = ImGui::GetWindowWidth() > px(650);
  alignRight(icons + (roomy ? buttonWidth("Fit", true) + px(6) : 0));
  commandIcon(app, "Snapping", icon::snap, "To other boxes and the art's edges. Ctrl suspends it.");
  ImGui::SameLine(0, px(2));
  commandIcon(app, "Pixel grid", icon::grid);
  ImGui::SameLine(0, px(2));
  commandIcon(app, "Tint air and uncovered art", icon::tints);
  ImGui::SameLine(0, px(2));
  commandIcon(app, "Next backdrop", icon::backdrop, "Dark, light, checked or the pack's sky.");
  ImGui::SameLine(0, px(2));
  commandIcon(app, "Fit to view", icon::frameAll);
  if (roomy) {
    ImGui::SameLine(0, px(8));
    commandButton(app, "Fit boxes to the art…", "Fit", {.icon = icon::wand});
  }
}

}  // namespace rexbox::editor
