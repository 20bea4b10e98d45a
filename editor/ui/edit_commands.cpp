#include <algorithm>

#include "editor/model/frame_edits.hpp"
#include "editor/model/heritage.hpp"
#include "editor/model/type_edits.hpp"
#include "editor/ui/actions.hpp"
#include "editor/ui/command_table.hpp"

namespace rexbox::editor {
namespace {

using Applies = std::function<bool(const Draft&)>;

bool hasSelection(const Draft& draft) {
  return !draft.selection.boxes.empty();
}
bool isObstacle(const Draft& draft) {
  return !draft.selection.entity.isTrex();
}
bool hasFrames(const Draft& draft) {
  return draft.ownsArt() && draft.frameCount() > 1;
}
bool hasBoxedFrames(const Draft& draft) {
  return hasFrames(draft) && draft.collides();
}

/// An edit whose undo step has the command's label.
Command editing(const char* label, Keys keys, const Edit& edit, Applies applies) {
  return {label, std::move(keys), [label, edit](App& app) { app.work->document.edit(label, edit); },
          std::move(applies)};
}

Command toolCommand(const char* label, int key, Tool tool) {
  return {label,
          {{key}},
          [tool](App& app) {
            app.work->tool.tool = tool;
            app.work->mode = CanvasMode::Boxes;
          },
          {},
          [tool](const App& app) { return app.work->tool.tool == tool; }};
}

Command roleCommand(const char* label, int key, sim::Kind kind) {
  return {label,
          {{key}},
          [kind](App& app) {
            app.work->tool.role = kind;
            app.work->document.edit("Change role", [&](Draft& draft) { setRole(draft, kind); });
          },
          &Draft::collides,
          [kind](const App& app) { return app.work->tool.role == kind; }};
}

Action choosingArt(bool forNewType) {
  return [forNewType](App& app) {
    browse(app, {"Choose a PNG",
                 FileRequest::Wants::File,
                 {".png"},
                 [forNewType](App& each, const io::Path& file) {
                   showArtDialog(each, markFile(each.work->document.pack(), file), forNewType);
                 }});
  };
}

Action steppingEntity(int by) {
  return [by](App& app) {
    constexpr auto poses = static_cast<int>(pack::allPoses.size());
    Document& document = app.work->document;
    const pack::EntityRef entity = document.selection().entity;
    const int row = entity.isTrex() ? static_cast<int>(entity.pose) : poses + entity.type;
    const int next = std::max(0, row + by);
    document.show(next < poses || document.pack().types.empty()
                      ? pack::EntityRef::trex(pack::allPoses[std::min(next, poses - 1)])
                      : pack::EntityRef::obstacle(next - poses));
  };
}

Action steppingFrame(int by) {
  return [by](App& app) {
    Document& document = app.work->document;
    const int count = document.draft().frameCount();
    app.work->animationStart.reset();
    document.showFrame((document.selection().frame + count + by) % count);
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
  app.work->mode = CanvasMode::Boxes;
  app.work->document.edit("Add a box", [&](Draft& draft) {
    const sim::Rect all = pack::extentOf(draft.pack, draft.selection.entity);
    addBox(draft, {all.width / 4, all.height / 4, all.width / 2, all.height / 2},
           app.work->tool.role);
  });
}

void copySelection(App& app) {
  app.clipboard = copyBoxes(app.work->document.draft());
  app.notify("Copied " + counted(app.clipboard.boxes.size(), "box.", "boxes."));
}

void startRenaming(App& app) {
  app.work->sideTab = SideTab::Properties;
  app.work->focusField = "type";
}

}  // namespace

std::vector<Command> editCommands() {
  return {
      {.label = "Undo",
       .shortcuts = {{'Z', withCtrl}},
       .run = [](App& app) { app.work->document.undo(); },
       .possible =
           [](const App& app) {
             return app.work->document.canUndo() || app.work->document.inGesture();
           }},
      {.label = "Redo",
       .shortcuts = {{'Z', withCtrl | withShift}, {'Y', withCtrl}},
       .run = [](App& app) { app.work->document.redo(); },
       .possible = [](const App& app) { return app.work->document.canRedo(); }},
      {},
      {"Cut",
       {{'X', withCtrl}},
       [](App& app) {
         copySelection(app);
         app.work->document.edit("Cut", deleteBoxes);
       },
       hasSelection},
      {"Copy", {{'C', withCtrl}}, copySelection, hasSelection},
      {.label = "Paste",
       .shortcuts = {{'V', withCtrl}},
       .run =
           [](App& app) {
             app.work->document.edit("Paste",
                                     [&](Draft& draft) { pasteBoxes(draft, app.clipboard); });
           },
       .applies = &Draft::collides,
       .possible = [](const App& app) { return !app.clipboard.boxes.empty(); }},
      editing("Duplicate", {{'D', withCtrl}}, duplicateBoxes, hasSelection),
      editing("Delete", {{GLFW_KEY_DELETE}, {GLFW_KEY_BACKSPACE}}, deleteBoxes, hasSelection),
      {},
      {"Select all",
       {{'A', withCtrl}},
       [](App& app) { app.work->document.selectBoxes(reachableBoxes(app.work->document.draft())); },
       &Draft::collides},
      {"Select next box",
       {{'N'}},
       [](App& app) {
         const Draft& draft = app.work->document.draft();
         const int next = hasSelection(draft) ? draft.selection.boxes.back() + 1 : 0;
         app.work->document.selectBoxes({next < std::ssize(draft.boxes()) ? next : 0});
       },
       &Draft::collides}};
}

std::vector<Command> boxCommands() {
  const auto oneSelected = [](const Draft& draft) { return draft.selection.boxes.size() == 1; };
  return {{"Add a box", {{'B', withShift}}, addMiddleBox, &Draft::collides},
          toolCommand("Select tool", 'V', Tool::Select),
          toolCommand("Draw tool", 'B', Tool::Draw),
          toolCommand("Marquee tool", 'M', Tool::Marquee),
          {},
          roleCommand("Hit: attacks", '1', sim::Kind::Hit),
          roleCommand("Hurt: can be hit", '2', sim::Kind::Hurt),
          roleCommand("Push: is solid", '3', sim::Kind::Push),
          roleCommand("Pickup: is collected", '4', sim::Kind::Pickup),
          {},
          editing("Lock or unlock", {{'L'}}, toggleLock, hasSelection),
          {"Hide or show",
           {{'H'}},
           [](App& app) {
             Selection selection = app.work->document.selection();
             for (const int index : selection.boxes) {
               toggle(selection.hidden, index);
             }
             app.work->document.select(selection);
           },
           hasSelection},
          editing("Move up the list", {{'['}}, reordering(-1), oneSelected),
          editing("Move down the list", {{']'}}, reordering(1), oneSelected),
          {},
          {"Fit boxes to the art…",
           {{'F'}},
           showFitDialog,
           [](const Draft& draft) {
             return draft.collides() &&
                    !pack::artOf(draft.pack, draft.selection.entity).sprite->empty();
           }},
          editing("Give it its own boxes", {}, ownBoxes, &Draft::borrowsBoxes),
          editing("Drop its own boxes", {}, borrowBoxes, canBorrowBoxes),
          editing("Revert to the parent's boxes", {}, revertBoxes,
                  [](const Draft& draft) { return boxHeritage(draft) == Heritage::Overridden; })};
}

std::vector<Command> entityCommands() {
  return {
      {"New obstacle from a PNG…", {{'T', withCtrl}}, choosingArt(true)},
      {"New obstacle without art",
       {{'T', withCtrl | withShift}},
       [](App& app) {
         app.work->document.edit("Add obstacle", [](Draft& draft) { addType(draft, "OBSTACLE"); });
         startRenaming(app);
       }},
      editing("Duplicate obstacle", {{'D', withCtrl | withShift}}, duplicateType, isObstacle),
      {"Rename obstacle", {{GLFW_KEY_F2}}, startRenaming, isObstacle},
      editing("Remove obstacle", {{GLFW_KEY_DELETE, withCtrl}}, removeType, isObstacle),
      editing(
          "Revert to the parent pack", {}, revertToParent,
          [](const Draft& draft) { return differsFromParent(draft.pack, draft.selection.entity); }),
      editing("Restore removed obstacles", {}, restoreRemovedTypes,
              [](const Draft& draft) { return !removedTypes(draft.pack).empty(); }),
      {},
      {"Choose art…", {{'R', withCtrl}}, choosingArt(false)},
      {"Mark frames…",
       {{'M', withCtrl}},
       [](App& app) { showArtDialog(app, markArt(app.work->document.draft()), false); },
       &Draft::ownsArt},
      editing("Remove art", {}, removeArt, &Draft::ownsArt),
      {},
      {"Find", {{'F', withCtrl}}, [](App& app) { app.work->focusField = "search"; }},
      {"Previous entity", {{GLFW_KEY_PAGE_UP}}, steppingEntity(-1)},
      {"Next entity", {{GLFW_KEY_PAGE_DOWN}}, steppingEntity(1)},
      {"Next group size",
       {{'G'}},
       [](App& app) {
         Document& document = app.work->document;
         const pack::EntityRef entity = document.selection().entity;
         const int largest = largestShownGroup(document.pack(), entity.type);
         document.show(pack::EntityRef::obstacle(entity.type, (entity.size % largest) + 1));
       },
       isObstacle}};
}

std::vector<Command> frameCommands() {
  const auto animated = [](const Draft& draft) { return draft.frameCount() > 1; };
  return {
      {"Previous frame", {{','}}, steppingFrame(-1), animated},
      {"Next frame", {{'.'}}, steppingFrame(1), animated},
      {"Play the animation",
       {{'K'}},
       [](App& app) {
         std::optional<double>& start = app.work->animationStart;
         start = start ? std::nullopt : std::optional(app.now);
       },
       animated,
       [](const App& app) { return app.work->animationStart.has_value(); }},
      setting("Onion skin", {{'O'}}, &Settings::onionSkin),
      {},
      editing("Give each frame its own boxes", {{'E', withShift}}, useBoxesPerFrame,
              hasBoxedFrames),
      editing("Share these boxes between frames", {{'S', withShift}}, shareBoxes, hasBoxedFrames),
      editing("Copy boxes to all frames", {{'C', withShift}}, copyBoxesToAllFrames, hasBoxedFrames),
      editing("Give this frame its own boxes", {}, ownFrameBoxes,
              [](const Draft& draft) { return hasBoxedFrames(draft) && !draft.frameOwnsBoxes(); }),
      editing("No boxes on this frame", {}, clearFrameBoxes, hasBoxedFrames),
      editing("Use the shared boxes on this frame", {}, useSharedBoxes, &Draft::frameOwnsBoxes),
      {},
      editing("Duplicate frame", {{'D', withShift}}, duplicateFrame, &Draft::ownsArt),
      editing("Move frame earlier", {{'[', withShift}}, movingFrame(-1), hasFrames),
      editing("Move frame later", {{']', withShift}}, movingFrame(1), hasFrames),
      editing("Remove frame", {{GLFW_KEY_DELETE, withShift}}, removeFrame, hasFrames)};
}

}  // namespace rexbox::editor
