#include "editor/app/panels_fixture.hpp"

namespace rexbox::editor {
namespace {

TEST_F(Panels, ExportWritesIntoTheTypedFolder) {
  editor.key('E', control);
  editor.type((temp / "out").string());
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(io::listFolder(temp / "out").size(), 9U);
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
  // The zip is the second of the two formats.
  editor.click(HeadlessEditor::control("format").max - px(10, 10));
  editor.key(GLFW_KEY_ENTER);
  ASSERT_TRUE(
      editor.waitUntil([&] { return editor.dialogTitle().empty() && io::isFolder(temp / "out"); }));
  const std::vector<io::Path> written = io::listFolder(temp / "out");
  ASSERT_EQ(written.size(), 1U);
  EXPECT_EQ(test::loadGood(written[0]).trex->animation(sim::Pose::Running).boxes->front().rect.x,
            21);
  EXPECT_TRUE(editor.document().modified());
}

TEST_F(Panels, AChangeOnDiskUnderEditsIsMergedUnlessItConflicts) {
  editor.key('B', GLFW_MOD_SHIFT);
  temp.write("mod/obstacles.json", R"({"remove": ["PTERODACTYL"]})");
  editor.wait(1);
  EXPECT_EQ(editor.dialogTitle(), "");
  EXPECT_EQ(packOf(editor.draft()).types.size(), 2U);

  editor.pack().document.edit("Set", [](Draft& draft) { packOf(draft).trex.edit().gravity = 0.7; });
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
  EXPECT_NE(json::firstError(editor.pack().opened.textFindings()), nullptr);
  editor.key('S', control);
  EXPECT_EQ(editor.dialogTitle(), "Overwrite the files on disk?");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(test::contentOf(folder / "obstacles.json"), broken);
  EXPECT_TRUE(editor.document().modified());
}

}  // namespace
}  // namespace rexbox::editor
