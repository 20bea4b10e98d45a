#include <fmt/core.h>
#include <gmock/gmock.h>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

/// One file of a mod of classic, with § just before the place that the finding must point at.
struct Flaw {
  const char* finding;
  const char* file;
  std::string text;
  const char* says = "";
};

Flaw inType(const char* finding, const std::string& fields, const char* says = "") {
  return {finding, "obstacles.json", "{\"types\": [\n" + fields + "]}", says};
}
Flaw inCactus(const char* finding, const std::string& fields, const char* says = "") {
  return inType(finding, R"({"type": "CACTUS_SMALL", )" + fields + "}", says);
}
Flaw inRock(const char* finding, const std::string& fields, const char* says = "") {
  return inType(
      finding, R"({"type": "ROCK", "width": 20, "height": 20, "yPos": 120, )" + fields + "}", says);
}
Flaw inManifest(const char* finding, const std::string& fields, const char* says = "") {
  return {finding, "pack.json",
          R"({"format": 1, "name": "é", "extends": "classic", )" + fields + "}", says};
}

std::vector<Flaw> errorFlaws() {
  return {
      inCactus("error syntax", R"("width": 17 §"height": 3)", "comma"),
      inCactus("error syntax", R"(§'width': 17)", "double quotes"),
      inCactus("error syntax", R"("minGap": §1e400)", "too large"),
      inCactus("error syntax", R"("sprite": {"image": §"art\sheet.png"})", "backslash"),
      inCactus("error syntax", "\"minGap\": §\"caf\xE9\"", "UTF-8"),
      inCactus("error duplicate-key", R"("minGap": 1, §"MinGap": 2)"),
      inType("error duplicate-type", R"({"type": "CACTUS_SMALL"}, {"type": §"cactusSmall"})"),
      inType("error missing-field",
             R"({"type": §"ROCK", "width": 9, "height": 9, "collisionBoxes": []})", "`yPos`"),
      inRock("error missing-field", R"("collisionBoxes": [§{"x": 0, "y": 0, "width": 2}])",
             "`height`"),
      inCactus("error wrong-type", R"("width": §"17")", "without quotes"),
      inCactus("error not-whole", R"("width": §17.5)"),
      inCactus("error out-of-range", R"("yPos": [105, §100001])"),
      inCactus("error out-of-range", R"("width": §4294967313)"),
      inCactus("error bad-value", R"("outerBox": §"inest")", "did you mean \"inset\""),
      inCactus("error bad-value", R"("groups": {§"1": {}})"),
      inRock("error empty-box", R"("collisionBoxes": [[0, 0, §0, 5]])"),
      inRock("error empty-box",
             R"("collisionBoxes": [{"x": 0, "y": 0, "width": 2, "height": §-2}])"),
      inRock("error wrong-length", R"("collisionBoxes": [§[0, 0, 5]])"),
      inCactus("error stretch-needs-three", R"("collisionBoxes": §[[4, 7, 5, 20]])"),
      inRock(
          "error stretch-middle-vanishes",
          R"("grouping": "stretch", "multipleSpeed": 0, "collisionBoxes": [[0, 0, 20, 5], §[0, 5, 5, 5], [0, 9, 20, 5]])"),
      {"error never-lands", "trex.json", R"({"gravity": §0})"},
      {"error never-lands", "trex.json", R"({"gravity": §0.002})"},
      {"error never-lands", "trex.json", R"({"speedDropCoefficient": §0})"},
      inCactus("error missing-image", R"("sprite": {"image": §"none.png"})"),
      inCactus("error bad-image", R"("sprite": {"image": §"pack.json"})"),
      inManifest("error missing-sound", R"("sounds": {"jump": §"none.wav"})"),
      inManifest("error bad-sound", R"("sounds": {"jump": §"pack.json"})"),
      inCactus(
          "error frame-outside-image",
          R"("sprite": {"image": "classic/cactus-small.png", "frames": [§{"x": 0, "y": 0, "width": 17, "height": 900}]})"),
      inCactus("error path-outside-pack", R"("sprite": {"image": §"art/../../x.png"})"),
      inCactus("error path-outside-pack", R"("sprite": {"image": §"C:\\art\\x.png"})"),
      {"error unknown-pack", "pack.json", R"({"format": 1, "name": "x", "extends": §"clasic"})",
       "did you mean \"classic\""},
      {"error extends-cycle", "pack.json", R"({"format": 1, "name": "x", "extends": §"."})"},
      {"error newer-format", "pack.json", R"({"format": §4, "anything": true})"},
      inCactus("error limit", "\"minGap\": " + std::string(61, '[') + "§[" + std::string(62, ']'),
               "64 levels")};
}

