// Which cells of a sheet make which animation: as guessed, and as the user has chosen.

#include <random>

#include "character/drawn_art.hpp"
#include "sprite/character/file.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/slicing/loose_figures.hpp"

namespace rexbox::sprite {
namespace {

using test::Figure;
using test::paintArea;
using test::sheetOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// A movement in which each figure is a step further than the last.
std::vector<Figure> lunging(int first, int count) {
  std::vector<Figure> row;
  for (int step = first; step < first + count; ++step) {
    row.push_back({.reach = step, .x = step});
  }
  return row;
}

class SheetLayout : public test::DrawnArt {
 protected:
  void importWith(const std::string& sheet, const SheetChoice& choice) {
    std::filesystem::remove_all(file.parent_path());
    character = newCharacter(file);
    const auto plan = CharacterPlan::read({sheet}, {.sheets = {{"", choice}}});
    ASSERT_TRUE((*plan)->applyTo(character, {}) && saveCharacter(character));
    character = test::characterAt(file);
  }

  /// How far each frame of an animation reaches, which tells the figures apart.
  std::vector<int> reachesOf(std::size_t animation) const {
    std::vector<int> reaches;
    for (const Frame& frame : character.animations.at(animation)->frames()) {
      reaches.push_back(frame.rect.width - 15);
    }
    return reaches;
  }
};

TEST_F(SheetLayout, AMirroredSheetIsReadFromTheRight) {
  test::Rows rows{{{}, {}, {}, {}, {}}, jab, {{}, {.bob = 1}}};
  import({save("left.png", mirrored(sheetOf(rows)))});
  EXPECT_THAT(reachesOf(1), ElementsAre(9, 11, 13, 15));
  EXPECT_THAT(report, Not(HasSubstr("check:")));

  // With only one short row, a first import would not be sure of it.
  rows[1].push_back({.reach = 17});
  save("left.png", mirrored(sheetOf(rows)));
  importAgain();
  EXPECT_THAT(reachesOf(1), ElementsAre(9, 11, 13, 15, 17));
}

TEST_F(SheetLayout, AMoveThatFacesBothWaysIsTwoAnimations) {
  io::Image twoRows = sheetOf({jab, {}});
  copyPixels(mirrored(sheetOf({jab})), {0, 0, 256, 64}, twoRows, 0, 64);
  import({save("jab.png", twoRows)});
  EXPECT_THAT(lengths(), ElementsAre(4, 4));
  import({save("spin.png", twoRows)});
  EXPECT_THAT(lengths(), ElementsAre(8));

  io::Image strip = sheetOf({{jab[0], jab[1], jab[2], {}, {}, {}, {}}});
  for (int frame = 0; frame < 3; ++frame) {
    copyPixels(mirrored(*drawFigure(jab[frame]).image), {0, 0, 64, 64}, strip, 64 * (4 + frame), 0);
  }
  import({save("dude.png", strip)});
  EXPECT_THAT(lengths(), ElementsAre(3, 1, 3));

  // An animation that the user may have worked on is not split by a later guess.
  import({save("dude.png", cropped(strip, {0, 0, 6 * 64, 64}))});
  save("dude.png", strip);
  importAgain();
  EXPECT_THAT(lengths(), ElementsAre(7));
}

TEST_F(SheetLayout, APoseAndItsMirrorImageAreStillsOnASheetOfBothFacings) {
  io::Image sheet = sheetOf({{jab[0]}, jab, idle});
  copyPixels(mirrored(*drawFigure(jab[0]).image), {0, 0, 64, 64}, sheet, 64, 0);
  import({save("boy.png", sheet)});
  EXPECT_THAT(lengths(), ElementsAre(2, 4, 4));
  copyPixels(mirrored(sheetOf({jab})), {0, 0, 256, 64}, sheet, 0, 128);
  import({save("boy.png", sheet)});
  EXPECT_THAT(lengths(), ElementsAre(1, 1, 4, 4));
}

TEST_F(SheetLayout, AClimbersHalvesStayTogether) {
  io::Image strip(6 * 32, 40);
  for (int frame = 0; frame < 6; ++frame) {
    const int raised = 7 * (frame % 3);
    paintArea(strip, {(32 * frame) + 11, 16, 10, 24}, {200, 60, 60, 255});
    paintArea(strip, {(32 * frame) + (frame < 3 ? 7 : 21), 16 - raised, 4, 2 * raised},
              {60, 60, 200, 255});
  }
  import({save("ladder.png", strip)});
  EXPECT_THAT(lengths(), ElementsAre(6));
}

TEST_F(SheetLayout, AFigureDoesNotDriftInWideCellsWithRoomAfterThem) {
  const io::Image strip = sheetOf({std::vector<Figure>(10, {.x = 100})}, 300, 64);
  import({save("walk.png", cropped(strip, {0, 0, 3150, 64}))});
  ASSERT_THAT(lengths(), ElementsAre(10));
  EXPECT_EQ(artOf("walk", 9), artOf("walk", 0));
}

TEST(LooseFigures, KeepAWeaponThatIsJustClearOfTheHand) {
  io::Image strip(131, 64);
  for (const int x : {-18, 14, 65}) {
    paintOver(*drawFigure(Figure{}).image, {0, 0, 64, 64}, strip, x, 0);
  }
  paintArea(strip, {102, 16, 14, 22}, {250, 120, 0, 255});
  const std::vector<Rect> figures = looseFigures(strip, {{0, 64}});
  ASSERT_EQ(figures.size(), 3U);
  EXPECT_EQ(figures.back().right(), 116);
  // What stands on the ground is a figure of its own.
  paintArea(strip, {102, 38, 14, 14}, {250, 120, 0, 255});
  EXPECT_EQ(looseFigures(strip, {{0, 64}}).size(), 4U);
}

TEST_F(SheetLayout, AStripMayBeLongerThanATexture) {
  import({save("run.png", sheetOf({std::vector<Figure>(260, {.reach = 5})}))});
  EXPECT_THAT(lengths(), ElementsAre(260));
}

TEST_F(SheetLayout, ARowThatEvidentlyGoesOnIsJoined) {
  const std::vector<Figure> stands(5, Figure{});
  import({save("knight.png", sheetOf({{{}, {.bob = 1}}, lunging(0, 5), lunging(4, 3)}))});
  EXPECT_THAT(lengths(), ElementsAre(2, 8));
  import({save("knight.png", sheetOf({{{}, {.bob = 1}}, stands, {{}, {}, {}}}))});
  EXPECT_THAT(lengths(), ElementsAre(2, 5, 3));
}

TEST_F(SheetLayout, FullRowsAreAnimationsUnlessTheyAreOneMovement) {
  const test::Rows loops{idle, idle, idle, {{}}};
  import({save("base.png", sheetOf(loops))});
  EXPECT_THAT(lengths(), ElementsAre(4, 4, 4, 1));
  EXPECT_THAT(report, HasSubstr("check: its rows are full"));
  import({save("idle.png", sheetOf(loops))});
  EXPECT_THAT(lengths(), ElementsAre(13));
  import({save("base.png", sheetOf({lunging(0, 4), lunging(4, 4), lunging(8, 3)}))});
  EXPECT_THAT(lengths(), ElementsAre(11));
}

TEST_F(SheetLayout, ARowMayHaveCellsOfTwiceTheWidth) {
  const std::vector<Figure> narrow(8, {.x = -12});
  io::Image sheet = sheetOf({narrow, narrow, {}, {{.x = -12}}, narrow}, 32, 64);
  const std::vector<Figure> far{{.reach = 14, .x = -12}, {.reach = 20, .x = -12}, {.x = -12}};
  copyPixels(sheetOf({far}), {0, 0, 192, 64}, sheet, 0, 128);
  import({save("slasher.png", sheet)});
  EXPECT_THAT(lengths(), ElementsAre(8, 8, 3, 1, 8));
  EXPECT_THAT(reachesOf(2), ElementsAre(14, 20, 0));
}

TEST_F(SheetLayout, ABoxOfCreditsAndAPaletteAreNoFrames) {
  io::Image sheet = sheetOf({{{}}, {{}, {}, {}, {}, {}}, jab, {{}, {}}});
  paintArea(sheet, {70, 20, 170, 14}, {60, 0, 60, 255});
  for (int letter = 0; letter < 30; ++letter) {
    paintArea(sheet, {74 + (letter * 5), 24, 3, 6}, {255, 255, 255, 255});
  }
  for (int swatch = 0; swatch < 8; ++swatch) {
    paintArea(sheet, {270 + (swatch % 4 * 6), 230 + (swatch / 4 * 6), 6, 6},
              {static_cast<std::uint8_t>(30 * swatch), 90, 40, 255});
  }
  import({save("gunner.png", sheet)});
  EXPECT_THAT(lengths(), ElementsAre(1, 5, 4, 2));
  EXPECT_THAT(report, Not(HasSubstr("check:")));
}

TEST_F(SheetLayout, ThickBordersAreLeftOut) {
  io::Image sheet = sheetOf({jab, jab});
  for (int line = 0; line <= 4; ++line) {
    for (const Rect& border :
         {Rect{(64 * line) - 4, 0, 8, 128}, Rect{0, (64 * line) - 4, 256, 8}}) {
      paintArea(sheet, intersection(border, wholeOf(sheet)), {0, 0, 0, 255});
    }
  }
  import({save("jab.png", sheet)});
  EXPECT_THAT(reachesOf(0), ElementsAre(9, 11, 13, 15, 9, 11, 13, 15));
}

TEST_F(SheetLayout, ANumberedStripMayHaveOneFrameAndRoomToSpare) {
  const Figure absent{.x = 1000};
  save("hero/attack1.png", sheetOf({jab}));
  save("hero/attack2.png", sheetOf({idle}));
  save("hero/attack3.png", sheetOf({{{.reach = 5}, absent, absent, absent}}));
  import({"hero"});
  EXPECT_THAT(lengths(), ElementsAre(4, 4, 1));
}

TEST_F(SheetLayout, PickedAndLeftOutCellsFollowTheirPicturesWhenFramesComeAndGo) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    std::mt19937 random(seed);
    std::vector<int> reaches{1, 2, 3, 4, 5, 6, 7, 8};
    const auto draw = [&] {
      std::vector<Figure> strip(reaches.size());
      std::ranges::transform(reaches, strip.begin(), [](int reach) { return Figure{reach}; });
      return save("fox.png", sheetOf({strip}));
    };
    importWith(draw(), {.leftOut = {2}, .picks = {{"pick", {5, 0, 7, 0}}}});
    const Character asRead = character;
    character.animations[1].edit().sprite.frames[2].events = {"step"};
    ASSERT_TRUE(saveCharacter(character, {&asRead}));

