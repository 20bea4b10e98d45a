#include <gmock/gmock.h>

#include <rexbox/matchers.hpp>

#include "sprite/character/check.hpp"
#include "support/characters.hpp"
#include "support/process.hpp"

namespace rexbox::sprite {
namespace {

using test::characterAt;
using test::contentOf;
using testing::HasSubstr;
using testing::Not;

class CharacterFile : public testing::Test {
 protected:
  test::TempFolder temp;
  io::Path file = test::copyCharacter(test::knightFile(), temp / "knight");
};

TEST_F(CharacterFile, TheFrozenOneOpensWhole) {
  EXPECT_THAT(file, IsStrictlyValidCharacter());
  const Character knight = characterAt(file);
  EXPECT_EQ(std::tie(knight.name, knight.width, knight.height), std::tuple("Knight", 32, 24));
  EXPECT_EQ(knight.origin, (Position{8, 24}));
  const Boxes& idle = *test::frameOf(knight, "idle", 0).boxes;
  EXPECT_TRUE(idle.at(0).locked);
  EXPECT_EQ(knight.roleName(idle.at(2).kind), "shield");
  EXPECT_EQ(knight.ownRole(idle.at(2).kind)->color, (io::Color{0xC7, 0x92, 0xFF, 255}));
  const Frame& slash = test::frameOf(knight, "slash", 1);
  EXPECT_FALSE(knight.animations.at(1)->loops);
  EXPECT_EQ(slash.rect, (Rect{16, 0, 24, 20}));
  EXPECT_EQ(slash.duration, 33.5);
  EXPECT_EQ(
      slash.boxes->at(1),
      (BoxDef{{12, 10, 16, 3}, Kind::Hit, "blade", false, {}, json::object({{"damage", 10}})}));
  EXPECT_THAT(slash.points, testing::ElementsAre(NamedPoint{"hand", {13, 11}}));
  EXPECT_EQ(renderCharacter(knight).front().bytes, contentOf(file));
}

TEST_F(CharacterFile, TheBundledFighterHasNoFindingAndIsLaidOutAsSaved) {
  EXPECT_THAT(bundledCharacter("fighter"), IsStrictlyValidCharacter());
  const Character fighter = characterAt(bundledCharacter("fighter"));
  EXPECT_EQ(json::format(toJson(fighter)), contentOf(fighter.file()));
}

TEST_F(CharacterFile, SavingChangesOnlyWhatWasEdited) {
  const Character before = characterAt(file);
  Character after = before;
  test::editFrame(after, "slash", 1).boxes->at(1).rect.width = 15;
  std::string expected = contentOf(file);
  expected.replace(expected.find("\"width\": 16"), 11, "\"width\": 15");
  const auto saved = saveCharacter(after, {&before});
  ASSERT_TRUE(saved) << saved.error().message;
  EXPECT_THAT(saved->written, testing::ElementsAre(file));
  EXPECT_EQ(contentOf(file), expected);
}

TEST_F(CharacterFile, SavingRefusesToReplaceWhatItHasNotSeenUnlessItKeepsACopy) {
  const Character before = characterAt(file);
  test::replaceIn(file, "Knight", "Squire");
  const auto files = test::snapshotOf(temp.path());
  Character after = before;
  after.width += 1;
  const auto refused = saveCharacter(after, {&before});
  ASSERT_FALSE(refused);
  EXPECT_EQ(refused.error().cause, io::Cause::WouldOverwrite);
  EXPECT_EQ(test::snapshotOf(temp.path()), files);
  const auto forced = saveCharacter(after, {&before, true});
  ASSERT_TRUE(forced);
  EXPECT_THAT(contentOf(forced->keptOriginals.at(0)), HasSubstr("Squire"));
}

TEST_F(CharacterFile, ASaveThatFailsAtAnyStepLeavesTheOldOrTheNewWhole) {
  const Character before = characterAt(file);
  Character after = before;
  after.name = "Squire";
  addImage(after, "knight.png", io::Image(48, 20));
  bool saved = false;
  for (int failing = 0; !saved; ++failing) {
    io::setFaultInjector([left = failing]() mutable { return left-- == 0; });
    saved = static_cast<bool>(saveCharacter(after, {&before}));
    io::setFaultInjector({});
    const Character found = characterAt(file);
    const Character& expected = saved ? after : before;
    EXPECT_EQ(found.name, expected.name) << failing;
    EXPECT_EQ(*found.image("knight.png"), *expected.image("knight.png")) << failing;
    EXPECT_TRUE(failing > 0 || !saved);
  }
}

TEST_F(CharacterFile, ACopyDoesNotReplaceAnotherImageOfTheSameName) {
  const io::Path theirs = temp.write("other/knight.png", "not ours");
  const Character moved = relocated(characterAt(file), temp / "other/copy.hitboxes.json");
  ASSERT_TRUE(saveCharacter(moved, {}));
  EXPECT_EQ(contentOf(theirs), "not ours");
  EXPECT_THAT(moved.file(), IsStrictlyValidCharacter());
}

TEST_F(CharacterFile, SavingMendsWhatEnginesCannotReadAndKeepsTheComments) {
  test::replaceIn(file, "\"origin\"", "/* feet */ \"Origin\"");
  EXPECT_THAT(file, Not(IsValidCharacter()));
  const Character read = characterAt(file);
  const auto saved = saveCharacter(read, {&read});
  ASSERT_TRUE(saved);
  EXPECT_THAT(file, IsStrictlyValidCharacter());
  EXPECT_THAT(contentOf(file), HasSubstr("An unknown key"));
  EXPECT_THAT(contentOf(saved->keptOriginals.at(0)), HasSubstr("/* feet */"));
}

struct CharacterFault {
  const char* from;
  const char* to;
  const char* code;
  int line;
  bool opens = true;
};

TEST(CharacterFindings, NameTheirPlaceAndRemedy) {
  for (const CharacterFault& fault : std::initializer_list<CharacterFault>{
           {R"("silence": ["no-hurt-box"], )", "", "no-hurt-box", 16},
           {R"("x": 12, "y": 10)", R"("x": 12, "y": 16)", "box-off-art", 22},
           {R"("x": 4, "y": 4)", R"("x": 11, "y": 4)", "box-off-art", 10},
           {R"("slash")", R"("idle")", "duplicate-name", 15},
           {R"("x": 16)", R"("x": 30)", "frame-outside-image", 19},
           {"knight.png", "gone.png", "missing-image", 8},
           {"knight.png", "../knight.png", "path-outside-folder", 8},
           {"knight.png", "knight.hitboxes.json", "bad-image", 8},
           {R"("points": {}})", R"("points": {},})", "not-plain-json", 18},
           {R"("kind": "hit")", R"("kind": "hitt")", "unknown-role", 22, false},
           {R"("name": "shield")", R"("name": "Hurt")", "duplicate-name", 4, false},
           {R"("format": 1)", R"("format": 2)", "", 2, false},
           {R"("width": 16)", R"("width": 0)", "", 22, false},
           {"[13, 11]", "[13]", "", 23, false},
           {R"("duration": 50,)", "", "", 16}}) {
    SCOPED_TRACE(std::string(fault.from) + " -> " + fault.to);
    const test::TempFolder temp;
    const io::Path file = test::copyCharacter(test::knightFile(), temp / "knight");
    test::replaceIn(file, fault.from, fault.to);
    const LoadedCharacter loaded = loadCharacter(file);
    const json::Diagnostics found = loaded.diagnostics();
    ASSERT_FALSE(found.empty());
    EXPECT_THAT(found.front().code, HasSubstr(fault.code));
    EXPECT_EQ(found.front().line, fault.line) << json::describe(found);
    EXPECT_THAT(found.front().file, testing::EndsWith("knight.hitboxes.json"));
    EXPECT_NE(found.front().remedy, "");
    EXPECT_EQ(loaded.character.has_value(), fault.opens);
  }
}

TEST(CharacterFindings, TheSchemaGivesAnotherValidatorTheSameAnswers) {
  const auto accepts = [](const io::Path& file) {
    return test::run({io::isFile("/usr/bin/jsonschema") ? "/usr/bin/jsonschema" : "jsonschema",
                      "-i", file, test::sourceFolder() / "data/schemas/character.schema.json"})
               .exitCode == 0;
  };
  EXPECT_TRUE(accepts(bundledCharacter("fighter")));
  for (const auto& [from, to] : {std::pair("\"offsetX\": 4, ", ""),
                                 {"#c792ff", "violet"},
                                 {"33.5", "0"},
                                 {"[13, 11]", "[13, 11, 0]"}}) {
    const test::TempFolder temp;
    const io::Path file = test::copyCharacter(test::knightFile(), temp / "knight");
    test::replaceIn(file, R"("author": "An unknown key",)", "");
    ASSERT_TRUE(accepts(file));
    test::replaceIn(file, from, to);
    EXPECT_FALSE(accepts(file)) << from;
    EXPECT_THAT(file, Not(IsValidCharacter())) << from;
  }
}

}  // namespace
}  // namespace rexbox::sprite
