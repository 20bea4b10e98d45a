#include "editor/core/opened.hpp"
#include "editor/runner/model/edits/scenery_edits.hpp"
#include "editor/runner/model/edits/sound_edits.hpp"
#include "editor/runner/model/fixtures.hpp"
#include "editor/runner/model/pack_files.hpp"

namespace rexbox::editor {
namespace {

using exchange::Slot;
using testing::HasSubstr;

class World : public testing::Test {
 protected:
  io::Path picture(const std::string& name, int width, int height, int blankRows = 1) const {
    io::Image image(width, height);
    std::fill(image.pixels.begin() + (std::ptrdiff_t{blankRows} * width), image.pixels.end(),
              io::Color{255, 255, 255, 255});
    return temp.write(name, io::encodePng(image));
  }
  static io::Path sound(const std::string& name) {
    return test::sourceFolder() / "docs/example/penguin/world" / name;
  }
  void expectSavedWhole() {
    ASSERT_TRUE(opened.save());
    EXPECT_TRUE(test::loadGood(folder) == packOf(opened.document));
  }

  test::TempFolder temp;
  io::Path folder = temp.writeMod("mod", "{}");
  OpenDocument opened = openedAt(folder);
  pack::Pack edited = packOf(opened.document);
};

TEST_F(World, PicturesGoWhereTheirNamesSayAndStandOnTheGround) {
  const auto placed =
      placePictures(edited,
                    {picture("hills.png", 90, 40), picture("Background.png", 1200, 600, 0),
                     picture("snow_ground.png", 64, 12, 2), picture("cloud1.png", 20, 12),
                     picture("cloud2.png", 18, 11)},
                    {}, true);
  ASSERT_TRUE(placed);
  const pack::Scenery& scenery = *edited.scenery;
  ASSERT_EQ(scenery.layers.size(), 4U);
  EXPECT_EQ(bandOf(scenery, {.layer = 0}), (Rect{0, -11, 600, 150}));
  EXPECT_EQ(bandOf(scenery, {.layer = 3}), (Rect{0, 99, 600, 40}));
  EXPECT_EQ(io::hexOf(scenery.sky), "#ffffff");
  EXPECT_EQ(scenery.ground.y, 134);
  EXPECT_EQ(scenery.clouds.sprite.frames.size(), 2U);
  EXPECT_TRUE(edited.image("imported/hills.png")->opaqueAt(0, 1));
  EXPECT_THAT(placed->report, HasSubstr("Background.png, 4 times smaller"));
  opened.document.edit("Add", [&](Draft& draft) { packOf(draft) = edited; });
  expectSavedWhole();
}

TEST_F(World, TheScoreCanBeReadOnADarkBackdrop) {
  io::Image dark(300, 150);
  std::ranges::fill(dark.pixels, io::Color{20, 10, 50, 255});
  ASSERT_TRUE(placePictures(edited, {temp.write("city.png", io::encodePng(dark))}, {}, true));
  EXPECT_TRUE(exchange::isReadable(edited.scenery->ink, dark.at(0, 0)));
  EXPECT_TRUE(edited.scenery->digits.empty());
}

TEST_F(World, OneBadPictureChangesNothing) {
  for (const io::Path& bad : {temp.write("notes.png", "hello"), picture("blank.png", 8, 8, 8)}) {
    const auto placed = placePictures(edited, {picture("hills.png", 90, 40), bad}, {}, true);
    ASSERT_FALSE(placed);
    EXPECT_THAT(placed.error().message, HasSubstr(bad.string()));
  }
  EXPECT_THAT(
      placePictures(edited, std::vector(31, picture("hill.png", 9, 9)), {}, true).error().message,
      HasSubstr("32 layers"));
  EXPECT_TRUE(edited == packOf(opened.document));
}

TEST_F(World, EveryPartCanGoAndComeBackAndIsSavedAsItIs) {
  for (const Slot slot : {Slot::Ground, Slot::Clouds, Slot::Moon, Slot::Stars, Slot::Digits,
                          Slot::GameOver, Slot::Restart}) {
    opened.document.edit("Remove", [&](Draft& draft) {
      removePicture(packOf(draft).scenery.edit(), {slot});
      setNightFalls(packOf(draft).scenery.edit(), false);
    });
    expectSavedWhole();
    opened.document.edit("Add", [&](Draft& draft) {
      EXPECT_TRUE(placePictures(packOf(draft), {picture("new.png", 48, 10)}, {slot}, false));
      lowerPicture(packOf(draft).scenery.edit(), {slot}, -3);
      moveItem(packOf(draft).scenery.edit().layers, 0, 1);
    });
    expectSavedWhole();
  }
  EXPECT_EQ(packOf(opened.document).scenery->clouds.count, 6);
}

TEST_F(World, ASoundIsCopiedOnceAndUndoOutlastsASave) {
  Document& document = opened.document;
  const io::Path twin = temp.write("jump.wav", test::contentOf(sound("crash.wav")));
  assignSound(document, "jump", *readSound(sound("jump.wav")));
  assignSound(document, "score", *readSound(sound("jump.wav")));
  document.edit("Silence", [](Draft& draft) { packOf(draft).sounds.clear(); });
  assignSound(document, "jump", *readSound(twin));
  expectSavedWhole();
  document.goTo(2);
  expectSavedWhole();
  EXPECT_EQ(test::loadGood(folder).sounds.at("score").path, "sounds/jump.wav");
  EXPECT_EQ(test::contentOf(folder / "sounds/jump.wav"), test::contentOf(sound("jump.wav")));
  EXPECT_EQ(io::listFolder(folder / "sounds").size(), 2U);
}

TEST_F(World, AFileThatIsNoSoundIsNamedWithWhatWouldDo) {
  for (const io::Path& bad : {temp.write("tune.mp3", "ID3"), temp.write("cut.wav", "RIFF")}) {
    EXPECT_THAT(readSound(bad).error().message,
                testing::AllOf(HasSubstr(bad.string()), HasSubstr("WAV")));
  }
}

}  // namespace
}  // namespace rexbox::editor
