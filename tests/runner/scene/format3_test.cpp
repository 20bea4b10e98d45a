#include <gmock/gmock.h>

#include "runner/scene/snapshot.hpp"
#include "runner/scene/world.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

class Format3OnShow : public testing::Test {
 protected:
  scene::Run runOn(const sim::Stage& stage) const {
    const auto playable = std::make_shared<scene::CompiledPack>(pack, pack::Mode{});
    return {playable, start(playable->game, stage)};
  }
  /// The x in its image of the T-rex's frame on show.
  int frameOn(const scene::Run& run, const scene::WorldOptions& options = {}) const {
    const scene::Scene picture = drawWorld(run, scene::fitField(600, 150), options);
    return std::ranges::find(picture.quads, pack.image("classic/trex.png"), &scene::Quad::image)
        ->source.x;
  }

  pack::Pack pack = loadGood(fixture("formats/3/pack"));
};

TEST_F(Format3OnShow, TheGroundEndsAtAHolesEdgesAndIsOtherwiseAsItWas) {
  pack.scenery.edit().soil = {200, 120, 40, 255};
  const auto pictureOf = [&](const sim::Stage& stage) {
    return scene::rasterised(drawWorld(runOn(stage), scene::fitField(600, 150), {}));
  };
  const io::Image whole = pictureOf({6, {}});
  const io::Image holed = pictureOf({6, {{pack.findType("PIT"), 1, 203, 140}}});
  for (int x = 0; x < 600; ++x) {
    for (int y = 139; y < 150; ++y) {
      ASSERT_EQ(holed.at(x, y) != whole.at(x, y), x >= 203 && x < 323) << x << ", " << y;
    }
  }
}

TEST_F(Format3OnShow, TheTrexShowsItsAttackAndItsFall) {
  scene::Run run = runOn({6, {}});
  for (int tick = 0; tick < 4; ++tick) {
    run.advance({.jump = true, .attack = true});
  }
  EXPECT_EQ(frameOn(run), 44);
  while (run.state.player.runner.velocity <= 0) {
    run.advance({.jump = true});
  }
  EXPECT_EQ(frameOn(run), 88);
}

TEST_F(Format3OnShow, ACrashPlaysOnceAndHoldsItsLastFrame) {
  pack.trex.edit().animation(sim::Pose::Crashed).sprite.frames = {
      {"classic/trex.png", {0, 0, 44, 47}}, {"classic/trex.png", {44, 0, 44, 47}}};
  scene::Run run = runOn({6, {}});
  run.state.player.ending = sim::Ending::Hit;
  EXPECT_EQ(frameOn(run, {.ticksSinceEnd = 5}), 0);
  EXPECT_EQ(frameOn(run, {.ticksSinceEnd = 6}), 44);
  EXPECT_EQ(frameOn(run, {.ticksSinceEnd = 12}), 44);
}

TEST_F(Format3OnShow, AnEditKeepsTheLivesThatWereLost) {
  scene::Run run = runOn({6, {}});
  run.state.player.lives.spare = 0;
  pack.rules.lives = 4;
  run.swapPlayable(std::make_shared<scene::CompiledPack>(pack, pack::Mode{}));
  EXPECT_EQ(run.state.player.lives.spare, 2);
}

}  // namespace
}  // namespace rexbox::test
