#include <gmock/gmock.h>

#include "runner/pack/model/compile.hpp"
#include "runner/sim/step.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

/// The obstacles that a course spawns, with no player on it.
std::vector<sim::Obstacle> spawnsOf(const sim::Game& game, int ticks) {
  sim::Course course = sim::start(game, 1).course;
  sim::CourseTick tick;
  std::vector<sim::Obstacle> spawns;
  for (int count = 0; count < ticks; ++count) {
    sim::stepCourse(game, course, tick);
    if (course.spawned > spawns.size()) {
      spawns.push_back(course.obstacles.back());
    }
  }
  return spawns;
}

sim::Game gameOf(const std::string& obstacles, const std::string& rules = "{}") {
  return pack::compile(modOfClassic(obstacles, "", rules));
}

TEST(Rounding, SendsHalvesUpAsJavaScriptDoes) {
  EXPECT_EQ(roundHalfUp(-2.5), -2);
  EXPECT_EQ(roundHalfUp(2.5), 3);
  EXPECT_EQ(floorToInt(-0.1), -1);
}

TEST(Spawning, WaivesTheDuplicationLimitWhenItIsAllThatBlocks) {
  const auto spawns = spawnsOf(gameOf(R"({"remove": ["CACTUS_LARGE"]})"), 1500);
  EXPECT_GT(spawns.size(), 10U);
  EXPECT_THAT(spawns, testing::Each(testing::Field(&sim::Obstacle::type, 0)));
}

TEST(Spawning, WaitsUntilSomeTypeIsFastEnough) {
  const auto spawns = spawnsOf(gameOf(R"({"remove": ["CACTUS_LARGE", "CACTUS_SMALL"]})"), 2600);
  ASSERT_FALSE(spawns.empty());
  EXPECT_NEAR(spawns.front().spawnTick, 2501, 1);
  EXPECT_TRUE(
      spawnsOf(gameOf(R"({"remove": ["CACTUS_LARGE", "CACTUS_SMALL", "PTERODACTYL"]})"), 500)
          .empty());
}

TEST(Spawning, FollowsTheWeights) {
  const auto spawns = spawnsOf(
      gameOf(
          R"({"types": [{"type": "CACTUS_SMALL", "weight": 4}, {"type": "PTERODACTYL", "weight": 0}]})",
          R"({"maxObstacleDuplication": 0})"),
      60'000);
  const auto small = static_cast<double>(std::ranges::count(spawns, 0, &sim::Obstacle::type));
  EXPECT_NEAR(small / static_cast<double>(spawns.size()), 0.8, 0.04);
  EXPECT_EQ(std::ranges::count(spawns, 2, &sim::Obstacle::type), 0);
}

TEST(Spawning, EndsEvenWhenNearlyEveryDrawIsRefused) {
  const auto spawns =
      spawnsOf(gameOf(R"({"types": [{"type": "PTERODACTYL", "weight": 1000000}]})"), 400);
  EXPECT_GE(spawns.size(), 2U);
  EXPECT_EQ(std::ranges::count(spawns, 2, &sim::Obstacle::type), 0);
}

TEST(Spawning, AudioCuesDoubleEachGap) {
  const pack::Pack classic = loadGood("classic");
  EXPECT_EQ(spawnsOf(pack::compile(classic, {.audioCues = true}), 200).at(0).gap,
            2 * spawnsOf(pack::compile(classic), 200).at(0).gap);
}

TEST(Collision, TestsEveryObstacleAndNotOnlyTheOldest) {
  const sim::Game game = pack::compile(loadGood("classic"));
  sim::State state = sim::start(game, sim::Stage{6, {{0, 1, 500, 105}, {0, 1, 80, 105}}});
  sim::step(game, state, {});
  EXPECT_EQ(state.player.contact.obstacleId, 2U);
}

TEST(State, ACopyRunsOnBesideTheOriginal) {
  const sim::Game game = pack::compile(loadGood("classic"));
  sim::State original = sim::start(game, 3);
  while (original.course.tick < 200) {
    sim::step(game, original, {.jump = original.course.tick == 0});
  }
  sim::State copy = original;
  while (!original.over()) {
    sim::step(game, original, {});
  }
  EXPECT_EQ(copy.course.tick, 200U);
  while (!copy.over()) {
    sim::step(game, copy, {});
  }
  EXPECT_TRUE(copy == original);
  // Saved replays hold these two numbers.
  EXPECT_EQ(pack::hashOf(game), 0xe36e221c0723e04dU);
  EXPECT_EQ(pack::hashOf(copy), 0x30f60eef55b4e18bU);
}

TEST(GameHash, FollowsPlayButNotArtOrNames) {
  const std::uint64_t classic = pack::hashOf(gameOf("{}"));
  EXPECT_EQ(pack::hashOf(
                gameOf(R"({"types": [{"type": "CACTUS_SMALL", "sprite": null, "groups": null}]})")),
            classic);
  EXPECT_NE(pack::hashOf(gameOf(R"({"types": [{"type": "CACTUS_SMALL", "minGap": 121}]})")),
            classic);
  EXPECT_NE(
      pack::hashOf(gameOf(
          R"({"types": [{"type": "CACTUS_SMALL", "groups": {"2": {"collisionBoxes": []}}}]})")),
      classic);
}

TEST(SlowMode, GivesClassicTheOriginalsValues) {
  const sim::Game game = pack::compile(loadGood("classic"), {.slow = true});
  const sim::Rules& rules = game.rules();
  const sim::Trex& trex = game.trex();
  const sim::ObstacleType& bird = game.type(2);
  EXPECT_THAT((std::vector{rules.speed, rules.maxSpeed, rules.acceleration, rules.gapCoefficient,
                           trex.gravity, trex.initialJumpVelocity, bird.minSpeed, bird.minGap,
                           game.type(1).multipleSpeed}),
              testing::ElementsAre(4.2, 9, 0.0005, 1.2, 0.25, -20, 4.25, 225, 3.5));
  EXPECT_EQ(trex.minJumpHeight, 45);
  EXPECT_EQ(trex.maxJumpHeight, 50);
  EXPECT_EQ(bird.yPos, std::vector{100});
}

TEST(SlowMode, KeepsTheHeightOfAJumpThatNoCeilingCuts) {
  const pack::Pack mod = modOfClassic("", R"({"maxJumpHeight": -1000})");
  const auto heightIn = [&](pack::Mode mode) {
    const sim::Game game = pack::compile(mod, mode);
    return sim::measureJump(game.trex(), game.rules().speed, {.jump = true}).height;
  };
  EXPECT_NEAR(heightIn({.slow = true}), heightIn({}), 5);
}

}  // namespace
}  // namespace rexbox::test
