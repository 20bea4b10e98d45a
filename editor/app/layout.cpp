#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "editor/app/app.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/panels/panels.hpp"
#include "editor/ui/shell/commands.hpp"
#include "editor/ui/shell/desk.hpp"
#include "runner/pack/model/fields.hpp"

namespace rexbox::editor {
namespace {

/// False unless the pointer leads to scenery, a sound or music in pack.json.
bool goToWorld(Workspace& work, std::string pointer) {
  constexpr std::string_view levels = "/levels/";
  int level = 0;
  if (pointer.starts_with(levels)) {
    const char* end =
        std::from_chars(pointer.data() + levels.size(), pointer.data() + pointer.size(), level).ptr;
    pointer = std::string(end);
    ++level;
  }
  pointer = pointer == "/music" ? "/sounds/" : pointer;
  if (!pointer.starts_with("/sounds") && !pointer.starts_with("/scenery")) {
    return false;
  }
  work.mode = CanvasMode::World;
  work.world.level = level;
  work.world.update();
  work.world.select(partAbout(work.world.scenery(), pointer));
  return true;
}

void goToCulprit(Workspace& work, const ProblemClick& click) {
  if (click.subject == nullptr) {
    work.panel.shell.later([&work, fault = *click.diagnostic] {
      showRepair(work.panel.shell, work.project.folder(), {}, fault);
    });
    return;
  }
  const pack::Subject& subject = *click.subject;
  const std::string& pointer = click.diagnostic->pointer;
  if (goToWorld(work, pointer)) {
    return;
  }
  if (subject.pattern >= 0 || subject.level >= 0) {
    work.mode = CanvasMode::Course;
    subject.pattern >= 0 ? work.course.showPattern(subject.pattern)
                         : work.course.showLevel(subject.level + 1);
    return;
  }
  work.mode = work.showsSprites() ? work.mode : CanvasMode::Boxes;
  if (subject.entity) {
    work.reveal(selectionFor(subject));
    work.update();
    work.mode = subject.field == "motion" ? CanvasMode::Motion : work.mode;
  }
  if (!subject.entity || (subject.box < 0 && !subject.field.empty())) {
    work.sideTab = subject.entity ? SideTab::Properties : SideTab::Rules;
  }
  work.inspector.culpritField = subject.field;
  work.inspector.focusField = subject.field;
}

void drawCanvas(Workspace& work) {
  work.camera.surface(ImGui::GetContentRegionAvail(),
                      work.panel.shell.held(GLFW_KEY_SPACE) && !work.playtest.running());
  work.previewHasKeys = work.previewHasKeys && !ImGui::IsItemActivated();
  const CanvasMode mode = work.mode;
  mode == CanvasMode::Boxes    ? handlePointer(work.boxView)
  : mode == CanvasMode::Height ? handlePointer(work.heightView)
  : mode == CanvasMode::Motion ? handlePointer(work.motionView)
                               : handlePointer(work.probeView);
  work.update();
  if (mode == CanvasMode::Boxes) {
    const std::optional<CrashedBoxes> crash = work.playtest.crashedBoxes();
    work.boxView.crashed =
        crash ? std::vector{crash->trex, crash->obstacle} : std::vector<Selection>{};
    drawBoxView(work.boxView, [&] {
      drawCanvasNotices(work.panel, work.background.findings());
      drawGroupPreviews(work.panel);
    });
  } else if (mode == CanvasMode::Motion) {
    drawMotionView(work.motionView);
  } else {
    mode == CanvasMode::Height ? drawHeightView(work.heightView) : drawProbeView(work.probeView);
  }
  drawZoom(work.camera);
}

void drawList(App& app) {
  Workspace& work = *app.work;
  int room = work.inWorld() ? 2 : static_cast<int>(work.inCourse());
  if (segmented("room", {"Sprites", "Course", "World"}, room, ImGui::GetContentRegionAvail().x)) {
    runCommand(app, std::array{"edit-boxes", "course", "world"}[room]);
  }
  tooltip(
      "Sprites: the hero and the obstacles  (E)\nCourse: levels, patterns and the finish  (Q)\n"
      "World: scenery, sounds, name and author  (W)");
  work.inWorld()    ? drawWorldList(work.world)
  : work.inCourse() ? drawCourseList(work.course)
                    : drawEntityList(work.entityList);
}

void drawCourseStage(Workspace& work, const Bounds& stage) {
  const Bounds canvas{stage.min + px(0, 66), stage.max - px(0, 8)};
  drawClearWindow("toolbar", {stage.min, {stage.max.x, canvas.min.y}}, px(8, 6),
                  [&] { drawLevelTimeline(work.course); });
  work.update();
  drawClearWindow("canvas", canvas, {}, [&] {
    if (!work.course.showsPattern()) {
      drawLevelPreview(work.course);
      return;
    }
    work.camera.surface(ImGui::GetContentRegionAvail(),
                        work.panel.shell.held(GLFW_KEY_SPACE) && !work.playtest.running());
    work.previewHasKeys = work.previewHasKeys && !ImGui::IsItemActivated();
    dragParts(work.course);
    work.update();
    drawPatternStrip(work.course);
  });
}

void drawSpriteStage(Workspace& work, const Bounds& stage) {
  const auto toolbar = [&] {
    drawToolbar(work.panel, {{"edit-boxes", "Boxes", "edit them"},
                             {"set-height", "Height", "drag the obstacle up and down"},
                             {"set-motion", "Motion", "give it a path"},
                             {"probe", "Probe", "drag the T-rex against it"}});
  };
  const auto timeline = [&] {
    static const pack::FieldInfo duration = pack::fieldInfo(pack::Section::Frame, "duration");
    drawTimeline(work.panel, duration.minimum, duration.maximum);
  };
  drawStage(stage, [&] { drawCanvas(work); }, toolbar, timeline);
}

void drawWorldStage(Workspace& work, const Bounds& stage) {
  const Bounds canvas{stage.min + px(0, 40), stage.max - px(0, 8)};
  drawClearWindow("canvas", canvas, {}, [&] { drawWorldView(work.world); });
  work.update();
  drawClearWindow("toolbar", {stage.min, {stage.max.x, canvas.min.y}}, px(8, 6),
                  [&] { drawWorldToolbar(work.world); });
}

void drawSidePanel(App& app) {
  Workspace& work = *app.work;
  if (work.inWorld()) {
    drawWorldFields(work.world);
    return;
  }
  if (work.inCourse()) {
    gap(0);
    work.course.showsPattern() ? drawPatternFields(work.course) : drawLevelFields(work.course);
    return;
  }
  if (work.editsMotion()) {
    drawMotionFields(work.motionView);
    return;
  }
  auto tab = static_cast<int>(work.sideTab);
  tabs("tabs", {"Boxes", "Properties", "Rules"}, tab);
  work.sideTab = static_cast<SideTab>(tab);
  gap(0);
  ImGui::PushID(tab);
  ImGui::BeginChild("content");
  if (work.sideTab == SideTab::Boxes) {
    drawBoxTab(work.panel, work.background);
    if (!app.settings.dockOpen || work.dockTab != DockTab::Fairness) {
      drawFairnessSummary(work.fairnessPanel);
    }
  } else if (work.sideTab == SideTab::Properties) {
    drawProperties(work.inspector);
  } else {
    drawRules(work.inspector);
  }
  ImGui::EndChild();
  ImGui::PopID();
}

void drawDock(App& app) {
  Workspace& work = *app.work;
  const int problems = work.problemList.count(json::Severity::Error) +
                       work.problemList.count(json::Severity::Warning);
  auto tab = app.settings.dockOpen ? static_cast<int>(work.dockTab) : -1;
  if (tabs("tabs",
           {"Play-test", "Fairness",
            problems == 0 ? "Problems" : fmt::format("Problems {}", problems), "History"},
           tab)) {
    work.dockTab = static_cast<DockTab>(tab);
    app.settings.dockOpen = true;
  }
  if (tab == static_cast<int>(DockTab::Playtest)) {
    drawCrashReport(work.playtestPanel);
  }
  const bool roomy =
      !work.playtest.run().state.crashed() && work.playtest.verdict() == Playtest::Verdict::None;
  const std::string play = roomy ? "Play in the game" : "";
  alignRight(ImGui::GetFrameHeight() + buttonWidth(play, true) + px(4));
  commandIcon(app, "play-in-game", icon::screen, "The real game, with your unsaved edits.", play);
  ImGui::SameLine(0, px(4));
  drawFoldButton(app);
  if (tab < 0) {
    return;
  }
  ImGui::PushID(tab);
  if (work.dockTab == DockTab::Playtest) {
    drawPlaytestPanel(work.playtestPanel);
  } else if (work.dockTab == DockTab::Fairness) {
    drawFairnessPanel(work.fairnessPanel);
  } else if (work.dockTab == DockTab::History) {
    drawHistoryList(work.panel, [](const Draft& step) {
      const sprite::EntityRef entity = step.selection.entity;
      return entity.id < std::ssize(packOf(step).types) ? titleOf(packOf(step), entity) : "";
    });
  } else if (const ProblemClick click = drawProblemList(work.problemList);
             click.diagnostic != nullptr) {
    goToCulprit(work, click);
  }
  ImGui::PopID();
}

Health healthOf(const Workspace& work) {
  const FairnessAudit::State state = work.audit.state();
  return {work.problemList.count(json::Severity::Error),
          work.problemList.count(json::Severity::Warning),
          state == FairnessAudit::State::Running     ? "Checking fairness…"
          : state == FairnessAudit::State::OnRequest ? "Fairness not checked"
                                                     : ""};
}

}  // namespace

void drawWorkspace(App& app) {
  // Until the user sets a height, the play-test's field just fills the width that it has.
  const auto [list, stage, side, dock, status] =
      layOutDesk(app.settings, [](float width) { return 50 + ((width - 340) / 4); });
  // The canvas comes first, so that the other panels show the effect of a drag in the same frame.
  app.work->inWorld()    ? drawWorldStage(*app.work, stage)
  : app.work->inCourse() ? drawCourseStage(*app.work, stage)
                         : drawSpriteStage(*app.work, stage);
  drawWindow("list", list, px(8, 8), [&] { drawList(app); });
  app.work->update();
  drawWindow("side", side, px(14, 6), [&] { drawSidePanel(app); });
  drawWindow("dock", dock, px(12, 6), [&] { drawDock(app); });
  drawStatusBar(app, status, healthOf(*app.work));
}

}  // namespace rexbox::editor
