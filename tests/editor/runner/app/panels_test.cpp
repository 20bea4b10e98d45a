#include <gmock/gmock.h>

#include <random>
#include <regex>

#include "editor/runner/app/headless_editor.hpp"
#include "editor/runner/dialogs/dialogs.hpp"
#include "editor/ui/shell/commands.hpp"
#include "runner/exchange/exported.hpp"
#include "sprite/fit/figures.hpp"
#include "support/process.hpp"

namespace rexbox::editor {
namespace {

constexpr int control = GLFW_MOD_CONTROL;

class Panels : public testing::Test {
 protected:
  void find(const std::string& name) {
    editor.key('F', control);
    editor.type(name);
    editor.key(GLFW_KEY_ENTER);
  }

  test::TempFolder temp;
  io::Path folder = temp.writeMod("mod", "{}");
  HeadlessEditor editor{folder.string()};
};

TEST_F(Panels, TheWheelZoomsAroundThePointerAndTheRightButtonPans) {
  const ImVec2 eye = editor.onCanvas(28, 6);
  const float zoom = editor.app.work->camera.view().zoom;
  editor.move(eye);
  editor.send({.type = InputEvent::Type::Wheel, .y = 2});
  EXPECT_GT(editor.app.work->camera.view().zoom, zoom);
  EXPECT_NEAR(editor.onCanvas(28, 6).x, eye.x, 1);

  editor.button(true, GLFW_MOUSE_BUTTON_RIGHT);
  editor.move(eye + ImVec2{-40, 0});
  editor.button(false, GLFW_MOUSE_BUTTON_RIGHT);
  EXPECT_NEAR(editor.onCanvas(28, 6).x, eye.x - 40, 1);
  editor.key('0');
  EXPECT_EQ(editor.app.work->camera.view().zoom, zoom);
  EXPECT_FALSE(editor.document().modified());
}

TEST_F(Panels, EscapeCancelsADragAndOtherKeysWaitForIt) {
  editor.move(editor.onCanvas(30, 8));
  editor.button(true);
  editor.move(editor.onCanvas(20, 8));
  editor.key(GLFW_KEY_DELETE);
  EXPECT_EQ(editor.draft().boxes().at(0).rect.x, 12);
  editor.key(GLFW_KEY_ESCAPE);
  editor.move(editor.onCanvas(10, 8));
  editor.button(false);
  EXPECT_EQ(editor.draft().boxes().at(0).rect.x, 22);
  EXPECT_FALSE(editor.document().canUndo());
}

TEST_F(Panels, ArrowsNudgeAndAHeldOneIsOneStep) {
  editor.key('N');
  editor.key(GLFW_KEY_LEFT, GLFW_MOD_SHIFT);
  for (const bool repeat : {false, true, true}) {
    editor.send({InputEvent::Type::Key, GLFW_KEY_DOWN, 0, true, repeat});
  }
  editor.send({InputEvent::Type::Key, GLFW_KEY_DOWN});
  EXPECT_EQ(editor.draft().boxes()[0].rect, (Rect{12, 3, 17, 16}));
  EXPECT_EQ(editor.document().position(), 2U);
}

TEST_F(Panels, TypingANameIsOneStepAndTriggersNoShortcut) {
  find("ptero");
  editor.key('N');
  editor.key(GLFW_KEY_F2);
  editor.type("BIRDX");
  editor.key(GLFW_KEY_BACKSPACE);
  editor.key('P');
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(typeOf(editor.draft()).name, "BIRD");
  EXPECT_EQ(editor.draft().boxes().size(), 5U);
  EXPECT_EQ(editor.document().position(), 1U);
  EXPECT_FALSE(editor.app.work->playtest.running());
}

TEST_F(Panels, EscapeTakesBackWhatWasTyped) {
  find("ptero");
  editor.key(GLFW_KEY_F2);
  editor.type("BIRD");
  editor.key(GLFW_KEY_ESCAPE);
  EXPECT_EQ(typeOf(editor.draft()).name, "PTERODACTYL");
  EXPECT_FALSE(editor.document().canUndo());
  EXPECT_FALSE(editor.app.typing());
}

TEST_F(Panels, AKeyRepeatsInAFieldOnlyWhenTheKeyboardSaysSo) {
  editor.key('F', control);
  editor.type("cactus");
  editor.send({InputEvent::Type::Key, GLFW_KEY_BACKSPACE, 0, true});
  editor.wait(2);
  EXPECT_EQ(editor.app.work->entityList.search, "cactu");
  editor.send({InputEvent::Type::Key, GLFW_KEY_BACKSPACE, 0, true, true});
  EXPECT_EQ(editor.app.work->entityList.search, "cact");
}

TEST_F(Panels, DraggingAnObstacleBesideTheTrexSetsItsHeight) {
  find("small");
  editor.key('Y');
  editor.drag(editor.onCanvas(140, 120), editor.onCanvas(140, 80));
  EXPECT_THAT(typeOf(editor.draft()).yPos, testing::ElementsAre(65));
  EXPECT_EQ(editor.document().position(), 1U);
}

TEST_F(Panels, AQuickDragReordersFrames) {
  const Rect second = artOf(packOf(editor.draft()), {}).sprite->frames[1].rect;
  const Bounds& canvas = editor.app.work->camera.bounds();
  const ImVec2 timeline{canvas.min.x, canvas.max.y + 36};
  editor.drag(timeline + ImVec2{165, 0}, timeline + ImVec2{80, 0});
  EXPECT_EQ(artOf(packOf(editor.draft()), {}).sprite->frames[0].rect, second);
}

TEST_F(Panels, FitPreviewsLiveAndIsOneStepOrNone) {
  const sprite::Boxes before = editor.draft().boxes();
  const auto eventuallyFitted = [&] {
    return test::eventually([&] {
      editor.wait();
      return editor.draft().boxes() != before;
    });
  };
  editor.key('F');
  ASSERT_TRUE(eventuallyFitted());
  editor.key(GLFW_KEY_ESCAPE);
  EXPECT_EQ(editor.draft().boxes(), before);

  editor.key('F');
  ASSERT_TRUE(eventuallyFitted());
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(editor.dialogTitle(), "");
  EXPECT_NE(editor.draft().boxes(), before);
  EXPECT_EQ(editor.document().position(), 1U);
}

TEST_F(Panels, ACrashSelectsItsBoxesAndAnEditPlaysTheSameInputsAgain) {
  const Playtest& playtest = editor.app.work->playtest;
  const auto playOut = [&] {
    for (int frame = 0; frame < 100 && playtest.running(); ++frame) {
      editor.wait(0.2);
    }
  };
  editor.key('P');
  playOut();
  ASSERT_TRUE(playtest.crashedBoxes());
  editor.key('C');
  EXPECT_EQ(editor.document().selection(), playtest.crashedBoxes()->obstacle);
  editor.key('A', control);
  editor.key(GLFW_KEY_DELETE);
  EXPECT_TRUE(playtest.running());
  playOut();
  EXPECT_EQ(playtest.verdict(), Playtest::Verdict::Survives);
}

TEST_F(Panels, ADroppedPngBecomesAnObstacleWithFittedBoxes) {
  editor.drop(test::sourceFolder() / "assets/classic/pterodactyl.png");
  editor.type("BAT");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(typeOf(editor.draft()).name, "BAT");
  EXPECT_EQ(editor.draft().frameCount(), 2);
  EXPECT_LT(editor.app.work->background.coverage().figures().air(), 0.2);
  EXPECT_GT(editor.app.work->background.coverage().figures().cover(), 0.5);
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
    const auto written = sprite::writeExport(test::loadGood("jungle"),
                                             exchange::entitiesToExport(test::loadGood("jungle")),
                                             sprite::ExportFormat::Aseprite, temp / "sheets");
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

TEST_F(Panels, ExportWritesIntoTheTypedFolder) {
  editor.key('E', control);
  editor.type((temp / "out").string());
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(io::listFolder(temp / "out").size(), 8U);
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
  int found = 0;
  for (const auto& [file, text] : test::snapshotOf(test::sourceFolder() / "src")) {
    for (auto at = text.find("howTo(\""); at != std::string::npos;
         at = text.find("howTo(\"", at + 1), ++found) {
      const std::string flag = text.substr(at + 7, text.find('"', at + 7) - at - 7);
      const bool named = std::ranges::any_of(
          std::array{"", "feet", "boxes", "trex"},
          [&](const char* value) { return controlFor(flag, value).starts_with("“"); });
      EXPECT_TRUE(named || flag == "--name") << file << ": " << flag;
    }
  }
  EXPECT_GT(found, 15);
}

TEST_F(Panels, FlipMirrorsArtAndBoxesAndKeepsGroupsInStep) {
  find("cactus_large");
  const sprite::EntityRef pair = pack::groupOf(1, 2);
  const sprite::FitFigures before = measureFit(editor.draft().model(), pair, 0);
  const Rect left = editor.draft().boxes().front().rect;
  editor.key('F', GLFW_MOD_SHIFT);
  EXPECT_EQ(editor.draft().boxes().back().rect, left.moved(25 - left.right() - left.x, 0));
  EXPECT_NEAR(measureFit(editor.draft().model(), pair, 0).iou(), before.iou(), 0.03);
  EXPECT_THAT(editor.draft().art().sprite->frames.at(0).image, testing::StartsWith("imported/"));
  EXPECT_EQ(editor.document().position(), 1U);
}

TEST_F(Panels, ADroppedZipIsSavedAsANewMod) {
  const std::string bytes = test::contentOf(test::fixture("zips/github.zip"));
  const io::Path zip = temp.write("sent.zip", bytes);
  editor.drop(zip);
  editor.key('N');
  editor.key(GLFW_KEY_LEFT);
  editor.key('S', control);
  EXPECT_EQ(editor.dialogTitle(), "Save as a new mod");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(test::contentOf(zip), bytes);
  std::filesystem::remove(zip);
  const pack::Pack saved = test::loadGood("zipped");
  EXPECT_EQ(saved.trex->animation(sim::Pose::Running).boxes->front().rect.x, 21);
  EXPECT_TRUE(saved.image("art/böulder.png"));
  EXPECT_TRUE(io::isFile(saved.folder / "CREDITS.txt"));
}

TEST_F(Panels, ShareWritesUnsavedEditsIntoTheTypedFolder) {
  editor.key('N');
  editor.key(GLFW_KEY_LEFT);
  editor.key('E', control | GLFW_MOD_SHIFT);
  editor.type((temp / "out").string());
  editor.drag({780, 300}, {780, 300});
  editor.key(GLFW_KEY_ENTER);
  const std::vector<io::Path> written = io::listFolder(temp / "out");
  ASSERT_EQ(written.size(), 1U);
  EXPECT_EQ(test::loadGood(written[0]).trex->animation(sim::Pose::Running).boxes->front().rect.x,
            21);
  EXPECT_TRUE(editor.document().modified());
}

TEST_F(Panels, ASignIsMatchedByWhatItTypesOnAnyKeyboard) {
  const auto zoomsBy = [&](int code, char32_t character, int modifiers = 0) {
    const float before = editor.app.work->camera.view().zoom;
    editor.send({InputEvent::Type::Key, code, modifiers, true, false, character});
    editor.send({InputEvent::Type::Key, code});
    return editor.app.work->camera.view().zoom - before;
  };
  editor.key('N');
  EXPECT_GT(zoomsBy(GLFW_KEY_RIGHT_BRACKET, '+'), 0);
  EXPECT_LT(zoomsBy(GLFW_KEY_SLASH, '-'), 0);
  EXPECT_GT(zoomsBy(GLFW_KEY_EQUAL, '+', GLFW_MOD_SHIFT), 0);
  EXPECT_EQ(zoomsBy(GLFW_KEY_MINUS, U'ß'), 0);
  EXPECT_FALSE(editor.document().modified());
}

#if IMGUI_VERSION_NUM < 19200
TEST_F(Panels, ANameInAnotherAlphabetGetsItsGlyphs) {
  temp.write("mod/pack.json", R"({"format": 1, "name": "Жółw ệ", "extends": "classic"})");
  editor.wait(2);
  editor.wait(2);
  for (const ImWchar letter : {u'Ж', u'ł', u'ệ'}) {
    EXPECT_TRUE(ImGui::GetIO().Fonts->Fonts[0]->FindGlyphNoFallback(letter)) << letter;
  }
}
#endif

TEST_F(Panels, AFileThatCannotBeImportedIsExplainedAndChangesNothing) {
  editor.drop(temp.write("notes.txt", "hello"));
  editor.wait();
  EXPECT_EQ(editor.dialogTitle(), "This cannot be imported");
  EXPECT_FALSE(editor.document().modified());
}

TEST_F(Panels, AChangeOnDiskUnderEditsIsMergedUnlessItConflicts) {
  editor.key('B', GLFW_MOD_SHIFT);
  temp.write("mod/obstacles.json", R"({"remove": ["PTERODACTYL"]})");
  editor.wait(1);
  EXPECT_EQ(editor.dialogTitle(), "");
  EXPECT_EQ(packOf(editor.draft()).types.size(), 2U);

  editor.app.work->document.edit("Set",
                                 [](Draft& draft) { packOf(draft).trex.edit().gravity = 0.7; });
  const std::string theirs = R"({"gravity": 0.5})";
  temp.write("mod/trex.json", theirs);
  editor.wait(1);
  EXPECT_EQ(editor.dialogTitle(), "Which version should stay?");
  editor.key(GLFW_KEY_ESCAPE);
  editor.key('S', control);
  EXPECT_EQ(editor.dialogTitle(), "Which version should stay?");
  EXPECT_EQ(test::contentOf(folder / "trex.json"), theirs);
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(editor.dialogTitle(), "The other version is in a copy");
  EXPECT_EQ(test::contentOf(folder / "trex.json.orig"), theirs);
  EXPECT_EQ(test::loadGood(folder).trex->gravity, 0.7);
}

TEST_F(Panels, AFileBrokenOnDiskStaysAProblemAndIsNotSavedOverUnasked) {
  editor.key('B', GLFW_MOD_SHIFT);
  const std::string broken =
      R"({"types": [{"type": "CACTUS_SMALL", "groups": {"x": {}, "x": {}}}]})";
  temp.write("mod/obstacles.json", broken);
  editor.wait(60);
  EXPECT_NE(json::firstError(editor.app.work->project.fileFindings()), nullptr);
  editor.key('S', control);
  EXPECT_EQ(editor.dialogTitle(), "Overwrite the files on disk?");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(test::contentOf(folder / "obstacles.json"), broken);
  EXPECT_TRUE(editor.document().modified());
}

TEST_F(Panels, RunningOutOfMemoryInAnEditKeepsTheWork) {
  editor.key('B', GLFW_MOD_SHIFT);
  const pack::Pack before = packOf(editor.draft());
  editor.app.later([&] {
    editor.app.work->document.edit("Huge", [](Draft& draft) {
      packOf(draft).types.clear();
      throw std::bad_alloc();
    });
  });
  editor.send({});
  EXPECT_THAT(editor.app.notice, testing::HasSubstr("out of memory"));
  EXPECT_TRUE(packOf(editor.draft()) == before);
}

TEST_F(Panels, NeedsNoFramesWhenIdle) {
  editor.key('N');
  editor.wait(1);
  EXPECT_EQ(editor.app.nextFrameAt(), HUGE_VAL);
  EXPECT_FALSE(editor.app.poll(editor.time + 5));
}

TEST_F(Panels, CommandsHaveDistinctIdsAndShortcuts) {
  std::set<std::string> ids;
  std::set<std::pair<int, int>> keys;
  for (const Menu& menu : editor.app.menus) {
    for (const Command& command : menu.commands) {
      EXPECT_TRUE(command.id.empty() || ids.insert(command.id).second) << command.label;
      for (const auto [key, modifiers] : command.shortcuts) {
        EXPECT_TRUE(keys.emplace(key, modifiers).second) << command.label;
      }
    }
  }
}

TEST_F(Panels, EveryCommandThatAPanelNamesExists) {
  const std::regex call(
      R"((?:commandIcon|commandButton|commandOf|runCommand)\([\w.]+,([^,;)]*)|commandPopup\([\w.\s]+, "\w+",([^;]*))");
  const std::regex quoted(R"re("(\w[^"]*)")re");
  int named = 0;
  for (const auto& [file, text] : test::snapshotOf(test::sourceFolder() / "editor")) {
    for (std::sregex_iterator use(text.begin(), text.end(), call), end; use != end; ++use) {
      const std::string ids = use->str(1) + use->str(2);
      for (std::sregex_iterator id(ids.begin(), ids.end(), quoted); id != end; ++id, ++named) {
        // Only the page has this one, and its own tests use it.
        if (id->str(1) != "open-folder") {
          EXPECT_NO_THROW(commandOf(editor.app, id->str(1))) << file << ": " << id->str(1);
        }
      }
    }
  }
  EXPECT_GT(named, 60);
}

/// One click, drag, command or piece of typing. A dialog that could touch files is closed.
void actAtRandom(HeadlessEditor& editor, std::mt19937& random) {
  const auto below = [&](std::size_t end) { return static_cast<std::size_t>(random() % end); };
  const auto anywhere = [&] {
    return ImVec2{real(below(static_cast<std::size_t>(editor.size.x))),
                  real(40 + below(static_cast<std::size_t>(editor.size.y) - 40))};
  };
  const std::size_t action = below(10);
  if (action < 5) {
    const ImVec2 from = anywhere();
    editor.drag(from, action < 3 ? from : anywhere());
  } else if (action < 9 && editor.app.dialog() == nullptr) {
    const std::vector<Command>& commands =
        editor.app.menus[1 + below(editor.app.menus.size() - 1)].commands;
    if (const Command& command = commands[below(commands.size())]; !command.id.empty()) {
      runCommand(editor.app, command.id);
    }
    editor.send({});
  } else {
    editor.type(std::to_string(static_cast<int>(below(300)) - 20));
    editor.key(below(2) == 0 ? GLFW_KEY_ENTER : GLFW_KEY_ESCAPE);
  }
  const std::string title = editor.dialogTitle();
  if (!title.empty() && !title.starts_with("Fit") && !title.starts_with("Mark")) {
    editor.key(GLFW_KEY_ESCAPE);
  }
}

TEST(RandomUse, LeavesAPackThatOpensAndUndoesCompletely) {
  // Fixed, unless --gtest_random_seed asks for another.
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  for (const char* name : {"classic", "candy"}) {
    HeadlessEditor editor(name);
    const pack::Pack original = packOf(editor.document());
    for (int step = 0; step < 200 || (editor.document().steps().size() < 4 && step < 2000);
         ++step) {
      actAtRandom(editor, random);
    }
    editor.key(GLFW_KEY_ESCAPE);
    const pack::Loaded loaded =
        pack::loadPack(original.folder, pack::renderPack(packOf(editor.document())));
    EXPECT_TRUE(loaded.pack) << json::describe(loaded.diagnostics);
    EXPECT_GT(editor.document().steps().size(), 3U);
    editor.app.work->document.goTo(0);
    EXPECT_TRUE(packOf(editor.document()) == original);
  }
}

}  // namespace
}  // namespace rexbox::editor
