#include <gmock/gmock.h>

#include <cmath>

#include "base/io/folders.hpp"
#include "runner/pack/model/entity.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

TEST(Inheritance, OverridesInPlaceRemovesAndAppends) {
  const pack::Pack mod = modOfClassic(R"({"remove": ["cactus_large"], "types": [
    {"type": "ROCK", "width": 9, "height": 9, "yPos": 131, "collisionBoxes": [[0, 1, 9, 8]]},
    {"type": "cactusSmall", "minGap": 200}]})",
                                      R"({"gravity": 0.5})", R"({"speed": 7})");
  ASSERT_EQ(mod.types.size(), 3U);
  EXPECT_EQ(mod.type(0).name, "CACTUS_SMALL");
  EXPECT_EQ(mod.type(0).minGap, 200);
  EXPECT_EQ(mod.type(0).width, 17);
  EXPECT_EQ(mod.type(1).name, "PTERODACTYL");
  EXPECT_EQ(mod.type(2).single.boxes->at(0).rect, (Rect{0, 1, 9, 8}));
  EXPECT_EQ(mod.trex->gravity, 0.5);
  EXPECT_EQ(mod.trex->initialJumpVelocity, -10);
  EXPECT_EQ(mod.rules.speed, 7);
  EXPECT_EQ(mod.rules.maxSpeed, 13);
}

TEST(Inheritance, ANewTypeTakesTheContractsDefaults) {
  const pack::ObstacleDef type = loadGood(fixture("reference/packs/wall")).type(3);
  EXPECT_TRUE(std::isinf(type.multipleSpeed));
  EXPECT_EQ(type.minGap, 120);
  EXPECT_EQ(type.speedOffset, 0);
  EXPECT_EQ(type.weight, 1);
  EXPECT_EQ(type.outerBox, sim::OuterBox::Fit);
  EXPECT_EQ(type.grouping, sim::Grouping::Repeat);
  EXPECT_EQ(type.single.boxes->at(0).kind, Kind::Hit);
}

TEST(Inheritance, BoxesOverridePoseByPoseAndJumpingFollowsRunning) {
  const pack::Pack mod = modOfClassic("", R"({"collisionBoxes": {"RUNNING": [[10, 10, 20, 20]]}})");
  const auto boxesOf = [&](sim::Pose pose) {
    return pack::shapeOf(mod, pack::trexIn(pose), 0).boxes;
  };
  EXPECT_EQ(boxesOf(sim::Pose::Jumping), (std::vector<Box>{{{10, 10, 20, 20}, Kind::Hurt}}));
  EXPECT_EQ(boxesOf(sim::Pose::Ducking).at(0).rect.width, 55);
}

TEST(Inheritance, TheMostSpecificBoxesCollide) {
  const pack::Pack mod = modOfClassic(R"({"types": [{"type": "PTERODACTYL", "multipleSpeed": 0,
    "collisionBoxes": [[0, 0, 4, 4]],
    "sprite": {"image": "classic/pterodactyl.png", "frames": [
      {"x": 0, "y": 0, "width": 46, "height": 40},
      {"x": 0, "y": 0, "width": 46, "height": 40, "collisionBoxes": [[0, 0, 3, 3]]}]},
    "groups": {"2": {"collisionBoxes": [[0, 0, 2, 2]]}}}]})");
  const auto widthAt = [&](int size, int frame) {
    return pack::shapeOf(mod, pack::groupOf(2, size), frame).boxes.at(0).rect.width;
  };
  EXPECT_THAT((std::vector{widthAt(1, 0), widthAt(1, 1), widthAt(2, 1), widthAt(3, 1)}),
              testing::ElementsAre(4, 3, 2, 3));
}

TEST(Inheritance, AssetsResolveInThePackThenItsParentsThenTheBundledOnes) {
  const TempFolder folder;
  const std::string png = contentOf(sourceFolder() / "assets/classic/trex.png");
  folder.writeMod("base", "");
  folder.write("child/pack.json", R"({"format": 1, "name": "Child", "extends": "..\\base"})");
  const auto source = [&] {
    return loadGood(folder / "child/pack.json").images->at("classic/trex.png").file;
  };
  EXPECT_EQ(source(), sourceFolder() / "assets/classic/trex.png");
  const io::Path inParent = folder.write("base/classic/trex.png", png);
  EXPECT_EQ(source(), inParent);
  const io::Path inPack = folder.write("child/Classic/TRex.PNG", png);
  EXPECT_EQ(source(), inPack);
}

TEST(Inheritance, AFolderCalledClassicCanExtendClassic) {
  EXPECT_EQ(loadGood(TempFolder().writeMod("classic", "")).types.size(), 3U);
}

TEST(Inheritance, InstalledPacksAreFoundByName) {
  std::filesystem::create_directories(io::userPackFolder());
  std::filesystem::copy(fixture("reference/packs/wall"), io::userPackFolder() / "my-wall");
  EXPECT_EQ(loadGood("my-wall").types.size(), 4U);
  std::filesystem::remove_all(io::userPackFolder());
}

}  // namespace
}  // namespace rexbox::test
