#include <fmt/format.h>

#include "editor/app/actions.hpp"
#include "editor/app/command_table.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "editor/ui/shell/watched_job.hpp"

namespace rexbox::editor {
namespace {

bool isObstacle(const Draft& draft) {
  return !showsTrex(draft);
}

void flipSelection(App& app) {
  io::Result<void> flipped;
  app.work->document.edit("Flip", [&](Draft& draft) { flipped = flipEntity(draft); });
  if (!flipped) {
    app.notify("Nothing was flipped: " + flipped.error().message, ink::error);
  }
}

AppAction steppingEntity(int by) {
  return [by](App& app) {
    if (app.work->inWorld()) {
      WorldPanel& world = app.work->world;
      const std::vector<WorldPart> parts = partsOf(world.scenery());
      const auto at = std::ranges::find(parts, world.part) - parts.begin();
      world.select(parts[std::clamp<std::ptrdiff_t>(at + by, 0, std::ssize(parts) - 1)]);
      return;
    }
    if (CoursePanel& course = app.work->course; app.work->inCourse()) {
      const auto levels = static_cast<int>(course.shownPack().levels.size()) + 1;
      const int next = (course.showsPattern() ? levels + course.pattern : course.level) + by;
      next < levels ? course.showLevel(next) : course.showPattern(next - levels);
      return;
    }
    constexpr auto poses = static_cast<int>(sim::allPoses.size());
    Document& document = app.work->document;
    const sprite::EntityRef entity = document.selection().entity;
    const int row =
        pack::isTrex(entity) ? static_cast<int>(pack::poseOf(entity)) : poses + entity.id;
    const int next = std::max(0, row + by);
    document.show(next < poses || packOf(document).types.empty()
                      ? pack::trexIn(sim::allPoses[std::min(next, poses - 1)])
                      : pack::groupOf(next - poses));
  };
}

AppCommand giving(const char* id, const char* label, sim::Pose pose) {
  const auto run = [label, pose](App& app) {
    runWithProgress(
        app, "Fitting boxes",
        [&app, label, pose, before = app.work->document.draft()](const tasks::Progress&) {
          Draft result = before;
          giveFrames(result, pose);
          return [&app, label, pose, result] {
            app.work->document.edit(label, [&](Draft& draft) { draft = result; });
            app.notify(fmt::format("{} now shows those frames.", titleOf(pose)));
          };
        });
  };
  AppCommand made = command(id, label, {{'1' + static_cast<int>(pose), withAlt}}, run,
                            [pose](const Draft& draft) {
                              return showsTrex(draft) && !draft.art().sprite->empty() &&
                                     draft.selection.entity != pack::trexIn(pose);
                            });
  made.hidesIfDisabled = true;
  return made;
}

void startRenaming(App& app) {
  app.work->mode =
      app.work->showsSprites() && !app.work->editsMotion() ? app.work->mode : CanvasMode::Boxes;
  app.work->sideTab = SideTab::Properties;
  app.work->inspector.focusField = "type";
}

}  // namespace

std::vector<AppCommand> entityCommands() {
  return {
      command("add-png", "New obstacle from art…", {{'T', withCtrl}}, choosingArt(ArtUse::NewType)),
      command("add-obstacle", "New obstacle without art", {{'T', withCtrl | withShift}},
              [](App& app) {
                app.work->document.edit("Add obstacle",
                                        [](Draft& draft) { addType(draft, "OBSTACLE"); });
                startRenaming(app);
              }),
      editing("duplicate-obstacle", "Duplicate obstacle", {{'D', withCtrl | withShift}},
              duplicateType, isObstacle),
      command("rename-obstacle", "Rename obstacle", {{GLFW_KEY_F2}}, startRenaming, isObstacle),
      editing("remove-obstacle", "Remove obstacle", {{GLFW_KEY_DELETE, withCtrl}}, removeType,
              isObstacle),
      editing("revert", "Revert to the parent pack", {}, revertToParent,
              [](const Draft& draft) {
                return differsFromParent(packOf(draft), draft.selection.entity);
              }),
      editing("restore", "Restore removed obstacles", {}, restoreRemovedTypes,
              [](const Draft& draft) { return !removedTypes(packOf(draft)).empty(); }),
      {},
      command("new-hero", "New hero from art…", {{'H', withCtrl}}, choosingArt(ArtUse::Hero)),
      command("choose-art", "Choose art…", {{'R', withCtrl}}, choosingArt(ArtUse::Selection)),
      command(
          "mark-frames", "Mark frames…", {{'M', withCtrl}},
          [](App& app) {
            showArtDialog(app.work->panel, app.work->project, sliceArt(app.work->document.draft()),
                          ArtUse::Selection);
          },
          &Draft::ownsArt),
      command("flip", "Flip left to right", {{'F', withShift}}, flipSelection,
              [](const Draft&) { return true; }),
      command(
          "vanishing", "Art for when it is stomped or collected", {},
          [](App& app) {
            const sprite::EntityRef entity = app.work->document.selection().entity;
            app.work->mode = CanvasMode::Boxes;
            app.work->document.show(pack::isVanish(entity)
                                        ? entity.base()
                                        : pack::groupOf(entity.id, pack::vanishSize));
          },
          isObstacle),
      editing("remove-art", "Remove art", {}, removeArt, &Draft::ownsArt),
      {},
      command("find", "Find", {{'F', withCtrl}},
              [](App& app) {
                app.work->mode = app.work->showsSprites() ? app.work->mode : CanvasMode::Boxes;
                app.work->entityList.focusSearch = true;
              }),
      command("previous-entity", "Previous in the list", {{GLFW_KEY_PAGE_UP}}, steppingEntity(-1)),
      command("next-entity", "Next in the list", {{GLFW_KEY_PAGE_DOWN}}, steppingEntity(1)),
      command(
          "next-group-size", "Next group size", {{'G'}},
          [](App& app) {
            Document& document = app.work->document;
            const sprite::EntityRef entity = document.selection().entity;
            const int largest = pack::largestShownGroup(packOf(document), entity.id);
            document.show(pack::groupOf(entity.id, (pack::groupSize(entity) % largest) + 1));
          },
          isObstacle)};
}

std::vector<AppCommand> packFrameCommands() {
  return {giving("give-running", "Give the frames to Running", sim::Pose::Running),
          giving("give-jumping", "Give the frames to Jumping", sim::Pose::Jumping),
          giving("give-ducking", "Give the frames to Ducking", sim::Pose::Ducking),
          giving("give-waiting", "Give the frames to Waiting", sim::Pose::Waiting),
          giving("give-crashed", "Give the frames to Crashed", sim::Pose::Crashed)};
}

}  // namespace rexbox::editor
