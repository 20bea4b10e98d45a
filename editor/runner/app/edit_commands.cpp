#include <fmt/format.h>

#include <algorithm>

#include "base/io/text.hpp"
#include "editor/core/box_arrangement.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/runner/app/actions.hpp"
#include "editor/runner/app/command_table.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/overrides.hpp"
#include "editor/ui/shell/watched_job.hpp"

namespace rexbox::editor {
namespace {

bool hasSelection(const Draft& draft) {
  return !draft.selection.boxes.empty();
}
bool isObstacle(const Draft& draft) {
  return !showsTrex(draft);
}
bool hasFrames(const Draft& draft) {
  return draft.ownsArt() && draft.frameCount() > 1;
}
bool hasBoxedFrames(const Draft& draft) {
  return hasFrames(draft) && draft.collides();
}

/// An edit whose undo step has the command's label.
AppCommand editing(const char* id, const char* label, Keys keys, const Edit& edit,
                   Applies applies) {
  return command(
      id, label, std::move(keys), [label, edit](App& app) { app.work->document.edit(label, edit); },
      std::move(applies));
}

AppCommand toolCommand(const char* id, const char* label, int key, Tool tool) {
  return command(
      id, label, {{key}},
      [tool](App& app) {
        app.work->tool.tool = tool;
        app.work->mode = CanvasMode::Boxes;
      },
      {}, [tool](const App& app) { return app.work->tool.tool == tool; });
}

AppCommand roleCommand(const char* id, const char* label, int key, Kind kind) {
  return command(
      id, label, {{key}},
      [kind](App& app) {
        app.work->tool.role = kind;
        app.work->document.edit("Change role", [&](Draft& draft) { setRole(draft, kind); });
      },
      &Draft::collides, [kind](const App& app) { return app.work->tool.role == kind; });
}

void flipSelection(App& app) {
  io::Failure failure;
  app.work->document.edit("Flip", [&](Draft& draft) { failure = flipEntity(draft); });
  if (failure) {
    app.notify("Nothing was flipped: " + failure->message, ink::error);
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

AppAction steppingBox(int by, bool adds) {
  return [by, adds](App& app) {
    Indices boxes = app.work->document.selection().boxes;
    const auto count = std::max(static_cast<int>(app.work->document.draft().boxes().size()), 1);
    const int from = boxes.empty() ? (by > 0 ? -1 : 0) : by > 0 ? boxes.back() : boxes.front();
    int next = (from + by + count) % count;
    while (adds && has(boxes, next) && next != from) {
      next = (next + 1) % count;
    }
    boxes.resize(adds ? boxes.size() : 0);
    if (!has(boxes, next)) {
      toggle(boxes, next);
    }
    app.work->document.selectBoxes(boxes);
    app.work->previewHasKeys = false;
  };
}

AppAction steppingFrame(int by) {
  return [by](App& app) {
    Document& document = app.work->document;
    const int count = document.draft().frameCount();
    app.work->animationStart.reset();
    document.showFrame((document.selection().frame + count + by) % count);
  };
}

AppAction extendingFrames(int by) {
  return [by](App& app) {
    const Selection& selection = app.work->document.selection();
    app.work->animationStart.reset();
    app.work->document.selectFramesTo(
        std::max(0, (selection.rangeEnd < 0 ? selection.frame : selection.rangeEnd) + by));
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

Edit reordering(int by) {
  return [by](Draft& draft) {
    reorderBox(draft, draft.selection.boxes.front(), draft.selection.boxes.front() + by);
  };
}

Edit movingFrame(int by) {
  return
      [by](Draft& draft) { moveFrame(draft, draft.selection.frame, draft.selection.frame + by); };
}

void addMiddleBox(App& app) {
  app.work->mode = CanvasMode::Boxes;
  app.work->document.edit("Add a box", [&](Draft& draft) {
    const Rect all = extentOf(packOf(draft), draft.selection.entity);
    addBox(draft, {all.width / 4, all.height / 4, all.width / 2, all.height / 2},
           app.work->tool.role);
  });
}

void copySelection(App& app) {
  app.clipboard = copyBoxes(app.work->document.draft());
  app.notify("Copied " + io::counted(app.clipboard.boxes.size(), "box.", "boxes."));
}

void startRenaming(App& app) {
  app.work->mode =
      app.work->showsSprites() && !app.work->editsMotion() ? app.work->mode : CanvasMode::Boxes;
  app.work->sideTab = SideTab::Properties;
  app.work->inspector.focusField = "type";
}

}  // namespace

std::vector<AppCommand> editCommands() {
  return {{.id = "undo",
           .label = "Undo",
           .shortcuts = {{'Z', withCtrl}},
           .run = [](App& app) { app.work->document.undo(); },
           .possible =
               [](const App& app) {
                 return app.work->document.canUndo() || app.work->document.inGesture();
               }},
          {.id = "redo",
           .label = "Redo",
           .shortcuts = {{'Z', withCtrl | withShift}, {'Y', withCtrl}},
           .run = [](App& app) { app.work->document.redo(); },
           .possible = [](const App& app) { return app.work->document.canRedo(); }},
          {},
          command(
              "cut", "Cut", {{'X', withCtrl}},
              [](App& app) {
                copySelection(app);
                app.work->document.edit("Cut", deleteBoxes);
              },
              hasSelection),
          command("copy", "Copy", {{'C', withCtrl}}, copySelection, hasSelection),
          {.id = "paste",
           .label = "Paste",
           .shortcuts = {{'V', withCtrl}},
           .run =
               [](App& app) {
                 app.work->document.edit("Paste",
                                         [&](Draft& draft) { pasteBoxes(draft, app.clipboard); });
               },
           .applies = &Draft::collides,
           .possible = [](const App& app) { return !app.clipboard.boxes.empty(); }},
          editing("duplicate", "Duplicate", {{'D', withCtrl}}, duplicateBoxes, hasSelection),
          editing("delete", "Delete", {{GLFW_KEY_DELETE}, {GLFW_KEY_BACKSPACE}}, deleteBoxes,
                  hasSelection),
          {},
          command(
              "select-all", "Select all", {{'A', withCtrl}},
              [](App& app) {
                app.work->document.selectBoxes(reachableBoxes(app.work->document.draft()));
              },
              &Draft::collides),
          command("select-next-box", "Select next box", {{'N'}}, steppingBox(1, false),
                  &Draft::collides),
          command("select-previous-box", "Select previous box", {{'N', withShift}},
                  steppingBox(-1, false), &Draft::collides),
          command("add-next-box", "Select next box too", {{'A', withShift}}, steppingBox(1, true),
                  &Draft::collides)};
}

std::vector<AppCommand> arrangeCommands() {
  const auto aligning = [](const char* id, const char* label, Axis axis, int side) {
    return editing(
        id, label, {}, [=](Draft& draft) { alignBoxes(draft, axis, side); }, hasSelection);
  };
  const auto along = [](void (*edit)(Draft&, Axis), Axis axis) -> Edit {
    return [=](Draft& draft) { edit(draft, axis); };
  };
  const auto several = [](const Draft& draft) { return draft.selection.boxes.size() > 1; };
  return {aligning("align-left", "Align left", Axis::Across, -1),
          aligning("align-centre", "Align centres", Axis::Across, 0),
          aligning("align-right", "Align right", Axis::Across, 1),
          {},
          aligning("align-top", "Align top", Axis::Down, -1),
          aligning("align-middle", "Align middles", Axis::Down, 0),
          aligning("align-bottom", "Align bottom", Axis::Down, 1),
          {},
          editing("same-width", "Same width", {}, along(matchBoxSizes, Axis::Across), several),
          editing("same-height", "Same height", {}, along(matchBoxSizes, Axis::Down), several),
          {},
          editing("mirror", "Mirror left to right", {{'M', withShift}},
                  along(mirrorBoxes, Axis::Across), hasSelection),
          editing("mirror-down", "Mirror top to bottom", {}, along(mirrorBoxes, Axis::Down),
                  hasSelection)};
}

std::vector<AppCommand> boxCommands() {
  const auto oneSelected = [](const Draft& draft) { return draft.selection.boxes.size() == 1; };
  return {command("add-box", "Add a box", {{'B', withShift}}, addMiddleBox, &Draft::collides),
          toolCommand("select-tool", "Select tool", 'V', Tool::Select),
          toolCommand("draw-tool", "Draw tool", 'B', Tool::Draw),
          toolCommand("marquee-tool", "Marquee tool", 'M', Tool::Marquee),
          {},
          roleCommand("hit", "Hit: attacks", '1', Kind::Hit),
          roleCommand("hurt", "Hurt: can be hit", '2', Kind::Hurt),
          roleCommand("push", "Push: is solid", '3', Kind::Push),
          roleCommand("pickup", "Pickup: is collected", '4', Kind::Pickup),
          {},
          editing("lock", "Lock or unlock", {{'L'}}, toggleLock, hasSelection),
          command(
              "hide", "Hide or show", {{'H'}},
              [](App& app) {
                Selection selection = app.work->document.selection();
                for (const int index : selection.boxes) {
                  toggle(selection.hidden, index);
                }
                app.work->document.select(selection);
              },
              hasSelection),
          editing("raise", "Move up the list", {{'['}}, reordering(-1), oneSelected),
          editing("lower", "Move down the list", {{']'}}, reordering(1), oneSelected),
          {},
          command(
              "fit", "Fit boxes to the art…", {{'F'}},
              [](App& app) {
                app.work->mode = CanvasMode::Boxes;
                showFitDialog(app.work->panel);
              },
              [](const Draft& draft) { return draft.collides() && !draft.art().sprite->empty(); }),
          editing("own-boxes", "Give it its own boxes", {}, ownBoxes, &Draft::borrowsBoxes),
          editing("borrow-boxes", "Drop its own boxes", {}, borrowBoxes, canBorrowBoxes),
          editing("revert-boxes", "Revert to the parent's boxes", {}, revertBoxes,
                  [](const Draft& draft) { return boxOverride(draft) == Override::Overridden; })};
}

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

std::vector<AppCommand> frameCommands() {
  const auto animated = [](const Draft& draft) { return draft.frameCount() > 1; };
  return {
      command("previous-frame", "Previous frame", {{','}}, steppingFrame(-1), animated),
      command("next-frame", "Next frame", {{'.'}}, steppingFrame(1), animated),
      command("frames-back", "Select back to the previous frame", {{',', withCtrl}},
              extendingFrames(-1), animated),
      command("frames-on", "Select on to the next frame", {{'.', withCtrl}}, extendingFrames(1),
              animated),
      command(
          "animate", "Play the animation", {{'K'}},
          [](App& app) {
            std::optional<double>& start = app.work->animationStart;
            start = start ? std::nullopt : std::optional(app.now);
          },
          animated, [](const App& app) { return app.work->animationStart.has_value(); }),
      setting("onion-skin", "Onion skin", {{'O'}}, &Settings::onionSkin),
      {},
      editing("split-boxes", "Give each frame its own boxes", {{'E', withShift}}, useBoxesPerFrame,
              hasBoxedFrames),
      editing("share-boxes", "Share these boxes between frames", {{'S', withShift}}, shareBoxes,
              hasBoxedFrames),
      editing(
          "copy-to-range", "Copy boxes to the selected frames", {{'R', withShift}},
          copyBoxesToRange,
          [](const Draft& draft) { return hasBoxedFrames(draft) && draft.selection.hasRange(); }),
      editing("copy-to-all", "Copy boxes to all frames", {{'C', withShift}}, copyBoxesToAllFrames,
              hasBoxedFrames),
      editing("own-frame", "Give this frame its own boxes", {}, ownFrameBoxes,
              [](const Draft& draft) { return hasBoxedFrames(draft) && !draft.frameOwnsBoxes(); }),
      editing("clear-frame", "No boxes on the selected frames", {}, clearFrameBoxes,
              hasBoxedFrames),
      editing("share-frame", "Shared boxes on the selected frames", {}, useSharedBoxes,
              &Draft::frameOwnsBoxes),
      {},
      editing("duplicate-frame", "Duplicate frame", {{'D', withShift}}, duplicateFrame,
              &Draft::ownsArt),
      editing("earlier", "Move frame earlier", {{'[', withShift}}, movingFrame(-1), hasFrames),
      editing("later", "Move frame later", {{']', withShift}}, movingFrame(1), hasFrames),
      editing("remove-frame", "Remove the selected frames", {{GLFW_KEY_DELETE, withShift}},
              removeFrame, hasFrames),
      giving("give-running", "Give the frames to Running", sim::Pose::Running),
      giving("give-jumping", "Give the frames to Jumping", sim::Pose::Jumping),
      giving("give-ducking", "Give the frames to Ducking", sim::Pose::Ducking),
      giving("give-waiting", "Give the frames to Waiting", sim::Pose::Waiting),
      giving("give-crashed", "Give the frames to Crashed", sim::Pose::Crashed)};
}

}  // namespace rexbox::editor
