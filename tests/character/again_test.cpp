// A second import through the command, for a character and for a pack.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "character/figure.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/pack/write/save.hpp"
#include "sprite/slicing/pixels.hpp"
#include "support/characters.hpp"
#include "support/process.hpp"

namespace rexbox::sprite {
namespace {

using test::Figure;
using testing::ElementsAre;
using testing::HasSubstr;

class Again : public testing::Test {
 protected:
  static std::vector<Figure> punch(Figure base = {}) {
    std::vector<Figure> frames(3, base);
    frames[1].reach = 8;
    frames[2].reach = 16;
    frames[2].lift = 5;
    return frames;
  }

  void drawFrames(const std::string& stem, const std::vector<Figure>& frames,
                  int width = 64) const {
    for (std::size_t index = 0; index < frames.size(); ++index) {
      temp.write(fmt::format("{}_{}.png", stem, index + 1),
                 io::encodePng(*drawFigure(frames[index], width).image));
    }
  }

  void drawStrip(const std::vector<Figure>& frames) const {
    io::Image strip(64 * static_cast<int>(frames.size()), 64);
    for (int index = 0; index < std::ssize(frames); ++index) {
      copyPixels(*drawFigure(frames[index]).image, {0, 0, 64, 64}, strip, 64 * index, 0);
    }
    temp.write("jab.png", io::encodePng(strip));
  }

  test::Output import(std::vector<std::string> arguments,
                      const std::string& into = "k.hitboxes.json") const {
    arguments.insert(arguments.begin(), {"import", "--into", into});
    return test::runRexbox(arguments, temp.path());
  }

  Character saved() const { return test::characterAt(temp / "k.hitboxes.json"); }

  void edit(const std::function<void(Character&)>& change) const {
    Character character = saved();
    change(character);
    ASSERT_TRUE(saveCharacter(character));
  }

  /// Gives each frame a fist that knows its frame.
  void drawFists(const std::string& animation) const {
    edit([&](Character& character) {
      for (int index = 0; index < 3; ++index) {
        Frame& frame = test::editFrame(character, animation, index);
        frame.boxes->push_back(
            {punch()[index].fist(), Kind::Hit, "fist", false, {}, json::object({{"was", index}})});
      }
    });
  }

  Rect fistOn(const std::string& animation, int index) const {
    const Frame frame = test::frameOf(saved(), animation, index);
    const auto fist = std::ranges::find(*frame.boxes, "fist", &BoxDef::name);
    return fist == frame.boxes->end() ? Rect{} : fist->rect;
  }

  std::vector<std::string> names() const {
    const Character character = saved();
    std::vector<std::string> all(character.animations.size());
    std::ranges::transform(character.animations, all.begin(),
                           [](const auto& animation) { return animation->name; });
    return all;
  }

