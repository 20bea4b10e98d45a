#include <gmock/gmock.h>

#include <map>

#include "runner/pack/model/compile.hpp"
#include "runner/sim/course.hpp"
#include "runner/sim/player_key.hpp"
#include "runner/sim/step.hpp"
#include "support/support.hpp"

namespace rexbox::sim {
namespace {

/// Tries `check` after each tick of random play on an empty course, under several kinds of jump.
void playAtRandom(const std::function<void(const Game&, const State&)>& check) {
  for (const char* trex :
       {"{}", R"({"gravity": 0.1, "initialJumpVelocity": -5})",
        R"({"gravity": 2, "initialJumpVelocity": -30, "dropVelocity": 3})",
        R"({"speedDropCoefficient": 0.5, "minJumpHeight": 0})", R"({"airJumps": 2})"}) {
    const Game game = pack::compile(test::format2Mod("", "", trex));
    State state = start(game, Stage{game.rules().topSpeed(), {}});
    Random random;
    Input input;
    for (int tick = 0; tick < 5000; ++tick) {
      input = random.pick(0, 5) > 0 ? input : Input{random.pick(0, 1) == 0, random.pick(0, 3) == 0};
      step(game, state, input);
      check(game, state);
    }
  }
}

TEST(SearchAssumptions, PlayersWithEqualKeysStayEqualUnderEveryInput) {
  std::map<std::uint64_t, State> seen;
  int compared = 0;
  playAtRandom([&](const Game& game, const State& state) {
    if (state.course.tick == 1) {
      seen.clear();
    }
    const auto [earlier, isNew] = seen.emplace(PlayerKey(game, state.player).hash(), state);
    for (int keys = 0; keys < 4 && !isNew; ++keys, ++compared) {
      State first = earlier->second;
      State second = state;
      step(game, first, {keys % 2 == 1, keys > 1});
      // Where the search tries only one state of the jump key, the other must come to the same.
      step(game, second, {jumpMatters(game, state.player.runner) == (keys % 2 == 1), keys > 1});
      ASSERT_TRUE(PlayerKey(game, first.player) == PlayerKey(game, second.player));
    }
  });
  EXPECT_GT(compared, 20'000);
}

TEST(SearchAssumptions, NoFlightReachesTheLimitAndEveryLandingIsAKnownGroundedRunner) {
  playAtRandom([](const Game& game, const State& state) {
    if (state.player.runner.airborne) {
      ASSERT_LT(state.player.runner.poseAge + 1, flightLimit(game).value());
    } else {
      ASSERT_TRUE(std::ranges::any_of(groundedRunners(game), [&](const Runner& runner) {
        return PlayerKey(game, {.runner = runner}) == PlayerKey(game, state.player);
      }));
    }
  });
}

TEST(SearchAssumptions, AnObstacleIsWhereItsMotionSaysAtEachAge) {
  const Game game = pack::compile(test::loadGood("classic"));
  const Motion motion(7.5, -0.8);
  State state = start(game, Stage{7.5, {{.x = 600, .y = -100, .speedOffset = -0.8}}});
  for (int age = 1; age < 90; ++age) {
    step(game, state, {});
    ASSERT_EQ(state.course.obstacles[0].x, 600 - motion.travelAt(age));
    ASSERT_EQ(motion.ageAfter(motion.travelAt(age)), age);
    ASSERT_EQ(motion.ageAfter(motion.travelAt(age) + 1), age + 1);
  }
}

}  // namespace
}  // namespace rexbox::sim
