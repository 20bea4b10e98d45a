#include "base/images/pictures.hpp"
#include "runner/exchange/helpers.hpp"
#include "runner/formats/read_source.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::exchange {
namespace {

using ImageFormats = ImportTest;

std::string sample(const std::string& name) {
  return test::contentOf(test::fixture("import/" + name));
}

TEST_F(ImageFormats, StillsGiveTheirPixelsWhateverTheirName) {
  for (const std::string ending : {"jpg", "bmp", "webp"}) {
    const io::Image art = pixelsOf(
        readText("a.png", sample("binary/halves." + ending), {.stripFrames = 1}).candidates.at(0),
        0);
    EXPECT_EQ(wholeOf(art), (Rect{0, 0, 16, 8}));
    EXPECT_TRUE(art.at(1, 1).r > 245 && art.at(1, 1).b < 10 && art.at(14, 6).b > 245) << ending;
  }
}

TEST_F(ImageFormats, APhotoIsTurnedAsItsCameraSays) {
  const io::Image art = *io::readImage(test::fixture("import/binary/turned.jpg"));
  EXPECT_EQ(wholeOf(art), (Rect{0, 0, 8, 16}));
  EXPECT_TRUE(art.at(4, 1).r > 245 && art.at(4, 14).b > 245);
}

TEST_F(ImageFormats, AnimationsKeepTheirTimingAndDisposal) {
  for (const char* name : {"binary/dots.gif", "binary/dots.webp"}) {
    const Candidate art = readSample(name).candidates.at(0);
    EXPECT_THAT(durationsOf(art), ElementsAre(50, 200, 100, 70)) << name;
    for (int frame = 0; frame < 4; ++frame) {
      for (int dot = 0; dot < 4; ++dot) {
        EXPECT_EQ(pixelsOf(art, frame).opaqueAt(2 * dot, 0), dot == 0 || dot == frame) << name;
      }
    }
  }
  const Candidate png = readSample("other-formats/apng.png").candidates.at(0);
  ASSERT_EQ(png.frames.size(), 3U);
  EXPECT_GT(png.frames[2].duration, 0);
  EXPECT_TRUE(pixelsOf(png, 0) != pixelsOf(png, 1) && pixelsOf(png, 1) != pixelsOf(png, 2));
}

TEST_F(ImageFormats, ACutFileIsRefusedAndAVastOneIsNotAllocated) {
  for (const char* name : {"binary/halves.jpg", "binary/halves.bmp", "binary/dots.webp",
                           "binary/dots.gif", "binary/imp.aseprite", "other-formats/apng.png"}) {
    const std::string bytes = sample(name);
    EXPECT_THAT(refusalOf(bytes.substr(0, bytes.size() - 20)), HasSubstr("damaged")) << name;
  }
  EXPECT_THAT(refusalOf(sample("binary/dots.gif").replace(6, 4, 4, '\xFF')), HasSubstr("limit"));
  EXPECT_THAT(refusalOf(sample("binary/dots.gif").replace(6, 4, 4, '\x1F')), HasSubstr("MiB"));
  EXPECT_THAT(refusalOf(sample("binary/imp.aseprite").replace(8, 4, 4, '\xFF')),
              HasSubstr("limit"));
}

TEST_F(ImageFormats, ABmpIsJudgedByItsPixelsAndNotByTheLengthThatItStates) {
  const std::string whole = sample("binary/halves.bmp");
  EXPECT_THAT(refusalOf(std::string(whole).replace(22, 1, 1, '\x09')), HasSubstr("cut short"));
  EXPECT_THAT(refusalOf(whole.substr(0, whole.size() - 1).replace(2, 4, 4, '\0')),
              HasSubstr("cut short"));
  EXPECT_TRUE(io::decodePictures(std::string(whole).replace(2, 4, 4, '\x7F')));
}

TEST_F(ImageFormats, EveryAtlasGivesTheFramesOfTheGif) {
  const Candidate gif = readSample("other-formats/post.gif").candidates.at(0);
  for (const std::string ending : {"xml", "atlas", "tsx"}) {
    const Candidate art =
        readSample("other-formats/post." + ending, {.animation = true}).candidates.at(0);
    ASSERT_EQ(art.frames.size(), 2U) << ending;
    EXPECT_EQ(art.target.type, "POST");
    EXPECT_TRUE(pixelsOf(art, 0) == pixelsOf(gif, 0) && pixelsOf(art, 1) == pixelsOf(gif, 1))
        << ending;
  }
  EXPECT_THAT(targetsOf(readSample("other-formats/post.tsx")), ElementsAre("POST_0", "POST_1"));
}

TEST_F(ImageFormats, AtlasesTurnAndPlaceTheirFrames) {
  folder.write("page.png", io::encodePng(picture(4, 2, {{0, 0, 1, 1}})));
  const auto dotOf = [&](const std::string& text) {
    return visibleBounds(readText("page.txt", text).candidates.at(0));
  };
  EXPECT_EQ(
      dotOf("\r\npage.png\r\nsize:4,2\r\na\r\nbounds:0,0,2,4\r\noffsets:3,1,9,9\r\nrotate:90\r\n"),
      (Rect{4, 4, 1, 1}));
  EXPECT_EQ(
      dotOf(
          R"(<TextureAtlas imagePath="sheet.png"><SubTexture name="a" x="0" y="0" width="4" height="2" rotated="true"
    frameX="-3" frameY="-1" frameWidth="9" frameHeight="9"/></TextureAtlas>)"),
      (Rect{3, 4, 1, 1}));
  EXPECT_THAT(
      refusalOf("<TextureAtlas imagePath='page.png'>\n <SubTexture x='no'/></TextureAtlas>"),
      HasSubstr("bad.json:2:2: \"x\" must be a number"));
  EXPECT_THAT(refusalOf("<tileset>\n</tile>"), HasSubstr("bad.json:2:3: the XML is broken"));
}

TEST_F(ImageFormats, AMapBringsItsXmlTilesetWithShapesTimingAndOffset) {
  const Source source = readSample("other-formats/cave.tmx");
  EXPECT_THAT(durationsOf(source.candidates.at(0)), ElementsAre(80, 120));
  import(source);
  EXPECT_THAT(boxes(entity("STAKE"), 0), ElementsAre("hit tip 4,12,16,20"));
  EXPECT_THAT(boxes(entity("STAKE"), 1), ElementsAre("hit 4,2,16,30"));
  EXPECT_THAT(type("STAKE").yPos, ElementsAre(140 - 32 - 10));
}

TEST_F(ImageFormats, AnythingElseIsToldWhatItIs) {
  for (const auto& [name, bytes, kind] : std::vector<std::array<std::string, 3>>{
           {"index.js", sample("other-formats/index.js.txt"), "source code"},
           {"beep.png", "RIFF1234WAVEfmt ", "a sound"},
           {"a.png", "<!DOCTYPE html><html>", "a web page"},
           {"a.svg", "<svg/>", "vector"},
           {"a.psd", "8BPS", "Photoshop"},
           {"package.json", R"({"name": "x"})", "JSON that holds no"},
           {"notes", "hello", "text"},
           {"a.zip", "PK\3\4", "Unpack"}}) {
    EXPECT_THAT(parseSource(bytes, name, {}).error().message,
                testing::AllOf(HasSubstr(kind), HasSubstr("can import")));
  }
}

}  // namespace
}  // namespace rexbox::exchange
