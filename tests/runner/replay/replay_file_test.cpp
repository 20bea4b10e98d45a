#include <gmock/gmock.h>

#include "base/json/document.hpp"
#include "runner/replay/replay.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

TEST(ReplayFile, ReplacesOnlyAReplayOrAnEmptyFile) {
  const TempFolder folder;
  const pack::Replay replay{.pack = "classic", .ticks = 5};
  for (const io::Path& file :
       {folder / "new.json", folder / "new.json", folder.write("empty", "")}) {
    EXPECT_TRUE(pack::writeReplay(replay, file));
  }
  for (const char* text : {R"({"types": []})", "notes", R"({"format": 2, "pack": "classic"})"}) {
    EXPECT_FALSE(pack::writeReplay(replay, folder.write("taken.json", text)));
    EXPECT_EQ(contentOf(folder / "taken.json"), text);
  }
}

TEST(ReplayFile, IsReadBeyondTheLimitOfOtherFilesAndNeverWrittenBeyondItsOwn) {
  const TempFolder folder;
  pack::Replay replay{.pack = "classic", .ticks = pack::maxReplayTicks};
  json::Diagnostics diagnostics;
  EXPECT_TRUE(pack::readReplay(
      folder.write("long.json", *formatReplay(replay) + std::string(json::maxFileBytes, ' ')),
      diagnostics));
  for (std::uint32_t tick = 1; tick <= pack::maxReplayBytes / 23; ++tick) {
    replay.inputs.hold(tick, {.jump = tick % 2 == 1});
  }
  EXPECT_EQ(formatReplay(replay).error().cause, io::Cause::TooLarge);
}

}  // namespace
}  // namespace rexbox::test
