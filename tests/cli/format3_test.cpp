#include <gmock/gmock.h>

#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/entity.hpp"
#include "support/process.hpp"

namespace rexbox::test {
namespace {

class Format3Commands : public testing::Test {
 protected:
  void succeed(const std::vector<std::string>& words) const {
    const Output output = runRexbox(words, folder.path());
    ASSERT_EQ(output.exitCode, 0) << output.out << output.err;
  }
  /// A letter for each frame of the mod's attack: whether it has a hit box.
  std::string activeFrames() const {
    const sim::Game game = compile(loadGood(folder / "mod"));
    std::string frames;
    for (const auto& shape : game.trex().attack.frames()) {
      frames += (shape->kinds & only(Kind::Hit)) != 0 ? '#' : '.';
    }
    return frames;
  }

  TempFolder folder;
};

TEST_F(Format3Commands, ACharacterBringsItsAttacksHitBoxesWhenItBecomesTheHero) {
  succeed({"import", sourceFolder() / "data/characters/fighter.hitboxes.json", "--into", "mod",
           "--as", "trex"});
  EXPECT_EQ(activeFrames(), ".#..");
}

TEST_F(Format3Commands, PlainArtIsAnAttackOnlyIfAskedAndGetsAHitBoxWhereItReachesOut) {
  const io::Path art = fixture("import/characters/hurt-box-on-swing/hero");
  succeed({"import", art, "--into", "mod", "--name", "Idle=trex:running", "--only", "Idle"});
  EXPECT_EQ(activeFrames(), "");
  succeed({"import", art, "--into", "mod", "--name", "Attack=trex:attacking", "--only", "Attack"});
  EXPECT_EQ(activeFrames(), "..#.");
}

TEST_F(Format3Commands, HolesGapsLivesAndTheAttackComeBackFromASheet) {
  const pack::Pack frozen = loadGood(fixture("formats/3/pack"));
  for (const std::string format : {"aseprite", "tiled"}) {
    succeed({"export", fixture("formats/3/pack"), "--format", format, "-o", format});
    for (const io::Path& file : io::listFolder(folder / format)) {
      if (file.extension() == ".json" && file.filename() != "rexbox-export.json") {
        succeed({"import", file, "--into", format + "-mod"});
      }
    }
    const pack::Pack mod = loadGood(folder / (format + "-mod"));
    for (const char* name : {"PIT", "HEART"}) {
      const pack::ObstacleDef& was = frozen.type(frozen.findType(name));
      const pack::ObstacleDef& now = mod.type(mod.findType(name));
      EXPECT_EQ(std::tie(now.gap, now.gives, now.yPos), std::tie(was.gap, was.gives, was.yPos));
      EXPECT_TRUE(now.single.boxes == was.single.boxes) << format << " " << name;
    }
    const sprite::EntityRef attack = pack::trexIn(sim::Pose::Attacking);
    EXPECT_TRUE(shownBoxes(mod, attack, 1) == shownBoxes(frozen, attack, 1)) << format;
  }
}

TEST_F(Format3Commands, SolveLosesALifeOnlyIfItMust) {
  const Output solved =
      runRexbox({"solve", fixture("formats/3/pack"), "--seed", "4", "--ticks", "900"});
  json::Value replay = parseJson(solved.out);
  replay.set("oneLife", true);
  replay.erase("stateHash");
  succeed({"replay", folder.write("run.json", json::format(replay)), "--pack",
           fixture("formats/3/pack")});
  EXPECT_THAT(runRexbox({"replay", folder / "run.json", "--pack", fixture("formats/3/pack")}).out,
              testing::HasSubstr("survived 900 ticks"));
}

}  // namespace
}  // namespace rexbox::test
