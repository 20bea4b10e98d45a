#include "editor/runner/model/edits/motion_edits.hpp"
#include "editor/runner/workbench/commands.hpp"

namespace rexbox::editor {
namespace {

using CourseEdit = std::function<void(CoursePanel&, pack::Pack&)>;

bool patternOnShow(const PackWorkbench& bench) {
  return bench.inCourse() && bench.course.showsPattern();
}

/// One undo step with the command's label, made in the Course view.
PackRow courseEdit(const char* id, const char* label, const CourseEdit& edit,
                   PackRow::Test possible = {}) {
  return {.id = id,
          .label = label,
          .run =
              [label, edit](PackWorkbench& bench) {
                bench.mode = CanvasMode::Course;
                bench.document.edit(label,
                                    [&](Draft& draft) { edit(bench.course, packOf(draft)); });
              },
          .possible = std::move(possible)};
}

void playCourse(PackWorkbench& bench) {
  const CoursePanel& course = bench.course;
  bench.playtest.restart(
      {.seed = bench.playtest.setup().seed,
       .speed = course.showsPattern() ? course.speed : std::nullopt,
       .only = course.showsPattern() ? nameOfSpawnable(course.shownPack(), course.spawnable()) : "",
       .level = course.level});
  commandOf(bench.shell, "play").run();
}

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
  } else if (key.modifiers == 0 &&
             (key.code == GLFW_KEY_DELETE || key.code == GLFW_KEY_BACKSPACE)) {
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
  } else if (key.modifiers == 0 &&
             (key.code == GLFW_KEY_DELETE || key.code == GLFW_KEY_BACKSPACE)) {
    runCommand(bench.shell, "remove-part");
  } else if (key.code == 'D' && key.modifiers == withCtrl) {
    runCommand(bench.shell, "duplicate-part");
  } else {
    return false;
  }
  return true;
}

}  // namespace

bool editCourseByKey(PackWorkbench& bench, const InputEvent& key, int dx, int dy) {
  bench.update();
  if (bench.editsMotion()) {
    return editPathByKey(bench.motionView, key, dx, dy);
  }
  if (patternOnShow(bench)) {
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

std::vector<PackRow> courseCommands() {
  const auto hasTypes = [](const PackWorkbench& bench) { return bench.lastType >= 0; };
  const auto inCourse = [](const PackWorkbench& bench) { return bench.inCourse(); };
  return {courseEdit("add-level", "Add a level",
                     [](CoursePanel& course, pack::Pack& pack) {
                       course.showLevel(
                           std::max(course.level, addLevel(pack, scoreAfter(pack, course.level))));
                       course.wantsName = true;
                     }),
          courseEdit(
              "add-pattern", "Add a pattern",
              [](CoursePanel& course, pack::Pack& pack) {
                course.showPattern(addPattern(
                    pack, std::max(course.work.shown.selection.entity.id, 0), course.level));
                course.wantsName = true;
              },
              hasTypes),
          courseEdit(
              "duplicate-pattern", "Duplicate the pattern",
              [](CoursePanel& course, pack::Pack& pack) {
                course.showPattern(duplicatePattern(pack, course.pattern));
              },
              patternOnShow),
          courseEdit(
              "remove-course-item", "Remove the level or pattern",
              [](CoursePanel& course, pack::Pack& pack) {
                if (course.showsPattern()) {
                  removePattern(pack, course.pattern);
                } else {
                  removeLevel(pack, course.level);
                }
              },
              [](const PackWorkbench& bench) {
                return patternOnShow(bench) || (bench.inCourse() && bench.course.level > 0);
              }),
          {},
          courseEdit(
              "duplicate-part", "Duplicate the part",
              [](CoursePanel& course, pack::Pack& pack) {
                course.part =
                    std::max(course.part, duplicatePart(pack, course.pattern, course.part));
              },
              patternOnShow),
          courseEdit(
              "remove-part", "Remove the part",
              [](CoursePanel& course, pack::Pack& pack) {
                removePart(pack, course.pattern, course.part);
              },
              patternOnShow),
          {},
          {.id = "play-course",
           .label = "Play the level or pattern",
           .run = playCourse,
           .possible = inCourse},
          {.id = "level-scenery",
           .label = "The level's scenery and music",
           .run =
               [](PackWorkbench& bench) {
                 bench.mode = CanvasMode::World;
                 bench.world.level = bench.course.level;
               },
           .possible = inCourse}};
}

}  // namespace rexbox::editor
