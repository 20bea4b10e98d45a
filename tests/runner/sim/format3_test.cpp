#include <gmock/gmock.h>

#include "runner/sim/roles_fixture.hpp"

namespace rexbox::test {
namespace {

using testing::HasSubstr;

constexpr sim::Input attackHeld{.attack = true};

using Holes = Roles;

TEST_F(Holes, TheTrexFallsOnceItsBodyIsWhollyOverThem) {
  // After 25 ticks they span x 50 to 250.
  add({200, 140, 20, 4}, Kind::Hole);
  add({220, -50, 180, 4}, Kind::Hole);
  run(25);
  EXPECT_FALSE(runner.airborne);
  run(1);
  EXPECT_TRUE(runner.airborne);
  run(30);
  EXPECT_EQ(state.player.ending, Ending::Fell);
  EXPECT_GT(runner.y, sim::fieldHeight);
  EXPECT_THAT(trace(), HasSubstr(" crash "));
  EXPECT_EQ(describeEnding(mod, *game, state), "fell into T1");
}

TEST_F(Holes, APixelOfGroundBetweenTwoHoldsTheTrexUp) {
  for (const int x : {200, 231, 262, 293}) {
    add({x, 140, 30, 4}, Kind::Hole);
  }
  for (int tick = 0; tick < 60; ++tick) {
    run(1);
    ASSERT_FALSE(runner.airborne);
  }
}

TEST_F(Holes, TheFarEdgeCanBeSteppedOntoOnlyFromJustBelow) {
  for (const auto& [width, ending] : {std::pair{55, Ending::None}, {80, Ending::Fell}}) {
    game.reset();
    stage.obstacles.clear();
    add({200, 140, width, 4}, Kind::Hole);
    run(60);
    EXPECT_EQ(state.player.ending, ending) << width;
    EXPECT_LT(runner.y, 110) << width;
  }
}

TEST_F(Holes, AJumpAnAirJumpOrABridgeGetsAcross) {
  mod.trex.edit().airJumps = 1;
  add({200, 140, 150, 4}, Kind::Hole);
  run(34);
  ASSERT_GT(runner.y, 105);
  run(25, jumpHeld);
  runUntilLanded();
  EXPECT_FALSE(state.over());
  game.reset();
  add({190, 136, 170, 4}, Kind::Push);
  run(80);
  EXPECT_FALSE(state.over());
  EXPECT_EQ(runner.y, 93);
}

class Attacks : public Roles {
 protected:
  /// Three ticks of start-up, and three with a hit box from x 94 to 134.
  Attacks() {
    pack::TrexDef& trex = mod.trex.edit();
    trex.outerBox = sim::OuterBox::Inset;
    trex.attackCooldown = 4;
    sprite::Animation& attack = trex.animation(Pose::Attacking);
    attack.boxes = {{{1, 0, 38, 43}, Kind::Hurt}};
    attack.sprite.frames = {{.duration = 50}, {.duration = 50}};
    attack.sprite.frames[1].boxes = {{{1, 0, 38, 43}, Kind::Hurt}, {{44, 0, 40, 40}, Kind::Hit}};
  }

  /// A letter for each tick: whether the trace says "attack".
  std::string attacksUnder(const std::string& keys) {
    std::string seen;
    for (const char key : keys) {
      run(1, {.attack = key == 'A'});
      seen += trace().find(" attack ") != std::string::npos ? 'a' : '.';
    }
    return seen;
  }
};

TEST_F(Attacks, PlayOnceOnAFreshPressAndThenCoolDown) {
  EXPECT_EQ(attacksUnder("AAAAAAAAAAAAAA"), "aaaaaa........");
  EXPECT_EQ(attacksUnder(".A.A.....A.A...."), ".aaaaaa....aaaaa");
}

TEST_F(Attacks, DestroyOnTheirActiveFramesWithNoBounce) {
  add({140, 100, 20, 40}, Kind::Hurt);
  run(3, attackHeld);
  EXPECT_EQ(runner.bonus, 0);
  run(1);
  EXPECT_EQ(runner.bonus, 50);
  run(1);
  EXPECT_FALSE(runner.airborne);
}

TEST_F(Attacks, LeaveAJumpAsItIs) {
  run(0);
  sim::State plain = state;
  for (int tick = 0; tick < 60; ++tick) {
    run(1, {.jump = true, .attack = tick % 3 == 0});
    step(*game, plain, jumpHeld);
    ASSERT_EQ(runner.y, plain.player.runner.y);
  }
}

using Lives = Roles;

TEST_F(Lives, AHitCostsOneAndTheGraceCoversWhatFollowsClosely) {
  mod.rules.lives = 2;
  mod.rules.grace = 20;
  for (const int x : {150, 210, 400}) {
    add({x, 100, 10, 40}, Kind::Hit);
  }
  run(11);
  EXPECT_TRUE(state.player.events.hurt);
  run(35);
  EXPECT_EQ(state.player.lives, sim::Lives{});
  EXPECT_FALSE(state.over());
  run(20);
  EXPECT_EQ(state.player.ending, Ending::Hit);
}

TEST_F(Lives, APickupAddsOneUpToTheLimitAndThenGivesTheGrace) {
  mod.rules.maxLives = 2;
  add({100, 100, 10, 10}, Kind::Pickup).gives = sim::Gift::Life;
  add({200, 100, 10, 10}, Kind::Pickup).gives = sim::Gift::Life;
  run(10);
  EXPECT_EQ(state.player.lives, (sim::Lives{1, 0}));
  run(15);
  EXPECT_EQ(state.player.lives.spare, 1);
  EXPECT_GT(state.player.lives.grace, 50);
  EXPECT_EQ(runner.bonus, 50);
}

TEST_F(Lives, AFallEndsTheRunUnlessItIsToCostALife) {
  mod.rules.lives = 3;
  add({200, 140, 400, 4}, Kind::Hole);
  run(140);
  EXPECT_EQ(state.player.ending, Ending::Fell);
  game.reset();
  mod.rules.fallCosts = sim::FallCost::Life;
  run(140);
  EXPECT_FALSE(state.over());
  EXPECT_EQ(state.player.lives.spare, 1);
  EXPECT_EQ(runner.y, 93);
}

TEST(ExactGaps, HoldAtAnySpeedEvenBeyondTheFieldsWidth) {
  for (const int gap : {0, 90, 900}) {
    pack::Pack mod = loadGood("classic");
    mod.types.resize(1);
    mod.rules.maxObstacleLength = 1;
    mod.editType(0).gap = {gap, gap};
    const sim::Game game = pack::compile(mod);
    const int width = game.type(0).width;
    sim::Course course = start(game, 1).course;
    for (int scrolled = 0; course.tick < 8000; advanceProgress(game, course)) {
      const std::uint32_t before = course.spawned;
      const int pace = sim::Motion(course.speed, 0).pace();
      ++course.tick;
      advanceObstacles(game, course);
      scrolled += pace;
      if (course.spawned > before) {
        // A type spawns its own width beyond the field's edge.
        const int late = std::exchange(scrolled, 0) - (2 * width) - gap;
        ASSERT_TRUE(before == 0 || (late > 0 && late <= pace)) << gap << " on " << course.tick;
      }
    }
  }
}

}  // namespace
}  // namespace rexbox::test
