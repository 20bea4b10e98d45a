#include <gmock/gmock.h>

#include "support/process.hpp"

namespace rexbox::cli {
namespace {

TEST(ExportCommand, WritesASheetForTheTrexAndEachType) {
  const test::TempFolder folder;
  const test::Output output =
      test::runRexbox({"export", "classic", "--format", "aseprite", "-o", "out"}, folder.path());
  EXPECT_EQ(output.exitCode, 0) << output.err;
  EXPECT_THAT(output.out, testing::StartsWith("out/trex.aseprite.json\nout/trex.aseprite.png\n"));
  EXPECT_EQ(test::snapshotOf(folder / "out").size(), 9U);
}

TEST(ExportCommand, ReplacesOnlyWhatAnExportLeftUnlessForced) {
  for (const std::string format : {"aseprite", "tiled"}) {
    for (const char* ending : {".json", ".png"}) {
      const test::TempFolder folder;
      const auto exporting = [&](const char* pack) {
        return test::runRexbox({"export", pack, "--format", format, "-o", "."}, folder.path());
      };
      ASSERT_EQ(exporting("classic").exitCode, 0);
      ASSERT_EQ(exporting("moon").exitCode, 0);
      const std::string name = "trex." + format + ending;
      std::string edited = test::contentOf(folder / name);
      folder.write(name, edited.insert(edited.find_first_of("123456789"), "1"));
      const auto before = test::snapshotOf(folder.path());
      EXPECT_THAT(exporting("classic").err,
                  testing::AllOf(testing::HasSubstr(name), testing::HasSubstr("--force")));
      EXPECT_EQ(test::snapshotOf(folder.path()), before);
      EXPECT_EQ(test::runRexbox({"export", "classic", "--format", format, "-o", ".", "--force"},
                                folder.path())
                    .exitCode,
                0);
    }
  }
}

TEST(ExportCommand, ItsManifestIsNoArtToImport) {
  const test::TempFolder folder;
  test::runRexbox({"export", "classic", "--format", "tiled", "-o", "out"}, folder.path());
  EXPECT_EQ(test::runRexbox({"import", "out/trex.tiled.json", "out/rexbox-export.json", "--list"},
                            folder.path())
                .exitCode,
            0);
  EXPECT_THAT(test::runRexbox({"import", "out", "--list"}, folder.path()).out,
              testing::AllOf(testing::HasSubstr("trex:running"),
                             testing::Not(testing::HasSubstr("left out"))));
}

TEST(ExportCommand, TellsAWrongCallFromAFault) {
  const test::TempFolder folder;
  const auto exitCode = [&](const char* pack, const char* format, const char* into) {
    return test::runRexbox({"export", pack, "--format", format, "-o", into}, folder.path())
        .exitCode;
  };
  folder.write("file", "in the way");
  EXPECT_EQ(exitCode("classic", "svg", "out"), 2);
  EXPECT_EQ(exitCode("no-such-pack", "tiled", "out"), 1);
  EXPECT_EQ(exitCode("classic", "tiled", "file"), 1);
  EXPECT_FALSE(io::isFolder(folder / "out"));
}

TEST(ExportCommand, TiledReadsOurTilesetAndWeReadWhatItWritesBack) {
  if (test::run({"sh", "-c", "command -v tiled"}).exitCode != 0) {
    GTEST_SKIP() << "Tiled is not installed";
  }
  const test::TempFolder folder;
  test::runRexbox({"export", "classic", "--format", "tiled", "-o", "."}, folder.path());
  const test::Output tiled =
      test::run({"env", "QT_QPA_PLATFORM=offscreen", "tiled", "--export-tileset", "json",
                 "trex.tiled.json", "again.json"},
                folder.path());
  ASSERT_EQ(tiled.exitCode, 0) << tiled.err;
  test::runRexbox({"import", "again.json", "--into", "mod"}, folder.path());
  const pack::Pack mod = test::loadGood((folder / "mod").string());
  for (const sim::Pose pose : sim::allPoses) {
    const sprite::Animation& animation = mod.trex->animation(pose);
    EXPECT_TRUE(animation.boxes == mod.parent->trex->animation(pose).boxes);
    EXPECT_EQ(animation.sprite.frames.size(),
              mod.parent->trex->animation(pose).sprite.frames.size());
    for (const sprite::Frame& frame : animation.sprite.frames) {
      EXPECT_THAT(frame.image, testing::StartsWith("imported/"));
    }
  }
}

}  // namespace
}  // namespace rexbox::cli
