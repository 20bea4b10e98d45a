// Setting a fighter up in the window: tracks, timing, events, rules and the setup of another.

#include <gmock/gmock.h>

#include "editor/app/headless_editor.hpp"
#include "editor/character/model/point_edits.hpp"
#include "sprite/character/shared_boxes.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

constexpr int withControl = GLFW_MOD_CONTROL;

class FighterSetup : public testing::Test {
 protected:
  CharacterWorkbench& bench() const { return editor.character(); }
  const sprite::Character& edited() const { return characterOf(editor.document()); }
  const sprite::Frame& slash(int frame) const { return test::frameOf(edited(), "slash", frame); }
  void showSlash() {
    editor.key(GLFW_KEY_PAGE_DOWN);
    editor.key('.');
  }
  void enter(const std::string& text) {
    editor.type(text);
    editor.key(GLFW_KEY_ENTER);
  }
  void clickTrackName(int row) {
    editor.click(bench().trackCells.min + ImVec2{-px(80), px(26) * (real(row) + 0.5F)});
  }
  std::vector<std::string> codes() {
    editor.wait(1);
    editor.wait();
    std::vector<std::string> all(bench().findings.size());
    std::ranges::transform(bench().findings, all.begin(),
                           [](const auto& each) { return each.diagnostic.code; });
    return all;
  }

  test::TempFolder temp;
  io::Path file = test::copyCharacter(test::knightFile(), temp / "knight");
  HeadlessEditor editor{file.string()};
};

TEST_F(FighterSetup, ATracksNameSelectsItOnAllFramesAndPointsHaveRows) {
  showSlash();
  editor.key('D', GLFW_MOD_SHIFT);
  clickTrackName(0);
  editor.key(GLFW_KEY_DOWN);
  EXPECT_EQ(findBox(slash(1), "blade")->rect.y, 11);
  EXPECT_EQ(findBox(slash(2), "blade")->rect.y, 11);

  clickTrackName(2);
  editor.key(GLFW_KEY_RIGHT);
  EXPECT_EQ(findPoint(editor.draft(), "hand", 1), (sprite::Position{14, 11}));
  EXPECT_EQ(findPoint(editor.draft(), "hand", 2), (sprite::Position{14, 11}));
  editor.key('E', GLFW_MOD_SHIFT);
  EXPECT_EQ(findPoint(editor.draft(), "hand", 0), (sprite::Position{14, 11}));
  EXPECT_EQ(test::frameOf(edited(), "idle", 0).points.at(0).at.x, 12);
}

TEST_F(FighterSetup, ASharedBoxIsMovedRenamedAndDeletedEverywhere) {
  editor.key('N');
  editor.key('N');
  editor.click("The same in every animation");
  ASSERT_THAT(edited().sharedBoxes, ElementsAre("push"));
  editor.key(GLFW_KEY_RIGHT);
  EXPECT_EQ(findBox(slash(0), "push")->rect, (Rect{6, 8, 6, 16}));
  editor.click("##name");
  enter("core");
  EXPECT_THAT(edited().sharedBoxes, ElementsAre("core"));
  EXPECT_TRUE(isSameEverywhere(edited(), "core"));
  editor.key('S', withControl);
  EXPECT_THAT(test::characterAt(file).sharedBoxes, ElementsAre("core"));

  EXPECT_EQ(editor.draft().boxes().size(), 3U);
  editor.key(GLFW_KEY_DELETE);
  EXPECT_THAT(*slash(0).boxes, IsEmpty());
  EXPECT_THAT(edited().sharedBoxes, IsEmpty());
}

TEST_F(FighterSetup, ArtIsMovedWithItsBoxesButNotWithTheSharedOnes) {
  editor.key('N');
  editor.key('N');
  editor.key('E', GLFW_MOD_SHIFT);
  showSlash();
  editor.key('G');
  editor.drag(editor.onCanvas(20, 15), editor.onCanvas(23, 14));
  EXPECT_EQ(std::pair(slash(0).offsetX, slash(1).offsetY), std::pair(7, 3));
  EXPECT_EQ(findBox(slash(1), "blade")->rect.x, 15);
  EXPECT_EQ(findBox(slash(1), "push")->rect.x, 5);
  editor.click(editor.control("art scope").max - px(10, 10));
  editor.click(editor.onCanvas(20, 15));
  editor.key(GLFW_KEY_LEFT);
  EXPECT_EQ(std::pair(slash(0).offsetX, slash(1).offsetX), std::pair(7, 6));
  EXPECT_EQ(edited().origin, (sprite::Position{8, 24}));
}

TEST_F(FighterSetup, DurationsAreTypedInAnyUnitAndNonsenseChangesNothing) {
  showSlash();
  const auto retime = [&](const std::string& text) {
    editor.click("##duration");
    enter(text);
    return *slash(1).duration;
  };
  EXPECT_EQ(retime("3x"), 33.5);
  EXPECT_FALSE(editor.document().modified());
  EXPECT_EQ(retime("3f"), 50);
  EXPECT_EQ(retime("6"), 100);
  EXPECT_EQ(retime("0.25 s"), 250);
  EXPECT_EQ(retime("6"), 6);
}

