#include "editor/core/files/repair.hpp"

#include "base/zip/zip.hpp"
#include "editor/app/panels_fixture.hpp"

namespace rexbox::editor {
namespace {

class BrokenPack : public testing::Test {
 protected:
  static std::string trexWith(const std::string& comma) {
    return "{ // 🐧\r\n\"gravity\": 0.5\r\n" + comma + "\"width\": 40}";
  }

  test::TempFolder temp;
  io::Path folder = temp.writeMod("mod", "{}", trexWith(""));
};

TEST_F(BrokenPack, IsFixedAtTheCursorAndKeepsEveryOtherByte) {
  HeadlessEditor editor(folder);
  ASSERT_EQ(editor.dialogTitle(), "Fix mod");
  editor.type(",");
  editor.wait();
  EXPECT_EQ(test::contentOf(folder / "trex.json"), trexWith(""));
  editor.key('S', control);
  EXPECT_EQ(test::contentOf(folder / "trex.json"), trexWith(","));
  ASSERT_TRUE(editor.showsPack());
  EXPECT_EQ(packOf(editor.draft()).trex->width, 40);
}

TEST_F(BrokenPack, OpensByItselfOnceAnotherProgramHasFixedAllOfIt) {
  temp.write("mod/obstacles.json", R"({"types": 3})");
  HeadlessEditor editor(folder);
  temp.write("mod/trex.json", trexWith(","));
  editor.wait();
  EXPECT_FALSE(editor.showsPack());
  temp.write("mod/obstacles.json", "{}");
  editor.wait();
  EXPECT_TRUE(editor.showsPack());
  EXPECT_EQ(editor.dialogTitle(), "");
}

TEST_F(BrokenPack, ClosingTheWindowAsksAboutWhatWasTyped) {
  HeadlessEditor editor(folder);
  editor.type(",");
  editor.send({InputEvent::Type::Close});
  EXPECT_FALSE(editor.app.finished);
  EXPECT_EQ(editor.dialogTitle(), "Save what you typed?");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_EQ(test::contentOf(folder / "trex.json"), trexWith(","));
}

TEST_F(BrokenPack, InAZipIsFixedAsACopy) {
  const std::string bytes = *io::zipOf({{"pack.json", test::contentOf(folder / "pack.json")},
                                        {"trex.json", trexWith("")},
                                        {"art/notes.txt", "mine"}});
  HeadlessEditor editor(temp.write("torn.zip", bytes));
  editor.key(GLFW_KEY_ENTER);
  editor.type(",");
  editor.key('S', control);
  ASSERT_TRUE(editor.showsPack());
  EXPECT_EQ(test::contentOf(editor.pack().opened.place() / "art/notes.txt"), "mine");
  EXPECT_EQ(test::contentOf(temp / "torn.zip"), bytes);
}

TEST_F(BrokenPack, NeitherOfTwoFixesIsLost) {
  Repair repair(pack::packFormat(), folder);
  const json::Diagnostic fault = repair.findings().at(0);
  repair.textOf(fault)->shown = "{}";
  temp.write("mod/trex.json", trexWith(","));
  EXPECT_FALSE(repair.save());
  EXPECT_EQ(test::contentOf(folder / "trex.json"), trexWith(","));
  ASSERT_TRUE(repair.textOf(fault)->conflicts());
  repair.textOf(fault)->overrules = true;
  EXPECT_TRUE(repair.save());
  EXPECT_EQ(test::contentOf(folder / "trex.json"), "{}");
  EXPECT_EQ(test::contentOf(folder / "trex.json.orig"), trexWith(","));
}

TEST_F(BrokenPack, ALinkOutOfThePackIsNeitherShownNorEdited) {
  std::filesystem::remove(folder / "trex.json");
  std::filesystem::create_symlink(temp.write("secret.json", "{oops"), folder / "trex.json");
  Repair repair(pack::packFormat(), folder);
  EXPECT_EQ(repair.textOf({.file = (folder / "trex.json").string()}), nullptr);
}

}  // namespace
}  // namespace rexbox::editor
