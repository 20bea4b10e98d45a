#pragma once

#include "editor/character/model/character_files.hpp"
#include "editor/character/model/sparring.hpp"
#include "editor/character/model/track_edits.hpp"
#include "editor/ui/canvas/canvas.hpp"
#include "editor/ui/workbench/workbench.hpp"
#include "sprite/roster/rules.hpp"

namespace rexbox::editor {

enum class CharacterView : std::uint8_t { Boxes, Points, Spar };
enum class CharacterDock : std::uint8_t { Tracks, FrameData, Problems, History };

struct TrackRow {
  Track track;
  bool isPoint = false;
};

/// A span of a track, held by its first frame, its last, or else its middle.
struct SpanGrip {
  TrackRow row;
  FrameSpan span;
  bool atFirst = false;
  bool atLast = false;
  int frame = 0;
};

/// How things were when the pointer took hold of the end of a frame's column.
struct Retiming {
  float x = 0;
  double duration = 0;
  float pixelsPerMillisecond = 1;
};

/// A text field that shows only while it is typed into.
enum class Field : std::uint8_t { Closed, Opening, Focusing, Open };

struct ArtMover {
  /// Whether the view of the points moves the art, and no point.
  bool isOn = false;
  bool wholeAnimation = true;
  /// The name of the animation to show behind it, once the user has chosen. Empty for none.
  std::optional<std::string> guide;
};

/// An open character, what is worked out from it, and the state of the panels that show it.
class CharacterWorkbench : public Workbench {
 public:
  CharacterWorkbench(Shell& owner, std::unique_ptr<OpenDocument> stored);

  void update() override;
  void draw() override;
  bool deliver() override { return checker_.deliver(); }
  bool pollOwnFiles() override;
  /// While it is busy, `findings` may be out of date.
  bool busy() const override { return checker_.busy(); }
  bool animated() const override { return animationStart.has_value(); }
  bool showsSprites() const override { return hasAnimations(document.draft()); }
  void showBoxes() override { showView(CharacterView::Boxes); }
  void showProblems() override { dockTab = CharacterDock::Problems; }
  std::string titleOf(const sprite::Model& model, sprite::EntityRef entity) const override {
    return model.namesOf(entity).first;
  }
  std::vector<Menu> menus() override;
  bool editByKey(const InputEvent& key, int dx, int dy) override;

  void takeFiles(const std::vector<io::Path>& paths) override { importArt(paths); }
  void importArt(const std::vector<io::Path>& paths) override;
  sprite::PlanReader planReader() const override;
  std::vector<Choice> otherUsesOf(const io::Path& character) override;
  void showSaveAs(Saved saved) override;
  void announceSave(const sprite::SaveReport& report) override;
  const char* saveAsLabel() const override { return "Save as…"; }
  std::string stem() const override { return characterOf(document).stem(); }

  bool remembersExport() const override;
  std::optional<sprite::LastExport> lastExport() const override {
    return characterOf(document).lastExport;
  }
  void rememberExport(const sprite::LastExport& made) override;

  void showView(CharacterView next);
  /// Turns the canvas to the points, and selects one.
  void showPoint(const std::string& name);
  bool editsPoint() const { return view == CharacterView::Points && !artMover.isOn; }
  /// The findings about the text of its file and of its rules.
  json::Diagnostics textFindings() const;
  int count(json::Severity severity) const;
  /// How far the animation has played, in ms, while it plays.
  std::optional<double> playhead() const;

  CharacterView view = CharacterView::Boxes;
  CharacterDock dockTab = CharacterDock::Tracks;
  bool showsProperties = false;
  bool focusesName = false;
  /// The role that was just added and takes the keyboard. -1 for none.
  int focusedRow = -1;
  /// The row of data that was just added and takes the keyboard, as its table's title and its key.
  std::string newDataKey;
  Field marksField = Field::Closed;
  /// The name of the selected point. Empty for the origin.
  std::string point;
  std::optional<SpanGrip> grip;
  std::optional<Retiming> retiming;
  ArtMover artMover;
  /// Where the pointer took hold of a point, the art or the opponent.
  std::optional<Point> heldAt;
  /// Where the cells of the tracks and their numbers were last drawn.
  Bounds trackHead;
  Bounds trackCells;

  Coverage coverage;
  BoxView boxView{panel, coverage};
  Sparring sparring;
  sprite::Rules rules;
  /// Errors first.
  std::vector<sprite::CharacterFinding> findings;

 private:
  void check();
  void followTracks();

  /// The folder whose rules were loaded, and the places that were looked at.
  std::optional<io::Path> rulesFolder_;
  io::FileWatch rulesWatch_;
  std::uint64_t shownRevision_ = 0;
  std::uint64_t checkedRevision_ = 0;
  tasks::Worker checker_;
};

}  // namespace rexbox::editor
