#include "editor/app/command_table.hpp"

#include <algorithm>

#include "editor/app/actions.hpp"
#include "editor/character/panels/panels.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {
namespace {

AppCommand anywhere(const char* id, const char* label, Keys keys, AppAction run) {
  return {id, label, std::move(keys), std::move(run), {}, {}, Scope::Anywhere};
}

AppCommand modeCommand(const char* id, const char* label, int key, CanvasMode mode) {
  return command(
      id, label, {{key}},
      [mode](App& app) {
        app.work->mode = mode;
        app.work->camera.reset();
      },
      {}, [mode](const App& app) { return app.work->mode == mode; });
}

void showDock(App& app, DockTab tab) {
  app.work->dockTab = tab;
  app.settings.dockOpen = true;
}

AppCommand dockCommand(const char* id, const char* label, int key, DockTab tab) {
  return command(id, label, {{key, withCtrl}}, [tab](App& app) { showDock(app, tab); });
}

AppAction zooming(int steps) {
  return [steps](App& app) {
    app.bench()->camera.zoomBy(steps, app.bench()->camera.bounds().centre());
  };
}

AppAction scaling(float by) {
  return [by](App& app) {
    const bool capped = by > 0 && app.scaleIsCapped();
    app.settings.scale =
        std::clamp(app.settings.scale + (capped ? 0 : by), Settings::minScale, Settings::maxScale);
    if (capped) {
      app.notify("Make the window larger to enlarge the interface further.", ink::warning);
    }
  };
}

void playOrPause(App& app) {
  showDock(app, DockTab::Playtest);
  app.work->previewHasKeys = true;
  if (app.work->playtest.running()) {
    app.work->playtest.pause();
  } else {
    app.work->playtest.play();
  }
}

AppAction opening(FileRequest::Wants wants, std::vector<std::string> endings) {
  return [wants, endings = std::move(endings)](App& app) {
    browse(app, {endings.empty() ? "Choose a folder" : "Open a pack or a character", wants, endings,
                 [&app](const std::vector<io::Path>& paths) { takeFiles(app, paths, false); }});
  };
}

std::vector<AppCommand> fileCommands() {
  std::vector<AppCommand> commands{
      anywhere("new-mod", "New mod…", {{'N', withCtrl}}, newMod),
      anywhere("new-character", "New character", {}, newCharacter),
      anywhere(
          "open", platform::onPage ? "Open a zip…" : "Open…", {{'O', withCtrl}},
          opening(FileRequest::Wants::Pack,
                  platform::onPage
                      ? std::vector<std::string>{".zip"}
                      : std::vector<std::string>{".zip", std::string(sprite::characterEnding)})),
      anywhere("open-folder", "Open or import a folder…", {},
               opening(FileRequest::Wants::Folder, {})),
      {},
      command("save", "Save", {{'S', withCtrl}}, [](App& app) { saveDocument(app); }),
      command("save-as", "Save as…", {{'S', withCtrl | withShift}}, [](App& app) { saveAs(app); }),
      {},
      command("import", "Import…", {{'I', withCtrl}}, choosingArt(ArtUse::Any)),
      only(Scope::Pack,
           command("share", "Share…", {{'E', withCtrl | withShift}},
                   [](App& app) { showShareDialog(app, packOf(app.work->document)); })),
      command("export", "Export…", {{'E', withCtrl}},
              [](App& app) {
                app.work ? showPackExport(app, packOf(app.work->document))
                         : showCharacterExport(*app.character);
              }),
      {},
      command("close-pack", "Close", {{'W', withCtrl}},
              [](App& app) { leaveDocument(app, [&app] { app.closeDocument(); }); })};
  if (!platform::onPage) {
    commands.push_back(anywhere("quit", "Quit", {{'Q', withCtrl}}, quit));
  }
  return commands;
}

/// A browser keeps Ctrl with N, T and W for itself.
Keys available(Keys keys) {
  for (auto& [key, modifiers] : keys) {
    if (platform::onPage && (modifiers & withCtrl) != 0 &&
        (key == 'N' || key == 'T' || key == 'W')) {
      modifiers ^= withCtrl | GLFW_MOD_ALT;
    }
  }
  return keys;
}

std::vector<AppCommand> packViewCommands() {
  return {modeCommand("edit-boxes", "Edit boxes", 'E', CanvasMode::Boxes),
          modeCommand("set-height", "Set height", 'Y', CanvasMode::Height),
          modeCommand("set-motion", "Set motion", 'U', CanvasMode::Motion),
          modeCommand("probe", "Probe collisions", 'X', CanvasMode::Probe),
          modeCommand("course", "Edit the course", 'Q', CanvasMode::Course),
          modeCommand("world", "Edit the world", 'W', CanvasMode::World),
          {},
          dockCommand("play-test", "Play-test", '1', DockTab::Playtest),
          dockCommand("fairness", "Fairness", '2', DockTab::Fairness),
          dockCommand("problems", "Problems", '3', DockTab::Problems),
          dockCommand("history", "History", '4', DockTab::History)};
}

std::vector<AppCommand> viewCommands() {
  return {
      setting("dock", "Bottom panel", {{'J', withCtrl}}, &Settings::dockOpen),
      {},
      command("zoom-in", "Zoom in", {{'='}, {'=', withShift}, {GLFW_KEY_KP_ADD}}, zooming(1)),
      command("zoom-out", "Zoom out", {{'-'}, {GLFW_KEY_KP_SUBTRACT}}, zooming(-1)),
      command("zoom-fit", "Fit to view", {{'0'}}, [](App& app) { app.bench()->camera.reset(); }),
      setting("pixel-grid", "Pixel grid", {{'G', withCtrl}}, &Settings::grid),
      setting("snapping", "Snapping", {{'S'}}, &Settings::snap),
      setting("tint", "Tint air and uncovered art", {{'T'}}, &Settings::tints),
      command("next-backdrop", "Next backdrop", {{'D'}},
              [](App& app) {
                Backdrop& backdrop = app.settings.backdrop;
                backdrop = backdrop == Backdrop::Sky
                               ? Backdrop::Dark
                               : static_cast<Backdrop>(static_cast<int>(backdrop) + 1);
              }),
      {},
      anywhere("larger", "Larger interface", {{'=', withCtrl}, {'=', withCtrl | withShift}},
               scaling(0.125F)),
      anywhere("smaller", "Smaller interface", {{'-', withCtrl}}, scaling(-0.125F))};
}

std::vector<AppCommand> worldCommands() {
  const auto inWorld = [](const char* id, const char* label,
                          const std::function<void(WorldPanel&)>& run) {
    return command(id, label, {}, [run](App& app) {
      app.work->mode = CanvasMode::World;
      run(app.work->world);
    });
  };
  const auto showing = [&](const char* id, const char* label, WorldPart::Kind kind) {
    return inWorld(id, label, [kind](WorldPanel& world) {
      world.select({kind});
      world.wantsFocus = true;
    });
  };
  const auto choosing = [&](const char* id, const char* label, PicturePlace place) {
    return inWorld(id, label, [place](WorldPanel& world) { choosePicture(world, place); });
  };
  return {showing("about", "Name, author and description", WorldPart::Kind::About),
          showing("sky", "Colours of sky, soil and ink", WorldPart::Kind::Sky),
          showing("night", "Night", WorldPart::Kind::Night),
          showing("sounds", "Sounds and music", WorldPart::Kind::Sounds),
          {},
          choosing("add-layer", "Add a layer of scenery…", {}),
          choosing("ground", "Choose the ground…", {exchange::Slot::Ground}),
          choosing("clouds", "Choose the clouds…", {exchange::Slot::Clouds}),
          inWorld("add-sounds", "Add sounds…", [](WorldPanel& world) { chooseSound(world, ""); }),
          inWorld("music", "Choose music…",
                  [](WorldPanel& world) { chooseSound(world, musicEvent.key); })};
}

std::vector<AppCommand> playCommands() {
  return {
      command("play", "Play or pause", {{'P'}, {GLFW_KEY_F5}}, playOrPause),
      command("play-in-game", "Play in the game", {{'P', withShift}}, playInGame),
      command("restart", "Restart", {{'R'}},
              [](App& app) {
                app.work->playtest.restart(app.work->playtest.setup().seeded());
                playOrPause(app);
              }),
      command(
          "step-back", "Step back", {{',', withShift}},
          [](App& app) { app.work->playtest.seek(std::max(app.work->playtest.tick(), 1U) - 1); }),
      command("step-forward", "Step forward", {{'.', withShift}},
              [](App& app) {
                app.work->playtest.pause();
                app.work->playtest.step();
              }),
      command("select-crash", "Select the box that crashed", {{'C'}},
              [](App& app) {
                if (const std::optional<CrashedBoxes> crashedBoxes =
                        app.work->playtest.crashedBoxes()) {
                  const bool onObstacle = app.work->document.selection() == crashedBoxes->obstacle;
                  app.work->reveal(onObstacle ? crashedBoxes->trex : crashedBoxes->obstacle);
                  app.work->previewHasKeys = false;
                }
              }),
      {},
      setting("sound", "Sound", {}, &Settings::sound),
      command(
          "autoplay", "Autoplay", {{'A'}},
          [](App& app) {
            Playtest& playtest = app.work->playtest;
            playtest.autoplay = !playtest.autoplay;
            if (playtest.autoplay && !playtest.running()) {
              playOrPause(app);
            }
          },
          {}, [](const App& app) { return app.work->playtest.autoplay; }),
      command(
          "solo", "Spawn only the selected obstacle", {{'I'}},
          [](App& app) {
            Workspace& work = *app.work;
            PlaySetup setup = work.playtest.setup().seeded();
            const std::string name =
                work.lastType < 0 ? "" : packOf(work.document).type(work.lastType).name;
            setup.only = setup.only.empty() ? name : "";
            work.playtest.change(setup);
          },
          {}, [](const App& app) { return !app.work->playtest.setup().only.empty(); })};
}

bool isEnabled(const App& app, const AppCommand& command, Scope scope) {
  const Workbench* bench =
      scope == (app.character ? Scope::Pack : Scope::Character) ? nullptr : app.bench();
  return scope == Scope::Anywhere ||
         (bench != nullptr &&
          (!command.applies ||
           (bench->showsSprites() && command.applies(bench->document.draft()))) &&
          (!command.possible || command.possible(app)));
}

/// Adds those that suit what is open to the last menu or, given a title, to a new one.
void addCommands(App& app, std::vector<Menu>& menus, const char* title, Scope usual,
                 const std::vector<AppCommand>& commands) {
  if (title != nullptr) {
    menus.push_back({title});
  }
  for (const AppCommand& each : commands) {
    const Scope scope = each.scope.value_or(usual);
    if (scope != (app.character ? Scope::Pack : Scope::Character)) {
      menus.back().commands.push_back(
          {each.id, each.label, available(each.shortcuts), std::bind_front(each.run, std::ref(app)),
           [&app, each, scope] { return isEnabled(app, each, scope); },
           each.checked ? std::function<bool()>(std::bind_front(each.checked, std::cref(app)))
                        : nullptr,
           each.hidesIfDisabled});
    }
  }
}

}  // namespace

