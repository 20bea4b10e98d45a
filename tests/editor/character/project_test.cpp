#include <gmock/gmock.h>

#include "editor/character/model/character_project.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

class OpenCharacter : public testing::Test {
 protected:
  void setDuration(double duration) {
    project->document.edit("Set", [&](Draft& draft) {
      test::editFrame(characterOf(draft), "idle", 0).duration = duration;
    });
  }
  double duration() const {
    return *test::frameOf(characterOf(project->document), "idle", 0).duration;
  }
  void repaint() const { ASSERT_TRUE(io::writeFile(image, io::encodePng(io::Image(48, 20)))); }

  /// Leaves recovery data as an editor that is killed does, and runs `meanwhile` before recovering.
  void crashAndRecover(const std::function<void()>& meanwhile = [] {}) {
    ASSERT_TRUE(Recovery().write(*project));
    meanwhile();
    const std::vector<RecoveryFile> all = findRecoveryFiles();
    const RecoveryFile found =
        all.at(std::ranges::find(all, project->place(), &RecoveryFile::folder) - all.begin());
    auto recovered = CharacterProject::recovered(found);
    discardRecovery(found);
    ASSERT_TRUE(recovered) << recovered.error().message;
    project = std::move(*recovered);
  }

  test::TempFolder temp;
  io::Path file = test::copyCharacter(test::knightFile(), temp / "knight");
  io::Path image = temp / "knight/knight.png";
  std::unique_ptr<CharacterProject> project =
      std::make_unique<CharacterProject>(sprite::loadCharacter(file));
};

TEST_F(OpenCharacter, SavesAndCanUndoAndSaveAgain) {
  const auto original = test::snapshotOf(temp.path());
  setDuration(70);
  ASSERT_TRUE(project->write(false));
  EXPECT_EQ(test::frameOf(test::characterAt(file), "idle", 0).duration, 70);
  EXPECT_FALSE(project->pollDisk().any());
  project->document.undo();
  ASSERT_TRUE(project->write(false));
  EXPECT_TRUE(test::snapshotOf(temp.path()) == original);
}

TEST_F(OpenCharacter, FollowsTheDiskAndMergesWithUnsavedEdits) {
  test::replaceIn(file, "Knight", "Squire");
  EXPECT_TRUE(project->pollDisk().reloaded);
  EXPECT_FALSE(project->document.modified());
  setDuration(70);
  test::replaceIn(file, "Squire", "Page");
  EXPECT_TRUE(project->pollDisk().merged);
  EXPECT_EQ(std::pair(project->name(), duration()), std::pair(std::string("Page"), 70.0));
  EXPECT_TRUE(project->document.modified());
  EXPECT_THAT(project->write(false)->keptOriginals, testing::IsEmpty());
}

TEST_F(OpenCharacter, AConflictWaitsForTheUserAndTheLoserIsKept) {
  setDuration(70);
  test::replaceIn(file, "200", "3000");
  EXPECT_EQ(project->write(false).error().cause, io::Cause::WouldOverwrite);
  EXPECT_THAT(project->conflicts(), testing::ElementsAre("idle, frame 1"));
  project->settle(true);
  EXPECT_THAT(test::contentOf(project->write(false)->keptOriginals.at(0)),
              testing::HasSubstr("3000"));
  EXPECT_EQ(test::frameOf(test::characterAt(file), "idle", 0).duration, 70);
}

TEST_F(OpenCharacter, UndoingAReloadKeepsTheOtherVersionOnSaving) {
  test::replaceIn(file, "Knight", "Squire");
  project->pollDisk();
  project->document.undo();
  EXPECT_THAT(test::contentOf(project->write(false)->keptOriginals.at(0)),
              testing::HasSubstr("Squire"));
}

