#include <gmock/gmock.h>

#include "base/io/folders.hpp"
#include "runner/pack/read/load.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

TEST(Catalog, SummariesGiveTheErrorThatLoadingGives) {
  const TempFolder temp;
  const auto art = [](const std::string& sprite) {
    return R"({"types": [{"type": "CACTUS_SMALL", "sprite": )" + sprite + "}]}";
  };
  temp.writeMod("fine", art(R"({"image": "CLASSIC/Pterodactyl.PNG"})"));
  temp.writeMod("missing", art(R"({"image": "none.png"})"));
  temp.writeMod("small", art(R"({"image": "classic/pterodactyl.png", "x": 9000})"));
  temp.writeMod("syntax", "{");
  temp.write("child/pack.json", R"({"format": 1, "name": "Child", "extends": "SYNTAX"})");
  std::filesystem::create_directories(io::userDataFolder());
  std::filesystem::create_symlink(temp.path(), io::userPackFolder());

  std::vector<std::string> broken;
  for (const pack::PackSummary& summary : pack::summarisePacks()) {
    const pack::Loaded loaded = pack::loadPack(summary.folder);
    ASSERT_EQ(!summary.error, loaded.ok()) << summary.id;
    if (summary.error) {
      broken.push_back(summary.id);
      EXPECT_EQ(json::headline(*summary.error),
                json::headline(*json::firstError(loaded.diagnostics)));
    }
  }
  std::filesystem::remove(io::userPackFolder());
  EXPECT_THAT(broken, testing::ElementsAre("child", "missing", "small", "syntax"));
}

}  // namespace
}  // namespace rexbox::test
