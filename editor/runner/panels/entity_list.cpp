#include <GLFW/glfw3.h>

#include <algorithm>
#include <utility>

#include "editor/runner/model/overrides.hpp"
#include "editor/runner/panels/panels.hpp"

namespace rexbox::editor {
namespace {

struct EntityRow {
  /// Set for a row that heads a section.
  const char* heading = nullptr;
  sprite::EntityRef entity;
};

std::vector<EntityRow> matchingRows(const pack::Pack& pack, const std::string& search) {
  const std::string wanted = json::folded(search);
  const auto matches = [&](const std::string& name) {
    return wanted.empty() || json::folded(name).find(wanted) != std::string::npos;
  };
  std::vector<EntityRow> rows;
  const auto add = [&](const char* heading, sprite::EntityRef entity) {
    if (rows.empty() || pack::isTrex(rows.back().entity) != pack::isTrex(entity)) {
      rows.push_back({heading, entity});
    }
    rows.push_back({nullptr, entity});
  };
  for (const sim::Pose pose : sim::allPoses) {
    if (matches(titleOf(pack, pack::trexIn(pose)))) {
      add("HERO", pack::trexIn(pose));
    }
  }
  for (int type = 0; type < std::ssize(pack.types); ++type) {
    if (matches(pack.type(type).name)) {
      add("OBSTACLES", pack::groupOf(type));
    }
  }
  return rows;
}

bool isShownRow(const EntityRow& row, const Selection& selection) {
  return row.heading == nullptr && row.entity.id == selection.entity.id &&
         pack::poseOf(row.entity) == pack::poseOf(selection.entity);
}

/// Whether a mod adds or changes the entity.
bool isModsOwn(const pack::Pack& pack, sprite::EntityRef entity) {
  if (!pack.parent) {
    return false;
  }
  if (pack::isTrex(entity)) {
    return pack.trex->animation(pack::poseOf(entity)) !=
           pack.parent->trex->animation(pack::poseOf(entity));
  }
  return inheritedType(pack, entity.id) == nullptr || differsFromParent(pack, entity);
}

/// Returns whether it was clicked with the right button.
bool drawEntityRow(EntityList& panel, const EntityRow& row, float height) {
  Editing& work = panel.work;
  const pack::Pack& pack = packOf(work.shown);
  const sprite::EntityRef entity = row.entity;
  if (row.heading != nullptr) {
    listHeading(row.heading, height);
    return false;
  }
  const bool clicked = listRow("row", isShownRow(row, work.shown.selection), height);
  const bool menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  if (clicked || menu) {
    work.document.show(entity);
    work.previewHasKeys = false;
  }
  const Bounds bounds = Bounds::ofItem();
  panel.painter().thumbnail(Bounds::at(bounds.min + px(3, 2), {px(36), height - px(4)}), entity, 0,
                            false);
  const std::string name =
      pack::isTrex(entity) ? titleOf(pack::poseOf(entity)) : pack.type(entity.id).name;
  auto worst = panel.background.worstAbout(entity);
  if (const auto unfair = pack::isTrex(entity) ? std::nullopt : panel.audit.worstAbout(name)) {
    worst = std::min(worst.value_or(*unfair), *unfair);
  }
  const bool own = isModsOwn(pack, entity);
  const float room = bounds.width() - px(worst || own ? 74 : 54);
  const sim::Pose pose = pack::poseOf(entity);
  const bool plays = pose == sim::Pose::Attacking ? pack.trex->canAttack() : sim::collides(pose);
  drawText({bounds.min.x + px(48), bounds.centre().y}, {0, 0.5F}, fitted(name, room),
           plays ? ink::text : ink::muted);
  const ImVec2 badge{bounds.max.x - px(14), bounds.centre().y};
  if (worst) {
    drawIcon(iconOf(*worst), badge, px(15), colorOf(*worst));
  } else if (own) {
    drawDot(badge, px(3), ink::accentLight);
  }
  if (ImGui::GetMousePos().x > badge.x - px(12) || sizeOfText(name).x > room) {
    tooltip(name + (own ? "\nThis mod adds or changes it." : "") +
            (worst ? "\nSee Problems." : ""));
  }
  return menu;
}

bool drawEntityRows(EntityList& panel) {
  Editing& work = panel.work;
  const std::vector<EntityRow> rows = matchingRows(packOf(work.shown), panel.search);
  if (rows.empty()) {
    emptyState(icon::search, "No match", "Try another name.");
    return false;
  }
  const float height = px(34);
  if (std::exchange(panel.scrollToSelection, false)) {
    const auto found = std::ranges::find_if(
        rows, [&](const EntityRow& row) { return isShownRow(row, work.shown.selection); });
    scrollToShow(real(found == rows.end() ? 0 : found - rows.begin()) * height, height);
  }
  bool menu = false;
  forEachRow(rows.size(), height,
             [&](int index) { menu = drawEntityRow(panel, rows[index], height) || menu; });
  return menu;
}

}  // namespace

void drawEntityList(EntityList& panel) {
  Editing& work = panel.work;
  if (std::exchange(panel.focusSearch, false)) {
    ImGui::SetKeyboardFocusHere();
  }
  ImGui::SetNextItemWidth(-1);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, px(30, 6));
  textField("##search", panel.search, "Search");
  ImGui::PopStyleVar();
  drawIcon(icon::search, Bounds::ofItem().min + px(15, 14), px(14), ink::faint);
  if (ImGui::IsItemDeactivated() && panel.shell.pressed(GLFW_KEY_ENTER)) {
    if (const auto rows = matchingRows(packOf(work.shown), panel.search); !rows.empty()) {
      work.document.show(rows.front().entity);
    }
  }

  ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()});
  const bool menu = drawEntityRows(panel);
  ImGui::EndChild();
  commandMenu(panel.shell, "entity", menu,
              {"duplicate-obstacle", "rename-obstacle", "remove-obstacle", "revert", "", "new-hero",
               "choose-art", "mark-frames"});

  const bool adds =
      button("Obstacle or hero", {.icon = icon::plus, .width = ImGui::GetContentRegionAvail().x});
  commandMenu(panel.shell, "add", adds,
              {"add-png", "add-obstacle", "add-hole", "duplicate-obstacle", "restore", "",
               "new-hero", "import"});
}

}  // namespace rexbox::editor
