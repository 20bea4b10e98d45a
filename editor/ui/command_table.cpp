#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>

#include "editor/model/frame_edits.hpp"
#include "editor/model/type_edits.hpp"
#include "editor/ui/actions.hpp"
#include "editor/ui/commands.hpp"

namespace rexbox::editor {
namespace {

using Keys = std::vector<Shortcut>;
using Applies = std::function<bool(const Draft&)>;
constexpr int ctrl = GLFW_MOD_CONTROL;
constexpr int shift = GLFW_MOD_SHIFT;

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

Command anywhere(const char* label, Keys keys, Action run) {
  return {label, std::move(keys), std::move(run), {}, {}, false};
}

/// An edit whose undo step has the command's label.
Command editing(const char* label, Keys keys, const Edit& edit, Applies applies) {
  return {label, std::move(keys), [label, edit](App& app) { app.work->document.edit(label, edit); },
          std::move(applies)};
}

Command setting(const char* label, Keys keys, bool Settings::* flag) {
  return {label,
          std::move(keys),
          [flag](App& app) { app.settings.*flag = !(app.settings.*flag); },
          {},
          [flag](const App& app) { return app.settings.*flag; }};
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

Command modeCommand(const char* label, int key, CanvasMode mode) {
  return {label,
          {{key}},
          [mode](App& app) {
            app.work->mode = mode;
            app.work->camera.reset();
          },
          {},
          [mode](const App& app) { return app.work->mode == mode; }};
}

void showDock(App& app, DockTab tab) {
  app.work->dockTab = tab;
  app.settings.dockOpen = true;
}

Command dockCommand(const char* label, int key, DockTab tab) {
  return {label, {{key, ctrl}}, [tab](App& app) { showDock(app, tab); }};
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

Action zooming(int steps) {
  return [steps](App& app) { app.work->camera.zoomBy(steps, app.work->camera.bounds().centre()); };
}

Action scaling(float by) {
  return [by](App& app) {
    const bool capped = by > 0 && app.scaleIsCapped();
    app.settings.scale = std::clamp(app.settings.scale + (capped ? 0 : by), Settings::smallestScale,
                                    Settings::largestScale);
    if (capped) {
      app.notify("Make the window larger to enlarge the interface further.", ink::warning);
    }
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

void copySelection(App& app) {
  app.clipboard = copyBoxes(app.work->document.draft());
  app.notify("Copied " + counted(app.clipboard.boxes.size(), "box.", "boxes."));
}

void startRenaming(App& app) {
  app.work->sideTab = SideTab::Properties;
  app.work->focusField = "type";
}

void playOrPause(App& app) {
  showDock(app, DockTab::Playtest);
  app.work->playtestHasKeys = true;
  if (app.work->playtest.running()) {
    app.work->playtest.pause();
  } else {
    app.work->playtest.play();
  }
}

std::vector<Command> fileCommands() {
  const auto take = [](App& app, const io::Path& path) { takeFiles(app, {path}); };
  return {anywhere("New mod…", {{'N', ctrl}}, showNewMod),
          anywhere("Open…", {{'O', ctrl}},
                   [take](App& app) {
                     browse(app, {"Open a pack", FileRequest::Wants::Pack, {}, take});
                   }),
          {},
          {"Save", {{'S', ctrl}}, [](App& app) { savePack(app); }},
          {"Save as…", {{'S', ctrl | shift}}, [](App& app) { showSaveAs(app); }},
          {},
          {"Import…",
           {{'I', ctrl}},
           [](App& app) {
             browse(app, {"Import a sheet, tileset or PNG",
                          FileRequest::Wants::File,
                          {".png", ".json", ".tsj", ".tsx"},
                          showImportDialog});
           }},
          {"Export…", {{'E', ctrl}}, showExportDialog},
          {},
          {"Close pack",
           {{'W', ctrl}},
           [](App& app) { leavePack(app, [](App& each) { each.work.reset(); }); }},
          anywhere("Quit", {{'Q', ctrl}}, quit)};
}

std::vector<Command> editCommands() {
  return {
      {"Undo", {{'Z', ctrl}}, [](App& app) { app.work->document.undo(); }},
      {"Redo", {{'Z', ctrl | shift}, {'Y', ctrl}}, [](App& app) { app.work->document.redo(); }},
      {},
      {"Cut",
       {{'X', ctrl}},
       [](App& app) {
         copySelection(app);
         app.work->document.edit("Cut", deleteBoxes);
       },
       hasSelection},
      {"Copy", {{'C', ctrl}}, copySelection, hasSelection},
      {"Paste",
       {{'V', ctrl}},
       [](App& app) {
         app.work->document.edit("Paste", [&](Draft& draft) { pasteBoxes(draft, app.clipboard); });
       },
       &Draft::collides},
      editing("Duplicate", {{'D', ctrl}}, duplicateBoxes, hasSelection),
      editing("Delete", {{GLFW_KEY_DELETE}, {GLFW_KEY_BACKSPACE}}, deleteBoxes, hasSelection),
      {},
      {"Select all",
       {{'A', ctrl}},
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
  return {toolCommand("Select tool", 'V', Tool::Select),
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
          editing("Drop its own boxes", {}, borrowBoxes, canBorrowBoxes)};
}

std::vector<Command> entityCommands() {
  return {
      {"New obstacle from a PNG…", {{'T', ctrl}}, choosingArt(true)},
      {"New obstacle without art",
       {{'T', ctrl | shift}},
       [](App& app) {
         app.work->document.edit("Add obstacle", [](Draft& draft) { addType(draft, "OBSTACLE"); });
         startRenaming(app);
       }},
      editing("Duplicate obstacle", {{'D', ctrl | shift}}, duplicateType, isObstacle),
      {"Rename obstacle", {{GLFW_KEY_F2}}, startRenaming, isObstacle},
      editing("Remove obstacle", {{GLFW_KEY_DELETE, ctrl}}, removeType, isObstacle),
      editing(
          "Revert to the parent pack", {}, revertToParent,
          [](const Draft& draft) { return differsFromParent(draft.pack, draft.selection.entity); }),
      {},
      {"Choose art…", {{'R', ctrl}}, choosingArt(false)},
      {"Mark frames…",
       {{'M', ctrl}},
       [](App& app) { showArtDialog(app, markArt(app.work->document.draft()), false); },
       &Draft::ownsArt},
      editing("Remove art", {}, removeArt, &Draft::ownsArt),
      {},
      {"Find", {{'F', ctrl}}, [](App& app) { app.work->focusField = "search"; }},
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
      editing("Give each frame its own boxes", {{'E', shift}}, useBoxesPerFrame, hasBoxedFrames),
      editing("Share these boxes between frames", {{'S', shift}}, shareBoxes, hasBoxedFrames),
      editing("Copy boxes to all frames", {{'C', shift}}, copyBoxesToAllFrames, hasBoxedFrames),
      editing("No boxes on this frame", {}, clearFrameBoxes, hasBoxedFrames),
      editing("Use the shared boxes on this frame", {}, useSharedBoxes, &Draft::frameOwnsBoxes),
      {},
      editing("Duplicate frame", {{'D', shift}}, duplicateFrame, &Draft::ownsArt),
      editing("Move frame earlier", {{'[', shift}}, movingFrame(-1), hasFrames),
      editing("Move frame later", {{']', shift}}, movingFrame(1), hasFrames),
      editing("Remove frame", {{GLFW_KEY_DELETE, shift}}, removeFrame, hasFrames)};
}

std::vector<Command> viewCommands() {
  return {modeCommand("Edit boxes", 'E', CanvasMode::Boxes),
          modeCommand("Set height", 'Y', CanvasMode::Height),
          modeCommand("Probe collisions", 'X', CanvasMode::Probe),
          {},
          {"Zoom in", {{'='}, {'=', shift}, {GLFW_KEY_KP_ADD}}, zooming(1)},
          {"Zoom out", {{'-'}, {GLFW_KEY_KP_SUBTRACT}}, zooming(-1)},
          {"Fit to view", {{'0'}}, [](App& app) { app.work->camera.reset(); }},
          setting("Pixel grid", {{'G', ctrl}}, &Settings::grid),
          setting("Snapping", {{'S'}}, &Settings::snap),
          setting("Tint air and uncovered art", {{'T'}}, &Settings::tints),
          {"Next backdrop",
           {{'D'}},
           [](App& app) {
             Backdrop& backdrop = app.settings.backdrop;
             backdrop = backdrop == Backdrop::Sky
                            ? Backdrop::Dark
                            : static_cast<Backdrop>(static_cast<int>(backdrop) + 1);
           }},
          {},
          dockCommand("Play-test", '1', DockTab::Playtest),
          dockCommand("Fairness", '2', DockTab::Fairness),
          dockCommand("Problems", '3', DockTab::Problems),
          dockCommand("History", '4', DockTab::History),
          setting("Bottom panel", {{'J', ctrl}}, &Settings::dockOpen),
          {},
          anywhere("Larger interface", {{'=', ctrl}, {'=', ctrl | shift}}, scaling(0.125F)),
          anywhere("Smaller interface", {{'-', ctrl}}, scaling(-0.125F))};
}

std::vector<Command> playCommands() {
  return {{"Play or pause", {{'P'}, {GLFW_KEY_F5}}, playOrPause},
          {"Restart",
           {{'R'}},
           [](App& app) {
             const PlaySetup setup = app.work->playtest.setup();
             app.work->playtest.restart({setup.seed, setup.speed, setup.only});
             playOrPause(app);
           }},
          {"Step back",
           {{',', shift}},
           [](App& app) { app.work->playtest.seek(std::max(app.work->playtest.tick(), 1U) - 1); }},
          {"Step forward",
           {{'.', shift}},
           [](App& app) {
             app.work->playtest.pause();
             app.work->playtest.step();
           }},
          {"Select the box that crashed",
           {{'C'}},
           [](App& app) {
             if (const std::optional<Culprits> culprits = app.work->playtest.culprits()) {
               const bool onObstacle = app.work->document.selection() == culprits->obstacle;
               app.work->reveal(onObstacle ? culprits->trex : culprits->obstacle);
               app.work->playtestHasKeys = false;
             }
           }},
          {},
          {"Autoplay",
           {{'A'}},
           [](App& app) {
             Playtest& playtest = app.work->playtest;
             playtest.autoplay = !playtest.autoplay;
             if (playtest.autoplay && !playtest.running()) {
               playOrPause(app);
             }
           },
           {},
           [](const App& app) { return app.work->playtest.autoplay; }},
          {"Spawn only the selected obstacle",
           {{'I'}},
           [](App& app) {
             Workspace& work = *app.work;
             const PlaySetup setup = work.playtest.setup();
             const std::string name = work.document.pack().type(work.lastType).name;
             work.playtest.restart({setup.seed, setup.speed, setup.only.empty() ? name : ""});
           },
           [](const Draft& draft) { return !draft.pack.types.empty(); },
           [](const App& app) { return !app.work->playtest.setup().only.empty(); }}};
}

}  // namespace

const std::vector<Menu>& menus() {
  static const std::vector<Menu> all{
      {"File", fileCommands()},
      {"Edit", editCommands()},
      {"Boxes", boxCommands()},
      {"Entity", entityCommands()},
      {"Frames", frameCommands()},
      {"View", viewCommands()},
      {"Play", playCommands()},
      {"Help", {anywhere("Shortcuts", {{GLFW_KEY_F1}, {'/', shift}}, showShortcutSheet)}}};
  return all;
}

}  // namespace rexbox::editor
