#include <fmt/format.h>

#include "editor/runner/model/edits/motion_edits.hpp"
#include "editor/runner/panels/panels.hpp"

namespace rexbox::editor {
namespace {

void offerPresets(const MotionView& panel) {
  hint(
      "It only scrolls with the ground. Start from one of these, or double-click where it should "
      "go.");
  for (std::size_t index = 0; index < motionPresets.size(); ++index) {
    const auto& [title, explanation] = motionPresets[index];
    if (button(title, {.icon = icon::path, .width = ImGui::GetContentRegionAvail().x})) {
      const Draft& draft = panel.work.shown;
      panel.change("Add a path", [&](sim::Path& path) {
        path =
            presetPath(static_cast<MotionPreset>(index), packOf(draft), draft.selection.entity.id);
      });
    }
    endRow(explanation);
  }
}

void drawTiming(const MotionView& panel, const sim::Path& path) {
  auto clock = static_cast<int>(path.by);
  beginRow("Timed by");
  if (segmented("by", {"Ticks", "Distance"}, clock, px(132))) {
    panel.change("Set the path's timing", [&](sim::Path& edited) {
      setClock(edited, static_cast<sim::PathClock>(clock), panel.pace());
    });
  }
  endRow(path.by == sim::PathClock::Tick
             ? "It takes the same time at any speed, so it meets the hero at different points."
             : "It moves at the same place on the field, at any speed.");
  if (bool loop = path.loop; toggleSwitch("Loop", loop)) {
    panel.change("Set loop", [&](sim::Path& edited) { setLoop(edited, loop); });
  }
}

void drawPointFields(MotionView& panel, const sim::Path& path) {
  section(fmt::format("Point {} of {}", panel.point + 1, path.points.size()));
  sim::PathPoint point = path.points[panel.point];
  const auto row = [](const char* title, int& value, const char* unit) {
    beginRow(title);
    return numberField(fmt::format("##{}", title).c_str(), value, {-1e6, 1e6, true, 0.3F, unit});
  };
  ImGui::BeginDisabled(panel.point == 0);
  bool changed = row("At", point.at, path.by == sim::PathClock::Tick ? "ticks" : "px");
  ImGui::EndDisabled();
  changed = row("Right", point.offset.x, "px") || changed;
  changed = row("Down", point.offset.y, "px") || changed;
  if (changed) {
    panel.change("Move a point", [&](sim::Path& edited) { movePoint(edited, panel.point, point); });
  }
  const float half = halfWidth();
  if (button("Add after", {.icon = icon::plus, .width = half})) {
    panel.change("Add a point", [&](sim::Path& edited) {
      panel.point = std::max(panel.point, addPointAfter(edited, panel.point));
    });
  }
  ImGui::SameLine();
  if (button("Remove", {.icon = icon::trash, .width = half, .enabled = panel.point > 0})) {
    panel.change("Remove a point", [&](sim::Path& edited) { removePoint(edited, panel.point); });
  }
  hint("N selects the next point, and the arrows move it.");
}

}  // namespace

void drawMotionFields(MotionView& panel) {
  const pack::ObstacleDef& type = typeOf(panel.work.shown);
  panelTitle("Motion of " + type.name);
  ImGui::BeginChild("motion");
  if (type.motion.empty()) {
    offerPresets(panel);
  } else {
    drawTiming(panel, type.motion);
    drawPointFields(panel, type.motion);
    section("Preview");
    passageSpeedRow(panel.study.passage(), panel.speed);
    toggleSwitch("Play it, with the best way past", panel.plays);
    gap(8);
    if (button("Remove the path", {.width = ImGui::GetContentRegionAvail().x})) {
      panel.change("Remove the path", [](sim::Path& path) { path = {}; });
    }
  }
  ImGui::EndChild();
}

}  // namespace rexbox::editor
