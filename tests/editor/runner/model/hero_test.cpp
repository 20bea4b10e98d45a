#include "editor/runner/model/edits/hero.hpp"

#include "editor/runner/model/fixtures.hpp"
#include "runner/pack/validate/checks.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/fit/figures.hpp"

namespace rexbox::editor {
namespace {

using sim::Pose;

/// Six cells of 20 x 30, each with a block that is 3 px lower than the last.
class Hero : public testing::Test {
 protected:
  Hero() {
    std::vector<std::string> rows(30);
    for (int cell = 0; cell < 6; ++cell) {
      for (int y = 0; y < 30; ++y) {
        rows[y] += ".." + std::string(16, y >= 3 * cell ? '#' : '.') + "..";
      }
      reading.cells.push_back({20 * cell, 0, 20, 30});
    }
    sheet = temp.write("blocks.png", io::encodePng(test::imageFromRows(rows)));
  }

  std::vector<int> cellsOf(Pose pose) const {
    std::vector<int> cells;
    for (const sprite::Frame& frame : artOf(draft.model(), pack::trexIn(pose)).sprite->frames) {
      EXPECT_EQ(frame.image, "imported/blocks.png");
      cells.push_back(frame.rect.x / 20);
    }
    return cells;
  }

  test::TempFolder temp;
  io::Path sheet;
  sprite::ReadOptions reading{.scale = 1};
  Draft draft{classic(), {}};
};

TEST_F(Hero, TakesRangesOfOneStoredImageAndNoPoseStaysADinosaur) {
  Casting casting;
  casting.give(Pose::Jumping, {3});
  casting.give(Pose::Ducking, {4, 5});
  ASSERT_TRUE(importHero(draft, sheet, reading, casting));
  EXPECT_THAT(cellsOf(Pose::Running), testing::ElementsAre(0, 1, 2));
  EXPECT_THAT(cellsOf(Pose::Jumping), testing::ElementsAre(3));
  EXPECT_THAT(cellsOf(Pose::Ducking), testing::ElementsAre(4, 5));
  EXPECT_EQ(cellsOf(Pose::Waiting), cellsOf(Pose::Running));
  EXPECT_EQ(cellsOf(Pose::Crashed), cellsOf(Pose::Running));
  for (const Pose pose : sim::stances) {
    EXPECT_GT(measureFit(draft.model(), pack::trexIn(pose), 0).iou(), 0.75) << nameOf(pose);
  }
  EXPECT_EQ(std::ranges::count(pack::renderPack(packOf(draft)), ".png",
                               [](const io::FileContent& file) { return file.path.extension(); }),
            1);
  EXPECT_FALSE(pack::hasErrors(packOf(draft)));
}

TEST_F(Hero, ASecondOneLeavesNothingOfTheFirst) {
  Casting casting;
  casting.give(Pose::Crashed, {5});
  casting.give(Pose::Ducking, {4});
  ASSERT_TRUE(importHero(draft, sheet, reading, casting));
  ASSERT_TRUE(importHero(draft, temp.write("other.png", test::contentOf(sheet)), reading, {}));
  for (const Pose pose : sim::allPoses) {
    EXPECT_NE(artOf(draft.model(), pack::trexIn(pose)).sprite->frames.at(0).image,
              "imported/blocks.png");
  }
}

TEST_F(Hero, RemovingAFrameKeepsTheOthersWithTheirPoses) {
  Casting casting;
  casting.give(Pose::Ducking, {1, 2, 4});
  casting.forget(2);
  EXPECT_THAT(casting.framesOf(Pose::Ducking, 5), testing::ElementsAre(1, 3));
  EXPECT_THAT(casting.framesOf(Pose::Running, 5), testing::ElementsAre(0, 2, 4));
}

TEST_F(Hero, FramesCanBeGivenToAPoseLater) {
  ASSERT_TRUE(importHero(draft, sheet, reading, {}));
  draft.selection = {.frame = 5, .rangeEnd = 4};
  giveFrames(draft, Pose::Ducking);
  EXPECT_THAT(cellsOf(Pose::Running), testing::ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(cellsOf(Pose::Ducking), testing::ElementsAre(4, 5));
  EXPECT_GT(measureFit(draft.model(), pack::trexIn(Pose::Ducking), 0).iou(), 0.75);
}

TEST_F(Hero, ArtThatIsUsedTwiceIsStoredOnce) {
  for (const char* name : {"FIRST", "SECOND"}) {
    ASSERT_TRUE(importArt(draft, *readArt(sheet, reading), name, true));
    EXPECT_EQ(draft.art().sprite->frames.at(0).image, "imported/first.png");
  }
}

TEST_F(Hero, ImportingAgainAtAnotherScaleTakesTheBoxesAlong) {
  ASSERT_TRUE(importArt(draft, *readArt(sheet, reading), "BLOCK", false));
  draft.setBoxes({{{4, 10, 12, 20}}});
  reading.scale = 2;
  ASSERT_TRUE(importArt(draft, *readArt(sheet, reading), "BLOCK", false));
  EXPECT_EQ(rectsOf(draft.boxes()), (Rects{{2, 5, 6, 10}}));
}

TEST(ArtScale, TakesTheSizeAndTheBoxesOfEveryPoseAndGroupAlong) {
  for (const sprite::EntityRef part :
       {pack::trexIn(Pose::Ducking), pack::groupOf(cactusLarge, 2)}) {
    Draft draft{classic(), {part.base()}};
    setArtScale(draft, 0.5);
    EXPECT_EQ(extentOf(draft.model(), part).width, 2 * extentOf(classic(), part).width);
    EXPECT_NEAR(measureFit(draft.model(), part, 0).iou(), measureFit(classic(), part, 0).iou(),
                0.01);
    EXPECT_EQ(packOf(draft).type(cactusLarge).yPos[0] + packOf(draft).type(cactusLarge).height,
              140);
    EXPECT_FALSE(pack::hasErrors(packOf(draft)));
  }
}

}  // namespace
}  // namespace rexbox::editor
