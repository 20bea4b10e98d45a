#include "editor/app/workspace.hpp"

#include <algorithm>
#include <utility>

#include "runner/pack/model/schemas.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::editor {
Workspace::Workspace(Shell& shell, std::unique_ptr<Project> loaded)
    : Workbench(shell, *loaded),
      project(*loaded),
      background(shell.wakeUp),
      audit(shell.wakeUp),
      passages(shell.wakeUp),
      playtest(packOf(document)),
      owned_(std::move(loaded)),
      playedRevision_(document.revision()),
      compiler_(shell.wakeUp) {}

bool Workspace::deliver() {
  const bool compiled = compiler_.deliver();
  const bool audited = audit.deliver();
  const bool studied = passages.deliver();
  return background.deliver() || compiled || audited || studied;
}

scene::Music Workspace::music() const {
  if (inWorld() && world.hearsMusic && !playtest.running()) {
    return {musicIn(packOf(shown), world.level).sound, 1};
  }
  scene::Music music = (playtest.running() || playtest.tick() > 0) && panel.shell.settings.sound
                           ? playtest.run().music()
                           : scene::Music{};
  music.volume = playtest.running() ? music.volume : 0;
  return music;
}

void Workspace::revealCulprit(const analysis::Variant& culprit) {
  if (const auto types = static_cast<int>(packOf(document).types.size()); culprit.type >= types) {
    mode = CanvasMode::Course;
    course.showPattern(culprit.type - types);
  } else {
    reveal({pack::groupOf(culprit.type, culprit.size)});
  }
}

void Workspace::announceFormat() {
  if (document.inGesture() ||
      std::exchange(formatRevision_, document.revision()) == document.revision()) {
    return;
  }
  const pack::Pack& pack = packOf(shown);
  const int stated = pack.document(pack::PackFile::Manifest) ? pack::formatOf(pack.documents) : 1;
  // Only the files tell whether a field is the pack's own, and rendering them takes a while.
  const int format = stated == 1 && usesFormat2(pack) ? formatToSave(pack) : stated;
  if (std::exchange(format_, format) == 1 && format > stated) {
    panel.shell.notify(
        "This moves the pack to format 2, which an older Rexbox cannot open. Undo takes it back.",
        ink::warning);
  }
}

void Workspace::syncPlaytest() {
  const std::uint64_t revision = document.revision();
  if (!document.inGesture() && playedRevision_ != revision) {
    compiler_.abandon();
    playedRevision_ = revision;
    playtest.load(packOf(shown));
    replayWhenSettled_ = playtest.verdict() != Playtest::Verdict::None;
  } else if (document.inGesture() && compilingRevision_ != revision && !compiler_.busy()) {
    // Compiling thousands of types, or freeing them, would make a drag stutter.
    compilingRevision_ = revision;
    compiler_.submit([this, pack = packOf(shown), setup = playtest.setup(),
                      replaced = std::exchange(replaced_, std::nullopt)](const std::atomic<bool>&) {
      return [this, data = PlayData(pack, setup)]() mutable {
        replaced_ = playtest.load(std::move(data));
      };
    });
  }
}

void Workspace::followSelection() {
  if (std::exchange(revealed, false)) {
    mode = CanvasMode::Boxes;
    sideTab = SideTab::Boxes;
    animationStart.reset();
    entityList.search.clear();
  }
  if (document.draft().frameCount() == 1 || tool.pressed() || document.inGesture()) {
    animationStart.reset();
  }
  if (animationStart) {
    const double ticks = (panel.shell.now - *animationStart) * sim::ticksPerSecond;
    document.showFrame(
        pack::timelineOf(document.draft().art()).frameAt(static_cast<std::uint32_t>(ticks)));
  }
  const sprite::EntityRef entity = document.selection().entity;
  if (entity != shown.selection.entity ||
      extentOf(packOf(document), entity) != extentOf(shown.model(), entity)) {
    camera.reset();
    probeView.at.reset();
  }
  if (entity.id != shown.selection.entity.id ||
      pack::poseOf(entity) != pack::poseOf(shown.selection.entity)) {
    tool.role = document.draft().info().defaultKind;
    entityList.scrollToSelection = true;
  }
  shown = document.draft();
  lastType = std::min(pack::isTrex(entity) ? std::max(lastType, 0) : entity.id,
                      static_cast<int>(packOf(shown).types.size()) - 1);
}

void Workspace::update() {
  followSelection();
  if (fairnessPanel.question.type != lastType) {
    fairnessPanel.question = {lastType};
  }
  background.update(document, fairnessPanel.question);
  audit.update(document);
  world.update();
  course.update();
  const bool showsPattern = inCourse() && course.showsPattern();
  passages.update(document,
                  showsPattern    ? course.spawnable()
                  : editsMotion() ? lastType
                                  : -1,
                  showsPattern ? course.speed : motionView.speed);
  motionView.update();
  announceFormat();

  syncPlaytest();
  if (PlaySetup setup = playtest.setup().seeded(); !setup.only.empty() && lastType >= 0) {
    const std::string& selected =
        nameOfSpawnable(packOf(shown), showsPattern ? course.spawnable() : lastType);
    if (std::exchange(setup.only, selected) != selected) {
      playtest.change(setup);
    }
  }
  if (!panel.shell.settings.dockOpen || dockTab != DockTab::Playtest) {
    playtest.pause();
  } else if (replayWhenSettled_ && !document.inGesture()) {
    replayWhenSettled_ = false;
    playtest.replayCrash();
  }
}

}  // namespace rexbox::editor
