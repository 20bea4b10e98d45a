// Sprites as Godot, Unity, GameMaker and Piskel keep them.

#include "base/io/text.hpp"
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

TEST_F(EngineFiles, AGodotSceneWithoutSpritesHasThoseOfTheScenesPlacedInIt) {
  import({"game/placing.tscn"});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
  EXPECT_EQ(character.origin, (Position{16, 34}));

  test::replaceIn(temp / "game/player.tscn", "&\"idle\"", "&\"glow\"");
  test::replaceIn(temp / "game/player.tscn", "&\"jab\"", "&\"puff\"");
  EXPECT_THAT(run({"game/placing.tscn"}).err, HasSubstr("no SpriteFrames or other animated"));
}

TEST_F(EngineFiles, AGodotSceneMayHaveASpriteForEachAnimation) {
  const io::Path scene = temp / "game/player.tscn";
  test::replaceIn(scene, "Pivot/Sprite2D:frame_coords", "Pivot/Jab:frame_coords");
  test::replaceIn(scene, "[node name=\"AnimationPlayer\"",
                  "[node name=\"Jab\" type=\"Sprite2D\" parent=\"Pivot\"]\n"
                  "texture = ExtResource(\"1_a\")\nhframes = 3\nvframes = 2\n"
                  "[node name=\"AnimationPlayer\"");
  import({scene});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
}

TEST_F(EngineFiles, BesideASpriteForEachAnimationOneThatNothingStepsIsAPose) {
  const io::Path scene = temp / "game/player.tscn";
  test::replaceIn(scene, "Pivot/Sprite2D:frame_coords", "Pivot/jab:frame_coords");
  std::string nodes;
  for (const char* name : {"jab", "crouch", "shadow"}) {
    nodes += fmt::format(
        "[node name=\"{}\" type=\"Sprite2D\" parent=\"Pivot\"]\n"
        "texture = ExtResource(\"1_a\")\nhframes = 3\nvframes = 2\n",
        name);
  }
  test::replaceIn(scene, "[node name=\"AnimationPlayer\"",
                  nodes + "[node name=\"AnimationPlayer\"");
  const std::string text = io::replaceAll(test::contentOf(scene), "/Sprite2D:", "/idle:");
  temp.write("game/player.tscn", io::replaceAll(text, "name=\"Sprite2D\"", "name=\"idle\""));
  import({scene});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once", "crouch 1"));
}

