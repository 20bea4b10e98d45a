#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runner/exchange/helpers.hpp"
#include "sprite/fit/mask.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::exchange {
namespace {

/// An Aseprite file over the four cells of blocks.png.
std::string taggedBlocks(const std::vector<std::string>& tags, const std::string& slices = "") {
  std::vector<std::string> frames;
  std::vector<std::string> entries;
  for (std::size_t at = 0; at < tags.size(); ++at) {
    frames.push_back(fmt::format(R"({{"frame": {{"x": {}, "y": 0, "w": 16, "h": 16}}}})", at * 16));
    entries.push_back(fmt::format(R"({{"name": "{0}", "from": {1}, "to": {1}}})", tags[at], at));
  }
  return fmt::format(
      R"({{"frames": [{}], "meta": {{"image": "blocks.png", "frameTags": [{}], "slices": [{}]}}}})",
      fmt::join(frames, ","), fmt::join(entries, ","), slices);
}

using AsepriteFiles = ImportTest;

TEST_F(AsepriteFiles, TagsPlayInTheirDirectionOverFramesInTheFilesOrder) {
  Source source = readFixture("beetle.json");
  EXPECT_THAT(targetsOf(source),
              ElementsAre("BEETLE_HOP", "BEETLE_BACK", "BEETLE_SWING", "BEETLE_SWAY"));
  EXPECT_THAT(durationsOf(named(source, "hop")), ElementsAre(100, 200, 300, 400));
  EXPECT_THAT(durationsOf(named(source, "back")), ElementsAre(400, 300, 200));
  EXPECT_THAT(durationsOf(named(source, "swing")), ElementsAre(100, 200, 300, 400, 300, 200));
  EXPECT_THAT(durationsOf(named(source, "sway")), ElementsAre(300, 200, 100, 200, 300));
  EXPECT_THAT(named(source, "sway").notes, Contains(HasSubstr("repeat count")));
}

TEST_F(AsepriteFiles, ASliceKeyHoldsUntilTheNextAndItsNameGivesTheRole) {
  const ImportReport report = import(readFixture("beetle.json"));
  const sprite::EntityRef hop = entity("BEETLE_HOP");
  EXPECT_THAT(boxes(hop, 0), ElementsAre("hit hit 2,8,12,8"));
  EXPECT_THAT(boxes(hop, 1), ElementsAre("hit hit 2,8,12,8", "hurt Hurtbox 2,4,12,4"));
  EXPECT_THAT(boxes(hop, 2), ElementsAre("hit hit 5,0,6,16", "hurt Hurtbox 2,4,12,4"));
  EXPECT_THAT(boxes(hop, 3), ElementsAre("hit hit 5,0,6,16"));
  EXPECT_THAT(report.notes, Contains(HasSubstr("\"panel\" is a nine-patch")));
}

TEST_F(AsepriteFiles, TrimmedArtReturnsToItsPlace) {
  import(readFixture("beetle.json"));
  const sprite::Silhouette art(mod, entity("BEETLE_HOP"), 1);
  EXPECT_EQ(maskOf(art).bounds(), (Rect{2, 4, 12, 12}));
  EXPECT_TRUE(art.opaqueAt(13, 15));
  EXPECT_EQ(type("BEETLE_HOP").width, 16);
}

TEST_F(AsepriteFiles, ALostImageIsFoundByItsBaseNameOrTheFilesOwn) {
  EXPECT_THAT(readFixture("beetle.json").notes, Contains(HasSubstr("so blocks.png was used")));
  const std::string frames = R"("frames": [{"frame": {"x": 0, "y": 0, "w": 16, "h": 16}}])";
  for (const char* meta : {R"({"image": "old.png"})", "{}", R"({"image": "/gone/BLOCKS.PNG"})"}) {
    const Source source =
        readText("blocks.aseprite.json", fmt::format(R"({{{}, "meta": {}}})", frames, meta));
    EXPECT_EQ(source.candidates.at(0).frames.at(0).image->width, 64) << meta;
  }
  EXPECT_THAT(refusalOf("{" + frames + "}"), HasSubstr("cannot find the image \"bad.png\""));
  EXPECT_EQ(refusalOf("{" + frames + "}", {.image = folder / "blocks.png"}), "");
}

TEST_F(AsepriteFiles, RunAndJumpTagsDressTheTrex) {
  const std::string text = taggedBlocks({"Duck", "Run", "jump", "dance"},
                                        R"({"name": "body", "keys": [{"frame": 0,
                                            "bounds": {"x": 2, "y": 8, "w": 9, "h": 8}}]})");
  const Source source = readText("fox.json", text);
  EXPECT_THAT(targetsOf(source), ElementsAre("trex:ducking", "trex:running", "trex:jumping"));
  EXPECT_THAT(import(source).notes, Contains("not taken: dance"));
  EXPECT_EQ(mod.trex->height, 12);
  EXPECT_THAT(boxes(pack::trexIn(sim::Pose::Ducking)), ElementsAre("hurt body 2,4,9,8"));
  EXPECT_TRUE(mod.trex->animation(sim::Pose::Crashed).sprite.empty());

  EXPECT_THAT(targetsOf(readText("fox.json", text, {}, {.importAs = ImportAs::Types})),
              ElementsAre("FOX_DUCK", "FOX_RUN", "FOX_JUMP", "FOX_DANCE"));
}

TEST_F(AsepriteFiles, AnEnemyThatOnlyRunsStaysAnObstacleUnlessAsked) {
  const std::string text = taggedBlocks({"idle", "run"});
  EXPECT_THAT(targetsOf(readText("wolf.json", text)), ElementsAre("WOLF_IDLE", "WOLF_RUN"));
  EXPECT_THAT(targetsOf(readText("wolf.json", text, {}, {.importAs = ImportAs::Trex})),
              ElementsAre("trex:waiting", "trex:running"));
}

using TexturePackerFiles = ImportTest;

TEST_F(TexturePackerFiles, AnimationsAreListedOrElseNumbered) {
  Source source = readFixture("atlas.json");
  EXPECT_EQ(source.format, Format::Atlas);
  EXPECT_THAT(targetsOf(source), ElementsAre("PISTON", "ROCK", "LOG"));
  EXPECT_EQ(named(source, "piston").frames.at(1).rect.x, 32);
  EXPECT_EQ(named(source, "rock").frames.at(0).rect.x, 16);
  EXPECT_EQ(extentOf(named(source, "rock")), (Rect{0, 0, 32, 32}));
}

TEST_F(TexturePackerFiles, ARotatedAndTrimmedFrameIsTurnedBack) {
  Source source = readFixture("atlas.json");
  const io::Image log = pixelsOf(named(source, "log"), 0);
  // Stored as an L with its corner at the bottom left; upright, the corner is at the bottom right.
  const io::Image wanted = picture(18, 14, {{1, 8, 16, 6}, {11, 2, 6, 12}});
  ASSERT_EQ(wholeOf(log), wholeOf(wanted));
  EXPECT_TRUE(std::ranges::equal(log.pixels, wanted.pixels, {}, &io::Color::a, &io::Color::a));
}

TEST_F(TexturePackerFiles, PhasersListOfSheetsIsRead) {
  const Source source = readText("multi.json", R"({"textures": [{"image": "blocks.png", "scale": 2,
      "frames": [{"filename": "props/crate", "frame": {"x": 0, "y": 0, "w": 16, "h": 16}}]}]})");
  EXPECT_THAT(targetsOf(source), ElementsAre("PROPS_CRATE"));
  EXPECT_EQ(extentOf(source.candidates.front()).width, 8);
}

}  // namespace
}  // namespace rexbox::exchange
