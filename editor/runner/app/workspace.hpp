#pragma once

#include "editor/runner/model/project.hpp"
#include "editor/runner/model/recovery.hpp"
#include "editor/runner/panels/panels.hpp"

namespace rexbox::editor {

enum class CanvasMode : std::uint8_t { Boxes, Height, Probe };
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
  bool animated() const { return playtest.running() || animationStart.has_value(); }

  Project& project;
  Recovery recovery;
  BackgroundAnalysis background;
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
  EntityList entityList{panel, background};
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
