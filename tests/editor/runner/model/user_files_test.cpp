#include "base/io/folders.hpp"
#include "editor/core/files/recovery.hpp"
#include "editor/core/files/settings.hpp"
#include "editor/core/opened.hpp"
#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/fixtures.hpp"

namespace rexbox::editor {
namespace {

bool hasRecoveryData() {
  return !io::listFolder(io::userStateFolder() / "recovery").empty();
}

OpenDocument editedPack(const test::TempFolder& temp) {
  OpenDocument opened = openedAt(temp.copyPack("classic"));
  const io::Path png = temp.write("rex.png", io::encodePng(test::imageFromRows({"#.", "##"})));
  opened.document.edit(
      "Set art", [&](Draft& draft) { ASSERT_TRUE(importArt(draft, *readArt(png), "", true)); });
  return opened;
}

void replaceIn(const io::Path& file, const std::string& old, const std::string& now) {
  std::string text = test::contentOf(file);
  ASSERT_TRUE(io::writeFile(file, text.replace(text.find(old), old.size(), now)));
}

TEST(Recovery, IsWrittenSoonAfterAnEditAndGoesWithTheSave) {
  const test::TempFolder temp;
  OpenDocument opened = editedPack(temp);
  Recovery recovery;
  EXPECT_TRUE(recovery.update(opened, 100));
  EXPECT_TRUE(recovery.update(opened, 102));
  EXPECT_TRUE(hasRecoveryData());
  EXPECT_TRUE(findRecoveryFiles().empty()) << "its editor is still running";
  opened.document.markSaved();
  EXPECT_TRUE(recovery.update(opened, 103));
  EXPECT_FALSE(hasRecoveryData());
}

TEST(Recovery, BringsBackEditsAndUnsavedArtOnceItsEditorIsGone) {
  const test::TempFolder temp;
  const OpenDocument opened = editedPack(temp);
  const Document& document = opened.document;
  EXPECT_TRUE(Recovery().write(opened));

  const std::vector<RecoveryFile> recoveries = findRecoveryFiles();
  ASSERT_EQ(recoveries.size(), 1U);
  EXPECT_EQ(recoveries[0].place, packOf(document).folder);
  EXPECT_EQ(recoveries[0].lastEdit, "Set art");
  const pack::Pack recovered = packOf(recoveredAt(opened.place())->document);
  EXPECT_TRUE(recovered.trex == packOf(document).trex);
  EXPECT_NE(recovered.images->at("imported/trex-running.png").png, nullptr);
  EXPECT_FALSE(hasRecoveryData());
}

TEST(Recovery, KeepsAHandEditMadeAfterTheCrash) {
  const test::TempFolder temp;
  const OpenDocument died = editedPack(temp);
  ASSERT_TRUE(Recovery().write(died));
  replaceIn(died.place() / "trex.json", R"("gravity": 0.6)", R"("gravity": 0.5 /* floaty */)");
  OpenDocument opened = std::move(*recoveredAt(died.place()));
  EXPECT_THAT(opened.save()->keptOriginals, testing::IsEmpty());
  EXPECT_THAT(test::contentOf(died.place() / "trex.json"),
              testing::AllOf(testing::HasSubstr("0.5 /* floaty */"),
                             testing::HasSubstr("imported/trex-running.png")));
}

TEST(Recovery, AsksWhenTheHandEditChangedTheSameField) {
  const test::TempFolder temp;
  const OpenDocument died = editedPack(temp);
  ASSERT_TRUE(Recovery().write(died));
  replaceIn(died.place() / "trex.json", R"("height": 47)", R"("height": 48)");
  EXPECT_THAT(recoveredAt(died.place())->conflicts(), testing::ElementsAre("T-rex, height"));
}

TEST(Recovery, OfTheFirstReleaseSavesOnlyWithConsentAndKeepsCopies) {
  const test::TempFolder temp;
  const io::Path mod = temp.writeMod("mod", R"({"remove": ["PTERODACTYL"]})");
  const io::Path data = io::userStateFolder() / "recovery/1-1/data";
  ASSERT_TRUE(io::overwriteTogether(
      data, {{"0.part", test::contentOf(mod / "pack.json")},
             {"1.part", R"({"remove": ["CACTUS_SMALL"]})"},
             {"recovery.json", json::format(json::object(
                                   {{"folder", mod.string()},
                                    {"name", "Test"},
                                    {"lastEdit", "Remove"},
                                    {"template", false},
                                    {"files", json::Array{"pack.json", "obstacles.json"}}}))}}));
  OpenDocument opened = std::move(*recoveredAt(mod));
  EXPECT_EQ(opened.save().error().cause, io::Cause::WouldOverwrite);
  ASSERT_TRUE(opened.save(true));
  EXPECT_EQ(test::loadGood(mod).findType("CACTUS_SMALL"), -1);
  EXPECT_EQ(test::contentOf(mod / "obstacles.json.orig"), R"({"remove": ["PTERODACTYL"]})");
}

TEST(Settings, AreRemembered) {
  Settings settings{.leftWidth = 300, .scale = 1.25F, .backdrop = Backdrop::Sky, .snap = false};
  for (const char* folder : {"/a", "/b", "/a"}) {
    settings.noteRecent(folder);
  }
  ASSERT_TRUE(saveSettings(settings));
  EXPECT_TRUE(loadSettings() == settings);
  EXPECT_THAT(settings.recent, testing::ElementsAre("/a", "/b"));
}

TEST(Settings, OfFormat1OpenWhole) {
  ASSERT_TRUE(io::writeFile(io::userConfigFolder() / "editor.json",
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
                                          false,
                                          {"/mods/canyon"}}));
}

TEST(Settings, ADamagedFileIsSetAside) {
  ASSERT_TRUE(io::writeFile(io::userConfigFolder() / "editor.json", "{oops"));
  EXPECT_TRUE(loadSettings() == Settings{});
  EXPECT_EQ(test::contentOf(io::userConfigFolder() / "editor.json.damaged"), "{oops");
}

}  // namespace
}  // namespace rexbox::editor
