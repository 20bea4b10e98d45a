#include "editor/app/command_table.hpp"
#include "editor/runner/model/edits/motion_edits.hpp"

namespace rexbox::editor {
namespace {

using CourseEdit = std::function<void(CoursePanel&, pack::Pack&)>;

bool patternOnShow(const App& app) {
  return app.work->inCourse() && app.work->course.showsPattern();
}

/// One undo step with the command's label, made in the course's room.
AppCommand courseEdit(const char* id, const char* label, const CourseEdit& edit,
                      AppTest possible = {}) {
  return {.id = id,
          .label = label,
          .run =
              [label, edit](App& app) {
                app.work->mode = CanvasMode::Course;
                app.work->document.edit(
                    label, [&](Draft& draft) { edit(app.work->course, packOf(draft)); });
              },
          .possible = std::move(possible)};
}

void playCourse(App& app) {
  Workspace& work = *app.work;
  const CoursePanel& course = work.course;
  work.playtest.restart(
      {.seed = work.playtest.setup().seed,
       .speed = course.showsPattern() ? course.speed : std::nullopt,
       .only = course.showsPattern() ? nameOfSpawnable(course.shownPack(), course.spawnable()) : "",
       .level = course.level});
  commandOf(app, "play").run();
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

bool editPatternByKey(App& app, const InputEvent& key, int dx, int dy) {
  CoursePanel& course = app.work->course;
  const auto count = static_cast<int>(course.shownPack().patterns[course.pattern].parts.size());
  if (dx != 0 || dy != 0) {
    app.work->document.amend("Move a part", [&](Draft& draft) {
      movePart(packOf(draft), course.pattern, course.part, dx, dy);
    });
  } else if (key.code == 'N' && (key.modifiers & withCtrl) == 0) {
    course.part = (course.part + count + ((key.modifiers & withShift) != 0 ? -1 : 1)) % count;
  } else if (key.modifiers == 0 &&
             (key.code == GLFW_KEY_DELETE || key.code == GLFW_KEY_BACKSPACE)) {
    runCommand(app, "remove-part");
  } else if (key.code == 'D' && key.modifiers == withCtrl) {
    runCommand(app, "duplicate-part");
  } else {
    return false;
  }
  return true;
}

}  // namespace

bool editCourseByKey(App& app, const InputEvent& key, int dx, int dy) {
  Workspace& work = *app.work;
  work.update();
  if (work.editsMotion()) {
    return editPathByKey(work.motionView, key, dx, dy);
  }
  if (patternOnShow(app)) {
    return editPatternByKey(app, key, dx, dy);
  }
  const bool movesLevel = work.inCourse() && work.course.level > 0 && dx != 0;
  if (movesLevel) {
    work.document.amend("Move a level", [&](Draft& draft) {
      const int level = work.course.level;
      moveLevel(packOf(draft), level, packOf(draft).levels[level - 1].from + (10 * dx));
    });
  }
  return movesLevel;
}

std::vector<AppCommand> courseCommands() {
  const auto hasTypes = [](const App& app) { return app.work->lastType >= 0; };
  const auto inCourse = [](const App& app) { return app.work->inCourse(); };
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
                course.showsPattern() ? removePattern(pack, course.pattern)
                                      : removeLevel(pack, course.level);
              },
              [](const App& app) {
                return patternOnShow(app) || (app.work->inCourse() && app.work->course.level > 0);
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
               [](App& app) {
                 app.work->mode = CanvasMode::World;
                 app.work->world.level = app.work->course.level;
               },
           .possible = inCourse}};
}

}  // namespace rexbox::editor
