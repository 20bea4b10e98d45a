#include <gmock/gmock.h>

#include "runner/fairness/fairness.hpp"
#include "runner/fairness/wording.hpp"
#include "runner/proof/trials.hpp"
#include "runner/solver/courses.hpp"
#include "runner/solver/solver.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

using testing::HasSubstr;

/// A stump that shoots up for a moment, at an age that only some ticks of spawning bring to the
/// T-rex.
pack::Pack snapper() {
  return test::packOfTypes(
      R"({"type": "SNAPPER", "width": 12, "height": 130, "yPos": 10, "minGap": 200,
          "collisionBoxes": [[0, 105, 12, 25]], "sprite": {"image": "classic/cactus-large.png", "frames": [
            {"x": 0, "y": 0, "width": 25, "height": 50, "duration": 1600},
            {"x": 0, "y": 0, "width": 25, "height": 50, "duration": 34,
             "collisionBoxes": [[0, -200, 12, 330]]}]}})",
      {}, R"({"speed": 5, "maxSpeed": 7, "acceleration": 0.004, "clearTime": 500})");
}

TEST(Proof, RefutesWhatOnlySomeTicksOfSpawningMakeImpossible) {
  const pack::Pack pack = snapper();
  const FairnessReport report = checkFairness(pack, {.seeds = 0});
  ASSERT_EQ(report.proof.result, ProofResult::Refuted);
  EXPECT_FALSE(report.fair());
  const auto found = std::ranges::find(report.findings, "impossible-course",
                                       [](const auto& each) { return each.diagnostic.code; });
  ASSERT_NE(found, report.findings.end());
  const sim::Game game = compile(pack);
  EXPECT_TRUE(found->replay.isSeeded());
  EXPECT_TRUE(play(found->replay, game).crashed());
  EXPECT_EQ(Solver(startOf(found->replay, game), found->replay.ticks).work(game), Verdict::Dead);

  const Remedy& remedy = found->remedy.value();
  ASSERT_EQ(remedy.field, "minSpeed");
  std::vector<sim::ObstacleType> types = game.types();
  types[0].minSpeed = remedy.value.number();
  EXPECT_EQ(prove(test::changed(game, game.rules(), types)).result, ProofResult::Proved);
}

TEST(Proof, FollowsLatenessThroughAChainOfPairsThatCanEachBePassed) {
  const pack::Pack fence = test::loadGood(test::fixture("reference/packs/fence"));
  const FairnessReport report = checkFairness(fence, {.seeds = 0});
  ASSERT_EQ(report.proof.result, ProofResult::Refuted);
  EXPECT_GT(report.proof.suspects.size(), 2U);
  EXPECT_EQ(report.count(json::Severity::Error), 1);
  EXPECT_EQ(report.findings.front().diagnostic.code, "impossible-course");
}

TEST(Proof, NeedNotGoBeyondTheFinish) {
  const sim::Game endless = compile(test::packOfTypes(
      test::blockType("STUMP", 10, 20) + "," + test::blockType("WALL", 30, 400, R"("minSpeed": 7)"),
      {}, R"({"acceleration": 0.002})"));
  EXPECT_EQ(prove(endless).result, ProofResult::Refuted);
  sim::Rules rules = endless.rules();
  rules.finish = 70;
  const sim::Game finite = test::changed(endless, rules, endless.types());
  EXPECT_THAT(describe(finite, prove(finite)), HasSubstr("survived, to the finish"));
}

TEST(Proof, SaysHowFarItCameWhenItsBudgetRunsOut) {
  const sim::Game game = compile(test::loadGood("classic"));
  const Proof proof = prove(game, {.budget = 200'000});
  EXPECT_EQ(proof.result, ProofResult::Unknown);
  EXPECT_EQ(proof.gap, Gap::OutOfBudget);
  EXPECT_THAT(describe(game, proof), HasSubstr("tick " + std::to_string(proof.reached)));
}

TEST(Proof, IsUnknownWhereOnlyBeingShovedSurvives) {
  const sim::Game game = compile(test::packOfTypes(
      R"({"type": "GATE", "width": 10, "height": 400, "yPos": -260, "minGap": 900,
          "collisionBoxes": [{"x": 0, "y": 0, "width": 10, "height": 400, "kind": "push"}],
          "sprite": {"image": "classic/cactus-large.png", "frames": [
            {"x": 0, "y": 0, "width": 25, "height": 50, "duration": 1520},
            {"x": 0, "y": 0, "width": 25, "height": 50, "duration": 9000,
             "collisionBoxes": [[0, 0, 1, 1]]}]}})",
      {}, R"({"acceleration": 0, "clearTime": 0})"));
  const Proof proof = prove(game, {.budget = 4'000'000});
  EXPECT_EQ(test::findDeadCourse(game, 1), "");
  EXPECT_EQ(proof.gap, Gap::Doubt);
  EXPECT_THAT(describe(game, proof), HasSubstr("GATE can spawn"));
}

}  // namespace
}  // namespace rexbox::analysis
