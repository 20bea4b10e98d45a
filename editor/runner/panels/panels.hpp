#pragma once

#include "editor/runner/model/background_analysis.hpp"
#include "editor/runner/model/fairness_audit.hpp"
#include "editor/runner/model/passage.hpp"
#include "editor/runner/model/playtest.hpp"
#include "editor/ui/canvas/canvas.hpp"

namespace rexbox::editor {

// The runner's panels, each with what it needs and its own state. They draw into the current
// window.

/// "T-rex ducking" or "CACTUS_SMALL × 3".
std::string titleOf(const pack::Pack& pack, sprite::EntityRef entity);
/// For History: the title of the selected entity if a step has changed it, or else nothing.
std::string changedEntityTitle(const Draft& before, const Draft& after);
/// "Running" and so on.
const char* titleOf(sim::Pose pose);

/// canvas_notices.cpp: the title, and cards about the selection that offer a remedy.
void drawCanvasNotices(const Panel& panel, const std::vector<pack::Finding>& findings);
void drawGroupPreviews(const Panel& panel);
/// Fills the canvas in a view that has nothing to show for the T-rex.
void askForObstacle(const Panel& panel, const std::string& next);

struct ProblemList : Panel {
  const BackgroundAnalysis& background;
  FairnessAudit& audit;
  const json::Diagnostics& fileFindings;
  Playtest& playtest;
  /// Shows a type or a pattern that a finding blames.
  std::function<void(const analysis::Variant&)> reveal;

  int count(json::Severity severity) const;
};
/// A row of that list. One with neither `subject` nor `unfair` is about the text of a file.
struct Problem {
  const json::Diagnostic* diagnostic = nullptr;
  const pack::Subject* subject = nullptr;
  const analysis::FairnessFinding* unfair = nullptr;
};
/// Returns the row that was clicked, unless it is about fairness.
Problem drawProblemList(ProblemList& panel);

struct HeightView : Panel {
  /// The position in `yPos` that is being dragged, and the grip on it.
  int heldHeight = -1;
  Point grip;
};
void handlePointer(HeightView& panel);
void drawHeightView(const HeightView& panel);

// passage_parts.cpp: what the views of a path and of a pattern share.
/// Draws the backdrop and the ground, and returns a colour that shows on them.
ImU32 drawGround(const Panel& panel);
/// Draws an entity's art, or its boxes if it has none.
void drawActor(const Panel& panel, sprite::EntityRef entity, std::uint32_t age, Point at,
               float alpha = 1);
/// "Can be passed: full jump, 12 ticks (200 ms)" and the like, with a colour.
std::pair<std::string, ImU32> judgementOf(const analysis::TimingWindow& window);
/// The speed at which a passage is shown: the tightest, unless one is chosen.
void passageSpeedRow(const std::optional<Passage>& passage, std::optional<double>& speed);

struct MotionView : Panel {
  const PassageStudy& study;
  int point = 0;
  std::optional<double> speed;
  /// The tightest speed changes with the path, so this is frozen during a drag.
  double shownSpeed = 1;
  bool plays = true;
  /// The point as it was when its drag began, and where the pointer was.
  std::optional<std::pair<sim::PathPoint, Point>> grip;

  /// One undo step for each drag, or for each press of a button.
  void change(const std::string& label, const std::function<void(sim::Path&)>& edit) const;
  int pace() const;
  /// Brings the panel's state up to date with the draft.
  void update();
};
void handlePointer(MotionView& panel);
void drawMotionView(const MotionView& panel);
void drawMotionFields(MotionView& panel);

struct ProbeView : Panel {
  const int& lastType;
  /// The T-rex, from the obstacle's corner. Placed when the probe first shows.
  std::optional<Point> at;
  sim::Pose pose = sim::Pose::Running;
  Point grip;
};
void handlePointer(ProbeView& panel);
void drawProbeView(ProbeView& panel);

struct EntityList : Panel {
  const BackgroundAnalysis& background;
  const FairnessAudit& audit;
  std::string search;
  /// Requests for the next frame.
  bool scrollToSelection = false;
  bool focusSearch = false;
};
void drawEntityList(EntityList& panel);

struct Inspector : Panel {
  const BackgroundAnalysis& background;
  /// The field to go to on the next frame, and the one that the last finding clicked is about.
  std::string focusField;
  std::string culpritField;
};
void drawBoxTab(const Panel& panel, const BackgroundAnalysis& background);
/// Edits an exact gap of a type or a pattern, which is empty for none.
void gapControl(std::vector<int>& gap, float width);
void drawProperties(Inspector& panel);
void drawRules(Inspector& panel);

struct PlaytestPanel : Panel {
  Playtest& playtest;
  bool boxes = true;
};
void drawPlaytestPanel(PlaytestPanel& panel);
/// The part of the play-test that shares a line with the tabs.
void drawCrashReport(PlaytestPanel& panel);

struct FairnessPanel : Panel {
  const BackgroundAnalysis& background;
  Playtest& playtest;
  FairnessQuestion question;
};
void drawFairnessPanel(FairnessPanel& panel);
/// As much of the fairness panel as fits below the box list.
void drawFairnessSummary(FairnessPanel& panel);

}  // namespace rexbox::editor
