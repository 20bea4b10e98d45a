#include <gmock/gmock.h>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

constexpr std::string_view cleanObstacles = R"({
  "types": [
    {"type": "ROCK", "width": 17, "height": 35, "yPos": 105, "outerBox": "fit",
     "collisionBoxes": [{"x": 4, "y": 7, "width": 6, "height": 20, "name": "a // b, ]"}],
     "sprite": {"image": "classic/cactus-small.png"}}
  ]
})";

std::string with(const std::string& from, const std::string& to) {
  std::string text(cleanObstacles);
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  EXPECT_NE(text, cleanObstacles);
  return text;
}

std::string asUtf16(bool bigEndian) {
  std::string bytes;
  for (const char letter : cleanObstacles) {
    bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
  }
  return bytes;
}

TEST(FilesAsPeopleSaveThem, ReadLikeCleanOnes) {
  const pack::Pack clean = modOfClassic(std::string(cleanObstacles));
  for (const std::string& variant :
       {"\xEF\xBB\xBF" + std::string(cleanObstacles), "\xFF\xFE" + asUtf16(false),
        "\xFE\xFF" + asUtf16(true), with("\n", "\r\n"), with("\n", "\r"), with("\n", " // \"why\n"),
        with(": ", ": /* , ] */"), with("}}", "},/**/},"), with("\"width\"", "\"Width\""),
        with("collisionBoxes", "COLLISION_BOXES"), with("\"fit\"", "\"Fit\""), with("17", "17.0"),
        with("105", "1.05e2"), with("classic/", ".\\\\classic\\\\")}) {
    const TempFolder folder;
    const pack::Loaded loaded = pack::loadPack(folder.writeMod("mes modèles été", variant));
    EXPECT_EQ(json::describe(loaded.diagnostics), "") << variant;
    EXPECT_TRUE(loaded.pack == clean) << variant;
  }
}

TEST(FilesAsPeopleSaveThem, Utf16WithoutAMarkOrWithALoneSurrogateIsNamedAsTheCause) {
  for (const std::string& bytes :
       {asUtf16(false), asUtf16(true), std::string("\xFF\xFE{\0\x00\xD8", 6)}) {
    json::Diagnostics found;
    EXPECT_EQ(json::parse(bytes, "pack.json", found), nullptr);
    EXPECT_THAT(json::describe(found),
                testing::AllOf(testing::HasSubstr("UTF-16"), testing::HasSubstr("as UTF-8")));
  }
}

TEST(FilesAsPeopleSaveThem, KeepAccentsAndEmojiThroughUtf16) {
  const std::string text("\xFF\xFE\"\0\xE9\0\x3E\xD8\x96\xDD\"\0", 12);
  EXPECT_EQ(parseJson(text).text(), "é🦖");
}

TEST(FilesAsPeopleSaveThem, AreNotCutShortByAZeroByte) {
  EXPECT_THROW(parseJson(std::string("{}  \0{}", 7)), std::runtime_error);
}

}  // namespace
}  // namespace rexbox::test
