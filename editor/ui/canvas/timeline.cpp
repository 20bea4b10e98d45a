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
  const bool inRange = draft.selection.frames().contains(frame);
  if (clicked || (menu && !inRange)) {
    work.pickFrame(frame);
  }
  const Bounds bounds = Bounds::ofItem();
  const Bounds window = Bounds::ofWindow();
  const int followed =
      draft.selection.hasRange() ? draft.selection.rangeEnd : draft.selection.frame;
  if (frame == followed && (bounds.min.x < window.min.x || bounds.max.x > window.max.x) &&
      !ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
    ImGui::SetScrollHereX();
  }
  if (!ImGui::IsItemVisible()) {
    return false;
  }
  const ImU32 plain = current || ImGui::IsItemHovered() ? ink::raised : ink::well;
  fill(bounds, inRange && draft.selection.hasRange() ? ink::selected : plain, px(6));
  panel.painter().thumbnail({bounds.min + px(20, 3), bounds.max - px(3, 3)}, entity, frame, true);
  drawText(bounds.min + px(6, 4), {0, 0}, std::to_string(frame + 1),
           current ? ink::text : ink::muted, Font::Small);
  const bool own = draft.collides() && boxSource(draft.model(), entity, frame).frame >= 0;
  if (own && !draft.info().framesOwnBoxes) {
    drawIcon(icon::boxes, {bounds.min.x + px(10), bounds.max.y - px(11)}, px(11), ink::accentLight);
  }
  if (current) {
    roundOutline(bounds, ink::accent, px(6), px(2));
  }
  const char* scope = own ? ", with boxes of its own" : ", with the shared boxes";
  tooltip(fmt::format(
      "Frame {}{}.\nShift-click selects a range. Drag to reorder. Right-click for more.", frame + 1,
      draft.info().framesOwnBoxes ? "" : scope));
  if (const std::optional<int> from =
          draft.ownsArt() ? dragToReorder("frame", frame) : std::nullopt) {
    work.document.edit("Move frame", [&](Draft& edited) { moveFrame(edited, *from, frame); });
  }
  return menu;
}

/// The command of the button after the last frame, and its tooltip.
std::pair<const char*, const char*> addFrameCommand(const Draft& draft) {
  if (draft.info().framesOwnBoxes) {
    return {"duplicate-frame", "Duplicate the frame"};
  }
  if (draft.ownsArt()) {
    return {"mark-frames", "Add or change frames"};
  }
  return {"choose-art", "Choose art"};
}

/// Returns whether a frame was clicked with the right button.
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
  const auto [command, tip] = addFrameCommand(draft);
  if (adds) {
    runCommand(panel.shell, command);
  }
  tooltip(tip);
  ImGui::EndChild();
  return menu;
}

void drawBoxScope(const Panel& panel, float width) {
  const Draft& draft = panel.work.shown;
  ImGui::BeginDisabled(!commandOf(panel.shell, "copy-to-all").enabled());
  constexpr int mixed = -1;
  constexpr int shared = 0;
  constexpr int perFrame = 1;
  const int own = draft.framesOwningBoxes();
  int scope = own == 0 ? shared : mixed;
  if (own == draft.frameCount()) {
    scope = perFrame;
  }
  if (segmented("scope", {"Shared", "Per frame"}, scope, width)) {
    runCommand(panel.shell, scope == perFrame ? "split-boxes" : "share-boxes");
  }
  ImGui::EndDisabled();
  tooltip(
      "Whether all frames share one set of boxes, or each has its own. Sharing keeps the boxes of "
      "this frame.");
}

void drawDuration(const Panel& panel, float width, double minDuration, double maxDuration) {
  Editing& work = panel.work;
  const Draft& draft = work.shown;
  double duration = draft.art().durationOf(draft.selection.frame);
  ImGui::BeginDisabled(!draft.ownsArt() ||
                       (draft.frameCount() == 1 && !draft.info().framesOwnTiming));
  ImGui::SetNextItemWidth(width - ImGui::GetFrameHeight() - px(4));
  const Typed typed =
      durationField("##duration", duration, panel.shell.settings.ticks,
                    {.minimum = minDuration, .maximum = maxDuration, .prefix = "Lasts"});
  if (typed != Typed::Nothing) {
    work.document.preview("Set frame duration", [&](Draft& edited) {
      if (typed == Typed::Valid) {
        setFrameDuration(edited, duration);
      }
    });
  }
  ImGui::EndDisabled();
  tooltip("How long the selected frames show. Type 50 ms, or 3 t for ticks of 1/60 s.");
  ImGui::SameLine(0, px(4));
}

}  // namespace

void drawTimeline(const Panel& panel, double minDuration, double maxDuration,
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
  if (topControl) {
    topControl(settingsWidth);
  } else {
    drawBoxScope(panel, settingsWidth);
  }
  drawDuration(panel, settingsWidth, minDuration, maxDuration);
  menu = iconButton(icon::more, "More for this frame") || menu;
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  commandMenu(panel.shell, "frame", menu,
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
               "frame-events",
               "move-art",
               "mark-frames",
               "split-animation"});
}

}  // namespace rexbox::editor
