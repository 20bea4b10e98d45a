#include "editor/runner/workbench/pack_workbench.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "runner/pack/model/schemas.hpp"
#include "runner/pack/write/save.hpp"

namespace rexbox::editor {
PackWorkbench::PackWorkbench(Shell& owner, std::unique_ptr<OpenDocument> stored, Host app)
    : Workbench(owner, std::move(stored)),
      host(std::move(app)),
      background(shell.wakeUp),
      audit(shell.wakeUp),
      passages(shell.wakeUp),
      playtest(packOf(document)),
      playedRevision_(document.revision()),
      compiler_(shell.wakeUp) {}

bool PackWorkbench::deliver() {
  const bool compiled = compiler_.deliver();
  const bool audited = audit.deliver();
  const bool studied = passages.deliver();
  return background.deliver() || compiled || audited || studied;
}

Workbench::Audio PackWorkbench::audio() const {
  const bool listens = inWorld() && world.part.kind == WorldPart::Kind::Sounds;
  Audio audio{.expectsSounds = listens || (playtest.running() && shell.settings.sound)};
  if (inWorld() && world.hearsMusic && !playtest.running()) {
    audio.music = musicIn(packOf(shown), world.level).sound;
    audio.musicVolume = 1;
  } else if (shell.settings.sound && (playtest.running() || playtest.tick() > 0)) {
    // A paused run keeps its piece, so that the music goes on from the same place.
    const scene::Music music = playtest.run().music();
    audio.music = music.piece;
    audio.musicVolume = playtest.running() ? music.volume : 0;
  }
  return audio;
}

scene::Sounds PackWorkbench::takeSounds(bool deviceReady) {
  scene::Sounds sounds = playtest.takeSounds();
  if (!deviceReady || !shell.settings.sound) {
    sounds.clear();
  }
  if (deviceReady) {
    std::ranges::move(std::exchange(world.toPlay, {}), std::back_inserter(sounds));
  }
  return sounds;
}

void PackWorkbench::revealCulprit(const analysis::Variant& culprit) {
  if (const auto types = static_cast<int>(packOf(document).types.size()); culprit.type >= types) {
    mode = CanvasMode::Course;
    course.showPattern(culprit.type - types);
  } else {
    reveal({pack::groupOf(culprit.type, culprit.size)});
  }
}

void PackWorkbench::announceFormat() {
  if (document.inGesture() ||
      std::exchange(formatRevision_, document.revision()) == document.revision()) {
    return;
  }
  const pack::Pack& pack = packOf(shown);
  const int stated = pack.document(pack::PackFile::Manifest) ? pack::formatOf(pack.documents) : 1;
  // Only the files tell whether a field is the pack's own, and rendering them takes a while.
  const int format = stated < formatInUse(pack) ? formatToSave(pack) : stated;
  if (std::exchange(format_, format) < format && format > stated) {
    shell.notify(fmt::format("This moves the pack to format {}, which an older Rexbox cannot open. "
                             "Undo takes it back.",
                             format),
                 ink::warning);
  }
}

void PackWorkbench::syncPlaytest() {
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

void PackWorkbench::followSelection() {
  if (std::exchange(revealed, false)) {
    mode = CanvasMode::Boxes;
    sideTab = SideTab::Boxes;
    animationStart.reset();
    entityList.search.clear();
  }
  // The Motion view does not show which boxes are selected, so a stray key must not change one.
  if (mode == CanvasMode::Motion && !document.selection().boxes.empty()) {
    document.selectBoxes({});
  }
  if (document.draft().frameCount() == 1 || tool.pressed() || document.inGesture()) {
    animationStart.reset();
  }
  if (animationStart) {
    const double ticks = (shell.now - *animationStart) * sim::ticksPerSecond;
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
    motionView.point = 0;
  }
  shown = document.draft();
  lastType = std::min(pack::isTrex(entity) ? std::max(lastType, 0) : entity.id,
                      static_cast<int>(packOf(shown).types.size()) - 1);
}

void PackWorkbench::update() {
  followSelection();
  if (fairnessPanel.question.type != lastType) {
    fairnessPanel.question = {lastType};
  }
  background.update(document, fairnessPanel.question);
  audit.update(document);
  world.update();
  course.update();
  if (editsPattern()) {
    passages.update(document, course.spawnable(), course.speed);
  } else {
    passages.update(document, editsMotion() ? lastType : -1, motionView.speed);
  }
  motionView.update();
  announceFormat();

  syncPlaytest();
  if (PlaySetup setup = playtest.setup().seeded(); !setup.only.empty() && lastType >= 0) {
    const std::string& selected =
        nameOfSpawnable(packOf(shown), editsPattern() ? course.spawnable() : lastType);
    if (std::exchange(setup.only, selected) != selected) {
      playtest.change(setup);
    }
  }
  if (!shell.settings.dockOpen || dockTab != DockTab::Playtest) {
    playtest.pause();
  } else if (replayWhenSettled_ && !document.inGesture()) {
    replayWhenSettled_ = false;
    playtest.replayCrash();
  }
}

}  // namespace rexbox::editor
