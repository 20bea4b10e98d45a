// Whatever is worked out instead of played must be what `step` does.

#include <gmock/gmock.h>

#include "runner/pack/model/compile.hpp"
#include "runner/proof/spawner.hpp"
#include "runner/proof/trials.hpp"
#include "runner/solver/courses.hpp"
#include "runner/solver/solver.hpp"
#include "runner/timing/phases.hpp"
#include "runner/timing/sampling.hpp"
#include "runner/timing/timing_window_search.hpp"

namespace rexbox::analysis {
namespace {

TEST(Shortcuts, EverySeedsCourseIsOneThatTheProofCovers) {
  std::size_t spawns = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    const sim::Game game = test::randomPack(seed);
    const Spawner spawner(game);
    const Draws draws = spawner.drawsOf(seed, std::min(2500, spawner.timetable().finish()));
    for (std::size_t index = 0; index < draws.size(); ++index, ++spawns) {
      ASSERT_TRUE(spawner.allows(draws[index])) << seed;
      ASSERT_TRUE(index == 0 ? draws[0].tick == spawner.firstSpawn()
                             : spawner.leadsTo(draws[index - 1], draws[index].tick))
          << "pack " << seed << ", spawn " << index;
    }
    EXPECT_TRUE(spawner.variedEnough(draws)) << seed;
  }
  EXPECT_GT(spawns, 2000U);
}

TEST(Shortcuts, AnObstacleIsWhereItsItineraryHasItAndTouchesOnlyWithinItsReach) {
  int touches = 0;
  for (std::uint64_t seed = 1; seed <= 60; ++seed) {
    const sim::Game game = test::randomPack(seed);
    const Spawner spawner(game);
    for (const Itinerary& itinerary : spawner.itineraries()) {
      const auto spawned = static_cast<Tick>(1 + (seed * 37 % 200));
      const Ticks reach = itinerary.reach(spawned);
      const sim::Script script{{static_cast<std::uint32_t>(spawned), itinerary.variant()}};
      sim::State state = start(game, script);
      sim::State alone = start(game, sim::Script{});
      for (Tick tick = 1; tick < spawned + 500 && !state.over(); ++tick) {
        const sim::Input input{.jump = tick % 47 < 9, .duck = tick % 31 < 5};
        step(game, state, input);
        step(game, alone, input);
        if (state.crashed() || state.player.runner != alone.player.runner) {
          ++touches;
          EXPECT_TRUE(reach.first <= tick && tick <= reach.last) << seed << " " << tick;
          break;
        }
        sim::Course placed;
        placed.tick = state.course.tick;
        if (tick >= spawned) {
          itinerary.placeInto(placed, spawned);
        }
        if (placed.obstacles.size() == state.course.obstacles.size()) {
          ASSERT_TRUE(std::ranges::equal(placed.obstacles, state.course.obstacles,
                                         [](const sim::Obstacle& a, const sim::Obstacle& b) {
                                           return a.x == b.x && a.y == b.y &&
                                                  a.spawnTick == b.spawnTick;
                                         }))
              << seed << " " << tick;
        }
        ASSERT_TRUE(tick < itinerary.gone(spawned) || state.course.obstacles.empty()) << seed;
      }
    }
  }
  EXPECT_GT(touches, 100);
}

/// Plays random keys both ways, and returns on how many ticks the T-rex was shoved, carried or hit.
int compareTapeWithStep(const sim::Game& game, const sim::Stage& stage, Random& random) {
  SceneTape tape(game, stage);
  sim::State state = start(game, stage);
  sim::Player player = state.player;
  sim::Input input;
  int touches = 0;
  for (int tick = 1; tick <= tape.length() && !state.over(); ++tick) {
    if (random.pick(0, 11) == 0) {
      input = {.jump = random.pick(0, 1) == 0, .duck = random.pick(0, 4) == 0};
    }
    step(game, state, input);
    tape.play(tick, input, player);
    if (sim::PlayerKey(game, player) != sim::PlayerKey(game, state.player) ||
        player.ending != state.player.ending || player.contact != state.player.contact) {
      ADD_FAILURE() << "they part on tick " << tick;
      break;
    }
    touches += state.over() || player.runner.x != game.trex().startXPos ? 1 : 0;
  }
  return touches;
}

TEST(Shortcuts, ATapeMovesThePlayerAsStepDoes) {
  int touches = 0;
  for (std::uint64_t seed = 1; seed <= 300 && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    const sim::Game game = seed % 3 == 0 ? test::randomFormat3Pack(seed) : test::randomPack(seed);
    Random random{seed};
    const auto anyVariant = [&] {
      const std::vector<Variant> all =
          variantsOf(game, static_cast<int>(random.pick(0, std::ssize(game.types()) - 1)));
      return all[random.pick(0, std::ssize(all) - 1)];
    };
    for (int attempt = 0; attempt < 30; ++attempt) {
      const Variant first = anyVariant();
      sim::Stage stage = stageOf(game, first, anyVariant(), game.rules().speed + (attempt * 0.1));
      stage.accelerates = attempt % 2 == 0;
      touches += compareTapeWithStep(game, stage, random);
    }
  }
  EXPECT_GT(touches, 5000);
}

TEST(Shortcuts, ASurveyFindsTheWorstOfAllTicksOfSpawning) {
  for (const std::uint64_t seed : {1, 2, 5, 6, 7, 9}) {
    const sim::Game game = test::randomPack(seed);
    const Timetable timetable(game);
    const Variant variant = variantsOf(game, 0).front();
    const std::vector<TimingWindow> windows =
        WindowSurvey(game, timetable, variant,
                     singleSpeeds(speedsOf(game, variant), variant.speedOffset), 10'000)
            .windows();
    for (const TimingWindow& window : windows) {
      EXPECT_EQ(window.ticks,
                TimingWindowSearch(game, stageOf(game, variant, window)).window().ticks)
          << seed << " " << window.speed;
    }
    const TimingWindow worst = std::ranges::min(windows, tighter);
    for (auto tick = static_cast<Tick>(game.firstObstacleTick());
         tick < std::min(timetable.last(), timetable.finish() - 300); tick += 3) {
      const TimingWindow asked{.speed = timetable.speedOn(tick + 1), .accelerates = true};
      EXPECT_FALSE(timetable.allows(variant, tick) &&
                   tighter(TimingWindowSearch(game, stageOf(game, variant, asked)).window(), worst))
          << seed << " " << tick;
    }
  }
}

TEST(Shortcuts, ALateDeathAmongPlatformsIsProvedFromTheLastQuietStretch) {
  const sim::Game game = compile(test::packOfTypes(
      R"({"type": "STEP", "width": 40, "height": 20, "yPos": 120, "minGap": 900,
          "collisionBoxes": [{"x": 0, "y": 0, "width": 40, "height": 20, "kind": "push"}]},)" +
      test::blockType("STUMP", 10, 20, R"("minGap": 900, "weight": 9)") + "," +
      test::blockType("WALL", 30, 400, R"("minSpeed": 9)")));
  Solver solver(start(game, 1), 5000);
  EXPECT_EQ(solver.work(game, 3'000'000), Verdict::Dead);
  EXPECT_GT(solver.survived(), 3000U);
}

}  // namespace
}  // namespace rexbox::analysis
