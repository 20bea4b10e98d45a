#include "editor/runner/workbench/commands.hpp"

#include <algorithm>

#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/runner/model/overrides.hpp"
#include "editor/runner/workbench/share_check.hpp"
#include "runner/pack/validate/checks.hpp"

namespace rexbox::editor {
namespace {

void playInGame(PackWorkbench& bench) {
  bench.document.commit();
  if (pack::hasErrors(packOf(bench.document))) {
    bench.shell.notify("The game will not play it until these errors are fixed.", ink::warning);
    runCommand(bench.shell, "problems");
    return;
  }
  bench.playtest.pause();
  bench.host.play(packOf(bench.document));
}

PackRow modeCommand(const char* id, const char* label, int key, CanvasMode mode) {
  const auto show = [mode](PackWorkbench& bench) {
    bench.mode = mode;
    bench.camera.reset();
  };
  const auto isShown = [mode](const PackWorkbench& bench) { return bench.mode == mode; };
  return {id, label, {{key}}, show, {}, isShown};
}

void playOrPause(PackWorkbench& bench) {
  bench.dockTab = DockTab::Playtest;
  bench.shell.settings.dockOpen = true;
  bench.previewHasKeys = true;
  if (bench.playtest.running()) {
    bench.playtest.pause();
  } else {
    bench.playtest.play();
  }
}

void restartRun(PackWorkbench& bench) {
  bench.playtest.restart(bench.playtest.setup().seeded());
  playOrPause(bench);
}

void stepBack(PackWorkbench& bench) {
  bench.playtest.seek(std::max(bench.playtest.tick(), 1U) - 1);
}

void stepForward(PackWorkbench& bench) {
  bench.playtest.pause();
  bench.playtest.step();
}

void selectCrash(PackWorkbench& bench) {
  if (const std::optional<CrashedBoxes> crashedBoxes = bench.playtest.crashedBoxes()) {
    const bool onObstacle = bench.document.selection() == crashedBoxes->obstacle;
    bench.reveal(onObstacle ? crashedBoxes->trex : crashedBoxes->obstacle);
    bench.previewHasKeys = false;
  }
}

void toggleAutoplay(PackWorkbench& bench) {
  Playtest& playtest = bench.playtest;
  playtest.autoplay = !playtest.autoplay;
  if (playtest.autoplay && !playtest.running()) {
    playOrPause(bench);
  }
}

void toggleSolo(PackWorkbench& bench) {
  PlaySetup setup = bench.playtest.setup().seeded();
  const bool turnsOn = setup.only.empty() && bench.lastType >= 0;
  setup.only = turnsOn ? packOf(bench.document).type(bench.lastType).name : "";
  bench.playtest.change(setup);
}

std::vector<PackRow> packViewCommands() {
  return {modeCommand("edit-boxes", "Edit boxes", 'E', CanvasMode::Boxes),
          modeCommand("set-height", "Set height", 'Y', CanvasMode::Height),
          modeCommand("set-motion", "Set motion", 'U', CanvasMode::Motion),
          modeCommand("probe", "Probe collisions", 'X', CanvasMode::Probe),
          modeCommand("course", "Edit the course", 'Q', CanvasMode::Course),
          modeCommand("world", "Edit the world", 'W', CanvasMode::World),
          {},
          PackRow::docking("play-test", "Play-test", '1', DockTab::Playtest),
          PackRow::docking("fairness", "Fairness", '2', DockTab::Fairness),
          PackRow::docking("problems", "Problems", '3', DockTab::Problems),
          PackRow::docking("history", "History", '4', DockTab::History)};
}

std::vector<PackRow> worldCommands() {
  const auto inWorld = [](const char* id, const char* label,
                          const std::function<void(WorldPanel&)>& run) {
    return PackRow{id, label, {}, [run](PackWorkbench& bench) {
                     bench.mode = CanvasMode::World;
                     run(bench.world);
                   }};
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

std::vector<PackRow> playCommands() {
  const auto autoplays = [](const PackWorkbench& bench) { return bench.playtest.autoplay; };
  const auto isSolo = [](const PackWorkbench& bench) {
    return !bench.playtest.setup().only.empty();
  };
  return {{"play", "Play or pause", {{'P'}, {GLFW_KEY_F5}}, playOrPause},
          {"play-in-game", "Play in the game", {{'P', withShift}}, playInGame},
          {"restart", "Restart", {{'R'}}, restartRun},
          {"step-back", "Step back", {{',', withShift}}, stepBack},
          {"step-forward", "Step forward", {{'.', withShift}}, stepForward},
          {"select-crash", "Select the box that crashed", {{'C'}}, selectCrash},
          {},
          PackRow::setting("sound", "Sound", {}, &Settings::sound),
          {"autoplay", "Autoplay", {{'A'}}, toggleAutoplay, {}, autoplays},
          {"solo", "Spawn only the selected obstacle", {{'I'}}, toggleSolo, {}, isSolo}};
}

void shareAsNamed(PackWorkbench& bench) {
  const bool unnamed = packOf(bench.document).author.empty();
  showShareDialog(bench, unnamed ? "To be named on it, fill in World > Name and author." : "",
                  [&bench](const Action& goOn) { checkBeforeSharing(bench, goOn); });
}

/// An edited copy of a bundled pack must not go out under that pack's name and author.
void sharePack(PackWorkbench& bench) {
  const pack::Pack& original = pack::asPack(bench.opened.onDisk());
  if (bench.opened.home() != Home::Bundled || !bench.document.modified()) {
    shareAsNamed(bench);
    return;
  }
  const auto share = [&bench, author = original.author](const std::string& name) {
    bench.document.edit("Name the mod", [&](Draft& draft) {
      packOf(draft).name = name;
      if (packOf(draft).author == author) {
        packOf(draft).author.clear();
      }
    });
    shareAsNamed(bench);
  };
  if (bench.opened.name() == original.name) {
    askForName(bench.shell, "Name your mod", "My mod", share);
  } else {
    share(std::string(bench.opened.name()));
  }
}

}  // namespace

std::vector<Command> PackWorkbench::fileCommands() {
  return withRows({}, *this, {PackRow{"share", "Share…", {{'E', withCtrl | withShift}}, sharePack}})
      .commands;
}

std::vector<Menu> PackWorkbench::menus() {
  const auto overridesBoxes = [](const Draft& draft) {
    return boxOverride(draft) == Override::Overridden;
  };
  const PackRow revert = PackRow::editing("revert-boxes", "Revert to the parent's boxes", {},
                                          revertBoxes, overridesBoxes);
  return {editMenu(*this),
          withRows(boxMenu(*this), *this, {revert}),
          arrangeMenu(*this),
          withRows({"Entity"}, *this, entityCommands()),
          withRows(frameMenu(*this), *this, poseCommands()),
          withRows({"Course"}, *this, courseCommands()),
          withRows({"World"}, *this, worldCommands()),
          viewMenu(*this, withRows({"View"}, *this, packViewCommands())),
          withRows({"Play"}, *this, playCommands())};
}

}  // namespace rexbox::editor
