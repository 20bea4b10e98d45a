#include <GLFW/glfw3.h>

#include <algorithm>
#include <charconv>

#include "editor/runner/workbench/pack_workbench.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "editor/ui/shell/desk.hpp"
#include "runner/pack/model/fields.hpp"

namespace rexbox::editor {
namespace {

/// False unless the pointer leads to scenery, a sound or music in pack.json.
bool goToWorld(PackWorkbench& bench, std::string pointer) {
  constexpr std::string_view levels = "/levels/";
  int level = 0;
  if (pointer.starts_with(levels)) {
    const char* end =
        std::from_chars(pointer.data() + levels.size(), pointer.data() + pointer.size(), level).ptr;
    pointer = std::string(end);
    ++level;
  }
  if (pointer == "/music") {
    pointer = "/sounds/";
  }
  if (!pointer.starts_with("/sounds") && !pointer.starts_with("/scenery")) {
    return false;
  }
  bench.mode = CanvasMode::World;
  bench.world.level = level;
  bench.world.update();
  bench.world.select(partAbout(bench.world.scenery(), pointer));
  return true;
}

void goToCulprit(PackWorkbench& bench, const Problem& click) {
  if (click.subject == nullptr) {
    bench.shell.later([&bench, fault = *click.diagnostic] {
      showRepair(bench.shell, bench.opened.format, bench.opened.place(), {}, fault);
    });
    return;
  }
  const pack::Subject& subject = *click.subject;
  const std::string& pointer = click.diagnostic->pointer;
  if (goToWorld(bench, pointer)) {
    return;
  }
  if (subject.pattern >= 0 || subject.level >= 0) {
    bench.mode = CanvasMode::Course;
    if (subject.pattern >= 0) {
      bench.course.showPattern(subject.pattern);
    } else {
      bench.course.showLevel(subject.level + 1);
    }
    return;
  }
  bench.showSprites();
  if (subject.entity) {
    bench.reveal(selectionFor(subject));
    bench.update();
    if (subject.field == "motion") {
      bench.mode = CanvasMode::Motion;
    }
  }
  if (!subject.entity || (subject.box < 0 && !subject.field.empty())) {
    bench.sideTab = subject.entity ? SideTab::Properties : SideTab::Rules;
  }
  bench.inspector.culpritField = subject.field;
  bench.inspector.focusField = subject.field;
}

void drawCanvas(PackWorkbench& bench) {
  bench.camera.surface(ImGui::GetContentRegionAvail(),
                       bench.shell.held(GLFW_KEY_SPACE) && !bench.playtest.running());
  bench.previewHasKeys = bench.previewHasKeys && !ImGui::IsItemActivated();
  // Each view handles the pointer first, and is drawn once the edit has been taken in.
  const auto handle = [&](auto& view) -> auto& {
    handlePointer(view);
    bench.update();
    return view;
  };
  if (bench.mode == CanvasMode::Height) {
    drawHeightView(handle(bench.heightView));
  } else if (bench.mode == CanvasMode::Motion) {
    drawMotionView(handle(bench.motionView));
  } else if (bench.mode == CanvasMode::Probe) {
    drawProbeView(handle(bench.probeView));
  } else {
    handle(bench.boxView).crashed.clear();
    if (const std::optional<CrashedBoxes> crash = bench.playtest.crashedBoxes()) {
      bench.boxView.crashed = {crash->trex, crash->obstacle};
    }
    drawBoxView(bench.boxView, [&] {
      drawCanvasNotices(bench.panel, bench.background.findings());
      drawGroupPreviews(bench.panel);
    });
  }
  drawZoom(bench.camera);
}

void drawList(PackWorkbench& bench) {
  constexpr std::array commands{"edit-boxes", "course", "world"};
  const std::array showing{bench.showsSprites(), bench.inCourse(), bench.inWorld()};
  auto view = static_cast<int>(std::ranges::find(showing, true) - showing.begin());
  if (segmented("view", {"Sprites", "Course", "World"}, view, ImGui::GetContentRegionAvail().x)) {
    runCommand(bench.shell, commands[view]);
  }
  tooltip(
      "Sprites: the hero and the obstacles  (E)\nCourse: levels, patterns and the finish  (Q)\n"
      "World: scenery, sounds, name and author  (W)");
  if (bench.inWorld()) {
    drawWorldList(bench.world);
  } else if (bench.inCourse()) {
    drawCourseList(bench.course);
  } else {
    drawEntityList(bench.entityList);
  }
}

void drawCourseStage(PackWorkbench& bench, const Bounds& stage) {
  const Bounds canvas{stage.min + px(0, 66), stage.max - px(0, 8)};
  drawClearWindow("toolbar", {stage.min, {stage.max.x, canvas.min.y}}, px(8, 6),
                  [&] { drawLevelTimeline(bench.course); });
  bench.update();
  drawClearWindow("canvas", canvas, {}, [&] {
    if (!bench.course.showsPattern()) {
      drawLevelPreview(bench.course);
      return;
    }
    bench.camera.surface(ImGui::GetContentRegionAvail(),
                         bench.shell.held(GLFW_KEY_SPACE) && !bench.playtest.running());
    bench.previewHasKeys = bench.previewHasKeys && !ImGui::IsItemActivated();
    dragParts(bench.course);
    bench.update();
    drawPatternStrip(bench.course);
  });
}

void drawSpriteStage(PackWorkbench& bench, const Bounds& stage) {
  const auto toolbar = [&] {
    drawToolbar(bench.panel, {{"edit-boxes", "Boxes", "edit them"},
                              {"set-height", "Height", "drag the obstacle up and down"},
                              {"set-motion", "Motion", "give it a path"},
                              {"probe", "Probe", "drag the hero against it"}});
  };
  const auto timeline = [&] {
    static const pack::FieldInfo duration = pack::fieldInfo(pack::Section::Frame, "duration");
    drawTimeline(bench.panel, duration.minimum, duration.maximum);
  };
  drawStage(stage, [&] { drawCanvas(bench); }, toolbar, timeline);
}

void drawWorldStage(PackWorkbench& bench, const Bounds& stage) {
  const Bounds canvas{stage.min + px(0, 40), stage.max - px(0, 8)};
  drawClearWindow("canvas", canvas, {}, [&] { drawWorldView(bench.world); });
  bench.update();
  drawClearWindow("toolbar", {stage.min, {stage.max.x, canvas.min.y}}, px(8, 6),
                  [&] { drawWorldToolbar(bench.world); });
}

void drawSidePanel(PackWorkbench& bench) {
  if (bench.inWorld()) {
    drawWorldFields(bench.world);
    return;
  }
  if (bench.inCourse()) {
    gap(0);
    if (bench.course.showsPattern()) {
      drawPatternFields(bench.course);
    } else {
      drawLevelFields(bench.course);
    }
    return;
  }
  if (bench.editsMotion()) {
    drawMotionFields(bench.motionView);
    return;
  }
  auto tab = static_cast<int>(bench.sideTab);
  tabs("tabs", {"Boxes", "Properties", "Rules"}, tab);
  bench.sideTab = static_cast<SideTab>(tab);
  gap(0);
  ImGui::PushID(tab);
  ImGui::BeginChild("content");
  if (bench.sideTab == SideTab::Boxes) {
    drawBoxTab(bench.panel, bench.background);
    if (!bench.shell.settings.dockOpen || bench.dockTab != DockTab::Fairness) {
      drawFairnessSummary(bench.fairnessPanel);
    }
  } else if (bench.sideTab == SideTab::Properties) {
    drawProperties(bench.inspector);
  } else {
    drawRules(bench.inspector);
  }
  ImGui::EndChild();
  ImGui::PopID();
}

Health healthOf(const PackWorkbench& bench) {
  Health health{bench.problemList.count(json::Severity::Error),
                bench.problemList.count(json::Severity::Warning)};
  if (bench.audit.state() == FairnessAudit::State::Running) {
    health.pending = "Checking fairness…";
  } else if (bench.audit.state() == FairnessAudit::State::OnRequest) {
    health.pending = "Fairness not checked";
  }
  return health;
}

void drawDock(PackWorkbench& bench) {
  const Health health = healthOf(bench);
  const int tab = drawDockTabs(bench.shell, "Play-test", "Fairness",
                               health.errors + health.warnings, static_cast<int>(bench.dockTab));
  if (tab == static_cast<int>(DockTab::Playtest)) {
    drawCrashReport(bench.playtestPanel);
  }
  const bool roomy =
      !bench.playtest.run().state.crashed() && bench.playtest.verdict() == Playtest::Verdict::None;
  const std::string play = roomy ? "Play in the game" : "";
  alignRight(ImGui::GetFrameHeight() + buttonWidth(play, true) + px(4));
  commandIcon(bench.shell, "play-in-game", icon::screen, "The real game, with your unsaved edits.",
              play);
  ImGui::SameLine(0, px(4));
  drawFoldButton(bench.shell);
  if (tab < 0) {
    return;
  }
  bench.dockTab = static_cast<DockTab>(tab);
  ImGui::PushID(tab);
  if (bench.dockTab == DockTab::Playtest) {
    drawPlaytestPanel(bench.playtestPanel);
  } else if (bench.dockTab == DockTab::Fairness) {
    drawFairnessPanel(bench.fairnessPanel);
  } else if (bench.dockTab == DockTab::History) {
    drawHistoryList(bench.panel, changedEntityTitle);
  } else if (const Problem click = drawProblemList(bench.problemList);
             click.diagnostic != nullptr) {
    goToCulprit(bench, click);
  }
  ImGui::PopID();
}

}  // namespace

void PackWorkbench::draw() {
  // Until the user sets a height, the play-test's field just fills the width that it has.
  const auto [list, stage, side, dock, status] =
      layOutDesk(shell.settings, [](float width) { return 50 + ((width - 340) / 4); });
  // The canvas comes first, so that the other panels show the effect of a drag in the same frame.
  if (inWorld()) {
    drawWorldStage(*this, stage);
  } else if (inCourse()) {
    drawCourseStage(*this, stage);
  } else {
    drawSpriteStage(*this, stage);
  }
  drawWindow("list", list, px(8, 8), [&] { drawList(*this); });
  update();
  drawWindow("side", side, px(14, 6), [&] { drawSidePanel(*this); });
  drawWindow("dock", dock, px(12, 6), [&] { drawDock(*this); });
  drawStatusBar(shell, status, healthOf(*this));
}

}  // namespace rexbox::editor
