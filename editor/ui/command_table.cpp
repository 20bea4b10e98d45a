#include "editor/ui/command_table.hpp"

#include <algorithm>

#include "editor/ui/actions.hpp"

namespace rexbox::editor {
namespace {

Command anywhere(const char* label, Keys keys, Action run) {
  return {label, std::move(keys), std::move(run), {}, {}, false};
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
  return {label, {{key, withCtrl}}, [tab](App& app) { showDock(app, tab); }};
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
  return {anywhere("New mod…", {{'N', withCtrl}}, showNewMod),
          anywhere("Open…", {{'O', withCtrl}},
                   [take](App& app) {
                     browse(app, {"Open a pack", FileRequest::Wants::Pack, {}, take});
                   }),
          {},
          {"Save", {{'S', withCtrl}}, [](App& app) { savePack(app); }},
          {"Save as…", {{'S', withCtrl | withShift}}, [](App& app) { showSaveAs(app); }},
          {},
          {"Import…",
           {{'I', withCtrl}},
           [](App& app) {
             browse(app, {"Import a sheet, tileset or PNG",
                          FileRequest::Wants::File,
                          {".png", ".json", ".tsj", ".tsx"},
                          showImportDialog});
           }},
          {"Export…", {{'E', withCtrl}}, showExportDialog},
          {},
          {"Close pack",
           {{'W', withCtrl}},
           [](App& app) { leavePack(app, [](App& each) { each.work.reset(); }); }},
          anywhere("Quit", {{'Q', withCtrl}}, quit)};
}

std::vector<Command> viewCommands() {
  return {
      modeCommand("Edit boxes", 'E', CanvasMode::Boxes),
      modeCommand("Set height", 'Y', CanvasMode::Height),
      modeCommand("Probe collisions", 'X', CanvasMode::Probe),
      {},
      {"Zoom in", {{'='}, {'=', withShift}, {GLFW_KEY_KP_ADD}}, zooming(1)},
      {"Zoom out", {{'-'}, {GLFW_KEY_KP_SUBTRACT}}, zooming(-1)},
      {"Fit to view", {{'0'}}, [](App& app) { app.work->camera.reset(); }},
      setting("Pixel grid", {{'G', withCtrl}}, &Settings::grid),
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
      setting("Bottom panel", {{'J', withCtrl}}, &Settings::dockOpen),
      {},
      anywhere("Larger interface", {{'=', withCtrl}, {'=', withCtrl | withShift}}, scaling(0.125F)),
      anywhere("Smaller interface", {{'-', withCtrl}}, scaling(-0.125F))};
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
           {{',', withShift}},
           [](App& app) { app.work->playtest.seek(std::max(app.work->playtest.tick(), 1U) - 1); }},
          {"Step forward",
           {{'.', withShift}},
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
          setting("Sound", {}, &Settings::sound),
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
             work.playtest.change({setup.seed, setup.speed, setup.only.empty() ? name : ""});
           },
           [](const Draft& draft) { return !draft.pack.types.empty(); },
           [](const App& app) { return !app.work->playtest.setup().only.empty(); }}};
}

}  // namespace

Command setting(const char* label, Keys keys, bool Settings::* flag) {
  return {label,
          std::move(keys),
          [flag](App& app) { app.settings.*flag = !(app.settings.*flag); },
          {},
          [flag](const App& app) { return app.settings.*flag; }};
}

const std::vector<Menu>& menus() {
  static const std::vector<Menu> all{
      {"File", fileCommands()},
      {"Edit", editCommands()},
      {"Boxes", boxCommands()},
      {"Entity", entityCommands()},
      {"Frames", frameCommands()},
      {"View", viewCommands()},
      {"Play", playCommands()},
      {"Help", {anywhere("Shortcuts", {{GLFW_KEY_F1}, {'/', withShift}}, showShortcutSheet)}}};
  return all;
}

}  // namespace rexbox::editor
