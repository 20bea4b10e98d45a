#include <fmt/core.h>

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
  const sprite::Model& model = panel.work.shown.model();
  const Kind role = panel.work.tool.role;
  const bool opens = button(fitted(titleOf(model, role), px(80)),
                            {.icon = iconOf(role), .iconColor = colorOf(model, role)});
  tooltip("The role of the boxes that you draw  (1 to 4)");
  commandMenu(panel.shell, "role", opens, {"hit", "hurt", "push", "pickup"},
              [&] { ownRoleItems(panel); });
}

}  // namespace

void chooseRole(Editing& work, Kind kind) {
  work.tool.role = kind;
  work.document.edit("Change role", [&](Draft& draft) {
    work.relabel(draft, [&](sprite::BoxDef& box) { box.kind = kind; });
  });
}

void ownRoleItems(const Panel& panel) {
  const sprite::Model& model = panel.work.shown.model();
  for (int index = allKinds.size();
       panel.work.shown.info().takesOwnRoles && index < model.roleCount(); ++index) {
    const auto kind = static_cast<Kind>(index);
    const std::string title = titleOf(model, kind);
    if (menuItem(title, title, panel.work.tool.role == kind)) {
      chooseRole(panel.work, kind);
    }
  }
}

void drawToolbar(const Panel& panel, const std::vector<CanvasView>& views) {
  std::vector<std::string> titles;
  std::string tip;
  int mode = -1;
  for (const auto& [id, title, use] : views) {
    const Command& command = commandOf(panel.shell, id);
    if (command.checked()) {
      mode = static_cast<int>(titles.size());
    }
    titles.emplace_back(title);
    tip += fmt::format("{}{}: {}  ({})", tip.empty() ? "" : "\n", title, use, shortcutOf(command));
  }
  if (segmented("mode", titles, mode)) {
    runCommand(panel.shell, views[mode].command);
  }
  tooltip(tip);
  if (commandOf(panel.shell, views.front().command).checked()) {
    drawBoxTools(panel);
  }
  ImGui::SameLine();
  const float room = ImGui::GetContentRegionAvail().x;
  const float each = ImGui::GetFrameHeight() + px(2);
  const float fitWidth = buttonWidth("Fit", true) + px(6);
  const bool roomy = room >= (5 * each) + fitWidth;
  // What has no room is still in the View menu.
  const int switches = std::clamp(static_cast<int>(room / each) - 1, 0, 4);
  alignRight((real(switches + 1) * each) + (roomy ? fitWidth : 0));
  const std::array<std::tuple<const char*, Icon, const char*>, 4> all{
      {{"snapping", icon::snap, "To other boxes and the art's edges. Ctrl suspends it."},
       {"pixel-grid", icon::grid, ""},
       {"tint", icon::tints, ""},
       {"next-backdrop", icon::backdrop, "Dark, light, checked or the art's own."}}};
  for (int index = 0; index < switches; ++index) {
    const auto& [command, picture, more] = all[index];
    commandIcon(panel.shell, command, picture, more);
    ImGui::SameLine(0, px(2));
  }
  commandIcon(panel.shell, "zoom-fit", icon::frameAll);
  if (roomy) {
    ImGui::SameLine(0, px(8));
    commandButton(panel.shell, "fit", "Fit", {.icon = icon::wand});
  }
}

}  // namespace rexbox::editor
