#include "editor/runner/model/edits/art_import.hpp"

#include "editor/core/frame_edits.hpp"
#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/fixtures.hpp"

namespace rexbox::editor {
namespace {

io::Path fileOf(const std::vector<std::string>& rows) {
  static const test::TempFolder folder;
  return folder.write("bat.png", io::encodePng(test::imageFromRows(rows)));
}

SpriteSlicing markRows(const std::vector<std::string>& rows) {
  return *sliceFile(fileOf(rows));
}

TEST(SpriteSlicing, FramesOfOneRowKeepTheirHeightsAndSizeANewType) {
  SpriteSlicing slicing = markRows({"####.....", "####..##.", "......##.", "......##."});
  slicing.setFrames({{0, 0, 4, 2}, {6, 1, 2, 3}});
  Draft draft = classicAt(cactusSmall);
  ASSERT_TRUE(importArt(draft, *readArt(slicing.source, {.cells = slicing.cells()}), "BAT", true));

  const pack::ObstacleDef& bat = typeOf(draft);
  EXPECT_EQ(extentOf(packOf(draft), draft.selection.entity), (Rect{0, 0, 4, 4}));
  EXPECT_THAT(bat.yPos, testing::ElementsAre(136));
  EXPECT_EQ(bat.single.sprite.frames[1].offsetX, 1);
  EXPECT_EQ(bat.single.sprite.frames[1].offsetY, 1);
  EXPECT_NE(packOf(draft).image("imported/bat.png"), nullptr);
}

TEST(SpriteSlicing, NewArtDropsTheGroupArtThatNoLongerMatches) {
  Draft draft = classicAt(cactusSmall);
  ASSERT_TRUE(importArt(draft, *readArt(fileOf({"###", "###"})), "", true));
  EXPECT_TRUE(typeOf(draft).groups.empty());
}

TEST(SpriteSlicing, AddingAFrameKeepsTheOthersBoxesAndTheGroups) {
  Draft draft = classicAt(cactusSmall);
  clearFrameBoxes(draft);
  SpriteSlicing slicing = *sliceArt(draft);
  slicing.addFrame({17, 0, 17, 35});
  applySlicing(draft, slicing, [&](const Rect& size) { resizeToArt(draft, size); });
  EXPECT_EQ(shownBoxes(packOf(draft), draft.selection.entity, 0).size(), 0U);
  EXPECT_EQ(shownBoxes(packOf(draft), draft.selection.entity, 1).size(), 3U);
  EXPECT_EQ(typeOf(draft).groups.size(), 2U);
}

TEST(SpriteSlicing, CuttingAgainKeepsBoxesWithTheirPixels) {
  Draft draft = classicAt(pterodactyl);
  clearFrameBoxes(draft);
  moveFrame(draft, 0, 1);
  SpriteSlicing slicing = *sliceArt(draft);
  slicing.setFrames({{0, 0, 46, 40}, {46, 0, 46, 40}});
  EXPECT_EQ(slicing.sprite.frames[0].boxes, sprite::Boxes{});
  EXPECT_EQ(slicing.sprite.frames[1].boxes, std::nullopt);
}

TEST(SpriteSlicing, ShortDuckingArtStandsOnTheGround) {
  Draft draft{classic(), {pack::trexIn(sim::Pose::Ducking)}};
  ASSERT_TRUE(importArt(draft, *readArt(fileOf({"#####", "#####"})), "", true));
  EXPECT_EQ(packOf(draft).trex->height, 47);
  EXPECT_EQ(packOf(draft).trex->widthDuck, 5);
  EXPECT_EQ(packOf(draft).trex->animation(sim::Pose::Ducking).sprite.frames[0].offsetY, 45);
}

TEST(SpriteSlicing, LargeArtIsScaledToBeJumpable) {
  EXPECT_EQ(slicedSize(markRows(std::vector(400, std::string(200, '#')))), (Rect{0, 0, 25, 50}));
}

TEST(SpriteSlicing, FramesStayWithinTheImage) {
  SpriteSlicing slicing = markRows({"###", "###"});
  slicing.setFrames({});
  slicing.addFrame({-5, 1, 7, 9});
  slicing.addFrame({50, 50, 2, 2});
  ASSERT_EQ(slicing.sprite.frames.size(), 1U);
  EXPECT_EQ(slicing.sprite.frames[0].rect, (Rect{0, 1, 2, 1}));
}

TEST(SpriteSlicing, AFileThatIsNoImageIsNamed) {
  const test::TempFolder folder;
  const io::Result<SpriteSlicing> slicing = sliceFile(folder.write("notes.png", "hello"));
  ASSERT_FALSE(slicing);
  EXPECT_THAT(slicing.error().message, testing::HasSubstr("notes.png"));
}

}  // namespace
}  // namespace rexbox::editor
