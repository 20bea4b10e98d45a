#include <fmt/format.h>

#include "editor/runner/model/edits/motion_edits.hpp"
#include "editor/runner/panels/panels.hpp"
#include "runner/pack/model/attack.hpp"

// The field as the player sees it, with the line along which the obstacle's middle crosses it.
namespace rexbox::editor {
namespace {

/// Turns places on a path into places on the field, and back.
struct Crossing {
  explicit Crossing(const MotionView& panel)
      : type(typeOf(panel.work.shown)),
        start{real(sim::spawnX(type)) + (real(type.width) / 2),
              real(type.yPos.front()) + (real(type.height) / 2)},
        pixelsPerStep(type.motion.by == sim::PathClock::Tick ? real(panel.pace()) : 1) {}

  Point placeOf(const sim::PathPoint& point) const {
    return {start.x - (real(point.at) * pixelsPerStep) + real(point.offset.x),
            start.y + real(point.offset.y)};
  }
  int atOf(float x) const { return wholePixels((start.x - x) / pixelsPerStep); }

  const pack::ObstacleDef& type;
  Point start;
  float pixelsPerStep;
};

int pointUnderPointer(const MotionView& panel, const Crossing& crossing) {
  const std::vector<sim::PathPoint>& points = crossing.type.motion.points;
  int found = -1;
  for (int index = 0; ImGui::IsItemHovered() && index < std::ssize(points); ++index) {
    const ImVec2 at = panel.work.camera.view().toScreen(crossing.placeOf(points[index]));
    const bool hit = Bounds::around(at, px(9)).contains(ImGui::GetMousePos());
    // Where points overlap, the selected one wins.
    if (hit && found != panel.point) {
      found = index;
    }
  }
  return found;
}

void dragPoint(const MotionView& panel, const Crossing& crossing, Point pointer) {
  auto [point, from] = *panel.grip;
  if (ImGui::GetIO().KeyShift) {
    point.offset.x += wholePixels(pointer.x - from.x);
  } else {
    point.at += wholePixels((from.x - pointer.x) / crossing.pixelsPerStep);
  }
  // It snaps to its own height, and to standing on the ground.
  const int standing = sim::groundLine - crossing.type.height - crossing.type.yPos.front();
  const float reach = snapReach(panel, px(4));
  point.offset.y += snapEdges({0, standing}, {point.offset.y}, pointer.y - from.y, reach).shift;
  panel.change("Move a point",
               [&, wanted = point](sim::Path& path) { movePoint(path, panel.point, wanted); });
}

/// Each arc is centred on the T-rex, and as long as the ground that passes during it.
void drawJumpArcs(const MotionView& panel, ImU32 contrast) {
  const pack::TrexDef& trex = *packOf(panel.work.shown).trex;
  const Viewport& view = panel.work.camera.view();
  const float middle = real(trex.startXPos) + (real(trex.width) / 2);
  for (int airJumps = 0; airJumps <= std::min(trex.airJumps, 1); ++airJumps) {
    const std::vector<int> heights = jumpHeights(trex, panel.pace(), airJumps);
    for (int tick = 0; tick < std::ssize(heights); ++tick) {
      const float along = (real(tick) - (real(heights.size() - 1) / 2)) * real(panel.pace());
      drawDot(view.toScreen(Point{middle + along, real(sim::groundLine - heights[tick])}),
              uiScale() * 1.4F, faded(contrast, 0.45F));
    }
    const Point apex{middle + real(trex.width), real(sim::groundLine - std::ranges::max(heights))};
    drawText(view.toScreen(apex) - px(0, 4), {0, 1}, airJumps == 0 ? "jump" : "double jump",
             faded(contrast, 0.6F), Font::Small);
  }
}

void drawTrack(const MotionView& panel, const Crossing& crossing) {
  const sim::Path& path = crossing.type.motion;
  const Viewport& view = panel.work.camera.view();
  // A path with an error is drawn only as far as its points.
  if (std::ranges::is_sorted(path.points, {}, &sim::PathPoint::at) &&
      (path.empty() || path.points.front().at == 0)) {
    const int end = std::min(crossing.atOf(-real(crossing.type.width)), 4000);
    ImVec2 last = view.toScreen(crossing.placeOf({0, path.offsetAt(0)}));
    for (int at = 1; at <= end; ++at) {
      const ImVec2 next = view.toScreen(crossing.placeOf({at, path.offsetAt(at)}));
      line(last, next, faded(ink::accentLight, 0.4F), px(1));
      last = next;
    }
  }
  for (int index = 1; index < std::ssize(path.points); ++index) {
    line(view.toScreen(crossing.placeOf(path.points[index - 1])),
         view.toScreen(crossing.placeOf(path.points[index])), ink::accentLight, px(2));
  }
}

void drawPoints(const MotionView& panel, const Crossing& crossing) {
  const sim::Path& path = crossing.type.motion;
  for (int index = 0; index < std::ssize(path.points); ++index) {
    const sim::PathPoint& point = path.points[index];
    const ImVec2 at = panel.work.camera.view().toScreen(crossing.placeOf(point));
    const bool chosen = index == panel.point;
    drawDot(at, px(chosen ? 7 : 6), ink::white);
    drawDot(at, px(chosen ? 5 : 4), chosen ? ink::accent : ink::panel);
    if (chosen && panel.grip) {
      drawTag(at - px(0, 12), {0.5F, 1},
              fmt::format("at {}   x {:+}   y {:+}", point.at, point.offset.x, point.offset.y),
              ink::white, ink::accent);
    }
  }
}

void drawMoment(const MotionView& panel, const Crossing& crossing) {
  const pack::TrexDef& trex = *packOf(panel.work.shown).trex;
  const std::optional<Passage>& passage = panel.study.passage();
  const sprite::EntityRef entity = panel.work.shown.selection.entity.base();
  if (!crossing.type.motion.empty()) {
    const Point middle = crossing.placeOf(crossing.type.motion.points[panel.point]);
    drawActor(
        panel, entity, 0,
        {middle.x - (real(crossing.type.width) / 2), middle.y - (real(crossing.type.height) / 2)},
        panel.plays ? 0.35F : 1);
  }
  if (!passage || !panel.plays) {
    drawActor(panel, {}, 0, {real(trex.startXPos), real(trex.ground())});
    return;
  }
  constexpr std::size_t restTicks = 30;
  const auto clock = static_cast<std::size_t>(panel.shell.now * sim::ticksPerSecond);
  const std::size_t tick =
      std::min(clock % (passage->moments.size() + restTicks), passage->moments.size() - 1);
  const auto& [runner, obstacles] = passage->moments[tick];
  const auto [pose, age] = poseOf(packOf(panel.work.shown), runner);
  drawActor(panel, pack::trexIn(pose), age, {real(runner.x), real(runner.y)});
  for (const sim::Obstacle& obstacle : obstacles) {
    drawActor(panel, entity, static_cast<std::uint32_t>(tick),
              {real(obstacle.x), real(obstacle.y)});
  }
}

}  // namespace

void MotionView::change(const std::string& label,
                        const std::function<void(sim::Path&)>& edit) const {
  work.document.preview(label, [&](Draft& draft) { edit(editType(draft).motion); });
}

void MotionView::update() {
  const auto count = showsTrex(work.shown) ? 0 : std::ssize(typeOf(work.shown).motion.points);
  point = std::max(0, std::min(point, static_cast<int>(count) - 1));
  if (count == 0) {
    grip.reset();
  }
  if (!grip) {
    shownSpeed = speed.value_or(study.passage() ? study.passage()->window.speed
                                                : packOf(work.shown).rules.speed);
  }
}

int MotionView::pace() const {
  return std::max(1, sim::Motion(shownSpeed, 0).pace());
}

void handlePointer(MotionView& panel) {
  Editing& work = panel.work;
  if (showsTrex(work.shown)) {
    return;
  }
  const Crossing crossing(panel);
  work.camera.follow(
      {-30, -30, sim::spawnX(crossing.type) + crossing.type.width + 40, sim::fieldHeight + 30},
      px(12, 6), false);
  const Point pointer = work.camera.view().toField(ImGui::GetMousePos());
  const int hovered = pointUnderPointer(panel, crossing);
  if (ImGui::IsItemActivated() && !work.camera.panning() && hovered >= 0) {
    panel.point = hovered;
    panel.grip = {crossing.type.motion.points[hovered], pointer};
  } else if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
    work.document.edit("Add a point", [&](Draft& draft) {
      sim::Path& path = editType(draft).motion;
      if (path.empty()) {
        path = sim::Path{sim::PathClock::Distance, false, {{}}};
      }
      const int at = path.by == crossing.type.motion.by ? crossing.atOf(pointer.x)
                                                        : wholePixels(crossing.start.x - pointer.x);
      if (const int added = addPoint(path, at); added >= 0) {
        panel.point = added;
        movePoint(path, added, {at, {0, wholePixels(pointer.y - crossing.start.y)}});
      }
    });
  }
  if (!ImGui::IsItemActive()) {
    panel.grip.reset();
  }
  if (panel.grip && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
    dragPoint(panel, crossing, pointer);
  }
  if (hovered >= 0 || panel.grip) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
}

