#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "editor/model/heritage.hpp"
#include "editor/ui/commands.hpp"
#include "editor/ui/panels.hpp"

namespace rexbox::editor {
namespace {

struct EntityRow {
  /// Set for a row that heads a section.
  const char* heading = nullptr;
  pack::EntityRef entity;
};

std::vector<EntityRow> matchingRows(const pack::Pack& pack, const std::string& search) {
  const std::string wanted = json::folded(search);
  const auto matches = [&](const std::string& name) {
    return wanted.empty() || json::folded(name).find(wanted) != std::string::npos;
  };
  std::vector<EntityRow> rows;
  const auto add = [&](const char* heading, pack::EntityRef entity) {
    if (rows.empty() || rows.back().entity.isTrex() != entity.isTrex()) {
      rows.push_back({heading, entity});
    }
    rows.push_back({nullptr, entity});
  };
  for (const pack::Pose pose : pack::allPoses) {
    if (matches(titleOf(pack, pack::EntityRef::trex(pose)))) {
      add("T-REX", pack::EntityRef::trex(pose));
    }
  }
  for (int type = 0; type < std::ssize(pack.types); ++type) {
    if (matches(pack.type(type).name)) {
      add("OBSTACLES", pack::EntityRef::obstacle(type));
    }
  }
  return rows;
}

bool isShownRow(const EntityRow& row, const Selection& selection) {
  return row.heading == nullptr && row.entity.type == selection.entity.type &&
         row.entity.pose == selection.entity.pose;
}

/// Whether a mod adds or changes the entity.
bool isModsOwn(const pack::Pack& pack, pack::EntityRef entity) {
  if (!pack.parent) {
    return false;
  }
  if (entity.isTrex()) {
    return pack.trex->look(entity.pose) != pack.parent->trex->look(entity.pose);
  }
  const pack::ObstacleDef* inherited = inheritedType(pack, entity.type);
  return inherited == nullptr || *inherited != pack.type(entity.type);
}

/// Returns whether it was clicked with the right button.
bool drawEntityRow(App& app, const EntityRow& row, float height) {
  Workspace& work = *app.work;
  const pack::Pack& pack = work.shown.pack;
  const pack::EntityRef entity = row.entity;
  if (row.heading != nullptr) {
    ImGui::Dummy({1, height});
    drawText(ImGui::GetItemRectMin() + ImVec2{px(6), height - px(5)}, {0, 1}, row.heading,
             ink::faint, Font::Small);
    return false;
  }
  const bool clicked = listRow("row", isShownRow(row, work.shown.selection), height);
  const bool menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  if (clicked || menu) {
    work.document.show(entity);
    work.playtestHasKeys = false;
  }
  const Bounds bounds = Bounds::ofItem();
  app.painter().thumbnail(Bounds::at(bounds.min + px(3, 2), {px(36), height - px(4)}), entity, 0,
                          false);
  const std::string name = entity.isTrex() ? titleOf(entity.pose) : pack.type(entity.type).name;
  const auto worst = work.insights.worstAbout(entity);
  const bool own = isModsOwn(pack, entity);
  const float room = bounds.width() - px(worst || own ? 74 : 54);
  drawText({bounds.min.x + px(48), bounds.centre().y}, {0, 0.5F}, fitted(name, room),
           pack::collides(entity.pose) ? ink::text : ink::muted);
  const ImVec2 badge{bounds.max.x - px(14), bounds.centre().y};
  if (worst) {
    drawIcon(iconOf(*worst), badge, px(15), colorOf(*worst));
  } else if (own) {
    ImGui::GetWindowDrawList()->AddCircleFilled(badge, px(3), ink::accentLight);
  }
  if (ImGui::GetMousePos().x > badge.x - px(12) || sizeOfText(name).x > room) {
    tooltip(name + (own ? "\nThis mod adds or changes it." : "") +
            (worst ? "\nSee Problems." : ""));
  }
  return menu;
}

bool drawEntityRows(App& app) {
  Workspace& work = *app.work;
  const std::vector<EntityRow> rows = matchingRows(work.shown.pack, work.search);
  if (rows.empty()) {
    emptyState(icon::search, "No match", "Try another name.");
    return false;
  }
  const float height = px(34);
  if (std::exchange(work.scrollToSelection, false)) {
    const auto found = std::find_if(rows.begin(), rows.end(), [&](const EntityRow& row) {
      return isShownRow(row, work.shown.selection);
    });
    scrollToShow(real(found == rows.end() ? 0 : found - rows.begin()) * height, height);
  }
  bool menu = false;
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(rows.size()), height);
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) {
      ImGui::PushID(index);
      menu = drawEntityRow(app, rows[index], height) || menu;
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  return menu;
}

}  // namespace

void drawEntityList(App& app) {
  Workspace& work = *app.work;
  if (work.focusField == "search") {
    work.focusField.clear();
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::SetNextItemWidth(-1);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(30, 6));
  textField("##search", work.search, "Search");
  ImGui::PopStyleVar();
  drawIcon(icon::search, Bounds::ofItem().min + px(15, 14), px(14), ink::faint);
  if (ImGui::IsItemDeactivated() && app.pressed(GLFW_KEY_ENTER)) {
    if (const auto rows = matchingRows(work.shown.pack, work.search); !rows.empty()) {
      work.document.show(rows.front().entity);
    }
  }

  ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()});
  const bool menu = drawEntityRows(app);
  ImGui::EndChild();
  if (menu) {
    ImGui::OpenPopup("entity");
  }
  commandPopup(app, "entity",
               {"Duplicate obstacle", "Rename obstacle", "Remove obstacle",
                "Revert to the parent pack", "", "Choose art…", "Mark frames…"});

  if (button("Add obstacle", {.icon = icon::plus, .width = ImGui::GetContentRegionAvail().x})) {
    ImGui::OpenPopup("add");
  }
  commandPopup(app, "add",
               {"New obstacle from a PNG…", "New obstacle without art", "Duplicate obstacle",
                "Restore removed obstacles", "Import…"});
}

}  // namespace rexbox::editor
