// Sprites as Godot, Unity, GameMaker and Piskel keep them.

#include "character/imported.hpp"

namespace rexbox::sprite {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class EngineFiles : public test::ImportedCharacter {
 protected:
  EngineFiles() { std::filesystem::copy(sample("engines"), temp / "game"); }

  /// What the command says of a file in which `from` has become `to`. It must write nothing.
  std::string refusalOf(const std::string& name, const std::string& from, const std::string& to) {
    test::replaceIn(temp / name, from, to);
    const test::Output output = run({name});
    EXPECT_EQ(output.exitCode, 1);
    EXPECT_FALSE(io::isFolder(file.parent_path()));
    test::replaceIn(temp / name, to, from);
    return output.err;
  }
};

TEST_F(EngineFiles, GodotsSpriteFramesKeepTheirNamesTimingAndLoops) {
  import({"game/frames.tres"});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
  EXPECT_THAT(durations("idle"), ElementsAre(200, 200));
  EXPECT_THAT(durations("jab"), ElementsAre(83, 83, 83));
  import({"game/godot3.tres"});
  EXPECT_THAT(durations("sway"), ElementsAre(125, 125, 125));
  EXPECT_EQ(artOf("sway", 2), artOf("sway", 0));
}

TEST_F(EngineFiles, AGodotSceneGivesItsMainSpriteAndItsRootAsTheOrigin) {
  import({"game/scene.tscn"});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
  EXPECT_EQ(character.origin, (Position{14, 30}));
  import({"game/scene.tscn", "--only", "Dust puff"});
  ASSERT_EQ(character.animations.size(), 1U);
  const std::string& puff = character.animations.front()->name;
  EXPECT_THAT(durations(puff), ElementsAre(250));
  EXPECT_EQ(artOf(puff, 0), (Rect{10, 8, 11, 24}));
}

TEST_F(EngineFiles, AGodotSceneHasTheNodesOfTheSceneThatItExtends) {
  import({"game/child.tscn"});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
  EXPECT_EQ(character.origin, (Position{14, 32}));
}

TEST_F(EngineFiles, GodotsAnimationPlayerStepsASpriteThroughItsSheet) {
  import({"game/frames.tres"});
  const Rect reaching = artOf("jab", 2);
  for (const std::string scene : {"game/player.tscn", "game/player3.tscn"}) {
    import({scene});
    EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once")) << scene;
    EXPECT_THAT(durations("idle"), ElementsAre(200, 300));
    EXPECT_THAT(durations("jab"), ElementsAre(100, 100, 200));
    EXPECT_EQ(artOf("jab", 2), reaching);
    EXPECT_EQ(character.origin, (Position{16, 32}));
  }
}

TEST_F(EngineFiles, UnitysBinaryClipsAreLeftOutOfAFolderAndRefusedAlone) {
  std::filesystem::copy(sample("characters/unity"), temp / "old");
  const io::Path clip = temp.write("old/Run.anim", std::string("\0\0\x26\xb0", 4));
  import({"old"});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
  EXPECT_THAT(report, HasSubstr("Force Text"));
  EXPECT_THAT(run({clip}).err, HasSubstr("Force Text"));
}

TEST_F(EngineFiles, ABrokenGodotFileIsRefusedAtItsPlace) {
  EXPECT_THAT(refusalOf("game/frames.tres", "res://hero.png", "res://gone.png"),
              testing::ContainsRegex("frames.tres:3:.*cannot find \"res://gone.png\""));
  EXPECT_THAT(refusalOf("game/frames.tres", "SubResource(\"a1\")", "SubResource(\"b1\")"),
              HasSubstr("no resource with this id"));
  EXPECT_THAT(refusalOf("game/frames.tres", "Rect2(32, 0, 32, 32)", "Rect2(32, 0, 32, 32]"),
              HasSubstr("frames.tres:11:"));
}

TEST_F(EngineFiles, UnitysSpritesAreGroupedByNameWhereThereIsNoClip) {
  for (const std::string path : {"characters/unity", "characters/unity/hero.png.meta"}) {
    import({sample(path)});
    EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
    EXPECT_EQ(character.origin, (Position{16, 32}));
  }
}

TEST_F(EngineFiles, AUnityClipOrdersAndTimesItsSprites) {
  for (const std::string path : {"game/strike.anim", "game/sliced.png"}) {
    import({path});
    EXPECT_THAT(animations(), ElementsAre("strike 3 once"));
    EXPECT_THAT(durations("strike"), ElementsAre(83, 250, 83));
    EXPECT_EQ(artOf("strike", 1).width, 19);
    EXPECT_THAT(frames("strike").at(1).events, ElementsAre("Swing"));
  }
  EXPECT_THAT(report, HasSubstr("idle was not taken: no clip shows these sprites"));
}

TEST_F(EngineFiles, ABrokenUnityFileIsRefusedAtItsPlace) {
  EXPECT_THAT(refusalOf("game/strike.anim", "-9007199254740993", "77"),
              testing::ContainsRegex("strike.anim:9:.*sliced.png has no sprite with this id"));
  EXPECT_THAT(refusalOf("game/sliced.png.meta", "x: 64", "x: 640"), HasSubstr("outside its image"));
}

TEST_F(EngineFiles, GameMakersFramesComeInTheOrderOfTheirFile) {
  import({sample("characters/gamemaker/spr_jab")});
  EXPECT_THAT(durations("spr_jab"), ElementsAre(67, 67, 67));
  EXPECT_THAT(std::vector({artOf("spr_jab", 0).width, artOf("spr_jab", 1).width}),
              ElementsAre(13, 16));
  EXPECT_EQ(character.origin, (Position{16, 32}));
  import({"game/spr_old.yy"});
  EXPECT_THAT(durations("spr_old"), ElementsAre(67, 67));
  EXPECT_EQ(artOf("spr_old", 0).width, 19);
  EXPECT_EQ(character.origin, (Position{15, 31}));
}

TEST_F(EngineFiles, PiskelKeepsItsSpeed) {
  import({"game/run.piskel"});
  EXPECT_THAT(durations("run"), ElementsAre(83, 83, 83));
}

TEST_F(EngineFiles, AKnownFormatThatIsNotReadIsNamed) {
  EXPECT_THAT(run({sample("characters/mugen/hero.air")}).err, HasSubstr("MUGEN"));
}

}  // namespace
}  // namespace rexbox::sprite
