#include "editor/model/marking.hpp"

#include "editor/model/frame_edits.hpp"
#include "editor/model/type_edits.hpp"
#include "editor_model/fixtures.hpp"

namespace rexbox::editor {
namespace {

Marking markRows(const std::vector<std::string>& rows) {
  const test::TempFolder folder;
  return *markFile(classic(), folder.write("bat.png", io::encodePng(test::imageFromRows(rows))));
}

TEST(Marking, FramesOfOneRowKeepTheirHeightsAndSizeANewType) {
  Marking marking = markRows({"####.....", "####..##.", "......##.", "......##."});
  marking.setFrames({{0, 0, 4, 2}, {6, 1, 2, 3}});
  Draft draft = classicAt(cactusSmall);
  addType(draft, "BAT");
  applyMarking(draft, marking);

  const pack::ObstacleDef& bat = draft.type();
  EXPECT_EQ(pack::extentOf(draft.pack, draft.selection.entity), (sim::Rect{0, 0, 4, 4}));
  EXPECT_THAT(bat.yPos, testing::ElementsAre(136));
  EXPECT_EQ(bat.single.sprite.frames[1].offsetX, 1);
  EXPECT_EQ(bat.single.sprite.frames[1].offsetY, 1);
  EXPECT_NE(draft.pack.image("art/bat.png"), nullptr);
}

TEST(Marking, NewArtDropsTheGroupArtThatNoLongerMatches) {
  Draft draft = classicAt(cactusSmall);
  applyMarking(draft, markRows({"###", "###"}));
  EXPECT_TRUE(draft.type().groups.empty());
}

TEST(Marking, AddingAFrameKeepsTheOthersBoxesAndTheGroups) {
  Draft draft = classicAt(cactusSmall);
  clearFrameBoxes(draft);
  Marking marking = *markArt(draft);
  marking.addFrame({17, 0, 17, 35});
  applyMarking(draft, marking);
  EXPECT_EQ(shownBoxes(draft.pack, draft.selection.entity, 0).size(), 0U);
  EXPECT_EQ(shownBoxes(draft.pack, draft.selection.entity, 1).size(), 3U);
  EXPECT_EQ(draft.type().groups.size(), 2U);
}

TEST(Marking, CuttingAgainKeepsBoxesWithTheirPixels) {
  Draft draft = classicAt(pterodactyl);
  clearFrameBoxes(draft);
  moveFrame(draft, 0, 1);
  Marking marking = *markArt(draft);
  marking.setFrames({{0, 0, 46, 40}, {46, 0, 46, 40}});
  EXPECT_EQ(marking.sprite.frames[0].boxes, pack::Boxes{});
  EXPECT_EQ(marking.sprite.frames[1].boxes, std::nullopt);
}

TEST(Marking, ShortDuckingArtStandsOnTheGround) {
  Draft draft{classic(), {pack::EntityRef::trex(pack::Pose::Ducking)}};
  applyMarking(draft, markRows({"#####", "#####"}));
  EXPECT_EQ(draft.pack.trex->height, 47);
  EXPECT_EQ(draft.pack.trex->widthDuck, 5);
  EXPECT_EQ(draft.pack.trex->look(pack::Pose::Ducking).sprite.frames[0].offsetY, 45);
}

TEST(Marking, LargeArtIsScaledToBeJumpable) {
  EXPECT_EQ(markedSize(markRows(std::vector(400, std::string(200, '#')))),
            (sim::Rect{0, 0, 25, 50}));
}

TEST(Marking, FramesStayWithinTheImage) {
  Marking marking = markRows({"###", "###"});
  marking.setFrames({});
  marking.addFrame({-5, 1, 7, 9});
  marking.addFrame({50, 50, 2, 2});
  ASSERT_EQ(marking.sprite.frames.size(), 1U);
  EXPECT_EQ(marking.sprite.frames[0].rect, (sim::Rect{0, 1, 2, 1}));
}

TEST(Marking, AFileThatIsNoImageIsNamed) {
  const test::TempFolder folder;
  const io::Result<Marking> marking = markFile(classic(), folder.write("notes.png", "hello"));
  ASSERT_FALSE(marking);
  EXPECT_THAT(marking.error().message, testing::HasSubstr("notes.png"));
}

}  // namespace
}  // namespace rexbox::editor
