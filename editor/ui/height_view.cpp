#include <fmt/format.h>

#include <algorithm>

#include "editor/ui/panels.hpp"

namespace rexbox::editor {
namespace {

constexpr int spacing = 14;
constexpr std::size_t mostHeightsAdded = 16;

/// The T-rex stands and ducks to the left of the obstacle, which shows once for each height.
struct Lineup {
  int duckX = 0;
  int firstX = 0;
  int stride = 0;

  explicit Lineup(const Draft& draft)
      : duckX(draft.pack.trex->width + spacing),
        firstX(duckX +
               pack::extentOf(draft.pack, pack::EntityRef::trex(pack::Pose::Ducking)).width +
               spacing),
        stride(draft.type().width + spacing) {}

  sim::Rect rectOf(const pack::ObstacleDef& type, int index) const {
    return {firstX + (index * stride), type.yPos[index], type.width, type.height};
  }
};

void dragHeights(App& app, const Lineup& lineup) {
  Workspace& work = *app.work;
  const pack::ObstacleDef& type = work.shown.type();
  const Viewport& view = work.camera.view();
  const Point pointer = view.toField(ImGui::GetMousePos());
  int hovered = -1;
  for (int index = 0; ImGui::IsItemHovered() && index < std::ssize(type.yPos); ++index) {
    const Bounds grip = view.toScreen(lineup.rectOf(type, index)).grown(px(6));
    hovered = grip.contains(ImGui::GetMousePos()) ? index : hovered;
  }
  if (ImGui::IsItemActivated() && !work.camera.panning() && hovered >= 0) {
    work.heldHeight = hovered;
    work.grip.y = pointer.y - real(type.yPos[hovered]);
  }
  work.heldHeight = ImGui::IsItemActive() ? work.heldHeight : -1;
  if (work.heldHeight >= 0 && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
    const bool snaps = app.settings.snap && !ImGui::GetIO().KeyCtrl;
    const int y = snapEdges({sim::groundLine}, {type.height}, pointer.y - work.grip.y,
                            snaps ? px(5) / view.zoom : -1)
                      .shift;
    if (y != type.yPos[work.heldHeight]) {
      work.document.amend("Set height",
                          [&](Draft& draft) { draft.editType().yPos[work.heldHeight] = y; });
    }
  }
  if (hovered >= 0 || work.heldHeight >= 0) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  }
}

void drawPose(App& app, pack::Pose pose, int x, ImU32 contrast) {
  const Viewport& view = app.work->camera.view();
  const Bounds& canvas = app.work->camera.bounds();
  const Painter painter = app.painter();
  const auto entity = pack::EntityRef::trex(pose);
  const Viewport own = view.from(x, painter.pack.trex->ground());
  painter.art(own, entity, 0);
  painter.boxes(own, entity, 0);
  sim::Rect all;
  for (const pack::BoxDef& box : shownBoxes(painter.pack, entity, 0)) {
    all = sim::bounds(all, box.rect);
  }
  const ImVec2 top = own.toScreen(0, all.y);
  dashedOutline({top, {canvas.max.x, top.y + 1}}, faded(contrast, 0.25F), 1);
  drawText({canvas.max.x - px(8), top.y - px(2)}, {1, 1},
           pose == pack::Pose::Ducking ? "ducking" : "running", faded(contrast, 0.55F),
           Font::Small);
}

void drawHeightCard(App& app) {
  Workspace& work = *app.work;
  const std::vector<int>& heights = work.shown.type().yPos;
  drawCard("heights", work.camera.bounds().min + px(8, 8), px(176), [&] {
    const float width = ImGui::GetContentRegionAvail().x;
    label(fitted(work.shown.type().name, width, Font::Strong), ink::text, Font::Strong);
    hint(heights.size() == 1 ? "Drag it up or down." : "Each spawn picks a height.");
    const float half = std::floor((width - px(8)) / 2);
    if (button("Add", {.width = half, .enabled = heights.size() < mostHeightsAdded})) {
      work.document.edit("Add a height", [](Draft& draft) {
        std::vector<int>& edited = draft.editType().yPos;
        edited.push_back(std::max(edited.back() - 25, -pack::maxCoordinate));
      });
      work.camera.reset();
    }
    tooltip("Adds another height at which it can spawn.");
    ImGui::SameLine();
    if (button("Remove", {.width = half, .enabled = heights.size() > 1})) {
      work.document.edit("Remove a height", [](Draft& draft) { draft.editType().yPos.pop_back(); });
    }
  });
}

}  // namespace

void drawHeightView(App& app) {
  Workspace& work = *app.work;
  if (work.shown.selection.entity.isTrex()) {
    askForObstacle(app, "Then drag it up and down beside the T-rex.");
    return;
  }
  app.advice = "Drag the obstacle up or down to set its yPos. It snaps to the ground.";
  const Lineup lineup(work.shown);
  const int width =
      lineup.firstX + (lineup.stride * static_cast<int>(work.shown.type().yPos.size()));
  work.camera.follow({0, 5, width, sim::fieldHeight - 5}, px(30, 6));
  dragHeights(app, lineup);
  work.sync(app.settings.dockOpen);

  const ImU32 contrast = drawBackdrop(app);
  const Viewport& view = work.camera.view();
  const Bounds& canvas = work.camera.bounds();
  const float ground = view.toScreen(0, sim::groundLine).y;
  fill({{canvas.min.x, ground}, {canvas.max.x, std::max(ground, canvas.max.y)}},
       faded(contrast, 0.08F));
  fill({{canvas.min.x, ground}, {canvas.max.x, ground + 1}}, faded(contrast, 0.4F));
  drawPose(app, pack::Pose::Running, 0, contrast);
  drawPose(app, pack::Pose::Ducking, lineup.duckX, contrast);

  const pack::ObstacleDef& type = work.shown.type();
  const pack::EntityRef entity = work.shown.selection.entity.base();
  const int frame = work.shown.selection.frame % pack::artOf(work.shown.pack, entity).frameCount();
  for (int index = 0; index < std::ssize(type.yPos); ++index) {
    const sim::Rect rect = lineup.rectOf(type, index);
    const Bounds bounds = view.toScreen(rect);
    app.painter().art(view.from(rect.x, rect.y), entity, frame);
    app.painter().boxes(view.from(rect.x, rect.y), entity, frame);
    roundOutline(bounds.grown(px(4)), faded(ink::accentLight, index == work.heldHeight ? 1 : 0.5F),
                 px(4));
    drawTag({bounds.centre().x, bounds.min.y - px(8)}, {0.5F, 1}, fmt::format("y {}", rect.y),
            ink::white, ink::accent);
  }
  drawHeightCard(app);
}

}  // namespace rexbox::editor
