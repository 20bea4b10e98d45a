// The art of other games, with its padding and its spare poses, as a pack.

#include "runner/exchange/helpers.hpp"
#include "runner/formats/read_source.hpp"

namespace rexbox::exchange {
namespace {

class GameArt : public ImportTest {
 protected:
  static std::vector<std::string> chosenTargets(const Source& source) {
    std::vector<std::string> targets;
    for (const Candidate& candidate : source.candidates) {
      if (candidate.chosen) {
        targets.push_back(candidate.name + "=" + toText(candidate.target));
      }
    }
    return targets;
  }
};

TEST_F(GameArt, APaddedHeroIsTheCroppedOne) {
  const pack::Pack fresh = mod;
  const auto outlines = [&] {
    std::vector<std::string> all;
    for (const sim::Pose pose : {sim::Pose::Running, sim::Pose::Jumping}) {
      const Rect extent = extentOf(mod, pack::trexIn(pose));
      all.push_back(std::to_string(extent.width) + " x " + std::to_string(extent.height));
      std::ranges::copy(boxes(pack::trexIn(pose)), std::back_inserter(all));
    }
    return all;
  };
  ASSERT_TRUE(applySource(mod, readSample("characters/padded-hero-cannot-jump/cropped")));
  const std::vector<std::string> cropped = outlines();
  mod = fresh;
  ASSERT_TRUE(applySource(mod, readSample("characters/padded-hero-cannot-jump/padded")));
  EXPECT_EQ(outlines(), cropped);
}

TEST_F(GameArt, AHerosSparePosesAreNoObstacles) {
  const std::size_t types = mod.types.size();
  import(readSample("characters/hero-poses-become-obstacles/hero"));
  EXPECT_EQ(mod.types.size(), types);
}

TEST_F(GameArt, TheHeroRunsToTheRight) {
  EXPECT_THAT(chosenTargets(readSample("characters/hero-runs-backwards/player.aseprite")),
              Contains("RunRight=trex:running"));
}

TEST_F(GameArt, OneFolderOfMixedFilesMakesAMod) {
  const auto draw = [&](const std::string& name, int width, int height) {
    folder.write("game/" + name,
                 io::encodePng(picture(width, height, {{1, 1, width - 2, height - 1}})));
  };
  std::filesystem::create_directories(folder / "game");
  std::filesystem::copy(test::fixture("import/characters/hero-poses-become-obstacles/hero"),
                        folder / "game/hero");
  draw("coin.png", 14, 14);
  draw("platform.png", 70, 12);
  draw("spike.png", 20, 24);
  draw("background.png", 600, 150);
  draw("logo.png", 80, 30);
  const io::Result<Source> source = readSource({folder / "game"}, {}, {.isPreviewed = true});
  ASSERT_TRUE(source) << source.error().message;
  const std::size_t types = mod.types.size();
  import(*source);
  EXPECT_EQ(mod.types.size(), types + 3);
  EXPECT_THAT(boxes(entity("COIN")), testing::Each(testing::StartsWith("pickup")));
  EXPECT_THAT(boxes(entity("PLATFORM")), testing::Each(testing::StartsWith("push")));
  EXPECT_THAT(boxes(entity("SPIKE")), testing::Each(testing::StartsWith("hit")));
  EXPECT_THAT(chosenTargets(*source), Contains(HasSubstr("background=scenery:layer")));
  EXPECT_THAT(chosenTargets(*source), Contains(HasSubstr("run=trex:running")));
}

}  // namespace
}  // namespace rexbox::exchange
