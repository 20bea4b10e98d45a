#include "runner/exchange/helpers.hpp"
#include "sprite/fit/fit.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::exchange {
namespace {

using Guesses = ImportTest;

TEST_F(Guesses, FramesComeFromTheNameOrFromArtThatTouches) {
  const io::Image moth = *io::readPng(test::fixture("import/frame-guess/moth (40x30).png"));
  for (const char* name : {"moth (40x30).png", "moth_strip7.png", "moth.png"}) {
    const Source source = readImage(name, moth);
    EXPECT_EQ(source.candidates.at(0).frames.size(), 7U) << name;
    EXPECT_THAT(targetsOf(source), ElementsAre("MOTH"));
    EXPECT_THAT(source.notes, IsEmpty());
  }
}

TEST_F(Guesses, ASinglePictureStaysWholeAndTheOtherReadingIsNamed) {
  const Source jaws = readSample("frame-guess/jaws.png");
  EXPECT_EQ(jaws.candidates.at(0).frames.size(), 1U);
  EXPECT_THAT(jaws.candidates.at(0).doubt, HasSubstr("--grid 64x32"));
  const io::Image wall =
      picture(48, 16, {{0, 12, 48, 4}, {4, 0, 8, 12}, {20, 0, 8, 12}, {36, 0, 8, 12}});
  EXPECT_EQ(readImage("wall.png", wall).candidates.at(0).frames.size(), 1U);
}

TEST_F(Guesses, WhiteArtIsKeptOrCanBe) {
  io::Image snow(20, 20);
  paint(snow, {0, 0, 20, 20}, {255, 255, 255, 255});
  paint(snow, {5, 5, 4, 4});
  EXPECT_THAT(readImage("snow.png", snow).notes, Contains(HasSubstr("--background keep")));
  snow.at(0, 0) = {};
  EXPECT_TRUE(pixelsOf(readImage("snow.png", snow).candidates.at(0), 0) == snow);
}

TEST_F(Guesses, FlipMirrorsArtAndBoxesAlsoThoseThatAreKept) {
  const io::Image boar = picture(36, 30, {{0, 10, 20, 20}, {20, 0, 10, 12}});
  import(readImage("boar.png", boar));
  const sprite::Boxes plain = shownBoxes(mod, entity("BOAR"), 0);
  for (int again = 0; again < 2; ++again) {
    import(readImage("boar.png", boar, {.flip = true}));
    EXPECT_TRUE(*mod.image("imported/boar.png") == mirrored(boar));
    EXPECT_EQ(shownBoxes(mod, entity("BOAR"), 0).at(0).rect.x, 36 - plain.at(0).rect.right());
  }
  import(readSample("binary/imp.aseprite", {.flip = true}));
  EXPECT_THAT(boxes(entity("IMP_FLY"), 0), ElementsAre("hit hit 5,1,2,2"));
}

TEST_F(Guesses, AReskinGetsASkyThatShowsItsScoreAndItsGround) {
  for (const char* sheet : {"white-score", "fit-spike", "white-score"}) {
    const Source source = readSample(std::string(sheet) + "/sheet.png");
    import(source);
    EXPECT_GE(std::abs(brightnessOf(mod.scenery->sky) - brightnessOf(source.backdrop->digits)),
              100);
    EXPECT_GE(brightnessOf(mod.scenery->sky), 60);
  }
}

TEST_F(Guesses, AShrunkenSheetLosesNoArt) {
  Source halved = readSample("shrunk-sheet/sheet.png");
  EXPECT_THAT(halved.notes, Contains(HasSubstr("2x sheet of 2441 x 130")));
  const io::Image full = *io::readPng(test::fixture("import/fit-spike/sheet.png"));
  Source odd = readImage("odd.png", resized(full, 1479, 82));
  for (Source* source : {&halved, &odd}) {
    const Rect art = visibleBounds(named(*source, "trex-running"));
    EXPECT_NEAR(art.right(), 42, 1);
    EXPECT_NEAR(art.width, 40, 2);
  }
}

TEST_F(Guesses, NoBoxIsFittedIntoAirForAGroupsSake) {
  const auto expectOnArt = [&] {
    for (const BoxDef& box : shownBoxes(mod, entity("CACTUS_SMALL"), 0)) {
      EXPECT_GE(box.rect.y, 20);
    }
  };
  const Source sheet = readSample("fit-spike/sheet.png");
  const pack::Pack fresh = mod;
  ASSERT_TRUE(applySource(mod, sheet));
  fitEntity(mod, entity("CACTUS_SMALL"));
  expectOnArt();
  mod = fresh;
  import(sheet, {BoxPolicy::Fit});
  expectOnArt();
  EXPECT_THAT(boxes(entity("CACTUS_SMALL")), ElementsAre("hit 1,20,15,15"));
}

TEST_F(Guesses, ASliverMustEarnItsPlace) {
  import(readImage("mast.png", picture(30, 40, {{0, 10, 30, 30}, {14, 0, 1, 10}})));
  EXPECT_THAT(boxes(entity("MAST")), ElementsAre("hit 0,10,30,30"));
  import(readImage("wire.png", picture(30, 40, {{0, 36, 30, 4}, {14, 0, 1, 36}})));
  EXPECT_EQ(boxes(entity("WIRE")).size(), 2U);
}

TEST_F(Guesses, NewArtTakesNoTimingFromOtherFrames) {
  import(readSample("fit-spike/sheet.png"));
  Source idle = readSample("numbered-frames");
  idle.candidates.at(0).target = Target::trex(sim::Pose::Waiting);
  import(idle);
  EXPECT_EQ(artOf(mod, pack::trexIn(sim::Pose::Waiting)).frameCount(), 3);
  EXPECT_LT(artOf(mod, pack::trexIn(sim::Pose::Waiting)).durationOf(0), 500);
}

TEST_F(Guesses, ProgressCanCancelAndLeavesThePackAlone) {
  const pack::Pack before = mod;
  const ApplyOptions options{.progress = {[](auto&&...) { throw std::runtime_error("stop"); }}};
  EXPECT_THROW(static_cast<void>(applySource(mod, readSample("numbered-frames"), options)),
               std::runtime_error);
  EXPECT_TRUE(mod == before);
}

}  // namespace
}  // namespace rexbox::exchange