std::vector<Flaw> warningFlaws() {
  return {
      inCactus("warning unknown-key", R"(§"colisionBoxes": [])", "did you mean `collisionBoxes`?"),
      {"warning unknown-type", "obstacles.json", R"({"remove": [§"CACTUS_SMAL"]})",
       "CACTUS_SMALL?"},
      inRock("warning box-outside-sprite", R"("collisionBoxes": [§[1, 0, 20, 20]])"),
      inRock("warning hidden-box",
             R"("outerBox": "inset", "collisionBoxes": [[0, 0, 18, 18], §[0, 0, 19, 5]])"),
      inType("warning mostly-air",
             R"({"type": "PTERODACTYL", "collisionBoxes": [§[0, 0, 44, 38]]})"),
      inRock("warning deadly-pickup",
             R"("collisionBoxes": [{"x": 6, "y": 8, "width": 5, "height": 12, "kind": "pickup"}], )"
             R"("sprite": {"image": "classic/cactus-small.png", "frames": [)"
             R"({"x": 0, "y": 0, "width": 17, "height": 20}, )"
             R"({"x": 0, "y": 0, "width": 17, "height": 20, "collisionBoxes": [§[6, 8, 5, 12]]}]})",
             "a pickup on frame 1, but ends the run on frame 2"),
      inCactus("warning never-spawns", R"("minSpeed": §14)"),
      inCactus("warning never-spawns", R"("weight": §0)"),
      inCactus("warning never-arrives", R"("speedOffset": §5.5)"),
      inRock("warning thin-box",
             R"("minSpeed": 12, "speedOffset": 9, "collisionBoxes": [§[0, 12, 1, 8]])"),
      inManifest("warning gaps-shrink", R"("rules": {"maxGapCoefficient": §0.9})"),
      inRock("warning unhittable",
             R"("collisionBoxes": [§{"x": 0, "y": 0, "width": 9, "height": 9, "kind": "hurt"}])"),
      {"warning nothing-to-hit", "trex.json",
       R"({"collisionBoxes": {"JUMPING": [§{"x": 0, "y": 0, "width": 9, "height": 9, "kind": "hit"}]}})"}};
}

