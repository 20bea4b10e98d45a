#include <gmock/gmock.h>

#include <bit>
#include <cmath>

#include "base/geometry/random.hpp"
#include "runner/pack/model/entity.hpp"
#include "sprite/fit/fit.hpp"
#include "support/support.hpp"

namespace rexbox::sprite {
namespace {

Mask maskOfRects(const Rect& extent, const std::vector<Rect>& rects) {
  Mask mask(extent);
  for (const Rect& rect : rects) {
    mask.fill(rect);
  }
  return mask;
}

Mask discOf(int side) {
  Mask mask({0, 0, side, side});
  for (int y = 0; y < side; ++y) {
    const auto half = static_cast<int>(std::sqrt((y + 0.5) * (side - y - 0.5)));
    mask.fill({(side / 2) - half, y, 2 * half, 1});
  }
  return mask;
}

TEST(FitBoxes, FindsOverlappingBoxesAndUsesNoMoreThanItNeeds) {
  const std::vector<Rect> cross{{0, 8, 30, 5}, {11, 0, 4, 21}};
  EXPECT_EQ(fitBoxes(maskOfRects({0, 0, 30, 21}, cross), 2, 0), cross);
  EXPECT_THAT(fitBoxes(maskOfRects({0, 0, 9, 9}, {{2, 3, 4, 5}}), 6),
              testing::ElementsAre(Rect{2, 3, 4, 5}));
}

TEST(FitBoxes, GivesNoneForNoArt) {
  EXPECT_THAT(fitBoxes(Mask({0, 0, 9, 9}), 3), testing::IsEmpty());
  EXPECT_THAT(fitBoxes(Mask(), 3), testing::IsEmpty());
}

TEST(FitBoxes, IsPixelExactOnLargeArtWithThinParts) {
  const Mask art = maskOfRects(
      {0, 0, 512, 512}, {{3, 7, 101, 203}, {0, 401, 512, 1}, {333, 0, 2, 390}, {400, 33, 77, 91}});
  EXPECT_EQ(measureFit(art, fitBoxes(art, 4, 0)).iou(), 1);
}

TEST(FitBoxes, ComesWithinTwoPerCentOfTheBestPairOfBoxes) {
  constexpr int side = 6;
  std::vector<std::uint64_t> everyBox;
  for (int left = 0; left < side; ++left) {
    for (int width = 1; left + width <= side; ++width) {
      for (int top = 0; top < side; ++top) {
        std::uint64_t bits = 0;
        for (int y = top; y < side; ++y) {
          everyBox.push_back(bits |= ((1ULL << width) - 1) << (left + (y * side)));
        }
      }
    }
  }
  Random random{3};
  for (int round = 0; round < 20; ++round) {
    const std::uint64_t pixels = random.next() >> (64 - (side * side));
    Mask art({0, 0, side, side});
    for (int bit = 0; bit < side * side; ++bit) {
      art.fill({bit % side, bit / side, static_cast<int>((pixels >> bit) & 1U), 1});
    }
    double best = 0;
    for (const std::uint64_t a : everyBox) {
      for (const std::uint64_t b : everyBox) {
        best =
            std::max(best, 1.0 * std::popcount((a | b) & pixels) / std::popcount(a | b | pixels));
      }
    }
    EXPECT_GE(measureFit(art, fitBoxes(art, 2, 0)).iou(), 0.98 * best) << round;
  }
}

/// Plain simulated annealing, which shares nothing with the search under test.
double annealedIou(const Mask& art, int count) {
  constexpr int moves = 60'000;
  const Rect area = art.bounds();
  Random random{9};
  const auto pick = [&](int low, int high) { return static_cast<int>(random.pick(low, high)); };
  std::vector<Rect> boxes(count);
  double current = 0;
  double best = 0;
  for (int move = 0; move < moves; ++move) {
    Rect& box = boxes[pick(0, count - 1)];
    const Rect old = box;
    const int by = pick(-2, 2);
    const int edge = pick(0, 3);
    box = {box.x + (edge == 0 ? by : 0), box.y + (edge == 1 ? by : 0),
           box.width - (edge % 2 == 0 ? by : 0), box.height - (edge % 2 == 1 ? by : 0)};
    if (box.empty() || pick(0, 30) == 0) {
      box = {pick(area.x, area.right()), pick(area.y, area.bottom()), pick(1, 9), pick(1, 9)};
    }
    const double iou = measureFit(art, boxes).iou();
    if (random.unit() < std::exp((iou - current) / (0.01 * std::pow(0.01, 1.0 * move / moves)))) {
      current = iou;
      best = std::max(best, iou);
    } else {
      box = old;
    }
  }
  return best;
}

TEST(FitBoxes, ComesWithinTwoPerCentOfAnnealing) {
  const pack::Pack classic = test::loadGood("classic");
  for (const sprite::EntityRef entity : {sprite::EntityRef{}, pack::groupOf(1), pack::groupOf(2)}) {
    const Mask art = maskOf(sprite::Silhouette(classic, entity, 0));
    const auto count = static_cast<int>(rectsOf(classic, entity, 0).size());
    const std::vector<Rect> boxes = fitBoxes(art, count, 0);
    EXPECT_LE(std::ssize(boxes), count);
    EXPECT_GE(measureFit(art, boxes).iou(), 0.98 * annealedIou(art, count));
    EXPECT_EQ(fitBoxes(art, count, 0), boxes);
  }
}

TEST(FitBoxes, TradesCoverForLessAirAsForgivenessRises) {
  const Mask disc = discOf(48);
  FitFigures stricter = measureFit(disc, fitBoxes(disc, 1, 0));
  for (const double forgiveness : {defaultForgiveness, 1.0}) {
    const FitFigures figures = measureFit(disc, fitBoxes(disc, 1, forgiveness));
    EXPECT_LT(figures.air(), stricter.air());
    EXPECT_LT(figures.cover(), stricter.cover());
    stricter = figures;
  }
}

}  // namespace
}  // namespace rexbox::sprite
