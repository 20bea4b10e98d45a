#include <fmt/format.h>

#include "editor/core/frame_edits.hpp"
#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {
namespace {

/// Returns whether it was clicked with the right button.
bool drawFrameCell(const Panel& panel, int frame, float height) {
  Editing& work = panel.work;
  const Draft& draft = work.shown;
  const sprite::EntityRef entity = draft.selection.entity;
  const bool current = frame == draft.selection.frame;
  const bool clicked = ImGui::InvisibleButton("frame", {px(78), height});
  const bool menu = ImGui::IsItemClicked(ImGuiMouseButton_Right);
  const bool inRange =
      frame >= draft.selection.firstFrame() && frame <= draft.selection.lastFrame();
  if (clicked || (menu && !inRange)) {
    work.animationStart.reset();
    ImGui::GetIO().KeyShift ? work.document.selectFramesTo(frame) : work.document.showFrame(frame);
  }
  if (frame == (draft.selection.hasRange() ? draft.selection.rangeEnd : draft.selection.frame) &&
      (ImGui::GetItemRectMin().x < ImGui::GetWindowPos().x ||
       ImGui::GetItemRectMax().x > Bounds::ofWindow().max.x) &&
      !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
    ImGui::SetScrollHereX();
  }
  if (!ImGui::IsItemVisible()) {
    return false;
  }
  const Bounds bounds = Bounds::ofItem();
  const ImU32 plain = current || ImGui::IsItemHovered() ? ink::raised : ink::well;
  fill(bounds, inRange && draft.selection.hasRange() ? ink::selected : plain, px(6));
  panel.painter().thumbnail({bounds.min + px(20, 3), bounds.max - px(3, 3)}, entity, frame, true);
  drawText(bounds.min + px(6, 4), {0, 0}, std::to_string(frame + 1),
           current ? ink::text : ink::muted, Font::Small);
  const bool own = draft.collides() && boxSource(draft.model(), entity, frame).frame >= 0;
  if (own && !draft.info().perFrame) {
    drawIcon(icon::boxes, {bounds.min.x + px(10), bounds.max.y - px(11)}, px(11), ink::accentLight);
  }
  if (current) {
    roundOutline(bounds, ink::accent, px(6), px(2));
  }
  tooltip(fmt::format(
      "Frame {}{}.\nShift-click selects a range. Drag to reorder. Right-click for more.", frame + 1,
      draft.info().perFrame ? ""
      : own                 ? ", with boxes of its own"
                            : ", with the shared boxes"));
  if (const std::optional<int> from =
          draft.ownsArt() ? dragToReorder("frame", frame) : std::nullopt) {
    work.document.edit("Move frame", [&](Draft& edited) { moveFrame(edited, *from, frame); });
  }
  return menu;
}

bool drawFrameCells(const Panel& panel, ImVec2 size) {
  const Draft& draft = panel.work.shown;
  const bool scrolls = real(draft.frameCount()) * px(84) + px(34) > size.x;
  const float height = size.y - (scrolls ? ImGui::GetStyle().ScrollbarSize : 0);
  bool menu = false;
  ImGui::BeginChild("frames", size, {}, ImGuiWindowFlags_HorizontalScrollbar);
  for (int frame = 0; frame < draft.frameCount(); ++frame) {
    ImGui::PushID(frame);
    menu = drawFrameCell(panel, frame, height) || menu;
    ImGui::PopID();
    ImGui::SameLine(0, px(6));
  }
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      {0, std::floor((height - ImGui::GetFontSize()) / 2)});
  const bool adds =
      button("##add", {.icon = icon::plus, .look = ButtonLook::Quiet, .width = px(32)});
  ImGui::PopStyleVar();
  if (adds) {
    runCommand(panel.shell, draft.info().perFrame ? "duplicate-frame"
                            : draft.ownsArt()     ? "mark-frames"
                                                  : "choose-art");
  }
  tooltip(draft.info().perFrame ? "Duplicate the frame"
          : draft.ownsArt()     ? "Add or change frames"
                                : "Choose art");
  ImGui::EndChild();
  return menu;
}

void drawBoxScope(const Panel& panel, float width) {
  const Draft& draft = panel.work.shown;
  ImGui::BeginDisabled(!commandOf(panel.shell, "copy-to-all").enabled());
  // With some frames of each kind, neither is chosen.
  const int own = draft.framesOwningBoxes();
  int scope = own == 0 ? 0 : (own == draft.frameCount() ? 1 : -1);
  if (segmented("scope", {"Shared", "Per frame"}, scope, width)) {
    runCommand(panel.shell, scope == 1 ? "split-boxes" : "share-boxes");
  }
  ImGui::EndDisabled();
  tooltip(
      "Whether all frames share one set of boxes, or each has its own. Sharing keeps the boxes of "
      "this frame.");
}

void drawDuration(const Panel& panel, float width, double shortest, double longest) {
  Editing& work = panel.work;
  const Draft& draft = work.shown;
  double duration = draft.art().durationOf(draft.selection.frame);
  ImGui::BeginDisabled(!draft.ownsArt() || (draft.frameCount() == 1 && !draft.info().perFrame));
  ImGui::SetNextItemWidth(width - ImGui::GetFrameHeight() - px(4));
  if (numberField("##duration", duration, {shortest, longest, false, 1, "ms", "Lasts"})) {
    work.document.amend("Set frame duration",
                        [&](Draft& edited) { setFrameDuration(edited, duration); });
  }
  ImGui::EndDisabled();
  tooltip("How long the selected frames show. Drag, or click to type.");
  ImGui::SameLine(0, px(4));
}

}  // namespace

void drawTimeline(const Panel& panel, double shortest, double longest,
                  const std::function<void(float)>& topControl) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  const float settingsWidth = px(172);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(8, 4));
  ImGui::BeginGroup();
  commandIcon(panel.shell, "animate", panel.work.animationStart ? icon::pause : icon::play);
  commandIcon(panel.shell, "onion-skin", icon::onion,
              "Shows the art and boxes of the frames either side.");
  ImGui::EndGroup();
  ImGui::SameLine();
  bool menu =
      drawFrameCells(panel, {ImGui::GetContentRegionAvail().x - settingsWidth - px(8), room.y});
  ImGui::SameLine();
  ImGui::BeginGroup();
  topControl ? topControl(settingsWidth) : drawBoxScope(panel, settingsWidth);
  drawDuration(panel, settingsWidth, shortest, longest);
  menu = iconButton(icon::more, "More for this frame") || menu;
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  if (menu) {
    ImGui::OpenPopup("frame");
  }
  commandPopup(panel.shell, "frame",
               {"give-running",
                "give-jumping",
                "give-ducking",
                "give-waiting",
                "give-crashed",
                "",
                "fill-between",
                "copy-to-range",
                "copy-to-all",
                "own-frame",
                "clear-frame",
                "share-frame",
                "",
                "duplicate-frame",
                "earlier",
                "later",
                "remove-frame",
                "",
                "mark-frames",
                "split-animation"});
}

}  // namespace rexbox::editor
