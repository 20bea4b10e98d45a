#include "runner/timing/timing_window.hpp"

#include <gtest/gtest.h>

#include "runner/pack/model/compile.hpp"
#include "runner/proof/trials.hpp"
#include "runner/solver/courses.hpp"
#include "runner/timing/sampling.hpp"
#include "runner/timing/timing_window_search.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

const sim::Game& classicGame() {
  static const sim::Game game = compile(test::loadGood("classic"));
  return game;
}

/// Plays one action from one tick with sim::step alone.
bool survivesAction(const sim::Game& game, const sim::Stage& stage, Action action, int from) {
  sim::State state = start(game, stage);
  bool released = false;
  while (!state.over() && !state.course.obstacles.empty()) {
    const sim::Runner& runner = state.player.runner;
    const int tick = static_cast<int>(state.course.tick) + 1;
    released = released ||
               (tick > from && (!runner.airborne || (action == Action::ShortHop && runner.high)));
    step(game, state,
         {.jump = action != Action::Duck && tick >= from && !released,
          .duck = action == Action::Duck && tick >= from});
  }
  return !state.over();
}

TEST(TimingWindow, OfThreeLargeCactiAtSpeedSevenIsAboutFifteenTicks) {
  const TimingWindow window = bestWindow(classicGame(), {1, 3, 90, 0}, 7);
  EXPECT_EQ(window.action, Action::FullJump);
  EXPECT_NEAR(window.ticks, 15, 1);
}

TEST(TimingWindow, IsTheLongestRunOfStartsThatSurvive) {
  const sim::Game& game = classicGame();
  for (int type = 0; type < 3; ++type) {
    for (const Variant& variant : variantsOf(game, type)) {
      for (const double speed : {8.6, 13.0}) {
        const sim::Stage stage = stageOf(game, variant, speed);
        const TimingWindow window = bestWindow(game, variant, speed);
        ASSERT_EQ(window.safe, survivesAction(game, stage, Action::Duck, 9999));
        int longest = 0;
        for (const Action action : {Action::Duck, Action::FullJump, Action::ShortHop}) {
          for (int from = 1, run = 0; from < 90 && !window.safe; ++from) {
            run = survivesAction(game, stage, action, from) ? run + 1 : 0;
            longest = std::max(longest, run);
          }
        }
        EXPECT_EQ(window.ticks, longest) << type << " x" << variant.size << " y " << variant.y;
        EXPECT_TRUE(window.safe ||
                    (survivesAction(game, stage, window.action, window.firstTick) &&
                     !survivesAction(game, stage, window.action, window.lastTick + 1)));
      }
    }
  }
}

TEST(TimingWindow, ReachesItsOwnLengthAndNoMoreWhicheverActionIsTriedFirst) {
  int narrow = 0;
  for (std::uint64_t seed = 1; seed <= 200; ++seed) {
    const sim::Game game = test::randomPack(seed);
    const sim::Stage stage = stageOf(game, variantsOf(game, 0).front(), game.rules().speed);
    if (const TimingWindow whole = TimingWindowSearch(game, stage).window(); whole.ticks > 0) {
      ++narrow;
      const Action likely = std::array{Action::Duck, Action::FullJump, Action::ShortHop}[seed % 3];
      EXPECT_TRUE(TimingWindowSearch(game, stage).reaches(whole.ticks, likely)) << seed;
      TimingWindowSearch search(game, stage);
      EXPECT_FALSE(search.reaches(whole.ticks + 1, likely)) << seed;
      EXPECT_EQ(search.window(), whole) << seed;
    }
  }
  EXPECT_GT(narrow, 50);
}

TEST(TimingWindow, NamesTheActionForEachHeightOfBird) {
  EXPECT_EQ(bestWindow(classicGame(), {2, 1, 100, 0.8}, 9).action, Action::FullJump);
  EXPECT_EQ(bestWindow(classicGame(), {2, 1, 75, 0.8}, 9).action, Action::Duck);
  EXPECT_TRUE(bestWindow(classicGame(), {2, 1, 50, 0.8}, 9).safe);
}

TEST(TimingWindow, IsAShortHopUnderACeiling) {
  const sim::Game game = compile(test::packOfTypes(
      R"({"type": "SLOT", "width": 40, "height": 140, "yPos": 0,
          "collisionBoxes": [[0, 0, 40, 22], [0, 130, 40, 10]]})"));
  EXPECT_EQ(bestWindow(game, {0, 1, 0, 0}, 8).action, Action::ShortHop);
}

