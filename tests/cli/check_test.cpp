#include <gmock/gmock.h>

#include "support/process.hpp"

namespace rexbox::test {
namespace {

TEST(CheckCommand, PassesClassicAndSaysWhatItSampled) {
  const Output checked = runRexbox({"check", "classic", "--require-proof"});
  EXPECT_EQ(checked.exitCode, 0);
  for (const char* phrase : {"CACTUS_LARGE x3", "144 of 144 ordered pairs", "4 sampled seeds",
                             "0 errors", "Proof: proved"}) {
    EXPECT_THAT(checked.out, testing::HasSubstr(phrase));
  }
}

TEST(CheckCommand, WritesAReplayOfEachFinding) {
  const TempFolder folder;
  const Output checked = runRexbox(
      {"check", fixture("reference/packs/wall").string(), "--seeds", "0", "--replays", "found"},
      folder.path());
  EXPECT_EQ(checked.exitCode, 1);
  EXPECT_THAT(checked.out, testing::ContainsRegex("obstacles.json:3:5: error: .*WALL"));
  const std::string file = "found/1-impossible-obstacle.replay.json";
  EXPECT_THAT(checked.out, testing::HasSubstr("rexbox replay " + file + " --watch"));
  const Output played = runRexbox({"replay", file, "--trace"}, folder.path());
  EXPECT_THAT(played.out, testing::ContainsRegex("crash .*WALL"));
}

std::vector<std::string> keysInReport(const json::Value& object) {
  std::vector<std::string> keys;
  for (const json::Member& member : object.members()) {
    keys.push_back(member.key);
  }
  return keys;
}

TEST(CheckCommand, KeepsTheDocumentedJson) {
  using testing::ElementsAre;
  const Output checked =
      runRexbox({"check", fixture("reference/packs/fence").string(), "--json", "--seeds", "1"});
  EXPECT_EQ(checked.exitCode, 1);
  const json::Value report = parseJson(checked.out);
  EXPECT_THAT(keysInReport(report),
              ElementsAre("format", "fair", "errors", "warnings", "options", "coverage", "findings",
                          "obstacles", "pairs", "runs", "levels", "proof", "proofText"));
  EXPECT_EQ(report["proof"].text(), "refuted");
  const json::Value& finding = report["findings"].items().at(0);
  EXPECT_THAT(keysInReport(finding),
              ElementsAre("severity", "code", "message", "file", "line", "column", "obstacles",
                          "speeds", "window", "remedy", "replay"));
  EXPECT_EQ(finding["remedy"]["field"].text(), "minGap");
  EXPECT_THAT(keysInReport(report["obstacles"].items().at(0)["tightest"]),
              ElementsAre("speed", "action", "actions", "ticks", "ms", "accelerates"));
  EXPECT_EQ(report["runs"].items().at(0)["deadAt"].integer(), 614);
}

TEST(CheckCommand, FailsOnAWarningOnlyWhenStrict) {
  const TempFolder folder;
  const std::string mod =
      folder
          .writeMod(
              "mod",
              R"({"remove": ["CACTUS_SMALL", "CACTUS_LARGE"], "types": [{"type": "PTERODACTYL", "yPos": -60}]})")
          .string();
  EXPECT_EQ(runRexbox({"check", mod, "--seeds", "0"}).exitCode, 0);
  EXPECT_EQ(runRexbox({"check", mod, "--seeds", "0", "--strict"}).exitCode, 1);
}

TEST(CheckCommand, FailsOnAnUnknownProofOnlyWhenOneIsRequired) {
  const TempFolder folder;
  const std::string mod = folder.writeMod("mod", R"({"remove": ["CACTUS_LARGE", "PTERODACTYL"]})");
  folder.write("mod/pack.json", R"({"format": 1, "name": "Slow", "extends": "classic",
      "rules": {"acceleration": 0.000001}})");
  const Output checked = runRexbox({"check", mod, "--seeds", "0", "--json"});
  EXPECT_EQ(checked.exitCode, 0);
  EXPECT_EQ(parseJson(checked.out)["proof"].text(), "unknown");
  EXPECT_EQ(runRexbox({"check", mod, "--seeds", "0", "--require-proof"}).exitCode, 1);
}

TEST(SolveCommand, ConfirmsTheCourseOfARefutation) {
  const TempFolder folder;
  const std::string fence = fixture("reference/packs/fence").string();
  runRexbox({"check", fence, "--seeds", "0", "--replays", "found"}, folder.path());
  const std::string file = "found/1-impossible-course.replay.json";
  const Output solved = runRexbox({"solve", fence, "--course", file}, folder.path());
  EXPECT_EQ(solved.exitCode, 1);
  EXPECT_EQ(parseJson(solved.out)["deadAt"], parseJson(contentOf(folder / file))["ticks"]);
}

TEST(SolveCommand, SolvesChosenSpawnsInAReplayOfFormat2) {
  const std::string file = fixture("formats/2/spawns.replay.json").string();
  EXPECT_EQ(runRexbox({"replay", file, "--verify"}).exitCode, 0);
  const Output solved = runRexbox({"solve", "classic", "--course", file});
  EXPECT_EQ(solved.exitCode, 0);
  EXPECT_EQ(parseJson(solved.out)["spawns"], parseJson(contentOf(file))["spawns"]);
  EXPECT_EQ(runRexbox({"solve", "classic", "--course", file, "--seed", "1"}).exitCode, 2);
}

TEST(CheckCommand, TakesTheLimitAndTheModeFromFlags) {
  const Output checked =
      runRexbox({"check", "classic", "--json", "--seeds", "0", "--slow", "--min-window", "2000"});
  EXPECT_EQ(checked.exitCode, 1);
  EXPECT_EQ(parseJson(checked.out)["obstacles"].items().at(0)["speeds"].items().at(1).number(), 9);
}

}  // namespace
}  // namespace rexbox::test
