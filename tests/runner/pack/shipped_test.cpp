#include <rexbox/matchers.hpp>

#include "runner/pack/model/entity.hpp"
#include "runner/replay/replay.hpp"
#include "support/support.hpp"

// What ships: the packs in data/, the examples in the docs, and the formats already released.
namespace rexbox::test {
namespace {

std::vector<std::string> packsInData() {
  std::vector<std::string> folders;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(sourceFolder() / "data")) {
    if (entry.path().filename() == "pack.json") {
      folders.push_back(entry.path().parent_path());
    }
  }
  std::ranges::sort(folders);
  return folders;
}

class BundledPack : public testing::TestWithParam<std::string> {};

TEST_P(BundledPack, PassesStrictValidation) {
  EXPECT_THAT(GetParam(), IsStrictlyValidPack());
}

INSTANTIATE_TEST_SUITE_P(Data, BundledPack, testing::ValuesIn(packsInData()), [](const auto& each) {
  std::string name = io::Path(each.param).filename();
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
});

TEST(ClassicArt, LeavesAtMostFifteenPerCentOfAnyBoxAreaOverAir) {
  const pack::Pack classic = loadGood("classic");
  for (const sprite::EntityRef entity : pack::collidingEntities(classic)) {
    for (int frame = 0; frame < artOf(classic, entity).frameCount(); ++frame) {
      const sprite::Silhouette art(classic, entity, frame);
      const sim::Shape shape = pack::shapeOf(classic, entity, frame);
      const sim::Body body = pack::bodyOf(classic, entity, shape);
      std::map<std::pair<int, int>, bool> opaque;
      for (int index = 0; index < body.count(); ++index) {
        const Rect box = body[index].rect;
        for (int pixel = 0; pixel < box.area(); ++pixel) {
          const std::pair at{box.x + (pixel % box.width), box.y + (pixel / box.width)};
          opaque[at] = art.opaqueAt(at.first, at.second);
        }
      }
      const auto air =
          std::ranges::count_if(opaque, [](const auto& pixel) { return !pixel.second; });
      EXPECT_LE(air * 100, std::ssize(opaque) * 15) << labelOf(classic, entity);
    }
  }
}

TEST(Matchers, FailWithTheFindings) {
  const TempFolder folder;
  const io::Path warned = folder.writeMod("warned", R"({"stray": 1})");
  EXPECT_THAT(warned, testing::AllOf(IsValidPack(), testing::Not(IsStrictlyValidPack())));
  testing::StringMatchResultListener listener;
  EXPECT_FALSE(
      testing::ExplainMatchResult(IsValidPack(), folder.writeMod("broken", "{"), &listener));
  EXPECT_THAT(listener.str(), testing::HasSubstr("obstacles.json:1:2: error"));
  EXPECT_THAT(folder / "broken", testing::Not(IsFairPack()));
  const io::Path cloudy = folder.writeMod("cloudy", R"({"remove": ["CACTUS_LARGE", "PTERODACTYL"],
      "types": [{"type": "CLOUD", "width": 9, "height": 9, "yPos": -200,
      "collisionBoxes": [[0, 0, 9, 9]]}]})");
  EXPECT_THAT(cloudy, IsFairPack());
  EXPECT_THAT(cloudy, testing::Not(IsStrictlyFairPack()));
  EXPECT_THAT(cloudy, testing::Not(IsStrictlyProvedPack()));
  EXPECT_THAT(test::fixture("reference/packs/fence"), testing::Not(IsProvedPack()));
  EXPECT_THAT(fixture("reference/runs/no-input.replay.json"), testing::Not(SurvivesOn("classic")));
  EXPECT_THAT(fixture("formats/1/replay.json"), testing::Not(EndsAsRecordedOn("moon")));
}

// These files are frozen: a release that cannot open them whole has broken a promise.
TEST(Format1, APackOpensWholeAndItsReplayEndsAsRecorded) {
  EXPECT_THAT(fixture("formats/1/pack"), IsStrictlyValidPack());
  const ReplayResult result = runReplay(fixture("formats/1/replay.json"));
  EXPECT_TRUE(result.asRecorded);
  EXPECT_THAT(result.text, testing::Not(testing::HasSubstr("different")));
}

TEST(Format2, APackOpensWholeAndItsReplayFinishesAsRecorded) {
  EXPECT_THAT(fixture("formats/2/pack"), IsStrictlyValidPack());
  const ReplayResult result = runReplay(fixture("formats/2/replay.json"));
  EXPECT_TRUE(result.asRecorded);
  EXPECT_FALSE(result.crashed);
  EXPECT_EQ(result.text, "finished at tick 2244, score 900");
}

TEST(Format3, APackOpensWholeAndItsReplayFinishesAsRecorded) {
  EXPECT_THAT(fixture("formats/3/pack"), IsStrictlyValidPack());
  const ReplayResult result = runReplay(fixture("formats/3/replay.json"));
  EXPECT_TRUE(result.asRecorded);
  EXPECT_THAT(result.text, testing::StartsWith("finished at tick"));
}

// Saved replays, ghosts and challenge links name these.
TEST(BundledPacks, KeepTheirGameplayData) {
  for (const auto& [name, hash] :
       {std::pair<const char*, std::uint64_t>{"classic", 0xe36e221c0723e04d},
        {"jungle", 0x73e376d5cd86d483},
        {"moon", 0x255eae987431c9de},
        {"candy", 0x7b335af0d23706e7},
        {"ember", 0xcccd862fb402e78a}}) {
    EXPECT_EQ(pack::hashOf(pack::compile(loadGood(name))), hash) << name;
  }
}

TEST(Docs, EveryJsonExampleIsValid) {
  std::vector<io::Path> pages = io::listFolder(sourceFolder() / "docs");
  pages.push_back(sourceFolder() / "README.md");
  int examples = 0;
  for (const io::Path& page : pages) {
    const std::string text = page.extension() == ".md" ? contentOf(page) : "";
    for (std::size_t at = text.find("```json"); at != std::string::npos;
         at = text.find("```json", at + 1)) {
      const std::size_t start = text.find('\n', at);
      const std::string label = text.substr(at + 7, start - at - 7);
      const std::string example = text.substr(start, text.find("```", start) - start);
      json::Diagnostics findings;
      if (label.empty()) {
        json::parse(example, page, findings);
      } else if (label == " replay.json") {
        pack::parseReplay(example, page, findings);
      } else {
        // Examples may use the starter's art.
        const TempFolder folder;
        folder.copyPack("templates/starter");
        folder.writeModInFormat(3, "starter", "");
        folder.write("starter/" + label.substr(1), example);
        findings = pack::loadPack(folder / "starter").diagnostics;
      }
      EXPECT_EQ(json::firstError(findings), nullptr) << page << example << json::describe(findings);
      ++examples;
    }
  }
  EXPECT_GT(examples, 0);
}

}  // namespace
}  // namespace rexbox::test
