#include <algorithm>

#include "base/io/text.hpp"
#include "editor/app/command_table.hpp"
#include "editor/core/box_arrangement.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/runner/model/overrides.hpp"

namespace rexbox::editor {
namespace {

bool hasSelection(const Draft& draft) {
  return !draft.selection.boxes.empty();
}
bool hasFrames(const Draft& draft) {
  return draft.ownsArt() && draft.frameCount() > 1;
}
bool hasBoxedFrames(const Draft& draft) {
  return hasFrames(draft) && draft.collides();
}

AppCommand toolCommand(const char* id, const char* label, int key, Tool tool) {
  return command(
      id, label, {{key}},
      [tool](App& app) {
        app.bench()->tool.tool = tool;
        app.bench()->showBoxes();
      },
      {}, [tool](const App& app) { return app.bench()->tool.tool == tool; });
}

AppCommand roleCommand(const char* id, const char* label, int key, Kind kind) {
  return command(
      id, label, {{key}}, [kind](App& app) { chooseRole(*app.bench(), kind); }, &Draft::collides,
      [kind](const App& app) { return app.bench()->tool.role == kind; });
}

AppAction steppingBox(int by, bool adds) {
  return [by, adds](App& app) {
    Indices boxes = app.bench()->document.selection().boxes;
    const auto count = std::max(static_cast<int>(app.bench()->document.draft().boxes().size()), 1);
    const int from = boxes.empty() ? (by > 0 ? -1 : 0) : by > 0 ? boxes.back() : boxes.front();
    int next = (from + by + count) % count;
    while (adds && has(boxes, next) && next != from) {
      next = (next + 1) % count;
    }
    boxes.resize(adds ? boxes.size() : 0);
    if (!has(boxes, next)) {
      toggle(boxes, next);
    }
    app.bench()->document.selectBoxes(boxes);
    app.bench()->previewHasKeys = false;
  };
}

AppAction steppingFrame(int by) {
  return [by](App& app) {
    Document& document = app.bench()->document;
    const int count = document.draft().frameCount();
    app.bench()->animationStart.reset();
    document.showFrame((document.selection().frame + count + by) % count);
  };
}

AppAction extendingFrames(int by) {
  return [by](App& app) {
    const Selection& selection = app.bench()->document.selection();
    app.bench()->animationStart.reset();
    app.bench()->document.selectFramesTo(
        std::max(0, (selection.rangeEnd < 0 ? selection.frame : selection.rangeEnd) + by));
  };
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
  app.bench()->showBoxes();
  app.bench()->document.edit("Add a box", [&](Draft& draft) {
    const Rect all = extentOf(draft.model(), draft.selection.entity);
    addBox(draft, {all.width / 4, all.height / 4, all.width / 2, all.height / 2},
           app.bench()->tool.role);
  });
}

void copySelection(App& app) {
  app.clipboard = copyBoxes(app.bench()->document.draft());
  app.notify("Copied " + io::counted(app.clipboard.boxes.size(), "box.", "boxes."));
}

}  // namespace

std::vector<AppCommand> editCommands() {
  return {{.id = "undo",
           .label = "Undo",
           .shortcuts = {{'Z', withCtrl}},
           .run = [](App& app) { app.bench()->document.undo(); },
           .possible =
               [](const App& app) {
                 return app.bench()->document.canUndo() || app.bench()->document.inGesture();
               }},
          {.id = "redo",
           .label = "Redo",
           .shortcuts = {{'Z', withCtrl | withShift}, {'Y', withCtrl}},
           .run = [](App& app) { app.bench()->document.redo(); },
           .possible = [](const App& app) { return app.bench()->document.canRedo(); }},
          {},
          command(
              "cut", "Cut", {{'X', withCtrl}},
              [](App& app) {
                copySelection(app);
                app.bench()->document.edit("Cut", deleteBoxes);
              },
              hasSelection),
          command("copy", "Copy", {{'C', withCtrl}}, copySelection, hasSelection),
          {.id = "paste",
           .label = "Paste",
           .shortcuts = {{'V', withCtrl}},
           .run =
               [](App& app) {
                 app.bench()->document.edit(
                     "Paste", [&](Draft& draft) { pasteBoxes(draft, app.clipboard); });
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
                app.bench()->document.selectBoxes(reachableBoxes(app.bench()->document.draft()));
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
                Selection selection = app.bench()->document.selection();
                for (const int index : selection.boxes) {
                  toggle(selection.hidden, index);
                }
                app.bench()->document.select(selection);
              },
              hasSelection),
          editing("raise", "Move up the list", {{'['}}, reordering(-1), oneSelected),
          editing("lower", "Move down the list", {{']'}}, reordering(1), oneSelected),
          {},
          command(
              "fit", "Fit boxes to the art…", {{'F'}},
              [](App& app) {
                app.bench()->showBoxes();
                showFitDialog(app.bench()->panel);
              },
              [](const Draft& draft) { return draft.collides() && !draft.art().sprite->empty(); }),
          only(Scope::Pack,
               editing("own-boxes", "Give it its own boxes", {}, ownBoxes, &Draft::borrowsBoxes)),
          only(Scope::Pack,
               editing("borrow-boxes", "Drop its own boxes", {}, borrowBoxes, canBorrowBoxes)),
          only(Scope::Pack, editing("revert-boxes", "Revert to the parent's boxes", {}, revertBoxes,
                                    [](const Draft& draft) {
                                      return boxOverride(draft) == Override::Overridden;
                                    }))};
}

std::vector<AppCommand> frameCommands() {
  const auto animated = [](const Draft& draft) { return draft.frameCount() > 1; };
  return {command("previous-frame", "Previous frame", {{','}}, steppingFrame(-1), animated),
          command("next-frame", "Next frame", {{'.'}}, steppingFrame(1), animated),
          command("frames-back", "Select back to the previous frame", {{',', withCtrl}},
                  extendingFrames(-1), animated),
          command("frames-on", "Select on to the next frame", {{'.', withCtrl}}, extendingFrames(1),
                  animated),
          command(
              "animate", "Play the animation", {{'K'}},
              [](App& app) {
                std::optional<double>& start = app.bench()->animationStart;
                start = start ? std::nullopt : std::optional(app.now);
              },
              animated, [](const App& app) { return app.bench()->animationStart.has_value(); }),
          setting("onion-skin", "Onion skin", {{'O'}}, &Settings::onionSkin),
          {},
          only(Scope::Pack, editing("split-boxes", "Give each frame its own boxes",
                                    {{'E', withShift}}, useBoxesPerFrame, hasBoxedFrames)),
          only(Scope::Pack, editing("share-boxes", "Share these boxes between frames",
                                    {{'S', withShift}}, shareBoxes, hasBoxedFrames)),
          editing("copy-to-range", "Copy boxes to the selected frames", {{'R', withShift}},
                  copyBoxesToRange,
                  [](const Draft& draft) {
                    return hasBoxedFrames(draft) && draft.selection.hasRange();
                  }),
          editing("copy-to-all", "Copy boxes to all frames", {{'C', withShift}},
                  copyBoxesToAllFrames, hasBoxedFrames),
          only(Scope::Pack, editing("own-frame", "Give this frame its own boxes", {}, ownFrameBoxes,
                                    [](const Draft& draft) {
                                      return hasBoxedFrames(draft) && !draft.frameOwnsBoxes();
                                    })),
          editing("clear-frame", "No boxes on the selected frames", {}, clearFrameBoxes,
                  hasBoxedFrames),
          only(Scope::Pack, editing("share-frame", "Shared boxes on the selected frames", {},
                                    useSharedBoxes, &Draft::frameOwnsBoxes)),
          {},
          editing("duplicate-frame", "Duplicate frame", {{'D', withShift}}, duplicateFrame,
                  &Draft::ownsArt),
          editing("earlier", "Move frame earlier", {{'[', withShift}}, movingFrame(-1), hasFrames),
          editing("later", "Move frame later", {{']', withShift}}, movingFrame(1), hasFrames),
          editing("remove-frame", "Remove the selected frames", {{GLFW_KEY_DELETE, withShift}},
                  removeFrame, hasFrames)};
}

}  // namespace rexbox::editor
