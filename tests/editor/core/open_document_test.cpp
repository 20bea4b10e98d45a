// What holds for an open pack and an open character alike.

#include <gmock/gmock.h>

#include "base/geometry/random.hpp"
#include "editor/core/files/repair.hpp"
#include "editor/core/opened.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

using testing::IsEmpty;

class AnyDocument : public testing::TestWithParam<std::string> {
 protected:
  /// The pack has pictures, sounds and music of its own.
  io::Path makeCopy() const {
    if (GetParam() == "character") {
      return test::copyCharacter(sprite::bundledCharacter("fighter"), folder);
    }
    std::filesystem::copy(test::sourceFolder() / "data/ember", folder,
                          std::filesystem::copy_options::recursive);
    return folder;
  }
  /// The files that the document is made of.
  std::map<std::string, std::string> ownFiles() const {
    auto files = test::snapshotOf(folder);
    const sprite::Fingerprints own = opened.format.ownFilesOf(opened.onDisk());
    std::erase_if(files, [&](const auto& file) { return !own.contains(file.first); });
    return files;
  }
  static sprite::Boxes& boxesOf(sprite::Model& model) {
    return editBoxes(model, boxSource(model, model.nearest({}), 0));
  }
  io::Path mainFile() const { return folder / opened.format.textFilesAt(place).front(); }

  test::TempFolder temp;
  io::Path folder = temp / "own";
  io::Path place = makeCopy();
  OpenDocument opened = openedAt(place);
};

TEST_P(AnyDocument, ADeletedFolderCountsAsUnsavedAndIsWrittenAgainWhole) {
  const auto original = ownFiles();
  ASSERT_GT(original.size(), GetParam() == "pack" ? 15U : 1U);
  std::filesystem::remove_all(folder);
  EXPECT_THAT(opened.pollDisk().problem, testing::HasSubstr("is gone"));
  EXPECT_TRUE(opened.document.modified());
  ASSERT_TRUE(opened.save());
  EXPECT_TRUE(test::snapshotOf(folder) == original);
  EXPECT_FALSE(opened.document.modified() || opened.brokenOnDisk());
}

TEST_P(AnyDocument, FilesDeletedOneByOneInAnyOrderAreAllWrittenAgain) {
  const auto original = ownFiles();
  std::vector<std::string> names;
  for (const auto& [name, bytes] : original) {
    // The pack is whole without its optional JSON files, so their loss is an edit.
    if (!name.ends_with(".json") || folder / name == mainFile()) {
      names.push_back(name);
    }
  }
  for (Random random(7); !names.empty();) {
    const auto next = names.begin() + random.pick(0, static_cast<int>(names.size()) - 1);
    std::filesystem::remove(folder / *next);
    names.erase(next);
    opened.pollDisk();
    ASSERT_TRUE(opened.document.modified());
  }
  ASSERT_TRUE(opened.save());
  EXPECT_TRUE(ownFiles() == original);
}

TEST_P(AnyDocument, RecoveryDataGainsThePicturesOnceTheFolderIsGone) {
  opened.document.edit("Nudge", [](Draft& draft) { boxesOf(draft.model()).front().rect.x += 1; });
  const std::size_t fileCount = ownFiles().size();
  {
    Recovery recovery;
    ASSERT_TRUE(recovery.write(opened));
    std::filesystem::remove_all(folder);
    opened.pollDisk();
    ASSERT_TRUE(recovery.update(opened, 100));
    ASSERT_TRUE(recovery.update(opened, 102));
  }
  ASSERT_TRUE(recoveredAt(place)->save());
  EXPECT_EQ(test::snapshotOf(folder).size(), fileCount);
  EXPECT_TRUE(openedAt(place).document.committed().equals(opened.document.committed()));
}

TEST_P(AnyDocument, EditsToTwoBoxesAndToTwoFieldsOfOneBoxMerge) {
  const std::unique_ptr<sprite::Model> both = opened.onDisk().clone();
  const auto mine = [](sprite::Model& model) { boxesOf(model).at(0).rect.x += 1; };
  const auto theirs = [](sprite::Model& model) {
    boxesOf(model).at(0).locked = true;
    boxesOf(model).at(1).rect.height += 2;
  };
  opened.document.edit("Nudge", [&](Draft& draft) { mine(draft.model()); });
  theirs(*both);
  ASSERT_TRUE(save(opened.format, *both));
  mine(*both);
  EXPECT_TRUE(opened.pollDisk().merged);
  EXPECT_THAT(opened.conflicts(), IsEmpty());
  EXPECT_THAT(opened.save()->keptOriginals, IsEmpty());
  EXPECT_TRUE(openedAt(place).document.committed().equals(*both));
}

TEST_P(AnyDocument, ABrokenFileCanBeRepaired) {
  const std::string whole = test::contentOf(mainFile());
  ASSERT_TRUE(io::writeFile(mainFile(), "oops" + whole));
  ASSERT_TRUE(canBeRepaired(opened.format, place));
  Repair repair(opened.format, place);
  ASSERT_FALSE(repair.loads());
  repair.textOf(repair.findings().at(0))->shown.erase(0, 4);
  EXPECT_TRUE(repair.trial()().ok());
  ASSERT_TRUE(repair.save());
  EXPECT_TRUE(repair.loads());
  EXPECT_EQ(test::contentOf(mainFile()), whole);
}

INSTANTIATE_TEST_SUITE_P(Kinds, AnyDocument, testing::Values("pack", "character"),
                         [](const auto& each) { return each.param; });

}  // namespace
}  // namespace rexbox::editor
