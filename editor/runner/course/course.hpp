#pragma once

#include "editor/runner/model/edits/course_edits.hpp"
#include "editor/runner/panels/panels.hpp"

// The panels for what comes when: levels, patterns and the finish.
namespace rexbox::editor {

struct CoursePanel : Panel {
  const PassageStudy& study;
  const BackgroundAnalysis& background;
  const FairnessAudit& audit;

  const pack::Pack& shownPack() const { return packOf(work.shown); }
  bool showsPattern() const { return pattern >= 0; }
  int spawnable() const { return static_cast<int>(shownPack().types.size()) + pattern; }
  void showLevel(int chosen);
  void showPattern(int chosen);
  /// One undo step for each drag, or for each press of a button.
  void change(const std::string& label, const std::function<void(pack::Pack&)>& edit) const;
  /// Brings the panel's state up to date with the draft.
  void update();

  int level = 0;
  /// -1 while the level is on show.
  int pattern = -1;
  int part = 0;
  std::optional<double> speed;
  /// Asks for the keyboard to go to the name.
  bool wantsName = false;

  /// The order of the weight rows. It is fixed when a level is selected, with the spawnables that
  /// have a weight first, so that no row moves during an edit.
  std::vector<int> weightOrder;
  int orderedLevel = -1;

  /// While a part is dragged: its corner and the pointer as they were, and how far the pattern's
  /// start has moved left.
  struct PartGrip {
    Point corner;
    Point pointer;
    int overhang = 0;
  };
  std::optional<PartGrip> partGrip;
  /// The score at the timeline's right end, which is frozen during a drag.
  float span = 1;
  /// The level whose start is being dragged, or one more than the last for the finish.
  std::optional<int> heldMark;
};

void drawCourseList(CoursePanel& panel);
// The timeline and the preview each fill their window.
void drawLevelTimeline(CoursePanel& panel);
void drawLevelPreview(const CoursePanel& panel);
/// The camera's surface must be the last item.
void dragParts(CoursePanel& panel);
void drawPatternStrip(CoursePanel& panel);

void drawLevelFields(CoursePanel& panel);
void drawPatternFields(CoursePanel& panel);

/// A type's art, or a pattern's parts, on a small tile.
void drawSpawnableTile(const CoursePanel& panel, int spawnable, const Bounds& tile);
/// "1:05"
std::string clockOf(double seconds);

}  // namespace rexbox::editor
