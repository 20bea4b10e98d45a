#include "documents/find.hpp"
#include "editor/character/model/character_edits.hpp"
#include "editor/character/model/character_files.hpp"
#include "editor/character/model/follow_ups.hpp"
#include "editor/character/model/point_edits.hpp"
#include "editor/character/model/suggestions.hpp"
#include "editor/character/panels/panels.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "editor/ui/workbench/command_row.hpp"
#include "platform/page.hpp"

namespace rexbox::editor {
namespace {

using CharacterRow = CommandRow<CharacterWorkbench>;

CharacterRow viewCommand(const char* id, const char* label, int key, CharacterView view) {
  const auto show = [view](CharacterWorkbench& bench) {
    bench.showView(view);
    bench.artMover.isOn = false;
  };
  const auto isShown = [view](const CharacterWorkbench& bench) { return bench.view == view; };
  return {id, label, {{key}}, show, {}, isShown};
}

CharacterRow::Run steppingAnimation(int by) {
  return [by](CharacterWorkbench& bench) {
    Document& document = bench.document;
    document.show(sprite::animationRef(std::clamp(shownIndex(document.draft()) + by, 0,
                                                  characterOf(document).animationCount() - 1)));
  };
}

Edit reorderingAnimation(int by) {
  return [by](Draft& draft) { reorderAnimation(draft, shownIndex(draft), shownIndex(draft) + by); };
}

CharacterRow carrying(const char* id, const char* label, int key, int by) {
  return CharacterRow::editing(
      id, label, {{key, withAlt}}, [by](Draft& draft) { carryBoxes(draft, by); },
      [by](const Draft& draft) {
        const int frame = draft.selection.frame + by;
        return !draft.selection.boxes.empty() && frame >= 0 && frame < draft.frameCount();
      });
}

void focusAnimationName(CharacterWorkbench& bench) {
  bench.showsProperties = true;
  bench.focusesName = true;
}

void splitOffFrames(CharacterWorkbench& bench) {
  bench.document.edit("Split animation", splitAnimation);
  focusAnimationName(bench);
}

bool isLooping(const CharacterWorkbench& bench) {
  return shownAnimation(bench.document.draft()).loops;
}

void toggleLoop(CharacterWorkbench& bench) {
  const bool loops = !isLooping(bench);
  bench.document.edit(loops ? "Loop" : "Play once",
                      [&](Draft& draft) { editShownAnimation(draft).loops = loops; });
}

void addMiddlePoint(CharacterWorkbench& bench) {
  bench.showPoint({});
  bench.document.edit("Add a point", [&](Draft& draft) {
    bench.point = addPoint(draft, {characterOf(draft).width / 2, characterOf(draft).height / 2});
  });
}

void removeSelectedPoint(CharacterWorkbench& bench) {
  bench.document.edit("Remove point",
                      [&](Draft& draft) { removeNamedPoint(draft, bench.point, true); });
}

bool hasSelectedPoint(const CharacterWorkbench& bench) {
  return bench.editsPoint() && !bench.point.empty();
}

void putOnEveryAnimation(CharacterWorkbench& bench) {
  if (hasSelectedPoint(bench)) {
    bench.document.edit("Put on every animation",
                        [&](Draft& draft) { putPointEverywhere(draft, bench.point); });
    bench.shell.notify("Every frame has the point now. Move it where it differs.");
  } else {
    bench.document.edit("The same in every animation", toggleShared);
  }
}

void startMovingArt(CharacterWorkbench& bench) {
  bench.showPoint({});
  bench.artMover.isOn = true;
}

void editFrameEvents(CharacterWorkbench& bench) {
  bench.animationStart.reset();
  bench.dockTab = CharacterDock::Tracks;
  bench.shell.settings.dockOpen = true;
  bench.marksField = Field::Opening;
}

void addOwnRole(CharacterWorkbench& bench) {
  bench.showsProperties = true;
  bench.focusedRow = characterOf(bench.document).roleCount();
  bench.document.edit("Add a role", [&](Draft& draft) {
    bench.tool.role = addRole(draft).value_or(bench.tool.role);
  });
}

using CharacterUse = void (*)(CharacterWorkbench&, const io::Path&);

void browseForCharacter(CharacterWorkbench& bench, const char* title, CharacterUse use) {
  // A page gets only the files that are chosen, so there the images must be among them.
  std::vector<std::string> endings{std::string(sprite::characterEnding), ".zip"};
  if (platform::onPage) {
    endings.emplace_back(".png");
  }
  browse(bench.shell,
         {title, platform::onPage ? FileRequest::Wants::Files : FileRequest::Wants::File, endings,
          [&bench, use](const std::vector<io::Path>& paths) {
            const auto document = documents::documentAmong(paths);
            use(bench, document ? document->place : paths.front());
          }});
}

/// The browser's picker cannot show the characters that a page keeps, so those are offered first.
CharacterRow::Run choosingCharacter(const char* title, CharacterUse use) {
  return [=](CharacterWorkbench& bench) {
    std::vector<io::Path> kept = platform::onPage ? userCharacters() : std::vector<io::Path>{};
    std::erase(kept, bench.opened.place());
    const Action pickFile = [=, &bench] { browseForCharacter(bench, title, use); };
    if (kept.empty()) {
      pickFile();
    } else {
      chooseDocument(bench.shell, title, kept, std::bind_front(use, std::ref(bench)),
                     {"Another file…", pickFile});
    }
  };
}

std::vector<CharacterRow> animationCommands() {
  const auto canGoEverywhere = [](const CharacterWorkbench& bench) {
    const Draft& draft = bench.document.draft();
    return hasSelectedPoint(bench)
               ? findPoint(draft, bench.point, draft.selection.frame).has_value()
               : selectedBox(draft) != nullptr;
  };
  const auto hasRoomForRole = [](const Draft& draft) {
    return draft.model().ownRoles.size() < sprite::maxOwnRoles;
  };
  return {{"rename-animation", "Rename animation", {{GLFW_KEY_F2}}, focusAnimationName},
          CharacterRow::editing("duplicate-animation", "Duplicate animation",
                                {{'D', withCtrl | withShift}}, duplicateAnimation),
          {"split-animation",
           "New animation from the selected frames",
           {},
           splitOffFrames,
           canSplitAnimation},
          CharacterRow::editing("remove-animation", "Remove animation",
                                {{GLFW_KEY_DELETE, withCtrl}}, removeAnimation),
          {.id = "loops", .label = "Loop the animation", .run = toggleLoop, .checked = isLooping},
          {},
          {"previous-entity", "Previous in the list", {{GLFW_KEY_PAGE_UP}}, steppingAnimation(-1)},
          {"next-entity", "Next in the list", {{GLFW_KEY_PAGE_DOWN}}, steppingAnimation(1)},
          CharacterRow::editing("raise-animation", "Move animation up",
                                {{GLFW_KEY_PAGE_UP, withShift}}, reorderingAnimation(-1)),
          CharacterRow::editing("lower-animation", "Move animation down",
                                {{GLFW_KEY_PAGE_DOWN, withShift}}, reorderingAnimation(1)),
          {},
          {"suggest-hits", "Suggest hit boxes…", {{'H', withShift}}, showSuggestDialog},
          CharacterRow::editing("add-push", "Add a push box", {{'3', withShift}}, addPushBox),
          {"add-point", "Add a point", {{'P', withShift}}, addMiddlePoint},
          {.id = "remove-point",
           .label = "Remove the point",
           .run = removeSelectedPoint,
           .possible = hasSelectedPoint},
          {"everywhere",
           "Put the box or point on every animation",
           {{'E', withShift}},
           putOnEveryAnimation,
           {},
           &CharacterWorkbench::selectsSharedBox,
           canGoEverywhere},
          {"move-art", "Move the art against the origin", {{'G'}}, startMovingArt},
          {"add-role", "Add a role of your own", {}, addOwnRole, hasRoomForRole},
          {},
          {"choose-opponent",
           "Spar against another character…",
           {},
           choosingCharacter("Choose an opponent", sparAgainst)},
          {"take-setup",
           "Take the setup of another character…",
           {},
           choosingCharacter("Choose the finished character", takeSetupOf)},
          {.id = "write-rules",
           .label = "Write rules for the roster…",
           .run = showWriteRules,
           .possible =
               [](const CharacterWorkbench& bench) {
                 return platform::isOnUsersDisk(bench.opened.place());
               },
           .hidesIfDisabled = true}};
}

std::vector<CharacterRow> trackCommands() {
  return {{},
          {"frame-events",
           "Events and data of the frame",
           {{GLFW_KEY_F3}},
           editFrameEvents,
           hasAnimations},
          CharacterRow::editing("fill-between", "Fill in between", {{'I'}}, fillBetween,
                                canFillBetween),
          carrying("carry-on", "Carry the boxes on to the next frame", '.', 1),
          carrying("carry-back", "Carry the boxes back a frame", ',', -1),
          CharacterRow::editing("remove-tracks", "Delete the boxes from all frames", {},
                                removeSelectedTracks,
                                [](const Draft& draft) { return !draft.selection.boxes.empty(); })};
}

std::vector<CharacterRow> characterViewCommands() {
  return {viewCommand("edit-boxes", "Edit boxes", 'E', CharacterView::Boxes),
          viewCommand("edit-points", "Edit points", 'P', CharacterView::Points),
          viewCommand("spar", "Spar", 'X', CharacterView::Spar),
          {},
          CharacterRow::docking("tracks", "Tracks", '1', CharacterDock::Tracks),
          CharacterRow::docking("frame-data", "Frame data", '2', CharacterDock::FrameData),
          CharacterRow::docking("problems", "Problems", '3', CharacterDock::Problems),
          CharacterRow::docking("history", "History", '4', CharacterDock::History)};
}

/// All of a character's own commands need an animation, whatever else they need.
std::vector<CharacterRow> needingAnimation(std::vector<CharacterRow> rows) {
  for (CharacterRow& row : rows) {
    if (row.run && !row.applies) {
      row.applies = hasAnimations;
    }
  }
  return rows;
}

}  // namespace

std::vector<Menu> CharacterWorkbench::menus() {
  return {editMenu(*this),
          boxMenu(*this),
          arrangeMenu(*this),
          withRows({"Animation"}, *this, needingAnimation(animationCommands())),
          withRows(frameMenu(*this), *this, trackCommands()),
          viewMenu(*this, withRows({"View"}, *this, needingAnimation(characterViewCommands())))};
}

bool CharacterWorkbench::editByKey(const InputEvent& key, int dx, int dy) {
  if (!showsSprites() || view == CharacterView::Boxes) {
    return false;
  }
  const bool arrow = dx != 0 || dy != 0;
  const bool removes = key.modifiers == 0 && isDeleteKey(key);
  if (arrow && view == CharacterView::Spar) {
    sparring.setup.distance = std::clamp(sparring.distance() + dx, 0, sprite::maxCoordinate);
  } else if (arrow && artMover.isOn) {
    document.amend("Move art", [&](Draft& draft) { moveShownArt(*this, draft, dx, dy); });
  } else if (arrow) {
    document.amend("Nudge", [&](Draft& draft) { movePoint(draft, point, dx, dy); });
  } else if (removes && view == CharacterView::Points) {
    runCommand(shell, "remove-point");
  } else {
    return false;
  }
  return true;
}

}  // namespace rexbox::editor
