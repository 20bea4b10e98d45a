#include <fmt/format.h>
#include <gmock/gmock.h>

#include "runner/fairness/fairness.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/solver/courses.hpp"
#include "runner/timing/haul.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

using test::blockType;
using testing::ElementsAre;

constexpr const char* steady = R"("rules": {"maxSpeed": 6})";
constexpr const char* coinType =
    R"({"type": "COIN", "width": 9, "height": 9, "yPos": 100, "weight": 0,
    "collisionBoxes": [{"x": 0, "y": 0, "width": 9, "height": 9, "kind": "pickup"}]})";

pack::Pack courseOf(const std::string& manifest, const std::string& types,
                    const std::string& patterns = "", const std::string& trex = "") {
  return test::format2Mod(
      manifest,
      fmt::format(
          R"({{"remove": ["CACTUS_SMALL", "CACTUS_LARGE", "PTERODACTYL"], "types": [{}], "patterns": [{}]}})",
          types, patterns),
      trex);
}

std::vector<std::string> findingsOf(const pack::Pack& pack) {
  std::vector<std::string> codes;
  for (const FairnessFinding& found : checkFairness(pack, {.seeds = 0}).findings) {
    codes.push_back(found.diagnostic.code);
  }
  return codes;
}

TEST(FairnessOfFormat2, AnAirJumpIsAPlainAction) {
  const std::string wall = blockType("WALL", 20, 100, R"("minGap": 600)");
  EXPECT_THAT(findingsOf(courseOf(steady, wall)),
              ElementsAre("impossible-obstacle", "impossible-course"));
  const pack::Pack pack = courseOf(steady, wall, "", R"({"airJumps": 1})");
  EXPECT_EQ(bestWindow(compile(pack), {0, 1, 40}, 6).action, Action::DoubleJump);
  EXPECT_EQ(checkFairness(pack, {.seeds = 1}).runs.at(0).outcome, RunOutcome::Plain);
}

TEST(FairnessOfFormat2, AnObstacleIsJudgedWhereItsPathHasIt) {
  const auto wall = [](int lift) {
    return blockType(
        "WALL", 20, 300,
        fmt::format(R"("motion": {{"by": "distance", "path": [[0, 0, 0], [300, 0, {}]]}})", -lift));
  };
  EXPECT_THAT(findingsOf(courseOf(steady, wall(5))),
              ElementsAre("impossible-obstacle", "impossible-course"));
  EXPECT_THAT(findingsOf(courseOf(steady, wall(60))), testing::IsEmpty());
}

TEST(FairnessOfFormat2, AFollowerStartsItsPathWhenItWouldSpawn) {
  for (const char* clock : {"tick", "distance"}) {
    const sim::Game game = compile(courseOf(
        R"("rules": {"maxSpeed": 6, "maxGapCoefficient": 1})",
        blockType("A", 20, 20,
                  fmt::format(R"("motion": {{"by": "{}", "path": [[0, 0, 0], [99, 40, -90]]}})",
                              clock))));
    sim::Course real = start(game, 1).course;
    sim::Course staged = start(game, stageOf(game, {0, 1, 120}, {0, 1, 120}, 6)).course;
    sim::CourseTick tick;
    while (real.spawned == 0) {
      stepCourse(game, real, tick);
    }
    for (int ticks = 0; ticks < 60; ++ticks) {
      stepCourse(game, real, tick);
      stepCourse(game, staged, tick);
    }
    EXPECT_EQ(std::pair(staged.obstacles[1].x, staged.obstacles[1].y),
              std::pair(real.obstacles[1].x, real.obstacles[1].y));
  }
}

TEST(FairnessOfFormat2, APatternIsBlamedAtItsEntryAndItsRemedyWorks) {
  pack::Pack pack = courseOf(
      "", blockType("ROCK", 20, 20, R"("weight": 0)"),
      R"({"name": "FIELD", "minGap": 300, "parts": [{"type": "ROCK"}, {"type": "ROCK", "x": 60}, {"type": "ROCK", "x": 130}]})");
  const FairnessFinding found = checkFairness(pack, {.seeds = 0}).findings.at(0);
  EXPECT_EQ(found.diagnostic.pointer, "/patterns/0");
  EXPECT_EQ(found.replay.stage.value().obstacles.size(), 3U);
  ASSERT_EQ(found.remedy.value().type + " " + found.remedy->field, "FIELD minSpeed");
  pack.patterns[0].minSpeed = found.remedy->value.number();
  EXPECT_TRUE(checkFairness(pack, {.seeds = 0}).fair());
}

