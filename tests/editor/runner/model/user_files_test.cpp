#include "base/io/folders.hpp"
#include "editor/core/settings.hpp"
#include "editor/core/sprite_slicing.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/fixtures.hpp"
#include "editor/runner/model/recovery.hpp"

namespace rexbox::editor {
namespace {

bool hasRecoveryData() {
  return !io::listFolder(io::userStateFolder() / "recovery").empty();
}

Project editedProject(const test::TempFolder& temp) {
  Project project(pack::loadPack(temp.copyPack("classic")), false);
  const io::Path png = temp.write("rex.png", io::encodePng(test::imageFromRows({"#.", "##"})));
  project.document.edit(
      "Set art", [&](Draft& draft) { ASSERT_TRUE(importArt(draft, *readArt(png), "", true)); });
  return project;
}

/// Opens the pack as an editor does after the last one died, and recovers its work.
Project recovered(const io::Path& folder) {
  const RecoveryFile recovery = findRecoveryFiles().at(0);
  const auto [work, baseline] = loadRecovery(recovery);
  discardRecovery(recovery);
  Project project(pack::loadPack(folder), false);
  project.recover(work.pack.value(), baseline);
  return project;
}

void replaceIn(const io::Path& file, const std::string& old, const std::string& now) {
  std::string text = test::contentOf(file);
  ASSERT_TRUE(io::writeFile(file, text.replace(text.find(old), old.size(), now)));
}

TEST(Recovery, IsWrittenSoonAfterAnEditAndGoesWithTheSave) {
  const test::TempFolder temp;
  Project project = editedProject(temp);
  Recovery recovery;
  EXPECT_TRUE(recovery.update(project, 100));
  EXPECT_TRUE(recovery.update(project, 102));
  EXPECT_TRUE(hasRecoveryData());
  EXPECT_TRUE(findRecoveryFiles().empty()) << "its editor is still running";
  project.document.markSaved();
  EXPECT_TRUE(recovery.update(project, 103));
  EXPECT_FALSE(hasRecoveryData());
}

TEST(Recovery, BringsBackEditsAndUnsavedArtOnceItsEditorIsGone) {
  const test::TempFolder temp;
  const Project project = editedProject(temp);
  const Document& document = project.document;
  EXPECT_TRUE(Recovery().write(project));

  const std::vector<RecoveryFile> recoveries = findRecoveryFiles();
  ASSERT_EQ(recoveries.size(), 1U);
  EXPECT_EQ(recoveries[0].folder, packOf(document).folder);
  EXPECT_EQ(recoveries[0].lastEdit, "Set art");
  const pack::Loaded recovered = loadRecovery(recoveries[0]).work;
  ASSERT_TRUE(recovered.pack);
  EXPECT_TRUE(recovered.pack->trex == packOf(document).trex);
  EXPECT_NE(recovered.pack->images->at("imported/trex-running.png").png, nullptr);
  discardRecovery(recoveries[0]);
  EXPECT_FALSE(hasRecoveryData());
}

TEST(Recovery, KeepsAHandEditMadeAfterTheCrash) {
  const test::TempFolder temp;
  const Project died = editedProject(temp);
  ASSERT_TRUE(Recovery().write(died));
  replaceIn(died.folder() / "trex.json", R"("gravity": 0.6)", R"("gravity": 0.5 /* floaty */)");
  Project project = recovered(died.folder());
  EXPECT_THAT(project.save()->keptOriginals, testing::IsEmpty());
  EXPECT_THAT(test::contentOf(died.folder() / "trex.json"),
              testing::AllOf(testing::HasSubstr("0.5 /* floaty */"),
                             testing::HasSubstr("imported/trex-running.png")));
}

TEST(Recovery, AsksWhenTheHandEditChangedTheSameField) {
  const test::TempFolder temp;
  const Project died = editedProject(temp);
  ASSERT_TRUE(Recovery().write(died));
  replaceIn(died.folder() / "trex.json", R"("height": 47)", R"("height": 48)");
  EXPECT_THAT(recovered(died.folder()).conflicts(), testing::ElementsAre("T-rex, height"));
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
  Project project = recovered(mod);
  EXPECT_EQ(project.save().error().cause, io::Cause::WouldOverwrite);
  ASSERT_TRUE(project.save(true));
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
                                          {"/mods/canyon"}}));
}

TEST(Settings, ADamagedFileIsSetAside) {
  ASSERT_TRUE(io::writeFile(io::userConfigFolder() / "editor.json", "{oops"));
  EXPECT_TRUE(loadSettings() == Settings{});
  EXPECT_EQ(test::contentOf(io::userConfigFolder() / "editor.json.damaged"), "{oops");
}

}  // namespace
}  // namespace rexbox::editor
