#include "sprite/character/fighting.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

namespace rexbox::sprite {
namespace {

/// Each frame's duration, negative where it has a hit box.
std::string frameDataText(const std::vector<double>& durations) {
  NamedAnimation animation;
  for (const double duration : durations) {
    animation.sprite.frames.push_back(
        {.duration = std::abs(duration), .boxes = Boxes(duration < 0 ? 1 : 0)});
  }
  const FrameData data = frameDataOf(animation);
  return fmt::format("{} / {} / {} of {}", data.startup, activeText(data), data.recovery,
                     data.total());
}

TEST(FrameData, IsCountedAsPlayersCountIt) {
  EXPECT_EQ(frameDataText({50, -50, 100}), "4 / 3 / 6 of 12");
  EXPECT_EQ(frameDataText({-100}), "1 / 6 / 0 of 6");
  EXPECT_EQ(frameDataText({50, -17, -33, 83, -33, 17}), "4 / 3(5)2 / 1 of 14");
  EXPECT_EQ(frameDataText({100, 100}), "0 /  / 0 of 12");
  EXPECT_EQ(frameDataText({50, -1, 49}), "4 / 1 / 2 of 6") << "a brief hit still counts";
  EXPECT_EQ(frameDataText({25, 25, 25, 25, -25, -25}), "7 / 3 / 0 of 9") << "errors do not add up";
}

}  // namespace
}  // namespace rexbox::sprite
