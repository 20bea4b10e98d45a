#include <gmock/gmock.h>

#include "support/characters.hpp"

namespace rexbox::sprite {
namespace {

class CharacterMerge : public testing::Test {
 protected:
  const Character base = test::characterAt(test::knightFile());
  Character mine = base;
  Character theirs = base;
};

TEST_F(CharacterMerge, TakesChangesToDifferentFramesFromBothSides) {
  test::editFrame(mine, "slash", 0).duration = 70;
  test::editFrame(theirs, "slash", 1).points.clear();
  theirs.origin = {9, 24};
  const MergedCharacter merged = merge(base, mine, theirs, Side::Theirs);
  EXPECT_THAT(merged.conflicts, testing::IsEmpty());
  EXPECT_EQ(test::frameOf(merged.character, "slash", 0).duration, 70);
  EXPECT_THAT(test::frameOf(merged.character, "slash", 1).points, testing::IsEmpty());
  EXPECT_EQ(merged.character.origin, theirs.origin);
}

TEST_F(CharacterMerge, NamesAConflictAndLetsEitherSideWin) {
  test::editFrame(mine, "slash", 1).duration = 70;
  test::editFrame(theirs, "slash", 1).duration = 80;
  for (const bool mineWins : {true, false}) {
    const MergedCharacter merged = merge(base, mine, theirs, mineWins ? Side::Mine : Side::Theirs);
    EXPECT_THAT(merged.conflicts, testing::ElementsAre("slash, frame 2, duration"));
    EXPECT_EQ(test::frameOf(merged.character, "slash", 1).duration, mineWins ? 70 : 80);
  }
}

TEST_F(CharacterMerge, TakesBoxesDataAndPointsOfOneFrameFromBothSides) {
  const auto edit = [](Character& character, bool first, bool second) {
    Frame& frame = test::editFrame(character, "slash", 1);
    if (first) {
      frame.boxes->at(0).rect.width += 1;
      frame.boxes->at(1).data.set("stun", 3);
      frame.points.push_back({"muzzle", {1, 2}});
    }
    if (second) {
      frame.boxes->at(1).rect.x += 2;
      frame.boxes->at(1).data.set("damage", 99);
      frame.points.front().at.y += 1;
    }
  };
  Character both = base;
  edit(mine, true, false);
  edit(theirs, false, true);
  edit(both, true, true);
  const MergedCharacter merged = merge(base, mine, theirs, Side::Theirs);
  EXPECT_THAT(merged.conflicts, testing::IsEmpty());
  EXPECT_TRUE(merged.character.equals(both));
}

TEST_F(CharacterMerge, AnEditFollowsItsAnimationAndItsFrameThroughARenameAndAReordering) {
  test::editFrame(mine, "slash", 0).duration = 70;
  NamedAnimation& slash = theirs.animations.at(1).edit();
  std::swap(slash.sprite.frames.at(0), slash.sprite.frames.at(1));
  EXPECT_EQ(test::frameOf(merge(base, mine, theirs, Side::Theirs).character, "slash", 1).duration,
            70);
  theirs = base;
  theirs.animations.at(1).edit().name = "cut";
  EXPECT_EQ(test::frameOf(merge(base, mine, theirs, Side::Theirs).character, "cut", 0).duration,
            70);
}

TEST_F(CharacterMerge, ABoxDrawnOnArtThatTheOtherSideMovedIsAConflict) {
  test::editFrame(mine, "idle", 0).boxes->push_back({{1, 1, 2, 2}});
  shiftContents(theirs, 4, 0);
  EXPECT_THAT(merge(base, mine, theirs, Side::Mine).conflicts, testing::ElementsAre("idle"));
}

TEST_F(CharacterMerge, BoxesKeepTheirRolesWhenBothSidesAddOne) {
  test::editFrame(mine, "idle", 0).boxes->at(1).kind = *declareRole(mine, "grab");
  test::editFrame(theirs, "slash", 1).boxes->at(0).kind = *declareRole(theirs, "armour");
  const Character merged = merge(base, mine, theirs, Side::Mine).character;
  EXPECT_EQ(merged.roleName(test::frameOf(merged, "idle", 0).boxes->at(1).kind), "grab");
  EXPECT_EQ(merged.roleName(test::frameOf(merged, "slash", 1).boxes->at(0).kind), "armour");
}

TEST_F(CharacterMerge, FramesKeepTheirPicturesWhenTheOtherSideLaysTheImageOutAnew) {
  NamedAnimation copy = *base.animations.at(1);
  copy.name = "stab";
  mine.animations.emplace_back(copy);
  io::Image lowered(48, 30);
  for (int at = 0; at < 48 * 20; ++at) {
    lowered.at(at % 48, 10 + (at / 48)) = base.image("knight.png")->at(at % 48, at / 48);
  }
  addImage(theirs, "knight.png", lowered);
  for (Shared<NamedAnimation>& animation : theirs.animations) {
    std::ranges::for_each(animation.edit().sprite.frames, [](Frame& frame) { frame.rect.y += 10; });
  }
  const io::Image slash = test::pictureOf(base, test::frameOf(base, "slash", 1));
  for (const Character& merged : {merge(base, mine, theirs, Side::Mine).character,
                                  merge(base, theirs, mine, Side::Mine).character}) {
    EXPECT_EQ(test::pictureOf(merged, test::frameOf(merged, "slash", 1)), slash);
    EXPECT_EQ(test::pictureOf(merged, test::frameOf(merged, "stab", 1)), slash);
  }
}

}  // namespace
}  // namespace rexbox::sprite
