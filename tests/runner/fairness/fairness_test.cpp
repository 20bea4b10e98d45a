#include "runner/fairness/fairness.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "runner/fairness/wording.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/solver/courses.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const FairnessOptions withoutRuns{.seeds = 0};

std::vector<std::string> codesOf(const FairnessReport& report) {
  std::vector<std::string> codes;
  codes.reserve(report.findings.size());
  for (const FairnessFinding& found : report.findings) {
    codes.push_back(found.diagnostic.code);
  }
  return codes;
}

/// The remedy as a field of a type's entry.
std::string fieldOf(const FairnessFinding& found) {
  return fmt::format("\"{}\": {}", found.remedy.value().field, json::format(found.remedy->value));
}

bool crashesInReplay(const pack::Pack& pack, const FairnessFinding& found) {
  const sim::Game game = compile(pack, found.replay.mode);
  const sim::State last = play(found.replay, game);
  EXPECT_EQ(describeMismatch(found.replay, game, last), "");
  return last.over();
}

TEST(Fairness, NoBundledPackHasErrors) {
  for (const pack::CatalogEntry& entry : pack::knownPacks()) {
    const FairnessReport report = checkFairness(test::loadGood(entry.folder.string()));
    EXPECT_TRUE(report.fair()) << json::describe(diagnosticsOf(report));
    EXPECT_EQ(report.coverage.pairsChecked, report.coverage.pairs) << entry.id;
    EXPECT_EQ(report.coverage.undecided, 0U) << entry.id;
    EXPECT_EQ(report.proof.result, ProofResult::Proved) << entry.id;
  }
}

TEST(Fairness, AWallIsImpossibleAndItsReplayCrashes) {
  const pack::Pack pack = test::packOfTypes(test::blockType("WALL", 20, 130));
  const FairnessReport report = checkFairness(pack, {.seeds = 1});
  ASSERT_THAT(codesOf(report), ElementsAre("impossible-obstacle", "impossible-course"));
  EXPECT_THAT(report.findings[0].diagnostic.message, HasSubstr("WALL at speeds 6.18 to 13"));
  EXPECT_THAT(report.findings[0].diagnostic.file, HasSubstr("obstacles.json"));
  EXPECT_TRUE(crashesInReplay(pack, report.findings[0]));
  EXPECT_EQ(report.runs[0].outcome, RunOutcome::Unbeatable);
}

TEST(Fairness, WhatOnlyGlidingClearsIsAnError) {
  const pack::Pack pack = test::packOfTypes(test::blockType("POOL", 210, 6));
  const FairnessReport report = checkFairness(pack, withoutRuns);
  ASSERT_THAT(codesOf(report), ElementsAre("no-plain-action"));
  EXPECT_FALSE(crashesInReplay(pack, report.findings[0]));
}

TEST(Fairness, TheSuggestedMinSpeedIsTheLowestThatWorks) {
  for (const bool slow : {false, true}) {
    const FairnessOptions options{.mode = {.slow = slow}, .seeds = 0};
    const auto reportWith = [&](const std::string& more) {
      return checkFairness(test::packOfTypes(test::blockType("LOG", 230, 30, more)), options);
    };
    const FairnessReport report = reportWith("");
    ASSERT_FALSE(report.fair());
    const FairnessFinding& found = report.findings[0];
    ASSERT_EQ(found.remedy.value().field, "minSpeed");
    EXPECT_THAT(found.diagnostic.remedy, HasSubstr("makes this fair"));
    EXPECT_TRUE(reportWith(fieldOf(found)).fair());
    EXPECT_FALSE(
        reportWith(fmt::format("\"minSpeed\": {}", found.remedy->value.number() - 0.2)).fair());
  }
}

TEST(Fairness, GroupsThatAreTooWideAreCuredByMultipleSpeed) {
  const auto reportWith = [](const std::string& more) {
    return checkFairness(test::packOfTypes(test::blockType("HEDGE", 60, 30, more)), withoutRuns);
  };
  const FairnessReport report = reportWith(R"("multipleSpeed": 0)");
  ASSERT_FALSE(report.fair());
  EXPECT_EQ(report.findings[0].obstacles[0].size, 3);
  EXPECT_EQ(report.findings[0].remedy.value().field, "multipleSpeed");
  EXPECT_TRUE(reportWith(fieldOf(report.findings[0])).fair());
}

TEST(Fairness, TheWindowLimitIsAdjustable) {
  const pack::Pack pack = test::packOfTypes(test::blockType("ROCK", 70, 50, R"("minGap": 400)"));
  EXPECT_TRUE(checkFairness(pack, withoutRuns).fair());
  EXPECT_THAT(codesOf(checkFairness(pack, {.minWindowMs = 250, .seeds = 0})),
              ElementsAre("narrow-window"));
}

TEST(Fairness, WholeRunsCatchTheFence) {
  const pack::Pack pack = test::loadGood(test::fixture("reference/packs/fence").string());
  const FairnessReport report = checkFairness(pack, {.seeds = 2});
  ASSERT_FALSE(report.fair());
  const FairnessFinding& found = report.findings[0];
  EXPECT_EQ(found.diagnostic.code, "unbeatable-run");
  EXPECT_EQ(found.replay.ticks, 354U);
  EXPECT_TRUE(crashesInReplay(pack, found));
  EXPECT_TRUE(
      checkFairness(test::packOfTypes(test::blockType("POST", 4, 30, fieldOf(found))), {.seeds = 2})
          .fair());
}

std::string postThenCurtain(const std::string& gap) {
  return test::blockType("POST", 4, 70, gap) + R"(, {"type": "CURTAIN", "width": 4, "height": 205,
      "yPos": -100, "minGap": 600, "collisionBoxes": [[0, 0, 4, 205]]})";
}

