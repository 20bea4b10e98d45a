// Whatever is worked out instead of played must be what `step` does.

#include <gmock/gmock.h>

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