AppCommand setting(const char* id, const char* label, Keys keys, bool Settings::* flag) {
  return command(
      id, label, std::move(keys), [flag](App& app) { app.settings.*flag = !(app.settings.*flag); },
      {}, [flag](const App& app) { return app.settings.*flag; });
}

std::vector<Menu> menusOf(App& app) {
  std::vector<Menu> menus;
  const auto add = [&](const char* title, Scope usual, const std::vector<AppCommand>& commands) {
    addCommands(app, menus, title, usual, commands);
  };
  add("File", Scope::Document, fileCommands());
  add("Edit", Scope::Document, editCommands());
  add("Boxes", Scope::Document, boxCommands());
  add("Arrange", Scope::Document, arrangeCommands());
  add("Entity", Scope::Pack, entityCommands());
  add("Animation", Scope::Character, animationCommands());
  add("Frames", Scope::Document, frameCommands());
  add(nullptr, Scope::Pack, packFrameCommands());
  add(nullptr, Scope::Character, trackCommands());
  add("Course", Scope::Pack, courseCommands());
  add("World", Scope::Pack, worldCommands());
  add("View", Scope::Pack, packViewCommands());
  add(nullptr, Scope::Character, characterViewCommands());
  add(nullptr, Scope::Document, viewCommands());
  add("Play", Scope::Pack, playCommands());
  add("Help", Scope::Anywhere,
      {command("palette", "Find a command…", {{'K', withCtrl}, {'P', withCtrl | withShift}},
               showPalette),
       command("menus", "Go to the menus", {{GLFW_KEY_F10}},
               [](App& each) { each.menuBar.wanted = 0; }),
       command("shortcuts", "Shortcuts", {{GLFW_KEY_F1}, {'/', withShift}}, showShortcutSheet)});
  std::erase_if(menus, [](const Menu& menu) { return menu.commands.empty(); });
  return menus;
}

}  // namespace rexbox::editor
