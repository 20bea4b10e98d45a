#include "editor/character/model/bout.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "api/include/rexbox/hitboxes.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

using sprite::bundledCharacter;
using sprite::Character;
using sprite::Fighter;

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
  EXPECT_EQ(sprite::reachOf({&knight, 1, -1}), 20);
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
}  // namespace rexbox::editor
