#include <fmt/format.h>

#include <algorithm>

#include "base/draw/palette.hpp"
#include "editor/core/box_edits.hpp"
#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {
namespace {

Pointer pointerOf(const BoxView& panel) {
  const ImGuiIO& io = ImGui::GetIO();
  const Viewport& view = panel.work.camera.view();
  return {view.toField(io.MousePos), px(6) / view.zoom, io.KeyShift, io.KeyAlt,
          panel.shell.settings.snap && !io.KeyCtrl};
}

/// Returns what the pointer is doing, or would do.
BoxTool::Aim usePointer(const BoxView& panel) {
  Editing& work = panel.work;
  BoxTool& tool = work.tool;
  const Pointer pointer = pointerOf(panel);
  const bool hovered = ImGui::IsItemHovered() && !work.camera.panning();
  if (ImGui::IsItemActivated() && !work.camera.panning()) {
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !pointer.shift && !pointer.alt &&
        tool.aimAt(work.document.draft(), pointer).action == BoxTool::Action::Move) {
      panel.shell.later([&shell = panel.shell] { runCommand(shell, "select-track"); });
    }
    tool.press(work.document, pointer);
  } else if (tool.pressed() && ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
    tool.drag(work.document, pointer);
  } else if (tool.pressed()) {
    tool.release(work.document);
  }
  if (hovered && ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
      ImGui::GetIO().MouseDragMaxDistanceSqr[ImGuiMouseButton_Right] < px(9)) {
    const int box = tool.aimAt(work.document.draft(), pointer).box;
    if (box >= 0 && !has(work.document.selection().boxes, box)) {
      work.document.selectBoxes({box});
    }
    ImGui::OpenPopup("boxes");
  }

  if (tool.pressed()) {
    return tool.aim();
  }
  return hovered ? tool.aimAt(work.document.draft(), pointer) : BoxTool::Aim{};
}

void drawPixelGrid(const Viewport& view, const Bounds& area, ImU32 color) {
  const Point first = view.toField(area.min);
  const Point last = view.toField(area.max);
  for (int x = wholePixels(first.x); x <= wholePixels(last.x); ++x) {
    fill(Bounds::at({view.toScreen(x, 0).x, area.min.y}, {1, area.height()}), color);
  }
  for (int y = wholePixels(first.y); y <= wholePixels(last.y); ++y) {
    fill(Bounds::at({area.min.x, view.toScreen(0, y).y}, {area.width(), 1}), color);
  }
}

void markCrash(const BoxView& panel, const sprite::Boxes& boxes) {
  const Editing& work = panel.work;
  const Selection& selection = work.shown.selection;
  for (const Selection& culprit : panel.crashed) {
    const bool sameList = culprit.entity == selection.entity &&
                          (culprit.frame == selection.frame || !work.shown.frameOwnsBoxes());
    if (sameList && !culprit.boxes.empty() && culprit.boxes.front() < std::ssize(boxes)) {
      const Bounds mark =
          work.camera.view().toScreen(boxes[culprit.boxes.front()].rect).grown(px(4));
      outline(mark, packed(scene::contactColor), px(2));
      drawTag({mark.max.x + px(4), mark.min.y}, {0, 0}, "crash", ink::white,
              packed(scene::contactColor));
    }
  }
}

void drawBoxLayers(const BoxView& panel, const BoxTool::Aim& aim, ImU32 contrast) {
  const Editing& work = panel.work;
  const Viewport& view = work.camera.view();
  const Selection& selection = work.shown.selection;
  const sprite::Boxes boxes = work.shown.boxes();
  const Rect outer = work.shown.model().outerBoxOf(selection.entity, selection.frame);
  if (!outer.empty() && work.shown.info().hasOuterBox) {
    dashedOutline(view.toScreen(outer).grown(px(1)), faded(contrast, 0.55F), px(1));
  }
  for (int index = 0; !panel.shell.settings.tints && index < std::ssize(boxes); ++index) {
    const float wash = has(selection.boxes, index) ? 0.26F : 0.12F;
    fill(view.toScreen(boxes[index].rect), faded(colorOf(work.shown.model(), boxes[index].kind),
                                                 has(selection.hidden, index) ? 0 : wash));
  }
  for (const bool selected : {false, true}) {
    for (int index = 0; index < std::ssize(boxes); ++index) {
      if (has(selection.boxes, index) != selected || has(selection.hidden, index)) {
        continue;
      }
      const sprite::BoxDef& box = boxes[index];
      const Bounds bounds = view.toScreen(box.rect);
      const Emphasis idle = aim.box == index ? Emphasis::Hovered : Emphasis::Plain;
      drawBox(bounds, box.kind, colorOf(work.shown.model(), box.kind),
              selected ? Emphasis::Selected : idle);
      for (const Rect& part : partsOutside(box.rect, outer)) {
        fill(view.toScreen(part), faded(ink::desk, 0.45F));
        hatch(view.toScreen(part), ink::warning);
      }
      if (box.locked && std::min(bounds.width(), bounds.height()) >= px(18)) {
        drawIcon(icon::lock, bounds.max - px(10, 10), px(11), ink::white);
      }
    }
  }
  markCrash(panel, boxes);
  if (const Rect bounds = resizableBounds(work.shown);
      !bounds.empty() && work.tool.tool == Tool::Select) {
    if (selection.boxes.size() > 1) {
      dashedOutline(view.toScreen(bounds), ink::accentLight, px(1));
    }
    drawHandles(view.toScreen(bounds), ink::desk);
  }
  if (aim.box >= 0 && aim.box < std::ssize(boxes) && !work.tool.pressed()) {
    const ImVec2 corner = view.toScreen(boxes[aim.box].rect).min - px(0, 6);
    drawTag({corner.x, std::max(corner.y, work.camera.bounds().min.y + px(21))}, {0, 1},
            titleOf(boxes[aim.box], aim.box));
  }
}

