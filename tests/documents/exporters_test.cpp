#include <gmock/gmock.h>

#include "sprite/formats/importers.hpp"
#include "sprite/import/names.hpp"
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
  for (const char* format : {"godot", "love", "phaser", "cpp", "aseprite"}) {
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

TEST_F(Exports, TwoCharactersWithOneImageNameBothKeepTheirArt) {
  for (const bool manifestHasOwners : {true, false}) {
    const test::TempFolder game;
    ASSERT_TRUE(test::exportAs("love", knight, game.path()));
    if (!manifestHasOwners) {
      json::Value manifest = test::parseJson(test::contentOf(game / sprite::exportManifest));
      manifest.erase("owners");
      game.write(sprite::exportManifest, json::format(manifest));
    }
    const std::string knightsArt = test::contentOf(game / "knight.png");
    sprite::Character squire = repainted(knight);
    squire.fileName = "squire.hitboxes.json";
    ASSERT_TRUE(test::exportAs("love", squire, game.path()));
    addImage(squire, "knight.png", io::Image(48, 21));
    ASSERT_TRUE(test::exportAs("love", squire, game.path()));
    EXPECT_EQ(test::contentOf(game / "knight.png"), knightsArt);

    ASSERT_TRUE(test::exportAs("love", repainted(knight), game.path()));
    EXPECT_EQ(test::characterAt(game / "knight.hitboxes.json").image("knight.png")->height, 20);
    EXPECT_EQ(test::characterAt(game / "squire.hitboxes.json").image("squire-knight.png")->height,
              21);
  }
}

TEST_F(Exports, CharactersThatSharedAnImageCanEachBeRepainted) {
  sprite::Character squire = knight;
  squire.fileName = "squire.hitboxes.json";
  for (const sprite::Character& each : {knight, squire, repainted(squire), repainted(knight)}) {
    ASSERT_TRUE(test::exportAs("json", each, temp.path()));
  }
  EXPECT_THAT(test::contentOf(temp / "squire.hitboxes.json"), HasSubstr("squire-knight.png"));
}

TEST(FileNames, AreAsciiAndStayApart) {
  EXPECT_EQ(sprite::fileNameFrom("Big Bat 2"), "big-bat-2");
  EXPECT_THAT(sprite::fileNameFrom("кактус"), testing::MatchesRegex("art-[0-9a-f]{8}"));
  EXPECT_NE(sprite::fileNameFrom("кактус"), sprite::fileNameFrom("камень"));
  EXPECT_NE(sprite::fileNameFrom("恐龙"), sprite::fileNameFrom("飞鸟"));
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
