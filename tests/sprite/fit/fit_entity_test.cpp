#include <gmock/gmock.h>

#include "runner/pack/model/entity.hpp"
#include "runner/pack/validate/checks.hpp"
#include "sprite/fit/fit.hpp"
#include "support/support.hpp"

namespace rexbox::sprite {
namespace {

using sprite::EntityRef;
using testing::ElementsAre;

const EntityRef smallCactus = pack::groupOf(0);
const EntityRef bird = pack::groupOf(2);

/// Classic whose bird is 6 x 4, with these two frames side by side and these boxes.
pack::Pack withDrawnBird(const std::vector<std::string>& rows, sprite::Boxes boxes) {
  pack::Pack pack = test::loadGood("classic");
  addImage(pack, "drawn.png", test::imageFromRows(rows));
  pack::ObstacleDef& type = pack.editType(bird.id);
  type.width = 6;
  type.height = 4;
  type.single.sprite.frames = {{"drawn.png", {0, 0, 6, 4}}, {"drawn.png", {6, 0, 6, 4}}};
  type.single.boxes = std::move(boxes);
  return pack;
}

pack::Pack flappingBird(sprite::Boxes boxes = {{.rect = {0, 0, 6, 4}, .name = "body"}}) {
  return withDrawnBird({"####........", "####..####..", "####..####..", "......####.."},
                       std::move(boxes));
}

TEST(FitEntity, OneSetForAllFramesKeepsToWhatTheyShare) {
  pack::Pack pack = flappingBird();
  editBoxes(pack, {bird, 1}) = {{.rect = {5, 0, 1, 1}}};
  const FitOutcome outcome = fitEntity(pack, bird, {.forgiveness = 1});
  EXPECT_TRUE(outcome.changed);
  EXPECT_LT(outcome.after.air(), outcome.before.air());
  EXPECT_EQ(boxSource(pack, bird, 1).frame, -1);
  EXPECT_THAT(boxesAt(pack, {bird}),
              ElementsAre(sprite::BoxDef{.rect = {0, 1, 4, 2}, .name = "body"}));
}

TEST(FitEntity, EachFrameGetsItsOwnBoxes) {
  pack::Pack pack = flappingBird();
  EXPECT_EQ(fitEntity(pack, bird, {.scope = FitScope::EachFrame}).after.iou(), 1);
  EXPECT_THAT(rectsOf(pack, bird, 1), ElementsAre(Rect{0, 1, 4, 3}));
}

TEST(FitEntity, OneFrameLeavesTheOthers) {
  pack::Pack pack = flappingBird();
  fitEntity(pack, bird, {.scope = FitScope::OneFrame, .frame = 1});
  EXPECT_THAT(rectsOf(pack, bird, 0), ElementsAre(Rect{0, 0, 6, 4}));
  EXPECT_THAT(rectsOf(pack, bird, 1), ElementsAre(Rect{0, 1, 4, 3}));
}

TEST(FitEntity, AsListedLeavesATrapHarmlessOnItsQuietFrame) {
  for (const int quiet : {-1, 1}) {
    pack::Pack pack = flappingBird();
    editBoxes(pack, {bird, 1}) = boxesAt(pack, {bird});
    editBoxes(pack, {bird, quiet}).clear();
    EXPECT_TRUE(fitEntity(pack, bird, {.scope = FitScope::AsListed}).changed);
    EXPECT_EQ(rectsOf(pack, bird, 0).empty(), quiet == -1);
    EXPECT_EQ(rectsOf(pack, bird, 1).empty(), quiet == 1);
  }
}

TEST(FitEntity, LockedBoxesAndOtherRolesStay) {
  const sprite::BoxDef locked{.rect = {0, 0, 2, 4}, .locked = true};
  const sprite::BoxDef weakSpot{.rect = {0, 0, 6, 1}, .kind = Kind::Hurt};
  pack::Pack pack = withDrawnBird({"##....##....", "##....##....", "##..####..##", "##..####..##"},
                                  {weakSpot, {.rect = {0, 0, 6, 4}}, locked});
  fitEntity(pack, bird, {.boxes = 2});
  EXPECT_THAT(boxesAt(pack, {bird}),
              ElementsAre(weakSpot, sprite::BoxDef{.rect = {4, 2, 2, 2}}, locked));
}

TEST(FitEntity, DoesNotMakeAPlatformOrAStompableHeadDeadly) {
  for (const Kind kind : {Kind::Push, Kind::Hurt}) {
    const sprite::BoxDef top{.rect = {0, 0, 6, 2}, .kind = kind};
    pack::Pack pack =
        withDrawnBird(std::vector<std::string>(4, "############"), {top, {.rect = {2, 3, 1, 1}}});
    fitEntity(pack, bird);
    EXPECT_THAT(rectsOf(pack, bird, 0), ElementsAre(top.rect, Rect{0, 2, 6, 2}));
  }
}

TEST(FitEntity, APickupStaysAPickup) {
  pack::Pack pack = flappingBird({{.rect = {0, 0, 6, 4}, .kind = Kind::Pickup}});
  EXPECT_EQ(fitEntity(pack, bird).kind, Kind::Pickup);
  EXPECT_THAT(rectsOf(pack, bird, 0, only(Kind::Hit)), testing::IsEmpty());
}

TEST(FitEntity, StretchGroupsStayValidAndFitTheirArt) {
  for (const int boxes : {1, 6}) {
    pack::Pack pack = test::loadGood("classic");
    editBoxes(pack, {smallCactus}).resize(boxes == 1 ? 0 : 3);
    fitEntity(pack, smallCactus, {.boxes = boxes, .forgiveness = 0});
    EXPECT_EQ(boxesAt(pack, {smallCactus}).size(), 3U);
    for (const pack::Finding& finding : checkPack(pack)) {
      EXPECT_EQ(finding.diagnostic.severity, json::Severity::Warning) << finding.diagnostic.message;
    }
    for (int size = 1; size <= 3; ++size) {
      const EntityRef group = pack::groupOf(0, size);
      EXPECT_GT(measureFit(pack, group, 0).iou(), 0.5) << size;
      for (const Rect& rect : rectsOf(pack, group, 0)) {
        EXPECT_TRUE(!rect.empty() && extentOf(pack, group).contains(rect));
      }
    }
  }
}

TEST(FitEntity, ALockedStretchBoxKeepsItsPlaceInTheList) {
  pack::Pack pack = test::loadGood("classic");
  editBoxes(pack, {smallCactus})[2].locked = true;
  const sprite::BoxDef locked = boxesAt(pack, {smallCactus})[2];
  EXPECT_TRUE(fitEntity(pack, smallCactus).changed);
  EXPECT_EQ(boxesAt(pack, {smallCactus})[2], locked);
}

TEST(FitEntity, AGroupWithItsOwnArtGetsItsOwnBoxes) {
  pack::Pack pack = test::loadGood("classic");
  for (BoxDef& box : editBoxes(pack, {smallCactus})) {
    box.name.clear();
  }
  const sprite::Boxes single = boxesAt(pack, {smallCactus});
  const FitOutcome outcome = fitEntity(pack, pack::groupOf(0, 3), {.boxes = 7});
  EXPECT_GT(outcome.after.iou(), outcome.before.iou());
  EXPECT_EQ(rectsOf(pack, pack::groupOf(0, 3), 0).size(), 7U);
  EXPECT_EQ(boxesAt(pack, {smallCactus}), single);
}

TEST(FitEntity, AGroupWithBoxesButNoArtIsFittedToTheRepeatedArt) {
  pack::Pack pack = flappingBird();
  const EntityRef pair = pack::groupOf(bird.id, 2);
  editBoxes(pack, {pair}) = {{.rect = {0, 0, 12, 4}}};
  fitEntity(pack, pair, {.boxes = 2, .forgiveness = 1, .scope = FitScope::EachFrame});
  EXPECT_THAT(rectsOf(pack, pair, 0),
              testing::UnorderedElementsAre(Rect{0, 1, 4, 2}, Rect{6, 1, 4, 2}));
  EXPECT_THAT(rectsOf(pack, bird, 0), ElementsAre(Rect{0, 0, 6, 4}));
}

TEST(FitEntity, FittingTwiceChangesNothingMore) {
  pack::Pack pack = test::loadGood("classic");
  for (const EntityRef entity : {EntityRef{}, smallCactus, bird}) {
    EXPECT_TRUE(fitEntity(pack, entity).changed);
    EXPECT_FALSE(fitEntity(pack, entity).changed);
  }
}

TEST(FitEntity, SaysWhyItLeavesAnEntityAlone) {
  pack::Pack pack =
      withDrawnBird(std::vector<std::string>(4, "............"), {{.rect = {0, 0, 6, 4}}});
  const pack::Pack before = pack;
  EXPECT_EQ(fitEntity(pack, bird).skipped, "its art has no opaque pixels");
  EXPECT_EQ(pack, before);
  pack.editType(bird.id).single.sprite = {};
  EXPECT_EQ(fitEntity(pack, bird).skipped, "it has no art");
}

/// Each box without its rectangle.
Boxes labelsOf(Boxes boxes) {
  std::erase_if(boxes, [](const BoxDef& box) { return box.name.empty() && box.data.isNull(); });
  for (BoxDef& box : boxes) {
    box.rect = {};
  }
  return boxes;
}

TEST(FitEntity, NamesAndDataStayOnTheirOwnPartInEveryScope) {
  // One box would cover this art, and there is none under the tail.
  const Boxes parts{{.rect = {0, 0, 5, 1}, .name = "head"},
                    {.rect = {0, 1, 5, 3}, .data = json::object({{"armor", true}})},
                    {.rect = {5, 3, 1, 1}, .name = "tail"}};
  for (const FitScope scope :
       {FitScope::AllFrames, FitScope::EachFrame, FitScope::OneFrame, FitScope::AsListed}) {
    for (const int count : {0, 1, 5}) {
      pack::Pack pack = withDrawnBird(std::vector<std::string>(4, "####..####.."), parts);
      fitEntity(pack, bird, {.boxes = count, .scope = scope});
      EXPECT_EQ(labelsOf(shownBoxes(pack, bird, 0)), labelsOf(parts));
      EXPECT_THAT(rectsOf(pack, bird, 0),
                  ElementsAre(Rect{0, 0, 4, 1}, Rect{0, 1, 4, 3}, Rect{5, 3, 1, 1}));
    }
  }
}

TEST(FitEntity, ALoneHeadDoesNotBecomeTheBody) {
  pack::Pack pack = withDrawnBird(std::vector<std::string>(4, "####..####.."),
                                  {{.rect = {0, 0, 5, 1}, .name = "head"}});
  fitEntity(pack, bird, {.boxes = 2});
  EXPECT_EQ(boxesAt(pack, {bird}).at(0), (BoxDef{.rect = {0, 0, 4, 1}, .name = "head"}));
}

TEST(FitEntity, OneSetForAllFramesKeepsANameThatOneFrameHas) {
  pack::Pack pack = flappingBird();
  const BoxDef wing{.rect = {0, 3, 4, 1}, .name = "wing"};
  editBoxes(pack, {bird, 1}) = {wing};
  fitEntity(pack, bird);
  EXPECT_THAT(shownBoxes(pack, bird, 1), testing::Contains(wing));
}

TEST(FitEntity, ANamedStretchBoxStaysOnItsPart) {
  pack::Pack pack = test::loadGood("classic");
  Boxes& boxes = editBoxes(pack, {smallCactus});
  std::swap(boxes[0], boxes[2]);
  boxes[0].name = "right arm";
  const Rect before = boxes[0].rect;
  fitEntity(pack, smallCactus);
  const BoxDef after = boxesAt(pack, {smallCactus}).at(0);
  EXPECT_EQ(after.name, "right arm");
  EXPECT_FALSE(after.locked);
  EXPECT_TRUE(overlap(before, after.rect));
}

}  // namespace
}  // namespace rexbox::sprite
