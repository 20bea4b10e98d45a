#include "editor/app/panels_fixture.hpp"

namespace rexbox::editor {
namespace {

using Keyboard = Panels;

TEST_F(Keyboard, SelectsMovesResizesAndGivesARoleToBoxes) {
  editor.key('N', GLFW_MOD_SHIFT);
  editor.key(GLFW_KEY_UP);
  editor.key(GLFW_KEY_RIGHT, control | GLFW_MOD_SHIFT);
  editor.key('A', GLFW_MOD_SHIFT);
  editor.key(GLFW_KEY_DOWN, control);
  editor.key('3');
  const sprite::Boxes boxes = editor.draft().boxes();
  EXPECT_EQ(boxes.back().rect, (Rect{9, 33, 25, 5}));
  EXPECT_EQ(boxes.front().rect, (Rect{22, 0, 17, 17}));
  EXPECT_EQ(std::ranges::count(boxes, Kind::Push, &sprite::BoxDef::kind), 2);
}

TEST_F(Keyboard, ReachesAMenusItemsAndSkipsThoseThatDoNotApply) {
  editor.key('N');
  for (const int key : {GLFW_KEY_F10, GLFW_KEY_RIGHT, GLFW_KEY_RIGHT, GLFW_KEY_RIGHT, GLFW_KEY_UP,
                        GLFW_KEY_UP, GLFW_KEY_UP, GLFW_KEY_ENTER}) {
    editor.key(key);
  }
  ASSERT_EQ(editor.document().position(), 1U);
  EXPECT_EQ(editor.document().steps().back().label, "Align bottom");
  EXPECT_EQ(openPopups(), 0);
}

TEST_F(Keyboard, ReachesABoxsFieldsAndEscapeGivesTheArrowsBack) {
  editor.key('N');
  for (int panel = 0; panel < 4; ++panel) {
    editor.key(GLFW_KEY_F6);
  }
  for (int stop = 0; stop < 40 && !editor.app.typing(); ++stop) {
    editor.key(GLFW_KEY_TAB);
  }
  for (const char* text : {"snout", "7"}) {
    editor.type(text);
    editor.key(GLFW_KEY_TAB);
  }
  editor.key(GLFW_KEY_ENTER);
  editor.key(GLFW_KEY_LEFT);
  editor.key(GLFW_KEY_ESCAPE);
  editor.key(GLFW_KEY_DOWN);
  EXPECT_EQ(editor.draft().boxes().front().name, "snout");
  EXPECT_EQ(editor.draft().boxes().front().rect, (Rect{7, 1, 17, 16}));
  EXPECT_EQ(editor.document().position(), 3U);
}

TEST_F(Keyboard, PressesTheButtonThatHasTheFocusAndNotTheDefault) {
  editor.key('B', GLFW_MOD_SHIFT);
  editor.key('W', control);
  editor.key(GLFW_KEY_TAB);
  editor.key(GLFW_KEY_TAB);
  editor.key(GLFW_KEY_ENTER);
  ASSERT_TRUE(editor.showsPack());
  EXPECT_EQ(editor.dialogTitle(), "");
  EXPECT_TRUE(editor.document().modified());
}

TEST_F(Keyboard, ThePaletteRunsACommandByAnyOfItsWordsIfItApplies) {
  editor.run("left mirr");
  EXPECT_EQ(editor.dialogTitle(), "Find a command");
  editor.key(GLFW_KEY_ESCAPE);
  editor.key('N');
  editor.run("left mirr");
  EXPECT_EQ(editor.draft().boxes().front().rect.x, 5);
}

TEST_F(Keyboard, CastsAHeroFromASheetAsOneStep) {
  editor.key('H', control);
  editor.type((test::sourceFolder() / "assets/classic/moon.png").string());
  editor.key(GLFW_KEY_ENTER);
  editor.wait();
  // Backwards from the two buttons, past Falling and Attacking, to the frames of Crashed, and on to
  // those of Waiting.
  for (const char* text : {"", "", "", "", "1", "2-3"}) {
    editor.key(GLFW_KEY_TAB, GLFW_MOD_SHIFT);
    editor.type(text);
  }
  editor.key(GLFW_KEY_ENTER);
  editor.key('Z', control);
  editor.wait();
  editor.key(GLFW_KEY_ENTER);
  const pack::TrexDef& trex = *packOf(editor.draft()).trex;
  ASSERT_EQ(editor.document().position(), 1U);
  EXPECT_EQ(trex.animation(sim::Pose::Crashed).sprite.frames.size(), 1U);
  EXPECT_TRUE(trex.animation(sim::Pose::Waiting).sprite.empty());
}

TEST_F(Keyboard, WhatIsTypedDuringAnImportWaitsForIt) {
  const auto press = [&](int key, int modifiers = 0) {
    editor.app.take({InputEvent::Type::Key, key, modifiers, true}, editor.size, editor.time);
    editor.app.take({InputEvent::Type::Key, key}, editor.size, editor.time);
  };
  editor.app.take(
      {.type = InputEvent::Type::Drop, .paths = {test::fixture("import/numbered-frames")}},
      editor.size, editor.time);
  press(GLFW_KEY_ENTER);
  press(GLFW_KEY_ENTER);
  press('S', control);
  editor.wait();
  EXPECT_EQ(test::loadGood(folder).types.size(), 4U);
}

}  // namespace
}  // namespace rexbox::editor
