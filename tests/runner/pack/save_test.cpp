
#include "runner/pack/write/save.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "runner/pack/model/entity.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

int linesChanged(const std::string& before, const std::string& after) {
  std::istringstream old(before);
  std::istringstream fresh(after);
  int changed = 0;
  while (old || fresh) {
    std::string a;
    std::string b;
    std::getline(old, a);
    std::getline(fresh, b);
    changed += a != b ? 1 : 0;
  }
  return changed;
}

/// Saves, and checks that the pack reads back as it was in memory.
pack::SaveReport saveAndCompare(const pack::Pack& edited) {
  auto report = pack::savePack(edited);
  EXPECT_TRUE(report) << report.error().message;
  EXPECT_TRUE(pack::loadPack(edited.folder).pack == edited);
  return *report;
}

TEST(Saving, AnUnchangedPackChangesNoByte) {
  const TempFolder folder;
  const io::Path mod = folder.writeMod(
      "mod",
      "\xEF\xBB\xBF{ // "
      "why\r\n\"TYPES\":[{\"type\":\"cactusSmall\",\"minGap\":120.0,},],\"remove\":[]}",
      "{}");
  const auto before = snapshotOf(mod);
  EXPECT_THAT(saveAndCompare(loadGood(mod)).written, testing::IsEmpty());
  EXPECT_EQ(snapshotOf(mod), before);
}

TEST(Saving, MovingAnyOneBoxOfABundledPackChangesOneLine) {
  for (const char* name : {"classic", "jungle", "moon", "candy", "ember", "rooftops"}) {
    const pack::Pack original = loadGood(name);
    const auto before = pack::renderPack(original);
    for (const sprite::EntityRef entity : pack::collidingEntities(original)) {
      const sprite::BoxListRef list = boxSource(original, entity, 0);
      if (boxesAt(original, list).empty() ||
          boxesAt(original, list)[0].origin.document->path.parent_path() != original.folder) {
        continue;
      }
      pack::Pack edited = original;
      ++editBoxes(edited, list)[0].rect.x;
      const auto after = pack::renderPack(edited);
      int changed = 0;
      for (std::size_t index = 0; index < after.size(); ++index) {
        changed += linesChanged(before.at(index).bytes, after[index].bytes);
      }
      EXPECT_EQ(changed, 1) << name << " " << labelOf(original, entity);
    }
  }
}

TEST(Saving, KeepsKeyOrderSpellingAndUnknownKeysAndComments) {
  const TempFolder folder;
  const std::string text = R"({"note": [1], "types": [ // mine
    {"YPos": 9, "type": "A", "height": 9, "x-by": "me", "width": 9.0,
     "collisionBoxes": [[0, 0, 1, 1], {"y": 0, "x": 0, "tag": 7, "height": 2, "width": 2}]}]})";
  pack::Pack mod = loadGood(folder.writeMod("mod", text));
  mod.editType(3).yPos = {10};
  std::ranges::reverse(*mod.editType(3).single.boxes);
  EXPECT_THAT(saveAndCompare(mod).keptOriginals, testing::IsEmpty());
  EXPECT_EQ(contentOf(folder / "mod/obstacles.json"), R"({"note": [1], "types": [ // mine
    {"YPos": 10, "type": "A", "height": 9, "x-by": "me", "width": 9.0,
     "collisionBoxes": [{"y": 0, "x": 0, "tag": 7, "height": 2, "width": 2}, [0, 0, 1, 1]]}]})");
}

TEST(Saving, RefusesOnlyAFileThatItWouldWriteAndThatChangedSinceItWasRead) {
  const TempFolder folder;
  pack::Pack mod = loadGood(folder.writeMod("mod", "{}"));
  mod.editType(0).minGap = 1;
  folder.write("mod/trex.json", R"({"gravity": 0.5})");
  folder.write("mod/obstacles.json", "{} // by hand");
  const auto before = snapshotOf(folder.path());
  EXPECT_EQ(pack::savePack(mod).error().cause, io::Cause::WouldOverwrite);
  EXPECT_EQ(snapshotOf(folder.path()), before);

  folder.write("mod/obstacles.json", "{}");
  ASSERT_TRUE(pack::savePack(mod));
  EXPECT_EQ(loadGood(mod.folder).trex->gravity, 0.5);
}

TEST(Saving, OverwritingKeepsACopyOfEachVersionThatItReplaces) {
  const TempFolder folder;
  pack::Pack mod = loadGood(folder.writeMod("mod", "{}"));
  mod.editType(0).minGap = 1;
  for (const char* text : {"first", "second"}) {
    folder.write("mod/obstacles.json", text);
    ASSERT_TRUE(pack::savePack(mod, {.overwrite = true}));
  }
  EXPECT_EQ(contentOf(folder / "mod/obstacles.json.orig"), "first");
  EXPECT_EQ(contentOf(folder / "mod/obstacles.json.orig2"), "second");
}

