#include "runner/sim/roles_fixture.hpp"

namespace rexbox::test {
namespace {

using sim::PathClock;
using Paths = Roles;
using AirJumps = Roles;

TEST(Path, MovesLinearlyRoundsHalvesUpAndThenHoldsOrLoops) {
  sim::Path path{PathClock::Tick, false, {{0, {2, 0}}, {4, {4, -2}}, {10, {-2, -2}}}};
  EXPECT_EQ(path.offsetAt(-5), (sim::Offset{2, 0}));
  EXPECT_EQ(path.offsetAt(1), (sim::Offset{3, 0}));
  EXPECT_EQ(path.offsetAt(3), (sim::Offset{4, -1}));
  EXPECT_EQ(path.offsetAt(9), (sim::Offset{-1, -2}));
  EXPECT_EQ(path.offsetAt(500), (sim::Offset{-2, -2}));
  path.loop = true;
  EXPECT_EQ(path.offsetAt(10), (sim::Offset{2, 0}));
  EXPECT_EQ(path.offsetAt(503), path.offsetAt(3));
}

TEST_F(Paths, ByDistanceADiveComesAtOnePlaceAtAnySpeed) {
  add({600, 0, 10, 10}, Kind::Pickup).motion = {PathClock::Distance, false, {{0}, {240, {0, 60}}}};
  for (const int speed : {4, 6, 12}) {
    game.reset();
    stage.speed = speed;
    run(120 / speed);
    EXPECT_EQ(state.course.obstacles[0].x, 480);
    EXPECT_EQ(state.course.obstacles[0].y, 30);
  }
}

TEST_F(Paths, ABoxThatLeapsThroughTheTrexStillHitsIt) {
  stage.speed = 0;
  for (const auto& [start, leap] : {std::pair{Rect{60, 0, 10, 4}, sim::Offset{0, 300}},
                                    {{300, 110, 4, 10}, {-2000, 0}},
                                    {{160, 10, 6, 6}, {-190, 200}}}) {
    game.reset();
    stage.obstacles.clear();
    add(start, Kind::Hit).motion = {PathClock::Tick, false, {{0}, {5}, {6, leap}}};
    run(10);
    EXPECT_EQ(state.player.ending, Ending::Hit) << leap.x;
    EXPECT_EQ(state.course.tick, 6U);
  }
}

TEST_F(Paths, ALeapThatMissesTheTrexIsNoHit) {
  stage.speed = 0;
  add({300, 40, 4, 10}, Kind::Hit).motion = {PathClock::Tick, false, {{0}, {1, {-290, 20}}}};
  add({200, 0, 4, 4}, Kind::Hit).motion = {PathClock::Tick, false, {{0}, {1, {-60, 300}}}};
  run(10);
  EXPECT_FALSE(state.over());
}

TEST_F(Paths, APlatformCarriesTheTrexUpAndDownAtAnyPace) {
  add({180, 110, 2000, 8}, Kind::Push).motion = {
      PathClock::Tick, false, {{0}, {50}, {52, {0, -80}}, {70, {0, -90}}, {72, {0, 10}}}};
  run(20, jumpHeld);
  runUntilLanded();
  const int standing = runner.y - state.course.obstacles[0].y;
  while (state.course.tick < 90 && !state.over()) {
    run(1);
    ASSERT_FALSE(runner.airborne);
    ASSERT_EQ(runner.y - state.course.obstacles[0].y, standing);
  }
  EXPECT_EQ(state.course.obstacles[0].y, 120);
}

TEST_F(Paths, APlatformCarriesTheTrexSidewaysToo) {
  mod.trex.edit().returnSpeed = 0;
  add({180, 110, 2000, 8}, Kind::Push).motion = {
      PathClock::Tick, false, {{0}, {50}, {60, {30, 0}}}};
  run(20, jumpHeld);
  run(50);
  EXPECT_EQ(runner.x, 80);
}

TEST_F(Paths, ASinkingCeilingMakesTheTrexDuckAndThenCrushesIt) {
  add({0, 60, 2000, 10}, Kind::Push).motion = {PathClock::Tick, false, {{0}, {60, {0, 60}}}};
  run(30);
  EXPECT_EQ(runner.pose, Pose::Ducking);
  EXPECT_FALSE(state.over());
  run(30);
  EXPECT_EQ(state.player.ending, Ending::Crushed);
}

TEST_F(Paths, AnObstacleStaysWhileItsPathKeepsItInView) {
  add({10, 0, 10, 10}, Kind::Hit).motion = {PathClock::Tick, false, {{0}, {10, {200, 0}}}};
  run(36);
  EXPECT_EQ(trace(), "36 run 93 5 T0:1:-6:0");
  run(1);
  EXPECT_TRUE(state.course.obstacles.empty());
}

TEST_F(AirJumps, EachTakesAFreshPressAndLandingGivesThemBack) {
  mod.trex.edit().airJumps = 2;
  const auto pressJumps = [&] {
    run(1);
    run(1, jumpHeld);
    return state.player.events.jumped;
  };
  for (int flight = 0; flight < 2; ++flight) {
    run(12, jumpHeld);
    EXPECT_EQ(runner.airJumps, 0);
    EXPECT_TRUE(pressJumps());
    EXPECT_DOUBLE_EQ(runner.velocity, -10);
    EXPECT_TRUE(pressJumps());
    EXPECT_FALSE(pressJumps());
    runUntilLanded();
  }
}

TEST_F(AirJumps, NoneIsTakenWhileDuckIsHeld) {
  mod.trex.edit().airJumps = 1;
  run(12, jumpHeld);
  run(1, duckHeld);
  run(1, {.jump = true, .duck = true});
  EXPECT_EQ(runner.airJumps, 0);
}

}  // namespace
}  // namespace rexbox::test
