#include <gmock/gmock.h>

#include "base/io/folders.hpp"
#include "editor/app/panels_fixture.hpp"
#include "editor/character/model/point_edits.hpp"
#include "editor/ui/shell/commands.hpp"
#include "support/characters.hpp"
#include "support/process.hpp"

namespace rexbox::editor {
namespace {

class Characters : public testing::Test {
 protected:
  CharacterWorkbench& bench() const { return editor.character(); }
  const sprite::Character& edited() const { return characterOf(editor.document()); }
  /// `across` is a share of the animation's length.
  ImVec2 onTrack(int row, float across) const {
    const Bounds& cells = bench().trackCells;
    return cells.min + ImVec2{cells.width() * across, px(26) * (real(row) + 0.5F)};
  }
  void showSlash() {
    editor.key(GLFW_KEY_PAGE_DOWN);
    editor.key('.');
  }

  test::TempFolder temp;
  io::Path file = test::copyCharacter(test::knightFile(), temp / "knight");
  HeadlessEditor editor{file.string()};
};

TEST_F(Characters, HaveNoRunnerInSightAndAPackGetsItBack) {
  for (const Menu& menu : editor.app.menus) {
    for (const Command& command : menu.commands) {
      EXPECT_THAT(command.label,
                  testing::Not(testing::ContainsRegex(
                      "bstacle|T-rex|hero|Running|[cC]ourse|Fairness|parent|[sS]hared")));
    }
  }
  editor.drop(temp.writeMod("mod", "{}"));
  ASSERT_TRUE(editor.showsPack());
  EXPECT_NE(findCommand(editor.app, "fairness"), nullptr);
  EXPECT_EQ(findCommand(editor.app, "spar"), nullptr);
}

TEST_F(Characters, NoTwoCommandsShareAShortcut) {
  std::set<std::pair<int, int>> seen;
  for (const Menu& menu : editor.app.menus) {
    for (const Command& command : menu.commands) {
      for (const auto& [key, modifiers] : command.shortcuts) {
        EXPECT_TRUE(seen.emplace(key, modifiers).second) << command.id;
      }
    }
  }
}

TEST_F(Characters, ABrokenFileIsShownForRepairAndOpensOnceItIsFixed) {
  const std::string whole = test::contentOf(file);
  editor.run("close");
  test::replaceIn(file, "\"Knight\",", "\"Knight\"");
  editor.drop(file);
  ASSERT_EQ(editor.dialogTitle(), "Fix knight.hitboxes.json");
  editor.type(",");
  editor.wait();
  editor.key('S', control);
  EXPECT_EQ(editor.dialogTitle(), "");
  EXPECT_TRUE(test::parseJson(test::contentOf(file)) == test::parseJson(whole));
  EXPECT_EQ(edited().name, "Knight");
}

TEST_F(Characters, AreMadeFromArtEditedAndSaved) {
  editor.run("new character");
  editor.drop(test::fixture("import/binary/imp.aseprite"));
  editor.wait();
  editor.key(GLFW_KEY_ENTER);
  editor.wait();
  ASSERT_EQ(editor.dialogTitle(), "Imported imp.aseprite");
  editor.key(GLFW_KEY_ENTER);
  editor.key('1');
  editor.key('B');
  editor.drag(editor.onCanvas(1, 3), editor.onCanvas(5, 6));
  editor.key('S', control);
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(editor.app.windowTitle(), "imp - Rexbox Editor");
  const sprite::Character saved =
      test::characterAt(io::userDataFolder() / "characters/imp/imp.hitboxes.json");
  EXPECT_EQ(saved.animations.at(0)->frames().at(0).boxes->back(),
            (sprite::BoxDef{{1, 3, 4, 3}, Kind::Hit}));
  editor.key('W', control);
  EXPECT_THAT(editor.app.start->library->entries(),
              testing::Contains(testing::Field(&LibraryEntry::place, saved.file())));
  std::filesystem::remove_all(saved.folder);
}

TEST_F(Characters, ATracksEndIsDraggedAsOneStepThatEscapeCancels) {
  showSlash();
  editor.move(onTrack(0, 0.63F));
  editor.button(true);
  editor.move(onTrack(0, 0.3F));
  EXPECT_TRUE(sprite::attacks(test::frameOf(edited(), "slash", 0)));
  editor.key(GLFW_KEY_ESCAPE);
  editor.move(onTrack(0, 0.4F));
  editor.button(false);
  EXPECT_FALSE(editor.document().modified());

  editor.drag(onTrack(0, 0.63F), onTrack(0, 0.3F));
  EXPECT_EQ(test::frameOf(edited(), "slash", 0).boxes->at(0),
            test::frameOf(edited(), "slash", 1).boxes->at(1));
  EXPECT_EQ(editor.document().steps().size(), 2U);
}

TEST_F(Characters, TheSelectionFollowsItsTrackFromFrameToFrame) {
  showSlash();
  editor.key('N', GLFW_MOD_SHIFT);
  editor.key(',', GLFW_MOD_ALT);
  ASSERT_EQ(editor.draft().selection, (Selection{sprite::animationRef(1), 0, {0}}));
  editor.key('.');
  EXPECT_EQ(editor.draft().selection, (Selection{sprite::animationRef(1), 1, {1}}));
}

TEST_F(Characters, ANewRoleTakesTheKeyboardAndIsDrawnWith) {
  editor.run("add a role");
  editor.type("grab");
  editor.key(GLFW_KEY_ENTER);
  editor.drag(editor.onCanvas(20, 2), editor.onCanvas(26, 8));
  EXPECT_EQ(edited().roleName(editor.draft().boxes().back().kind), "grab");
}

TEST_F(Characters, AClickFromOneRolesNameIntoAnothersKeepsWhatWasTyped) {
  editor.run("add a role");
  editor.key(GLFW_KEY_ENTER);
  editor.run("add a role");
  editor.type("grab");
  // The last name is the one in hand.
  editor.click("##name", findControls("##name").size() - 2);
  editor.key('A', control);
  editor.type("throw");
  editor.key(GLFW_KEY_ENTER);
  const std::vector<sprite::Role>& roles = edited().ownRoles;
  EXPECT_EQ(roles.back().name, "grab");
  EXPECT_EQ(roles.at(roles.size() - 2).name, "throw");
}

TEST_F(Characters, PointsAndTheOriginAreDraggedNudgedAndRemoved) {
  editor.key('P');
  editor.drag(editor.onCanvas(8, 24), editor.onCanvas(10, 23));
  EXPECT_EQ(edited().origin, (sprite::Position{10, 23}));
  editor.drag(editor.onCanvas(12, 11), editor.onCanvas(15, 7));
  editor.key(GLFW_KEY_DOWN);
  EXPECT_EQ(findPoint(editor.draft(), "hand", 0), (sprite::Position{15, 8}));
  editor.key(GLFW_KEY_DELETE);
  EXPECT_THAT(shownFrame(editor.draft()).points, testing::IsEmpty());
  EXPECT_EQ(shownFrame(editor.draft()).boxes->size(), 3U);
}

TEST_F(Characters, TheOpponentIsDraggedOutOfReachAndNothingIsEdited) {
  showSlash();
  editor.key('X');
  const Sparring& sparring = bench().sparring;
  ASSERT_EQ(sparring.distance(), 17);
  EXPECT_FALSE(sparring.momentFor(1, {}).meetings.empty());
  editor.drag(editor.onCanvas(20, -10), editor.onCanvas(27, -10));
  editor.key(GLFW_KEY_RIGHT);
  EXPECT_EQ(sparring.distance(), 25);
  EXPECT_TRUE(sparring.momentFor(1, {}).meetings.empty());
  EXPECT_FALSE(editor.document().modified());
}

TEST_F(Characters, AnotherOneIsChosenAsTheOpponent) {
  editor.run("spar against");
  editor.type(sprite::bundledCharacter("fighter").string());
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(bench().view, CharacterView::Spar);
  EXPECT_EQ(bench().sparring.second().character->stem(), "fighter");
}

TEST_F(Characters, WarningsFollowTheEdits) {
  showSlash();
  editor.key('N');
  editor.key(GLFW_KEY_RIGHT, GLFW_MOD_SHIFT);
  editor.wait();
  ASSERT_EQ(bench().findings.size(), 1U);
  EXPECT_EQ(bench().findings.front().diagnostic.code, "box-off-art");
  editor.key('Z', control);
  editor.wait();
  EXPECT_THAT(bench().findings, testing::IsEmpty());
}

TEST_F(Characters, TheBundledOneIsSavedElsewhereAndABrokenOneIsExplained) {
  openDocument(editor.app, documents::findDocument("fighter"));
  editor.send({});
  editor.key('S', control);
  EXPECT_EQ(editor.dialogTitle(), "Save the character");
  editor.key(GLFW_KEY_ESCAPE);
  test::replaceIn(file, "\"hit\"", "7");
  editor.drop(file);
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(editor.dialogTitle(), "Fix knight.hitboxes.json");
  EXPECT_EQ(edited().stem(), "fighter");
  const test::Output output = test::run(
      {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", test::binFolder() / "rexbox-editor", file});
  EXPECT_EQ(output.exitCode, 1);
  EXPECT_THAT(output.err, testing::HasSubstr("knight.hitboxes.json:22:"));
}

TEST_F(Characters, AreExportedWithTheirUnsavedEdits) {
  editor.key(GLFW_KEY_F2);
  editor.type("stand");
  editor.key(GLFW_KEY_ENTER);
  editor.key('E', control);
  editor.type((temp / "game").string());
  editor.key(GLFW_KEY_ENTER);
  EXPECT_THAT(test::contentOf(temp / "game/knight.tscn"), testing::HasSubstr("&\"stand\""));
}

TEST_F(Characters, AreExportedAgainOnSavingOnceThatIsSwitchedOn) {
  const auto renameAndSave = [&](const std::string& name) {
    editor.key(GLFW_KEY_F2);
    editor.type(name);
    editor.key(GLFW_KEY_ENTER);
    editor.key('S', control);
    return test::contentOf(temp / "game/knight.tscn").find(name) != std::string::npos;
  };
  editor.key('E', control);
  editor.type((temp / "game").string());
  editor.key(GLFW_KEY_ENTER);
  editor.key(GLFW_KEY_ESCAPE);
  EXPECT_FALSE(renameAndSave("waiting"));
  editor.key('E', control);
  editor.click("Export again on every save");
  editor.click("Export");
  editor.key(GLFW_KEY_ESCAPE);
  EXPECT_TRUE(renameAndSave("resting"));
  EXPECT_TRUE(test::characterAt(file).lastExport->onSave);
}

}  // namespace
}  // namespace rexbox::editor
