#include "editor/model/marking.hpp"
#include "editor/model/recovery.hpp"
#include "editor/model/settings.hpp"
#include "editor_model/fixtures.hpp"
#include "io/folders.hpp"

namespace rexbox::editor {
namespace {

bool hasRecoveryData() {
  return !io::listFolder(io::userStateFolder() / "recovery").empty();
}

Document editedDocument(const test::TempFolder& temp) {
  Document document(test::loadGood(temp.copyPack("classic").string()));
  const io::Path png = temp.write("rex.png", io::encodePng(test::imageFromRows({"#.", "##"})));
  document.edit("Set art", [&](Draft& draft) { applyMarking(draft, *markFile(draft.pack, png)); });
  return document;
}

TEST(Recovery, IsWrittenSoonAfterAnEditAndGoesWithTheSave) {
  const test::TempFolder temp;
  Document document = editedDocument(temp);
  Recovery recovery;
  EXPECT_FALSE(recovery.update(document, false, 100));
  EXPECT_FALSE(recovery.update(document, false, 102));
  EXPECT_TRUE(hasRecoveryData());
  EXPECT_TRUE(findRescues().empty()) << "its editor is still running";
  document.markSaved();
  EXPECT_FALSE(recovery.update(document, false, 103));
  EXPECT_FALSE(hasRecoveryData());
}

TEST(Recovery, BringsBackEditsAndUnsavedArtOnceItsEditorIsGone) {
  const test::TempFolder temp;
  const Document document = editedDocument(temp);
  EXPECT_FALSE(Recovery().write(document, false));

  const std::vector<Rescue> rescues = findRescues();
  ASSERT_EQ(rescues.size(), 1U);
  EXPECT_EQ(rescues[0].folder, document.pack().folder);
  EXPECT_EQ(rescues[0].lastEdit, "Set art");
  const pack::Loaded rescued = loadRescue(rescues[0]);
  ASSERT_TRUE(rescued.pack);
  EXPECT_TRUE(rescued.pack->trex == document.pack().trex);
  EXPECT_NE(rescued.pack->images->at("art/rex.png").unsavedPng, nullptr);
  discardRescue(rescues[0]);
  EXPECT_FALSE(hasRecoveryData());
}

TEST(Settings, AreRemembered) {
  Settings settings{.leftWidth = 300, .scale = 1.25F, .backdrop = Backdrop::Sky, .snap = false};
  for (const char* folder : {"/a", "/b", "/a"}) {
    settings.noteRecent(folder);
  }
  ASSERT_FALSE(saveSettings(settings));
  EXPECT_TRUE(loadSettings() == settings);
  EXPECT_THAT(settings.recent, testing::ElementsAre("/a", "/b"));
}

TEST(Settings, OfFormat1OpenWhole) {
  ASSERT_FALSE(io::writeFile(io::userConfigFolder() / "editor.json",
                             test::contentOf(test::fixture("formats/1/editor.json"))));
  EXPECT_TRUE(loadSettings() == (Settings{1500,
                                          900,
                                          250,
                                          350,
                                          220,
                                          1.25F,
                                          Backdrop::Light,
                                          false,
                                          false,
                                          true,
                                          true,
                                          false,
                                          false,
                                          {"/mods/canyon"}}));
}

TEST(Settings, ADamagedFileIsSetAside) {
  ASSERT_FALSE(io::writeFile(io::userConfigFolder() / "editor.json", "{oops"));
  EXPECT_TRUE(loadSettings() == Settings{});
  EXPECT_EQ(test::contentOf(io::userConfigFolder() / "editor.json.damaged"), "{oops");
}

}  // namespace
}  // namespace rexbox::editor
