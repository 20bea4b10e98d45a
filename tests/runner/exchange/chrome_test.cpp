#include <fmt/format.h>

#include "runner/exchange/helpers.hpp"
#include "sprite/slicing/pixels.hpp"

namespace rexbox::exchange {
namespace {

struct SheetSpec {
  char layout;
  int scale;
  int width;
  int height;
  int text;
  int trex;
  int duck;
};

constexpr SheetSpec sheetB1{'B', 1, 1233, 68, 655, 848, 264};
constexpr SheetSpec sheetB2{'B', 2, 2441, 130, 1294, 1678, 525};

/// A sheet whose every frame has a colour of its own. Most leave a pixel free at each side.
struct PaintedSheet {
  io::Image image;
  std::map<std::string, std::vector<io::Image>> frames;

  explicit PaintedSheet(const SheetSpec& spec) : image(spec.width, spec.height) {
    const int s = spec.scale;
    std::uint8_t shade = 0;
    const auto add = [&](const std::string& name, int x, int y, int width, int height,
                         const std::vector<int>& offsets) {
      for (const int offset : offsets) {
        const Rect rect{x + (offset * s), y, width * s, height * s};
        if (image.at(rect.x + 3, rect.y + 3).a == 0) {
          const int gap = name == "restart" || name == "clouds" ? 0 : 1;
          paint(image, {rect.x + gap, rect.y, rect.width - (2 * gap), rect.height},
                {++shade, 90, 40, 255});
        }
        places_.emplace_back(name, rect);
      }
    };
    const auto at = [&](int one, int two) { return s == 1 ? one : two; };
    add("trex-waiting", spec.trex, 2, 44, 47, {0, 44});
    add("trex-jumping", spec.trex, 2, 44, 47, {0});
    add("trex-running", spec.trex, 2, 44, 47, {88, 132});
    add("trex-crashed", spec.trex, 2, 44, 47, {220});
    add("trex-ducking", spec.trex + spec.duck, 2, 59, 47, {0, 59});
    add("pterodactyl", at(134, 260), 2, 46, 40, {0, 46});
    add("cactus-small", at(228, 446), 2, 17, 35, {0});
    add("cactus-small-2", at(228, 446), 2, 34, 35, {17});
    add("cactus-small-3", at(228, 446), 2, 51, 35, {51});
    add("cactus-large", at(332, 652), 2, 25, 50, {0});
    add("cactus-large-2", at(332, 652), 2, 50, 50, {25});
    add("cactus-large-3", at(332, 652), 2, 75, 50, {75});
    add("clouds", at(86, 166), 2, 46, 14, {0});
    add("ground", 2, at(54, 104), 600, 12, {0, 600});
    add("digits", spec.text, 2, 10, 13, {0, 10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110});
    add("game-over", spec.text, 2 + (13 * s), 191, 11, {0});
    add("restart", 2, spec.layout == 'C' ? at(68, 130) : 2, 36, 32, {spec.layout == 'C' ? 252 : 0});
    if (spec.layout != 'A') {
      add("moon", at(484, 954), 2, 20, 40, {140, 120, 100});
      add("moon", at(484, 954), 2, 40, 40, {60});
      add("moon", at(484, 954), 2, 20, 40, {40, 20, 0});
      for (const int row : {0, 9, 18}) {
        add("stars", at(645, 1276), 2 + (row * s), 9, 9, {0});
      }
    }
    for (const auto& [name, rect] : places_) {
      frames[name].push_back(cropped(image, rect));
    }
  }

  void expectIn(Source source) const {
    for (const auto& [name, wanted] : frames) {
      std::vector<io::Image> found;
      for (const SourceFrame& frame : named(source, name).frames) {
        found.push_back(cropped(*frame.image, frame.rect));
      }
      EXPECT_TRUE(found == wanted) << name << " in " << source.description;
    }
  }