TEST_F(FighterSetup, ColumnsAreAsWideAsTheyLastAndTheirEdgesRetime) {
  showSlash();
  editor.run("durations in ticks");
  const Bounds head = bench().trackHead;
  const float perMillisecond = head.width() / 83.5F;
  const ImVec2 edge{head.min.x + (50 * perMillisecond), head.centre().y};
  editor.drag(edge, edge + ImVec2{35 * perMillisecond, 0});
  EXPECT_EQ(frameDataOf(shownAnimation(editor.draft())).startup, 6);
  EXPECT_EQ(slash(1).duration, 33.5);
  EXPECT_EQ(editor.document().steps().size(), 2U);
}

TEST_F(FighterSetup, EventsAndDataAreTypedInTheTimelineAndSaved) {
  showSlash();
  const ImVec2 secondColumn = bench().trackHead.max - px(15, 12);
  editor.click(secondColumn);
  editor.click(secondColumn);
  enter("whoosh, lunge=4");
  editor.key(',');
  editor.key(GLFW_KEY_F3);
  enter("step");
  editor.key(GLFW_KEY_F2);
  editor.key(GLFW_KEY_ENTER);
  editor.click("Add", 1);
  editor.type("health");
  editor.key(GLFW_KEY_TAB);
  enter("90");
  editor.key('S', withControl);
  const sprite::Character saved = test::characterAt(file);
  EXPECT_THAT(test::frameOf(saved, "slash", 0).events, ElementsAre("step"));
  EXPECT_THAT(test::frameOf(saved, "slash", 1).events, ElementsAre("whoosh"));
  EXPECT_EQ(test::frameOf(saved, "slash", 1).data["lunge"], 4);
  EXPECT_EQ(saved.data["health"], 90);
}

TEST_F(FighterSetup, ADragAlongTheEventsGivesARangeDataAndSparesWhatItHas) {
  showSlash();
  editor.key(GLFW_KEY_F3);
  enter("whoosh, lunge=4");
  const Bounds row{bench().trackHead.min + px(0, 38), bench().trackHead.max + px(0, 14)};
  editor.drag(row.max - px(15, 0), row.min + px(15, 0));
  enter("cancel=true");
  EXPECT_THAT(slash(1).events, ElementsAre("whoosh"));
  EXPECT_TRUE(slash(1).data == test::parseJson(R"({"lunge": 4, "cancel": true})"));
  EXPECT_TRUE(slash(0).data == test::parseJson(R"({"cancel": true})"));
}

TEST_F(FighterSetup, RulesAreFollowedAsTheyChangeAndGiveAFormWithDefaults) {
  temp.write("rexbox.rules.json", R"({"format": 1, "animations": ["run"], "boxData": {"hit": {
    "damage": {"type": "number", "maximum": 50, "default": 7}, "height": {"enum": ["high", "low"]}}}})");
  EXPECT_THAT(codes(), ElementsAre("missing-animation", "missing-data"));
  editor.key('1');
  editor.key('B');
  editor.drag(editor.onCanvas(5, 5), editor.onCanvas(9, 9));
  EXPECT_EQ(editor.draft().boxes().back().data["damage"], 7);
  editor.click("##ruled");
  enter("99");
  EXPECT_EQ(editor.draft().boxes().back().data["damage"], 50);
  editor.key(GLFW_KEY_TAB);

  std::filesystem::remove(temp / "rexbox.rules.json");
  EXPECT_THAT(codes(), IsEmpty());
}

TEST_F(FighterSetup, TheFirstRulesAreWrittenOnceAndPassedByTheirCharacter) {
  editor.run("write rules");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_THAT(codes(), IsEmpty());
  EXPECT_THAT(bench().rules.animations, ElementsAre("idle", "slash"));
  EXPECT_EQ(bench().rules.boxData["hit"]["damage"]["default"], 10);
  EXPECT_EQ(bench().rules.file, io::resolved(temp / "rexbox.rules.json"));
  editor.run("write rules");
  EXPECT_EQ(editor.dialogTitle(), "It has rules already");
}

TEST_F(FighterSetup, AnotherCharactersSetupIsTakenAsOneStep) {
  const io::Path other = test::copyCharacter(test::knightFile(), temp / "other");
  test::replaceIn(other, "\"damage\": 10", "\"damage\": 25");
  editor.drop(other);
  editor.click("Take its setup");
  editor.wait();
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(findBox(slash(1), "blade")->data["damage"], 25);
  editor.key('Z', withControl);
  EXPECT_FALSE(editor.document().modified());
}

}  // namespace
}  // namespace rexbox::editor
