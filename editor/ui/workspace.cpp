#include "editor/ui/workspace.hpp"

#include <algorithm>
#include <utility>

namespace rexbox::editor {
Workspace::Workspace(const pack::Loaded& loaded, bool isTemplate, const std::function<void()>& wake)
    : project(loaded, isTemplate),
      document(project.document),
      shown(document.draft()),
      insights(wake),

      playtest(document.pack()),
      playedRevision_(document.revision()),
      compiler_(wake) {}

void Workspace::reveal(const Selection& selection) {
  document.commit();
  document.select(selection);
  mode = CanvasMode::Boxes;
  sideTab = SideTab::Boxes;
  animationStart.reset();
  search.clear();
}

bool Workspace::deliver() {
  const bool compiled = compiler_.deliver();
  return insights.deliver() || compiled;
}

void Workspace::syncPlaytest() {
  const std::uint64_t revision = document.revision();
  if (!document.inGesture() && playedRevision_ != revision) {
    compiler_.abandon();
    playedRevision_ = revision;
    playtest.load(shown.pack);
    replayWhenSettled_ = playtest.verdict() != Playtest::Verdict::None;
  } else if (document.inGesture() && compilingRevision_ != revision && !compiler_.busy()) {
    // Compiling thousands of types, or freeing them, would make a drag stutter.
    compilingRevision_ = revision;
    compiler_.submit([this, pack = shown.pack, setup = playtest.setup(),
                      replaced = std::exchange(replaced_, std::nullopt)](const std::atomic<bool>&) {
      return [this, data = PlayData(pack, setup)]() mutable {
        replaced_ = playtest.load(std::move(data));
      };
    });
  }
}

void Workspace::sync(bool dockOpen) {
  const pack::EntityRef entity = document.selection().entity;
  if (entity != shown.selection.entity ||
      pack::extentOf(document.pack(), entity) != pack::extentOf(shown.pack, entity)) {
    camera.reset();
    probeAt.reset();
  }
  if (entity.type != shown.selection.entity.type || entity.pose != shown.selection.entity.pose) {
    tool.role = entity.defaultKind();

    scrollToSelection = true;
  }
  shown = document.draft();
  lastType = std::min(entity.isTrex() ? std::max(lastType, 0) : entity.type,
                      static_cast<int>(shown.pack.types.size()) - 1);

  if (question.type != lastType) {
    question = {lastType};
  }
  insights.update(document, question);

  syncPlaytest();
  if (const PlaySetup& setup = playtest.setup();
      !setup.only.empty() && lastType >= 0 && setup.only != shown.pack.type(lastType).name) {
    playtest.change({setup.seed, setup.speed, shown.pack.type(lastType).name});
  }
  if (!dockOpen || dockTab != DockTab::Playtest) {
    playtest.pause();
  } else if (replayWhenSettled_ && !document.inGesture()) {
    replayWhenSettled_ = false;
    playtest.replayCrash();
  }
}

}  // namespace rexbox::editor
