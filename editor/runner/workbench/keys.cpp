// The keys that a pack's views and its play-test take for themselves.

#include "base/io/text.hpp"
#include "editor/runner/model/edits/motion_edits.hpp"
#include "editor/runner/workbench/pack_workbench.hpp"
#include "editor/ui/workbench/command_row.hpp"

namespace rexbox::editor {
namespace {

bool editPathByKey(MotionView& view, const InputEvent& key, int dx, int dy) {
  const auto count = static_cast<int>(typeOf(view.work.shown).motion.points.size());
  if (count == 0) {
    return false;
  }
  if (dx != 0 || dy != 0) {
    view.work.document.amend("Move a point", [&](Draft& draft) {
      sim::Path& path = editType(draft).motion;
      const auto [at, offset] = path.points[view.point];
      movePoint(path, view.point, {at - dx, {offset.x, offset.y + dy}});
    });
  } else if (key.code == 'N' && (key.modifiers & withCtrl) == 0) {
    view.point = (view.point + count + ((key.modifiers & withShift) != 0 ? -1 : 1)) % count;
  } else if (key.modifiers == 0 && isDeleteKey(key)) {
    view.change("Remove a point", [&](sim::Path& path) { removePoint(path, view.point); });
  } else {
    return false;
  }
  return true;
}

bool editPatternByKey(PackWorkbench& bench, const InputEvent& key, int dx, int dy) {
  CoursePanel& course = bench.course;
  const auto count = static_cast<int>(course.shownPack().patterns[course.pattern].parts.size());
  if (dx != 0 || dy != 0) {
    bench.document.amend("Move a part", [&](Draft& draft) {
      movePart(packOf(draft), course.pattern, course.part, dx, dy);
    });
  } else if (key.code == 'N' && (key.modifiers & withCtrl) == 0) {
    course.part = (course.part + count + ((key.modifiers & withShift) != 0 ? -1 : 1)) % count;
  } else if (key.modifiers == 0 && isDeleteKey(key)) {
    runCommand(bench.shell, "remove-part");
  } else if (key.code == 'D' && key.modifiers == withCtrl) {
    runCommand(bench.shell, "duplicate-part");
  } else {
    return false;
  }
  return true;
}

/// The arrows, N, Delete and Ctrl+D where a path or a pattern is on show. False for any other key.
bool editCourseByKey(PackWorkbench& bench, const InputEvent& key, int dx, int dy) {
  bench.update();
  if (bench.editsMotion()) {
    return editPathByKey(bench.motionView, key, dx, dy);
  }
  if (bench.editsPattern()) {
    return editPatternByKey(bench, key, dx, dy);
  }
  const bool movesLevel = bench.inCourse() && bench.course.level > 0 && dx != 0;
  if (movesLevel) {
    bench.document.amend("Move a level", [&](Draft& draft) {
      const int level = bench.course.level;
      moveLevel(packOf(draft), level, packOf(draft).levels[level - 1].from + (10 * dx));
    });
  }
  return movesLevel;
}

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
bool removePictureByKey(WorldPanel& world, const InputEvent& key) {
  const std::optional<PicturePlace> place = world.part.place();
  const bool removes = place && !key.repeat && isDeleteKey(key);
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
  return inWorld() && removePictureByKey(world, key);
}

bool PackWorkbench::steerPreview(const InputEvent& key) {
  const bool free = !shell.typing() && shell.dialog() == nullptr;
  const bool visible = shell.settings.dockOpen && dockTab == DockTab::Playtest;
  const bool hasArrows = free && visible && previewHasKeys && !playtest.run().state.over();
  const bool hasSpace = hasArrows || (free && playtest.running());
  const bool hasAttack = hasSpace && playtest.pack().trex->canAttack();
  const bool isGameKey = (hasSpace && key.code == GLFW_KEY_SPACE) ||
                         (hasAttack && key.code == 'X' && key.modifiers == 0) ||
                         (hasArrows && (key.code == GLFW_KEY_UP || key.code == GLFW_KEY_DOWN));
  const bool starts = key.code == GLFW_KEY_SPACE || playtest.tick() > 0;
  if (isGameKey && starts && key.down && !key.repeat && !playtest.running()) {
    playtest.play();
  }
  playtest.holdKeys(
      {(hasSpace && shell.held(GLFW_KEY_SPACE)) || (hasArrows && shell.held(GLFW_KEY_UP)),
       hasArrows && shell.held(GLFW_KEY_DOWN), hasAttack && shell.held('X')});
  return isGameKey;
}

}  // namespace rexbox::editor