  test::TempFolder temp;
};

TEST_F(Again, WithoutArtReadsTheSourcesWithTheirChoices) {
  drawFrames("art/jab", punch());
  drawFrames("art/taunt", punch({.hasHat = true}));
  ASSERT_EQ(import({"art", "--only", "jab", "--name", "punch", "--flip"}).exitCode, 0);
  EXPECT_THAT(import({}).out, HasSubstr("is up to date"));
  edit([](Character& character) { character.animations[0].edit().name = "hook"; });

  drawFrames("art/jab", punch({.palette = 1}));
  drawFrames("art/kick", punch({.stride = 6}));
  ASSERT_EQ(import({}).exitCode, 0);
  EXPECT_THAT(names(), ElementsAre("hook", "kick"));
  EXPECT_EQ(test::pictureOf(saved(), test::frameOf(saved(), "hook", 0)),
            mirrored(*test::drawFigure({.palette = 1}).image));
  EXPECT_THAT(import({"art"}).out, HasSubstr("taunt was left out, as before"));
  ASSERT_EQ(import({"art", "--afresh"}).exitCode, 0);
  EXPECT_THAT(names(), ElementsAre("hook", "kick", "taunt"));
}

TEST_F(Again, SourcesAreRelativeAndStayOutOfExports) {
  drawFrames("project/art/jab", punch());
  ASSERT_EQ(import({"project/art"}, "project/game/k.hitboxes.json").exitCode, 0);
  std::filesystem::rename(temp / "project", temp / "moved");
  drawFrames("moved/art/jab", punch({.palette = 1}));
  EXPECT_THAT(import({}, "moved/game/k.hitboxes.json").out, HasSubstr("jab: updated"));
  test::runRexbox({"export", "moved/game/k.hitboxes.json", "--format", "json", "-o", "out"},
                  temp.path());
  EXPECT_FALSE(test::parseJson(test::contentOf(temp / "out/k.hitboxes.json")).mentions("sources"));

  std::filesystem::remove_all(temp / "moved/art");
  const test::Output gone = import({}, "moved/game/k.hitboxes.json");
  EXPECT_EQ(gone.exitCode, 1);
  EXPECT_THAT(gone.err, HasSubstr("moved/art is gone"));
}

TEST_F(Again, AStripThatGainsFramesKeepsTheSizeOfItsCells) {
  drawStrip(punch());
  ASSERT_EQ(import({"jab.png", "--frames", "3"}).exitCode, 0);
  drawFists("jab");
  std::vector<Figure> longer = punch();
  longer.insert(longer.end(), {{.reach = 12, .lift = 9}, {.reach = 4, .lift = 9}, {.stride = 6}});
  drawStrip(longer);
  ASSERT_EQ(import({"jab.png"}).exitCode, 0);
  EXPECT_EQ(saved().animations.at(0)->frames().size(), 6U);
  EXPECT_EQ(fistOn("jab", 2), punch()[2].fist());
}

class AgainWithOrWithoutRecord : public Again, public testing::WithParamInterface<bool> {
 protected:
  void SetUp() override {
    drawFrames("v1/punch_light", punch());
    drawFrames("v1/punch_heavy", punch({.stride = 5}));
    ASSERT_EQ(import({"v1"}).exitCode, 0);
    drawFists("light");
    if (!GetParam()) {
      edit([](Character& character) { character.sources = {}; });
    }
  }
};

TEST_P(AgainWithOrWithoutRecord, OtherArtNeverReplacesAnAnimationWithTheSameShortName) {
  const Character before = saved();
  const std::vector<Figure> kicks{{.reach = 3, .lift = 9, .stride = 9, .palette = 1},
                                  {.reach = 12, .lift = -3, .stride = 12, .palette = 1}};
  drawFrames("v2/kick_light", kicks);
  drawFrames("v2/kick_heavy", {kicks[1], kicks[0]});
  ASSERT_EQ(import({"v2"}).exitCode, 0);
  EXPECT_THAT(names(), ElementsAre("heavy", "light", "kick_heavy", "kick_light"));
  EXPECT_EQ(saved().animations[1], before.animations[1]);
}

TEST_P(AgainWithOrWithoutRecord, AnAnimationIsFoundWhateverItsNeighboursMakeOfItsName) {
  drawFrames("v2/punch_light", punch({.x = 4, .palette = 1}));
  drawFrames("v2/idle", punch({.bob = 2, .hasScarf = true}));
  ASSERT_EQ(import({"v2"}).exitCode, 0);
  EXPECT_THAT(names(), ElementsAre("heavy", "light", "idle"));
  EXPECT_EQ(fistOn("light", 1), punch({.x = 4})[1].fist());
}

TEST_P(AgainWithOrWithoutRecord, ANewAnimationStandsWhereTheRestOfItsWidenedSheetDoes) {
  drawFrames("v1/punch_light", punch(), 96);
  drawFrames("v1/punch_heavy", punch({.stride = 5}), 96);
  drawFrames("v1/punch_long", {{.reach = 40}, {.reach = 50}}, 96);
  ASSERT_EQ(import({"v1"}).exitCode, 0);
  EXPECT_EQ(test::frameOf(saved(), "long", 0).offsetX, test::frameOf(saved(), "light", 0).offsetX);
  EXPECT_EQ(saved().origin, (Position{25, 52}));
}

INSTANTIATE_TEST_SUITE_P(Both, AgainWithOrWithoutRecord, testing::Bool());

TEST_F(Again, WhenUnsureWritesNothingAndNamesTheFlagsThatDecide) {
  drawFrames("art/jab", punch());
  ASSERT_EQ(import({"art"}).exitCode, 0);
  drawFists("jab");
  std::vector<Figure> redrawn = punch();
  redrawn[2].lift = -4;
  drawFrames("art/jab", redrawn);
  const auto before = test::snapshotOf(temp.path());
  const test::Output asked = import({});
  EXPECT_EQ(asked.exitCode, 1);
  EXPECT_THAT(asked.err, HasSubstr("--pair jab=1,2,3"));
  for (const char* wrong : {"jab=1,2", "jab=1,2,4", "hook=guess", "jab=x"}) {
    EXPECT_NE(import({"--pair", wrong}).exitCode, 0) << wrong;
  }
  EXPECT_EQ(test::snapshotOf(temp.path()), before);

  const test::Output answered = import({"--pair", "jab=1,2,new", "--shift", "jab=1,0"});
  EXPECT_THAT(answered.out, testing::StartsWith("Lost: frame 3 of jab"));
  EXPECT_EQ(fistOn("jab", 1), punch()[1].fist().moved(1, 0));
  EXPECT_TRUE(io::isFile(temp / "k.hitboxes.json.orig"));
}

TEST_F(Again, ARedrawnHoldKeepsBothOfItsFramesWhenTheOrderIsReversed) {
  std::vector<Figure> frames = punch();
  frames.push_back(frames.back());
  drawFrames("art/jab", frames);
  ASSERT_EQ(import({"art"}).exitCode, 0);
  drawFists("jab");
  std::ranges::reverse(frames);
  for (Figure& figure : frames) {
    figure.hasHat = true;
  }
  drawFrames("art/jab", frames);
  const test::Output output = import({"--pair", "guess"});
  ASSERT_EQ(output.exitCode, 0) << output.err;
  EXPECT_THAT(output.out, testing::Not(HasSubstr("Lost")));
  EXPECT_EQ(fistOn("jab", 3), punch()[0].fist());
}

TEST_F(Again, AFrameAddedAtTheEndAttacksOnlyIfEveryFrameDoes) {
  std::vector<Figure> frames = punch();
  drawFrames("art/jab", frames);
  ASSERT_EQ(import({"art"}).exitCode, 0);
  drawFists("jab");
  frames.push_back({.reach = 16, .lift = 6, .stride = 6});
  drawFrames("art/jab", frames);
  ASSERT_EQ(import({}).exitCode, 0);
  EXPECT_FALSE(fistOn("jab", 3).empty());

  edit([](Character& character) { test::editFrame(character, "jab", 0).boxes->pop_back(); });
  frames.push_back({.reach = 12, .lift = 9, .stride = 4});
  drawFrames("art/jab", frames);
  ASSERT_EQ(import({}).exitCode, 0);
  EXPECT_TRUE(fistOn("jab", 4).empty());
}

TEST_F(Again, AFrameThatMovesToAnotherAnimationTakesItsWorkAlong) {
  const Figure resting{.lift = 8, .stride = 5};
  drawFrames("art/jab", punch());
  drawFrames("art/rest", {resting, {.lift = -2}});
  ASSERT_EQ(import({"art"}).exitCode, 0);
  drawFists("jab");
  std::filesystem::rename(temp / "art/jab_3.png", temp / "art/rest_3.png");
  const test::Output output = import({});
  ASSERT_EQ(output.exitCode, 0) << output.err;
  EXPECT_THAT(output.out, HasSubstr("frame 3: moved here from another animation"));
  EXPECT_EQ(fistOn("rest", 2), punch()[2].fist());
}

TEST_F(Again, AnUpdateThatWouldPassALimitWritesNothing) {
  drawFrames("art/jab", punch());
  ASSERT_EQ(import({"art"}).exitCode, 0);
  edit([](Character& character) {
    std::vector<Frame>& frames = character.animations[0].edit().sprite.frames;
    frames.resize(maxFrames, Frame(frames.back()));
  });
  const std::string before = test::contentOf(temp / "k.hitboxes.json");
  drawFrames("art/jab", {punch()[0], punch()[1], punch()[2], {.reach = 3, .lift = 9}});
  const test::Output output = import({});
  EXPECT_EQ(output.exitCode, 1);
  EXPECT_THAT(output.err, testing::ContainsRegex("10,?000"));
  EXPECT_EQ(test::contentOf(temp / "k.hitboxes.json"), before);
}

TEST_F(Again, BoxesThatOnlyAnImportHasMadeNeedNoQuestion) {
  drawFrames("art/jab", punch());
  ASSERT_EQ(import({"art"}).exitCode, 0);
  for (const char* file : {"art/jab_1.png", "art/jab_2.png", "art/jab_3.png"}) {
    temp.write(file, io::encodePng(turnedAnticlockwise(*io::readPng(temp / file))));
  }
  EXPECT_THAT(import({}).out, HasSubstr("hurt boxes fitted"));
}

TEST_F(Again, ANudgeInTheEditorMergesOntoACanvasThatAnImportHasWidened) {
  drawFrames("art/jab", punch());
  drawFrames("wide/slash", punch({.x = 32, .hasHat = true}), 128);
  ASSERT_EQ(import({"art"}).exitCode, 0);
  drawFists("jab");
  const Character base = saved();
  Character mine = base;
  test::editFrame(mine, "jab", 1).boxes->back().rect.x += 1;
  ASSERT_EQ(import({"wide"}).exitCode, 0);
  const MergedCharacter merged = merge(base, mine, saved(), Side::Mine);
  EXPECT_THAT(merged.conflicts, testing::IsEmpty());
  EXPECT_EQ(test::frameOf(merged.character, "jab", 1).offsetX,
            test::frameOf(base, "jab", 1).offsetX + 32);
  EXPECT_EQ(test::frameOf(merged.character, "jab", 1).boxes->back().rect,
            punch()[1].fist().moved(33, 0));
  EXPECT_EQ(merged.character.sources->size(), 2U);
}

TEST_F(Again, AnEditNeverMergesOntoArtThatAnImportHasMoved) {
  drawFrames("art/jab", punch());
  ASSERT_EQ(import({"art"}).exitCode, 0);
  const Character base = saved();
  Character mine = base;
  test::editFrame(mine, "jab", 1).boxes->push_back({punch()[1].fist(), Kind::Hit, "fist"});
  drawFrames("art/jab", punch({.x = 9}));
  ASSERT_EQ(import({}).exitCode, 0);
  const MergedCharacter merged = merge(base, mine, saved(), Side::Mine);
  EXPECT_THAT(merged.conflicts, ElementsAre("jab"));
  EXPECT_EQ(test::pictureOf(merged.character, test::frameOf(merged.character, "jab", 1)),
            *drawFigure(punch()[1]).image);
}

TEST_F(Again, APacksBoxesFollowItsArtInTheSameWay) {
  drawFrames("art/jab", punch());
  ASSERT_EQ(import({"art", "--name", "BOXER"}, "mod").exitCode, 0);
  pack::Pack pack = test::loadGood(temp / "mod");
  const EntityRef boxer = pack::groupOf(pack.findType("BOXER"));
  pack.editType(boxer.id).name = "THUG";
  std::vector<Frame>& frames = pack.editAnimation(boxer).sprite.frames;
  // The canvas is mostly padding, so the obstacle is only the part around the figure.
  const auto inObstacle = [](const Figure& figure) {
    return figure.fist().moved(-20 - figure.x, -14);
  };
  for (int index = 0; index < 3; ++index) {
    frames[index].boxes = {{inObstacle(punch()[index]), Kind::Hit, "fist"}};
  }
  frames.insert(frames.begin(), Frame(frames.front()));
  ASSERT_TRUE(pack::savePack(pack));

  const std::vector<Figure> moved = punch({.x = -6, .palette = 1});
  drawFrames("art/jab", {moved[0], moved[2], moved[1]});
  ASSERT_EQ(import({}, "mod").exitCode, 0);
  pack = test::loadGood(temp / "mod");
  ASSERT_LT(pack.findType("BOXER"), 0);
  std::vector<Rect> fists;
  for (const Frame& frame : pack.findAnimation(boxer)->sprite.frames) {
    fists.push_back(frame.boxes->front().rect);
  }
  EXPECT_THAT(fists, ElementsAre(inObstacle(moved[0]), inObstacle(moved[0]), inObstacle(moved[2]),
                                 inObstacle(moved[1])));

  test::runRexbox({"export", "mod", "--format", "zip", "-o", "mod.zip"}, temp.path());
  EXPECT_THAT(*test::loadGood(temp / "mod.zip").sources, testing::IsEmpty());
  drawFrames("art/jab", {moved[0], {.reach = 16, .lift = -5, .x = -6, .palette = 1}, moved[1]});
  EXPECT_THAT(import({}, "mod").err, HasSubstr("--pair THUG="));
}

}  // namespace
}  // namespace rexbox::sprite
