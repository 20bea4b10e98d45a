#pragma once

#include "editor/runner/course/course.hpp"
#include "editor/runner/model/project.hpp"
#include "editor/runner/model/recovery.hpp"
#include "editor/runner/panels/panels.hpp"
#include "editor/runner/world/world.hpp"
#include "editor/ui/canvas/workbench.hpp"

namespace rexbox::editor {

/// In `Course` and `World`, the list and the side panel change too.
enum class CanvasMode : std::uint8_t { Boxes, Height, Motion, Probe, Course, World };
enum class SideTab : std::uint8_t { Boxes, Properties, Rules };
enum class DockTab : std::uint8_t { Playtest, Fairness, Problems, History };

/// An open pack, what is worked out from it, and the panels that show it.
class Workspace : public Workbench {
 public:
  Workspace(Shell& shell, std::unique_ptr<Project> loaded);

  void update() override;
  bool deliver() override;
  bool animated() const override {
    return playtest.running() || animationStart ||
           (inWorld() && (world.moving || world.hearsMusic)) || (editsMotion() && motionView.plays);
  }
  bool inWorld() const { return mode == CanvasMode::World; }
  bool inCourse() const { return mode == CanvasMode::Course; }
  bool showsSprites() const override { return !inWorld() && !inCourse(); }
  void showBoxes() override { mode = CanvasMode::Boxes; }
  bool editsMotion() const { return mode == CanvasMode::Motion && !showsTrex(shown); }
  /// What should be playing now.
  scene::Music music() const;

  Project& project;
  BackgroundAnalysis background;
  FairnessAudit audit;
  PassageStudy passages;
  Playtest playtest;
  /// The obstacle type last selected, or -1 if the pack has none.
  int lastType = 0;
  CanvasMode mode = CanvasMode::Boxes;
  SideTab sideTab = SideTab::Boxes;
  DockTab dockTab = DockTab::Playtest;

  BoxView boxView{panel, background.coverage()};
  HeightView heightView{panel};
  MotionView motionView{panel, passages};
  ProbeView probeView{panel, lastType};
  EntityList entityList{panel, background, audit};
  ProblemList problemList{
      panel,    background,
      audit,    project.fileFindings(),
      playtest, [this](const analysis::Variant& culprit) { revealCulprit(culprit); }};
  CoursePanel course{panel, passages, background, audit};
  WorldPanel world{panel};
  Inspector inspector{panel, background};
  PlaytestPanel playtestPanel{panel, playtest};
  FairnessPanel fairnessPanel{panel, background, playtest};

 private:
  void syncPlaytest();
  void followSelection();
  void revealCulprit(const analysis::Variant& culprit);
  void announceFormat();

  std::unique_ptr<Project> owned_;
  std::uint64_t playedRevision_ = 0;
  std::uint64_t compilingRevision_ = 0;
  /// The one in which the pack would be saved, as of this revision.
  int format_ = 0;
  std::uint64_t formatRevision_ = 0;
  bool replayWhenSettled_ = false;
  std::optional<PlayData> replaced_;
  tasks::Worker compiler_;
};

}  // namespace rexbox::editor
