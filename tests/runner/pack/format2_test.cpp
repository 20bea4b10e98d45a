#include <gmock/gmock.h>

#include <set>

#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/course.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

using testing::HasSubstr;

class Format2Packs : public testing::Test {
 protected:
  static pack::Pack reopened(const pack::Pack& pack) {
    const auto report = pack::savePack(pack);
    EXPECT_TRUE(report) << report.error().message;
    return loadGood(pack.folder);
  }
  static int savedFormat(const pack::Pack& pack) {
    return parseJson(contentOf(reopened(pack).folder / "pack.json"))["format"].integer();
  }

  TempFolder folder;
  const pack::Pack frozen = loadGood(fixture("formats/2/pack"));
};

TEST_F(Format2Packs, InFormat1TheFieldsHaveNoEffectAndEachGetsAWarning) {
  std::filesystem::copy(frozen.folder, folder / "old");
  std::string manifest = contentOf(folder / "old/pack.json");
  folder.write("old/pack.json", manifest.replace(manifest.find('2'), 1, "1"));
  const pack::Loaded loaded = pack::loadPack(folder / "old");
  ASSERT_TRUE(loaded.ok());
  const sim::Game game = pack::compile(*loaded.pack);
  EXPECT_FALSE(game.hasPaths() || game.maxParts() > 1 || game.levels().size() > 1 ||
               game.rules().finish > 0 || game.trex().airJumps > 0);
  EXPECT_EQ(std::ranges::count_if(loaded.diagnostics,
                                  [](const json::Diagnostic& each) {
                                    return each.message.find("needs format 2") != std::string::npos;
                                  }),
            10);
  EXPECT_THAT(pack::savePack(*loaded.pack)->written, testing::IsEmpty());
}

TEST_F(Format2Packs, SavingKeepsFormat1UntilAFieldNeeds2) {
  const std::vector<std::function<void(pack::Pack&)>> edits{
      [](pack::Pack& pack) { pack.rules.finish = 9; },
      [](pack::Pack& pack) { pack.trex.edit().airJumps = 1; },
      [](pack::Pack& pack) { pack.editType(0).motion.points = {{}}; },
      [](pack::Pack& pack) { pack.editType(0).vanish.sprite = pack.type(1).single.sprite; },
      [](pack::Pack& pack) { pack.patterns.push_back({"P", 1, 0, 9, {{"CACTUS_SMALL"}}}); },
      [](pack::Pack& pack) { pack.levels.push_back({"L", 5}); },
      [](pack::Pack& pack) { pack.music.path = "classic/score.wav"; }};
  for (std::size_t index = 0; index < edits.size(); ++index) {
    pack::Pack pack = loadGood(folder.writeMod(std::to_string(index), ""));
    pack.rules.speed = 7;
    EXPECT_EQ(savedFormat(pack), 1);
    pack = loadGood(pack.folder);
    edits[index](pack);
    EXPECT_EQ(savedFormat(pack), 2) << index;
    EXPECT_TRUE(loadGood(pack.folder) == pack) << index;
  }
}

TEST_F(Format2Packs, MovingToFormat2WakesNoKeyThatHadNoEffect) {
  pack::Pack pack =
      loadGood(folder.writeMod("mod", R"({"types": [{"type": "CACTUS_SMALL", "motion": "sway"}]})",
                               R"({"airJumps": 3})", R"({"finish": 50})"));
  pack.rules.finish = 50;
  EXPECT_TRUE(reopened(pack) == pack);
  EXPECT_THAT(contentOf(folder / "mod/obstacles.json"), HasSubstr("\"motion (unused)\": \"sway\""));
}

TEST_F(Format2Packs, AModInheritsItAllAndWritesOnlyWhatItChanges) {
  pack::Pack mod = pack::deriveMod(frozen, folder / "mod", "Mod");
  EXPECT_EQ(savedFormat(mod), 1);
  mod = loadGood(mod.folder);
  EXPECT_EQ(pack::hashOf(pack::compile(mod)), pack::hashOf(pack::compile(frozen)));
  mod.patterns[0].weight = 7;
  mod.editType(mod.findType("BAT")).motion = {};
  mod.music = {};
  EXPECT_TRUE(reopened(mod) == mod);
  EXPECT_EQ(
      parseJson(contentOf(mod.folder / "obstacles.json")),
      parseJson(
          R"({"types": [{"type": "BAT", "motion": null}], "patterns": [{"name": "ARC", "weight": 7}]})"));
  mod = loadGood(mod.folder);
  mod.patterns.clear();
  mod.levels.clear();
  EXPECT_TRUE(reopened(mod) == mod);
}

