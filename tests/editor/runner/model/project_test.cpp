#include "editor/runner/model/project.hpp"

#include <sstream>

#include "editor/core/box_edits.hpp"
#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/fixtures.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/pack/validate/checks.hpp"

namespace rexbox::editor {
namespace {

void nudgeTrunk(Project& project) {
  project.document.select({pack::groupOf(cactusSmall), 0, {1}});
  project.document.edit("Nudge", [](Draft& draft) { moveBoxes(draft, 0, 1); });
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

class ProjectOnDisk : public testing::Test {
 protected:
  void setTopSpeedOnDisk(const std::string& value) const {
    std::string text = test::contentOf(folder / "pack.json");
    const std::string old = R"("maxSpeed": 13)";
    text.replace(text.find(old), old.size(), R"("maxSpeed": )" + value);
    ASSERT_TRUE(io::writeFile(folder / "pack.json", text));
  }
  void addBat() {
    const io::Path file = temp.write("bat.png", pngOf({"#."}));
    project.document.edit(
        "Add", [&](Draft& draft) { ASSERT_TRUE(importArt(draft, *readArt(file), "BAT", true)); });
    project.followArt(file, "imported/bat.png", {.cells = {{0, 0, 2, 1}}});
  }
  bool batIsRepainted() const {
    return packOf(project.document).image("imported/bat.png")->opaqueAt(1, 0);
  }

  test::TempFolder temp;
  io::Path folder = temp.copyPack("classic");
  Project project{pack::loadPack(folder.string()), false};
};

TEST_F(ProjectOnDisk, MovingOneBoxChangesOneLineAndUndoingItRestoresTheBytes) {
  const auto before = test::snapshotOf(folder);
  ASSERT_TRUE(project.save());
  EXPECT_EQ(test::snapshotOf(folder), before);

  nudgeTrunk(project);
  ASSERT_TRUE(project.save());
  EXPECT_FALSE(project.document.modified());
  EXPECT_FALSE(project.pollDisk().any());
  EXPECT_EQ(differingLines(before.at("obstacles.json"), test::contentOf(folder / "obstacles.json")),
            1);

  project.document.undo();
  ASSERT_TRUE(project.save());
  EXPECT_EQ(test::snapshotOf(folder), before);
}

TEST_F(ProjectOnDisk, AFailedSaveSaysWhyAndKeepsTheDocumentAndTheDisk) {
  const auto before = test::snapshotOf(folder);
  nudgeTrunk(project);
  addBat();
  int failures = 0;
  for (bool saved = false; !saved; ++failures) {
    int operation = 0;
    io::setFaultInjector([&] { return operation++ == failures; });
    const io::Result<pack::SaveReport> report = project.save();
    io::setFaultInjector({});
    saved = static_cast<bool>(report);
    if (!saved) {
      EXPECT_FALSE(report.error().message.empty());
      EXPECT_TRUE(project.document.modified());
      EXPECT_EQ(test::snapshotOf(folder), before);
      EXPECT_FALSE(project.pollDisk().conflict);
    }
  }
  EXPECT_GT(failures, 2);
  EXPECT_TRUE(test::loadGood(folder.string()).types == packOf(project.document).types);
}

TEST_F(ProjectOnDisk, ACleanDocumentReloadsAsAStepThatUndoes) {
  setTopSpeedOnDisk("15.5");
  EXPECT_TRUE(project.pollDisk().reloaded);
  EXPECT_EQ(packOf(project.document).rules.maxSpeed, 15.5);
  EXPECT_FALSE(project.document.modified());
  project.document.undo();
  EXPECT_EQ(packOf(project.document).rules.maxSpeed, 13);
}

TEST_F(ProjectOnDisk, AnOutsideChangeIsMergedIntoUnsavedEditsAsOneStep) {
  nudgeTrunk(project);
  setTopSpeedOnDisk("15.5 /* faster */");
  EXPECT_TRUE(project.pollDisk().merged);
  EXPECT_TRUE(project.document.modified());
  EXPECT_THAT(project.save()->keptOriginals, testing::IsEmpty());
  const pack::Pack saved = test::loadGood(folder);
  EXPECT_EQ(saved.type(cactusSmall).single.boxes->at(1).rect.y, 1);
  EXPECT_THAT(test::contentOf(folder / "pack.json"), testing::HasSubstr("15.5 /* faster */"));
}

TEST_F(ProjectOnDisk, UndoingAnOutsideChangeKeepsACopyOfIt) {
  setTopSpeedOnDisk("15.5");
  const std::string outside = test::contentOf(folder / "pack.json");
  project.pollDisk();
  project.document.undo();
  EXPECT_THAT(project.save()->keptOriginals, testing::ElementsAre(folder / "pack.json.orig"));
  EXPECT_EQ(test::contentOf(folder / "pack.json.orig"), outside);
}

class ProjectInConflict : public ProjectOnDisk {
 protected:
  void SetUp() override {
    nudgeTrunk(project);
    project.document.edit("Set", [](Draft& draft) { packOf(draft).rules.maxSpeed = 14; });
    setTopSpeedOnDisk("15.5");
    ASSERT_TRUE(project.pollDisk().conflict);
  }
};

TEST_F(ProjectInConflict, NamesTheFieldAndDoesNotSaveUntilItIsSettled) {
  const auto before = test::snapshotOf(folder);
  EXPECT_THAT(project.conflicts(), testing::ElementsAre("rules, maxSpeed"));
  EXPECT_EQ(project.save().error().cause, io::Cause::WouldOverwrite);
  EXPECT_EQ(test::snapshotOf(folder), before);
}

TEST_F(ProjectInConflict, KeepingMineLeavesTheirsInACopy) {
  project.settle(true);
  ASSERT_TRUE(project.save());
  EXPECT_EQ(test::loadGood(folder).rules.maxSpeed, 14);
  EXPECT_THAT(test::contentOf(folder / "pack.json.orig"), testing::HasSubstr("15.5"));
}

TEST_F(ProjectInConflict, TakingTheirsKeepsMyOtherEditsAndCanBeUndone) {
  project.settle(false);
  EXPECT_EQ(packOf(project.document).rules.maxSpeed, 15.5);
  EXPECT_EQ(project.document.draft().boxes()[1].rect.y, 1);
  project.document.undo();
  EXPECT_EQ(packOf(project.document).rules.maxSpeed, 14);
}

TEST_F(ProjectOnDisk, ArtRepaintedOnBothSidesIsAConflict) {
  addBat();
  ASSERT_TRUE(project.save());
  project.document.edit("Paint", [](Draft& draft) {
    sprite::addImage(packOf(draft), "imported/bat.png", test::imageFromRows({".#"}));
  });
  temp.write("classic/imported/bat.png", pngOf({"##"}));
  EXPECT_TRUE(project.pollDisk().conflict);
  project.settle(true);
  ASSERT_TRUE(project.save());
  EXPECT_EQ(test::contentOf(folder / "imported/bat.png"), pngOf({".#"}));
  EXPECT_EQ(test::contentOf(folder / "imported/bat.png.orig"), pngOf({"##"}));
}

TEST_F(ProjectOnDisk, UndoingSavedArtSavesTheEarlierImageAgain) {
  addBat();
  ASSERT_TRUE(project.save());
  Project reopened(pack::loadPack(folder), false);
  reopened.document.edit("Paint", [](Draft& draft) {
    sprite::addImage(packOf(draft), "imported/bat.png", test::imageFromRows({".#"}));
  });
  ASSERT_TRUE(reopened.save());
  reopened.document.undo();
  ASSERT_TRUE(reopened.save());
  EXPECT_EQ(test::contentOf(folder / "imported/bat.png"), pngOf({"#."}));
}

TEST_F(ProjectOnDisk, ABrokenImageIsAnErrorUntilItIsMended) {
  addBat();
  ASSERT_TRUE(project.save());
  temp.write("classic/imported/bat.png", "half");
  EXPECT_THAT(project.pollDisk().problem, testing::HasSubstr("imported/bat.png"));
  EXPECT_TRUE(project.brokenOnDisk());
  EXPECT_EQ(pack::checkPack(packOf(project.document)).at(0).diagnostic.code, "bad-image");
  temp.write("classic/imported/bat.png", pngOf({"##"}));
  project.pollDisk();
  EXPECT_FALSE(project.brokenOnDisk());
  EXPECT_TRUE(batIsRepainted());
}

TEST_F(ProjectOnDisk, ABrokenFileIsReportedAndReloadsOnceMended) {
  const std::string good = test::contentOf(folder / "pack.json");
  setTopSpeedOnDisk("oops");
  EXPECT_THAT(project.pollDisk().problem, testing::HasSubstr("pack.json"));
  project.pollDisk();
  EXPECT_TRUE(project.brokenOnDisk());
  EXPECT_EQ(project.fileFindings().at(0).code, "syntax");
  EXPECT_EQ(project.save().error().cause, io::Cause::WouldOverwrite);
  ASSERT_TRUE(io::writeFile(folder / "pack.json", good));
  project.pollDisk();
  EXPECT_FALSE(project.brokenOnDisk());
  EXPECT_THAT(project.fileFindings(), testing::IsEmpty());
}

TEST_F(ProjectOnDisk, ChangedArtReloadsUnderUnsavedEditsAndIsNotWrittenOver) {
  addBat();
  ASSERT_TRUE(project.save());
  nudgeTrunk(project);
  ASSERT_TRUE(io::writeFile(folder / "imported/bat.png", pngOf({"##"})));
  const DiskNews news = project.pollDisk();
  EXPECT_EQ(news.art.size(), 1U);
  EXPECT_FALSE(news.conflict);
  project.document.undo();
  EXPECT_TRUE(batIsRepainted());
  ASSERT_TRUE(project.save());
  EXPECT_EQ(test::contentOf(folder / "imported/bat.png"), pngOf({"##"}));
}

TEST_F(ProjectOnDisk, FollowsTheFileThatArtWasCopiedFrom) {
  addBat();
  temp.write("bat.png", pngOf({"##"}));
  project.pollDisk();
  EXPECT_TRUE(batIsRepainted());
}

TEST_F(ProjectOnDisk, SavingAsACopyRefusesAFolderInUseAndLeavesTheOriginal) {
  const auto before = test::snapshotOf(folder);
  nudgeTrunk(project);
  temp.write("taken/notes.txt", "mine");
  EXPECT_FALSE(project.saveAs(temp / "taken", "Copy", false));
  EXPECT_TRUE(project.document.modified());
  ASSERT_TRUE(project.saveAs(temp / "copy", "Copy", false));
  EXPECT_EQ(test::snapshotOf(folder), before);
  EXPECT_EQ(test::loadGood((temp / "copy").string()).parent, nullptr);
}

TEST(BundledPack, BecomesAModOfOnlyItsChangesAndKeepsItsHistory) {
  const test::TempFolder temp;
  Project project(pack::loadPack("classic"), true);
  nudgeTrunk(project);
  ASSERT_TRUE(project.saveAs(temp / "mine", "Mine", true));
  EXPECT_FALSE(project.isTemplate());
  EXPECT_FALSE(io::isFile(temp / "mine/trex.json"));
  const json::Value types = test::parseJson(test::contentOf(temp / "mine/obstacles.json"))["types"];
  ASSERT_EQ(types.items().size(), 1U);
  EXPECT_EQ(types.items()[0].members().size(), 2U);
  EXPECT_EQ(types.items()[0]["collisionBoxes"].items()[1]["y"], json::Value(1));

  project.document.undo();
  ASSERT_TRUE(project.save());
  EXPECT_TRUE(test::loadGood((temp / "mine").string()).types == classic().types);
}

TEST(BundledPack, IsATemplateOnlyWhenOpenedByItsName) {
  EXPECT_TRUE(namesBundledPack("classic"));
  EXPECT_FALSE(namesBundledPack(pack::findPack("classic")->string()));
  EXPECT_FALSE(namesBundledPack((*pack::findPack("classic") / "pack.json").string()));
}

TEST(NewMod, PlaysLikeItsParent) {
  const test::TempFolder temp;
  ASSERT_TRUE(createMod("moon", temp / "mine", "Mine"));
  EXPECT_TRUE(test::loadGood((temp / "mine").string()).trex == test::loadGood("moon").trex);
  EXPECT_FALSE(createMod("moon", temp / "mine", "Again"));
}

}  // namespace
}  // namespace rexbox::editor