void drawMotionView(const MotionView& panel) {
  if (showsTrex(panel.work.shown)) {
    askForObstacle(panel, "Then give it a path, beside the hero's jump.");
    return;
  }
  panel.shell.advice =
      "Drag a point to set when and how high; with Shift, how far ahead.   Double-click adds one.  "
      " Delete removes it.";
  const Crossing crossing(panel);
  const ImU32 contrast = drawGround(panel);
  const Viewport& view = panel.work.camera.view();
  const Bounds& canvas = panel.work.camera.bounds();
  const float edge = view.toScreen(sim::fieldWidth, 0).x;
  fill({{edge, canvas.min.y}, {std::max(edge, canvas.max.x), canvas.max.y}},
       faded(ink::desk, 0.35F));
  drawText({edge - px(6), view.toScreen(0, sim::groundLine).y + px(6)}, {1, 0}, "comes into view",
           faded(contrast, 0.5F), Font::Small);
  drawJumpArcs(panel, contrast);
  drawTrack(panel, crossing);
  drawMoment(panel, crossing);
  drawPoints(panel, crossing);
  if (const std::optional<Passage>& passage = panel.study.passage()) {
    const auto [verdict, color] = judgementOf(passage->window);
    drawTag(canvas.min + px(8, 8), {0, 0}, verdict, color);
  }
}

}  // namespace rexbox::editor
