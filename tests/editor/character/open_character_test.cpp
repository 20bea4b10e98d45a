#include <gmock/gmock.h>

#include "editor/character/model/character_files.hpp"
#include "editor/core/opened.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

class OpenCharacter : public testing::Test {
 protected:
  void setDuration(double duration) {
    opened->document.edit("Set", [&](Draft& draft) {
      test::editFrame(characterOf(draft), "idle", 0).duration = duration;
    });
  }
  double duration() const {
    return *test::frameOf(characterOf(opened->document), "idle", 0).duration;
  }
  void repaint() const { ASSERT_TRUE(io::writeFile(image, io::encodePng(io::Image(48, 20)))); }

  /// Leaves recovery data as an editor that is killed does, and runs `meanwhile` before recovering.
  void crashAndRecover(const std::function<void()>& meanwhile = [] {}) {
    ASSERT_TRUE(Recovery().write(*opened));
    meanwhile();
    opened = recoveredAt(opened->place());
  }

  test::TempFolder temp;
  io::Path file = test::copyCharacter(test::knightFile(), temp / "knight");
  io::Path image = temp / "knight/knight.png";
  std::unique_ptr<OpenDocument> opened = std::make_unique<OpenDocument>(openedAt(file));
};

TEST_F(OpenCharacter, SavesAndCanUndoAndSaveAgain) {
  const auto original = test::snapshotOf(temp.path());
  setDuration(70);
  ASSERT_TRUE(opened->save());
  EXPECT_EQ(test::frameOf(test::characterAt(file), "idle", 0).duration, 70);
  EXPECT_FALSE(opened->pollDisk().any());
  opened->document.undo();
  ASSERT_TRUE(opened->save());
  EXPECT_TRUE(test::snapshotOf(temp.path()) == original);
}

TEST_F(OpenCharacter, FollowsTheDiskAndMergesWithUnsavedEdits) {
  test::replaceIn(file, "Knight", "Squire");
  EXPECT_TRUE(opened->pollDisk().reloaded);
  EXPECT_FALSE(opened->document.modified());
  setDuration(70);
  test::replaceIn(file, "Squire", "Page");
  EXPECT_TRUE(opened->pollDisk().merged);
  EXPECT_EQ(std::pair(opened->name(), duration()), std::pair(std::string("Page"), 70.0));
  EXPECT_TRUE(opened->document.modified());
  EXPECT_THAT(opened->save()->keptOriginals, testing::IsEmpty());
}

TEST_F(OpenCharacter, AConflictWaitsForTheUserAndTheLoserIsKept) {
  setDuration(70);
  test::replaceIn(file, "200", "3000");
  EXPECT_EQ(opened->save().error().cause, io::Cause::WouldOverwrite);
  EXPECT_THAT(opened->conflicts(), testing::ElementsAre("idle, frame 1, duration"));
  opened->settle(sprite::Side::Mine);
  EXPECT_THAT(test::contentOf(opened->save()->keptOriginals.at(0)), testing::HasSubstr("3000"));
  EXPECT_EQ(test::frameOf(test::characterAt(file), "idle", 0).duration, 70);
}

TEST_F(OpenCharacter, UndoingAReloadKeepsTheOtherVersionOnSaving) {
  test::replaceIn(file, "Knight", "Squire");
  opened->pollDisk();
  opened->document.undo();
  EXPECT_THAT(test::contentOf(opened->save()->keptOriginals.at(0)), testing::HasSubstr("Squire"));
}

TEST_F(OpenCharacter, NewPaintReachesEveryStepAndIsNeverSavedOver) {
  setDuration(70);
  repaint();
  EXPECT_THAT(opened->pollDisk().art, testing::ElementsAre("knight.png"));
  opened->document.undo();
  EXPECT_FALSE(opened->document.modified());
  ASSERT_TRUE(opened->save());
  EXPECT_EQ(*test::characterAt(file).image("knight.png"), io::Image(48, 20));
}

