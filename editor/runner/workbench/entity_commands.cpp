#include <fmt/format.h>

#include "editor/core/frame_edits.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "editor/runner/workbench/commands.hpp"
#include "editor/ui/shell/watched_job.hpp"

namespace rexbox::editor {
namespace {

bool isObstacle(const Draft& draft) {
  return !showsTrex(draft);
}

void flipSelection(PackWorkbench& bench) {
  io::Result<void> flipped;
  bench.document.edit("Flip", [&](Draft& draft) { flipped = flipEntity(draft); });
  if (!flipped) {
    bench.shell.notify("Nothing was flipped: " + flipped.error().message, ink::error);
  }
}

PackRow::Run steppingEntity(int by) {
  return [by](PackWorkbench& bench) {
    if (bench.inWorld()) {
      WorldPanel& world = bench.world;
      const std::vector<WorldPart> parts = partsOf(world.scenery());
      const auto at = std::ranges::find(parts, world.part) - parts.begin();
      world.select(parts[std::clamp<std::ptrdiff_t>(at + by, 0, std::ssize(parts) - 1)]);
      return;
    }
    if (CoursePanel& course = bench.course; bench.inCourse()) {
      const auto levels = static_cast<int>(course.shownPack().levels.size()) + 1;
      const int next = (course.showsPattern() ? levels + course.pattern : course.level) + by;
      if (next < levels) {
        course.showLevel(next);
      } else {
        course.showPattern(next - levels);
      }
      return;
    }
    constexpr auto poses = static_cast<int>(sim::allPoses.size());
    Document& document = bench.document;
    const sprite::EntityRef entity = document.selection().entity;
    const int row =
        pack::isTrex(entity) ? static_cast<int>(pack::poseOf(entity)) : poses + entity.id;
    const int next = std::max(0, row + by);
    document.show(next < poses || packOf(document).types.empty()
                      ? pack::trexIn(sim::allPoses[std::min(next, poses - 1)])
                      : pack::groupOf(next - poses));
  };
}

PackRow giving(const char* id, const char* label, sim::Pose pose) {
  const auto run = [label, pose](PackWorkbench& bench) {
    runWithProgress(
        bench.shell, "Fitting boxes",
        [&bench, label, pose, before = bench.document.draft()](const tasks::Progress&) {
          Draft result = before;
          giveFrames(result, pose);
          return [&bench, label, pose, result] {
            bench.document.edit(label, [&](Draft& draft) { draft = result; });
            bench.shell.notify(fmt::format("{} now shows those frames.", titleOf(pose)));
          };
        });
  };
  PackRow made = PackRow{
      id, label, {{'1' + static_cast<int>(pose), withAlt}}, run, [pose](const Draft& draft) {
        return showsTrex(draft) && !draft.art().sprite->empty() &&
               draft.selection.entity != pack::trexIn(pose);
      }};
  made.hidesIfDisabled = true;
  return made;
}

PackRow::Run choosingArt(ArtUse use) {
  return [use](PackWorkbench& bench) {
    browseForArt(bench.shell,
                 [&bench, use](const std::vector<io::Path>& paths) { bench.useArt(paths, use); });
  };
}

void startRenaming(PackWorkbench& bench) {
  if (!bench.showsSprites() || bench.editsMotion()) {
    bench.showBoxes();
  }
  bench.sideTab = SideTab::Properties;
  bench.inspector.focusField = "type";
}

void addBareObstacle(PackWorkbench& bench) {
  bench.document.edit("Add obstacle", [](Draft& draft) { addType(draft, "OBSTACLE"); });
  startRenaming(bench);
}

void addHole(PackWorkbench& bench) {
  bench.document.edit("Add a hole", [](Draft& draft) {
    addType(draft, "HOLE");
    // Wide enough to fall into at any speed that the pack reaches.
    const pack::Pack& pack = packOf(draft);
    const int width =
        pack::shapeOf(pack, {}, 0).solid.width + static_cast<int>(7 * pack.rules.topSpeed());
    pack::ObstacleDef& type = editType(draft);
    type.width = width;
    type.height = sim::fieldHeight - sim::groundLine;
    type.yPos = {sim::groundLine};
    type.single.boxes = sprite::Boxes{{{0, 0, width, type.height}, Kind::Hole}};
  });
  startRenaming(bench);
}

void markOwnFrames(PackWorkbench& bench) {
  showArtDialog(bench, sliceArt(bench.document.draft()), ArtUse::Selection);
}

void toggleVanishing(PackWorkbench& bench) {
  const sprite::EntityRef entity = bench.document.selection().entity;
  bench.showBoxes();
  bench.document.show(pack::isVanish(entity) ? entity.base()
                                             : pack::groupOf(entity.id, pack::vanishSize));
}

void startSearch(PackWorkbench& bench) {
  bench.showSprites();
  bench.entityList.focusSearch = true;
}

void showNextGroup(PackWorkbench& bench) {
  const sprite::EntityRef entity = bench.document.selection().entity;
  const int largest = pack::maxShownGroup(packOf(bench.document), entity.id);
  bench.document.show(pack::groupOf(entity.id, (pack::groupSize(entity) % largest) + 1));
}

}  // namespace

std::vector<PackRow> entityCommands() {
  const auto anySprite = [](const Draft&) { return true; };
  return {
      {"add-png", "New obstacle from art…", {{'T', withCtrl}}, choosingArt(ArtUse::NewType)},
      {"add-obstacle", "New obstacle without art", {{'T', withCtrl | withShift}}, addBareObstacle},
      {"add-hole", "New hole in the ground", {}, addHole},
      PackRow::editing("duplicate-obstacle", "Duplicate obstacle", {{'D', withCtrl | withShift}},
                       duplicateType, isObstacle),
      {"rename-obstacle", "Rename obstacle", {{GLFW_KEY_F2}}, startRenaming, isObstacle},
      PackRow::editing("remove-obstacle", "Remove obstacle", {{GLFW_KEY_DELETE, withCtrl}},
                       removeType, isObstacle),
      PackRow::editing("revert", "Revert to the parent pack", {}, revertToParent,
                       [](const Draft& draft) {
                         return differsFromParent(packOf(draft), draft.selection.entity);
                       }),
      PackRow::editing("restore", "Restore removed obstacles", {}, restoreRemovedTypes,
                       [](const Draft& draft) { return !removedTypes(packOf(draft)).empty(); }),
      {},
      {"new-hero", "New hero from art…", {{'H', withCtrl}}, choosingArt(ArtUse::Hero)},
      {"choose-art", "Choose art…", {{'R', withCtrl}}, choosingArt(ArtUse::Selection)},
      {"mark-frames", "Mark frames…", {{'M', withCtrl}}, markOwnFrames, &Draft::ownsArt},
      {"flip", "Flip left to right", {{'F', withShift}}, flipSelection, anySprite},
      {"vanishing", "Art for when it is stomped or collected", {}, toggleVanishing, isObstacle},
      PackRow::editing("remove-art", "Remove art", {}, removeArt, &Draft::ownsArt),
      {},
      {"find", "Find", {{'F', withCtrl}}, startSearch},
      {"previous-entity", "Previous in the list", {{GLFW_KEY_PAGE_UP}}, steppingEntity(-1)},
      {"next-entity", "Next in the list", {{GLFW_KEY_PAGE_DOWN}}, steppingEntity(1)},
      {"next-group-size", "Next group size", {{'G'}}, showNextGroup, isObstacle}};
}

std::vector<PackRow> poseCommands() {
  return {giving("give-running", "Give the frames to Running", sim::Pose::Running),
          giving("give-jumping", "Give the frames to Jumping", sim::Pose::Jumping),
          giving("give-ducking", "Give the frames to Ducking", sim::Pose::Ducking),
          giving("give-waiting", "Give the frames to Waiting", sim::Pose::Waiting),
          giving("give-crashed", "Give the frames to Crashed", sim::Pose::Crashed),
          giving("give-attacking", "Give the frames to Attacking", sim::Pose::Attacking),
          giving("give-falling", "Give the frames to Falling", sim::Pose::Falling)};
}

}  // namespace rexbox::editor
