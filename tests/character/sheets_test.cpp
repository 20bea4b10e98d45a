// Sheets and strips as artists keep them, with nothing but their pixels and names to go by.

#include <random>

#include "character/figure.hpp"
#include "character/imported.hpp"
#include "sprite/formats/character/exchange.hpp"
#include "sprite/slicing/pixels.hpp"
#include "sprite/slicing/sheet_cut.hpp"

namespace rexbox::sprite {
namespace {

using test::Figure;
using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using test::Rows;
using test::sheetOf;

class Sheets : public test::ImportedCharacter {
 protected:
  static std::string art(const std::string& name) { return sample("characters/" + name); }
};

TEST_F(Sheets, RowsOfUnequalLengthAreAnimations) {
  import({art("row-sheet/ragged.png")});
  EXPECT_THAT(lengths(), ElementsAre(5, 6, 1, 3, 8));
  EXPECT_EQ(std::pair(character.width, character.height), std::pair(64, 48));
  EXPECT_THAT(report, Not(HasSubstr("check:")));
}

TEST_F(Sheets, LetteringIsLeftOut) {
  import({art("row-sheet/labelled.png")});
  EXPECT_THAT(lengths(), ElementsAre(4, 8, 8, 8, 4, 4));
  for (const auto& animation : character.animations) {
    EXPECT_LE(artOf(animation->name, 0).height, 24) << animation->name;
  }
}

TEST_F(Sheets, AFullGridIsDividedAsTheFlagSays) {
  import({art("row-sheet/full.png"), "--rows"});
  EXPECT_THAT(animations(), ElementsAre("row 1 4", "row 2 4", "row 3 4"));
  import({art("row-sheet/columns.png"), "--columns"});
  EXPECT_THAT(animations(), ElementsAre("column 1 4", "column 2 4", "column 3 4"));
  import({art("row-sheet/full.png")});
  EXPECT_THAT(lengths(), ElementsAre(12));
  EXPECT_THAT(report, testing::ContainsRegex("check: .*--rows"));
}

TEST_F(Sheets, FiguresThatTouchAreCutApart) {
  import({art("tight-grid/run.png")});
  EXPECT_THAT(animations(), ElementsAre("run 25"));
  EXPECT_EQ(std::pair(character.width, character.height), std::pair(16, 24));
}

TEST_F(Sheets, NumberedStripsAreAnimationsOfTheirOwn) {
  import({art("numbered-strips/hero")});
  EXPECT_THAT(animations(), ElementsAre("Attack1 4 once", "Attack2 4 once", "Idle 4"));
  EXPECT_THAT(report, Not(HasSubstr("check:")));
}

TEST_F(Sheets, NeighboursDecideADoubtfulStrip) {
  import({art("strip-cut-in-pairs/hero")});
  EXPECT_EQ(frames("Spin").size(), 8U);
}

TEST_F(Sheets, ANameThatCountsItsFramesIsBelieved) {
  import({art("strip-name/hero")});
  EXPECT_THAT(lengths(), ElementsAre(5, 1, 1));
  EXPECT_EQ(character.animations.at(1)->name, "land");
}

TEST_F(Sheets, AColouredBackgroundWithGridLinesIsCleared) {
  const Rows rows{{{}, {.bob = 1}, {.bob = 2}, {.bob = 1}},
                  {{.reach = 5}, {.reach = 14}},
                  {{.stride = 6}, {.stride = 0}, {.stride = 4}}};
  io::Image sheet = sheetOf(rows);
  for (int y = 0; y < sheet.height; ++y) {
    for (int x = 0; x < sheet.width; ++x) {
      if (x % 64 == 0 || y % 64 == 0) {
        sheet.at(x, y) = {0, 0, 0, 255};
      } else if (!sheet.opaqueAt(x, y)) {
        sheet.at(x, y) = {255, 0, 255, 255};
      }
    }
  }
  import({temp.write("cat.png", io::encodePng(sheet))});
  EXPECT_THAT(lengths(), ElementsAre(4, 2, 3));
  EXPECT_EQ(artOf("row 1", 0).height, 38);
}

TEST(GuessedCuts, AFaintWaistMakesNoRowsAndPaintedCellsAreNoFrames) {
  io::Image strip = sheetOf({{{}, {.reach = 6}, {.reach = 12}, {.stride = 5}}}, 96);
  for (int x = 0; x < strip.width; ++x) {
    strip.at(x, 37).a /= 4;
  }
  EXPECT_EQ(guessCut(strip).cut.cells.size(), 4U);

  const std::vector<Figure> row{{}, {.reach = 6}, {.bob = 2}, {.stride = 5}, {.reach = 12}, {}};
  io::Image sheet = sheetOf(Rows(8, row));
  for (int y = 0; y < 4 * 64; ++y) {
    std::fill_n(&sheet.at(128, y), 64, io::Color{0, 0, 0, 255});
  }
  EXPECT_EQ(guessCut(sheet).cut.cells.size(), 44U);
}

TEST_F(Sheets, WorkStaysWithARowWhenTheArtistInsertsAnother) {
  const std::vector<Figure> idle{{}, {.bob = 1}, {.bob = 2}, {.bob = 1, .hasScarf = true}};
  const std::vector<Figure> jab{{.reach = 4}, {.reach = 16}};
  const std::vector<Figure> walk{{.stride = 6}, {.stride = 0}, {.stride = 4}};
  import({temp.write("boxer.png", io::encodePng(sheetOf({idle, jab, idle})))});
  character.animations.at(1).edit().name = "jab";
  test::editFrame(character, "jab", 1).boxes->push_back({jab[1].fist(), Kind::Hit});
  ASSERT_TRUE(saveCharacter(character));

  temp.write("boxer.png", io::encodePng(sheetOf({idle, walk, jab, idle})));
  importAgain();
  EXPECT_THAT(rectsOf("jab", 1, Kind::Hit), ElementsAre(jab[1].fist()));
  EXPECT_EQ(test::pictureOf(character, frames("jab").at(1)), *drawFigure(jab[1]).image);
  EXPECT_THAT(lengths(), testing::Contains(3));
}

TEST_F(Sheets, SplitsAndLeftOutPartsFollowTheirPicturesWhenFramesComeAndGo) {
  for (unsigned seed = 0; seed < 12; ++seed) {
    std::mt19937 random(seed);
    int drawn = 0;
    const auto another = [&] { return Figure{.reach = ++drawn, .stride = drawn % 5}; };
    // Each part begins with the same pose, as moves do.
    Rows parts(4, {Figure{}});
    for (std::vector<Figure>& part : parts) {
      std::generate_n(std::back_inserter(part), 3, another);
    }
    const auto draw = [&] {
      std::vector<Figure> strip;
      for (const std::vector<Figure>& part : parts) {
        strip.insert(strip.end(), part.begin(), part.end());
      }
      return temp.write("fox.png", io::encodePng(sheetOf({strip})));
    };
    std::filesystem::remove_all(file.parent_path());
    character = newCharacter(file);
    const SheetChoice splits{.toggled = {{4, 0}, {8, 0}, {12, 0}}};
    const auto plan = CharacterPlan::read({draw()}, {.sheets = {{"", splits}}});
    (*plan)->offers().at(1)->chosen = false;
    ASSERT_TRUE((*plan)->applyTo(character, {}) && saveCharacter(character));

    for (int round = 0; round < 2; ++round) {
      std::vector<Figure>& grown = parts[random() % 4];
      grown.insert(grown.begin() + 1 + static_cast<int>(random() % grown.size()), another());
      parts[random() % 4].pop_back();
      draw();
      importAgain();
      ASSERT_THAT(lengths(), ElementsAre(parts[0].size(), parts[2].size(), parts[3].size()))
          << "seed " << seed;
      EXPECT_EQ(test::pictureOf(character, character.animations[1]->frames().back()),
                *drawFigure(parts[2].back()).image);
    }
    EXPECT_EQ(character.sources->size(), 1U);
  }
}

TEST(GuessedCuts, FindTheCellsOfRandomSheets) {
  for (unsigned seed = 0; seed < 60; ++seed) {
    std::mt19937 random(seed);
    const auto upTo = [&](int most) { return static_cast<int>(random() % (most + 1)); };
    const int width = 56 + upTo(60);
    const int height = 54 + upTo(40);
    const Figure usual{.x = upTo(width - 56), .y = upTo(height - 54)};
    Rows rows(1 + upTo(5));
    std::size_t cells = 0;
    for (std::vector<Figure>& row : rows) {
      row.resize(3 + upTo(7), usual);
      cells += row.size();
      for (Figure& figure : row) {
        figure.reach = upTo(3) == 0 ? upTo(20) : 0;
        figure.stride = upTo(6);
        figure.bob = upTo(2);
      }
    }
    const SheetCut cut = guessCut(sheetOf(rows, width, height)).cut;
    EXPECT_EQ(cut.cells.size(), cells) << "seed " << seed;
    EXPECT_EQ(cut.cells.front().rect, (Rect{0, 0, width, height})) << "seed " << seed;
  }
}

TEST_F(Sheets, TheOriginIsAtTheFeetAndFramesAreStoredTrimmed) {
  import({art("origin-below-feet/hero")});
  EXPECT_EQ(character.origin, (Position{48, 60}));
  EXPECT_EQ(artOf("Idle", 0).bottom(), 60);
  EXPECT_EQ(artOf("Idle", 0).height, 24);
}

TEST_F(Sheets, AttacksAndDeathsPlayOnce) {
  import({art("everything-loops/hero")});
  EXPECT_THAT(animations(), ElementsAre(testing::EndsWith("once"), testing::EndsWith("once"),
                                        testing::MatchesRegex("Idle [0-9]+")));
}

TEST_F(Sheets, TheBodyStaysPutBetweenCanvases) {
  import({art("animations-not-lined-up/hero")});
  EXPECT_EQ(artOf("jab", 0), artOf("idle", 0));
}

TEST_F(Sheets, HurtBoxesAreSteadyTracksOffTheSwordsTrail) {
  import({art("hurt-box-on-swing/hero")});
  const Boxes& standing = *frames("Idle").front().boxes;
  EXPECT_THAT(standing, ElementsAre(testing::Field(&BoxDef::name, "head"),
                                    testing::Field(&BoxDef::name, "torso"),
                                    testing::Field(&BoxDef::name, "legs")));
  for (const BoxDef& box : standing) {
    EXPECT_TRUE(artOf("Idle", 0).contains(box.rect));
  }
  EXPECT_THAT(frames("Attack"), Each(testing::Field(&Frame::boxes, testing::Optional(standing))));
}

TEST_F(Sheets, AMaskStripGivesBoxesAndIsNoAnimation) {
  import({art("mask-strip/hero")});
  EXPECT_THAT(animations(), ElementsAre("jab 4 once"));
  EXPECT_THAT(rectsOf("jab", 2, Kind::Hurt), ElementsAre(Rect{27, 16, 10, 24}));
}

}  // namespace
}  // namespace rexbox::sprite
