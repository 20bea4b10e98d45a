#include "editor/app/actions.hpp"
#include "editor/app/command_table.hpp"
#include "editor/character/model/character_edits.hpp"
#include "editor/character/model/point_edits.hpp"
#include "editor/character/panels/panels.hpp"

namespace rexbox::editor {
namespace {

AppCommand viewCommand(const char* id, const char* label, int key, CharacterView view) {
  return command(
      id, label, {{key}}, [view](App& app) { app.character->showView(view); }, hasAnimations,
      [view](const App& app) { return app.character->view == view; });
}

AppCommand characterDock(const char* id, const char* label, int key, CharacterDock tab) {
  return command(
      id, label, {{key, withCtrl}},
      [tab](App& app) {
        app.character->dockTab = tab;
        app.settings.dockOpen = true;
      },
      hasAnimations);
}

AppAction steppingAnimation(int by) {
  return [by](App& app) {
    Document& document = app.character->document;
    document.show(sprite::animationRef(std::clamp(shownIndex(document.draft()) + by, 0,
                                                  characterOf(document).animationCount() - 1)));
  };
}

Edit reorderingAnimation(int by) {
  return [by](Draft& draft) { reorderAnimation(draft, shownIndex(draft), shownIndex(draft) + by); };
}

AppCommand carrying(const char* id, const char* label, int key, int by) {
  return editing(
      id, label, {{key, withAlt}}, [by](Draft& draft) { carryBoxes(draft, by); },
      [by](const Draft& draft) {
        const int frame = draft.selection.frame + by;
        return !draft.selection.boxes.empty() && frame >= 0 && frame < draft.frameCount();
      });
}

void startRenaming(App& app) {
  app.character->showsProperties = true;
  app.character->focusesName = true;
}

void addMiddlePoint(App& app) {
  CharacterBench& bench = *app.character;
  bench.showView(CharacterView::Points);
  bench.showsProperties = false;
  bench.document.edit("Add a point", [&](Draft& draft) {
    bench.point = addPoint(draft, {characterOf(draft).width / 2, characterOf(draft).height / 2});
  });
}

void removeSelectedPoint(App& app) {
  app.character->document.edit(
      "Remove point", [&](Draft& draft) { removeNamedPoint(draft, app.character->point, true); });
}

void addOwnRole(App& app) {
  CharacterBench& bench = *app.character;
  bench.showsProperties = true;
  bench.focusedRow = characterOf(bench.document).roleCount();
  bench.document.edit("Add a role", [&](Draft& draft) {
    bench.tool.role = addRole(draft).value_or(bench.tool.role);
  });
}

void browseForOpponent(App& app) {
  // A page gets only the files that are chosen, so there the images must be among them.
  std::vector<std::string> endings{std::string(sprite::characterEnding), ".zip"};
  endings.resize(platform::onPage ? 3 : 2, ".png");
  browse(app, {"Choose an opponent",
               platform::onPage ? FileRequest::Wants::Files : FileRequest::Wants::File, endings,
               [&app](const std::vector<io::Path>& paths) {
                 sparAgainst(*app.character, characterAmong(paths).value_or(paths.front()));
               }});
}

}  // namespace

std::vector<AppCommand> animationCommands() {
  AppCommand removingPoint =
      command("remove-point", "Remove the point", {}, removeSelectedPoint, hasAnimations);
  removingPoint.possible = [](const App& app) {
    return app.character->view == CharacterView::Points && !app.character->point.empty();
  };
  return {command("rename-animation", "Rename animation", {{GLFW_KEY_F2}}, startRenaming,
                  hasAnimations),
          editing("duplicate-animation", "Duplicate animation", {{'D', withCtrl | withShift}},
                  duplicateAnimation, hasAnimations),
          command(
              "split-animation", "New animation from the selected frames", {},
              [](App& app) {
                app.character->document.edit("Split animation", splitAnimation);
                startRenaming(app);
              },
              canSplitAnimation),
          editing("remove-animation", "Remove animation", {{GLFW_KEY_DELETE, withCtrl}},
                  removeAnimation, hasAnimations),
          command(
              "loops", "Loop the animation", {},
              [](App& app) {
                const bool loops = !shownAnimation(app.character->document.draft()).loops;
                app.character->document.edit(loops ? "Loop" : "Play once", [&](Draft& draft) {
                  editShownAnimation(draft).loops = loops;
                });
              },
              hasAnimations,
              [](const App& app) { return shownAnimation(app.character->document.draft()).loops; }),
          {},
          command("previous-entity", "Previous in the list", {{GLFW_KEY_PAGE_UP}},
                  steppingAnimation(-1), hasAnimations),
          command("next-entity", "Next in the list", {{GLFW_KEY_PAGE_DOWN}}, steppingAnimation(1),
                  hasAnimations),
          editing("raise-animation", "Move animation up", {{GLFW_KEY_PAGE_UP, withShift}},
                  reorderingAnimation(-1), hasAnimations),
          editing("lower-animation", "Move animation down", {{GLFW_KEY_PAGE_DOWN, withShift}},
                  reorderingAnimation(1), hasAnimations),
          {},
          command("add-point", "Add a point", {{'P', withShift}}, addMiddlePoint, hasAnimations),
          removingPoint,
          command("add-role", "Add a role of your own", {}, addOwnRole,
                  [](const Draft& draft) {
                    return hasAnimations(draft) &&
                           draft.model().ownRoles.size() < sprite::maxOwnRoles;
                  }),
          command("choose-opponent", "Spar against another character…", {}, browseForOpponent,
                  hasAnimations)};
}

std::vector<AppCommand> trackCommands() {
  return {{},
          editing("fill-between", "Fill in between", {{'I'}}, fillBetween, canFillBetween),
          carrying("carry-on", "Carry the boxes on to the next frame", '.', 1),
          carrying("carry-back", "Carry the boxes back a frame", ',', -1),
          editing("remove-tracks", "Delete the boxes from all frames", {}, removeSelectedTracks,
                  [](const Draft& draft) { return !draft.selection.boxes.empty(); })};
}

std::vector<AppCommand> characterViewCommands() {
  return {viewCommand("edit-boxes", "Edit boxes", 'E', CharacterView::Boxes),
          viewCommand("edit-points", "Edit points", 'P', CharacterView::Points),
          viewCommand("spar", "Spar", 'X', CharacterView::Spar),
          {},
          characterDock("tracks", "Tracks", '1', CharacterDock::Tracks),
          characterDock("frame-data", "Frame data", '2', CharacterDock::FrameData),
          characterDock("problems", "Problems", '3', CharacterDock::Problems),
          characterDock("history", "History", '4', CharacterDock::History)};
}

bool editCharacterByKey(App& app, const InputEvent& key, int dx, int dy) {
  CharacterBench& bench = *app.character;
  const bool arrow = dx != 0 || dy != 0;
  if (!bench.showsSprites() || bench.view == CharacterView::Boxes) {
    return false;
  }
  if (bench.view == CharacterView::Spar) {
    bench.sparring.setup.distance =
        arrow ? std::clamp(bench.sparring.distance() + dx, 0, sprite::maxCoordinate)
              : bench.sparring.setup.distance;
    return arrow;
  }
  const bool removes =
      key.modifiers == 0 && (key.code == GLFW_KEY_DELETE || key.code == GLFW_KEY_BACKSPACE);
  if (arrow) {
    bench.document.amend("Nudge", [&](Draft& draft) { movePoint(draft, bench.point, dx, dy); });
  } else if (removes) {
    runCommand(app, "remove-point");
  }
  return arrow || removes;
}

}  // namespace rexbox::editor
