#include <sstream>

#include "editor/core/box_edits.hpp"
#include "editor/core/files/source_watch.hpp"
#include "editor/core/opened.hpp"
#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/fixtures.hpp"
#include "editor/runner/model/pack_files.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/validate/checks.hpp"

namespace rexbox::editor {
namespace {

void nudgeTrunk(OpenDocument& opened) {
  opened.document.select({pack::groupOf(cactusSmall), 0, {1}});
  opened.document.edit("Nudge", [](Draft& draft) { moveBoxes(draft, 0, 1); });
}

int differingLines(const std::string& a, const std::string& b) {
  std::istringstream first(a);
  std::istringstream second(b);
  int count = 0;
  while (first || second) {
    std::string left;
    std::string right;
    std::getline(first, left);
    std::getline(second, right);
    count += left == right ? 0 : 1;
  }
  return count;
}

std::string pngOf(const std::vector<std::string>& rows) {
  return io::encodePng(test::imageFromRows(rows));
}

class PackOnDisk : public testing::Test {
 protected:
  void setTopSpeedOnDisk(const std::string& value) const {
    std::string text = test::contentOf(folder / "pack.json");
    const std::string old = R"("maxSpeed": 13)";
    text.replace(text.find(old), old.size(), R"("maxSpeed": )" + value);
    ASSERT_TRUE(io::writeFile(folder / "pack.json", text));
  }
  void addBat() {
    const io::Path file = temp.write("bat.png", pngOf({"#."}));
    opened.document.edit(
        "Add", [&](Draft& draft) { ASSERT_TRUE(importArt(draft, *readArt(file), "BAT", true)); });
  }
  bool batIsRepainted() const {
    return packOf(opened.document).image("imported/bat.png")->opaqueAt(1, 0);
  }

