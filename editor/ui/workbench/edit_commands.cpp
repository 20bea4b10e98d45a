#include <algorithm>

#include "base/io/text.hpp"
#include "editor/core/box_arrangement.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/ui/canvas/canvas.hpp"
#include "editor/ui/workbench/command_row.hpp"

namespace rexbox::editor {
namespace {

using Row = CommandRow<Workbench>;

/// Marks a row that has to do with shared boxes. It is left out where every frame has its own.
Row sharing(Row row) {
  row.aboutSharedBoxes = true;
  return row;
}

bool hasSelection(const Draft& draft) {
  return !draft.selection.boxes.empty();
}
bool hasFrames(const Draft& draft) {
  return draft.ownsArt() && draft.frameCount() > 1;
}
bool hasBoxedFrames(const Draft& draft) {
  return hasFrames(draft) && draft.collides();
}

Row toolCommand(const char* id, const char* label, int key, Tool tool) {
  const auto choose = [tool](Workbench& bench) {
    bench.tool.tool = tool;
    bench.showBoxes();
  };
  const auto isChosen = [tool](const Workbench& bench) { return bench.tool.tool == tool; };
  return {id, label, {{key}}, choose, {}, isChosen};
}

Row roleCommand(const char* id, const char* label, int key, Kind kind) {
  const auto choose = [kind](Workbench& bench) { chooseRole(bench, kind); };
  const auto isChosen = [kind](const Workbench& bench) { return bench.tool.role == kind; };
  return {id, label, {{key}}, choose, &Draft::collides, isChosen};
}

Row::Run steppingBox(int by, bool adds) {
  return [by, adds](Workbench& bench) {
    Indices boxes = bench.document.selection().boxes;
    const auto count = std::max(static_cast<int>(bench.document.draft().boxes().size()), 1);
    int from = by > 0 ? -1 : 0;
    if (!boxes.empty()) {
      from = by > 0 ? boxes.back() : boxes.front();
    }
    int next = (from + by + count) % count;
    while (adds && has(boxes, next) && next != from) {
      next = (next + 1) % count;
    }
    if (!adds) {
      boxes.clear();
    }
    if (!has(boxes, next)) {
      toggle(boxes, next);
    }
    bench.document.selectBoxes(boxes);
    bench.previewHasKeys = false;
  };
}

Row::Run steppingFrame(int by) {
  return [by](Workbench& bench) {
    Document& document = bench.document;
    const int count = document.draft().frameCount();
    bench.animationStart.reset();
    document.showFrame((document.selection().frame + count + by) % count);
  };
}

Row::Run extendingFrames(int by) {
  return [by](Workbench& bench) {
    const Selection& selection = bench.document.selection();
    bench.animationStart.reset();
    bench.document.selectFramesTo(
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

void addMiddleBox(Workbench& bench) {
  bench.showBoxes();
  bench.document.edit("Add a box", [&](Draft& draft) {
    const Rect all = extentOf(draft.model(), draft.selection.entity);
    addBox(draft, {all.width / 4, all.height / 4, all.width / 2, all.height / 2}, bench.tool.role);
  });
}

void copySelection(Workbench& bench) {
  bench.shell.clipboard = copyBoxes(bench.document.draft());
  bench.shell.notify("Copied " + io::counted(bench.shell.clipboard.boxes.size(), "box.", "boxes."));
}

void cutSelection(Workbench& bench) {
  copySelection(bench);
  bench.document.edit("Cut", deleteBoxes);
}

void pasteClipboard(Workbench& bench) {
  bench.document.edit("Paste", [&](Draft& draft) { pasteBoxes(draft, bench.shell.clipboard); });
}

void selectAllBoxes(Workbench& bench) {
  bench.document.selectBoxes(reachableBoxes(bench.document.draft()));
}

void selectWholeTracks(Workbench& bench) {
  Selection selection = bench.document.selection();
  selection.allFrames = true;
  selection.rangeEnd = -1;
  bench.document.select(selection);
}

void toggleHidden(Workbench& bench) {
  Selection selection = bench.document.selection();
  for (const int index : selection.boxes) {
    toggle(selection.hidden, index);
  }
  bench.document.select(selection);
}

void startFitting(Workbench& bench) {
  bench.showBoxes();
  showFitDialog(bench.panel);
}

void toggleAnimation(Workbench& bench) {
  if (bench.animationStart) {
    bench.animationStart.reset();
  } else {
    bench.animationStart = bench.shell.now;
  }
}

void showNextBackdrop(Workbench& bench) {
  constexpr int backdrops = static_cast<int>(Backdrop::Sky) + 1;
  Backdrop& backdrop = bench.shell.settings.backdrop;
  backdrop = static_cast<Backdrop>((static_cast<int>(backdrop) + 1) % backdrops);
}

Row::Run zooming(int steps) {
  return [steps](Workbench& bench) { bench.camera.zoomBy(steps, bench.camera.bounds().centre()); };
}

}  // namespace

Menu editMenu(Workbench& workbench) {
  const std::vector<Row> rows{
      {.id = "undo",
       .label = "Undo",
       .shortcuts = {{'Z', withCtrl}},
       .run = [](Workbench& bench) { bench.document.undo(); },
       .possible =
           [](const Workbench& bench) {
             return bench.document.canUndo() || bench.document.inGesture();
           }},
      {.id = "redo",
       .label = "Redo",
       .shortcuts = {{'Z', withCtrl | withShift}, {'Y', withCtrl}},
       .run = [](Workbench& bench) { bench.document.redo(); },
       .possible = [](const Workbench& bench) { return bench.document.canRedo(); }},
      {},
      {"cut", "Cut", {{'X', withCtrl}}, cutSelection, hasSelection},
      {"copy", "Copy", {{'C', withCtrl}}, copySelection, hasSelection},
      {.id = "paste",
       .label = "Paste",
       .shortcuts = {{'V', withCtrl}},
       .run = pasteClipboard,
       .applies = &Draft::collides,
       .possible = [](const Workbench& bench) { return !bench.shell.clipboard.boxes.empty(); }},
      Row::editing("duplicate", "Duplicate", {{'D', withCtrl}}, duplicateBoxes, hasSelection),
      Row::editing("delete", "Delete", {{GLFW_KEY_DELETE}, {GLFW_KEY_BACKSPACE}}, deleteBoxes,
                   hasSelection),
      {},
      {"select-all", "Select all", {{'A', withCtrl}}, selectAllBoxes, &Draft::collides},
      {"select-track",
       "Select the boxes on all frames",
       {{'T', withShift}},
       selectWholeTracks,
       tracksReachOtherFrames},
      {"select-next-box", "Select next box", {{'N'}}, steppingBox(1, false), &Draft::collides},
      {"select-previous-box",
       "Select previous box",
       {{'N', withShift}},
       steppingBox(-1, false),
       &Draft::collides},
      {"add-next-box",
       "Select next box too",
       {{'A', withShift}},
       steppingBox(1, true),
       &Draft::collides}};
  return withRows({"Edit"}, workbench, rows);
}

Menu arrangeMenu(Workbench& workbench) {
  const auto aligning = [](const char* id, const char* label, Axis axis, int side) {
    return Row::editing(
        id, label, {}, [=](Draft& draft) { alignBoxes(draft, axis, side); }, hasSelection);
  };
  const auto along = [](void (*edit)(Draft&, Axis), Axis axis) -> Edit {
    return [=](Draft& draft) { edit(draft, axis); };
  };
  const auto several = [](const Draft& draft) { return draft.selection.boxes.size() > 1; };
  const std::vector<Row> rows{
      aligning("align-left", "Align left", Axis::Across, -1),
      aligning("align-centre", "Align centres", Axis::Across, 0),
      aligning("align-right", "Align right", Axis::Across, 1),
      {},
      aligning("align-top", "Align top", Axis::Down, -1),
      aligning("align-middle", "Align middles", Axis::Down, 0),
      aligning("align-bottom", "Align bottom", Axis::Down, 1),
      {},
      Row::editing("same-width", "Same width", {}, along(matchBoxSizes, Axis::Across), several),
      Row::editing("same-height", "Same height", {}, along(matchBoxSizes, Axis::Down), several),
      {},
      Row::editing("mirror", "Mirror left to right", {{'M', withShift}},
                   along(mirrorBoxes, Axis::Across), hasSelection),
      Row::editing("mirror-down", "Mirror top to bottom", {}, along(mirrorBoxes, Axis::Down),
                   hasSelection)};
  return withRows({"Arrange"}, workbench, rows);
}

Menu boxMenu(Workbench& workbench) {
  const auto canFit = [](const Draft& draft) {
    return draft.collides() && !draft.art().sprite->empty();
  };
  const auto oneSelected = [](const Draft& draft) { return draft.selection.boxes.size() == 1; };
  const std::vector<Row> rows{
      {"add-box", "Add a box", {{'B', withShift}}, addMiddleBox, &Draft::collides},
      toolCommand("select-tool", "Select tool", 'V', Tool::Select),
      toolCommand("draw-tool", "Draw tool", 'B', Tool::Draw),
      toolCommand("marquee-tool", "Marquee tool", 'M', Tool::Marquee),
      {},
      roleCommand("hit", "Hit: attacks", '1', Kind::Hit),
      roleCommand("hurt", "Hurt: can be hit", '2', Kind::Hurt),
      roleCommand("push", "Push: is solid", '3', Kind::Push),
      roleCommand("pickup", "Pickup: is collected", '4', Kind::Pickup),
      {},
      Row::editing("lock", "Lock or unlock", {{'L'}}, toggleLock, hasSelection),
      {"hide", "Hide or show", {{'H'}}, toggleHidden, hasSelection},
      Row::editing("raise", "Move up the list", {{'['}}, reordering(-1), oneSelected),
      Row::editing("lower", "Move down the list", {{']'}}, reordering(1), oneSelected),
      {},
      {"fit", "Fit boxes to the art…", {{'F'}}, startFitting, canFit},
      sharing(
          Row::editing("own-boxes", "Give it its own boxes", {}, ownBoxes, &Draft::borrowsBoxes)),
      sharing(Row::editing("borrow-boxes", "Drop its own boxes", {}, borrowBoxes, canBorrowBoxes))};
  return withRows({"Boxes"}, workbench, rows);
}

Menu frameMenu(Workbench& workbench) {
  const auto plays = [](const Workbench& bench) { return bench.animationStart.has_value(); };
  const auto animated = [](const Draft& draft) { return draft.frameCount() > 1; };
  const std::vector<Row> rows{
      {"previous-frame", "Previous frame", {{','}}, steppingFrame(-1), animated},
      {"next-frame", "Next frame", {{'.'}}, steppingFrame(1), animated},
      {"frames-back",
       "Select back to the previous frame",
       {{',', withCtrl}},
       extendingFrames(-1),
       animated},
      {"frames-on", "Select on to the next frame", {{'.', withCtrl}}, extendingFrames(1), animated},
      {"animate", "Play the animation", {{'K'}}, toggleAnimation, animated, plays},
      Row::setting("onion-skin", "Onion skin", {{'O'}}, &Settings::onionSkin),
      Row::setting("ticks", "Show durations in ticks", {}, &Settings::ticks),
      {},
      sharing(Row::editing("split-boxes", "Give each frame its own boxes", {{'E', withShift}},
                           useBoxesPerFrame, hasBoxedFrames)),
      sharing(Row::editing("share-boxes", "Share these boxes between frames", {{'S', withShift}},
                           shareBoxes, hasBoxedFrames)),
      Row::editing(
          "copy-to-range", "Copy boxes to the selected frames", {{'R', withShift}},
          copyBoxesToRange,
          [](const Draft& draft) { return hasBoxedFrames(draft) && draft.selection.hasRange(); }),
      Row::editing("copy-to-all", "Copy boxes to all frames", {{'C', withShift}},
                   copyBoxesToAllFrames, hasBoxedFrames),
      sharing(Row::editing(
          "own-frame", "Give this frame its own boxes", {}, ownFrameBoxes,
          [](const Draft& draft) { return hasBoxedFrames(draft) && !draft.frameOwnsBoxes(); })),
      Row::editing("clear-frame", "No boxes on the selected frames", {}, clearFrameBoxes,
                   hasBoxedFrames),
      sharing(Row::editing("share-frame", "Shared boxes on the selected frames", {}, useSharedBoxes,
                           &Draft::frameOwnsBoxes)),
      {},
      Row::editing("duplicate-frame", "Duplicate frame", {{'D', withShift}}, duplicateFrame,
                   &Draft::ownsArt),
      Row::editing("earlier", "Move frame earlier", {{'[', withShift}}, movingFrame(-1), hasFrames),
      Row::editing("later", "Move frame later", {{']', withShift}}, movingFrame(1), hasFrames),
      Row::editing("reverse-frames", "Reverse the frames", {}, reverseFrames, hasFrames),
      Row::editing("remove-frame", "Remove the selected frames", {{GLFW_KEY_DELETE, withShift}},
                   removeFrame, hasFrames)};
  return withRows({"Frames"}, workbench, rows);
}

Menu viewMenu(Workbench& workbench, Menu views) {
  const std::vector<Row> rows{
      Row::setting("dock", "Bottom panel", {{'J', withCtrl}}, &Settings::dockOpen),
      {},
      {"zoom-in", "Zoom in", {{'='}, {'=', withShift}, {GLFW_KEY_KP_ADD}}, zooming(1)},
      {"zoom-out", "Zoom out", {{'-'}, {GLFW_KEY_KP_SUBTRACT}}, zooming(-1)},
      {"zoom-fit", "Fit to view", {{'0'}}, [](Workbench& bench) { bench.camera.reset(); }},
      Row::setting("pixel-grid", "Pixel grid", {{'G', withCtrl}}, &Settings::grid),
      Row::setting("snapping", "Snapping", {{'S'}}, &Settings::snap),
      Row::setting("tint", "Tint air and uncovered art", {{'T'}}, &Settings::tints),
      {"next-backdrop", "Next backdrop", {{'D'}}, showNextBackdrop},
      {}};
  return withRows(std::move(views), workbench, rows);
}

}  // namespace rexbox::editor