TEST_F(OpenCharacter, AHalfWrittenFileIsNeitherTakenInNorSavedOver) {
  for (const io::Path& broken : {file, image}) {
    const std::string whole = test::contentOf(broken);
    ASSERT_TRUE(io::writeFile(broken, whole.substr(0, 60)));
    EXPECT_NE(opened->pollDisk().problem, "");
    EXPECT_TRUE(characterOf(opened->document).image("knight.png"));
    EXPECT_EQ(opened->save().error().cause, io::Cause::WouldOverwrite);
    ASSERT_TRUE(io::writeFile(broken, whole));
    opened->pollDisk();
    EXPECT_FALSE(opened->brokenOnDisk() || opened->document.modified());
  }
}

TEST_F(OpenCharacter, ADeletedFolderIsWrittenAgainFromMemory) {
  const auto original = test::snapshotOf(temp.path());
  std::filesystem::remove_all(file.parent_path());
  opened->pollDisk();
  EXPECT_TRUE(opened->document.modified());
  crashAndRecover();
  ASSERT_TRUE(opened->save());
  EXPECT_TRUE(test::snapshotOf(temp.path()) == original);
}

TEST_F(OpenCharacter, SaveAsMovesOnAndReplacesNothing) {
  const auto original = test::snapshotOf(temp / "knight");
  setDuration(70);
  EXPECT_FALSE(saveCharacterAs(*opened, file, "Twin"));
  temp.write("twin/knight.png", "not ours");
  ASSERT_TRUE(saveCharacterAs(*opened, temp / "twin/twin.hitboxes.json", "Twin"));
  EXPECT_FALSE(opened->document.modified());
  opened->document.undo();
  ASSERT_TRUE(opened->save());
  EXPECT_THAT(io::listNames(temp / "twin"), testing::SizeIs(3));
  EXPECT_EQ(test::contentOf(temp / "twin/knight.png"), "not ours");
  EXPECT_EQ(test::frameOf(test::characterAt(opened->place()), "idle", 0).duration, 200);
  EXPECT_TRUE(test::snapshotOf(temp / "knight") == original);
}

TEST_F(OpenCharacter, RecoveredWorkIsMergedWithWhatTheDiskGained) {
  setDuration(70);
  crashAndRecover([&] { test::replaceIn(file, "Knight", "Squire"); });
  EXPECT_EQ(std::pair(opened->name(), duration()), std::pair(std::string("Squire"), 70.0));
  EXPECT_TRUE(opened->document.modified());
}

TEST_F(OpenCharacter, RecoveredArtConflictsWithArtThatChangedMeanwhile) {
  opened->document.edit(
      "Import", [](Draft& draft) { addImage(draft.model(), "knight.png", io::Image(50, 20)); });
  crashAndRecover([&] { repaint(); });
  EXPECT_THAT(opened->conflicts(), testing::ElementsAre("the image knight.png"));
  EXPECT_EQ(characterOf(opened->document).image("knight.png")->width, 50);
}

TEST_F(OpenCharacter, OneThatNeverHadAFileIsRecoveredWithItsArt) {
  const sprite::Character knight = characterOf(opened->document);
  opened = blankCharacter();
  opened->document.edit("Import", [&](Draft& draft) {
    characterOf(draft) = relocated(knight, characterFileFor("Knight", draft.model().folder));
  });
  crashAndRecover();
  EXPECT_TRUE(opened->isTemplate());
  ASSERT_TRUE(saveCharacterAs(*opened, temp / "new/sir.hitboxes.json", "Sir"));
  EXPECT_EQ(*test::characterAt(opened->place()).image("knight.png"), *knight.image("knight.png"));
  EXPECT_FALSE(opened->isTemplate());
}

TEST_F(OpenCharacter, UndoCannotEmptyARecoveredOneThatNeverHadAFile) {
  const sprite::Character knight = characterOf(opened->document);
  opened = blankCharacter();
  opened->document.edit("Import", [&](Draft& draft) {
    characterOf(draft) = relocated(knight, characterFileFor("Knight", draft.model().folder));
  });
  for (int reload = 0; reload < 2; ++reload) {
    crashAndRecover();
    opened->document.undo();
    EXPECT_EQ(characterOf(opened->document).animationCount(), knight.animationCount());
    EXPECT_TRUE(opened->document.modified()) << "or its only copy would be removed";
  }
}

}  // namespace
}  // namespace rexbox::editor
