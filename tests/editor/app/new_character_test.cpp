// From a sheet to a character with hit boxes, by eye.

#include <gmock/gmock.h>

#include "editor/app/headless_editor.hpp"
#include "editor/ui/dialogs/import_dialog.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

using testing::ElementsAre;

class NewCharacter : public testing::Test {
 protected:
  void offer(const std::string& art) {
    editor.run("new character");
    editor.drop(test::fixture("import/characters/" + art));
    editor.wait();
  }

  ImVec2 onSheet(float x, float y) const {
    return dynamic_cast<const ImportDialog&>(*editor.app.dialog()).cutView().onScreen({x, y});
  }

  void name(ImVec2 from, ImVec2 to, const std::string& text) {
    editor.drag(from, to);
    editor.type(text);
    editor.key(GLFW_KEY_ENTER);
    editor.wait();
  }

  /// Returns each animation as "NAME FRAMES".
  std::vector<std::string> accept() {
    editor.wait();
    editor.click("Import");
    editor.wait();
    editor.key(GLFW_KEY_ENTER);
    std::vector<std::string> all;
    for (const auto& each : edited().animations) {
      all.push_back(each->name + " " + std::to_string(each->frames().size()));
    }
    return all;
  }

  const sprite::Character& edited() const { return characterOf(editor.document()); }

  HeadlessEditor editor{""};
};

TEST_F(NewCharacter, FramesThatAreSelectedAndNamedAreAnAnimation) {
  offer("row-sheet/full.png");
  editor.drag(onSheet(48, 48), onSheet(112, 48));
  editor.type("jab");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_THAT(accept(), ElementsAre(testing::EndsWith(" 5"), "jab 3", testing::EndsWith(" 4")));
  EXPECT_FALSE(edited().animations.at(1)->loops);
}

TEST_F(NewCharacter, FramesThatArePickedOneByOneAreAFurtherAnimation) {
  offer("row-sheet/ragged.png");
  name(onSheet(32, 24), onSheet(288, 24), "idle");
  for (const float x : {160.0F, 32.0F, 96.0F, 96.0F, 160.0F}) {
    editor.move(onSheet(x, 72));
    editor.send({InputEvent::Type::Key, GLFW_KEY_LEFT_CONTROL, GLFW_MOD_CONTROL, true});
    editor.send({InputEvent::Type::Button, GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_CONTROL, true});
    editor.send({InputEvent::Type::Button, GLFW_MOUSE_BUTTON_LEFT, GLFW_MOD_CONTROL, false});
    editor.send({InputEvent::Type::Key, GLFW_KEY_LEFT_CONTROL});
  }
  editor.type("sway");
  editor.key(GLFW_KEY_ENTER);
  editor.wait();
  // The pick keeps its pictures and its name when the rows are turned round.
  editor.click("##Read from right to left");
  const std::vector<std::string> all = accept();
  ASSERT_EQ(all.size(), 6U);
  EXPECT_EQ(all.back(), "sway 3");
  const auto picture = [&](std::size_t animation, std::size_t frame) {
    return test::pictureOf(edited(), edited().animations.at(animation)->frames().at(frame));
  };
  EXPECT_EQ(picture(5, 0), picture(1, 3));
  EXPECT_EQ(picture(5, 1), picture(1, 5));
  EXPECT_NE(picture(5, 0), picture(5, 1));
}

TEST_F(NewCharacter, FramesAreLeftOutAndTakenBack) {
  offer("row-sheet/ragged.png");
  editor.drag(onSheet(96, 72), onSheet(32, 120));
  editor.click("Leave out");
  editor.wait();
  editor.click(onSheet(160, 72));
  editor.click("Take back");
  using testing::EndsWith;
  EXPECT_THAT(accept(),
              ElementsAre(EndsWith(" 5"), EndsWith(" 2"), EndsWith(" 3"), EndsWith(" 8")));
}