  test::TempFolder temp;
  io::Path folder = temp.copyPack("classic");
  OpenDocument opened = openedAt(folder.string());
};

TEST_F(PackOnDisk, MovingOneBoxChangesOneLineAndUndoingItRestoresTheBytes) {
  const auto before = test::snapshotOf(folder);
  ASSERT_TRUE(opened.save());
  EXPECT_EQ(test::snapshotOf(folder), before);

  nudgeTrunk(opened);
  ASSERT_TRUE(opened.save());
  EXPECT_FALSE(opened.document.modified());
  EXPECT_FALSE(opened.pollDisk().any());
  EXPECT_EQ(differingLines(before.at("obstacles.json"), test::contentOf(folder / "obstacles.json")),
            1);

  opened.document.undo();
  ASSERT_TRUE(opened.save());
  EXPECT_EQ(test::snapshotOf(folder), before);
}

TEST_F(PackOnDisk, AFailedSaveSaysWhyAndKeepsTheDocumentAndTheDisk) {
  const auto before = test::snapshotOf(folder);
  nudgeTrunk(opened);
  addBat();
  int failures = 0;
  for (bool saved = false; !saved; ++failures) {
    int operation = 0;
    io::setFaultInjector([&] { return operation++ == failures; });
    const io::Result<pack::SaveReport> report = opened.save();
    io::setFaultInjector({});
    saved = static_cast<bool>(report);
    if (!saved) {
      EXPECT_FALSE(report.error().message.empty());
      EXPECT_TRUE(opened.document.modified());
      EXPECT_EQ(test::snapshotOf(folder), before);
      EXPECT_FALSE(opened.pollDisk().conflict);
    }
  }
  EXPECT_GT(failures, 2);
  EXPECT_TRUE(test::loadGood(folder.string()).types == packOf(opened.document).types);
}

TEST_F(PackOnDisk, ACleanDocumentReloadsAsAStepThatUndoes) {
  setTopSpeedOnDisk("15.5");
  EXPECT_TRUE(opened.pollDisk().reloaded);
  EXPECT_EQ(packOf(opened.document).rules.maxSpeed, 15.5);
  EXPECT_FALSE(opened.document.modified());
  opened.document.undo();
  EXPECT_EQ(packOf(opened.document).rules.maxSpeed, 13);
}

TEST_F(PackOnDisk, AnOutsideChangeIsMergedIntoUnsavedEditsAsOneStep) {
  nudgeTrunk(opened);
  setTopSpeedOnDisk("15.5 /* faster */");
  EXPECT_TRUE(opened.pollDisk().merged);
  EXPECT_TRUE(opened.document.modified());
  EXPECT_THAT(opened.save()->keptOriginals, testing::IsEmpty());
  const pack::Pack saved = test::loadGood(folder);
  EXPECT_EQ(saved.type(cactusSmall).single.boxes->at(1).rect.y, 1);
  EXPECT_THAT(test::contentOf(folder / "pack.json"), testing::HasSubstr("15.5 /* faster */"));
}

TEST_F(PackOnDisk, UndoingAnOutsideChangeKeepsACopyOfIt) {
  setTopSpeedOnDisk("15.5");
  const std::string outside = test::contentOf(folder / "pack.json");
  opened.pollDisk();
  opened.document.undo();
  EXPECT_THAT(opened.save()->keptOriginals, testing::ElementsAre(folder / "pack.json.orig"));
  EXPECT_EQ(test::contentOf(folder / "pack.json.orig"), outside);
}

class PackInConflict : public PackOnDisk {
 protected:
  void SetUp() override {
    nudgeTrunk(opened);
    opened.document.edit("Set", [](Draft& draft) { packOf(draft).rules.maxSpeed = 14; });
    setTopSpeedOnDisk("15.5");
    ASSERT_TRUE(opened.pollDisk().conflict);
  }
};

TEST_F(PackInConflict, NamesTheFieldAndDoesNotSaveUntilItIsSettled) {
  const auto before = test::snapshotOf(folder);
  EXPECT_THAT(opened.conflicts(), testing::ElementsAre("rules, maxSpeed"));
  EXPECT_EQ(opened.save().error().cause, io::Cause::WouldOverwrite);
  EXPECT_EQ(test::snapshotOf(folder), before);
}

TEST_F(PackInConflict, KeepingMineLeavesTheirsInACopy) {
  opened.settle(sprite::Side::Mine);
  ASSERT_TRUE(opened.save());
  EXPECT_EQ(test::loadGood(folder).rules.maxSpeed, 14);
  EXPECT_THAT(test::contentOf(folder / "pack.json.orig"), testing::HasSubstr("15.5"));
}

TEST_F(PackInConflict, TakingTheirsKeepsMyOtherEditsAndCanBeUndone) {
  opened.settle(sprite::Side::Theirs);
  EXPECT_EQ(packOf(opened.document).rules.maxSpeed, 15.5);
  EXPECT_EQ(opened.document.draft().boxes()[1].rect.y, 1);
  opened.document.undo();
  EXPECT_EQ(packOf(opened.document).rules.maxSpeed, 14);
}

TEST_F(PackOnDisk, ArtRepaintedOnBothSidesIsAConflict) {
  addBat();
  ASSERT_TRUE(opened.save());
  opened.document.edit("Paint", [](Draft& draft) {
    sprite::addImage(packOf(draft), "imported/bat.png", test::imageFromRows({".#"}));
  });
  temp.write("classic/imported/bat.png", pngOf({"##"}));
  EXPECT_TRUE(opened.pollDisk().conflict);
  opened.settle(sprite::Side::Mine);
  ASSERT_TRUE(opened.save());
  EXPECT_EQ(test::contentOf(folder / "imported/bat.png"), pngOf({".#"}));
  EXPECT_EQ(test::contentOf(folder / "imported/bat.png.orig"), pngOf({"##"}));
}

TEST_F(PackOnDisk, UndoingSavedArtSavesTheEarlierImageAgain) {
  addBat();
  ASSERT_TRUE(opened.save());
  OpenDocument reopened = openedAt(folder);
  reopened.document.edit("Paint", [](Draft& draft) {
    sprite::addImage(packOf(draft), "imported/bat.png", test::imageFromRows({".#"}));
  });
  ASSERT_TRUE(reopened.save());
  reopened.document.undo();
  ASSERT_TRUE(reopened.save());
  EXPECT_EQ(test::contentOf(folder / "imported/bat.png"), pngOf({"#."}));
}

TEST_F(PackOnDisk, ABrokenImageIsAnErrorUntilItIsMended) {
  addBat();
  ASSERT_TRUE(opened.save());
  temp.write("classic/imported/bat.png", "half");
  EXPECT_THAT(opened.pollDisk().problem, testing::HasSubstr("imported/bat.png"));
  EXPECT_TRUE(opened.brokenOnDisk());
  EXPECT_EQ(opened.textFindings().at(0).code, "bad-image");
  temp.write("classic/imported/bat.png", pngOf({"##"}));
  opened.pollDisk();
  EXPECT_FALSE(opened.brokenOnDisk());
  EXPECT_TRUE(batIsRepainted());
}

TEST_F(PackOnDisk, ABrokenFileIsReportedAndReloadsOnceMended) {
  const std::string good = test::contentOf(folder / "pack.json");
  setTopSpeedOnDisk("oops");
  EXPECT_THAT(opened.pollDisk().problem, testing::HasSubstr("pack.json"));
  opened.pollDisk();
  EXPECT_TRUE(opened.brokenOnDisk());
  EXPECT_EQ(opened.textFindings().at(0).code, "syntax");
  EXPECT_EQ(opened.save().error().cause, io::Cause::WouldOverwrite);
  ASSERT_TRUE(io::writeFile(folder / "pack.json", good));
  opened.pollDisk();
  EXPECT_FALSE(opened.brokenOnDisk());
  EXPECT_THAT(opened.textFindings(), testing::IsEmpty());
}

TEST_F(PackOnDisk, ChangedArtReloadsUnderUnsavedEditsAndIsNotWrittenOver) {
  addBat();
  ASSERT_TRUE(opened.save());
  nudgeTrunk(opened);
  ASSERT_TRUE(io::writeFile(folder / "imported/bat.png", pngOf({"##"})));
  const DiskNews news = opened.pollDisk();
  EXPECT_EQ(news.art.size(), 1U);
  EXPECT_FALSE(news.conflict);
  opened.document.undo();
  EXPECT_TRUE(batIsRepainted());
  ASSERT_TRUE(opened.save());
  EXPECT_EQ(test::contentOf(folder / "imported/bat.png"), pngOf({"##"}));
}

TEST_F(PackOnDisk, FollowsTheFileThatArtWasCopiedFrom) {
  SourceWatch watch;
  const auto settle = [&] {
    for (int poll = 0; poll < 4; ++poll) {
      watch.poll(opened.document, packPlanReader());
      while (watch.busy() && !watch.deliver()) {
        std::this_thread::yield();
      }
    }
  };
  addBat();
  settle();
  temp.write("bat.png", pngOf({"##"}));
  settle();
  EXPECT_TRUE(batIsRepainted());
}

TEST_F(PackOnDisk, SavingAsACopyRefusesAFolderInUseAndLeavesTheOriginal) {
  const auto before = test::snapshotOf(folder);
  nudgeTrunk(opened);
  temp.write("taken/notes.txt", "mine");
  EXPECT_FALSE(savePackAs(opened, temp / "taken", "Copy", false));
  EXPECT_TRUE(opened.document.modified());
  ASSERT_TRUE(savePackAs(opened, temp / "copy", "Copy", false));
  EXPECT_EQ(test::snapshotOf(folder), before);
  EXPECT_EQ(test::loadGood((temp / "copy").string()).parent, nullptr);
}

TEST(BundledPack, BecomesAModOfOnlyItsChangesAndKeepsItsHistory) {
  const test::TempFolder temp;
  OpenDocument opened = openedAt("classic");
  nudgeTrunk(opened);
  ASSERT_TRUE(savePackAs(opened, temp / "mine", "Mine", true));
  EXPECT_FALSE(opened.isTemplate());
  EXPECT_FALSE(io::isFile(temp / "mine/trex.json"));
  const json::Value types = test::parseJson(test::contentOf(temp / "mine/obstacles.json"))["types"];
  ASSERT_EQ(types.items().size(), 1U);
  EXPECT_EQ(types.items()[0].members().size(), 2U);
  EXPECT_EQ(types.items()[0]["collisionBoxes"].items()[1]["y"], json::Value(1));

  opened.document.undo();
  ASSERT_TRUE(opened.save());
  EXPECT_TRUE(test::loadGood((temp / "mine").string()).types == classic().types);
}

TEST(BundledPack, IsATemplateOnlyWhenOpenedByItsName) {
  EXPECT_TRUE(openedAt("classic").isTemplate());
  EXPECT_FALSE(openedAt(*pack::findPack("classic")).isTemplate());
  EXPECT_FALSE(openedAt(*pack::findPack("classic") / "pack.json").isTemplate());
}

TEST(NewMod, PlaysLikeItsParent) {
  const test::TempFolder temp;
  ASSERT_TRUE(createMod("moon", temp / "mine", "Mine"));
  EXPECT_TRUE(test::loadGood((temp / "mine").string()).trex == test::loadGood("moon").trex);
  EXPECT_FALSE(createMod("moon", temp / "mine", "Again"));
}

}  // namespace
}  // namespace rexbox::editor
