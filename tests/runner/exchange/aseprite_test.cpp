#include <fmt/format.h>

#include "runner/exchange/helpers.hpp"
#include "sprite/slicing/background.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::exchange {
namespace {

using AsepriteSprites = ImportTest;

/// Where each frame lies on its sheet.
std::vector<int> leftsOf(const Candidate& candidate) {
  std::vector<int> lefts(candidate.frames.size());
  std::ranges::transform(candidate.frames, lefts.begin(),
                         [](const SourceFrame& frame) { return frame.rect.x; });
  return lefts;
}

/// An export over the cells of blocks.png.
std::string exported(const std::vector<std::string>& names, const std::string& meta) {
  std::vector<std::string> frames;
  frames.reserve(names.size());
  for (const std::string& name : names) {
    frames.push_back(fmt::format(R"("{}": {{"frame": {{"x": {}, "y": 0, "w": 16, "h": 16}}}})",
                                 name, 16 * frames.size()));
  }
  return fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "blocks.png", {}}}}})",
                     fmt::join(frames, ","), meta);
}

TEST_F(AsepriteSprites, ItsOwnFileGivesVisibleLayersTagsAndSlices) {
  Source source = readSample("binary/imp.aseprite");
  EXPECT_THAT(targetsOf(source), ElementsAre("IMP_REST", "IMP_FLY"));
  EXPECT_EQ(visibleBounds(named(source, "rest")), (Rect{0, 4, 8, 4}));
  const Candidate& fly = named(source, "fly");
  EXPECT_THAT(durationsOf(fly), ElementsAre(70, 60));
  EXPECT_EQ(pixelsOf(fly, 1).at(0, 3), (io::Color{0, 0, 255, 128}));
  EXPECT_EQ(pixelsOf(fly, 1).at(0, 4), (io::Color{127, 0, 128, 255}));
  // There the glow's cel is moved behind the body.
  EXPECT_EQ(pixelsOf(fly, 0).at(0, 4), (io::Color{255, 0, 0, 255}));
  EXPECT_THAT(import(source).notes, Contains(HasSubstr("\"glow\" was drawn in the Normal")));
  EXPECT_THAT(boxes(entity("IMP_FLY"), 0), ElementsAre("hit hit 1,1,2,2"));
  EXPECT_THAT(boxes(entity("IMP_FLY"), 1), ElementsAre("hit hit 0,4,8,4"));
}

TEST_F(AsepriteSprites, IndexedAndGreyColoursAreRead) {
  const io::Image indexed = pixelsOf(readSample("binary/indexed.ase").candidates.at(0), 0);
  EXPECT_EQ(indexed.at(0, 0), (io::Color{1, 2, 3, 255}));
  EXPECT_EQ(indexed.at(5, 5).a, 0);
  EXPECT_EQ(pixelsOf(readSample("binary/grey.ase").candidates.at(0), 0).at(0, 0),
            (io::Color{77, 77, 77, 200}));
}

TEST_F(AsepriteSprites, EachTagOfAFilteredExportKeepsItsOwnFrames) {
  using Tags = std::map<std::string, std::vector<int>>;
  for (const auto& [file, wanted] : std::map<std::string, Tags>{
           {"filtered/tagged", {{"up", {0, 24}}}},
           {"filtered/neg", {{"up", {0, 24}}}},
           {"filtered/gap", {{"red", {0, 24}}, {"blue", {48, 72}}}},
           {"filtered/two", {{"red", {0, 24}}, {"blue", {48, 72}}}},
           {"ignore-empty/bat", {{"idle", {0, 32}}, {"fly", {64, 96}}, {"bite", {128, 160}}}},
           {"one-tag/bat", {{"fly", {0, 32}}}},
           {"one-tag-silent/bat", {{"fly", {0, 32, 64, 96}}}}}) {
    Tags found;
    for (const Candidate& candidate : readSample("aseprite-" + file + ".json").candidates) {
      found[candidate.name] = leftsOf(candidate);
    }
    EXPECT_EQ(found, wanted) << file;
  }
}

TEST_F(AsepriteSprites, SlicesFollowTheSpritesFrameNumbers) {
  import(readSample("aseprite-filtered/slices.json"));
  EXPECT_THAT(boxes(entity("SLICES"), 0), ElementsAre("hit hit 4,12,16,20"));
  EXPECT_THAT(boxes(entity("SLICES"), 1), ElementsAre("hit hit 4,2,16,30"));
  import(readSample("aseprite-one-tag/bat.json"));
  EXPECT_THAT(boxes(entity("BAT_FLY"), 0), ElementsAre("hit hit 4,4,24,24"));
  const auto match = import(readSample("aseprite-inner-padding/rock.json")).items.at(0).match;
  EXPECT_EQ(match->covered, 1);
  EXPECT_EQ(match->air, 0);
}

TEST_F(AsepriteSprites, SplitLayersAreFlattened) {
  for (const std::string name : {"aseprite-filtered/layers", "aseprite-split-layers/bat"}) {
    const Source source = readSample(name + ".json");
    const io::Image sheet = *io::readPng(test::fixture("import/" + name + ".png"));
    ASSERT_EQ(source.candidates.size(), 1U);
    const io::Image frame = pixelsOf(source.candidates[0], 1);
    for (int at = 0; at < frame.width * frame.height; ++at) {
      const int x = at % frame.width;
      const int y = at / frame.width;
      ASSERT_EQ(frame.at(x, y),
                sheet.at(x + (frame.width * (sheet.opaqueAt(x + (3 * frame.width), y) ? 3 : 1)), y))
          << name;
    }
  }
}

TEST_F(AsepriteSprites, OtherNamesAreTakenInOrderOrRefused) {
  const std::string tags =
      R"("frameTags": [{"name": "a", "from": 0, "to": 1}, {"name": "b", "from": 2, "to": 3}])";
  for (const std::vector<std::string>& names : std::vector<std::vector<std::string>>{
           {"a 0", "a 1", "b 0", "b 1"},
           {"x 1.ase", "x 2.ase", "x 3.ase", "x 4.ase"},
           {"0", "1", "2", "3"},
           {"x #a 0.ase", "x #a 1.ase", "x #b 0.ase", "x #b 1.ase"}}) {
    Source source = readText("x.json", exported(names, tags));
    EXPECT_THAT(leftsOf(named(source, "b")), ElementsAre(32, 48)) << names[0];
  }
  EXPECT_THAT(refusalOf(exported({"p", "q", "r"}, tags)), HasSubstr("Ignore Empty off"));
  EXPECT_THAT(refusalOf(exported({"p 0", "p 1", "q 0", "q 1"},
                                 R"("frameTags": [{"name": "a", "from": 0, "to": 1}])")),
              HasSubstr("each sprite on its own"));
}

TEST_F(AsepriteSprites, ASheetOfNamedSlicesGivesASpriteForEach) {
  const Source source = readSample("slices-as-sprites/props.json");
  EXPECT_THAT(targetsOf(source), ElementsAre("CRATE", "BUSH", "BARREL"));
  EXPECT_EQ(source.candidates[2].frames.at(0).rect, (Rect{64, 0, 32, 32}));
  EXPECT_THAT(source.notes, Contains(HasSubstr("--slices boxes")));
  EXPECT_THAT(targetsOf(readSample("slices-as-sprites/props.json", {.slices = SliceUse::AsBoxes})),
              ElementsAre("PROPS"));
}

}  // namespace
}  // namespace rexbox::exchange
