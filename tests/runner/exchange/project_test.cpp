#include "sprite/formats/project.hpp"

#include "base/io/folders.hpp"
#include "runner/exchange/helpers.hpp"
#include "sprite/formats/sheet_file.hpp"

namespace rexbox::exchange {
namespace {

class Projects : public testing::Test {
 protected:
  Projects() { temp.write("art/x.png", io::encodePng(picture(8, 8, {{1, 1, 4, 4}}))); }

  io::Result<sprite::SheetFile> readAtlas(const std::string& file, const std::string& image) const {
    const std::string text =
        R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": ")" +
        image + R"("}})";
    return sprite::readArt({temp.write(file, text)}, {});
  }

  test::TempFolder temp;
};

TEST_F(Projects, WithoutAMarkAPathMayClimbTwoLevels) {
  EXPECT_TRUE(readAtlas("a/b/atlas.json", "../../art/x.png"));
  const auto refused = readAtlas("a/b/c/atlas.json", "../../../art/x.png");
  ASSERT_FALSE(refused);
  EXPECT_EQ(refused.error().cause, io::Cause::NoFile);
  EXPECT_THAT(refused.error().message, HasSubstr("outside this file's project"));
}

TEST_F(Projects, AMarkedFolderIsTheLimit) {
  temp.write("game/project.godot", "");
  EXPECT_FALSE(readAtlas("game/atlas.json", "../art/x.png"));
  EXPECT_FALSE(readAtlas("game/atlas.json", (temp / "art/x.png").string()));
  std::filesystem::create_symlink("../art/x.png", temp / "game/link.png");
  EXPECT_FALSE(readAtlas("game/atlas.json", "link.png"));
  temp.write(".git/HEAD", "");
  EXPECT_TRUE(readAtlas("game/a/b/atlas.json", "../../../art/x.png"));
}

TEST_F(Projects, NoneReachesTheHomeFolder) {
  const io::Path home = io::resolved(io::homeFolder());
  EXPECT_EQ(sprite::projectFolderOf(home / "downloaded/atlas.json"), home / "downloaded");
  EXPECT_FALSE(
      sprite::isInProject(home / "photos/me.png", sprite::projectFolderOf(home / "atlas.json")));
}

}  // namespace
}  // namespace rexbox::exchange