TEST_F(Format2Packs, ALevelKeepsWhatItDoesNotName) {
  EXPECT_EQ(io::hexOf(sceneryIn(frozen, 2).sky), "#202040");
  EXPECT_TRUE(sceneryIn(frozen, 2).clouds.sprite.empty());
  EXPECT_EQ(sceneryIn(frozen, 2).layers, frozen.scenery->layers);
  EXPECT_EQ(musicIn(frozen, 1).sound, nullptr);
  EXPECT_EQ(musicIn(frozen, 2).sound, frozen.music.sound);
  pack::Pack edited = frozen;
  setSceneryIn(edited, 2, *frozen.scenery);
  EXPECT_THAT(edited.levels[1].sceneryKeys, testing::ElementsAre("clouds", "ink", "sky"));
  setSceneryIn(edited, 2, sceneryIn(frozen, 1));
  EXPECT_TRUE(edited == frozen);
}

TEST_F(Format2Packs, TheHashCoversWhatDecidesPlayAndNoMore) {
  const auto hashAfter = [&](const std::function<void(pack::Pack&)>& edit) {
    pack::Pack pack = frozen;
    edit(pack);
    return pack::hashOf(pack::compile(pack));
  };
  const std::set hashes{
      hashAfter([](pack::Pack&) {}),
      hashAfter([](pack::Pack& pack) { ++pack.rules.finish; }),
      hashAfter([](pack::Pack& pack) { ++pack.trex.edit().airJumps; }),
      hashAfter([](pack::Pack& pack) { pack.editType(4).motion.loop = true; }),
      hashAfter([](pack::Pack& pack) { ++pack.editType(4).motion.points[1].offset.x; }),
      hashAfter([](pack::Pack& pack) { ++pack.patterns[0].parts[0].x; }),
      hashAfter([](pack::Pack& pack) { ++pack.patterns[0].minGap; }),
      hashAfter([](pack::Pack& pack) { ++pack.levels[0].from; }),
      hashAfter([](pack::Pack& pack) { ++pack.levels[1].weights[0].second; })};
  EXPECT_EQ(hashes.size(), 9U);
  EXPECT_EQ(hashAfter([](pack::Pack& pack) { pack.levels.push_back({"Only a name", 300}); }),
            hashAfter([](pack::Pack&) {}));
}

TEST_F(Format2Packs, EditsOfOneLevelOrPatternMergeFieldByField) {
  pack::Pack mine = frozen;
  pack::Pack theirs = frozen;
  pack::Pack both = frozen;
  for (pack::Pack* pack : {&mine, &both}) {
    pack->levels[0].from = 100;
    pack->levels[0].scenery.edit().sky.r = 1;
    pack->patterns[0].parts[0].x = 5;
  }
  for (pack::Pack* pack : {&theirs, &both}) {
    pack->levels[0].name = "Mines";
    pack->levels[0].scenery.edit().ink.r = 2;
    pack->patterns[0].parts[1].yPos = 40;
  }
  const pack::MergedPack merged = pack::merge(frozen, mine, theirs, pack::Side::Mine);
  EXPECT_THAT(merged.conflicts, testing::IsEmpty());
  EXPECT_TRUE(merged.pack == both);
}

TEST_F(Format2Packs, MusicStaysEncodedAndStreamsRoundInStereo) {
  const io::Sound& music = *frozen.music.sound;
  EXPECT_TRUE(music.samples.empty());
  io::MusicStream stream(music.encoded);
  EXPECT_EQ(stream.sampleRate(), 8000);
  const std::vector<std::int16_t> once = stream.next(4000);
  EXPECT_NE(once[2], once[3]);
  EXPECT_EQ(stream.next(4000), once);
  EXPECT_EQ(stream.next(9000).size(), 18'000U);
}

TEST_F(Format2Packs, MusicHasALimit) {
  const io::Path mod = folder.writeModInFormat(2, "mod", R"("music": "long.ogg")");
  std::filesystem::resize_file(folder.write("mod/long.ogg", "OggS"), io::maxMusicBytes + 1);
  EXPECT_EQ(pack::loadPack(mod).diagnostics.at(0).code, "limit");
}

}  // namespace
}  // namespace rexbox::test