    for (const int gone : {4, 7}) {
      reaches.insert(reaches.begin() + static_cast<int>(random() % reaches.size()), 10 + gone);
      std::erase(reaches, gone);
      draw();
      importAgain();
      std::vector<int> taken = reaches;
      std::erase(taken, 3);
      ASSERT_EQ(reachesOf(0), taken) << "seed " << seed;
      ASSERT_THAT(reachesOf(1), ElementsAre(6, 1, 8, 1)) << "seed " << seed;
      EXPECT_THAT(character.animations[1]->frames()[2].events, ElementsAre("step"));
    }
  }
}

TEST_F(SheetLayout, APickUnderANewNameHasItsOwnWorkAndNotThatOfItsRow) {
  const std::string sheet = save("fox.png", sheetOf({jab}));
  const SheetChoice choice{.picks = {{"pick", {1, 0, 2}}}};
  importWith(sheet, choice);
  character.animations[1].edit().sprite.frames[1].points = {{"hand", {40, 30}}};
  const auto plan = CharacterPlan::read({sheet}, {.sheets = {{"", choice}}});
  ASSERT_TRUE((*plan)->redirect({(*plan)->offers().back()}, "stroll"));
  ASSERT_TRUE((*plan)->applyTo(character, {}));
  EXPECT_EQ(frames("stroll").at(1).points.size(), 1U);
}

