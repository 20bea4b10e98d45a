#include <fmt/format.h>

#include "runner/exchange/helpers.hpp"
#include "sprite/fit/figures.hpp"

namespace rexbox::exchange {
namespace {

std::string tileWith(const std::string& object) {
  return fmt::format(R"({{"image": "blocks.png", "tilewidth": 16, "tileheight": 16,
                         "tiles": [{{"id": 2, "objectgroup": {{"objects": [{}]}}}}]}})",
                     object);
}

using Tilesets = ImportTest;

TEST_F(Tilesets, TilesWithShapesBecomeTypesWithTheirAnimations) {
  Source source = readFixture("cave.tsj");
  EXPECT_THAT(targetsOf(source), ElementsAre("SLIME", "CAVE_3"));
  EXPECT_THAT(durationsOf(named(source, "slime")), ElementsAre(150, 250));
  EXPECT_THAT(import(source).notes, Contains(HasSubstr("1 tile without collision shapes")));
  EXPECT_THAT(boxes(entity("SLIME"), 0), ElementsAre("hit body 2,8,12,8"));
  EXPECT_THAT(boxes(entity("SLIME"), 1), ElementsAre("push 2,4,12,12"));
  EXPECT_THAT(targetsOf(readFixture("cave.tsj", {.separate = true})), Contains("CAVE_2"));
}

TEST_F(Tilesets, EveryInexactShapeIsReportedWithWhatWasDone) {
  Source source = readFixture("cave.tsj");
  const Candidate& tile = named(source, "cave-3");
  EXPECT_THAT(spell(boxesOf(tile, 0, Kind::Hit)),
              ElementsAre("hit 0,1,6,15", "hit foot 0,10,16,6"));
  EXPECT_THAT(tile.notes,
              ElementsAre("the rotated rectangle \"foot\" became a box of the same area",
                          "the point at (3, 3) has no area and was left out",
                          "the fractional box [0.4, 0.6, 5.2, 15.4] was rounded to [0, 1, 6, 15]"));
}

TEST_F(Tilesets, CurvedAndSlantedShapesAreFollowedByAFewBoxes) {
  const std::vector<std::pair<std::string, double>> shapesAndAreas{
      {R"({"x": 0, "y": 16, "polygon": [{"x": 0, "y": 0}, {"x": 16, "y": -16}, {"x": 16, "y": 0}]})",
       128},
      {R"({"x": 0, "y": 0, "width": 16, "height": 16, "ellipse": true})", 201},
      {R"({"x": 0, "y": 4, "width": 16, "height": 8, "capsule": true})", 114},
      {R"({"x": 8, "y": 0, "width": 11, "height": 11, "rotation": 45})", 121}};
  for (const auto& [shape, area] : shapesAndAreas) {
    const Candidate tile = readText("set.json", tileWith(shape)).candidates.at(0);
    sprite::Mask covered({0, 0, 16, 16});
    for (const sprite::BoxDef& box : boxesOf(tile, 0, Kind::Hit)) {
      EXPECT_TRUE(covered.extent().contains(box.rect)) << shape;
      covered.fill(box.rect);
    }
    EXPECT_NEAR(static_cast<double>(covered.count()), area, area / 5) << shape;
    EXPECT_THAT(tile.notes, ElementsAre(HasSubstr("was approximated by")));
  }
}

TEST_F(Tilesets, ATileWhoseShapesAreAllUnusableGetsFittedBoxes) {
  const ImportReport report =
      import(readText("set.json", tileWith(R"({"width": 16, "height": 0})")));
  EXPECT_THAT(report.items.at(0).notes, Contains(HasSubstr("has no area")));
  EXPECT_THAT(boxes(entity("SET_2")), ElementsAre("hit 5,0,6,16"));
}

TEST_F(Tilesets, AnInstanceTakesItsShapeFromItsTemplate) {
  folder.write("spike.tj", R"({"object": {"type": "pickup", "width": 4, "height": 5}})");
  const Source source = readText("set.json", tileWith(R"({"template": "spike.tj", "x": 1, "y": 2},
                                                         {"template": "lost.tx"})"));
  EXPECT_THAT(spell(boxesOf(source.candidates.at(0), 0, Kind::Hit)), ElementsAre("pickup 1,2,4,5"));
  EXPECT_THAT(source.candidates.at(0).notes, Contains(HasSubstr("\"lost.tx\"")));
}

TEST_F(Tilesets, OldFilesWithMarginsSpacingAndAColourKeyAreRead) {
  io::Image image(23, 23);
  paint(image, {0, 0, 23, 23}, {255, 0, 255, 255});
  paint(image, {14, 15, 4, 6});
  folder.write("old.png", io::encodePng(image));
  Source source = readText("old.json", R"({"image": "old.png", "transparentcolor": "#ff00ff",
      "tilewidth": 8, "tileheight": 8, "margin": 2, "spacing": 3,
      "tileproperties": {"3": {"name": "stump"}},
      "tiles": {"3": {"objectgroup": {"objects": [{"x": 1, "y": 2, "width": 4, "height": 6}]}}}})");
  EXPECT_TRUE(pixelsOf(named(source, "stump"), 0) == picture(8, 8, {{1, 2, 4, 6}}));
}

TEST_F(Tilesets, ACollectionHasAnImageOrPartOfOneForEachTile) {
  folder.write("art/tall tree.png", io::encodePng(picture(10, 30, {{0, 0, 10, 30}})));
  Source source = readText("props.tsj", R"({"type": "tileset", "columns": 0, "tiles": [
      {"id": 4, "image": "D:\\game\\art\\tall tree.png"},
      {"id": 9, "type": "post", "image": "blocks.png", "x": 32, "width": 16, "height": 16}]})");
  EXPECT_THAT(targetsOf(source), ElementsAre("TALL_TREE", "POST"));
  EXPECT_EQ(extentOf(named(source, "tall tree")), (Rect{0, 0, 10, 30}));
  EXPECT_EQ(named(source, "post").frames.at(0).rect, (Rect{32, 0, 16, 16}));
}

TEST_F(Tilesets, ABlankTileWithShapesIsDrawnAsItsBoxes) {
  folder.write("blocks.png", io::encodePng(io::Image(64, 16)));
  import(readText("set.json", tileWith(R"({"width": 16, "height": 8})")));
  EXPECT_TRUE(type("SET_2").single.sprite.empty());
  EXPECT_THAT(type("SET_2").yPos, ElementsAre(132));
}

TEST_F(Tilesets, ATileThatTheImageHasLostIsReportedAndTheRestAreTaken) {
  folder.write("blocks.png", io::encodePng(picture(32, 16, {{0, 0, 32, 16}})));
  const Source source = readFixture("cave.tsj");
  EXPECT_THAT(targetsOf(source), ElementsAre("SLIME"));
  EXPECT_THAT(source.notes, Contains(HasSubstr("tile 3 lies outside")));
}

TEST_F(Tilesets, AMapOffersTheTilesetsInsideIt) {
  const Source source = readText("map.tmj", R"({"tilesets": [{"source": "other.tsj"}, )" +
                                                tileWith(R"({"width": 4, "height": 4})") + "]}");
  EXPECT_THAT(targetsOf(source), ElementsAre("MAP_2"));
  EXPECT_THAT(source.notes, Contains(HasSubstr("\"other.tsj\"")));
}

}  // namespace
}  // namespace rexbox::exchange
