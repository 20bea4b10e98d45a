#include <fmt/core.h>

#include "character/figure.hpp"
#include "editor/app/panels_fixture.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

class UpdatingArt : public testing::Test {
 protected:
  void SetUp() override {
    draw({{}, {.reach = 8}, {.reach = 16, .lift = 5}});
    editor.run("new character");
    editor.drop(temp / "jab");
    editor.wait();
    editor.key(GLFW_KEY_ENTER);
    editor.key(GLFW_KEY_ENTER);
    editor.character().document.edit("Fist", [&](Draft& draft) {
      test::editFrame(characterOf(draft), "jab", 2).boxes->push_back({fist, Kind::Hit, "fist"});
    });
    letItLook();
  }

  void draw(const std::vector<test::Figure>& frames) const {
    for (std::size_t index = 0; index < frames.size(); ++index) {
      temp.write(fmt::format("jab/{}.png", index + 1),
                 io::encodePng(*drawFigure(frames[index]).image));
    }
  }

  /// The watch needs a poll to see a change, one to see it rest, and one to take the result.
  void letItLook() {
    for (int poll = 0; poll < 4; ++poll) {
      editor.wait(0.5);
    }
  }

  const sprite::Boxes& boxesOn(int frame) const {
    return *test::frameOf(characterOf(editor.document()), "jab", frame).boxes;
  }

  const Rect fist = test::Figure{.reach = 16, .lift = 5}.fist();
  test::TempFolder temp;
  HeadlessEditor editor{""};
};

TEST_F(UpdatingArt, ChangedFilesBecomeAnUndoStepThatStaysUndone) {
  draw({{.x = 5}, {.reach = 8, .x = 5}, {.reach = 16, .lift = 5, .x = 5}});
  letItLook();
  EXPECT_EQ(editor.document().steps().back().label, "Update jab");
  EXPECT_EQ(boxesOn(2).back().rect, fist.moved(5, 0));
  editor.key('Z', control);
  letItLook();
  EXPECT_EQ(boxesOn(2).back().rect, fist);
}

TEST_F(UpdatingArt, AChangeOfFrameDataWaitsForTheUser) {
  draw({{}, {.reach = 4, .lift = 9}, {.reach = 8}, {.reach = 16, .lift = 5}});
  letItLook();
  EXPECT_EQ(editor.draft().frameCount(), 3);
  editor.click("Update art");
  editor.wait();
  ASSERT_EQ(editor.dialogTitle(), "Imported jab");
  EXPECT_EQ(boxesOn(3).back().name, "fist");
  editor.key(GLFW_KEY_ENTER);
  letItLook();
  EXPECT_THAT(findControls("Update art"), testing::IsEmpty());
}

TEST_F(UpdatingArt, ADoubtIsSettledByDraggingFramesAndBoxes) {
  draw({{}, {.reach = 8}, {.reach = 16, .lift = -4}});
  editor.run("update art");
  editor.wait();
  ASSERT_EQ(editor.dialogTitle(), "Where do your boxes belong?");
  editor.send({});
  const ImVec2 from = editor.control("old frame", 2).centre();
  const ImVec2 to = editor.control("new frame", 1).centre();
  editor.move(from);
  editor.button(true);
  for (const ImVec2 at : {(from + to) * 0.5F, to, to}) {
    editor.move(at);
  }
  editor.button(false);
  const ImVec2 middle = editor.control("new boxes").centre();
  editor.drag(middle, middle + ImVec2{-40, 0});
  editor.click("Import");
  editor.wait();
  ASSERT_EQ(boxesOn(1).back().name, "fist");
  EXPECT_LT(boxesOn(1).back().rect.x, fist.x);
  EXPECT_NE(boxesOn(2).back().name, "fist");
}

TEST_F(UpdatingArt, TheButtonGoesOnceARepaintIsIn) {
  draw({{}, {.reach = 8}, {.reach = 16, .lift = 5, .palette = 1}});
  letItLook();
  // The first update finds the hand-made box and records that, so only the second is a pure
  // repaint.
  draw({{}, {.reach = 8}, {.reach = 16, .lift = 5, .palette = 2}});
  letItLook();
  editor.key('Z', control);
  letItLook();
  editor.click("Update art");
  editor.wait();
  editor.key(GLFW_KEY_ENTER);
  letItLook();
  EXPECT_THAT(findControls("Update art"), testing::IsEmpty());
}

TEST_F(UpdatingArt, ATypedNameOutlastsAnotherCut) {
  io::Image strip(32, 16);
  std::ranges::fill(strip.pixels, io::Color{200, 30, 30, 255});
  strip.at(0, 0) = {};
  editor.drop(temp.write("spin_strip2.png", io::encodePng(strip)));
  editor.wait();
  editor.send({});
  editor.click("##name");
  editor.key('A', control);
  editor.type("twirl");
  editor.click("More choices");
  editor.send({});
  ASSERT_TRUE(editor.waitUntil([&] {
    editor.key(GLFW_KEY_TAB);
    return hasFocusRing(HeadlessEditor::control("##cut"));
  }));
  editor.key(GLFW_KEY_RIGHT);
  editor.wait();
  editor.send({});
  editor.click("Import");
  editor.wait();
  const sprite::Character& character = characterOf(editor.document());
  ASSERT_GE(character.indexOf("twirl"), 0);
  EXPECT_EQ(character.animations[character.indexOf("twirl")]->frames().size(), 1U);
}

}  // namespace
}  // namespace rexbox::editor