TEST(TimingWindow, ClimbsStairsWithTwoJumps) {
  const sim::Game game = compile(test::packOfTypes(
      R"({"type": "STAIRS", "width": 400, "height": 120, "yPos": 20, "collisionBoxes": [
          {"x": 0, "y": 60, "width": 400, "height": 60, "kind": "push"},
          {"x": 300, "y": 10, "width": 100, "height": 50, "kind": "push"}]})",
      R"({"maxJumpHeight": -100})"));
  const Approach approach = approachOf(game, stageOf(game, {0, 1, 20, 0}, 7));
  EXPECT_EQ(approach.window.actions, 2);
  EXPECT_TRUE(approach.window.fair());
  EXPECT_FALSE(approach.crashes);
}

TEST(TimingWindow, CountsAStompAsAWayPast) {
  const auto windowWith = [](const char* kind) {
    const sim::Game game = compile(test::packOfTypes(
        R"({"type": "SLUG", "width": 220, "height": 20, "yPos": 120, "collisionBoxes": [[0, 12, 220, 8],
            {"x": 0, "y": 0, "width": 220, "height": 12, "kind": ")" +
            std::string(kind) + R"("}]})",
        test::stompingTrex));
    return bestWindow(game, {0, 1, 120, 0}, 6);
  };
  EXPECT_EQ(windowWith("hit").ticks, 0);
  EXPECT_TRUE(windowWith("hurt").fair());
}

TEST(PairStage, MatchesWhatTheSpawnerDoesAtTheSmallestGap) {
  const sim::Game game = compile(test::packOfTypes(
      test::blockType("ROCK", 30, 20), {}, R"({"acceleration": 0, "maxGapCoefficient": 1})"));
  sim::Course course = start(game, 1).course;
  sim::CourseTick tick;
  while (course.obstacles.size() < 2) {
    stepCourse(game, course, tick);
  }
  const sim::Stage stage = stageOf(game, {0, 1, 120, 0}, {0, 1, 120, 0}, 6);
  EXPECT_EQ(stage.obstacles[1].x - stage.obstacles[0].x,
            course.obstacles[1].x - course.obstacles[0].x);
}

TEST(TimingWindowSearch, SurvivesEveryPairForWhichItGivesAWindow) {
  int windows = 0;
  for (int seed = 1; seed <= 100; ++seed) {
    const sim::Game game = test::randomGame(seed);
    const sim::Stage stage =
        stageOf(game, variantsOf(game, 0).front(), variantsOf(game, 1).back(), 12);
    TimingWindowSearch play(game, stage);
    const TimingWindow window = play.window();
    const Attempt attempt = play.attempt();
    EXPECT_EQ(test::playInputs(game, start(game, stage), attempt.inputs, attempt.ticks).over(),
              !window.safe && window.ticks == 0)
        << seed;
    windows += window.ticks > 0 ? 1 : 0;
  }
  EXPECT_GT(windows, 30);
}

TEST(WindowCurve, SpansTheSpeeds) {
  std::vector<TimingWindow> curve;
  for (const double speed : singleSpeeds(speedsOf(classicGame()), 0)) {
    curve.push_back(bestWindow(classicGame(), {1, 3, 90, 0}, speed));
  }
  ASSERT_GT(curve.size(), 60U);
  EXPECT_DOUBLE_EQ(curve.front().speed, 6.18);
  EXPECT_DOUBLE_EQ(curve.back().speed, 13);
  EXPECT_LT(curve.front().ticks, curve.back().ticks);
}

TEST(Approach, TakesOffInItsZoneAndLandsBeyondTheObstacle) {
  const Approach approach = approachOf(classicGame(), stageOf(classicGame(), {1, 3, 90, 0}, 7));
  EXPECT_FALSE(approach.crashes);
  EXPECT_EQ(approach.zoneRight - approach.zoneLeft, 7 * (approach.window.ticks - 1));
  EXPECT_GT(approach.arc.front().x, approach.zoneLeft);
  EXPECT_LT(approach.arc.front().x, approach.zoneRight);
  EXPECT_GT(approach.arc.back().x, 75);
  EXPECT_EQ(approach.arc.back().y, classicGame().trex().ground());
}

TEST(Approach, ShowsTheCrashWhenNothingWorks) {
  const sim::Game game = compile(test::packOfTypes(test::blockType("WALL", 20, 130)));
  const Approach approach = approachOf(game, stageOf(game, {0, 1, 10, 0}, 7));
  EXPECT_TRUE(approach.crashes);
  EXPECT_EQ(approach.arc.back().pose, sim::Pose::Jumping);
}

}  // namespace
}  // namespace rexbox::analysis
