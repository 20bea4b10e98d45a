#include "editor/runner/workbench/commands.hpp"

namespace rexbox::editor {
namespace {

using CourseEdit = std::function<void(CoursePanel&, pack::Pack&)>;

/// One undo step with the command's label, made in the Course view.
PackRow courseEdit(const char* id, const char* label, const CourseEdit& edit,
                   PackRow::Test possible = {}) {
  const auto run = [label, edit](PackWorkbench& bench) {
    bench.mode = CanvasMode::Course;
    bench.document.edit(label, [&](Draft& draft) { edit(bench.course, packOf(draft)); });
  };
  return {.id = id, .label = label, .run = run, .possible = std::move(possible)};
}

void addNextLevel(CoursePanel& course, pack::Pack& pack) {
  course.showLevel(std::max(course.level, addLevel(pack, scoreAfter(pack, course.level))));
  course.wantsName = true;
}

void addPatternOfSelection(CoursePanel& course, pack::Pack& pack) {
  const int type = std::max(course.work.shown.selection.entity.id, 0);
  course.showPattern(addPattern(pack, type, course.level));
  course.wantsName = true;
}

void duplicateShownPattern(CoursePanel& course, pack::Pack& pack) {
  course.showPattern(duplicatePattern(pack, course.pattern));
}

void removeShownItem(CoursePanel& course, pack::Pack& pack) {
  if (course.showsPattern()) {
    removePattern(pack, course.pattern);
  } else {
    removeLevel(pack, course.level);
  }
}

void duplicateSelectedPart(CoursePanel& course, pack::Pack& pack) {
  course.part = std::max(course.part, duplicatePart(pack, course.pattern, course.part));
}

void removeSelectedPart(CoursePanel& course, pack::Pack& pack) {
  removePart(pack, course.pattern, course.part);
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

void showLevelScenery(PackWorkbench& bench) {
  bench.mode = CanvasMode::World;
  bench.world.level = bench.course.level;
}

}  // namespace

std::vector<PackRow> courseCommands() {
  const auto hasTypes = [](const PackWorkbench& bench) { return bench.lastType >= 0; };
  const auto hasItem = [](const PackWorkbench& bench) {
    return bench.editsPattern() || (bench.inCourse() && bench.course.level > 0);
  };
  const PackRow::Test inPattern = &PackWorkbench::editsPattern;
  const PackRow::Test inCourse = &PackWorkbench::inCourse;
  return {
      courseEdit("add-level", "Add a level", addNextLevel),
      courseEdit("add-pattern", "Add a pattern", addPatternOfSelection, hasTypes),
      courseEdit("duplicate-pattern", "Duplicate the pattern", duplicateShownPattern, inPattern),
      courseEdit("remove-course-item", "Remove the level or pattern", removeShownItem, hasItem),
      {},
      courseEdit("duplicate-part", "Duplicate the part", duplicateSelectedPart, inPattern),
      courseEdit("remove-part", "Remove the part", removeSelectedPart, inPattern),
      {},
      {.id = "play-course",
       .label = "Play the level or pattern",
       .run = playCourse,
       .possible = inCourse},
      {.id = "level-scenery",
       .label = "The level's scenery and music",
       .run = showLevelScenery,
       .possible = inCourse}};
}

}  // namespace rexbox::editor
