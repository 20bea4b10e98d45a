#include "editor/runner/app/workspace.hpp"

#include <algorithm>
#include <utility>

namespace rexbox::editor {
Workspace::Workspace(Shell& shell, std::unique_ptr<Project> opened)
    : Editing(opened->document),
      project(*opened),
      background(shell.wakeUp),
      audit(shell.wakeUp),
      playtest(packOf(document)),
      panel{shell, *this},
      owned_(std::move(opened)),
      playedRevision_(document.revision()),
      compiler_(shell.wakeUp) {}

bool Workspace::deliver() {
  const bool compiled = compiler_.deliver();
  const bool audited = audit.deliver();
  return background.deliver() || compiled || audited;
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

void Workspace::update() {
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

  if (fairnessPanel.question.type != lastType) {
    fairnessPanel.question = {lastType};
  }
  background.update(document, fairnessPanel.question);
  audit.update(document);
  if (const auto layers = static_cast<int>(world.scenery().layers.size());
      world.part.layer >= layers) {
    world.part = layers > 0 ? WorldPart{WorldPart::Kind::Layer, layers - 1} : WorldPart{};
  }

  syncPlaytest();
  if (const PlaySetup& setup = playtest.setup();
      !setup.only.empty() && lastType >= 0 && setup.only != packOf(shown).type(lastType).name) {
    playtest.change({setup.seed, setup.speed, packOf(shown).type(lastType).name});
  }
  if (!panel.shell.settings.dockOpen || dockTab != DockTab::Playtest) {
    playtest.pause();
  } else if (replayWhenSettled_ && !document.inGesture()) {
    replayWhenSettled_ = false;
    playtest.replayCrash();
  }
}

}  // namespace rexbox::editor