std::vector<Flaw> format2Flaws() {
  const auto inPattern = [](const char* finding, const std::string& fields, const char* says = "") {
    return Flaw{finding, "obstacles.json", "{\"patterns\": [{" + fields + "}]}", says};
  };
  const auto inLevels = [](const char* finding, const std::string& levels, const char* says = "") {
    return Flaw{
        finding, "pack.json",
        R"({"format": 2, "name": "x", "extends": "classic", "rules": {"finish": 900}, "levels": [)" +
            levels + "]}",
        says};
  };
  const std::string parts = R"("parts": [{"type": "CACTUS_SMALL"}])";
  return {
      inCactus("error path-out-of-order", R"("motion": {"path": [§[5, 0, 0]]})", "not at 0"),
      inCactus("error path-out-of-order",
               R"("motion": {"path": [[0, 0, 0], [9, 0, 0], §[9, 1, 1]]})"),
      inCactus("error wrong-length", R"("motion": {"path": [[0, 0, 0], §[9, 0]]})", "[AT, DX, DY]"),
      inCactus("error bad-value", R"("motion": {"by": §"ticks", "path": [[0, 0, 0]]})", "\"tick\""),
      inCactus("warning path-jumps",
               R"("motion": {"loop": true, "path": [[0, 0, 0], §[9, 0, 5]]})"),
      inCactus("error missing-image", R"("vanish": {"image": §"none.png"})"),
      inPattern("error missing-field", R"("name": §"P")", "`parts`"),
      inPattern("error unknown-type", R"("name": "P", "parts": [{"type": §"CACTUS_SMAL"}])",
                "CACTUS_SMALL?"),
      inPattern("error duplicate-type", R"("name": §"pterodactyl", )" + parts),
      inPattern("warning never-spawns", R"("name": "P", "weight": §0, )" + parts),
      inLevels("error levels-out-of-order", R"({"from": 50}, {"from": §50})"),
      inLevels("warning level-after-finish", R"({"from": §900})"),
      inLevels("warning unknown-type", R"({"from": 5, "weights": {"PTERODACTIL": §2}})",
               "PTERODACTYL?"),
      inLevels("error missing-sound", R"({"from": 5, "music": §"none.ogg"})"),
      inLevels("error bad-sound", R"({"from": 5, "music": §"classic/trex.png"})", "Ogg"),
      inLevels("error missing-image",
               R"({"from": 5, "scenery": {"ground": {"sprite": {"image": §"none.png"}}}})"),
      inManifest("warning unknown-key", R"(§"levels": 7)", "needs format 2")};
}

TEST(Validator, ReportsEachFlawAloneAtItsPlaceWithARemedy) {
  const std::string manual = contentOf(sourceFolder() / "docs/validation.md");
  std::vector<Flaw> flaws = errorFlaws();
  std::ranges::copy(warningFlaws(), std::back_inserter(flaws));
  std::ranges::copy(format2Flaws(), std::back_inserter(flaws));
  for (const Flaw& flaw : flaws) {
    SCOPED_TRACE(flaw.text);
    const std::size_t mark = flaw.text.find("§");
    const std::string before = flaw.text.substr(0, mark);
    const TempFolder folder;
    const io::Path mod = folder.writeModInFormat(2, "mod", "");
    const io::Path file =
        folder.write(std::string("mod/") + flaw.file, before + flaw.text.substr(mark + 2));
    const json::Diagnostics found = pack::loadPack(mod).diagnostics;
    EXPECT_EQ(found.size(), 1U) << json::describe(found);
    if (found.empty()) {
      continue;
    }
    const json::Diagnostic& finding = found.front();
    const std::string line = before.substr(before.find('\n') + 1);
    const auto column =
        1 + std::ranges::count_if(line, [](char byte) { return (byte & 0xC0) != 0x80; });
    EXPECT_EQ((finding.severity == json::Severity::Error ? "error " : "warning ") + finding.code,
              flaw.finding);
    EXPECT_THAT(json::headline(finding),
                testing::StartsWith(
                    fmt::format("{}:{}:{}: ", file.string(), line == before ? 1 : 2, column)));
    EXPECT_THAT(finding.message + finding.remedy, testing::HasSubstr(flaw.says));
    EXPECT_FALSE(finding.remedy.empty());
    EXPECT_NE(manual.find("`" + finding.code + "`"), std::string::npos) << "undocumented";
  }
}

std::vector<std::string> codesOf(const io::Path& folder) {
  std::vector<std::string> codes;
  for (const json::Diagnostic& each : pack::loadPack(folder).diagnostics) {
    codes.push_back(each.code);
  }
  return codes;
}

TEST(Validator, ReportsEverythingInOneRunInFileOrder) {
  const TempFolder folder;
  const io::Path mod = folder.writeMod("mod", R"({"types": [
    {"type": "CACTUS_SMALL", "sprite": {"image": "none.png"}, "minGap": "wide"},
    {"type": "CACTUS_LARGE", "weight": 0}]})",
                                       "{oops}", R"({"speed": -1})");
  EXPECT_THAT(codesOf(mod), testing::ElementsAre("out-of-range", "syntax", "missing-image",
                                                 "wrong-type", "never-spawns"));
}

