#include <gmock/gmock.h>

#include "runner/pack/read/load.hpp"
#include "runner/pack/write/save.hpp"
#include "runner/pack/write/write.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Merging : public testing::Test {
 protected:
  static sprite::Boxes& boxesOf(pack::Pack& pack) { return *pack.editType(0).single.boxes; }
  pack::MergedPack merged(pack::Side winner = pack::Side::Mine) const {
    return pack::merge(base, mine, theirs, winner);
  }

  static std::vector<std::string> namesIn(const pack::Pack& pack) {
    std::vector<std::string> names;
    names.reserve(pack.types.size());
    for (const auto& type : pack.types) {
      names.push_back(type->name);
    }
    return names;
  }

  const pack::Pack base = loadGood("classic");
  pack::Pack mine = base;
  pack::Pack theirs = base;
};

TEST_F(Merging, TakesChangesToDifferentFieldsOfOneBox) {
  boxesOf(mine)[1].rect.x = 11;
  boxesOf(theirs)[1].rect.width = 12;
  pack::Pack both = mine;
  boxesOf(both)[1].rect.width = 12;
  EXPECT_THAT(merged().conflicts, IsEmpty());
  EXPECT_TRUE(merged().pack == both);
}

TEST_F(Merging, FollowsABoxThatTheOtherSideMovedInItsList) {
  boxesOf(mine)[2].rect.y = 30;
  boxesOf(theirs).insert(boxesOf(theirs).begin(), sprite::BoxDef{{1, 1, 1, 1}});
  pack::Pack both = theirs;
  boxesOf(both)[3].rect.y = 30;
  EXPECT_THAT(merged().conflicts, IsEmpty());
  EXPECT_TRUE(merged().pack == both);
}

TEST_F(Merging, TheSameChangeOnBothSidesIsNoConflict) {
  boxesOf(mine).push_back({{1, 1, 1, 1}});
  theirs = mine;
  boxesOf(theirs)[0].name = "left";
  EXPECT_THAT(merged().conflicts, IsEmpty());
  EXPECT_TRUE(merged().pack == theirs);
}

TEST_F(Merging, TheWinnerTakesOnlyTheFieldInConflict) {
  boxesOf(mine)[1].rect.x = 11;
  boxesOf(theirs)[1].rect.x = 12;
  mine.rules.speed = 7;
  EXPECT_THAT(merged().conflicts, ElementsAre("CACTUS_SMALL, box 2, x"));
  EXPECT_TRUE(merged().pack == mine);
  theirs.rules.speed = 7;
  EXPECT_TRUE(merged(pack::Side::Theirs).pack == theirs);
}

TEST_F(Merging, TwoNewSetsOfBoxesAreAConflictAndNotAUnion) {
  boxesOf(mine) = {{{1, 1, 1, 1}}};
  boxesOf(theirs) = {{{2, 2, 2, 2}}, {{3, 3, 3, 3}}};
  EXPECT_THAT(merged().conflicts, ElementsAre("CACTUS_SMALL, box list"));
  EXPECT_TRUE(merged().pack == mine);
}

TEST_F(Merging, AddsAndRemovesTypesFromBothSides) {
  mine.types.emplace_back(pack::newType("MINE"));
  mine.types.erase(mine.types.begin());
  theirs.types.emplace_back(pack::newType("THEIRS"));
  EXPECT_THAT(merged().conflicts, IsEmpty());
  EXPECT_THAT(namesIn(merged().pack), ElementsAre("CACTUS_LARGE", "PTERODACTYL", "MINE", "THEIRS"));
}

TEST_F(Merging, RemovingATypeThatTheOtherSideChangedIsAConflict) {
  mine.types.pop_back();
  theirs.editType(2).minGap = 1;
  EXPECT_THAT(merged().conflicts, ElementsAre("PTERODACTYL, removed on one side"));
  EXPECT_TRUE(merged().pack == mine);
  EXPECT_TRUE(merged(pack::Side::Theirs).pack == theirs);
}

TEST_F(Merging, ARenamedTypeGetsTheOtherSidesChanges) {
  mine.editType(2).name = "BAT";
  theirs.editType(2).minGap = 1;
  EXPECT_THAT(merged().conflicts, IsEmpty());
  EXPECT_EQ(merged().pack.type(2).name, "BAT");
  EXPECT_EQ(merged().pack.type(2).minGap, 1);
}

}  // namespace
}  // namespace rexbox::test
