#include <fmt/format.h>

#include "editor/runner/course/course.hpp"

// A pattern on the ground, from its start, with the way that the T-rex takes through it.
#include "runner/pack/model/attack.hpp"

namespace rexbox::editor {
namespace {

/// Empty for a part whose type is gone.
Rect rectOfPart(const pack::Pack& pack, const pack::PartDef& part) {
  const std::optional<int> y = heightOf(pack, part);
  return y ? extentOf(pack, pack::groupOf(pack.findType(part.type))).moved(part.x, *y) : Rect{};
}

/// The parts as they are drawn: while one is dragged past the start, the others stay put.
std::vector<Rect> shownParts(const CoursePanel& panel) {
  std::vector<Rect> rects;
  for (const pack::PartDef& part : panel.shownPack().patterns[panel.pattern].parts) {
    rects.push_back(rectOfPart(panel.shownPack(), part)
                        .moved(panel.partGrip ? -panel.partGrip->overhang : 0, 0));
  }
  return rects;
}

void dragPart(CoursePanel& panel, std::vector<Rect> rects, Point pointer) {
  CoursePanel::PartGrip& grip = *panel.partGrip;
  const Rect held = rects[panel.part];
  const auto x = static_cast<int>(grip.corner.x);
  const auto y = static_cast<int>(grip.corner.y);
  rects.erase(rects.begin() + panel.part);
  std::vector<int> columns;
  std::vector<int> rows{sim::groundLine};
  for (const Rect& other : rects) {
    columns.insert(columns.end(), {other.x, other.right()});
    rows.insert(rows.end(), {other.y, other.bottom()});
  }
  const float reach = snapReach(panel, px(4));
  const int dx = snapEdges(columns, {x, x + held.width}, pointer.x - grip.pointer.x, reach).shift;
  const int dy = snapEdges(rows, {y, y + held.height}, pointer.y - grip.pointer.y, reach).shift;
  grip.overhang = std::max(0, -(x + dx));
  panel.change("Move a part",
               [&](pack::Pack& pack) { movePart(pack, panel.pattern, panel.part, dx, dy); });
}

/// Draws each part that follows a path at the place where the T-rex passes it.
void drawMovedParts(const CoursePanel& panel, const Passage& passage, int origin) {
  std::vector<bool> met(passage.stage.obstacles.size() + 1);
  for (std::size_t tick = 0; tick < passage.moments.size(); ++tick) {
    const auto& [runner, obstacles] = passage.moments[tick];
    for (const sim::Obstacle& each : obstacles) {
      if (each.x > runner.x + panel.shownPack().trex->width || met[each.id]) {
        continue;
      }
      met[each.id] = true;
      const Point at{real(each.x - origin + (static_cast<int>(tick) * passage.pace())),
                     real(each.y)};
      const Point half{real(each.totalWidth) / 2,
                       real(panel.shownPack().type(each.type).height) / 2};
      if (each.offsetX != 0 || each.offsetY != 0) {
        const Viewport& view = panel.work.camera.view();
        line(view.toScreen(Point{at.x + half.x, at.y + half.y}),
             view.toScreen(
                 Point{at.x + half.x - real(each.offsetX), at.y + half.y - real(each.offsetY)}),
             faded(ink::accentLight, 0.4F));
        drawActor(panel, pack::groupOf(each.type), 0, at, 0.45F);
      }
    }
  }
}

void drawWay(const CoursePanel& panel, const Passage& passage, int origin) {
  const pack::TrexDef& trex = *panel.shownPack().trex;
  const ImU32 color = passage.crashes ? ink::error : judgementOf(passage.window).second;
  int lastGhost = std::numeric_limits<int>::min() / 2;
  for (int tick = 1; tick < std::ssize(passage.moments); ++tick) {
    const sim::Runner& runner = passage.moments[tick].runner;
    const sim::Runner& before = passage.moments[tick - 1].runner;
    const int x = runner.x - origin + (tick * passage.pace());
    const bool turns = runner.pose != before.pose || (before.velocity < 0 && runner.velocity >= 0);
    const bool crash = passage.crashes && tick + 1 == std::ssize(passage.moments);
    const auto [pose, age] = poseOf(panel.shownPack(), runner);
    const bool strikes =
        pose == sim::Pose::Attacking &&
        passage.moments[tick].obstacles.size() < passage.moments[tick - 1].obstacles.size();
    if (crash || strikes || (turns && x > lastGhost + trex.width)) {
      lastGhost = x;
      drawActor(panel, pack::trexIn(pose), age, {real(x), real(runner.y)}, crash ? 0.9F : 0.35F);
    }
    drawDot(panel.work.camera.view().toScreen(x + (trex.width / 2), runner.y + trex.height),
            uiScale() * 1.5F, color);
  }
}

void drawPatternVerdict(const CoursePanel& panel, const Passage& passage,
                        const std::vector<Rect>& rects) {
  const ImVec2 corner = panel.work.camera.bounds().min + px(8, 8);
  const auto [verdict, color] = judgementOf(passage.window);
  drawTag(corner, {0, 0}, verdict, color);
  const auto& [pickups, taken, survives, attempt] = passage.haul;
  if (pickups.empty() || !survives) {
    return;
  }
  const bool all = taken.size() == pickups.size();
  drawTag(corner + px(0, 26), {0, 0},
          fmt::format("One run collects {} of {}", taken.size(), pickups.size()),
          all ? ink::good : ink::warning);
  for (const int part : pickups) {
    if (!has(taken, part) && rects.size() == passage.stage.obstacles.size()) {
      const Bounds bounds = panel.work.camera.view().toScreen(rects[part]);
      drawIcon(icon::warning, {bounds.centre().x, bounds.min.y - px(12)}, px(14), ink::warning);
    }
  }
}

}  // namespace

void dragParts(CoursePanel& panel) {
  Camera& camera = panel.work.camera;
  const std::vector<Rect> rects = shownParts(panel);
  Rect all{-130, -10, 420, sim::fieldHeight + 10};
  for (const Rect& rect : rects) {
    if (!rect.empty()) {
      all = enclosing(all, {rect.x, rect.y - 20, rect.width + 110, rect.height});
    }
  }
  camera.follow(all, px(12, 6), false);
  int hovered = -1;
  for (int index = 0; ImGui::IsItemHovered() && index < std::ssize(rects); ++index) {
    const bool hit =
        !rects[index].empty() &&
        camera.view().toScreen(rects[index]).grown(px(3)).contains(ImGui::GetMousePos());
    // Where parts overlap the smaller wins, because it is harder to hit.
    if (hit && (hovered < 0 || rects[index].area() <= rects[hovered].area())) {
      hovered = index;
    }
  }
  const Point pointer = camera.view().toField(ImGui::GetMousePos());
  if (ImGui::IsItemActivated() && !camera.panning() && hovered >= 0) {
    panel.part = hovered;
    panel.partGrip = {{real(rects[hovered].x), real(rects[hovered].y)}, pointer};
  }
  if (!ImGui::IsItemActive()) {
    panel.partGrip.reset();
  }
  if (panel.partGrip && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
    dragPart(panel, rects, pointer);
  }
  if (hovered >= 0 || panel.partGrip) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
}

void drawPatternStrip(CoursePanel& panel) {
  const pack::Pack& pack = panel.shownPack();
  const std::vector<pack::PartDef>& parts = pack.patterns[panel.pattern].parts;
  const std::vector<Rect> rects = shownParts(panel);
  const Viewport& view = panel.work.camera.view();
  const std::optional<Passage>& passage = panel.study.passage();
  drawGround(panel);
  if (passage && !passage->stage.obstacles.empty()) {
    // The stage is placed where the pattern spawns. A part that is not being dragged locates it.
    const std::size_t anchor = panel.part == 0 && passage->stage.obstacles.size() > 1 ? 1 : 0;
    const int origin =
        passage->stage.obstacles[anchor].x - rects[std::min(anchor, rects.size() - 1)].x;
    drawWay(panel, *passage, origin);
    drawMovedParts(panel, *passage, origin);
  }
  for (int index = 0; index < std::ssize(rects); ++index) {
    if (const Rect& rect = rects[index]; !rect.empty()) {
      const sprite::EntityRef entity = pack::groupOf(pack.findType(parts[index].type));
      drawActor(panel, entity, 0, {real(rect.x), real(rect.y)});
      if (index == panel.part) {
        panel.painter().boxes(view.from(rect.x, rect.y), entity, 0);
        roundOutline(view.toScreen(rect).grown(px(3)), ink::accentLight, px(4), px(2));
      }
    }
  }
  if (passage) {
    drawPatternVerdict(panel, *passage, rects);
  }
  if (panel.shell.advice.empty()) {
    panel.shell.advice =
        "Drag a part, or nudge it with the arrows.   N selects the next.   Ctrl+D copies it.   "
        "Delete removes it.";
  }
}

}  // namespace rexbox::editor