TEST_F(SheetLayout, ACellThatWasLeftOutComesBackOnceItIsRedrawn) {
  std::vector<Figure> strip = jab;
  importWith(save("fox.png", sheetOf({strip})), {.leftOut = {1}});
  EXPECT_THAT(reachesOf(0), ElementsAre(9, 13, 15));
  strip[1].reach = 20;
  save("fox.png", sheetOf({strip}));
  importAgain();
  EXPECT_THAT(reachesOf(0), ElementsAre(9, 20, 13, 15));
}

TEST_F(SheetLayout, ChoicesOfCellsThatAreNotThereDoNoHarm) {
  importWith(save("fox.png", sheetOf({jab})),
             {.leftOut = {-1, 3, 70, 80, 90}, .picks = {{"gone", {9, -2}}, {"pick", {1, 50}}}});
  EXPECT_THAT(lengths(), ElementsAre(3, 1));
  importWith(save("fox.png", sheetOf({jab})), {.leftOut = {0, 1, 2, 3}});
  EXPECT_THAT(lengths(), ElementsAre(4));
}

TEST_F(SheetLayout, RectanglesMayBeListedInText) {
  save("hero/hero.png", sheetOf({jab, idle}));
  temp.write("hero/hero.txt",
             "# name x y w h frames speed\r\nImage: hero.png\r\n"
             "Animation:\tjab\t0\t0\t64\t64\t3\t12\r\nidle1 = 0 64 64 64\r\n"
             "idle2 = 64 64 64 64\r\n");
  import({"hero/hero.txt"});
  EXPECT_THAT(animations(), ElementsAre("jab 3 once", "idle 2"));

  std::filesystem::remove(temp / "hero/hero.txt");
  temp.write("hero/moves", "192,0,64,64;0,0,64,64\n0,64,64,64\n");
  import({"hero"});
  EXPECT_THAT(reachesOf(0), ElementsAre(15, 9));

  // A level's tiles look much the same.
  temp.write("hero/moves", "1,1,1,1\n1,2,2,1\n1,1,1,1\n");
  import({"hero"});
  EXPECT_THAT(report, HasSubstr("left out 1 file that is no art"));
}

TEST_F(SheetLayout, AnAtlasMayHoldWholeStrips) {
  save("hero.png", sheetOf({jab, idle}));
  const auto atlas = [&](const std::string& secondName) {
    return temp.write("hero.xml", fmt::format(R"(<TextureAtlas imagePath="hero.png">
        <SubTexture name="jab" x="0" y="0" width="256" height="64"/>
        <SubTexture name="{}" x="0" y="64" width="256" height="64"/></TextureAtlas>)",
                                              secondName));
  };
  import({atlas("idle")});
  EXPECT_THAT(animations(), ElementsAre("jab 4 once", "idle 4"));
  import({atlas("crowd")});
  EXPECT_THAT(lengths(), ElementsAre(1, 1));
}

}  // namespace
}  // namespace rexbox::sprite
