
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "runner/exchange/helpers.hpp"
#include "runner/formats/read_source.hpp"
#include "runner/pack/read/catalog.hpp"
#include "support/documents.hpp"

namespace rexbox::exchange {
namespace {

/// A line for each frame: its duration, its boxes, and a digest of what shows at each pixel.
std::vector<std::string> framesAsSeen(const pack::Pack& pack, sprite::EntityRef entity) {
  const sprite::Art art = artOf(pack, entity);
  std::vector<std::string> lines;
  for (int index = 0; index < art.frameCount(); ++index) {
    std::uint64_t digest = 0;
    const sprite::Frame frame = art.sprite->empty() ? sprite::Frame{} : art.sprite->frames[index];
    const auto image = pack.image(frame.image);
    const double scale = art.sprite->scale;
    const int steps = scale < 1 ? static_cast<int>(1 / scale) : 1;
    for (int y = 0; y < frame.rect.height * steps; ++y) {
      for (int x = 0; x < frame.rect.width * steps; ++x) {
        const io::Color c = image->at(frame.rect.x + (x / steps), frame.rect.y + (y / steps));
        const int place = ((y + (frame.offsetY * steps)) * 1000) + x + (frame.offsetX * steps);
        digest =
            c.a == 0 ? digest : (digest * 31) + (place * 7) + (c.r * 5) + (c.g * 3) + c.b + c.a;
      }
    }
    lines.push_back(fmt::format("{} ms, art {} at {}x, {} copies: {}",
                                art.sprite->empty() ? 0 : art.durationOf(index), digest,
                                scale * steps, art.copies,
                                fmt::join(spell(shownBoxes(pack, entity, index)), "; ")));
  }
  return lines;
}

class RoundTrips : public ImportTest, public testing::WithParamInterface<std::string> {
 protected:
  void expectRoundTrip(const pack::Pack& original) {
    mod = *newModOfClassic(folder / "unsaved", "Copy");
    const io::Result<Export> result = test::exportAs(GetParam(), original, folder / "out");
    ASSERT_TRUE(result) << result.error().message;
    for (const io::FileContent& file : result->files) {
      if (file.path.extension() == ".json") {
        const io::Result<Source> source = readSource({file.path});
        ASSERT_TRUE(source) << source.error().message;
        const io::Result<ImportReport> report = applySource(mod, *source);
        ASSERT_TRUE(report) << report.error().message;
      }
    }
    expectSameEntities(original);
  }

  void expectSameEntities(const pack::Pack& original) const {
    for (const sim::Pose pose : sim::allPoses) {
      const sprite::EntityRef trex = pack::trexIn(pose);
      EXPECT_EQ(framesAsSeen(mod, trex), framesAsSeen(original, trex)) << nameOf(pose);
      EXPECT_EQ(extentOf(mod, trex), extentOf(original, trex));
    }
    EXPECT_EQ(mod.trex->outerBox, original.trex->outerBox);
    for (int index = 0; index < std::ssize(original.types); ++index) {
      const std::string& name = original.type(index).name;
      EXPECT_TRUE(static_cast<const sim::ObstacleTraits&>(type(name)) == original.type(index))
          << name;
      for (const int size : {1, 2, 3, pack::vanishSize}) {
        EXPECT_EQ(framesAsSeen(mod, entity(name, size)),
                  framesAsSeen(original, pack::groupOf(index, size)))
            << name << " x" << size;
      }
    }
  }
};

TEST_P(RoundTrips, EveryBundledPackComesBackTheSame) {
  for (const pack::CatalogEntry& entry : pack::knownPacks()) {
    SCOPED_TRACE(entry.id);
    expectRoundTrip(test::loadGood(entry.folder.string()));
  }
}

TEST_P(RoundTrips, AwkwardScalesOffsetsNamesAndEmptyFramesComeBackTheSame) {
  expectRoundTrip(test::modOfClassic(R"({"types": [
    {"type": "CACTUS_LARGE", "groups": null},
    {"type": "bare: bones", "width": 9, "height": 9, "yPos": [131, 40], "multipleSpeed": 7,
     "collisionBoxes": [{"x": -2, "y": 0, "width": 8, "height": 9, "kind": "push", "name": "hurt me"}],
     "groups": {"2": {"collisionBoxes": [[0, 0, 18, 9]]}}},
    {"type": "COARSE", "width": 34, "height": 70, "yPos": 70, "collisionBoxes": [[1, 1, 7, 7]],
     "sprite": {"image": "classic/cactus-small.png", "scale": 0.5}},
    {"type": "ODD", "width": 15, "height": 15, "yPos": 125, "frameRate": 24.9,
     "collisionBoxes": [[1, 1, 7, 7], {"x": 3, "y": 5, "width": 9, "height": 5, "locked": true}],
     "sprite": {"image": "classic/pterodactyl.png", "scale": 1.5, "frames": [
       {"x": 0, "y": 0, "width": 40, "height": 30, "offsetX": -5, "offsetY": -3},
       {"x": 50, "y": 9, "width": 11, "height": 11, "offsetX": 4, "collisionBoxes": []},
       {"x": 50, "y": 9, "width": 11, "height": 11, "duration": 700, "collisionBoxes": [
         {"x": 0, "y": 0, "width": 5, "height": 5, "kind": "pickup"}, [1, 1, 7, 7]]}]}}]})",
                                     R"({"sprites": {"JUMPING": null, "WAITING": null},
                                         "collisionBoxes": {"JUMPING": [[3, 3, 30, 30]]}})"));
}

INSTANTIATE_TEST_SUITE_P(Formats, RoundTrips, testing::Values("aseprite", "tiled"),
                         [](const auto& format) { return format.param; });

using Exporting = ImportTest;

TEST_F(Exporting, OtherProgramsFindBoxesNamesAndRolesInTheUsualFields) {
  const json::Value sheet =
      test::parseJson(test::exporterOf(mod, "aseprite").render(mod, {})->files.at(0).bytes);
  EXPECT_EQ(sheet["meta"]["frameTags"].items().at(0)["name"].text(), "run");
  const json::Value& slice = sheet["meta"]["slices"].items().at(0);
  EXPECT_EQ(slice["name"].text(), "hurt:head");
  EXPECT_TRUE(slice["keys"].items().at(0)["bounds"] ==
              test::parseJson(R"({"x":22,"y":0,"w":17,"h":16})"));

  const json::Value tileset =
      test::parseJson(test::exporterOf(mod, "tiled").render(mod, {})->files.at(0).bytes);
  const json::Value& object =
      tileset["tiles"].items().at(0)["objectgroup"]["objects"].items().at(0);
  EXPECT_EQ(object["name"].text(), "head");
  EXPECT_EQ(object["type"].text(), "hurt");
  EXPECT_EQ(object["x"].integer(), 22);
}

TEST_F(Exporting, ItNeverOverwritesThePacksOwnArt) {
  const std::string png = test::contentOf(folder / "blocks.png");
  folder.write("own/crate.tiled.png", png);
  const io::Path own = folder.writeMod("own", R"({"types": [{"type": "CRATE", "width": 16,
      "height": 16, "yPos": 124, "collisionBoxes": [[0, 0, 16, 16]], "sprite": {"image": "crate.tiled.png"}}]})");
  EXPECT_FALSE(test::exportAs("tiled", test::loadGood(own.string()), own, true));
  EXPECT_EQ(test::contentOf(own / "crate.tiled.png"), png);
}

}  // namespace
}  // namespace rexbox::exchange
