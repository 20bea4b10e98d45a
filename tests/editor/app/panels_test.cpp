#include "editor/app/panels_fixture.hpp"
#include "sprite/fit/figures.hpp"
#include "support/process.hpp"

namespace rexbox::editor {
namespace {

TEST_F(Panels, TheWheelZoomsAroundThePointerAndTheRightButtonPans) {
  const ImVec2 eye = editor.onCanvas(28, 6);
  const float zoom = editor.pack().camera.view().zoom;
  editor.move(eye);
  editor.send({.type = InputEvent::Type::Wheel, .y = 2});
  EXPECT_GT(editor.pack().camera.view().zoom, zoom);
  EXPECT_NEAR(editor.onCanvas(28, 6).x, eye.x, 1);

  editor.button(true, GLFW_MOUSE_BUTTON_RIGHT);
  editor.move(eye + ImVec2{-40, 0});
  editor.button(false, GLFW_MOUSE_BUTTON_RIGHT);
  EXPECT_NEAR(editor.onCanvas(28, 6).x, eye.x - 40, 1);
  editor.key('0');
  EXPECT_EQ(editor.pack().camera.view().zoom, zoom);
  EXPECT_FALSE(editor.document().modified());
}

TEST_F(Panels, EscapeCancelsADragAndOtherKeysWaitForIt) {
  editor.move(editor.onCanvas(30, 8));
  editor.button(true);
  editor.move(editor.onCanvas(20, 8));
  editor.key(GLFW_KEY_DELETE);
  EXPECT_EQ(editor.draft().boxes().at(0).rect.x, 12);
  editor.key(GLFW_KEY_ESCAPE);
  editor.move(editor.onCanvas(10, 8));
  editor.button(false);
  EXPECT_EQ(editor.draft().boxes().at(0).rect.x, 22);
  EXPECT_FALSE(editor.document().canUndo());
}

TEST_F(Panels, ArrowsNudgeAndAHeldOneIsOneStep) {
  editor.key('N');
  editor.key(GLFW_KEY_LEFT, GLFW_MOD_SHIFT);
  for (const bool repeat : {false, true, true}) {
    editor.send({InputEvent::Type::Key, GLFW_KEY_DOWN, 0, true, repeat});
  }
  editor.send({InputEvent::Type::Key, GLFW_KEY_DOWN});
  EXPECT_EQ(editor.draft().boxes()[0].rect, (Rect{12, 3, 17, 16}));
  EXPECT_EQ(editor.document().position(), 2U);
}

TEST_F(Panels, TypingANameIsOneStepAndTriggersNoShortcut) {
  find("ptero");
  editor.key('N');
  editor.key(GLFW_KEY_F2);
  editor.type("BIRDX");
  editor.key(GLFW_KEY_BACKSPACE);
  editor.key('P');
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(typeOf(editor.draft()).name, "BIRD");
  EXPECT_EQ(editor.draft().boxes().size(), 5U);
  EXPECT_EQ(editor.document().position(), 1U);
  EXPECT_FALSE(editor.pack().playtest.running());
}

TEST_F(Panels, EscapeTakesBackWhatWasTyped) {
  find("ptero");
  editor.key(GLFW_KEY_F2);
  editor.type("BIRD");
  editor.key(GLFW_KEY_ESCAPE);
  EXPECT_EQ(typeOf(editor.draft()).name, "PTERODACTYL");
  EXPECT_FALSE(editor.document().canUndo());
  EXPECT_FALSE(editor.app.typing());
}

TEST_F(Panels, AKeyRepeatsInAFieldOnlyWhenTheKeyboardSaysSo) {
  editor.key('F', control);
  editor.type("cactus");
  editor.send({InputEvent::Type::Key, GLFW_KEY_BACKSPACE, 0, true});
  editor.wait(2);
  EXPECT_EQ(editor.pack().entityList.search, "cactu");
  editor.send({InputEvent::Type::Key, GLFW_KEY_BACKSPACE, 0, true, true});
  EXPECT_EQ(editor.pack().entityList.search, "cact");
}

TEST_F(Panels, DraggingAnObstacleBesideTheTrexSetsItsHeight) {
  find("small");
  editor.key('Y');
  editor.drag(editor.onCanvas(140, 120), editor.onCanvas(140, 80));
  EXPECT_THAT(typeOf(editor.draft()).yPos, testing::ElementsAre(65));
  EXPECT_EQ(editor.document().position(), 1U);
}

TEST_F(Panels, AQuickDragReordersFrames) {
  const Rect second = artOf(packOf(editor.draft()), {}).sprite->frames[1].rect;
  const Bounds& canvas = editor.pack().camera.bounds();
  const ImVec2 timeline{canvas.min.x, canvas.max.y + 36};
  editor.drag(timeline + ImVec2{165, 0}, timeline + ImVec2{80, 0});
  EXPECT_EQ(artOf(packOf(editor.draft()), {}).sprite->frames[0].rect, second);
}

TEST_F(Panels, FitPreviewsLiveAndIsOneStepOrNone) {
  const sprite::Boxes before = editor.draft().boxes();
  const auto eventuallyFitted = [&] {
    return test::eventually([&] {
      editor.wait();
      return editor.draft().boxes() != before;
    });
  };
  editor.key('F');
  ASSERT_TRUE(eventuallyFitted());
  editor.key(GLFW_KEY_ESCAPE);
  EXPECT_EQ(editor.draft().boxes(), before);

  editor.key('F');
  ASSERT_TRUE(eventuallyFitted());
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(editor.dialogTitle(), "");
  EXPECT_NE(editor.draft().boxes(), before);
  EXPECT_EQ(editor.document().position(), 1U);
}

TEST_F(Panels, ACrashSelectsItsBoxesAndAnEditPlaysTheSameInputsAgain) {
  const Playtest& playtest = editor.pack().playtest;
  const auto playOut = [&] { EXPECT_TRUE(editor.waitUntil([&] { return !playtest.running(); })); };
  editor.key('P');
  playOut();
  ASSERT_TRUE(playtest.crashedBoxes());
  editor.key('C');
  EXPECT_EQ(editor.document().selection(), playtest.crashedBoxes()->obstacle);
  editor.key('A', control);
  editor.key(GLFW_KEY_DELETE);
  EXPECT_TRUE(playtest.running());
  playOut();
  EXPECT_EQ(playtest.verdict(), Playtest::Verdict::Survives);
}

TEST_F(Panels, FlipMirrorsArtAndBoxesAndKeepsGroupsInStep) {
  find("cactus_large");
  const sprite::EntityRef pair = pack::groupOf(1, 2);
  const sprite::FitFigures before = measureFit(editor.draft().model(), pair, 0);
  const Rect left = editor.draft().boxes().front().rect;
  editor.key('F', GLFW_MOD_SHIFT);
  EXPECT_EQ(editor.draft().boxes().back().rect, left.moved(25 - left.right() - left.x, 0));
  EXPECT_NEAR(measureFit(editor.draft().model(), pair, 0).iou(), before.iou(), 0.03);
  EXPECT_THAT(editor.draft().art().sprite->frames.at(0).image, testing::StartsWith("imported/"));
  EXPECT_EQ(editor.document().position(), 1U);
}

#if IMGUI_VERSION_NUM < 19200
TEST_F(Panels, ANameInAnotherAlphabetGetsItsGlyphs) {
  temp.write("mod/pack.json", R"({"format": 1, "name": "Жółw ệ", "extends": "classic"})");
  editor.wait(2);
  editor.wait(2);
  for (const ImWchar letter : {u'Ж', u'ł', u'ệ'}) {
    EXPECT_TRUE(ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(letter)) << letter;
  }
}
#endif

TEST_F(Panels, RunningOutOfMemoryInAnEditKeepsTheWork) {
  editor.key('B', GLFW_MOD_SHIFT);
  const pack::Pack before = packOf(editor.draft());
  editor.app.later([&] {
    editor.pack().document.edit("Huge", [](Draft& draft) {
      packOf(draft).types.clear();
      throw std::bad_alloc();
    });
  });
  editor.send({});
  EXPECT_THAT(editor.app.notice, testing::HasSubstr("out of memory"));
  EXPECT_TRUE(packOf(editor.draft()) == before);
}

TEST_F(Panels, NeedsNoFramesWhenIdle) {
  editor.key('N');
  editor.wait(1);
  EXPECT_EQ(editor.app.nextFrameAt(), HUGE_VAL);
  EXPECT_FALSE(editor.app.poll(editor.time + 5));
}

}  // namespace
}  // namespace rexbox::editor
