#include "runner/sim/roles_fixture.hpp"

namespace rexbox::test {
namespace {

TEST_F(Roles, AHurtObstacleIsHarmless) {
  add({100, 110, 20, 30}, Kind::Hurt);
  run(30);
  EXPECT_FALSE(state.over());
}

TEST_F(Roles, AStompDestroysScoresBouncesAndWinsOverTheCrash) {
  giveStompingFeet();
  pack::ObstacleDef& enemy =
      add(160, 120, {{{0, 0, 200, 20}, Kind::Hit}, {{0, 0, 200, 20}, Kind::Hurt}});
  enemy.stompScore = 70;
  enemy.bounceVelocity = -7;
  run(20, jumpHeld);
  while (!state.player.events.stomped && state.course.tick < 60 && !state.over()) {
    run(1);
  }
  EXPECT_FALSE(state.over());
  EXPECT_EQ(runner.bonus, 70);
  EXPECT_EQ(runner.velocity, -7);
  EXPECT_EQ(trace().find("T0"), std::string::npos);
  run(60);
  EXPECT_FALSE(state.over());
  EXPECT_EQ(runner.bonus, 70);
}

TEST_F(Roles, AStompDoesNotSaveFromAnotherObstacle) {
  giveStompingFeet();
  add({160, 120, 200, 20}, Kind::Hit);
  add({160, 120, 200, 20}, Kind::Hurt);
  run(60, jumpHeld);
  EXPECT_EQ(state.player.ending, Ending::Hit);
  EXPECT_EQ(runner.bonus, 50);
}

TEST_F(Roles, WithoutABounceTheRunnerStaysOnTheGround) {
  mod.trex.edit().animation(sim::Pose::Running).boxes->push_back({{40, 20, 9, 9}, Kind::Hit});
  add({120, 110, 20, 30}, Kind::Hurt).bounceVelocity = 0;
  run(8);
  EXPECT_EQ(runner.bonus, 50);
  EXPECT_FALSE(runner.airborne);
}

TEST_F(Roles, EachPickupOfAGroupScoresOnceAndTheGroupThenVanishes) {
  add({95, 100, 20, 20}, Kind::Pickup, 3).pickupScore = 10;
  run(2);
  EXPECT_EQ(runner.bonus, 10);
  EXPECT_NE(trace().find("T0:3"), std::string::npos);
  run(8);
  EXPECT_EQ(trace(), "10 run 93 32");
}

TEST_F(Roles, AnObstacleOutlivesItsPickupBox) {
  add(100, 100, {{{0, 0, 60, 9}, Kind::Pickup}, {{50, 0, 10, 40}, Kind::Hit}});
  run(30);
  EXPECT_EQ(runner.bonus, 25);
  EXPECT_EQ(state.player.ending, Ending::Hit);
}

TEST_F(Roles, ATrapBitesOnlyOnItsFrame) {
  stage.speed = 0;
  pack::ObstacleDef& trap = add({60, 110, 20, 30}, Kind::Hit);
  trap.single.sprite.frames = {{.duration = 100, .boxes = sprite::Boxes{}}, {.duration = 1}};
  run(30);
  EXPECT_EQ(state.course.tick, 6U);
  EXPECT_EQ(state.player.ending, Ending::Hit);
}

TEST_F(Roles, TheRunnerLandsRunsDucksAndJumpsOnAPlatform) {
  boardPlatform(900);
  EXPECT_EQ(runner.y, 110 - 43);
  run(5);
  EXPECT_EQ(runner.pose, Pose::Running);
  run(5, duckHeld);
  EXPECT_EQ(runner.pose, Pose::Ducking);
  EXPECT_EQ(runner.y, 110 - 43);
  run(3, jumpHeld);
  EXPECT_LT(runner.y, 45);
  runUntilLanded();
  EXPECT_EQ(runner.y, 110 - 43);
  EXPECT_EQ(runner.x, 50);
}

TEST_F(Roles, TheRunnerFallsOffAPlatformsEnd) {
  boardPlatform(150);
  while (!runner.airborne && state.course.tick < 100) {
    run(1);
  }
  EXPECT_EQ(state.course.tick, 48U);  // The platform's end passed x 51 on the tick before.
  runUntilLanded();
  EXPECT_EQ(runner.y, 93);
}

TEST_F(Roles, AFastDropCannotPassThroughAThinPlatform) {
  mod.trex.edit().speedDropCoefficient = 200;
  add({150, 110, 900, 1}, Kind::Push);
  run(15, jumpHeld);
  run(2, duckHeld);
  EXPECT_EQ(runner.y, 110 - 43);
}

TEST_F(Roles, TheRunnerBumpsItsHead) {
  mod.trex.edit().initialJumpVelocity = -300;
  add({0, 79, 900, 1}, Kind::Push);
  run(1, jumpHeld);
  EXPECT_EQ(runner.y, 80);
  EXPECT_EQ(runner.velocity, 0);
}

TEST_F(Roles, TheRunnerStaysDuckedWhileThereIsNoRoomToStand) {
  add({110, 90, 120, 15}, Kind::Push);
  run(10, duckHeld);
  run(5, jumpHeld);
  EXPECT_EQ(runner.pose, Pose::Ducking);
  EXPECT_EQ(runner.x, 50);
  run(20);
  EXPECT_EQ(runner.pose, Pose::Running);
}

TEST_F(Roles, AShovedRunnerWalksBackOnceFree) {
  add({95, 120, 30, 20}, Kind::Push);
  run(4);
  EXPECT_EQ(runner.x, 95 - 24 - 39);
  run(4, jumpHeld);
  const int freed = runner.x;
  run(1, jumpHeld);
  EXPECT_EQ(runner.x, freed + 2);
  run(60);
  EXPECT_EQ(runner.x, 50);
  EXPECT_FALSE(state.over());
}

TEST_F(Roles, BeingShovedOffTheFieldEndsTheRun) {
  add({120, 0, 1, 140}, Kind::Push);
  run(40);
  EXPECT_EQ(state.player.ending, Ending::ShovedOff);
  EXPECT_EQ(state.course.tick, 20U);
}

TEST_F(Roles, AWallCannotPassThroughInOneTick) {
  stage.speed = 500;
  add({300, 0, 1, 140}, Kind::Push);
  run(1);
  EXPECT_EQ(state.player.ending, Ending::ShovedOff);
}

TEST_F(Roles, BeingShovedIntoAnotherWallEndsTheRun) {
  add({30, 0, 10, 140}, Kind::Push);
  stage.obstacles.back().speedOffset = -6;
  add({100, 0, 10, 140}, Kind::Push);
  run(10);
  EXPECT_EQ(state.player.ending, Ending::Crushed);
}

TEST_F(Roles, TheRunnersOwnPushBoxReplacesTheBoundsOfItsHurtBoxes) {
  mod.trex.edit().animation(sim::Pose::Running).boxes->push_back({{10, 5, 15, 42}, Kind::Push});
  boardPlatform(900);
  EXPECT_EQ(runner.y, 110 - 47);
}

TEST_F(Roles, APlatformThatRisesWithItsFrameLiftsTheRunner) {
  stage.speed = 0;
  pack::ObstacleDef& lift = add({0, 136, 200, 9}, Kind::Push);
  lift.single.sprite.frames = {
      {.duration = 50}, {.duration = 900, .boxes = sprite::Boxes{{{0, -5, 200, 9}, Kind::Push}}}};
  run(5);
  EXPECT_EQ(runner.y, 88);
  EXPECT_EQ(runner.x, 50);
}

}  // namespace
}  // namespace rexbox::test
