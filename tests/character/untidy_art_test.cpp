// Art as it lies in real projects: cropped, labelled, kept twice, and mixed with other pictures.

#include "character/drawn_art.hpp"
#include "sprite/character/file.hpp"
#include "sprite/slicing/cut.hpp"
#include "support/aseprite.hpp"

namespace rexbox::sprite {
namespace {

using test::Figure;
using test::paintArea;
using test::sheetOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

io::Image tightPictureOf(const Figure& figure) {
  const io::Image image = *drawFigure(figure).image;
  return cropped(image, visibleBounds(image, wholeOf(image)));
}

using UntidyArt = test::DrawnArt;

TEST_F(UntidyArt, ACrouchOnALowerCanvasStandsOnTheGround) {
  save("ken/idle.png", tightPictureOf({}));
  for (const int bob : {4, 6, 8, 10}) {
    save("ken/crouch.png", tightPictureOf({.reach = 6, .bob = bob}));
    import({"ken"});
    EXPECT_EQ(artOf("crouch", 0).bottom(), character.origin.y) << bob;
  }
}

TEST_F(UntidyArt, AFigureInOtherColoursOnATallerCanvasStandsOnTheGround) {
  save("dio/idle.png", tightPictureOf({}));
  save("dio/summon.png", tightPictureOf({.reach = 15, .palette = 1, .hasHat = true}));
  import({"dio"});
  EXPECT_EQ(artOf("summon", 0).bottom(), character.origin.y);
}

TEST_F(UntidyArt, CellsWithRoomToSpareAfterThemKeepTheirSize) {
  const io::Image sheet = sheetOf({std::vector<Figure>(7)}, 66);
  import({save("idle.png", cropped(sheet, {0, 0, sheet.width + 50, sheet.height}))});
  EXPECT_THAT(lengths(), ElementsAre(7));
  EXPECT_EQ(artOf("idle", 6), artOf("idle", 0));
}

TEST_F(UntidyArt, RowsOfOneLengthAreAnimationsIfTheirPicturesDiffer) {
  const std::vector<Figure> duck(4, {.stride = 7, .bob = 9});
  import({save("dog.png", sheetOf({idle, duck, jab, duck}))});
  EXPECT_THAT(lengths(), ElementsAre(4, 4, 4, 4));
}

TEST_F(UntidyArt, AColumnIsAnAnimationWhereRowsWouldBeStills) {
  import(
      {save("runner.png", sheetOf({{{}, jab[0], jab[3]}, {idle[1]}, {idle[2]}, {idle[1]}, {{}}}))});
  EXPECT_THAT(lengths(), ElementsAre(5, 1, 1));
}

TEST_F(UntidyArt, OfASheetThatRepeatsOtherFilesOnlyTheNewRowsAreTaken) {
  save("hero/idle.png", sheetOf({idle}));
  save("hero/jab.png", sheetOf({jab}));
  save("hero/all.png",
       sheetOf({idle, {{.hasHat = true}, {}}, jab, {{.stride = 7}, {.stride = 6}}}));
  import({"hero"});
  EXPECT_THAT(animations(), ElementsAre("all row 4 2", "idle 4", "jab 4 once"));
}

TEST_F(UntidyArt, BlankRowsAndLinesOfTwoColoursDoNotJoinRows) {
  io::Image sheet = sheetOf({idle, jab, idle, jab, {}, idle, jab, {{}, {}}, {}, jab});
  for (int y = 63; y < sheet.height; y += 64) {
    paintArea(sheet, {0, y, sheet.width, 1}, {255, 0, 220, 255});
  }
  for (int x = 63; x < sheet.width; x += 64) {
    paintArea(sheet, {x, 0, 1, sheet.height}, {255, 0, 255, 255});
  }
  import({save("ninja.png", sheet)});
  EXPECT_THAT(lengths(), ElementsAre(4, 4, 4, 4, 4, 4, 2, 4));
  EXPECT_EQ(artOf("row 1", 3).height, 37);
}

TEST_F(UntidyArt, LooseFiguresThatReachPastOneAnotherComeOutAlone) {
  io::Image high = tightPictureOf({.reach = 22, .lift = -20});
  // The upper arm.
  paintArea(high, {10, 1, 1, 20}, {0, 0, 0, 255});
  const io::Image plain = tightPictureOf({});
  io::Image sheet(260, 150);
  // The fist is above the head of the next figure.
  paintOver(high, wholeOf(high), sheet, 3, 2);
  for (const auto& [x, y] : {std::pair{35, 12}, {54, 12}, {82, 12}, {17, 75}, {46, 75}, {64, 75}}) {
    paintOver(plain, wholeOf(plain), sheet, x, y);
  }
  import({save("boxer.png", sheet)});
  ASSERT_THAT(lengths(), ElementsAre(4, 3)) << report;
  EXPECT_EQ(artOf("row 1", 0).width, high.width);
  EXPECT_EQ(artOf("row 1", 1).height, plain.height);
}

TEST_F(UntidyArt, LettersOfSeveralColoursAboveARowAreLeftOut) {
  io::Image sheet = sheetOf({idle, {{}, {}}, jab});
  for (int letter = 0; letter < 12; ++letter) {
    const Rect place{4 + (letter % 4 * 5), 2 + (letter / 4 * 64), 3, 6};
    paintArea(sheet, place, {255, 255, 255, 255});
    sheet.at(place.x, place.y) = {90, 90, 90, 255};
  }
  import({save("priest.png", sheet)});
  EXPECT_THAT(lengths(), ElementsAre(4, 2, 4));
  EXPECT_EQ(artOf("row 2", 0).height, 38);
}

TEST_F(UntidyArt, ARowWithoutALabelGoesOnFromTheFullRowAboveIt) {
  io::Image sheet = sheetOf({{{}, {}}, {{}, {}, {}}, jab, {{}, {.bob = 1}}, idle});
  for (const int row : {0, 1, 2, 4}) {
    for (int letter = 0; letter < 4; ++letter) {
      paintArea(sheet, {4 + (letter * 5), 2 + (row * 64), 3, 6}, {255, 255, 255, 255});
    }
  }
  // Blur has joined the letters of the first label.
  paintArea(sheet, {4, 4, 18, 1}, {255, 255, 255, 255});
  import({save("priest.png", sheet)});
  EXPECT_THAT(lengths(), ElementsAre(2, 3, 6, 4));
  EXPECT_EQ(artOf("row 1", 0).height, 38);
  importAgain();
  EXPECT_THAT(lengths(), ElementsAre(2, 3, 6, 4));
}

TEST_F(UntidyArt, AWideGapSplitsARowOnlyAtTheFirstImport) {
  const Figure absent{.x = 1000};
  const std::vector<Figure> twoMoves{{}, {.bob = 1}, absent, absent, {.reach = 9}, {.reach = 15}};
  const std::string path = save("wolf.png", sheetOf({{{}, {}, {}}, twoMoves, jab}));
  import({path});
  EXPECT_THAT(lengths(), ElementsAre(3, 2, 2, 4));

  save("wolf.png", sheetOf({{{}, {}, {}}, {{}, {.bob = 1}, {.reach = 9}, {.reach = 15}}, jab}));
  import({path});
  save("wolf.png", sheetOf({{{}, {}, {}}, twoMoves, jab}));
  importAgain();
  EXPECT_THAT(lengths(), ElementsAre(3, 4, 4));
}

TEST_F(UntidyArt, WorkFollowsItsFramesWhenRowsAreJoinedOrSplitLater) {
  const std::string path = save("wolf.png", sheetOf({{{}, {.bob = 1}, {.bob = 2}}, jab}));
  const Rect fist{40, 24, 7, 7};
  const auto addFist = [&](const std::string& name, int frame) {
    Frame& marked = character.animations[character.indexOf(name)].edit().sprite.frames[frame];
    marked.boxes->push_back({fist, Kind::Hit});
    ASSERT_TRUE(saveCharacter(character));
  };
  import({path, "--rows"});
  addFist("row 2", 1);
  importAgain({path, "--animation", "--name", "wolf=row 1"});
  EXPECT_THAT(rectsOf("row 1", 4, Kind::Hit), ElementsAre(fist)) << report;

  import({path, "--animation"});
  addFist("wolf", 4);
  importAgain({path, "--rows", "--name", "row 1=wolf", "--name", "row 2=jab"});
  EXPECT_THAT(rectsOf("jab", 1, Kind::Hit), ElementsAre(fist));
  EXPECT_THAT(report, Not(HasSubstr("with it went")));
}

TEST_F(UntidyArt, AGuessThatOnlyTheGameCouldSettleIsMarked) {
  const auto reaching = [](int from, int count) {
    std::vector<Figure> row(count);
    for (Figure& figure : row) {
      figure = {.reach = from, .x = from / 2};
      from += 2;
    }
    return row;
  };

  import({save("wraps.png",
               sheetOf({{{}, {.bob = 1}}, {{}, {.reach = 3}, {.reach = 7}}, {{.reach = 7}, {}}}))});
  EXPECT_THAT(report, testing::ContainsRegex("row 3: new[^\n]*\n *check: it seems to go on"));

  const Figure absent{.x = 1000};
  import({save("left.png", sheetOf({idle, {absent, absent, {}, {.bob = 1}}}))});
  EXPECT_THAT(report, HasSubstr("may play backwards"));

  import({save("hero.png", sheetOf({reaching(0, 10)}))});
  EXPECT_THAT(report, HasSubstr("check: nothing in the art divides it"));
  import({save("punch.png", sheetOf({reaching(0, 10)}))});
  EXPECT_THAT(report, Not(HasSubstr("check:")));
}

TEST_F(UntidyArt, TallFiguresThatAreMuchAlikeAreFrames) {
  import({test::sourceFolder() / "data/rooftops/art/captain.png"});
  EXPECT_THAT(lengths(), ElementsAre(4));
}

TEST_F(UntidyArt, RowsThatTouchAreFoundByTheWidthOfTheirCells) {
  io::Image sheet(152, 152);
  for (int cell = 0; cell < 13; ++cell) {
    const io::Image figure = tightPictureOf({.reach = cell % 3, .stride = cell % 4});
    paintOver(figure, wholeOf(figure), sheet, 8 + (cell % 4 * 38), cell / 4 * 38);
  }
  import({save("base.png", sheet), "--rows"});
  EXPECT_THAT(lengths(), ElementsAre(4, 4, 4, 1));
}

TEST_F(UntidyArt, APanelAmongTheCellsIsMarked) {
  const test::Rows rows{{{}}, {{}, {}}, {{}, {}, {}, {}, {}}, jab, idle};
  io::Image sheet = sheetOf(rows);
  import({save("gunner.png", sheet)});
  EXPECT_THAT(report, Not(HasSubstr("check:")));
  paintArea(sheet, {70, 30, 170, 5}, {60, 0, 60, 255});
  import({save("gunner.png", sheet)});
  EXPECT_THAT(report, HasSubstr("check:"));
}

TEST_F(UntidyArt, NumberedPicturesOfOneSizeThatWouldBeCutAtRandomAreFrames) {
  io::Image one(192, 64);
  paintArea(one, {40, 20, 100, 20}, {250, 250, 250, 255});
  save("dust/trace1.png", one);
  save("dust/trace2.png", sheetOf({{{}, {}, {}}}));
  save("dust/trace3.png", sheetOf({{{}, {}, {.bob = 1}}}));
  import({"dust"});
  EXPECT_THAT(animations(), ElementsAre("trace 3"));
}

TEST_F(UntidyArt, AHeroWhoLeapsAboveItsSizeComesWithoutWarnings) {
  save("hero/run.png", sheetOf({idle}));
  save("hero/jump.png", sheetOf({{{.y = -9}, {.y = -12}, {.y = -6}}}));
  ASSERT_EQ(test::runRexbox({"import", "hero", "--into", "mod"}, temp.path()).exitCode, 0);
  const test::Output output = test::runRexbox({"validate", "mod"}, temp.path());
  EXPECT_EQ(output.exitCode, 0);
  EXPECT_THAT(output.out + output.err, Not(HasSubstr("box-outside-sprite")));
}

TEST_F(UntidyArt, AStripThatBeginsInTheAirStandsOnItsUsualGround) {
  import({save("soldier.png", sheetOf({{{.y = -12}, {}, {.bob = 1}, {.bob = 2}}}))});
  EXPECT_EQ(character.origin.y, 52);
}

TEST_F(UntidyArt, ANameIsKnownWithItsSideJoinedOn) {
  save("dude/fallleft.png", sheetOf({{{.y = -12}, {.y = -6}, {}}}));
  save("dude/stanceleft.png", sheetOf({idle}));
  import({"dude"});
  EXPECT_EQ(character.origin.y, 52);
}

TEST_F(UntidyArt, BackupsAndSecondCopiesAreNoAnimations) {
  for (int frame = 0; frame < 4; ++frame) {
    save(fmt::format("hero/idle{}.png", frame), *drawFigure(idle[frame]).image);
    save(fmt::format("hero/idle{}.bak.png", frame), *drawFigure(jab[frame]).image);
    save(fmt::format("hero/jab/jab{}.png", frame), *drawFigure(jab[frame]).image);
  }
  save("hero/jab.png", sheetOf({jab}));
  save("hero/run_OLD.png", sheetOf({idle}));
  import({"hero"});
  EXPECT_THAT(animations(), ElementsAre("idle 4", "jab 4 once"));
}

TEST_F(UntidyArt, XcodesImageSetsAreFrames) {
  for (int frame = 0; frame < 3; ++frame) {
    const std::string folder = fmt::format("Hero/{}_Jump.imageset/", frame + 1);
    temp.write(folder + "Contents.json", "{}");
    save(folder + "a.png", *drawFigure(jab[frame]).image);
    save(folder + "a@2x.png", *drawFigure(jab[frame], 128, 128).image);
  }
  import({"Hero"});
  EXPECT_THAT(animations(), ElementsAre("Jump 3"));
  EXPECT_EQ(character.width, 64);
}

TEST_F(UntidyArt, MetersAndPortraitsAreNoAnimations) {
  save("hero/idle.png", sheetOf({idle}));
  save("hero/ataque.png", sheetOf({jab}));
  for (const std::string name : {"player_lifebar", "healthleft", "bust", "Hero"}) {
    save("hero/" + name + ".png", tightPictureOf({}));
  }
  import({"hero"});
  EXPECT_THAT(animations(), ElementsAre("ataque 4 once", "idle 4"));
}

TEST_F(UntidyArt, NumberedSheetsAreNoFramesAndALonePoseLosesItsBackground) {
  save("ryu/hit1.png", sheetOf({idle, idle, idle}));
  save("ryu/hit2.png", sheetOf({jab, jab}));
  io::Image jump(64, 64);
  paintArea(jump, wholeOf(jump), {0, 0, 0, 255});
  paintOver(*drawFigure(Figure{}).image, wholeOf(jump), jump, 0, 0);
  save("ryu/jump/0.png", jump);
  import({"ryu"});
  EXPECT_THAT(animations(), ElementsAre("hit1 12 once", "hit2 8 once", "jump 1"));
  EXPECT_EQ(artOf("jump", 0).height, 38);
}

TEST_F(UntidyArt, AMoveThatComesInTwoFormatsIsTakenOnce) {
  test::AsepriteWriter writer(64, 64);
  writer.addLayer("body");
  for (const Figure& figure : jab) {
    writer.startFrame();
    writer.addCel(0, *drawFigure(figure).image, 0, 0);
  }
  temp.write("hero/source/jab.aseprite", writer.bytes());
  save("hero/jab.png", sheetOf({jab}));
  save("hero/idle.png", sheetOf({idle}));
  import({"hero"});
  EXPECT_THAT(lengths(), ElementsAre(4, 4));
  EXPECT_THAT(report, HasSubstr("other files have the same frames"));
}

TEST_F(UntidyArt, AMaskCalledHBGivesHitBoxes) {
  save("hero/AirAttack.png", sheetOf({jab}));
  io::Image mask(4 * 64, 64);
  for (int frame = 0; frame < 4; ++frame) {
    paintArea(mask, {(frame * 64) + 40, 20, 12, 10}, {255, 0, 0, 255});
  }
  save("hero/AirAttackHB.png", mask);
  import({"hero"});
  EXPECT_THAT(rectsOf("AirAttack", 1, Kind::Hit), ElementsAre(Rect{40, 20, 12, 10}));
  EXPECT_THAT(report, Not(HasSubstr("HB")));
}

}  // namespace
}  // namespace rexbox::sprite
