#include <gmock/gmock.h>

#include <rexbox/matchers.hpp>

#include "base/io/text.hpp"
#include "runner/pack/model/entity.hpp"
#include "support/characters.hpp"
#include "support/process.hpp"

namespace rexbox {
namespace {

class CharacterCommands : public testing::Test {
 protected:
  std::string succeed(const std::vector<std::string>& words) const {
    const test::Output output = test::runRexbox(words, temp.path());
    EXPECT_EQ(output.exitCode, 0) << output.out << output.err;
    return output.out;
  }
  /// It must change nothing.
  std::string fail(const std::vector<std::string>& words, int exitCode = 1) const {
    const auto before = test::snapshotOf(temp.path());
    const test::Output output = test::runRexbox(words, temp.path());
    EXPECT_EQ(output.exitCode, exitCode) << output.out << output.err;
    EXPECT_TRUE(test::snapshotOf(temp.path()) == before);
    return output.out + output.err;
  }

  test::TempFolder temp;
  std::string knight = test::copyCharacter(test::knightFile(), temp / "knight");
};

TEST_F(CharacterCommands, ImportMakesAnAnimationOfEachTagWithEveryFieldWrittenOut) {
  succeed({"export", "fighter", "--format", "aseprite", "-o", "art"});
  succeed({"import", "art/fighter.aseprite.json", "--into", "game/hero.hitboxes.json"});
  EXPECT_THAT(temp / "game/hero.hitboxes.json", IsStrictlyValidCharacter());
  const json::Value shown = test::parseJson(succeed({"show", "game/hero.hitboxes.json"}));
  const json::Value original = test::parseJson(succeed({"show", "fighter"}));
  EXPECT_EQ(shown["width"], 96);
  EXPECT_TRUE(
      std::ranges::equal(shown["animations"].items(), original["animations"].items(),
                         [](const auto& a, const auto& b) { return a["name"] == b["name"]; }));
  std::vector<std::string> keys;
  std::ranges::transform(shown["animations"].items().at(0)["frames"].items().at(0).members(),
                         std::back_inserter(keys), &json::Member::key);
  EXPECT_THAT(keys, testing::ElementsAre("image", "x", "y", "width", "height", "offsetX", "offsetY",
                                         "duration", "collisionBoxes", "points"));

  const auto files = test::snapshotOf(temp.path());
  EXPECT_THAT(succeed({"import", "art/fighter.aseprite.json", "--into", "game/hero.hitboxes.json"}),
              testing::HasSubstr("Nothing changed"));
  EXPECT_TRUE(test::snapshotOf(temp.path()) == files);
}

TEST_F(CharacterCommands, BadArtOrABrokenCharacterChangesNothing) {
  temp.write("bad.png", "no picture");
  EXPECT_THAT(fail({"import", "bad.png", "--into", knight}), testing::HasSubstr("bad.png"));
  test::replaceIn(knight, "\"hit\"", "\"hitt\"");
  const std::string art = test::fixture("import/numbered-frames");
  for (const std::vector<std::string>& words :
       std::vector<std::vector<std::string>>{{"validate", knight},
                                             {"show", knight},
                                             {"fit", knight, "--write"},
                                             {"import", art, "--into", knight},
                                             {"export", knight, "--format", "love", "-o", "out"}}) {
    EXPECT_THAT(fail(words), testing::HasSubstr("knight.hitboxes.json:22:")) << words.front();
  }
}

TEST_F(CharacterCommands, ValidateFailsOnAWarningOnlyWhenStrict) {
  test::replaceIn(knight, R"("silence": ["no-hurt-box"], )", "");
  EXPECT_THAT(succeed({"validate", knight, "--json"}), testing::HasSubstr("no-hurt-box"));
  EXPECT_THAT(fail({"validate", knight, "--strict"}), testing::HasSubstr("frame 1 of `slash`"));
}

TEST_F(CharacterCommands, FitGivesEachFrameHurtBoxesAndLeavesTheRest) {
  const sprite::Character before = test::characterAt(knight);
  succeed({"fit", knight, "--write"});
  EXPECT_THAT(*test::frameOf(test::characterAt(knight), "slash", 0).boxes, testing::IsEmpty())
      << "it may be meant";
  succeed({"fit", knight, "--frames", "each", "--write"});
  const sprite::Character after = test::characterAt(knight);
  EXPECT_THAT(*test::frameOf(after, "slash", 0).boxes,
              testing::ElementsAre(sprite::BoxDef{{4, 4, 8, 20}, Kind::Hurt}));
  EXPECT_THAT(*test::frameOf(after, "slash", 1).boxes,
              testing::Contains(test::frameOf(before, "slash", 1).boxes->at(1)));
  EXPECT_EQ(test::frameOf(after, "idle", 0), test::frameOf(before, "idle", 0));
}

TEST_F(CharacterCommands, FitKeepsNamesAndData) {
  test::replaceIn(knight, R"("kind": "hit")", R"("kind": "hurt")");
  succeed({"fit", knight, "--boxes", "1", "--write"});
  const sprite::Boxes boxes = *test::frameOf(test::characterAt(knight), "slash", 1).boxes;
  ASSERT_EQ(boxes.size(), 2U);
  EXPECT_EQ(boxes[0].name, "body");
  EXPECT_EQ(boxes[1].name, "blade");
  EXPECT_EQ(json::oneLine(boxes[1].data), R"({"damage":10})");
}

TEST_F(CharacterCommands, ExportWritesThatCharacterAlone) {
  succeed({"export", knight, "--format", "love", "-o", "love"});
  EXPECT_THAT(io::listNames(temp / "love"),
              testing::UnorderedElementsAre("knight.hitboxes.json", "knight.png", "rexbox.lua",
                                            "main.lua", "conf.lua", "rexbox-export.json"));
  EXPECT_THAT(test::contentOf(temp / "love/main.lua"), testing::HasSubstr("knight.hitboxes.json"));
  succeed({"export", knight, "--format", "zip", "--only", "slash", "-o", "slash.zip"});
  EXPECT_EQ(test::characterAt(temp / "slash.zip").animationCount(), 1);
  fail({"export", knight, "--format", "web", "-o", "page"}, 2);
  fail({"export", "classic", "--format", "love", "-o", "page"}, 2);
}

TEST_F(CharacterCommands, ExportingAgainSparesTheGameAndWhatWasChangedThere) {
  const std::vector<std::string> words{"export", knight, "--format", "love", "-o", "love"};
  succeed(words);
  temp.write("love/main.lua", "-- my game");
  test::replaceIn(knight, "Knight", "Squire");
  succeed(words);
  EXPECT_EQ(test::contentOf(temp / "love/main.lua"), "-- my game");
  test::replaceIn(temp / "love/knight.hitboxes.json", "Squire", "Page");
  EXPECT_THAT(fail(words), testing::HasSubstr("--force"));
}

TEST_F(CharacterCommands, AnExportAddsNoExampleToAGameAndClaimsNoFileThatWasThere) {
  temp.write("knight/main.lua", "-- my game");
  succeed({"export", knight, "--format", "love", "-o", "knight"});
  EXPECT_TRUE(io::isFile(temp / "knight/rexbox.lua"));
  EXPECT_FALSE(io::isFile(temp / "knight/conf.lua"));
  succeed({"export", knight, "--format", "love", "-o", "knight/assets"});
  EXPECT_FALSE(io::isFile(temp / "knight/assets/conf.lua"));
  const std::string other = test::copyCharacter(test::knightFile(), temp / "other");
  test::replaceIn(other, "Knight", "Squire");
  fail({"export", other, "--format", "love", "-o", "knight"});
}

TEST_F(CharacterCommands, AGodotSceneGetsAnExampleOnlyInAnEmptyFolderOutsideAProject) {
  succeed({"export", knight, "--format", "godot", "-o", "game"});
  EXPECT_THAT(io::listNames(temp / "game"),
              testing::ElementsAre("example.gd", "example.tscn", "knight", "knight.tscn",
                                   "project.godot", "rexbox-export.json", "rexbox.gd"));
  temp.write("other/notes.txt", "mine");
  for (const std::string folder : {"game/heroes", "other"}) {
    succeed({"export", knight, "--format", "godot", "-o", folder});
    EXPECT_TRUE(io::isFile(temp / folder / "knight.tscn"));
    EXPECT_FALSE(io::isFile(temp / folder / "project.godot")) << folder;
  }
}

TEST_F(CharacterCommands, AGodotSceneIsUpdatedUnlessItWasEdited) {
  const std::vector<std::string> words{"export", knight, "--format", "godot", "-o", "game"};
  succeed(words);
  temp.write("game/hero.tscn", "inherits knight.tscn");
  test::replaceIn(knight, "\"slash\"", "\"cut: high/low\"");
  succeed(words);
  EXPECT_THAT(test::contentOf(temp / "game/knight.tscn"),
              testing::HasSubstr("&\"cut_ high_low\": SubResource"));
  EXPECT_EQ(test::contentOf(temp / "game/hero.tscn"), "inherits knight.tscn");
  test::replaceIn(temp / "game/knight.tscn", "Node2D", "CharacterBody2D");
  EXPECT_THAT(fail(words), testing::HasSubstr("--force"));
}

TEST_F(CharacterCommands, ARememberedExportIsRepeatedWhileItsFolderHoldsIt) {
  EXPECT_THAT(fail({"export", knight}, 2), testing::HasSubstr("--remember"));
  succeed({"export", knight, "--format", "love", "-o", "game", "--remember"});
  EXPECT_THAT(test::contentOf(knight), testing::HasSubstr("\"../game\""));
  EXPECT_THAT(test::contentOf(temp / "game/knight.hitboxes.json"),
              testing::Not(testing::HasSubstr("\"export\"")));
  test::replaceIn(knight, "Knight", "Squire");
  succeed({"export", knight});
  EXPECT_EQ(test::characterAt(temp / "game/knight.hitboxes.json").name, "Squire");
  // A stranger's file must not write wherever it says.
  temp.write("private/notes.txt", "mine");
  test::replaceIn(knight, "../game", "../private");
  EXPECT_THAT(fail({"export", knight}), testing::HasSubstr("holds no export"));
}

TEST_F(CharacterCommands, AnImportThatDropsFramesKeepsTheOldFiles) {
  std::filesystem::copy(test::fixture("import/numbered-frames"), temp / "art");
  succeed({"import", "art", "--into", "run.hitboxes.json"});
  const std::string before = io::replaceAll(test::contentOf(temp / "run.hitboxes.json"),
                                            R"("data": {})", R"("data": {"armour": 1})");
  temp.write("run.hitboxes.json", before);
  std::filesystem::remove(temp / "art/Run (2).png");
  EXPECT_THAT(succeed({"import", "art", "--into", "run.hitboxes.json"}),
              testing::StartsWith("Lost: frame 2 of Run"));
  EXPECT_EQ(test::contentOf(temp / "run.hitboxes.json.orig"), before);
}

TEST_F(CharacterCommands, ExportOfAPackTakesOnly) {
  succeed({"export", "classic", "--format", "aseprite", "--only", "PTERODACTYL", "-o", "sheets"});
  EXPECT_THAT(io::listNames(temp / "sheets"),
              testing::ElementsAre("pterodactyl.aseprite.json", "pterodactyl.aseprite.png",
                                   "rexbox-export.json"));
  EXPECT_THAT(fail({"export", "classic", "--format", "tiled", "--only", "BAT", "-o", "none"}),
              testing::HasSubstr("BAT"));
}

TEST_F(CharacterCommands, ACharacterJoinsAPackAsItsHeroOrAnObstacle) {
  const std::string fighter = sprite::bundledCharacter("fighter");
  succeed({"import", fighter, "--into", "mod", "--as", "trex"});
  succeed({"import", knight, "--into", "mod", "--as", "types", "--only", "idle"});
  EXPECT_THAT(temp / "mod", IsValidPack());
  const pack::Pack mod = test::loadGood(temp / "mod");
  const sprite::Character source = test::characterAt(fighter);
  EXPECT_EQ(artOf(mod, pack::trexIn(sim::Pose::Running)).frameCount(),
            std::ssize(source.animations.at(source.indexOf("walk"))->frames()));
  ASSERT_EQ(mod.types.size(), 4U);
  EXPECT_THAT(shownBoxes(mod, pack::groupOf(3), 0),
              testing::ElementsAre(testing::Field(&sprite::BoxDef::kind, Kind::Hit)));
}

TEST_F(CharacterCommands, ManyRoundedBoxesGetOneNote) {
  const std::string report = succeed({"import", sprite::bundledCharacter("fighter"), "--into",
                                      "mod", "--as", "types", "--only", "kick", "--scale", "2"});
  EXPECT_THAT(report, testing::ContainsRegex("was rounded to .*, and [0-9]+ others likewise"));
  EXPECT_EQ(report.find("fractional"), report.rfind("fractional"));
}

TEST_F(CharacterCommands, TheExportedCppExampleFightsAndFollowsTheFile) {
  succeed({"export", "fighter", "--format", "cpp", "-o", "game"});
  // The file changes once the first hit has been printed.
  const test::Output output = test::run({"sh", "-c", R"(
    cmake -B build >&2 && cmake --build build >&2 && touch seen &&
    { echo f
      timeout 60 sh -c 'until grep -q meets seen; do sleep 0.1; done'
      sed -i 's/"damage": 4/"damage": 40/' fighter.hitboxes.json
      echo j
    } | build/example >seen && cat seen)"},
                                        temp / "game");
  EXPECT_THAT(output.out, testing::ContainsRegex("f: jab.*Player 1: fist meets head for 4 on tick 4"
                                                 ".*Reloaded .*Player 2: fist meets head for 40 "))
      << output.err;
}

}  // namespace
}  // namespace rexbox