TEST(Fairness, APairThatNothingPassesIsAnError) {
  const std::string rules = R"({"maxSpeed": 7, "maxObstacleDuplication": 1})";
  const pack::Pack pack = test::packOfTypes(postThenCurtain(R"("minGap": 0)"), {}, rules);
  const FairnessReport report = checkFairness(pack, withoutRuns);
  ASSERT_THAT(codesOf(report), ElementsAre("impossible-pair", "impossible-course"));
  EXPECT_THAT(report.findings[0].diagnostic.message, HasSubstr("CURTAIN can follow POST"));
  EXPECT_TRUE(crashesInReplay(pack, report.findings[0]));
  EXPECT_EQ(report.coverage.pairs, 2U);

  const auto codesWith = [&](const std::string& gap) {
    return codesOf(checkFairness(test::packOfTypes(postThenCurtain(gap), {}, rules), withoutRuns));
  };
  EXPECT_THAT(codesWith(fieldOf(report.findings[0])), IsEmpty());
  EXPECT_THAT(
      codesWith(fmt::format("\"minGap\": {}", report.findings[0].remedy->value.number() - 10)),
      ElementsAre("tight-pair"));
}

TEST(Fairness, WarnsOfTooLittleTimeToReact) {
  const pack::Pack pack =
      test::packOfTypes(test::blockType("ROCK", 40, 30), {}, R"({"speed": 20, "maxSpeed": 34})");
  const FairnessReport report = checkFairness(pack, withoutRuns);
  ASSERT_THAT(codesOf(report), ElementsAre("short-reaction"));
  EXPECT_EQ(report.findings[0].remedy.value().field, "maxSpeed");
}

constexpr const char* highStar =
    R"({"type": "STAR", "width": 20, "height": 20, "yPos": -60, "minGap": 400,
    "collisionBoxes": [{"x": 0, "y": 0, "width": 20, "height": 20, "kind": "pickup"}]})";

TEST(Fairness, WarnsOfAPickupOutOfReachUnlessSilenced) {
  pack::Pack pack = test::packOfTypes(highStar);
  const FairnessReport report = checkFairness(pack, withoutRuns);
  ASSERT_THAT(codesOf(report), ElementsAre("untouchable"));
  EXPECT_TRUE(report.fair());
  EXPECT_EQ(report.findings[0].remedy.value().field, "yPos");
  pack.silence.emplace_back("untouchable");
  EXPECT_THAT(codesOf(checkFairness(pack, withoutRuns)), IsEmpty());
}

TEST(Fairness, APlatformBringsAPickupWithinReach) {
  const std::string ledge = R"({"type": "LEDGE", "width": 20, "height": 6, "yPos": 70, "minGap": 0,
      "collisionBoxes": [{"x": 0, "y": 0, "width": 20, "height": 6, "kind": "push"}]}, )";
  const std::string trex = R"({"maxJumpHeight": -100})";
  EXPECT_THAT(codesOf(checkFairness(test::packOfTypes(highStar, trex), withoutRuns)),
              ElementsAre("untouchable"));
  EXPECT_THAT(codesOf(checkFairness(test::packOfTypes(ledge + highStar, trex), withoutRuns)),
              IsEmpty());
}

TEST(Fairness, APackWithNothingToSpawnIsFair) {
  const pack::Pack pack = test::packOfTypes(test::blockType("WALL", 20, 130, R"("minSpeed": 99)"));
  const FairnessReport report = checkFairness(pack, {.seeds = 1});
  EXPECT_THAT(codesOf(report), IsEmpty());
  EXPECT_EQ(report.coverage.variants, 0U);
}

TEST(Fairness, ASceneTooLongToJudgeIsCountedAsUndecided) {
  const pack::Pack pack = test::packOfTypes(test::blockType("SEA", 100'000, 5));
  const FairnessReport report = checkFairness(pack, withoutRuns);
  EXPECT_THAT(codesOf(report), testing::Contains("undecided"));
  EXPECT_THAT(describeCoverage(compile(pack), report), HasSubstr("may hide errors"));
}

TEST(Fairness, ALargePackSaysWhatWasOnlySampled) {
  std::string types = test::blockType("WALL", 20, 130);
  for (int index = 1; index < 300; ++index) {
    types += ", " + test::blockType(fmt::format("ROCK_{}", index), 20, 20, R"("minGap": 900)");
  }
  const pack::Pack pack = test::packOfTypes(types, {}, R"({"speed": 13})");
  const FairnessReport report = checkFairness(pack, withoutRuns);
  EXPECT_THAT(codesOf(report), ElementsAre("impossible-obstacle", "impossible-course"));
  EXPECT_THAT(describeCoverage(compile(pack), report),
              testing::AllOf(HasSubstr("  300 of 300 obstacles"),
                             HasSubstr("only a sample, 4096 of 90000 ordered pairs")));
}

TEST(Fairness, TheReportDoesNotDependOnTheNumberOfThreads) {
  const pack::Pack pack =
      test::packOfTypes(postThenCurtain(R"("minGap": 100)"), {}, R"({"maxSpeed": 7})");
  std::size_t calls = 0;
  const auto jsonWith = [&](int threads) {
    const FairnessOptions options{
        .seeds = 0, .threads = threads, .progress = [&](auto...) { ++calls; }};
    return json::format(toJson(compile(pack), options, checkFairness(pack, options)));
  };
  EXPECT_EQ(jsonWith(1), jsonWith(4));
  EXPECT_GT(calls, 0U);
}

}  // namespace
}  // namespace rexbox::analysis
