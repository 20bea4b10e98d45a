#include "base/io/transaction.hpp"

#include <gmock/gmock.h>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

using Files = std::map<std::string, std::string>;

/// The parameter says whether the program "dies", failing every operation after the first fault.
class FailingDisk : public testing::TestWithParam<bool> {
 protected:
  void TearDown() override { io::setFaultInjector({}); }
};

TEST_P(FailingDisk, LeavesTheWholeOldOrTheWholeNewFiles) {
  const Files before{{"pack.json", "old a"}, {"trex.json", "old b"}, {"other", "untouched"}};
  const Files after{{"pack.json", "new a"},
                    {"art/c.png", "new c"},
                    {"trex.json", "new b"},
                    {"other", "untouched"}};
  int failures = 0;
  for (int failing = 0, operations = 1; failing <= operations; ++failing) {
    const TempFolder folder;
    for (const auto& [name, bytes] : before) {
      folder.write(name, bytes);
    }
    operations = 0;
    io::setFaultInjector(
        [&] { return GetParam() ? operations++ >= failing : operations++ == failing; });
    const bool failure = !io::overwriteTogether(
        folder.path(), {{"pack.json", "new a"}, {"art/c.png", "new c"}, {"trex.json", "new b"}});
    io::setFaultInjector({});
    if (GetParam() || !failure) {
      const Files left = snapshotOf(folder.path());
      const io::SourcePtr view = io::openFolder(folder.path()).source;
      for (const auto& [name, bytes] : failure ? before : after) {
        ASSERT_EQ(*view->read(name, 100), bytes) << "operation " << failing;
      }
      ASSERT_EQ(view->find("art/c.png").has_value(), !failure);
      ASSERT_EQ(snapshotOf(folder.path()), left) << "reading must change nothing";
      ASSERT_TRUE(io::writeTogether(folder.path(), {}, io::everyFile));
    }
    ASSERT_EQ(snapshotOf(folder.path()), failure ? before : after) << "operation " << failing;
    failures += failure ? 1 : 0;
  }
  EXPECT_GT(failures, 30);
}

INSTANTIATE_TEST_SUITE_P(EachOperationInTurn, FailingDisk, testing::Bool());

TEST(Transaction, AFailureLeavesNoNewFolderBehind) {
  const TempFolder folder;
  int operations = 0;
  io::setFaultInjector([&] { return operations++ == 5; });
  EXPECT_FALSE(io::overwriteTogether(folder / "new/pack", {{"a", "a"}}));
  io::setFaultInjector({});
  EXPECT_THAT(io::listFolder(folder.path()), testing::IsEmpty());
}

TEST(Transaction, RollingBackSparesLaterEditsAndFilesOutside) {
  const TempFolder folder;
  folder.write("outside.png", "written");
  folder.write("pack/a.png", "edited since");
  for (const auto& [name, bytes] : Files{{"open", ""},
                                         {"0.path", "a.png"},
                                         {"0.old", "old"},
                                         {"0.new", "written"},
                                         {"1.path", "../outside.png"},
                                         {"1.new", "written"}}) {
    folder.write("pack/.rexbox-saving/" + name, bytes);
  }
  EXPECT_TRUE(io::writeTogether(folder / "pack", {}));
  EXPECT_EQ(snapshotOf(folder.path()),
            (Files{{"outside.png", "written"}, {"pack/a.png", "edited since"}}));
}

TEST(Transaction, RefusesAFileThatChangesAtAnyPointBeforeItIsReplaced) {
  int refusals = 0;
  for (int moment = 0, operations = 1; moment < operations; ++moment) {
    const TempFolder folder;
    folder.write("trex.json", "old");
    operations = 0;
    io::setFaultInjector([&] {
      if (operations++ == moment && !io::isFile(folder / "pack.json")) {
        folder.write("trex.json", "by hand");
      }
      return false;
    });
    const bool failure =
        !io::writeTogether(folder.path(), {{"pack.json", "new"}, {"trex.json", "new", "old"}});
    io::setFaultInjector({});
    refusals += failure ? 1 : 0;
    ASSERT_EQ(snapshotOf(folder.path()),
              (failure ? Files{{"trex.json", "by hand"}}
                       : Files{{"pack.json", "new"}, {"trex.json", "new"}}));
  }
  EXPECT_GT(refusals, 15);
}

TEST(WriteFile, ClearsAwayTheDraftOfAKilledWriter) {
  const TempFolder folder;
  folder.write(".rexbox-2147483000.tmp", "half");
  ASSERT_TRUE(io::writeFile(folder / "a", "new"));
  EXPECT_THAT(io::listNames(folder.path()), testing::ElementsAre("a"));
}

TEST(WriteFile, KeepsPermissionsAndLinks) {
  namespace fs = std::filesystem;
  const TempFolder folder;
  fs::permissions(folder.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
  fs::create_symlink("real", folder / "link");
  ASSERT_TRUE(io::writeFile(folder / "link", "new"));
  EXPECT_EQ(contentOf(folder / "real"), "new");
  EXPECT_EQ(fs::status(folder / "real").permissions(),
            fs::perms::owner_read | fs::perms::owner_write);
}

TEST(FileWatch, SeesAFileAppearChangeAndGo) {
  const TempFolder folder;
  io::FileWatch watch;
  watch.add(folder / "a");
  EXPECT_EQ(watch.poll().size(), 0U);
  folder.write("a", "1");
  EXPECT_EQ(watch.poll().size(), 1U);
  folder.write("a", "22");
  EXPECT_EQ(watch.poll().size(), 1U);
  std::filesystem::remove(folder / "a");
  EXPECT_EQ(watch.poll().size(), 1U);
}

}  // namespace
}  // namespace rexbox::test
