#include <gmock/gmock.h>

#include "runner/pack/model/attack.hpp"
#include "runner/pack/validate/checks.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/replay/replay.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

using testing::ElementsAre;
using Edit = std::function<void(pack::Pack&)>;

class Format3Packs : public testing::Test {
 protected:
  static int savedFormat(const pack::Pack& pack) {
    EXPECT_TRUE(pack::savePack(pack));
    EXPECT_TRUE(loadGood(pack.folder) == pack);
    return parseJson(contentOf(pack.folder / "pack.json"))["format"].integer();
  }

  std::vector<std::string> codesAfter(const Edit& edit) const {
    pack::Pack edited = frozen;
    edit(edited);
    std::vector<std::string> codes;
    for (const pack::Finding& finding : pack::checkPack(edited)) {
      codes.push_back(finding.diagnostic.code);
    }
    return codes;
  }

  TempFolder folder;
  const pack::Pack frozen = loadGood(fixture("formats/3/pack"));
};

TEST_F(Format3Packs, EachFieldIsSavedNeedsFormat3AndChangesTheHash) {
  const std::vector<Edit> edits{
      [](pack::Pack& pack) { pack.rules.lives = 2; },
      [](pack::Pack& pack) { pack.rules.maxLives = 2; },
      [](pack::Pack& pack) { pack.rules.grace = 2; },
      [](pack::Pack& pack) { pack.rules.fallCosts = sim::FallCost::Life; },
      [](pack::Pack& pack) { pack.trex.edit().attackCooldown = 2; },
      [](pack::Pack& pack) {
        pack.trex.edit().animation(sim::Pose::Attacking).boxes = attackWithoutArt(pack);
      },
      [](pack::Pack& pack) { pack.editType(2).gap = {2, 2}; },
      [](pack::Pack& pack) { pack.editType(2).gives = sim::Gift::Life; },
      [](pack::Pack& pack) { pack.editType(2).single.boxes->front().kind = Kind::Hole; },
      [](pack::Pack& pack) { pack.editType(0).groups[2].boxes = {{{0, 0, 9, 9}, Kind::Hole}}; },
      [](pack::Pack& pack) {
        pack.patterns.push_back({"P", 1, 0, 120, {{"CACTUS_SMALL"}}, {2, 2}});
      }};
  const pack::Pack classic = loadGood("classic");
  std::set<std::uint64_t> hashes{pack::hashOf(pack::compile(classic))};
  for (const Edit& edit : edits) {
    pack::Pack mod = pack::deriveMod(classic, folder / std::to_string(hashes.size()), "Mod");
    edit(mod);
    EXPECT_EQ(savedFormat(mod), 3) << hashes.size();
    ASSERT_TRUE(hashes.insert(pack::hashOf(pack::compile(mod))).second) << hashes.size();
  }
}

TEST_F(Format3Packs, AModOfFormat1InheritsItAllAndCanTakeItAway) {
  pack::Pack mod = pack::deriveMod(frozen, folder / "mod", "Mod");
  EXPECT_EQ(savedFormat(mod), 1);
  EXPECT_EQ(pack::hashOf(pack::compile(loadGood(mod.folder))), pack::hashOf(pack::compile(frozen)));
  mod = loadGood(mod.folder);
  mod.trex.edit().animation(sim::Pose::Attacking) = {};
  mod.patterns[0].gap.clear();
  EXPECT_EQ(savedFormat(mod), 3);
  EXPECT_FALSE(pack::compile(loadGood(mod.folder)).trex().canAttack());
}

TEST_F(Format3Packs, InFormat2AKeyHasNoEffectAndAHoleIsRefused) {
  pack::Loaded loaded = pack::loadPack(folder.writeModInFormat(
      2, "keys", R"("rules": {"lives": 3})",
      R"({"patterns": [{"name": "P", "gap": [1, 2], "parts": [{"type": "CACTUS_SMALL"}]}]})"));
  ASSERT_TRUE(loaded.ok());
  EXPECT_EQ(loaded.diagnostics.size(), 2U);
  EXPECT_EQ(loaded.pack->rules.lives, 1);
  // Neither wakes up when another field raises the format.
  loaded.pack->trex.edit().attackCooldown = 2;
  EXPECT_EQ(savedFormat(*loaded.pack), 3);

  loaded =
      pack::loadPack(folder.writeModInFormat(2, "hole", "", R"({"types": [{"type": "PTERODACTYL",
      "collisionBoxes": [{"x": 0, "y": 0, "width": 9, "height": 9, "kind": "hole"}]}]})"));
  ASSERT_FALSE(loaded.ok());
  EXPECT_THAT(json::firstError(loaded.diagnostics)->remedy, testing::HasSubstr("\"format\" to 3"));
}

TEST_F(Format3Packs, MistakesAreFound) {
  const int pit = frozen.findType("PIT");
  EXPECT_THAT(codesAfter([&](pack::Pack& pack) { pack.editType(pit).gap = {9, 8}; }),
              ElementsAre("gap-out-of-order"));
  EXPECT_THAT(codesAfter([&](pack::Pack& pack) { pack.editType(pit).gives = sim::Gift::Life; }),
              ElementsAre("nothing-to-collect"));
  EXPECT_THAT(codesAfter([&](pack::Pack& pack) {
                pack.patterns.clear();
                pack.editType(pit).single.boxes->front().rect.width = 30;
              }),
              ElementsAre("narrow-hole"));
  EXPECT_THAT(codesAfter([](pack::Pack& pack) {
                pack.trex.edit().animation(sim::Pose::Attacking).sprite.frames[1].boxes.reset();
              }),
              testing::Contains("harmless-attack"));
}

TEST_F(Format3Packs, AReplayNeedsFormat3OnlyIfItAttacks) {
  pack::Replay replay{.pack = "classic"};
  replay.inputs.hold(1, {.jump = true});
  EXPECT_EQ(toJson(replay)["format"], 1);
  replay.inputs.hold(5, {.jump = true, .attack = true});
  const json::Value written = toJson(replay);
  EXPECT_EQ(written["format"], 3);
  EXPECT_EQ(written["inputs"].items().back().items().back(), "JA");
  json::Diagnostics diagnostics;
  EXPECT_TRUE(pack::parseReplay(json::format(written), "replay.json", diagnostics) == replay);
}

}  // namespace
}  // namespace rexbox::test
