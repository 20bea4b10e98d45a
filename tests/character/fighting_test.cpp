#include "sprite/character/fighting.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <rexbox/hitboxes.hpp>
#include <sstream>

#include "support/characters.hpp"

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

TEST(Sparring, GivesTheReachTheRangeAndTheBoxesThatMeet) {
  const Character knight = test::characterAt(test::knightFile());
  const Fighter slash{&knight, 1};
  const Fighter idle{&knight, 0};
  EXPECT_EQ(reachOf(slash), 20);
  EXPECT_EQ(reachOf(idle), std::nullopt);
  EXPECT_EQ(rangeOf(slash, idle), 23);
  EXPECT_THAT(spar(slash, idle, 23).at(0).meetings, testing::IsEmpty());
  EXPECT_THAT(spar(slash, idle, 23).at(1).meetings,
              testing::ElementsAre(Meeting{1, 0}, Meeting{1, 2}));
  EXPECT_THAT(spar(slash, idle, 24).at(1).meetings, testing::ElementsAre(Meeting{1, 2}));
  EXPECT_THAT(spar(slash, idle, 25).at(1).meetings, testing::IsEmpty());
}

TEST(Sparring, PushBoxesPartTheTwoUntilTheyTouch) {
  const Character knight = test::characterAt(test::knightFile());
  EXPECT_EQ(spar({&knight, 0}, {&knight, 0}, 0).at(0).distance, 6);
  EXPECT_EQ(spar({&knight, 0}, {&knight, 0}, 7).at(0).distance, 7);
}

TEST(Sparring, ArtThatFacesLeftIsTurnedRound) {
  Character knight = test::characterAt(test::knightFile());
  test::editFrame(knight, "slash", 1).boxes->at(1).rect.x = -12;
  ASSERT_EQ(facingOf(knight), -1);
  EXPECT_EQ(reachOf({&knight, 1, -1}), 20);
}

TEST(Sparring, AgreesWithWhatAnEngineFinds) {
  const Character fighter = test::characterAt(bundledCharacter("fighter"));
  std::istringstream text(test::contentOf(fighter.file()));
  const hitboxes::Character loaded(text, "fighter");
  std::size_t hits = 0;
  for (int pair = 0; pair < fighter.animationCount() * fighter.animationCount(); ++pair) {
    const Fighter first{&fighter, pair / fighter.animationCount()};
    const Fighter second{&fighter, pair % fighter.animationCount()};
    for (const int distance : {0, 40, 55, 70}) {
      for (const Moment& moment : spar(first, second, distance)) {
        const auto a = loaded.pose(first.doing().name, moment.start + 1e-3, 0, 0);
        const auto b =
            loaded.pose(second.doing().name, moment.start + 1e-3, moment.distance, 0, -1);
        const auto found = static_cast<std::size_t>(
            std::ranges::count_if(moment.meetings, [&](const Meeting& each) {
              return a.boxes.at(each.first).kind == "hit" && b.boxes.at(each.second).kind == "hurt";
            }));
        ASSERT_EQ(found, overlaps(a, b, "hit", "hurt").size());
        ASSERT_TRUE(overlaps(a, b, "push", "push").empty());
        hits += found;
      }
    }
  }
  EXPECT_GT(hits, 50U);
}

}  // namespace
}  // namespace rexbox::sprite