TEST_F(EngineFiles, AGodotSceneMayHoldItsOwnTexture) {
  import({"game/player3.tscn"});
  const Rect reaching = artOf("jab", 2);
  const std::string stored = std::string(24, '\0') + test::contentOf(temp / "game/hero.png");
  std::string text = test::contentOf(temp / "game/player.tscn");
  text = io::replaceAll(text, "ExtResource", "SubResource");
  text =
      io::replaceAll(text, R"([ext_resource type="Texture2D" path="res://hero.png" id="1_a"])",
                     fmt::format("[sub_resource type=\"PortableCompressedTexture2D\" id=\"1_a\"]\n"
                                 "_data = PackedByteArray(\"{}\")",
                                 io::toBase64(stored)));
  import({temp.write("alone/player.tscn", text)});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
  EXPECT_EQ(artOf("jab", 2), reaching);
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

TEST_F(EngineFiles, AUnityTextureMayBeAPhotoshopDocument) {
  import({"game/strike.anim"});
  const Rect reaching = artOf("strike", 1);
  const io::Image image = *io::readPng(temp / "game/sliced.png");
  std::string psd = "8BPS";
  // The version, a gap, the channels, the size, the depth, RGB, three empty sections, no packing.
  for (const int word :
       {1, 0, 0, 0, 4, 0, image.height, 0, image.width, 8, 3, 0, 0, 0, 0, 0, 0, 0}) {
    psd += {static_cast<char>(word / 256), static_cast<char>(word % 256)};
  }
  for (const auto channel : {&io::Color::r, &io::Color::g, &io::Color::b, &io::Color::a}) {
    for (const io::Color& pixel : image.pixels) {
      psd += static_cast<char>(pixel.*channel);
    }
  }
  std::filesystem::rename(temp / "game/sliced.png.meta", temp / "game/sliced.psd.meta");
  temp.write("game/sliced.psd", psd);
  import({"game/strike.anim"});
  EXPECT_EQ(artOf("strike", 1), reaching);
  psd.pop_back();
  temp.write("game/sliced.psd", psd);
  EXPECT_THAT(run({"game/strike.anim"}).err, HasSubstr("cut short"));
}

TEST_F(EngineFiles, AUnityControllerBringsItsClipsFromAnywhereInAssets) {
  for (const io::Path path : {"Art/sliced.png", "Art/sliced.png.meta", "a/b/c/d/strike.anim",
                              "a/b/c/d/strike.anim.meta", "e/f/g/hero.controller"}) {
    temp.write("Assets" / path, test::contentOf(temp / "game" / path.filename()));
  }
  for (const char* path : {"Assets/a/b/c/d", "Assets/e/f/g", "Assets/e/f/g/hero.controller"}) {
    import({path});
    EXPECT_THAT(animations(), ElementsAre("strike 3 once")) << path;
  }
}

TEST_F(EngineFiles, AUnityRigIsRefusedAsSuch) {
  temp.write("game/Kick.anim",
             "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n--- !u!74 &7400000\nAnimationClip:\n  "
             "m_EulerCurves:\n"
             "  - path: thigh\n  - path: shin\n");
  EXPECT_THAT(run({"game/Kick.anim"}).err, HasSubstr("cut-out rig"));
}

TEST_F(EngineFiles, AnOldUnityClipHasNoZeroBeforeThePoint) {
  const io::Path clip = temp / "game/strike.anim";
  temp.write("game/strike.anim", io::replaceAll(test::contentOf(clip), ": 0.", ": ."));
  import({clip});
  EXPECT_THAT(durations("strike"), ElementsAre(83, 250, 83));
}

TEST_F(EngineFiles, AUnityClipThatHasLostASpriteComesWithoutItAmongOthers) {
  test::replaceIn(temp / "game/strike.anim", "-9007199254740993", "77");
  import({"game/sliced.png"});
  EXPECT_THAT(animations(), ElementsAre("strike 2 once"));
  EXPECT_THAT(report, HasSubstr("check: it lacks 1 frame"));
}

TEST_F(EngineFiles, AGamesOwnListOfRectanglesIsReadIfItsSheetBearsItOut) {
  import({"game/moves.xml"});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "jab 3 once"));
  EXPECT_THAT(report, HasSubstr("left out \"of another sheet\""));

  temp.write("data/moves.json",
             R"({"animations": {"run": [{"source": {"X": 0, "Y": 0, "Width": -32, "Height": 32}},
                                        {"source": {"X": 32, "Y": 0, "Width": -32, "Height": 32}}]}})");
  import({"data/moves.json", "game/hero.png"});
  EXPECT_THAT(animations(), ElementsAre("run 2"));

  EXPECT_THAT(report, HasSubstr("check: its format is the game's own"));

  for (const std::string other : {R"({"idle": [{"x": 13, "y": 14, "w": 3, "h": 6}]})",
                                  R"({"hitboxes": [{"x": 0, "y": 0, "w": 32, "h": 32}]})"}) {
    temp.write("game/hero.json", other);
    EXPECT_THAT(run({"game/hero.json"}).err, HasSubstr("holds no frames or tiles")) << other;
  }
  std::filesystem::remove_all(file.parent_path());
  EXPECT_THAT(refusalOf("game/moves.xml", "</sprites>", "</spr"), HasSubstr("the XML is broken"));
  EXPECT_THAT(refusalOf("game/moves.xml", "hero.png", "gone.png"),
              HasSubstr("cannot find the image \"gone.png\""));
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