TEST(Saving, DecodesNoImageAgain) {
  const TempFolder folder;
  pack::Pack copy = pack::relocated(loadGood(fixture("formats/1/pack")), folder / "copy");
  EXPECT_EQ(pack::savePack(copy)->saved->image("block.png"), copy.image("block.png"));
}

TEST(Saving, AModWritesOnlyWhatDiffersAndDropsWhatIsReverted) {
  const TempFolder folder;
  pack::Pack mod = pack::deriveMod(loadGood("classic"), folder / "mod", "Mod");
  mod.editType(1).minGap = 130;
  mod.types.erase(mod.types.begin());
  saveAndCompare(mod);
  EXPECT_FALSE(io::isFile(folder / "mod/trex.json"));
  EXPECT_TRUE(
      parseJson(contentOf(folder / "mod/obstacles.json")) ==
      parseJson(
          R"({"remove": ["CACTUS_SMALL"], "types": [{"type": "CACTUS_LARGE", "minGap": 130}]})"));
  mod = loadGood(folder / "mod");
  mod.types = mod.parent->types;
  saveAndCompare(mod);
  EXPECT_EQ(contentOf(folder / "mod/obstacles.json"), "{}\n");
}

TEST(Saving, CarriesEveryKindOfEdit) {
  const TempFolder folder;
  pack::Pack mod = pack::relocated(loadGood(fixture("formats/1/pack")), folder / "moved");
  mod.rules.speed = 6.5;
  mod.silence.clear();
  mod.sounds.erase("crash");
  mod.scenery.edit() = *loadGood("classic").scenery;
  mod.scenery.edit().soil = {};
  mod.scenery.edit().night.tint = {1, 2, 3, 255};
  mod.trex.edit().animation(sim::Pose::Jumping) = {};
  mod.trex.edit().animation(sim::Pose::Waiting).sprite = {};
  mod.editType(0).multipleSpeed = pack::newType("").multipleSpeed;
  mod.editType(0).groups.erase(2);
  std::swap(mod.types[0], mod.types[1]);
  mod.editType(2).name = "RENAMED";
  ++mod.editType(2).width;
  sprite::addImage(mod, "art/new.png", imageFromRows({"##", "##"}));
  mod.editType(1).single.sprite = {
      2, {{.image = "art/new.png", .rect = {0, 0, 2, 2}, .offsetX = 1, .duration = 50}}};
  saveAndCompare(mod);
}

TEST(Saving, AStripSpriteKeepsItsFramesWhenTheTypeIsResized) {
  const TempFolder folder;
  pack::Pack copy = loadGood(folder.copyPack("classic"));
  copy.editType(2).width = 40;
  saveAndCompare(copy);
}

TEST(Saving, RefusesAPackThatWouldNotOpenAgain) {
  const TempFolder folder;
  pack::Pack mod = loadGood(folder.writeMod("mod", ""));
  const auto before = snapshotOf(folder.path());
  mod.editType(0).width = 0;
  EXPECT_THAT(pack::savePack(mod).error().message, testing::HasSubstr("`width` is 0"));
  EXPECT_EQ(snapshotOf(folder.path()), before);
}

TEST(NewMod, CanBeMadeAgainAfterDyingAtAnyOperation) {
  const TempFolder whole;
  ASSERT_TRUE(pack::createStarterMod(whole / "mod"));
  for (int failing = 0, operations = 1; failing <= operations; ++failing) {
    const TempFolder folder;
    operations = 0;
    io::setFaultInjector([&] { return operations++ >= failing; });
    const bool died = !pack::createStarterMod(folder / "mod");
    io::setFaultInjector({});
    if (died) {
      folder.write("mod/.rexbox-saving/draft", "");
      folder.write("mod/.rexbox-2147483000.tmp", "half");
      ASSERT_TRUE(pack::createStarterMod(folder / "mod")) << "operation " << failing;
      ASSERT_TRUE(snapshotOf(folder.path()) == snapshotOf(whole.path())) << "operation " << failing;
    }
  }
  EXPECT_FALSE(pack::createStarterMod(whole / "mod"));
}

TEST(Saving, DyingAtAnyOperationLeavesTheWholeOldOrTheWholeNewPack) {
  int oldOnes = 0;
  for (int failing = 0, operations = 1; failing <= operations; ++failing) {
    const TempFolder folder;
    const pack::Pack before = loadGood(folder.writeMod("mod", "{}"));
    pack::Pack after = before;
    after.rules.speed = 7;
    after.trex.edit().gravity = 0.5;
    after.editType(0).minGap = 1;
    operations = 0;
    io::setFaultInjector([&] { return operations++ >= failing; });
    const bool saved = static_cast<bool>(pack::savePack(after));
    io::setFaultInjector({});
    ASSERT_TRUE(loadGood(before.folder) == (saved ? after : before)) << "operation " << failing;
    oldOnes += saved ? 0 : 1;
  }
  EXPECT_GT(oldOnes, 30);
}

}  // namespace
}  // namespace rexbox::test
