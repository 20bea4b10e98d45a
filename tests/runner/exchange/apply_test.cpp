#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runner/exchange/helpers.hpp"

namespace rexbox::exchange {
namespace {

class ImportingAgain : public ImportTest {
 protected:
  ImportingAgain() {
    import(readImage("rock.png", picture(20, 20, {{0, 10, 20, 10}})));
    pack::ObstacleDef& rock = mod.editType(entity("ROCK").id);
    rock.single.boxes = sprite::Boxes{{{4, 12, 9, 8}, Kind::Hit, "mine"}};
    rock.yPos = {77};
    rock.minSpeed = 9;
  }

  Source taller() const { return readImage("rock.png", picture(20, 20, {{0, 2, 20, 18}})); }
};

TEST_F(ImportingAgain, UpdatesTheArtInPlaceAndKeepsBoxesAndTuning) {
  import(taller());
  EXPECT_TRUE(sprite::Silhouette(mod, entity("ROCK"), 0).opaqueAt(5, 3));
  EXPECT_THAT(boxes(entity("ROCK")), ElementsAre("hit mine 4,12,9,8"));
  EXPECT_THAT(type("ROCK").yPos, ElementsAre(77));
  EXPECT_EQ(type("ROCK").minSpeed, 9);
  EXPECT_EQ(io::listFolder(mod.folder / "imported").size(), 1U);
}

TEST_F(ImportingAgain, ReplacesBoxesOrTuningWhenAsked) {
  import(taller(), {.boxes = BoxPolicy::Replace});
  EXPECT_THAT(boxes(entity("ROCK")), ElementsAre("hit 0,2,20,18"));
  EXPECT_EQ(type("ROCK").minSpeed, 9);
  import(taller(), {.resetTuning = true});
  EXPECT_EQ(type("ROCK").minSpeed, 0);
  EXPECT_THAT(type("ROCK").yPos, ElementsAre(120));
}

TEST_F(ImportingAgain, FittingSparesLockedBoxes) {
  mod.editType(entity("ROCK").id).single.boxes->front().locked = true;
  import(taller(), {.boxes = BoxPolicy::Fit});
  EXPECT_THAT(boxes(entity("ROCK")), Contains("hit mine 4,12,9,8 locked"));
  EXPECT_GT(boxes(entity("ROCK")).size(), 1U);
}

TEST_F(ImportingAgain, BlankRowsAboveAFlyingTypeDoNotLowerIt) {
  const sprite::ImportReport report =
      import(readImage("rock.png", picture(20, 30, {{0, 20, 20, 10}})));
  EXPECT_THAT(boxes(entity("ROCK")), ElementsAre("hit mine 4,22,9,8"));
  EXPECT_THAT(type("ROCK").yPos, ElementsAre(67));
  EXPECT_FALSE(report.suggestsFitting());
}

TEST_F(ImportingAgain, WhatStoodOnTheGroundStillDoesAtANewHeight) {
  mod.editType(entity("ROCK").id).yPos = {120, 60};
  import(readImage("rock.png", picture(20, 26, {{0, 0, 20, 26}})), {.boxes = BoxPolicy::Replace});
  EXPECT_THAT(type("ROCK").yPos, ElementsAre(114, 60));
}

TEST_F(ImportingAgain, LeavesAloneAnImageThatAnotherTypeShares) {
  pack::ObstacleDef copy = type("ROCK");
  copy.name = "PEBBLE";
  copy.origins = {};
  mod.types.emplace_back(copy);
  import(taller());
  EXPECT_FALSE(sprite::Silhouette(mod, entity("PEBBLE"), 0).opaqueAt(5, 3));
}

TEST_F(ImportingAgain, MendsAMissingImage) {
  std::filesystem::remove(mod.folder / "imported/rock.png");
  mod = *pack::loadPack(mod.folder.string()).pack;
  import(taller());
  EXPECT_TRUE(io::isFile(mod.folder / "imported/rock.png"));
}

using Applying = ImportTest;

TEST_F(Applying, EditedFrameBoxesSurviveAndTheDifferenceIsReported) {
  const Source source = readFixture("beetle.json");
  import(source);
  editBoxes(mod, {entity("BEETLE_HOP"), 2}) = {{{1, 1, 8, 8}}};
  const ImportReport report = import(source);
  EXPECT_THAT(boxes(entity("BEETLE_HOP"), 2), ElementsAre("hit 1,1,8,8"));
  EXPECT_THAT(report.items.at(0).notes, Contains(HasSubstr("--replace-boxes")));
  EXPECT_THAT(report.items.at(1).notes, IsEmpty());
}

TEST_F(Applying, AChosenScaleIsKeptNextTime) {
  const io::Image crate = picture(40, 40, {{0, 0, 40, 40}});
  import(readImage("crate.png", crate, {.scale = 2}));
  import(readImage("crate.png", crate));
  EXPECT_EQ(type("CRATE").width, 20);
}

TEST_F(Applying, NewArtForAnInheritedTypeLeavesNoneOfTheOld) {
  import(readImage("cactusSmall.png", picture(20, 20, {{0, 0, 20, 20}})));
  EXPECT_EQ(mod.types.size(), 3U);
  EXPECT_THAT(type("CACTUS_SMALL").groups, IsEmpty());
  EXPECT_THAT(type("CACTUS_SMALL").yPos, ElementsAre(120));
  EXPECT_EQ(type("CACTUS_SMALL").outerBox, sim::OuterBox::Fit);
  EXPECT_THAT(boxes(entity("CACTUS_SMALL", 2)), ElementsAre("hit 0,0,20,20", "hit 20,0,20,20"));
}

TEST_F(Applying, ATrexWithPaddingAndNoDuckStandsOnTheGroundAndCanDuck) {
  import(readImage("cat.png", picture(40, 60, {{5, 0, 30, 40}}), {}, {.importAs = ImportAs::Trex}));
  EXPECT_EQ(mod.trex->height, 40);
  EXPECT_THAT(boxes(pack::trexIn(sim::Pose::Jumping)), ElementsAre("hurt 0,0,30,40"));
  EXPECT_THAT(boxes(pack::trexIn(sim::Pose::Ducking)), ElementsAre("hurt 0,16,30,24"));
}

TEST_F(Applying, AShortPoseStandsWhereTheTrexDoes) {
  Source source = readImage("low.png", picture(50, 20, {{0, 0, 50, 20}}));
  source.candidates.front().target = *parseTarget("trex:DUCKING");
  import(source);
  EXPECT_THAT(boxes(pack::trexIn(sim::Pose::Ducking)), ElementsAre("hurt 0,27,50,20"));
  EXPECT_EQ(mod.trex->widthDuck, 50);
}

TEST_F(Applying, SceneryIsNotScaledDownAsAnObstacleWouldBe) {
  Source source = readImage("road.png", picture(601, 12, {{0, 4, 601, 8}}));
  source.candidates.front().target.slot = Slot::Ground;
  EXPECT_THAT(import(source).items.at(0).notes, IsEmpty());
  EXPECT_EQ(mod.scenery->ground.sprite.scale, 1);
}

TEST_F(Applying, AFailureChangesNothing) {
  const pack::Pack before = mod;
  for (const auto& [target, reason] :
       {std::pair("beetle_hop", "would both become"), std::pair("MOTH:2", "no type MOTH"),
        std::pair("scenery:digits", "twelve frames"), std::pair("A\nB", "would not be valid")}) {
    Source source = readFixture("beetle.json");
    source.candidates.back().target = *parseTarget(target);
    const io::Result<ImportReport> report = applySource(mod, source);
    ASSERT_FALSE(report) << target;
    EXPECT_THAT(report.error().message, HasSubstr(reason));
    EXPECT_TRUE(mod == before);
  }
}

TEST_F(Applying, BadFilesAreRefusedWithThePlaceAndTheReason) {
  const auto frame = [](const std::string& rect, const std::string& meta = "") {
    return fmt::format(R"({{"frames": [{{"frame": {}}}], "meta": {{"image": "blocks.png"{}}}}})",
                       rect, meta);
  };
  const auto repeated = [](const std::string& item, std::size_t count) {
    return fmt::format("{}", fmt::join(std::vector(count, item), ","));
  };
  const std::string cell = R"({"x": 0, "y": 0, "w": 16, "h": 16})";
  const std::string tiles =
      R"({"image": "blocks.png", "tilewidth": 16, "tileheight": 16, "tiles": )";
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "empty"},
      {"{\"frames\": [", "bad.json:1:"},
      {"[1]", "no frames or tiles"},
      {"\xFF\xD8\xFF photo", "damaged"},
      {"<?xml?><tileset/>", "\"tilewidth\" is missing"},
      {frame(R"({"x": 60, "y": 0, "w": 16, "h": 16})"),
       "bad.json:1:23: the frame reaches (76, 16)"},
      {frame(R"({"x": 0, "y": 0, "w": 4294967312, "h": 16})"), "\"w\" must be a number from 0"},
      {frame(R"({"x": 0.5, "y": 0, "w": 4, "h": 4})"), "whole number"},
      {frame(R"({"y": 0, "w": 4, "h": 4})"), "\"x\" is missing"},
      {frame(cell, R"(, "scale": "nan")"), "\"scale\" must be"},
      {frame(cell, R"(, "frameTags": [{"from": 1, "to": 1}])"), "after the sheet's last frame"},
      {frame(cell,
             ", \"slices\": [" + repeated(R"({"keys": [{"bounds": )" + cell + "}]}", 257) + "]"),
       "more than 256 boxes"},
      {tiles + R"([{"id": 0, "animation": [{"tileid": 2147483647}]}]})", "outside"},
      {tiles + R"([{"id": 0, "animation": [)" + repeated(R"({"tileid": 0})", 10'001) + "]}]}",
       "more than 10000 frames"},
      {tiles + R"([{"id": 0, "objectgroup": {"objects": [{"x": 1e300}]}}]})", "\"x\" must be"}};
  for (const auto& [text, reason] : cases) {
    EXPECT_THAT(refusalOf(text), HasSubstr(reason)) << text.substr(0, 200);
  }
}

using Vanishing = ImportTest;

TEST_F(Vanishing, KeepsThePlaceThatItWasGivenThroughLaterImports) {
  const auto importSparks = [&](int size) {
    Source source = readImage("sparks.png", picture(48, 24, {{4, 4, 9, 16}, {28, 2, size, 12}}),
                              {.stripFrames = 2});
    source.candidates.front().target = Target::obstacle("CACTUS_SMALL", pack::vanishSize);
    import(source);
  };
  const auto corners = [&] {
    std::vector<int> all;
    for (const sprite::Frame& frame : type("CACTUS_SMALL").vanish.sprite.frames) {
      all.insert(all.end(), {frame.offsetX, frame.offsetY});
    }
    return all;
  };
  importSparks(16);
  importSparks(15);
  EXPECT_THAT(corners(), ElementsAre(0, 11, 0, 11));

  std::vector<sprite::Frame>& frames = mod.editType(0).vanish.sprite.frames;
  frames[0].offsetX = -4;
  frames[1].offsetX = -6;
  frames[0].offsetY = frames[1].offsetY = 5;
  importSparks(16);
  importSparks(15);
  EXPECT_THAT(corners(), ElementsAre(-4, 5, -6, 5));
}

}  // namespace
}  // namespace rexbox::exchange