 private:
  std::vector<std::pair<std::string, Rect>> places_;
};

io::Image over(io::Image image, io::Color background) {
  std::ranges::replace(image.pixels, io::Color{}, background);
  return image;
}

using ChromeSheets = ImportTest;

TEST_F(ChromeSheets, EveryLayoutIsCutAtItsOwnPlacesWhateverTheFileIsCalled) {
  for (const SheetSpec& spec :
       {SheetSpec{'A', 1, 1204, 68, 484, 677, 264}, sheetB1,
        SheetSpec{'C', 1, 1233, 100, 655, 848, 264}, SheetSpec{'A', 2, 2404, 130, 954, 1338, 528},
        sheetB2, SheetSpec{'B', 2, 2446, 130, 1294, 1678, 528},
        SheetSpec{'C', 2, 2446, 194, 1294, 1678, 528}}) {
    const PaintedSheet sheet(spec);
    const Source source = readImage("200-offline-sprite@2x.png", sheet.image);
    EXPECT_EQ(source.description,
              fmt::format("Chrome sheet, layout {} at {}x", spec.layout, spec.scale));
    sheet.expectIn(source);
  }
}

TEST_F(ChromeSheets, PixelsGainedOrLostOnAnySideAreAllowedFor) {
  const PaintedSheet sheet(sheetB1);
  for (const Rect& canvas :
       {Rect{0, 0, 1238, 71}, Rect{-3, -2, 1239, 72}, Rect{2, 1, 1231, 67}, Rect{0, 0, 1232, 66}}) {
    const Source source = readImage("sheet.png", cropped(sheet.image, canvas));
    sheet.expectIn(source);
    EXPECT_THAT(source.notes, Contains(HasSubstr("where the layout has 1233 x 68")));
  }
}

TEST_F(ChromeSheets, ASheetResizedAsAWholeKeepsItsOwnOrigins) {
  const auto clouds = [&](const io::Image& image, int width, int height) {
    Source source = readImage("sheet.png", resized(image, width, height));
    const io::Image pixels = pixelsOf(named(source, "clouds"), 0);
    EXPECT_EQ(std::ranges::count(pixels.pixels, io::Color{}), 0) << width;
    return pixels.width;
  };
  EXPECT_EQ(clouds(PaintedSheet(sheetB1).image, 2466, 136), 92);
  EXPECT_EQ(clouds(PaintedSheet({'B', 2, 2446, 130, 1294, 1678, 528}).image, 1223, 65), 46);
}

TEST_F(ChromeSheets, APieceThatHasDriftedIsFollowedAndReported) {
  const PaintedSheet sheet(sheetB1);
  io::Image image = sheet.image;
  copyPixels(sheet.image, {84, 0, 50, 20}, image, 82, 1);
  const Source source = readImage("sheet.png", image);
  sheet.expectIn(source);
  EXPECT_THAT(source.notes, ElementsAre(testing::EndsWith("cut there: clouds")));
}

TEST_F(ChromeSheets, ANamedLayoutOverridesTheSize) {
  const PaintedSheet sheet(sheetB1);
  const io::Image padded = cropped(sheet.image, {0, 0, 1300, 300});
  EXPECT_EQ(readImage("sheet.png", padded).format, Format::Image);
  sheet.expectIn(readImage("sheet.png", padded, {}, {.layout = Layout::B}));
  EXPECT_FALSE(readImage("sheet.png", sheet.image, {}, {.layout = Layout::Plain}).isChromeSheet());
}

TEST_F(ChromeSheets, AStripOfLikeSizeIsNoSheet) {
  io::Image strip(19 * 64, 64);
  for (int frame = 0; frame < 19; ++frame) {
    paint(strip, {(frame * 64) + 8, 8, 48, 56});
  }
  EXPECT_EQ(readImage("strip.png", strip).candidates.front().frames.size(), 19U);
}

TEST_F(ChromeSheets, AnOpaqueBackgroundBecomesTheSkyUnlessItIsAKeyColour) {
  const PaintedSheet sheet(sheetB1);
  constexpr io::Color blue{140, 200, 250, 255};
  const Source source = readImage("sheet.png", over(sheet.image, blue));
  sheet.expectIn(source);
  import(source);
  EXPECT_EQ(mod.scenery->sky, blue);

  const Source keyed = readImage("sheet.png", over(sheet.image, {255, 0, 255, 255}));
  sheet.expectIn(keyed);
  EXPECT_EQ(keyed.backdrop->sky, (io::Color{247, 247, 247, 255}));
}

TEST_F(ChromeSheets, NothingOfClassicsLookRemainsAndAllOfItsPlayDoes) {
  const pack::Pack classic = mod;
  import(readImage("sheet.png", PaintedSheet(sheetB2).image));
  std::vector<const sprite::Sprite*> sprites = mod.allSprites();
  // The finish, the attack, the fall, and each type's vanishing.
  EXPECT_EQ(std::erase_if(sprites, [](const auto* sprite) { return sprite->empty(); }), 6U);
  for (const sprite::Sprite* sprite : sprites) {
    EXPECT_EQ(sprite->scale, 2);
    EXPECT_THAT(sprite->frames.at(0).image, testing::StartsWith("imported/"));
  }
  EXPECT_THAT(mod.scenery->layers, IsEmpty());
  EXPECT_EQ(mod.scenery->soil.a, 0);
  EXPECT_TRUE(mod.scenery->night.invert);
  EXPECT_TRUE(static_cast<const sim::TrexTraits&>(*mod.trex) == *classic.trex);
  for (int index = 0; index < 3; ++index) {
    EXPECT_TRUE(static_cast<const sim::ObstacleTraits&>(mod.type(index)) == classic.type(index));
    EXPECT_EQ(spell(*mod.type(index).single.boxes), spell(*classic.type(index).single.boxes));
  }
}

TEST_F(ChromeSheets, LayoutAHasNoMoonOrStars) {
  import(readImage("sheet.png", PaintedSheet({'A', 1, 1204, 68, 484, 677, 264}).image));
  EXPECT_TRUE(mod.scenery->night.moon.empty());
  EXPECT_TRUE(mod.scenery->night.stars.empty());
}

TEST_F(ChromeSheets, APoorMatchIsReportedAndFittingMendsIt) {
  io::Image image = PaintedSheet(sheetB1).image;
  paint(image, {848, 2, 264, 30}, {});
  const Source source = readImage("sheet.png", image);
  const ImportReport kept = import(source);
  EXPECT_TRUE(kept.suggestsFitting());
  EXPECT_GT(kept.items.front().match->air, 0.5);

  const ImportReport fitted = import(source, {.boxes = BoxPolicy::Fit});
  EXPECT_FALSE(fitted.suggestsFitting());
  EXPECT_THAT(boxes(pack::trexIn(sim::Pose::Running)),
              ElementsAre(testing::EndsWith(" 1,30,42,17")));

  import(source, {.boxes = BoxPolicy::Replace});
  EXPECT_THAT(boxes(pack::trexIn(sim::Pose::Jumping)), Contains("hurt head 22,0,17,16"));
  EXPECT_EQ(mod.trex->outerBox, sim::OuterBox::Inset);
}

TEST_F(ChromeSheets, ImportingAgainRespectsWhatTheDesignerChangedOrRemoved) {
  const Source source = readImage("sheet.png", PaintedSheet(sheetB1).image);
  import(source);
  mod.scenery.edit().sky = red;
  mod.scenery.edit().clouds.count = 2;
  mod.types.pop_back();
  import(source);
  EXPECT_EQ(mod.scenery->sky, red);
  EXPECT_EQ(mod.scenery->clouds.count, 2);
  EXPECT_EQ(mod.findType("PTERODACTYL"), -1);
}

TEST_F(ChromeSheets, TheGameGetsAPackWithoutTouchingTheDisk) {
  const io::Path file = folder.write("hippo.png", io::encodePng(PaintedSheet(sheetB1).image));
  const auto before = test::snapshotOf(folder.path());
  const io::Result<pack::Pack> pack = packFromChromeSheet(file);
  ASSERT_TRUE(pack) << pack.error().message;
  EXPECT_EQ(pack->name, "hippo");
  EXPECT_EQ(pack->image(pack->scenery->ground.sprite.frames.at(1).image)->width, 1200);
  EXPECT_TRUE(test::snapshotOf(folder.path()) == before);
  EXPECT_THAT(packFromChromeSheet(folder / "blocks.png").error().message,
              HasSubstr("no Chrome sheet"));
}

}  // namespace
}  // namespace rexbox::exchange
