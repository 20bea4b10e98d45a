#include <fmt/format.h>

#include <algorithm>

#include "editor/runner/panels/panels.hpp"

namespace rexbox::editor {
namespace {

constexpr int spacing = 14;
constexpr std::size_t maxHeightsAdded = 16;

/// The T-rex stands and ducks to the left of the obstacle, which shows once for each height.
struct Lineup {
  int duckX = 0;
  int firstX = 0;
  int stride = 0;

  explicit Lineup(const Draft& draft)
      : duckX(packOf(draft).trex->width + spacing),
        firstX(duckX + extentOf(packOf(draft), pack::trexIn(sim::Pose::Ducking)).width + spacing),
        stride(typeOf(draft).width + spacing) {}

  Rect rectOf(const pack::ObstacleDef& type, int index) const {
    return {firstX + (index * stride), type.yPos[index], type.width, type.height};
  }
};

void dragHeights(HeightView& panel, const Lineup& lineup) {
  Editing& work = panel.work;
  const pack::ObstacleDef& type = typeOf(work.shown);
  const Viewport& view = work.camera.view();
  const Point pointer = view.toField(ImGui::GetMousePos());
  int hovered = -1;
  for (int index = 0; ImGui::IsItemHovered() && index < std::ssize(type.yPos); ++index) {
    const Bounds grip = view.toScreen(lineup.rectOf(type, index)).grown(px(6));
    if (grip.contains(ImGui::GetMousePos())) {
      hovered = index;
    }
  }
  if (ImGui::IsItemActivated() && !work.camera.panning() && hovered >= 0) {
    panel.heldHeight = hovered;
    panel.grip.y = pointer.y - real(type.yPos[hovered]);
  }
  if (!ImGui::IsItemActive()) {
    panel.heldHeight = -1;
  }
  if (panel.heldHeight >= 0 && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
    const float reach = snapReach(panel, px(5));
    const int y =
        snapEdges({sim::groundLine}, {type.height}, pointer.y - panel.grip.y, reach).shift;
    if (y != type.yPos[panel.heldHeight]) {
      work.document.amend("Set height",
                          [&](Draft& draft) { editType(draft).yPos[panel.heldHeight] = y; });
    }
  }
  if (hovered >= 0 || panel.heldHeight >= 0) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
  }
}

void drawPose(const Panel& panel, sim::Pose pose, int x, ImU32 contrast) {
  const Viewport& view = panel.work.camera.view();
  const Bounds& canvas = panel.work.camera.bounds();
  const Painter painter = panel.painter();
  const auto entity = pack::trexIn(pose);
  const Viewport own = view.from(x, packOf(panel.work.shown).trex->ground());
  painter.art(own, entity, 0);
  painter.boxes(own, entity, 0);
  Rect all;
  for (const sprite::BoxDef& box : shownBoxes(packOf(panel.work.shown), entity, 0)) {
    all = enclosing(all, box.rect);
  }
  const ImVec2 top = own.toScreen(0, all.y);
  dashedOutline({top, {canvas.max.x, top.y + 1}}, faded(contrast, 0.25F), 1);
  drawText({canvas.max.x - px(8), top.y - px(2)}, {1, 1},
           pose == sim::Pose::Ducking ? "ducking" : "running", faded(contrast, 0.55F), Font::Small);
}

void drawHeightCard(const Panel& panel) {
  Editing& work = panel.work;
  const std::vector<int>& heights = typeOf(work.shown).yPos;
  drawCard("heights", work.camera.bounds().min + px(8, 8), px(176), [&] {
    label(fitted(typeOf(work.shown).name, ImGui::GetContentRegionAvail().x, Font::Strong),
          ink::text, Font::Strong);
    hint(heights.size() == 1 ? "Drag it up or down." : "Each spawn picks a height.");
    const float half = halfWidth();
    if (button("Add", {.width = half, .enabled = heights.size() < maxHeightsAdded})) {
      work.document.edit("Add a height", [](Draft& draft) {
        std::vector<int>& edited = editType(draft).yPos;
        edited.push_back(std::max(edited.back() - 25, -sprite::maxCoordinate));
      });
      work.camera.reset();
    }
    tooltip("Adds another height at which it can spawn.");
    ImGui::SameLine();
    if (button("Remove", {.width = half, .enabled = heights.size() > 1})) {
      work.document.edit("Remove a height", [](Draft& draft) { editType(draft).yPos.pop_back(); });
    }
  });
}

}  // namespace

void handlePointer(HeightView& panel) {
  Editing& work = panel.work;
  if (showsTrex(work.shown)) {
    return;
  }
  const Lineup lineup(work.shown);
  const int width =
      lineup.firstX + (lineup.stride * static_cast<int>(typeOf(work.shown).yPos.size()));
  work.camera.follow({0, 5, width, sim::fieldHeight - 5}, px(30, 6));
  dragHeights(panel, lineup);
}

void drawHeightView(const HeightView& panel) {
  const Editing& work = panel.work;
  if (showsTrex(work.shown)) {
    askForObstacle(panel, "Then drag it up and down beside the hero.");
    return;
  }
  panel.shell.advice = "Drag the obstacle up or down to set its yPos. It snaps to the ground.";
  const Lineup lineup(work.shown);

  const ImU32 contrast = drawGround(panel);
  const Viewport& view = work.camera.view();
  drawPose(panel, sim::Pose::Running, 0, contrast);
  drawPose(panel, sim::Pose::Ducking, lineup.duckX, contrast);

  const pack::ObstacleDef& type = typeOf(work.shown);
  const sprite::EntityRef entity = work.shown.selection.entity.base();
  const int frame = work.shown.selection.frame % artOf(packOf(work.shown), entity).frameCount();
  for (int index = 0; index < std::ssize(type.yPos); ++index) {
    const Rect rect = lineup.rectOf(type, index);
    const Bounds bounds = view.toScreen(rect);
    panel.painter().art(view.from(rect.x, rect.y), entity, frame);
    panel.painter().boxes(view.from(rect.x, rect.y), entity, frame);
    roundOutline(bounds.grown(px(4)), faded(ink::accentLight, index == panel.heldHeight ? 1 : 0.5F),
                 px(4));
    drawTag({bounds.centre().x, bounds.min.y - px(8)}, {0.5F, 1}, fmt::format("y {}", rect.y),
            ink::white, ink::accent);
  }
  drawHeightCard(panel);
}

}  // namespace rexbox::editor