TEST_F(NewCharacter, UndoAndRedoTakeSwitchesNamesAndCutsInTheirOrder) {
  offer("row-sheet/ragged.png");
  const auto step = [&](int code, int modifiers) {
    editor.key(code, GLFW_MOD_CONTROL | modifiers);
    editor.wait();
  };
  editor.click("Take none");
  name(onSheet(96, 72), onSheet(160, 72), "jab");
  editor.click("##Read from right to left");
  editor.wait();
  editor.click("Take all");
  step('Z', 0);
  step('Z', 0);
  step('Z', 0);
  step('Z', GLFW_MOD_SHIFT);
  // The rest of the row was switched off, and has stayed so.
  EXPECT_THAT(accept(), ElementsAre("jab 2"));
}

TEST_F(NewCharacter, FramesThatGetANameInUseReplaceItsOldOnes) {
  offer("row-sheet/ragged.png");
  editor.click("Take none");
  name(onSheet(96, 72), onSheet(160, 72), "jab");
  name(onSheet(32, 216), onSheet(160, 216), "jab");
  EXPECT_THAT(accept(), ElementsAre("jab 3"));
}

TEST_F(NewCharacter, RowsAreJoinedAndSplit) {
  offer("row-sheet/ragged.png");
  editor.click(onSheet(32, 72));
  editor.click("Join");
  editor.wait();
  editor.click(onSheet(160, 216));
  editor.click("Split");
  using testing::EndsWith;
  EXPECT_THAT(accept(), ElementsAre(EndsWith(" 11"), EndsWith(" 1"), EndsWith(" 3"), EndsWith(" 2"),
                                    EndsWith(" 6")));
}

TEST_F(NewCharacter, CorrectionsSurviveRetypingAndEscapeAndCanBeUndone) {
  offer("row-sheet/ragged.png");
  editor.click(onSheet(32, 72));
  editor.click("Join");
  editor.wait();
  editor.click("##cellWidth");
  editor.type("64");
  editor.key(GLFW_KEY_TAB);
  editor.key(GLFW_KEY_ENTER);
  editor.wait();
  editor.click("division");
  editor.wait();
  editor.key('Z', GLFW_MOD_CONTROL);
  editor.wait();
  editor.key(GLFW_KEY_ESCAPE);
  ASSERT_EQ(editor.dialogTitle(), "Discard your cut?");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_THAT(accept(), testing::Contains(testing::EndsWith(" 11")));
}

TEST_F(NewCharacter, DraggingALineCutsAnew) {
  offer("row-sheet/full.png");
  editor.drag(onSheet(32, 16), onSheet(64, 16));
  EXPECT_THAT(accept(), ElementsAre("full 6"));
  EXPECT_EQ(edited().width, 64);
}

TEST_F(NewCharacter, SuggestedHitBoxesArePreviewedAndAreOneStep) {
  offer("hurt-box-on-swing/hero");
  ASSERT_THAT(accept(), ElementsAre("Attack 4", "Idle 4"));
  const sprite::Character before = edited();
  const auto hits = [&](int frame) {
    return sprite::attacks(test::frameOf(edited(), "Attack", frame));
  };
  editor.key('H', GLFW_MOD_SHIFT);
  EXPECT_TRUE(hits(2));
  editor.key(GLFW_KEY_ESCAPE);
  EXPECT_TRUE(edited().equals(before));

  // A real keyboard also sends the shortcut's letter.
  editor.send({InputEvent::Type::Key, 'H', GLFW_MOD_SHIFT, true});
  editor.type("H");
  editor.send({InputEvent::Type::Key, 'H'});
  editor.type("12");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(test::frameOf(edited(), "Attack", 2).boxes->back().data["damage"], 12);
  EXPECT_THAT(std::vector({hits(0), hits(1), hits(2), hits(3)}),
              ElementsAre(false, false, true, false));
  const Rect swing = test::frameOf(edited(), "Attack", 2).boxes->back().rect;
  EXPECT_GE(swing.x, 35);
  EXPECT_EQ(swing.right(), 55);
  editor.key('Z', GLFW_MOD_CONTROL);
  EXPECT_TRUE(edited().equals(before));
}

}  // namespace
}  // namespace rexbox::editor
