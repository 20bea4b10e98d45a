// Rules and pinned frame data, through the command and the library.

#include <rexbox/matchers.hpp>

#include "sprite/character/fighting.hpp"
#include "sprite/roster/field_rule.hpp"
#include "support/characters.hpp"
#include "support/process.hpp"

namespace rexbox::sprite {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Roster : public testing::Test {
 protected:
  test::Output rexbox(const std::vector<std::string>& arguments) const {
    return test::runRexbox(arguments, temp.path());
  }

  /// Each as "CODE LINE".
  std::vector<std::string> findings() const {
    std::vector<std::string> all;
    for (const Finding& finding : rexbox::validateCharacter(file).findings) {
      all.push_back(finding.code + " " + std::to_string(finding.line));
    }
    return all;
  }

  test::TempFolder temp;
  io::Path file = test::copyCharacter(test::knightFile(), temp / "fighters/knight");
};

TEST_F(Roster, BrokenRulesAreLocatedErrors) {
  std::filesystem::copy(test::fixture("formats/1/rules/rexbox.rules.json"), temp.path());
  EXPECT_THAT(findings(),
              ElementsAre("missing-animation 6", "missing-point 18", "missing-data 22"));
  test::replaceIn(file, R"({"damage": 10})", R"({"damge": "twelve", "height": "mid"})");
  const test::Output output = rexbox({"validate", file});
  EXPECT_EQ(output.exitCode, 1);
  EXPECT_THAT(output.out, HasSubstr("lacks `damage`; is `damge` meant to be it?"));
  EXPECT_THAT(output.out, HasSubstr(R"(is "mid", and must be "high" or "low" [wrong-data])"));
  EXPECT_THAT(file, Not(IsValidCharacter()));
  // The other commands are the way to mend it.
  EXPECT_EQ(rexbox({"frame-data", file}).exitCode, 0);
}

TEST_F(Roster, TheNearestRulesApplyToEveryCharacterBelowAFolder) {
  test::copyCharacter(test::knightFile(), temp / "fighters/bosses/king");
  temp.write("rexbox.rules.json", R"({"format": 1, "animations": ["idle"]})");
  EXPECT_EQ(rexbox({"validate", "fighters", "--strict"}).exitCode, 0);
  temp.write("fighters/bosses/rexbox.rules.json", R"({"format": 1, "animations": ["Idle"]})");
  const json::Value result = test::parseJson(rexbox({"validate", "fighters", "--json"}).out);
  EXPECT_EQ(result["errors"], 1);
  EXPECT_EQ(result["findings"].items().at(0)["pack"], "fighters/bosses/king/knight.hitboxes.json");
  EXPECT_THAT(temp / "fighters", Not(IsValidCharacter()));
  std::filesystem::create_directory(temp / "empty");
  EXPECT_EQ(rexbox({"validate", "empty"}).exitCode, 1);
}

TEST_F(Roster, ARuleThatCannotBeAppliedIsAnError) {
  for (const std::string field :
       {R"({"minimun": 0})", R"({"type": "int"})", R"({"pattern": "("})",
        R"({"maximum": 5, "default": 6})", R"("number")", R"({"items": {"minimum": "0"}})"}) {
    temp.write("rexbox.rules.json",
               R"({"format": 1, "boxData": {"hit": {"damage": )" + field + "}}}");
    EXPECT_THAT(findings(), ElementsAre("bad-rule 1")) << field;
  }
}

TEST_F(Roster, AMisspeltRoleIsNoticedButAnotherCharactersOwnIsNot) {
  temp.write("rexbox.rules.json", R"({"format": 1, "boxData": {"hitt": {}, "grab": {}}})");
  EXPECT_THAT(findings(), ElementsAre("unknown-role 1"));
}

TEST(FieldRules, MeanWhatJsonSchemaSays) {
  struct Case {
    const char* rule;
    const char* fits;
    const char* breaks;
  };
  for (const auto [rule, fits, breaks] :
       {Case{R"({"type": "integer"})", "3.0", "3.5"},
        {R"({"type": ["string", "null"]})", "null", "0"},
        {R"({"enum": [1, "high"]})", "1", R"("High")"},
        {R"({"const": true})", "true", "1"},
        {R"({"minimum": 0})", "0", "-0.5"},
        {R"({"exclusiveMaximum": 5})", "4.9", "5"},
        {R"({"multipleOf": 0.1})", "0.3", "0.35"},
        {R"({"maxLength": 2})", R"("éé")", R"("abc")"},
        {R"({"pattern": "^sfx_"})", R"("sfx_hit")", R"("hit")"},
        {R"({"items": {"type": "number"}, "minItems": 1})", "[1]", R"([1, "2"])"},
        {R"({"required": ["x"], "properties": {"x": {"maximum": 3}}})", R"({"x": 3})",
         R"({"X": 3})"},
        {R"({"additionalProperties": false})", "{}", R"({"x": 1})"},
        {R"({"anyOf": [{"type": "string"}, {"minimum": 1}]})", R"("a")", "0"}}) {
    EXPECT_EQ(unmetDemand(test::parseJson(rule), json::valueOfText(fits)), "") << rule;
    EXPECT_NE(unmetDemand(test::parseJson(rule), json::valueOfText(breaks)), "") << rule;
  }
}

TEST_F(Roster, FrameDataIsPrintedAndPinned) {
  const std::string table = rexbox({"frame-data", file, "--json"}).out;
  EXPECT_TRUE(test::parseJson(table) == test::parseJson(R"({"animations": [
    {"name": "idle", "startup": 0, "active": [], "recovery": 0, "total": 12, "reach": 0},
    {"name": "slash", "startup": 4, "active": [3], "recovery": 0, "total": 6, "reach": 20}]})"));
  EXPECT_THAT(rexbox({"frame-data", file}).out, testing::ContainsRegex("slash +4 +3 +0 +6 +20"));
  const io::Path saved = temp.write("knight.frames.json", table);
  EXPECT_THAT(file, HasFrameData(saved));
  EXPECT_EQ(rexbox({"frame-data", file, "--check", saved}).exitCode, 0);

  test::replaceIn(file, "\"duration\": 50", "\"duration\": 60");
  test::replaceIn(file, "\"idle\"", "\"stand\"");
  const test::Output changed = rexbox({"frame-data", file, "--check", saved});
  EXPECT_EQ(changed.exitCode, 1);
  EXPECT_THAT(changed.out,
              testing::AllOf(HasSubstr("`slash` had startup 4, and now has 5"),
                             HasSubstr("`idle` is gone"), HasSubstr("`stand` is new")));
  EXPECT_THAT(file, Not(HasFrameData(saved)));
  EXPECT_THAT(file, Not(HasFrameData(temp / "absent.json")));
  EXPECT_THAT(compareFrameData(file, file).text, HasSubstr("no table of frame data"));
}

TEST(Ticks, FramesOfWholeTicksStartOnTheirTickHoweverManyComeBefore) {
  NamedAnimation animation;
  std::vector<int> starts{0};
  for (int index = 0; index < 3000; ++index) {
    const int ticks = 1 + (index * 7 % 11);
    animation.sprite.frames.push_back({.duration = durationOfTicks(ticks), .boxes = Boxes{}});
    starts.push_back(starts.back() + ticks);
  }
  EXPECT_EQ(frameDataOf(animation).starts, starts);
}

}  // namespace
}  // namespace rexbox::sprite
