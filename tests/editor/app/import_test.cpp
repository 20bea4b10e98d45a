#include "editor/app/panels_fixture.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/ui/dialogs/common.hpp"
#include "runner/formats/exported.hpp"
#include "support/documents.hpp"
#include "support/process.hpp"

namespace rexbox::editor {
namespace {

TEST_F(Panels, ADroppedPngBecomesAnObstacleWithFittedBoxes) {
  editor.drop(test::sourceFolder() / "assets/classic/pterodactyl.png");
  editor.type("BAT");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(typeOf(editor.draft()).name, "BAT");
  EXPECT_EQ(editor.draft().frameCount(), 2);
  EXPECT_LT(editor.pack().background.coverage().figures().air(), 0.2);
  EXPECT_GT(editor.pack().background.coverage().figures().cover(), 0.5);
}

TEST_F(Panels, ADroppedPngGivesThePackThatTheImportCommandGives) {
  std::vector<std::string> disc(78, std::string(78, '#'));
  disc[0][0] = '.';
  const std::vector<std::string> strip(10, "..#####.....#####...");
  for (const auto& [name, rows] : {std::pair{"disc.png", disc}, {"strip.png", strip}}) {
    const io::Path file = temp.write(name, io::encodePng(test::imageFromRows(rows)));
    editor.drop(file);
    editor.key(GLFW_KEY_ENTER);
    editor.key('S', control);
    ASSERT_EQ(test::runRexbox({"import", file, "--into", temp / "by-command"}).exitCode, 0);
  }
  EXPECT_EQ(packOf(editor.draft()).type(3).width, 39);
  EXPECT_EQ(test::snapshotOf(folder / "imported"), test::snapshotOf(temp / "by-command/imported"));
  EXPECT_TRUE(test::loadGood(folder).types == test::loadGood(temp / "by-command").types);
}

TEST_F(Panels, AnExportOfAnotherPackImportsAsOneStep) {
  {
    const auto written = test::exportAs("aseprite", test::loadGood("jungle"), temp / "sheets");
    ASSERT_TRUE(written);
    const auto sheet =
        std::find_if(written->files.rbegin(), written->files.rend(),
                     [](const auto& file) { return file.path.extension() == ".json"; });
    editor.drop(temp / "sheets" / sheet->path);
    editor.wait();
  }
  EXPECT_THAT(editor.dialogTitle(), testing::StartsWith("Import "));
  editor.key(GLFW_KEY_ENTER);
  editor.wait();
  EXPECT_THAT(editor.dialogTitle(), testing::StartsWith("Imported "));
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(packOf(editor.document()).types.size(), 4U);
  editor.key('Z', control);
  EXPECT_FALSE(editor.document().modified());
}

TEST(NinjaArt, AnAttackAndAHoleComeInAtTheHerosScale) {
  const test::TempFolder temp;
  const io::Path art = test::sourceFolder() / "data/rooftops/art";
  std::filesystem::create_directory(temp / "ninja");
  for (const char* name : {"ninja-run.png", "ninja-jump.png", "ninja-attack.png"}) {
    std::filesystem::copy(art / name, temp / "ninja");
  }
  const auto offered = packPlanReader({.isPreviewed = true})({temp / "ninja"}, {});
  const auto& attack = static_cast<const exchange::Candidate&>(*(*offered)->offers().front());
  EXPECT_FALSE(attack.chosen);
  EXPECT_EQ(attack.target, exchange::Target::trex(sim::Pose::Attacking));
  EXPECT_EQ(attack.scale, 1);

  const io::Path mod = temp / "mod";
  ASSERT_EQ(test::runRexbox({"import", temp / "ninja", "--into", mod}).exitCode, 0);
  for (const auto& [file, target] :
       {std::pair{"ninja-attack.png", "trex:attacking"}, {"gap-narrow.png", "GAP:hole"}}) {
    ASSERT_EQ(test::runRexbox({"import", art / file, "--into", mod, "--name", target}).exitCode, 0);
  }
  const pack::Pack made = test::loadGood(mod);
  EXPECT_EQ(made.trex->animation(sim::Pose::Attacking).sprite.scale, 1);
  EXPECT_EQ(made.type(made.findType("GAP")).width, 96);
}

TEST_F(Panels, TheViewFramesTheArtAgainAfterAnImport) {
  const auto importImp = [&] {
    editor.drop(test::fixture("import/binary/imp.aseprite"));
    for (int dialog = 0; dialog < 2; ++dialog) {
      editor.wait();
      editor.key(GLFW_KEY_ENTER);
    }
    editor.wait();
  };
  importImp();
  const float framed = editor.onCanvas(10, 0).x;
  editor.pack().camera.zoomBy(3, {});
  ASSERT_NE(editor.onCanvas(10, 0).x, framed);
  importImp();
  EXPECT_EQ(editor.onCanvas(10, 0).x, framed);
}

TEST_F(Panels, EveryKindOfDroppedArtGivesThePackThatTheCommandGives) {
  for (const std::string name : {"numbered-frames", "other-formats/post.gif", "binary/imp.aseprite",
                                 "aseprite-filtered/two.json"}) {
    const io::Path art = test::fixture("import/" + name);
    editor.drop(art);
    editor.wait();
    editor.key(GLFW_KEY_ENTER);
    editor.wait();
    ASSERT_THAT(editor.dialogTitle(), testing::StartsWith("Imported")) << name;
    editor.key(GLFW_KEY_ENTER);
    test::runRexbox({"import", art, "--into", temp / "twin"});
  }
  EXPECT_EQ(editor.document().position(), 4U);
  editor.key('S', control);
  EXPECT_EQ(test::snapshotOf(folder / "imported"), test::snapshotOf(temp / "twin/imported"));
  EXPECT_EQ(test::parseJson(test::contentOf(folder / "obstacles.json"))["types"],
            test::parseJson(test::contentOf(temp / "twin/obstacles.json"))["types"]);
}

TEST_F(Panels, FramesDroppedTogetherAreOneAnimationUnlessCancelled) {
  for (const bool cancels : {true, false}) {
    editor.send({.type = InputEvent::Type::Drop,
                 .paths = io::listFolder(test::fixture("import/numbered-frames"))});
    editor.wait();
    editor.app.take({InputEvent::Type::Key, GLFW_KEY_ENTER, 0, true}, editor.size, editor.time);
    for (int dialogs = cancels ? 2 : 0; dialogs > 0; --dialogs) {
      editor.app.take({InputEvent::Type::Key, GLFW_KEY_ESCAPE, 0, true}, editor.size, editor.time);
    }
    editor.wait();
    EXPECT_EQ(editor.document().modified(), !cancels);
  }
  EXPECT_EQ(editor.draft().frameCount(), 3);
}

TEST_F(Panels, NotesInTheEditorNameItsControls) {
  using sprite::ImportChoice;
  for (int index = 0; index < static_cast<int>(ImportChoice::Destination); ++index) {
    const auto choice = static_cast<ImportChoice>(index);
    EXPECT_THAT(controlFor(choice, ""), testing::Not(testing::StartsWith("--")))
        << asFlag(choice, "");
  }
  const auto sheet = sprite::readArt({test::fixture("import/characters/row-sheet/full.png")},
                                     {.howTo = {controlFor}});
  EXPECT_THAT(sheet->animations.front().doubt, testing::HasSubstr("“Rows” or “Columns”"));
}

TEST_F(Panels, AFileThatCannotBeImportedIsExplainedAndChangesNothing) {
  editor.drop(temp.write("notes.txt", "hello"));
  editor.wait();
  EXPECT_EQ(editor.dialogTitle(), "This cannot be imported");
  EXPECT_FALSE(editor.document().modified());
}

}  // namespace
}  // namespace rexbox::editor
