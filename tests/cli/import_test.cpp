#include <gmock/gmock.h>

#include "support/process.hpp"

namespace rexbox::cli {
namespace {

class ImportCommand : public testing::Test {
 protected:
  /// The fixture, then the flags, into the folder "mod".
  test::Output import(const std::string& name, std::vector<std::string> flags = {}) const {
    flags.insert(flags.begin(),
                 {"import", test::fixture("exchange/" + name).string(), "--into", "mod"});
    return test::runRexbox(flags, folder.path());
  }

  std::vector<std::string> addedTypes() const {
    const pack::Pack mod = test::loadGood((folder / "mod").string());
    std::vector<std::string> names;
    for (int type = 3; type < std::ssize(mod.types); ++type) {
      names.push_back(mod.type(type).name);
    }
    return names;
  }

  test::TempFolder folder;
};

TEST_F(ImportCommand, CreatesAPackAndThenAddsToIt) {
  const test::Output first = import("cave.tsj");
  EXPECT_EQ(first.exitCode, 0) << first.err;
  EXPECT_THAT(first.out, testing::HasSubstr("SLIME: new, 16 x 16, 2 frames; boxes from the file"));
  EXPECT_THAT(first.out, testing::HasSubstr("note: the point at (3, 3)"));
  EXPECT_EQ(import("blocks.png").exitCode, 0);
  EXPECT_THAT(addedTypes(), testing::ElementsAre("SLIME", "CAVE_3", "BLOCKS"));
}

TEST_F(ImportCommand, TheSameImportTwiceChangesNothing) {
  import("beetle.json");
  const auto before = test::snapshotOf(folder.path());
  EXPECT_THAT(import("beetle.json").out, testing::HasSubstr("Nothing changed"));
  EXPECT_TRUE(test::snapshotOf(folder.path()) == before);
}

TEST_F(ImportCommand, FlagsChooseWhatToTakeAndWhatToCallIt) {
  import("beetle.json", {"--only", "swing", "--name", "SCARAB"});
  import("atlas.json", {"--only", "rock", "--only", "LOG", "--name", "rock=BOULDER"});
  import("blocks.png", {"--grid", "32x16", "--separate"});
  EXPECT_THAT(addedTypes(),
              testing::ElementsAre("SCARAB", "BOULDER", "LOG", "BLOCKS_1", "BLOCKS_2"));
}

TEST_F(ImportCommand, NumberedFilesAreOneAnimationOnlyWhenAsked) {
  const auto listed = [&](const char* flag) {
    const io::Path frames = test::fixture("import/numbered-frames");
    return test::runRexbox(
               {"import", frames / "Run (3).png", frames / "Run (1).png", "--list", flag})
        .out;
  };
  EXPECT_THAT(listed("--flip"),
              testing::AllOf(testing::HasSubstr("RUN_3"), testing::HasSubstr("--animation")));
  EXPECT_THAT(listed("--animation"), testing::HasSubstr("RUN: 40 x 46, 2 frames"));
  EXPECT_THAT(listed("--as=trex"), testing::HasSubstr("trex:running: 40 x 46, 2 frames"));
}

TEST_F(ImportCommand, ListingAndDryRunsWriteNothing) {
  EXPECT_THAT(import("beetle.json", {"--list"}).out,
              testing::HasSubstr("hop -> BEETLE_HOP: 16 x 16, 4 frames"));
  EXPECT_THAT(import("beetle.json", {"--dry-run"}).out, testing::HasSubstr("BEETLE_HOP: new"));
  EXPECT_FALSE(io::isFolder(folder / "mod"));
}

TEST_F(ImportCommand, OneBadFileLeavesThePackUntouched) {
  import("blocks.png");
  folder.write("bad.json", R"({"frames": []})");
  const auto before = test::snapshotOf(folder.path());
  const test::Output output = import("cave.tsj", {"bad.json"});
  EXPECT_EQ(output.exitCode, 1);
  EXPECT_THAT(output.err, testing::HasSubstr("bad.json:1:12"));
  EXPECT_TRUE(test::snapshotOf(folder.path()) == before);
}

TEST_F(ImportCommand, ABrokenPackIsReportedAndNotReplaced) {
  folder.write("mod/pack.json", "{ oops");
  EXPECT_EQ(import("blocks.png").exitCode, 1);
  EXPECT_EQ(test::contentOf(folder / "mod/pack.json"), "{ oops");
}

TEST_F(ImportCommand, WrongCallsExitWithTwo) {
  for (const std::vector<std::string>& flags :
       std::vector<std::vector<std::string>>{{"--only", "nobody"},
                                             {"--name", "ONE"},
                                             {"--name", "hop=trex:flying"},
                                             {"--grid", "16"},
                                             {"--grid", "8x8", "--regions"},
                                             {"--background", "pink"},
                                             {"--scale", "0"},
                                             {"--fit", "--replace-boxes"}}) {
    EXPECT_EQ(import("beetle.json", flags).exitCode, 2) << flags.back();
  }
  EXPECT_FALSE(io::isFolder(folder / "mod"));
}

TEST(KilledImport, WorksAgainInTheFolderThatAKilledOneLeft) {
  const test::TempFolder whole;
  const test::TempFolder killed;
  const std::vector<std::string> command{"import", test::fixture("exchange/beetle.json"), "--into",
                                         "mod"};
  ASSERT_EQ(test::runRexbox(command, whole.path()).exitCode, 0);
  int index = 0;
  for (const auto& [name, bytes] : test::snapshotOf(whole / "mod")) {
    killed.write("mod/.rexbox-saving/" + std::to_string(index) + ".path", name);
    killed.write("mod/.rexbox-saving/" + std::to_string(index++) + ".new", bytes);
    killed.write(name == "pack.json" ? "mod/.rexbox-2147483000.tmp" : "mod/" + name, bytes);
  }
  killed.write("mod/.rexbox-saving/open", "");
  EXPECT_EQ(test::runRexbox(command, killed.path()).exitCode, 0);
  EXPECT_EQ(test::snapshotOf(killed.path()), test::snapshotOf(whole.path()));
}

}  // namespace
}  // namespace rexbox::cli
