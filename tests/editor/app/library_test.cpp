#include "base/io/folders.hpp"
#include "documents/describe.hpp"
#include "editor/app/panels_fixture.hpp"
#include "editor/runner/model/pack_files.hpp"
#include "platform/page.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

class StartScreenLibrary : public testing::Test {
 protected:
  StartScreenLibrary() {
    std::filesystem::remove_all(io::userDataFolder());
    EXPECT_TRUE(createMod("classic", base, "Base camp"));
    showAnew();
  }

  void showAnew() {
    editor.app.start.reset();
    editor.wait();
  }
  std::vector<std::string> names() {
    editor.wait();
    std::vector<std::string> all;
    std::ranges::transform(editor.app.start->library->entries(), std::back_inserter(all),
                           &LibraryEntry::name);
    return all;
  }
  void choose(const char* item) {
    editor.click("Rename, duplicate, zip or remove");
    editor.click(item);
  }

  io::Path base = io::resolved(io::userPackFolder() / "a-folder");
  HeadlessEditor editor{""};
};

TEST_F(StartScreenLibrary, ShowsAModByItsOwnNameWithAPictureAndADate) {
  EXPECT_THAT(names(), ElementsAre("Base camp"));
  const LibraryEntry& entry = editor.app.start->library->entries().front();
  EXPECT_TRUE(entry.picture.value_or(nullptr));
  EXPECT_NEAR(static_cast<double>(std::time(nullptr) - entry.changed), 0, 600);
}

TEST_F(StartScreenLibrary, MarksAModWhoseParentHasGone) {
  const auto entry = [&] { return editor.app.start->library->entries().front(); };
  EXPECT_FALSE(entry().hasErrors);
  test::replaceIn(base / "pack.json", "\"classic\"", "\"gone\"");
  showAnew();
  EXPECT_TRUE(editor.waitUntil([&] { return entry().hasErrors; }));
}

TEST_F(StartScreenLibrary, RenamesAndDuplicates) {
  choose("Rename…");
  editor.type("Summit");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(test::loadGood(base).name, "Summit");
  choose("Duplicate");
  EXPECT_THAT(names(), UnorderedElementsAre("Summit", "Summit copy"));
}

TEST_F(StartScreenLibrary, RemovesOnlyWhatRexboxKeeps) {
  const test::TempFolder temp;
  const io::Path own = temp.writeMod("own", "{}");
  editor.app.settings.noteRecent(own);
  showAnew();
  choose("Take off this list");
  EXPECT_TRUE(io::isFile(own / "pack.json"));
  choose("Remove…");
  EXPECT_EQ(editor.dialogTitle(), "Remove Base camp?");
  editor.click("Remove");
  EXPECT_THAT(names(), ElementsAre());
  EXPECT_FALSE(io::isFolder(base));
}

TEST_F(StartScreenLibrary, KnowsTheModsOfAPack) {
  const io::Path child = io::resolved(io::userPackFolder() / "child");
  ASSERT_TRUE(createMod(base.string(), child, "Child"));
  EXPECT_THAT(documents::modsOf(base, {base, child}), ElementsAre(child));
  EXPECT_THAT(documents::modsOf(child, {base, child}), ElementsAre());
}

TEST_F(StartScreenLibrary, CancellingAtTheQuestionAboutChangesMakesNoMod) {
  openDocument(editor.app, documents::findDocument(base.string()));
  editor.key('N');
  editor.key(GLFW_KEY_RIGHT);
  editor.key('N', control);
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(editor.dialogTitle(), "Save your changes?");
  editor.key(GLFW_KEY_ESCAPE);
  editor.key(GLFW_KEY_ESCAPE);
  EXPECT_THAT(io::listNames(io::userPackFolder()), ElementsAre("a-folder"));
}

TEST_F(StartScreenLibrary, AnEditedBundledPackIsSharedAndSavedUnderTheTypedName) {
  openDocument(editor.app, documents::findDocument("classic"));
  editor.key('N');
  editor.key(GLFW_KEY_RIGHT);
  editor.key('E', control | GLFW_MOD_SHIFT);
  editor.type("Long neck");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(editor.dialogTitle(), "Share Long neck");
  EXPECT_EQ(packOf(editor.document()).author, "");
  editor.key(GLFW_KEY_ESCAPE);
  editor.key('S', control);
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(test::loadGood(io::userPackFolder() / "long-neck").name, "Long neck");
}

TEST(PageFolders, AreLeftOutOfMessages) {
  EXPECT_EQ(platform::withoutPageFolders("cannot read /given/k3/bat/1.png, nor /folders/x/game/a"),
            "cannot read bat/1.png, nor game/a");
  EXPECT_EQ(platform::withoutPageFolders("art/given/a/b.png"), "art/given/a/b.png");
}

TEST_F(Panels, ASpaceInAnObstaclesNameBecomesAnUnderscore) {
  find("ptero");
  editor.key(GLFW_KEY_F2);
  editor.type("gold star");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(typeOf(editor.draft()).name, "gold_star");
}

TEST_F(Panels, SpaceCarriesOnAfterAStepBack) {
  editor.key('P');
  editor.wait(0.2);
  editor.key(',', GLFW_MOD_SHIFT);
  ASSERT_FALSE(editor.pack().playtest.running());
  editor.key(GLFW_KEY_SPACE);
  EXPECT_TRUE(editor.pack().playtest.running());
}

TEST_F(Panels, TypingOneEndOfAGapLeavesTheOther) {
  editor.size = {1280, 1600};
  find("ptero");
  editor.key(GLFW_KEY_F2);
  editor.key(GLFW_KEY_ENTER);
  editor.click("By the formula");
  editor.click("high");
  editor.type("280");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_THAT(typeOf(editor.draft()).gap, ElementsAre(200, 280));
}

TEST(SmallWindow, CutsOffNoButtonOfADialogOrTheToolbar) {
  HeadlessEditor editor("classic", {1024, 576});
  const float panelEdge = 1024 - 284;
  EXPECT_LE(HeadlessEditor::control("zoom-fit").max.x, panelEdge);
  for (const Bounds& fit : findControls("Fit")) {
    EXPECT_TRUE(fit.max.x <= panelEdge || fit.min.x >= panelEdge);
  }
  const test::TempFolder temp;
  editor.drop(temp.write("boing.wav",
                         *io::readFile(test::sourceFolder() / "assets/classic/cue.wav", 1 << 20)));
  ASSERT_EQ(editor.dialogTitle(), "When should it sound?");
  EXPECT_LE(HeadlessEditor::control("Skip").max.x, (1024 + 700) / 2);
}

}  // namespace
}  // namespace rexbox::editor
