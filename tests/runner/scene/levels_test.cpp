#include <gmock/gmock.h>

#include "runner/replay/replay.hpp"
#include "runner/scene/world.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

/// The frozen replay, which goes through both levels to the finish.
class LevelsOnShow : public testing::Test {
 protected:
  void playUntil(const std::function<bool()>& reached) {
    while (!reached() && !run.state.over()) {
      run.advance(opened.replay.inputs.at(run.state.course.tick + 1));
    }
  }
  scene::Scene picture() const { return scene::drawWorld(run, scene::fitField(600, 150), {}); }
  bool shows(const char* image) const {
    return std::ranges::count(picture().quads, opened.pack.image(image), &scene::Quad::image) > 0;
  }

  json::Diagnostics diagnostics;
  pack::LoadedReplay opened =
      pack::openReplay(fixture("formats/2/replay.json"), "", diagnostics).value();
  scene::Run run{std::make_shared<scene::CompiledPack>(opened.pack, pack::Mode{}),
                 startOf(opened.replay, opened.game)};
};

TEST_F(LevelsOnShow, SceneryAndMusicFadeFromOneToTheNext) {
  EXPECT_EQ(run.music().volume, 1);
  playUntil([&] { return run.levelBlend() < 1 && run.levelBlend() >= 0.5F; });
  EXPECT_EQ(run.music().piece, opened.pack.music.sound);
  EXPECT_FLOAT_EQ(run.music().volume, 0.5F);
  EXPECT_TRUE(shows("classic/clouds.png"));
  playUntil([&] { return run.levelBlend() == 1; });
  EXPECT_EQ(io::hexOf(picture().background), "#202040");
  EXPECT_FALSE(shows("classic/clouds.png"));
  EXPECT_EQ(run.music().piece, nullptr);
}

TEST_F(LevelsOnShow, TheFinishComesIntoViewAndHasItsOwnSound) {
  EXPECT_FALSE(shows("classic/restart.png"));
  playUntil([] { return false; });
  EXPECT_TRUE(shows("classic/restart.png"));
  EXPECT_THAT(run.sounds(), testing::ElementsAre(opened.pack.sounds.at("finish").sound));
}

TEST_F(LevelsOnShow, AVanishingPlaysOnce) {
  playUntil([&] { return run.state.player.events.collected; });
  EXPECT_TRUE(shows("classic/stars.png"));
  playUntil([&, until = run.state.course.tick + 6] { return run.state.course.tick == until; });
  EXPECT_FALSE(shows("classic/stars.png"));
}

TEST_F(LevelsOnShow, AReloadKeepsPartsInPlaceAndFollowsANewPath) {
  playUntil([&] { return run.ambience.level == 2 && run.state.player.events.collected; });
  const sim::Course before = run.state.course;
  pack::Pack edited = opened.pack;
  edited.levels.clear();
  edited.editType(edited.findType("COIN")).motion.points = {{0, {0, 7}}};
  run.swapPlayable(std::make_shared<scene::CompiledPack>(edited, pack::Mode{}));
  for (std::size_t index = 0; index < before.obstacles.size(); ++index) {
    const sim::Obstacle& was = before.obstacles[index];
    EXPECT_EQ(run.state.course.obstacles[index].y - was.y,
              was.type == edited.findType("COIN") ? 7 : 0);
  }
  EXPECT_EQ(run.scenery(), *edited.scenery);
}

}  // namespace
}  // namespace rexbox::test
