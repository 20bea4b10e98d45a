#pragma once

#include "editor/runner/course/course.hpp"
#include "editor/runner/model/edits/art_choice.hpp"
#include "editor/runner/model/pack_files.hpp"
#include "editor/runner/panels/panels.hpp"
#include "editor/runner/world/world.hpp"
#include "editor/ui/workbench/workbench.hpp"

namespace rexbox::editor {

/// In `Course` and `World`, the list and the side panel change too.
enum class CanvasMode : std::uint8_t { Boxes, Height, Motion, Probe, Course, World };
enum class SideTab : std::uint8_t { Boxes, Properties, Rules };
enum class DockTab : std::uint8_t { Playtest, Fairness, Problems, History };

/// An open pack, what is worked out from it, and the panels that show it.
class PackWorkbench : public Workbench {
 public:
  /// What only the app can do for it.
  struct Host {
    /// Hands the window to the real game.
    std::function<void(const pack::Pack&)> play;
    /// Closes the pack, and starts a character from the art.
    std::function<void(const std::vector<io::Path>&)> importAsCharacter;
  };

  PackWorkbench(Shell& owner, std::unique_ptr<OpenDocument> stored, Host app);

  void update() override;
  void draw() override;
  bool deliver() override;
  bool busy() const override { return background.busy(); }
  bool animated() const override {
    return playtest.running() || animationStart ||
           (inWorld() && (world.moving || world.hearsMusic)) || (editsMotion() && motionView.plays);
  }
  bool showsSprites() const override { return !inWorld() && !inCourse(); }
  void showBoxes() override { mode = CanvasMode::Boxes; }
  void showProblems() override { dockTab = DockTab::Problems; }
  std::string titleOf(const sprite::Model& model, sprite::EntityRef entity) const override {
    return editor::titleOf(pack::asPack(model), entity);
  }
  std::vector<Menu> menus() override;
  std::vector<Command> fileCommands() override;
  bool editByKey(const InputEvent& key, int dx, int dy) override;

  void takeFiles(const std::vector<io::Path>& paths) override;
  void importArt(const std::vector<io::Path>& paths) override;
  sprite::PlanReader planReader() const override;
  void showSaveAs(Saved saved) override;
  void announceSave(const sprite::SaveReport& report) override;
  const char* saveAsLabel() const override { return "Save as a mod"; }
  std::string stem() const override { return opened.place().filename().string(); }

  void advancePreview(double seconds) override { playtest.advance(seconds); }
  bool previewPlays() const override { return playtest.running(); }
  void pausePreview() override { playtest.pause(); }
  bool steerPreview(const InputEvent& key) override;
  Audio audio() const override;
  scene::Sounds takeSounds(bool deviceReady) override;

  bool inWorld() const { return mode == CanvasMode::World; }
  bool inCourse() const { return mode == CanvasMode::Course; }
  bool editsPattern() const { return inCourse() && course.showsPattern(); }
  bool editsMotion() const { return mode == CanvasMode::Motion && !showsTrex(shown); }
  /// Turns to the boxes, unless the canvas shows a sprite already.
  void showSprites() {
    if (!showsSprites()) {
      showBoxes();
    }
  }
  /// Opens the dialog that suits the art.
  void useArt(const std::vector<io::Path>& paths, ArtUse use);

  Host host;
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
      audit,    opened.textFindings(),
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

  std::uint64_t playedRevision_ = 0;
  std::uint64_t compilingRevision_ = 0;
  /// The format in which the pack would be saved, as of `formatRevision_`.
  int format_ = 0;
  std::uint64_t formatRevision_ = 0;
  bool replayWhenSettled_ = false;
  std::optional<PlayData> replaced_;
  tasks::Worker compiler_;
};

}  // namespace rexbox::editor
