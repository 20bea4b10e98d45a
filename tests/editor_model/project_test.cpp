#include "editor/model/project.hpp"

#include <sstream>

#include "editor/model/box_edits.hpp"
#include "editor/model/marking.hpp"
#include "editor/model/type_edits.hpp"
#include "editor_model/fixtures.hpp"
#include "pack/catalog.hpp"

namespace rexbox::editor {
namespace {

void nudgeTrunk(Project& project) {
  project.document.select({pack::EntityRef::obstacle(cactusSmall), 0, {1}});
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
    ASSERT_FALSE(io::writeFile(folder / "pack.json", text));
  }
  void addBat() {
    const Marking marking =
        *markFile(project.document.pack(), temp.write("bat.png", pngOf({"#."})));
    project.document.edit("Add", [&](Draft& draft) {
      addType(draft, "BAT");
      applyMarking(draft, marking);
    });
    project.followArt(marking.source, marking.image);
  }
  bool batIsRepainted() const {
    return project.document.pack().image("art/bat.png")->opaqueAt(1, 0);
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
  EXPECT_TRUE(test::loadGood(folder.string()).types == project.document.pack().types);
}

TEST_F(ProjectOnDisk, ACleanDocumentReloadsAsAStepThatUndoes) {
  setTopSpeedOnDisk("15.5");
  EXPECT_TRUE(project.pollDisk().reloaded);
  EXPECT_EQ(project.document.pack().rules.maxSpeed, 15.5);
  EXPECT_FALSE(project.document.modified());
  project.document.undo();
  EXPECT_EQ(project.document.pack().rules.maxSpeed, 13);
}

TEST_F(ProjectOnDisk, AnEditedDocumentReportsAConflictAndKeepsItsEdits) {
  nudgeTrunk(project);
  setTopSpeedOnDisk("15.5");
  EXPECT_TRUE(project.pollDisk().conflict);
  EXPECT_TRUE(project.diskDiffers());
  EXPECT_EQ(project.document.draft().boxes()[1].rect.y, 1);
  EXPECT_EQ(project.document.pack().rules.maxSpeed, 13);
}

TEST_F(ProjectOnDisk, ABrokenFileIsReportedAndReloadsOnceMended) {
  const std::string good = test::contentOf(folder / "pack.json");
  setTopSpeedOnDisk("oops");
  EXPECT_THAT(project.pollDisk().problem, testing::HasSubstr("pack.json"));
  EXPECT_TRUE(project.diskDiffers());
  ASSERT_FALSE(io::writeFile(folder / "pack.json", good));
  project.pollDisk();
  EXPECT_FALSE(project.diskDiffers());
}

TEST_F(ProjectOnDisk, ChangedArtReloadsUnderUnsavedEditsAndIsNotWrittenOver) {
  addBat();
  ASSERT_TRUE(project.save());
  nudgeTrunk(project);
  ASSERT_FALSE(io::writeFile(folder / "art/bat.png", pngOf({"##"})));
  const DiskNews news = project.pollDisk();
  EXPECT_EQ(news.art.size(), 1U);
  EXPECT_FALSE(news.conflict);
  project.document.undo();
  EXPECT_TRUE(batIsRepainted());
  ASSERT_TRUE(project.save());
  EXPECT_EQ(test::contentOf(folder / "art/bat.png"), pngOf({"##"}));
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
  ASSERT_FALSE(createMod("moon", temp / "mine", "Mine"));
  EXPECT_TRUE(test::loadGood((temp / "mine").string()).trex == test::loadGood("moon").trex);
  EXPECT_TRUE(createMod("moon", temp / "mine", "Again"));
}

}  // namespace
}  // namespace rexbox::editor
