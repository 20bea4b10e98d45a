#pragma once

#include "editor/runner/model/project.hpp"
#include "editor/runner/model/recovery.hpp"
#include "editor/runner/panels/panels.hpp"
#include "editor/runner/world/world.hpp"

namespace rexbox::editor {

/// In `World`, the list and the side panel change too.
enum class CanvasMode : std::uint8_t { Boxes, Height, Probe, World };
enum class SideTab : std::uint8_t { Boxes, Properties, Rules };
enum class DockTab : std::uint8_t { Playtest, Fairness, Problems, History };

/// An open pack, what is worked out from it, and the panels that show it.
class Workspace : public Editing {
 public:
  Workspace(Shell& shell, std::unique_ptr<Project> opened);

  /// Brings `shown`, the analysis and the play-test up to date with the document.
  void update();
  /// Takes in work from other threads. False if there was none.
  bool deliver();
  /// Whether frames must keep coming without input.
  bool animated() const {
    return playtest.running() || animationStart || (inWorld() && world.moving);
  }
  bool inWorld() const { return mode == CanvasMode::World; }

  Project& project;
  Recovery recovery;
  BackgroundAnalysis background;
  FairnessAudit audit;
  Playtest playtest;
  /// The obstacle type last selected, or -1 if the pack has none.
  int lastType = 0;
  CanvasMode mode = CanvasMode::Boxes;
  SideTab sideTab = SideTab::Boxes;
  DockTab dockTab = DockTab::Playtest;

  Panel panel;
  BoxView boxView{panel, background.coverage()};
  HeightView heightView{panel};
  ProbeView probeView{panel, lastType};
  EntityList entityList{panel, background, audit};
  ProblemList problemList{panel, background, audit, project.fileFindings(), playtest};
  WorldPanel world{panel};
  Inspector inspector{panel, background};
  PlaytestPanel playtestPanel{panel, playtest};
  FairnessPanel fairnessPanel{panel, background, playtest};

 private:
  void syncPlaytest();

  std::unique_ptr<Project> owned_;
  std::uint64_t playedRevision_ = 0;
  std::uint64_t compilingRevision_ = 0;
  bool replayWhenSettled_ = false;
  std::optional<PlayData> replaced_;
  tasks::Worker compiler_;
};

}  // namespace rexbox::editor
