#include <gmock/gmock.h>

#include "sprite/formats/importers.hpp"
#include "support/characters.hpp"
#include "support/documents.hpp"

namespace rexbox::documents {
namespace {

using testing::HasSubstr;

class Exports : public testing::Test {
 protected:
  /// A version whose every file differs from the knight's.
  static sprite::Character repainted(sprite::Character character) {
    character.origin.x += 1;
    addImage(character, "knight.png", io::Image(48, 20));
    return character;
  }

  test::TempFolder temp;
  const sprite::Character knight = test::characterAt(test::knightFile());
};

TEST_F(Exports, AKilledExportRollsBackWholeWhateverItsFiles) {
  for (const char* format : {"love", "phaser", "cpp", "aseprite"}) {
    bool finished = false;
    for (int lastOperation = 0; !finished; ++lastOperation) {
      const test::TempFolder folder;
      folder.write("notes.txt", "mine");
      int operations = 0;
      io::setFaultInjector([&] { return operations++ >= lastOperation; });
      finished = static_cast<bool>(test::exportAs(format, knight, folder.path()));
      io::setFaultInjector({});
      if (!finished) {
        ASSERT_TRUE(test::exportAs("tiled", knight, folder.path()));
        ASSERT_THAT(io::listNames(folder.path()),
                    testing::ElementsAre("knight.tiled.json", "knight.tiled.png", "notes.txt",
                                         "rexbox-export.json"))
            << format << ", operation " << lastOperation;
      }
    }
  }
}

TEST_F(Exports, WhatTheLastReleaseExportedIsReplacedUnlessItWasEdited) {
  for (const std::string format : {"aseprite", "tiled", "json"}) {
    const auto frozen = test::snapshotOf(test::fixture("formats/1/export/" + format));
    const auto exportOver = [&](const std::string& edited) {
      const test::TempFolder folder;
      for (const auto& [name, bytes] : frozen) {
        folder.write(name, name == edited ? bytes + " " : bytes);
      }
      return test::exportAs(format, repainted(knight), folder.path()).withoutValue();
    };
    EXPECT_TRUE(exportOver("")) << format;
    for (const auto& [name, bytes] : frozen) {
      if (name != sprite::exportManifest) {
        EXPECT_THAT(exportOver(name).problem(), HasSubstr(name));
      }
    }
  }
}

TEST_F(Exports, ASecondCharacterLeavesTheImageOfTheFirstAlone) {
  ASSERT_TRUE(test::exportAs("love", knight, temp.path()));
  const auto before = test::snapshotOf(temp.path());
  sprite::Character squire = repainted(knight);
  squire.fileName = "squire.hitboxes.json";
  EXPECT_THAT(test::exportAs("love", squire, temp.path()).error().message,
              HasSubstr("belongs to knight.hitboxes.json"));
  EXPECT_TRUE(test::snapshotOf(temp.path()) == before);
  EXPECT_TRUE(test::exportAs("love", repainted(knight), temp.path()));
}

TEST(Importers, EachHasASampleForTheFuzzersToStartFrom) {
  std::set<std::string> endings;
  for (const char* folder : {"import", "exchange"}) {
    for (const auto& [name, bytes] : test::snapshotOf(test::fixture(folder))) {
      endings.insert(io::Path(name).extension().string());
    }
  }
  for (const sprite::Importer& importer : sprite::importers()) {
    EXPECT_THAT(endings, testing::Contains(testing::AnyOfArray(importer.endings)));
  }
}

}  // namespace
}  // namespace rexbox::documents