TEST_F(OpenCharacter, NewPaintReachesEveryStepAndIsNeverSavedOver) {
  setDuration(70);
  repaint();
  EXPECT_THAT(project->pollDisk().art, testing::ElementsAre("knight.png"));
  project->document.undo();
  EXPECT_FALSE(project->document.modified());
  ASSERT_TRUE(project->write(false));
  EXPECT_EQ(*test::characterAt(file).image("knight.png"), io::Image(48, 20));
}

TEST_F(OpenCharacter, AHalfWrittenFileIsNeitherTakenInNorSavedOver) {
  for (const io::Path& broken : {file, image}) {
    const std::string whole = test::contentOf(broken);
    ASSERT_TRUE(io::writeFile(broken, whole.substr(0, 60)));
    EXPECT_NE(project->pollDisk().problem, "");
    EXPECT_TRUE(characterOf(project->document).image("knight.png"));
    EXPECT_EQ(project->write(false).error().cause, io::Cause::WouldOverwrite);
    ASSERT_TRUE(io::writeFile(broken, whole));
    project->pollDisk();
    EXPECT_FALSE(project->brokenOnDisk() || project->document.modified());
  }
}

TEST_F(OpenCharacter, ADeletedFolderIsWrittenAgainFromMemory) {
  const auto original = test::snapshotOf(temp.path());
  std::filesystem::remove_all(file.parent_path());
  project->pollDisk();
  EXPECT_TRUE(project->document.modified());
  crashAndRecover();
  ASSERT_TRUE(project->write(false));
  EXPECT_TRUE(test::snapshotOf(temp.path()) == original);
}

TEST_F(OpenCharacter, SaveAsMovesOnAndReplacesNothing) {
  const auto original = test::snapshotOf(temp / "knight");
  setDuration(70);
  EXPECT_FALSE(project->saveAs(file, "Twin"));
  temp.write("twin/knight.png", "not ours");
  ASSERT_TRUE(project->saveAs(temp / "twin/twin.hitboxes.json", "Twin"));
  EXPECT_FALSE(project->document.modified());
  project->document.undo();
  ASSERT_TRUE(project->write(false));
  EXPECT_THAT(io::listNames(temp / "twin"), testing::SizeIs(3));
  EXPECT_EQ(test::contentOf(temp / "twin/knight.png"), "not ours");
  EXPECT_EQ(test::frameOf(test::characterAt(project->place()), "idle", 0).duration, 200);
  EXPECT_TRUE(test::snapshotOf(temp / "knight") == original);
}

TEST_F(OpenCharacter, RecoveredWorkIsMergedWithWhatTheDiskGained) {
  setDuration(70);
  crashAndRecover([&] { test::replaceIn(file, "Knight", "Squire"); });
  EXPECT_EQ(std::pair(project->name(), duration()), std::pair(std::string("Squire"), 70.0));
  EXPECT_TRUE(project->document.modified());
}

TEST_F(OpenCharacter, RecoveredArtConflictsWithArtThatChangedMeanwhile) {
  project->document.edit(
      "Import", [](Draft& draft) { addImage(draft.model(), "knight.png", io::Image(50, 20)); });
  crashAndRecover([&] { repaint(); });
  EXPECT_THAT(project->conflicts(), testing::ElementsAre("knight.png"));
  EXPECT_EQ(characterOf(project->document).image("knight.png")->width, 50);
}

TEST_F(OpenCharacter, OneThatNeverHadAFileIsRecoveredWithItsArt) {
  const sprite::Character knight = characterOf(project->document);
  project = std::make_unique<CharacterProject>();
  project->document.edit("Import", [&](Draft& draft) {
    characterOf(draft) = relocated(knight, characterFileFor("Knight", draft.model().folder));
  });
  crashAndRecover();
  EXPECT_TRUE(project->isTemplate());
  ASSERT_TRUE(project->saveAs(temp / "new/sir.hitboxes.json", "Sir"));
  EXPECT_EQ(*test::characterAt(project->place()).image("knight.png"), *knight.image("knight.png"));
  EXPECT_FALSE(project->isTemplate());
}

}  // namespace
}  // namespace rexbox::editor
