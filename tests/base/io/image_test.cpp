#include <gmock/gmock.h>

#include "support/support.hpp"

namespace rexbox::test {
namespace {

// Each file is the same 4 x 2 picture. Those without "opaque" in their name have no white: it is
// transparent, by an alpha channel or by tRNS.
TEST(Png, EveryColourTypeAndDepthReadsTheSame) {
  const io::Image shape = imageFromRows({"#..#", ".##."});
  const std::vector<io::Path> files = io::listFolder(fixture("png"));
  EXPECT_GE(files.size(), 26U);
  for (const io::Path& file : files) {
    const auto image = io::readPng(file);
    ASSERT_TRUE(image) << image.error().message;
    ASSERT_EQ(image->pixels.size(), shape.pixels.size());
    const std::uint8_t behind = file.stem().string().ends_with("opaque") ? 255 : 0;
    for (std::size_t index = 0; index < shape.pixels.size(); ++index) {
      const io::Color wanted =
          shape.pixels[index].a > 0 ? io::Color{0, 0, 0, 255} : io::Color{255, 255, 255, behind};
      EXPECT_EQ(image->pixels[index], wanted) << file;
    }
  }
}

TEST(Png, SurvivesARoundTrip) {
  io::Image image(2, 1);
  image.pixels = {{1, 2, 3, 4}, {250, 128, 0, 255}};
  EXPECT_EQ(*io::decodePng(io::encodePng(image)), image);
}

TEST(Png, SaysWhatIsWrongWithIt) {
  const std::string png = io::encodePng(imageFromRows({"#."}));
  EXPECT_THAT(io::decodePng(png.substr(0, png.size() - 20)).error().message,
              testing::HasSubstr("cut short"));
  EXPECT_THAT(io::decodePng("\xFF\xD8\xFF").error().message, testing::HasSubstr("JPEG"));
  EXPECT_THAT(io::decodePng(io::encodePng(io::Image(io::maxDecodedSide + 1, 1))).error().message,
              testing::HasSubstr("32769 x 1 px"));
  EXPECT_TRUE(io::decodePng(io::encodePng(io::Image(io::maxDecodedSide, 1))));
  EXPECT_THAT(io::readPng(fixture("header-of-12000-square.png")).error().message,
              testing::HasSubstr("512 MiB"));
}

}  // namespace
}  // namespace rexbox::test
