#include <gmock/gmock.h>

#include "support/process.hpp"

namespace rexbox::test {
namespace {

TEST(SolveCommand, PrintsASealedReplayThatPlaysFromAnyFolder) {
  const TempFolder folder;
  folder.writeMod("mods/quick", {}, {}, R"({"speed": 8})");
  const Output solved = runRexbox({"solve", "mods/quick", "--seed", "18446744073709551615",
                                   "--ticks", "900", "--slow", "--audio-cues"},
                                  folder.path());
  ASSERT_EQ(solved.exitCode, 0) << solved.err;
  const TempFolder elsewhere;
  const Output played =
      runRexbox({"replay", elsewhere.write("run.json", solved.out).string(), "--trace"});
  EXPECT_EQ(played.exitCode, 0);
  EXPECT_THAT(played.out, testing::HasSubstr("\n900 "));
  EXPECT_THAT(played.out, testing::Not(testing::HasSubstr("crash")));
  EXPECT_THAT(solved.out,
              testing::AllOf(testing::HasSubstr("slow"), testing::HasSubstr("stateHash")));
}

TEST(SolveCommand, NamesABundledPackByItsName) {
  const Output solved = runRexbox({"solve", "classic", "--seed", "7", "--ticks", "0"});
  EXPECT_EQ(parseJson(solved.out)["pack"].text(), "classic");
}

TEST(SolveCommand, NamesAPackFromTheReplaysFolderSoThatAProjectCanMove) {
  const TempFolder temp;
  temp.writeMod("game/mods/canyon", "{}");
  temp.write("game/.git/HEAD", "");
  temp.write("game/runs/run.json", "");
  const std::string solve =
      (binFolder() / "rexbox").string() + " solve mods/canyon --seed 1 --ticks 9";
  EXPECT_EQ(parseJson(run({"sh", "-c", solve + " | cat"}, temp / "game").out)["pack"],
            "mods/canyon");
  run({"sh", "-c", solve + " > runs/run.json"}, temp / "game");
  std::filesystem::rename(temp / "game", temp / "moved");
  EXPECT_EQ(parseJson(contentOf(temp / "moved/runs/run.json"))["pack"], "../mods/canyon");
  EXPECT_EQ(runRexbox({"replay", temp / "moved/runs/run.json", "--verify"}).exitCode, 0);
}

TEST(SolveCommand, PrintsTheFirstTickThatNothingSurvives) {
  const Output solved = runRexbox(
      {"solve", fixture("reference/packs/wall").string(), "--seed", "1", "--ticks", "270"});
  EXPECT_EQ(solved.exitCode, 1);
  EXPECT_EQ(solved.out, "{\"deadAt\": 270}\n");
  EXPECT_THAT(solved.err, testing::HasSubstr("WALL"));
}

TEST(SolveCommand, TellsAWrongCallFromAMissingPack) {
  EXPECT_EQ(runRexbox({"solve", "classic", "--seed", "1"}).exitCode, 2);
  EXPECT_EQ(runRexbox({"solve", "classic", "--seed", "1", "--ticks", "-5"}).exitCode, 2);
  const Output missing = runRexbox({"solve", "nowhere", "--seed", "1", "--ticks", "5"});
  EXPECT_EQ(missing.exitCode, 1);
  EXPECT_EQ(missing.out, "");
}

}  // namespace
}  // namespace rexbox::test
