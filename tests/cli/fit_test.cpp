#include <gmock/gmock.h>

#include "runner/pack/model/entity.hpp"
#include "support/process.hpp"

namespace rexbox::test {
namespace {

std::string writeSheetToFit(const TempFolder& folder) {
  return folder.write("sheet.png", encodePng(imageFromRows({"#.......", "...###..", "...###.."})))
      .string();
}

TEST(FitCommand, PrintsOnlyBoxesRelativeToTheRectangle) {
  const TempFolder folder;
  const std::string sheet = writeSheetToFit(folder);
  const Output fitted =
      runRexbox({"fit", sheet, "--rect", "2,1,6,2", "--boxes", "3", "--forgiveness", "0"});
  EXPECT_EQ(fitted.exitCode, 0);
  EXPECT_EQ(parseJson(fitted.out), parseJson(R"([{"x": 1, "y": 0, "width": 3, "height": 2}])"));
  EXPECT_EQ(parseJson(runRexbox({"fit", sheet, "--rect", "6,0,2,3", "--boxes", "1"}).out),
            parseJson("[]"));
}

TEST(FitCommand, RefusesBadArgumentsAndPrintsNoResult) {
  const TempFolder folder;
  const std::string sheet = writeSheetToFit(folder);
  const std::vector<std::pair<std::vector<std::string>, int>> calls{
      {{"fit", sheet, "--rect", "0,0,4", "--boxes", "1"}, 2},
      {{"fit", sheet, "--rect", "0,0,4,2,", "--boxes", "1"}, 2},
      {{"fit", sheet, "--rect", "0,0,0,2", "--boxes", "1"}, 2},
      {{"fit", sheet, "--boxes", "0"}, 2},
      {{"fit", sheet, "--boxes", "1", "--forgiveness", "1.5"}, 2},
      {{"fit", sheet, "--boxes", "1", "--write"}, 2},
      {{"fit", sheet}, 2},
      {{"fit", sheet, "--rect", "4,0,5,3", "--boxes", "1"}, 1},
      {{"fit", "missing.png", "--boxes", "1"}, 1},
      {{"fit", "classic", "--type", "DRAGON"}, 1},
      {{"fit", "classic", "--type", "PTERODACTYL", "--frame", "3"}, 1}};
  for (const auto& [arguments, exitCode] : calls) {
    const Output output = runRexbox(arguments);
    EXPECT_EQ(output.exitCode, exitCode) << testing::PrintToString(arguments);
    EXPECT_EQ(output.out, "");
    EXPECT_NE(output.err, "");
  }
}

TEST(FitCommand, ShowsFiguresAndWritesNothingUnlessAsked) {
  const TempFolder folder;
  const std::string copy = folder.copyPack("classic").string();
  const auto before = snapshotOf(copy);
  const Output fitted = runRexbox({"fit", copy});
  EXPECT_EQ(fitted.exitCode, 0);
  EXPECT_THAT(fitted.out, testing::ContainsRegex("CACTUS_LARGE x3 +hit +3 +[0-9]+% -> [0-9]+%"));
  EXPECT_EQ(snapshotOf(copy), before);
}

TEST(FitCommand, WritesOnlyTheTypeThatWasNamed) {
  const TempFolder folder;
  const std::string copy = folder.copyPack("classic").string();
  const pack::Pack before = loadGood(copy);
  const Output fitted = runRexbox({"fit", copy, "--type", "pterodactyl", "--frames", "each",
                                   "--boxes", "2", "--write", "--json"});
  ASSERT_EQ(fitted.exitCode, 0) << fitted.err;
  const pack::Pack after = loadGood(copy);
  EXPECT_EQ(after.trex, before.trex);
  EXPECT_EQ(after.types[0], before.types[0]);
  const json::Value report = parseJson(fitted.out);
  const json::Value& entry = report["entities"].items().at(0);
  EXPECT_GT(entry["after"]["iou"].number(), entry["before"]["iou"].number());
  const sprite::Boxes& saved = boxesAt(after, {pack::groupOf(2), 1});
  ASSERT_EQ(saved.size(), 2U);
  EXPECT_EQ(entry["after"]["frames"].items().at(1).items().at(0)["width"].integer(),
            saved[0].rect.width);
}

}  // namespace
}  // namespace rexbox::test