TEST(Validator, ShowsTheLineWithACaretAndAPointer) {
  const TempFolder folder;
  const io::Path mod =
      folder.writeMod("mod", "{\"types\": [\n\t{\"type\": \"CACTUS_SMALL\", \"width\": 1.5}]}");
  const json::Diagnostic finding = pack::loadPack(mod).diagnostics.at(0);
  EXPECT_EQ(finding.pointer, "/types/0/width");
  EXPECT_THAT(json::describe(finding),
              testing::HasSubstr("    2 |  {\"type\": \"CACTUS_SMALL\", \"width\": 1.5}]}\n"
                                 "      |                                    ^\n"));
}

TEST(Validator, APackSilencesWarningsButNotErrors) {
  const TempFolder folder;
  const io::Path mod = folder.writeMod(
      "mod", R"({"extra": 1, "types": [{"type": "CACTUS_SMALL", "weight": 0, "minGap": -1}]})");
  folder.write("mod/pack.json", R"({"format": 1, "name": "x", "extends": "classic",
                                    "silence": ["unknown-key", "never-spawns", "out-of-range"]})");
  EXPECT_THAT(codesOf(mod), testing::ElementsAre("out-of-range"));
}

TEST(Validator, APackWithoutAParentMustBeComplete) {
  const TempFolder folder;
  folder.write("pack.json", R"({"format": 1, "name": "Alone"})");
  folder.write("trex.json",
               R"({"width": 9, "height": 9, "gravity": 1, "collisionBoxes": {"RUNNING": []}})");
  EXPECT_THAT(codesOf(folder.path()),
              testing::ElementsAre("missing-file", "missing-field", "missing-field"));
}

TEST(Validator, RefusesALinkThatLeavesThePack) {
  const TempFolder folder;
  const io::Path mod = folder.writeMod(
      "mod", R"({"types": [{"type": "CACTUS_SMALL", "sprite": {"image": "a.png"}}]})");
  std::filesystem::create_symlink(sourceFolder() / "assets/icon.png", mod / "a.png");
  EXPECT_THAT(codesOf(mod), testing::ElementsAre("path-outside-pack"));
}

std::string listOf(std::size_t count, const char* pattern) {
  std::string list;
  for (std::size_t index = 0; index < count; ++index) {
    list += fmt::format(fmt::runtime(pattern), index) + ",";
  }
  return "[" + list + "]";
}

TEST(Limits, HoldExactlyAtTheirDocumentedValues) {
  for (const int over : {0, 1}) {
    const std::vector<std::string> expected(over, "limit");
    const TempFolder folder;
    EXPECT_EQ(
        codesOf(folder.writeMod("size", "{}" + std::string(json::maxFileBytes - 2 + over, ' '))),
        expected);
    EXPECT_EQ(
        codesOf(folder.writeMod(
            "types",
            R"({"types": )" +
                listOf(
                    9997 + over,
                    R"({{"type": "T{}", "width": 1, "height": 1, "yPos": 0, "collisionBoxes": []}})") +
                "}")),
        expected);
    EXPECT_EQ(
        codesOf(folder.writeMod(
            "boxes",
            R"({"types": [{"type": "T", "width": 300, "height": 1, "yPos": 0, "collisionBoxes": )" +
                listOf(256 + over, "[{}, 0, 20, 1]") + "}]}")),
        expected);
    folder.writeMod("level1", "");
    for (int level = 2; level <= 16 + over; ++level) {
      folder.write(
          fmt::format("level{}/pack.json", level),
          fmt::format(R"({{"format": 1, "name": "x", "extends": "../level{}"}})", level - 1));
    }
    EXPECT_EQ(codesOf(folder / fmt::format("level{}", 16 + over)), expected);
  }
}

}  // namespace
}  // namespace rexbox::test
