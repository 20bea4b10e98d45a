#include "runner/scene/snapshot.hpp"

#include <gtest/gtest.h>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

TEST(Snapshot, ScalesTintsAndCutsQuadsAsTheRendererDoes) {
  constexpr io::Color blue{0, 0, 255, 255};
  constexpr io::Color red{255, 0, 0, 255};
  auto art = std::make_shared<io::Image>(2, 1);
  art->at(1, 0) = scene::white;
  const io::Image picture = scene::rasterised({{.width = 5, .height = 1, .scale = 2, .originX = -1},
                                               {{{0, 0, 2, 1}, art, {0, 0, 2, 1}, red}},
                                               blue});
  EXPECT_EQ(picture.pixels, (std::vector{blue, red, red, blue, blue}));
}

TEST(Snapshot, ShowsTheHeroAndAnObstacle) {
  const pack::Pack classic = loadGood("classic");
  const io::Image whole = scene::snapshotOf(classic, {160, 64});
  pack::Pack changed = classic;
  changed.types.clear();
  EXPECT_NE(scene::snapshotOf(changed, {160, 64}), whole);
  changed = classic;
  changed.trex.edit().animation(sim::Pose::Running).sprite = {};
  EXPECT_NE(scene::snapshotOf(changed, {160, 64}), whole);
}

}  // namespace
}  // namespace rexbox::test
