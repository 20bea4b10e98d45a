#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "base/io/text.hpp"
#include "editor/runner/app/app.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/panels/panels.hpp"
#include "editor/ui/shell/commands.hpp"
#include "runner/pack/model/fields.hpp"

namespace rexbox::editor {
namespace {

constexpr ImGuiWindowFlags fixedWindow = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                                         ImGuiWindowFlags_NoScrollWithMouse |
                                         ImGuiWindowFlags_NoFocusOnAppearing;

void panel(const char* name, const Bounds& bounds, ImVec2 padding, const Action& draw) {
  ImGui::SetNextWindowPos(bounds.min);
  ImGui::SetNextWindowSize(bounds.size());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  const bool visible = ImGui::Begin(name, nullptr, fixedWindow);
  ImGui::PopStyleVar();
  if (visible) {
    draw();
  }
  ImGui::End();
}

/// `direction` is the way in which dragging makes `length` grow.
void splitter(const char* id, const Bounds& bounds, ImVec2 direction, float shown, float& length) {
  ImGui::SetCursorScreenPos(bounds.min);
  ImGui::InvisibleButton(id, bounds.size());
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
    ImGui::SetMouseCursor(direction.x != 0 ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
    fill(bounds.grown(-px(2)), ink::accent, px(1));
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 1)) {
    const ImVec2 offset = ImGui::GetMousePos() - bounds.centre();
    length = std::round((shown + (offset.x * direction.x) + (offset.y * direction.y)) / uiScale());
  }
}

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
  drawTag(work.camera.bounds().max - px(8, 8), {1, 1},
          fmt::format("{:.0f}%", work.camera.view().zoom * 100), ink::muted,
          faded(ink::panel, 0.94F));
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
  ImGui::SetNextWindowBgAlpha(0);
  panel("toolbar", {stage.min, {stage.max.x, canvas.min.y}}, px(8, 6),
        [&] { drawLevelTimeline(work.course); });
  work.update();
  ImGui::SetNextWindowBgAlpha(0);
  panel("canvas", canvas, {}, [&] {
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
  const Bounds canvas{stage.min + px(0, 40), stage.max - px(0, 72)};
  ImGui::SetNextWindowBgAlpha(0);
  panel("canvas", canvas, {}, [&] { drawCanvas(work); });
  ImGui::SetNextWindowBgAlpha(0);
  panel("toolbar", {stage.min, {stage.max.x, canvas.min.y}}, px(8, 6),
        [&] { drawToolbar(work.panel); });
  ImGui::SetNextWindowBgAlpha(0);
  panel("timeline", {{stage.min.x, canvas.max.y}, stage.max}, px(8, 6), [&] {
    static const pack::FieldInfo duration = pack::fieldInfo(pack::Section::Frame, "duration");
    drawTimeline(work.panel, duration.minimum, duration.maximum);
  });
}

void drawWorldStage(Workspace& work, const Bounds& stage) {
  const Bounds canvas{stage.min + px(0, 40), stage.max - px(0, 8)};
  ImGui::SetNextWindowBgAlpha(0);
  panel("canvas", canvas, {}, [&] { drawWorldView(work.world); });
  work.update();
  ImGui::SetNextWindowBgAlpha(0);
  panel("toolbar", {stage.min, {stage.max.x, canvas.min.y}}, px(8, 6),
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
    drawBoxList(work.panel);
    drawFitFigures(work.panel, work.background);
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
  if (iconButton(app.settings.dockOpen ? icon::down : icon::up,
                 "Fold or unfold this panel  (Ctrl+J)")) {
    runCommand(app, "dock");
  }
  if (tab < 0) {
    return;
  }
  ImGui::PushID(tab);
  if (work.dockTab == DockTab::Playtest) {
    drawPlaytestPanel(work.playtestPanel);
  } else if (work.dockTab == DockTab::Fairness) {
    drawFairnessPanel(work.fairnessPanel);
  } else if (work.dockTab == DockTab::History) {
    drawHistoryList(work.panel);
  } else if (const ProblemClick click = drawProblemList(work.problemList);
             click.diagnostic != nullptr) {
    goToCulprit(work, click);
  }
  ImGui::PopID();
}

void drawStatusBar(App& app) {
  const Workspace& work = *app.work;
  const Bounds bar = Bounds::ofWindow();
  const int errors = work.problemList.count(json::Severity::Error);
  const int warnings = work.problemList.count(json::Severity::Warning);
  const bool checking = work.audit.state() == FairnessAudit::State::Running;
  const bool unchecked = checking || work.audit.state() == FairnessAudit::State::OnRequest;
  std::string health = warnings == 0 ? "No problems" : io::counted(warnings, "warning");
  health = errors == 0 ? health : io::counted(errors, "error");
  if (unchecked) {
    health = (errors + warnings == 0 ? "" : health + ". ") +
             (checking ? "Checking fairness…" : "Fairness not checked");
  }
  const json::Severity severity = errors > 0 ? json::Severity::Error : json::Severity::Warning;
  const bool healthy = errors + warnings == 0;
  const float width = sizeOfText(health, Font::Small).x + px(36);
  ImGui::SetCursorScreenPos({bar.max.x - width, bar.min.y});
  if (ImGui::InvisibleButton("health", {width, bar.height()})) {
    runCommand(app, "problems");
  }
  drawIcon(!healthy    ? iconOf(severity)
           : unchecked ? icon::waiting
                       : icon::check,
           {bar.max.x - width + px(10), bar.centre().y}, px(14),
           !healthy    ? colorOf(severity)
           : unchecked ? ink::muted
                       : ink::good);
  drawText({bar.max.x - px(14), bar.centre().y}, {1, 0.5F}, health, ink::muted, Font::Small);

  const bool noticed = !app.notice.empty();
  drawText({bar.min.x + px(14), bar.centre().y}, {0, 0.5F},
           fitted(noticed ? app.notice : app.advice, bar.width() - width - px(30), Font::Small),
           noticed ? app.noticeColor : ink::muted, Font::Small);
}

}  // namespace

void drawWorkspace(App& app) {
  Settings& settings = app.settings;
  const ImVec2 screen = ImGui::GetIO().DisplaySize;
  const float seam = px(6);
  const Bounds all{{seam, px(38)}, screen - ImVec2{seam, px(26)}};
  const auto within = [](float length, float least, float most) {
    return std::max(px(least), std::min(px(length), std::floor(most)));
  };
  const float right = within(settings.rightWidth, 280, all.width() - px(170 + 570));
  const float left = within(settings.leftWidth, 160, all.width() - right - px(580));
  // Until the user sets a height, the play-test's field just fills the width that it has.
  const float autoDock = 50 + (((all.width() - right) / uiScale()) - 340) / 4;
  const float dock = settings.dockOpen
                         ? within(settings.dockHeight > 0 ? settings.dockHeight : autoDock, 180,
                                  all.height() - px(300))
                         : px(40);

  const Bounds side{{all.max.x - right, all.min.y}, all.max};
  const Bounds bottom{{all.min.x, all.max.y - dock}, {side.min.x - seam, all.max.y}};
  const Bounds list{all.min, {all.min.x + left, bottom.min.y - seam}};
  const Bounds stage{{list.max.x + seam, all.min.y}, {bottom.max.x, list.max.y}};

  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(screen);
  ImGui::Begin(
      "desk", nullptr,
      fixedWindow | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  fill(stage, ink::panel, px(8));
  splitter("left", {{list.max.x, list.min.y}, {stage.min.x, list.max.y}}, {1, 0}, left,
           settings.leftWidth);
  splitter("right", {{stage.max.x, side.min.y}, {side.min.x, side.max.y}}, {-1, 0}, right,
           settings.rightWidth);
  if (settings.dockOpen) {
    splitter("dock", {{all.min.x, list.max.y}, {bottom.max.x, bottom.min.y}}, {0, -1}, dock,
             settings.dockHeight);
  }
  ImGui::End();

  // The canvas comes first, so that the other panels show the effect of a drag in the same frame.
  app.work->inWorld()    ? drawWorldStage(*app.work, stage)
  : app.work->inCourse() ? drawCourseStage(*app.work, stage)
                         : drawSpriteStage(*app.work, stage);
  panel("list", list, px(8, 8), [&] { drawList(app); });
  app.work->update();
  panel("side", side, px(14, 6), [&] { drawSidePanel(app); });
  panel("dock", bottom, px(12, 6), [&] { drawDock(app); });
  ImGui::SetNextWindowBgAlpha(0);
  panel("status", {{0, all.max.y}, screen}, {}, [&] { drawStatusBar(app); });
}

}  // namespace rexbox::editor
