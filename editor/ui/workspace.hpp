#pragma once

#include "editor/model/box_tool.hpp"
#include "editor/model/insights.hpp"
#include "editor/model/playtest.hpp"
#include "editor/model/project.hpp"
#include "editor/model/recovery.hpp"
#include "editor/ui/viewport.hpp"

namespace rexbox::editor {

enum class CanvasMode : std::uint8_t { Boxes, Height, Probe };
enum class SideTab : std::uint8_t { Boxes, Properties, Rules };
enum class DockTab : std::uint8_t { Playtest, Fairness, Problems, History };

/// An open pack, and how the panels are showing it.
struct Workspace {
  Workspace(const pack::Loaded& loaded, bool isTemplate, const std::function<void()>& wake);

  /// Brings `shown`, the insights and the play-test up to date with the document.
  void sync(bool dockOpen);
  /// Takes in work from other threads. False if there was none.
  bool deliver();
  /// Whether frames must keep coming without input.
  bool animated() const { return playtest.running() || animationStart.has_value(); }
  /// Makes a place the selection, and brings it into view.
  void reveal(const Selection& selection);

  Project project;
  Document& document;
  /// A copy of the draft for panels to read, which stays valid while they edit the document.
  Draft shown;
  Recovery recovery;
  Insights insights;

  BoxTool tool;
  CanvasMode mode = CanvasMode::Boxes;
  Camera camera;
  /// When the timeline began to play, while it does.
  std::optional<double> animationStart;
  /// What a drag outside the box tool began with: a position in `yPos`, and the grip on it.
  int heldHeight = -1;
  Point grip;
  /// The T-rex of the probe, from the obstacle's corner. Placed when the probe first shows.
  std::optional<Point> probeAt;
  pack::Pose probePose = pack::Pose::Running;

  Playtest playtest;
  /// Whether the arrow keys steer the play-test and not the boxes.
  bool playtestHasKeys = false;
  bool playtestBoxes = true;
  FairnessQuestion question;
  /// The obstacle type last selected, or -1 if the pack has none.
  int lastType = 0;

  SideTab sideTab = SideTab::Boxes;
  DockTab dockTab = DockTab::Playtest;
  std::string search;
  /// Requests for the next frame: scroll to the selection, focus a field, or scroll to one.
  bool scrollToSelection = false;
  std::string focusField;
  /// The field that the last finding clicked is about.
  std::string culpritField;

 private:
  void syncPlaytest();

  std::uint64_t playedRevision_ = 0;
  std::uint64_t compilingRevision_ = 0;
  bool replayWhenSettled_ = false;
  std::optional<PlayData> replaced_;
  tasks::Worker compiler_;
};

}  // namespace rexbox::editor
