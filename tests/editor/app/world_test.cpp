#include "base/io/folders.hpp"
#include "editor/app/panels_fixture.hpp"

namespace rexbox::editor {
namespace {

io::Path example(const std::string& name) {
  return test::sourceFolder() / "docs/example/penguin/world" / name;
}

TEST_F(Panels, ADroppedPictureBecomesALayerThatIsDraggedToItsHeight) {
  editor.key('W');
  editor.drop(example("mountains.png"));
  const auto& layers = [&] { return packOf(editor.draft()).scenery->layers; };
  ASSERT_EQ(layers().size(), 3U);
  const int standing = layers()[2].y;
  editor.run("colours");
  editor.type("1a2b3c");
  const Viewport view = editor.pack().world.view;
  const Point slope{160, 110};
  editor.drag(view.toScreen(slope), view.toScreen(Point{slope.x, slope.y - 20}));
  editor.key(GLFW_KEY_DOWN);
  EXPECT_EQ(layers()[2].y, standing - 19);
  EXPECT_EQ(io::hexOf(packOf(editor.draft()).scenery->sky), "#1a2b3c");
  editor.drag(editor.control("layer", 2).centre(), editor.control("layer", 0).centre());
  EXPECT_EQ(layers()[0].y, standing - 19);
  editor.key(GLFW_KEY_DELETE);
  EXPECT_EQ(layers(), test::loadGood("classic").scenery->layers);
  EXPECT_EQ(editor.document().position(), 6U);
}

TEST_F(Panels, TheGroundIsCutIntoVariationsAndALayerAsWideAsTheFieldKeepsItsSize) {
  const io::Path art = test::sourceFolder() / "data/rooftops/art";
  const auto scenery = [&] { return *packOf(editor.draft()).scenery; };
  editor.key('W');
  editor.drop(art / "dusk-sky.png");
  EXPECT_EQ(scenery().layers.front().sprite.scale, 1);
  editor.drop(art / "dusk-sky.png");
  EXPECT_EQ(scenery().layers[0].sprite, scenery().layers[1].sprite) << "stored only once";

  editor.pack().world.select({WorldPart::Kind::Ground});
  editor.drop(art / "roof-town.png");
  ASSERT_EQ(scenery().ground.sprite.frames.size(), 1U);
  editor.click("##down");
  editor.type("4");
  editor.key(GLFW_KEY_ENTER);
  ASSERT_EQ(scenery().ground.sprite.frames.size(), 4U);
  EXPECT_EQ(scenery().ground.sprite.frames.back().rect, (Rect{0, 192, 96, 64}));
  EXPECT_EQ(scenery().ground.sprite.scale, 1);
}

TEST_F(Panels, AFolderOfSceneryGoesByItsNamesWhateverIsSelected) {
  editor.key('W');
  for (const bool isDropped : {true, false}) {
    editor.pack().world.select({WorldPart::Kind::Clouds});
    if (isDropped) {
      editor.drop(example("").parent_path());
    } else {
      editor.pack().importArt({example("").parent_path()});
    }
    editor.wait();
    EXPECT_EQ(packOf(editor.draft()).scenery->clouds, test::loadGood("classic").scenery->clouds);
    EXPECT_EQ(packOf(editor.draft()).scenery->layers.size(), isDropped ? 4U : 6U);
  }
}

TEST_F(Panels, BoxCommandsRestWhileTheWorldIsOnShow) {
  editor.key('N');
  editor.key('W');
  for (const int key : {GLFW_KEY_DELETE, GLFW_KEY_LEFT, GLFW_KEY_3}) {
    editor.key(key);
  }
  EXPECT_FALSE(editor.document().modified());
}

TEST_F(Panels, FramesAreReversedInOneStep) {
  std::vector<sprite::Frame> frames = editor.draft().art().sprite->frames;
  editor.run("Reverse the frames");
  std::ranges::reverse(frames);
  EXPECT_EQ(editor.draft().art().sprite->frames, frames);
  EXPECT_EQ(editor.document().position(), 1U);
}

TEST_F(Panels, AStrayKeyChangesNoBoxWhileAPathIsOnShow) {
  editor.pack().reveal({pack::groupOf(0)});
  editor.wait();
  editor.pack().mode = CanvasMode::Motion;
  editor.key('A', GLFW_MOD_CONTROL);
  editor.key(GLFW_KEY_3);
  EXPECT_FALSE(editor.document().modified());
}

TEST_F(Panels, ADroppedSoundIsHeardAndAskedAboutUnlessItsNameSaysWhereItGoes) {
  editor.drop(example("jump.wav"));
  EXPECT_EQ(editor.pack().world.toPlay,
            scene::Sounds{packOf(editor.draft()).sounds.at("jump").sound});
  editor.drop(temp.write("take-2.wav", test::contentOf(example("crash.wav"))));
  ASSERT_EQ(editor.dialogTitle(), "When should it sound?");
  for (const int key : {GLFW_KEY_TAB, GLFW_KEY_RIGHT, GLFW_KEY_ENTER}) {
    editor.key(key);
  }
  editor.key('S', control);
  EXPECT_EQ(test::loadGood(folder).sounds.at("jump").path, "sounds/jump.wav");
  EXPECT_EQ(test::loadGood(folder).sounds.at("score").path, "sounds/take-2.wav");
}

TEST_F(Panels, AHurtSoundIsTheCrashOnlyWhereThereIsNoOther) {
  const io::Path sounds = test::sourceFolder() / "data/rooftops/sounds";
  editor.drop(sounds / "hurt.wav");
  EXPECT_EQ(packOf(editor.draft()).sounds.at("crash").path, "sounds/hurt.wav");
  editor.key('Z', control);
  for (const std::string name : {"crash.ogg", "hurt.wav", "attack.wav", "life.wav"}) {
    temp.write("all/" + name, test::contentOf(sounds / name));
  }
  editor.drop(temp / "all");
  editor.wait();
  for (const std::string event : {"crash", "hurt", "attack", "life"}) {
    EXPECT_THAT(packOf(editor.draft()).sounds.at(event).path,
                testing::StartsWith("sounds/" + event));
  }
}

TEST_F(Panels, TheGamePlaysUnsavedEditsAndKeepsNoScore) {
  editor.run("author");
  editor.type("Unsaved");
  editor.run("play in the game");
  ASSERT_TRUE(editor.app.game);
  game::App& game = *editor.app.game;
  EXPECT_EQ(game.session().live().pack().name, "Unsaved");
  const auto before = test::snapshotOf(io::userDataFolder());
  game.press("Space", true);
  game.press("Space", false);
  // A run without a jump ends at the first obstacle, and only then would a score be kept.
  for (int frame = 0; frame < 100 && game.session().best().score == 0; ++frame) {
    game.advance(0.2);
  }
  EXPECT_GT(game.session().best().score, 0);
  EXPECT_EQ(test::snapshotOf(io::userDataFolder()), before);
  game.press("Esc", true);
  game.press("Enter", true);
  EXPECT_TRUE(game.quitting());
}

TEST_F(Panels, TheGameIsNotStartedOnAPackWithErrors) {
  editor.pack().document.edit("Break", [](Draft& draft) {
    packOf(draft).editType(0).single.sprite.frames = {{"gone.png", {0, 0, 4, 4}}};
  });
  editor.key('P', GLFW_MOD_SHIFT);
  EXPECT_FALSE(editor.app.game);
  EXPECT_EQ(editor.pack().dockTab, DockTab::Problems);
}

}  // namespace
}  // namespace rexbox::editor