void drawDrag(const Editing& work) {
  const BoxTool& tool = work.tool;
  const Viewport& view = work.camera.view();
  const Bounds& canvas = work.camera.bounds();
  const Rect& rect = tool.rect();
  const Bounds bounds = view.toScreen(rect);
  if (tool.aim().action == BoxTool::Action::Marquee) {
    fill(bounds, faded(ink::accent, 0.2F));
    dashedOutline(bounds, ink::accentLight, px(1));
    return;
  }
  if (const auto x = tool.guideX()) {
    fill(Bounds::at({view.toScreen(*x, 0).x, canvas.min.y}, {1, canvas.height()}),
         ink::accentLight);
  }
  if (const auto y = tool.guideY()) {
    fill(Bounds::at({canvas.min.x, view.toScreen(0, *y).y}, {canvas.width(), 1}), ink::accentLight);
  }
  const Bounds room{canvas.min + px(90, 4), canvas.max - px(90, 24)};
  drawTag({std::max(room.min.x, std::min(bounds.centre().x, room.max.x)),
           std::max(room.min.y, std::min(bounds.max.y + px(10), room.max.y))},
          {0.5F, 0}, fmt::format("x {}  y {}     {} × {}", rect.x, rect.y, rect.width, rect.height),
          ink::white, ink::accent);
}

const char* adviceFor(const Editing& work, const BoxTool::Aim& aim) {
  if (work.tool.dragging()) {
    return "Escape cancels.   Hold Ctrl to drag without snapping.";
  }
  if (aim.action == BoxTool::Action::Move || aim.action == BoxTool::Action::Resize) {
    return "Drag to move, or drag an edge of the selected box to resize.   Shift-click adds.   "
           "Arrows nudge, and with Ctrl resize.";
  }
  return "Drag on empty space to draw a box.   Shift-drag selects several.   Scroll to zoom.   "
         "Right-drag pans.   Ctrl+K finds any command.";
}

}  // namespace

void drawArtLayers(const BoxView& panel, ImU32 contrast) {
  const Editing& work = panel.work;
  const Viewport& view = work.camera.view();
  const Selection& selection = work.shown.selection;
  const Painter painter = panel.painter();
  fill(view.toScreen(extentOf(painter.model, selection.entity)), faded(contrast, 0.1F));

  if (work.shown.info().isPlacedFreely) {
    painter.art(view, selection.entity.base(), 0, faded(ink::white, 0.35F));
  }

  const int count = work.shown.frameCount();
  const bool onion = panel.shell.settings.onionSkin && count > 1 && !work.animationStart;
  const int before = (selection.frame + count - 1) % count;
  const int after = (selection.frame + 1) % count;
  if (onion) {
    painter.art(view, selection.entity, before, faded(rgb(0xFFB0B0), 0.35F));
  }
  if (onion && after != before) {
    painter.art(view, selection.entity, after, faded(rgb(0xB0D0FF), 0.35F));
  }
  painter.art(view, selection.entity, selection.frame);
  if (panel.shell.settings.grid && view.zoom >= 4) {
    drawPixelGrid(view, work.camera.bounds(), faded(contrast, 0.035F));
  }
  for (const int frame : onion ? Indices{before, after} : Indices{}) {
    for (const sprite::BoxDef& box : shownBoxes(painter.model, selection.entity, frame)) {
      outline(view.toScreen(box.rect), faded(ink::desk, 0.5F), px(1));
      dashedOutline(view.toScreen(box.rect), colorOf(painter.model, box.kind), px(1));
    }
  }
  if (panel.shell.settings.tints && panel.coverage.figures().art > 0) {
    for (const Rect& run : panel.coverage.air()) {
      fill(view.toScreen(run), faded(ink::air, 0.6F));
    }
    for (const Rect& run : panel.coverage.uncovered()) {
      fill(view.toScreen(run), faded(ink::uncovered, 0.6F));
    }
  }
}

void frameTheArt(const Panel& panel) {
  Editing& work = panel.work;
  if (work.camera.isFramed()) {
    return;
  }
  Rect subject = panel.painter().subjectOfAll(work.shown.selection.entity);
  for (const sprite::BoxDef& box : work.shown.boxes()) {
    subject = enclosing(subject, box.rect);
  }
  work.camera.follow(subject, work.shown.info().hasPadding ? px(60, 36) : px(190, 14));
}

void handlePointer(BoxView& panel) {
  frameTheArt(panel);
  panel.aim = usePointer(panel);
}

void drawBoxView(const BoxView& panel, const Action& overlay) {
  const Editing& work = panel.work;
  const BoxTool::Aim& aim = panel.aim;
  if (aim.action == BoxTool::Action::Resize) {
    showResizeCursor(aim.handle);
  } else if (aim.action == BoxTool::Action::Move) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
  panel.shell.advice = adviceFor(work, aim);

  const ImU32 contrast = drawBackdrop(panel);
  drawArtLayers(panel, contrast);
  if (work.shown.collides()) {
    drawBoxLayers(panel, aim, contrast);
  }
  overlay();
  if (work.tool.dragging()) {
    drawDrag(work);
  }
  // `usePointer` opens it.
  commandMenu(panel.shell, "boxes", false,
              {"cut", "copy", "paste", "duplicate", "delete", "", "lock", "hide", "", "hit", "hurt",
               "push", "pickup"},
              [&] { ownRoleItems(panel); });
}

}  // namespace rexbox::editor
