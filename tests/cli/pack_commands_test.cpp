#include <gmock/gmock.h>

#include "base/io/folders.hpp"
#include "support/process.hpp"

namespace rexbox::test {
namespace {

TEST(CommandLine, AWrongCallExitsWithTwoAndPrintsNoResult) {
  for (const auto& call : std::vector<std::vector<std::string>>{{"validate"},
                                                                {"show", "a", "b"},
                                                                {"--nope"},
                                                                {"play", "--seed", "-1"},
                                                                {"--seed", "1x"},
                                                                {"replay"},
                                                                {"valdate", "classic"}}) {
    const Output output = runRexbox(call);
    EXPECT_EQ(output.exitCode, 2) << call.back();
    EXPECT_EQ(output.out, "");
    EXPECT_THAT(output.err, testing::StartsWith("error: "));
  }
}

TEST(CommandLine, EveryCommandHasExamplesAManualEntryCompletionAndDocs) {
  const std::string manual = runRexbox({"--man"}).out;
  const std::string docs = contentOf(sourceFolder() / "docs/commands.md");
  const std::string completion = runRexbox({"--completion", "bash"}).out;
  const std::string names =
      run({"bash", "-c",
           completion + "COMP_WORDS=(rexbox ''); COMP_CWORD=1; _rexbox; echo ${COMPREPLY[*]}"})
          .out;
  for (const std::string name : {"play", "list", "new", "show", "validate", "replay", "solve",
                                 "check", "fit", "import", "export"}) {
    EXPECT_THAT(runRexbox({name, "--help"}).out, testing::HasSubstr("Examples:\n  rexbox " + name));
    EXPECT_THAT(manual, testing::HasSubstr(".SS " + name));
    EXPECT_THAT(names, testing::HasSubstr(name));
    EXPECT_THAT(docs, testing::HasSubstr("`rexbox " + name));
  }
  EXPECT_THAT(runRexbox({"--version"}).out,
              testing::MatchesRegex("rexbox [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(ValidateCommand, FailsOnErrorsAndOnWarningsOnlyIfStrict) {
  const TempFolder folder;
  folder.writeMod("warned", R"({"stray": 1})");
  folder.writeMod("broken", "[]");
  const Output warned = runRexbox({"validate", "warned"}, folder.path());
  EXPECT_EQ(warned.exitCode, 0);
  EXPECT_THAT(warned.out,
              testing::StartsWith("warned/obstacles.json:1:2: warning: unknown key `stray`"));
  EXPECT_EQ(runRexbox({"validate", "warned", "--strict"}, folder.path()).exitCode, 1);

  const Output both =
      runRexbox({"validate", "broken", "classic", "warned", "absent", "--json"}, folder.path());
  const json::Value report = parseJson(both.out);
  EXPECT_EQ(both.exitCode, 1);
  EXPECT_EQ(report["errors"].integer(), 2);
  EXPECT_EQ(report["warnings"].integer(), 1);
  EXPECT_EQ(report["findings"].items().at(0)["code"].text(), "wrong-type");
}

TEST(NewCommand, MakesAValidModWhoseSchemasExistAndNeverOverwrites) {
  const TempFolder folder;
  ASSERT_EQ(runRexbox({"new", "my mod"}, folder.path()).exitCode, 0);
  EXPECT_EQ(runRexbox({"validate", "my mod", "--strict"}, folder.path()).exitCode, 0);
  for (const char* name : pack::packFileNames) {
    EXPECT_TRUE(io::isFile(folder / "my mod" /
                           parseJson(contentOf(folder / "my mod" / name))["$schema"].text()));
  }
  folder.write("my mod/trex.json", "mine");
  EXPECT_EQ(runRexbox({"new", "my mod"}, folder.path()).exitCode, 1);
  EXPECT_EQ(contentOf(folder / "my mod/trex.json"), "mine");
}

TEST(ListCommand, ShowsABrokenPackWithItsFirstError) {
  ASSERT_TRUE(io::writeFile(io::userPackFolder() / "oops/pack.json", "{"));
  const Output output = runRexbox({"list"});
  std::filesystem::remove_all(io::userPackFolder());
  EXPECT_EQ(output.exitCode, 0);
  EXPECT_THAT(
      output.out,
      testing::AllOf(testing::StartsWith("classic "),
                     testing::ContainsRegex("oops +installed +broken: .*pack.json:1:2: error")));
}

TEST(ShowCommand, PrintsThePackAfterInheritance) {
  const json::Value shown =
      parseJson(runRexbox({"show", fixture("reference/packs/low-gravity")}).out);
  EXPECT_EQ(shown["rules"]["speed"].number(), 5);
  EXPECT_EQ(shown["rules"]["clearTime"].number(), 3000);
  EXPECT_EQ(shown["trex"]["collisionBoxes"]["RUNNING"].items().size(), 6U);
  EXPECT_EQ(shown["obstacles"]["types"].items().at(2)["minGap"].number(), 150);
  EXPECT_EQ(shown["obstacles"]["types"].items().at(3)["weight"].number(), 1);
}

TEST(ReplayCommand, PrintsTheTraceAloneAndExitsZeroOnACrash) {
  const Output output =
      runRexbox({"replay", fixture("reference/runs/no-input.replay.json"), "--trace"});
  EXPECT_EQ(output.exitCode, 0);
  EXPECT_EQ(output.out, contentOf(fixture("reference/runs/no-input.trace.txt")));
  EXPECT_EQ(runRexbox({"replay", "absent.json"}).exitCode, 1);
}

TEST(ReplayCommand, SaysWhenTheGameplayDataDiffersAndCanPinTheOutcome) {
  const std::string replay = fixture("formats/1/replay.json");
  const Output same = runRexbox({"replay", replay, "--verify"});
  EXPECT_EQ(same.exitCode, 0);
  EXPECT_EQ(same.err, "");
  const Output other = runRexbox({"replay", replay, "--pack", "classic"});
  EXPECT_EQ(other.exitCode, 0);
  EXPECT_THAT(other.err, testing::HasSubstr("different gameplay data"));
  EXPECT_EQ(runRexbox({"replay", replay, "--pack", "classic", "--verify"}).exitCode, 1);
}

}  // namespace
}  // namespace rexbox::test
