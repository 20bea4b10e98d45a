#include "runner/exchange/helpers.hpp"
#include "sprite/slicing/background.hpp"

namespace rexbox::exchange {
namespace {

using PlainImages = ImportTest;

TEST(Cutting, AGridSkipsBlankAndPartialCells) {
  const io::Image image = picture(30, 21, {{1, 1, 1, 1}, {12, 12, 2, 2}, {25, 1, 5, 5}});
  EXPECT_THAT(cutByGrid(image, {8, 8, 1, 3}, 99),
              ElementsAre(Rect{1, 1, 8, 8}, Rect{12, 12, 8, 8}));
  EXPECT_EQ(cutByGrid(image, {8, 8, 1, 3}, 1).size(), 1U);
  EXPECT_THAT(cutByGrid(image, {0, 8}, 99), IsEmpty());
}

TEST(Cutting, RegionsComeInReadingOrderAndNearOnesMerge) {
  const io::Image image =
      picture(30, 20, {{20, 0, 4, 6}, {0, 3, 4, 4}, {6, 3, 2, 2}, {2, 12, 3, 3}});
  EXPECT_EQ(cutByRegions(image, 2, 99).size(), 4U);
  EXPECT_THAT(cutByRegions(image, 3, 99),
              ElementsAre(Rect{0, 3, 8, 4}, Rect{20, 0, 4, 6}, Rect{2, 12, 3, 3}));
}

TEST(Cutting, OnlyEvidentFramesAreGuessed) {
  const auto guessGrid = [](const io::Image& image) {
    const Rect cell = guessCut(image).cut.cells.front().rect;
    return Grid{cell.width, cell.height};
  };
  EXPECT_EQ(guessGrid(picture(92, 40, {{2, 5, 40, 30}, {48, 0, 42, 25}})), (Grid{46, 40}));
  EXPECT_EQ(guessGrid(picture(64, 16, {{0, 0, 64, 16}})), (Grid{64, 16}));
  EXPECT_EQ(guessGrid(picture(32, 32, {{4, 4, 24, 28}})), (Grid{32, 32}));
  EXPECT_EQ(
      guessGrid(picture(32, 32, {{2, 2, 9, 9}, {18, 2, 9, 9}, {2, 18, 9, 9}, {18, 18, 9, 9}})),
      (Grid{16, 16}));
}

TEST(Backgrounds, ASoftEdgeLosesItsTingeAndAnEnclosedEyeStays) {
  constexpr io::Color white{255, 255, 255, 255};
  io::Image image(9, 9);
  paint(image, {0, 0, 9, 9}, white);
  paint(image, {1, 1, 7, 7}, {127, 127, 127, 255});
  paint(image, {2, 2, 5, 5}, {0, 0, 0, 255});
  paint(image, {4, 4, 1, 1}, white);
  ASSERT_EQ(detectBackground(image), white);
  removeBackground(image, white, Keying::FromEdges);
  EXPECT_EQ(image.at(0, 4).a, 0);
  EXPECT_EQ(image.at(1, 4), (io::Color{0, 0, 0, 128}));
  EXPECT_EQ(image.at(4, 4), white);
}

TEST_F(PlainImages, AWholeImageGetsFittedBoxesAndStandsOnTheGround) {
  const ImportReport report = import(readImage("oil drum.png", picture(20, 30, {{3, 2, 14, 24}})));
  EXPECT_EQ(report.items.at(0).summary,
            "OIL_DRUM: new, 20 x 30, 1 frame; boxes fitted, covering 100% of the art with 0% air");
  EXPECT_THAT(boxes(entity("OIL_DRUM")), ElementsAre("hit 3,2,14,24"));
  EXPECT_THAT(type("OIL_DRUM").yPos, ElementsAre(140 - 26));
}

TEST_F(PlainImages, OptionsCutItIntoFramesOrTypes) {
  EXPECT_EQ(readFixture("blocks.png").candidates.at(0).frames.size(), 4U);
  EXPECT_EQ(readFixture("blocks.png", {.stripFrames = 1}).candidates.at(0).canvasWidth, 64);
  EXPECT_THAT(
      durationsOf(
          readFixture("blocks.png", {.stripFrames = 2, .frameDuration = 40}).candidates.at(0)),
      ElementsAre(40, 40));
  EXPECT_THAT(targetsOf(readFixture("blocks.png", {.grid = Grid{32, 16}, .separate = true})),
              ElementsAre("BLOCKS_1", "BLOCKS_2"));
  EXPECT_EQ(readFixture("blocks.png", {.regions = true}).candidates.at(0).frames.at(0).offsetY, 8);
  EXPECT_THAT(readFixture("blocks.png", {.grid = Grid{20, 16}}).notes,
              Contains(HasSubstr("left out")));
}

TEST_F(PlainImages, ArtTooLargeToJumpIsScaledDownUnlessAScaleIsGiven) {
  const io::Image tower = picture(100, 200, {{10, 0, 80, 200}});
  const Candidate guessed = readImage("tower.png", tower).candidates.at(0);
  EXPECT_EQ(extentOf(guessed), (Rect{0, 0, 25, 50}));
  EXPECT_THAT(guessed.notes, Contains(HasSubstr("too large")));
  EXPECT_EQ(extentOf(readImage("tower.png", tower, {.scale = 1}).candidates.at(0)).height, 200);
}

TEST_F(PlainImages, AWhiteBackgroundGoesButACratesBorderStays) {
  io::Image image = picture(12, 12, {{0, 0, 12, 12}});
  paint(image, {2, 2, 8, 8}, {0, 0, 90, 255});
  EXPECT_EQ(pixelsOf(readImage("crate.png", image).candidates.at(0), 0).at(0, 0), red);
  std::ranges::replace(image.pixels, red, io::Color{255, 255, 255, 255});
  EXPECT_EQ(pixelsOf(readImage("crate.png", image).candidates.at(0), 0).at(0, 0).a, 0);
  EXPECT_TRUE(pixelsOf(readImage("crate.png", image, {.keepBackground = true}).candidates.at(0),
                       0) == image);
}

TEST_F(PlainImages, ArtTooFaintToFitStillGetsABox) {
  io::Image ghost(10, 10);
  paint(ghost, {2, 1, 6, 9}, {9, 9, 9, 60});
  import(readImage("ghost.png", ghost));
  EXPECT_THAT(boxes(entity("GHOST")), ElementsAre("hit 2,1,6,9"));
}

}  // namespace
}  // namespace rexbox::exchange
