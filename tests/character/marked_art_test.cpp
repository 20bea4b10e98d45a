// Files in which the artist has already said more than pixels: layers, boxes, pivots and events.

#include "character/figure.hpp"
#include "character/imported.hpp"
#include "sprite/slicing/pixels.hpp"
#include "support/aseprite.hpp"

namespace rexbox::sprite {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

io::Image block(int width, int height) {
  io::Image image(width, height);
  std::ranges::fill(image.pixels, io::Color{255, 0, 0, 120});
  return image;
}

class MarkedArt : public test::ImportedCharacter {
 protected:
  /// A jab of two frames. The second has a hit box of this width, and this text on its art.
  std::string drawJab(int hitWidth, const std::string& event) const {
    test::AsepriteWriter writer(64, 64);
    writer.addLayer("body");
    writer.addLayer("hitbox", false);
    writer.addTag("jab", 0, 1);
    writer.startFrame();
    writer.addCel(0, *test::drawFigure({}).image, 0, 0);
    writer.startFrame();
    writer.addCel(0, *test::drawFigure({.reach = 12}).image, 0, 0, event);
    writer.addCel(1, block(hitWidth, 6), 40, 24);
    return temp.write("jab.aseprite", writer.bytes());
  }
};

TEST_F(MarkedArt, LayersNamedForARoleOrAPivotAreNotArt) {
  for (const std::string name : {"hidden", "visible"}) {
    import({sample("characters/box-layers/" + name + ".aseprite")});
    EXPECT_THAT(rectsOf("jab", 0, Kind::Hurt), ElementsAre(Rect{11, 8, 10, 24}));
    EXPECT_THAT(rectsOf("jab", 1, Kind::Hit), IsEmpty());
    EXPECT_THAT(rectsOf("jab", 2, Kind::Hit), ElementsAre(Rect{26, 12, 14, 10}));
    EXPECT_EQ(artOf("jab", 2), (Rect{10, 8, 19, 24}));
    EXPECT_EQ(character.origin, (Position{16, 31}));
  }
}

TEST_F(MarkedArt, LayersNamedLikeAnimationsAreAnimationsAndLayersCanBeChosen) {
  const std::string hero = sample("characters/layer-per-animation/hero.aseprite");
  import({hero});
  EXPECT_THAT(animations(), ElementsAre("idle 2", "run 4", "dead 1 once"));
  import({hero, "--layer", "run"});
  EXPECT_THAT(animations(), ElementsAre(testing::EndsWith(" 4")));
  EXPECT_THAT(run({hero, "--layer", "cape"}).err, HasSubstr("idle"));
}

TEST_F(MarkedArt, AddingALayerMovesNothingAndGivesBoxesForTheWholeFigure) {
  test::AsepriteWriter writer(64, 64);
  writer.addLayer("body");
  writer.addLayer("cap");
  writer.startFrame();
  writer.addCel(0, *test::drawFigure({}).image, 0, 0);
  writer.addCel(1, resized(*test::drawFigure({}).image, 32, 32), 12, 0);
  const std::string art = temp.write("hero.aseprite", writer.bytes());
  import({art});
  const Frame whole = frames("hero").front();
  import({art, "--layer", "cap"});
  importAgain({art, "--layer", "cap", "--layer", "body"});
  EXPECT_EQ(frames("hero").front().offsetY, whole.offsetY);
  EXPECT_EQ(frames("hero").front().boxes, whole.boxes);
}

TEST_F(MarkedArt, AHiddenLayerIsDrawnWhereMostFramesAreBlankWithoutIt) {
  test::AsepriteWriter writer(64, 64);
  writer.addLayer("sketch");
  writer.addLayer("blue", false);
  for (int frame = 0; frame < 4; ++frame) {
    writer.startFrame();
    writer.addCel(1, *test::drawFigure({.reach = frame}).image, 0, 0);
  }
  import({temp.write("hero.aseprite", writer.bytes())});
  EXPECT_EQ(artOf("hero", 3).height, 38);
  EXPECT_THAT(report, HasSubstr("\"blue\" is hidden, but was drawn"));
}

TEST_F(MarkedArt, CelDataBecomesEvents) {
  import({sample("characters/frame-events/steps.aseprite")});
  const auto fires = [](const auto& names) { return testing::Field(&Frame::events, names); };
  EXPECT_THAT(frames("run"), ElementsAre(fires(IsEmpty()), fires(ElementsAre("step")),
                                         fires(IsEmpty()), fires(ElementsAre("step"))));
}

TEST_F(MarkedArt, AChangedBoxLayerIsFollowedUntilTheDesignerTakesOver) {
  import({drawJab(8, "whoosh")});
  drawJab(10, "whoosh");
  importAgain();
  EXPECT_THAT(rectsOf("jab", 1, Kind::Hit), ElementsAre(Rect{40, 24, 10, 6}));

  Frame& edited = test::editFrame(character, "jab", 1);
  edited.boxes->back().data = json::object({{"damage", 5}});
  edited.events.emplace_back("shake");
  ASSERT_TRUE(saveCharacter(character));
  drawJab(14, "crack");
  importAgain();
  EXPECT_THAT(rectsOf("jab", 1, Kind::Hit), ElementsAre(Rect{40, 24, 10, 6}));
  EXPECT_THAT(report, HasSubstr("the file has other boxes"));
  EXPECT_THAT(frames("jab").at(1).events, testing::UnorderedElementsAre("shake", "crack"));
}

TEST_F(MarkedArt, PingPongCountsItsPassesAndASlicesPropertiesAreData) {
  import({sample("other-formats/pingpong.aseprite")});
  const auto widths = [&](const std::string& name) {
    std::vector<int> all;
    for (const Frame& frame : frames(name)) {
      all.push_back(frame.rect.width);
    }
    return all;
  };
  EXPECT_THAT(widths("once"), ElementsAre(4, 8, 12));
  EXPECT_THAT(widths("thereback"), ElementsAre(4, 8, 12, 8, 4));
  EXPECT_EQ(frames("once").front().boxes->back().data["damage"], 12);
}

TEST_F(MarkedArt, AnimatesPivotHoldsForTheFramesAfterIt) {
  import({sample("other-formats/knight.xml")});
  EXPECT_EQ(character.origin, (Position{10, 38}));
  EXPECT_EQ(artOf("slash", 1), artOf("slash", 0));
  EXPECT_EQ(artOf("slash", 1).x, artOf("idle", 1).x);
}

TEST_F(MarkedArt, TiledsTemplatesAndNestedPropertiesAreData) {
  import({sample("other-formats/set.tsx")});
  const Boxes& boxes = *frames("slash").front().boxes;
  EXPECT_TRUE(boxes.at(0).data == test::parseJson(R"({"damage": 20, "stun": 3})"));
  EXPECT_TRUE(boxes.at(1).data ==
              test::parseJson(R"({"push": {"x": 3}, "tags": ["fire"], "sound": "1.10"})"));
}

TEST_F(MarkedArt, JpegsThatBrowsersShowAreReadAndABmpNamesItsCompression) {
  import({sample("other-formats/pad.jpg")});
  const Rect figure = artOf("pad", 0);
  import({sample("other-formats/cmyk.jpg")});
  EXPECT_NEAR(artOf("cmyk", 0).width, figure.width, 2);
  EXPECT_LT(figure.width, 64);
  EXPECT_THAT(run({sample("other-formats/rle8.bmp")}).err, HasSubstr("RLE compression"));
}

TEST_F(MarkedArt, FramesOutsideTheTagsAreTakenOnlyIfMostAre) {
  for (const int lastTagged : {1, 2}) {
    test::AsepriteWriter writer(32, 32);
    writer.addLayer("art");
    writer.addTag("push", 0, lastTagged);
    for (int frame = 0; frame < 5; ++frame) {
      writer.startFrame();
      writer.addCel(0, block(6, 12), frame, 20);
    }
    import({temp.write("hero.aseprite", writer.bytes())});
    EXPECT_EQ(character.animations.size(), lastTagged == 1 ? 2U : 1U);
  }
}

TEST_F(MarkedArt, ManyFramesOnALargeEmptyCanvasFit) {
  test::AsepriteWriter writer(2048, 2048);
  writer.addLayer("art");
  for (int frame = 0; frame < 1200; ++frame) {
    writer.startFrame();
    writer.addCel(0, block(6, 12), 1000 + (frame % 7), 2000);
  }
  import({temp.write("long.aseprite", writer.bytes())});
  EXPECT_THAT(animations(), ElementsAre("long 1200"));
  EXPECT_THAT(test::runRexbox({"import", "long.aseprite", "--into", "mod"}, temp.path()).err,
              HasSubstr("1024"));
  EXPECT_FALSE(io::isFolder(temp / "mod"));
}

}  // namespace
}  // namespace rexbox::sprite
