#include "sprite/fit/figures.hpp"

#include <gtest/gtest.h>

#include "base/geometry/random.hpp"
#include "runner/fairness/offsets.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

using namespace sprite;

TEST(Mask, TakesAlphaFrom128RelativeToTheRectangle) {
  io::Image image(5, 3);
  image.at(2, 1).a = 128;
  image.at(3, 1).a = 127;
  image.at(0, 0).a = 255;
  const Mask mask = maskOf(image, {1, 1, 9, 9});
  EXPECT_EQ(mask.count(), 1);
  EXPECT_EQ(mask.bounds(), (Rect{1, 0, 1, 1}));
}

TEST(FitFigures, AreTheSharesOfAirAndCover) {
  const Mask art = maskOf(test::imageFromRows({"####", "####"}), {0, 0, 4, 2});
  const FitFigures figures = measureFit(art, std::vector<Rect>{{2, 0, 2, 2}, {3, 0, 2, 1}});
  EXPECT_DOUBLE_EQ(figures.air(), 1.0 / 5);
  EXPECT_DOUBLE_EQ(figures.cover(), 4.0 / 8);
  EXPECT_DOUBLE_EQ(figures.iou(), 4.0 / 9);
  EXPECT_EQ(measureFit(Mask(), {}).iou(), 0);
}

TEST(FitFigures, AgreeWithCountingPixels) {
  Random random{1};
  const auto pick = [&](int low, int high) { return static_cast<int>(random.pick(low, high)); };
  const auto someRects = [&] {
    std::vector<Rect> rects(pick(0, 6));
    for (Rect& rect : rects) {
      rect = {pick(-20, 130), pick(-5, 12), pick(0, 80), pick(0, 8)};
    }
    return rects;
  };
  for (int round = 0; round < 40; ++round) {
    const Rect extent{-7, -2, 150, 14};
    const std::vector<Rect> painted = someRects();
    const std::vector<Rect> boxes = someRects();
    Mask art(extent);
    for (const Rect& rect : painted) {
      art.fill(rect);
    }
    FitFigures expected;
    for (int y = -5; y < 20; ++y) {
      for (int x = -20; x < 210; ++x) {
        const auto holds = [&](const Rect& rect) { return rect.contains({x, y, 1, 1}); };
        const int opaque =
            holds(extent) && std::any_of(painted.begin(), painted.end(), holds) ? 1 : 0;
        const int boxed = std::any_of(boxes.begin(), boxes.end(), holds) ? 1 : 0;
        expected += {opaque, boxed, opaque * boxed};
      }
    }
    EXPECT_EQ(measureFit(art, boxes), expected);
  }
}

TEST(FitFigures, SpreadAGroupsBoxesOverItsArt) {
  const pack::Pack classic = test::loadGood("classic");
  const FitFigures one = measureFit(classic, pack::groupOf(1), 0);
  const FitFigures three = measureFit(classic, pack::groupOf(1, 3), 0);
  EXPECT_GT(three.art, 2 * one.art);
  EXPECT_GT(three.boxes, 3 * one.boxes);
}

TEST(OffsetCounts, AgreeWithTryingEveryOffset) {
  const pack::Pack classic = test::loadGood("classic");
  const auto trex = pack::trexIn(sim::Pose::Ducking);
  const auto cactus = pack::groupOf(0);
  const std::vector<Rect> trexRuns = maskOf(sprite::Silhouette(classic, trex, 0)).runs();
  const Mask cactusArt = maskOf(sprite::Silhouette(classic, cactus, 0));
  const sim::Shape trexShape = shapeOf(classic, trex, 0);
  const sim::Shape cactusShape = shapeOf(classic, cactus, 0);
  OffsetCounts expected;
  for (int y = -50; y < 50; ++y) {
    for (int x = -20; x < 62; ++x) {
      const bool pixels = std::any_of(trexRuns.begin(), trexRuns.end(), [&](const Rect& run) {
        return cactusArt.countIn(run.moved(-x, -y)) > 0;
      });
      const bool boxes = firstOverlap(bodyOf(classic, trex, trexShape), Kind::Hurt,
                                      bodyOf(classic, cactus, cactusShape, x, y), Kind::Hit)
                             .has_value();
      expected += {boxes && !pixels, pixels && !boxes, pixels && boxes};
    }
  }
  EXPECT_GT(expected.missedHits, 0);
  EXPECT_EQ(countOffsets(classic, cactus, 0, sim::Pose::Ducking), expected);
}

TEST(OffsetCounts, AreAbsentWithoutArt) {
  const pack::Pack pack =
      test::modOfClassic(R"({"types": [{"type": "PTERODACTYL", "sprite": null}]})");
  EXPECT_EQ(countOffsets(pack, pack::groupOf(2), 0), std::nullopt);
}

}  // namespace
}  // namespace rexbox::analysis
