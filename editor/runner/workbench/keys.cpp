// The keys that a pack's views and its play-test take for themselves.

#include "base/io/text.hpp"
#include "editor/runner/workbench/commands.hpp"

namespace rexbox::editor {
namespace {

void nudgeInView(PackWorkbench& bench, int dx, int dy) {
  if (bench.mode == CanvasMode::Probe && bench.probeView.at) {
    bench.probeView.at = Point{bench.probeView.at->x + real(dx), bench.probeView.at->y + real(dy)};
  } else if (bench.mode == CanvasMode::Height && !showsTrex(bench.shown)) {
    bench.document.amend("Set height", [&](Draft& draft) {
      for (int& y : editType(draft).yPos) {
        y = wholePixels(real(y + dy));
      }
    });
  } else if (const auto place = bench.world.part.place(); place && bench.inWorld()) {
    bench.document.amend("Set height", [&](Draft& draft) {
      editScenery(draft, bench.world.level,
                  [&](pack::Scenery& scenery) { lowerPicture(scenery, *place, dy); });
    });
  }
}

/// Delete, where no box is on show.
bool removePart(WorldPanel& world, const InputEvent& key) {
  const std::optional<PicturePlace> place = world.part.place();
  const bool removes =
      place && !key.repeat && (key.code == GLFW_KEY_DELETE || key.code == GLFW_KEY_BACKSPACE);
  if (removes) {
    world.change("Remove " + io::lowerCase(titleOf(*place)),
                 [&](pack::Scenery& scenery) { removePicture(scenery, *place); });
  }
  return removes;
}

}  // namespace

bool PackWorkbench::editByKey(const InputEvent& key, int dx, int dy) {
  if (editCourseByKey(*this, key, dx, dy)) {
    return true;
  }
  if ((dx != 0 || dy != 0) && mode != CanvasMode::Boxes) {
    nudgeInView(*this, dx, dy);
    return true;
  }
  return inWorld() && removePart(world, key);
}

bool PackWorkbench::steerPreview(const InputEvent& key) {
  const bool free = !shell.typing() && shell.dialog() == nullptr;
  const bool visible = shell.settings.dockOpen && dockTab == DockTab::Playtest;
  const bool hasArrows = free && visible && previewHasKeys && !playtest.run().state.over();
  const bool hasSpace = hasArrows || (free && playtest.running());
  const bool isGameKey = (hasSpace && key.code == GLFW_KEY_SPACE) ||
                         (hasArrows && (key.code == GLFW_KEY_UP || key.code == GLFW_KEY_DOWN));
  const bool starts = key.code == GLFW_KEY_SPACE && key.down && !key.repeat;
  if (isGameKey && starts && playtest.tick() == 0) {
    playtest.play();
  }
  playtest.holdKeys(
      {(hasSpace && shell.held(GLFW_KEY_SPACE)) || (hasArrows && shell.held(GLFW_KEY_UP)),
       hasArrows && shell.held(GLFW_KEY_DOWN)});
  return isGameKey;
}

}  // namespace rexbox::editor