TEST(FairnessOfFormat2, APatternThatIsTooDenseAtEverySpeedIsSpreadAroundItsCoins) {
  pack::Pack pack = courseOf(
      steady, blockType("ROCK", 60, 30, R"("weight": 0)") + ", " + coinType,
      R"({"name": "FIELD", "minGap": 400, "parts": [{"type": "ROCK"}, {"type": "COIN", "x": 20, "yPos": 40},
          {"type": "COIN", "x": 50, "yPos": 40}, {"type": "ROCK", "x": 100},
          {"type": "ROCK", "x": 200}, {"type": "ROCK", "x": 300}]})");
  const FairnessReport report = checkFairness(pack, {.seeds = 0});
  ASSERT_EQ(report.proof.result, ProofResult::Refuted);
  for (const FairnessFinding& found : report.findings) {
    ASSERT_EQ(found.remedy.value().field, "parts") << found.diagnostic.code;
    EXPECT_THAT(found.diagnostic.remedy, testing::HasSubstr("px more between the parts of FIELD"));
  }
  const Remedy& remedy = *report.findings.at(0).remedy;
  applyRemedy(pack, remedy);
  EXPECT_EQ(pack.patterns[0].parts[2].x, 50);
  EXPECT_EQ(pack.patterns[0].parts[3].x, 100 + remedy.spread);
  EXPECT_TRUE(checkFairness(pack, {.seeds = 0}).fair());
}

TEST(FairnessOfFormat2, AnErrorThatNoOneChangeCuresSaysWhatToTry) {
  const pack::Pack pack = courseOf(steady, blockType("WALL", 20, 300, R"("weight": 0)"),
                                   R"({"name": "P", "parts": [{"type": "WALL"}]})");
  const FairnessFinding found = checkFairness(pack, {.seeds = 0}).findings.at(0);
  EXPECT_FALSE(found.remedy);
  EXPECT_THAT(found.diagnostic.remedy, testing::StartsWith("try the pattern"));
}

TEST(FairnessOfFormat2, APlatformIsTakenLongBeforeTheWallThatItIsFor) {
  const std::string types =
      blockType("WALL", 20, 110, R"("weight": 0)") +
      R"(, {"type": "DECK", "width": 400, "height": 4, "yPos": 82, "weight": 0,
      "collisionBoxes": [{"x": 0, "y": 0, "width": 400, "height": 4, "kind": "push"}]})";
  const sim::Game game = compile(courseOf(
      steady, types, R"({"name": "P", "parts": [{"type": "DECK"}, {"type": "WALL", "x": 420}]})",
      R"({"maxJumpHeight": -100})"));
  const TimingWindow window = bestWindow(game, {2}, 6);
  EXPECT_TRUE(window.fair());
  EXPECT_EQ(window.actions, 2);
}

TEST(FairnessOfFormat2, TheBestHaulKnowsWhichCoinsOneRunCanTake) {
  const pack::Pack pack = courseOf(steady, coinType, R"({"name": "P", "parts": [{"type": "COIN"},
      {"type": "COIN", "x": 300, "yPos": 130}, {"type": "COIN", "x": 300, "yPos": 5}, {"type": "COIN", "x": 320, "yPos": 5},
      {"type": "COIN", "x": 90, "yPos": -90}]})");
  const sim::Game game = compile(pack);
  EXPECT_THAT(bestHaul(game, stageOf(game, {1}, 6)).taken, ElementsAre(0, 2, 3));
  EXPECT_THAT(checkFairness(pack, {.seeds = 0}).findings.at(0).diagnostic.message,
              testing::HasSubstr("collects part 5 of P"));
}

TEST(FairnessOfFormat2, OnlyWhatCanMeetIsJudged) {
  const std::string types =
      blockType("LOG", 170, 10, R"("weight": 0)") + "," + blockType("ROCK", 10, 10);
  const auto from = [&](int score, int finish) {
    return findingsOf(courseOf(
        fmt::format(
            R"("rules": {{"finish": {}}}, "levels": [{{"from": {}, "weights": {{"LOG": 1}}}}])",
            finish, score),
        types));
  };
  EXPECT_THAT(from(10, 0), testing::Not(testing::IsEmpty()));
  EXPECT_THAT(from(900, 0), testing::IsEmpty());
  EXPECT_THAT(from(10, 5), testing::IsEmpty());
}

TEST(FairnessOfFormat2, EmberGetsHarderLevelByLevelAndEndsInThreeToFourMinutes) {
  const FairnessReport report = checkFairness(test::loadGood("ember"), {.seeds = 0});
  ASSERT_EQ(report.levels.size(), 4U);
  for (const std::size_t level : {1U, 2U}) {
    EXPECT_LT(report.levels[level].meanMs, report.levels[level - 1].meanMs);
    EXPECT_LT(report.levels[level].tightest.value().ticks,
              report.levels[level - 1].tightest.value().ticks);
  }
  EXPECT_TRUE(report.coverage.runsReachFinish);
  EXPECT_NEAR(report.coverage.runTicks, 210 * 60, 30 * 60);
}

}  // namespace
}  // namespace rexbox::analysis
