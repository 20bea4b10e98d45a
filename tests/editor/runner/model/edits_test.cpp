#include "editor/core/box_edits.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/runner/model/edits/type_edits.hpp"
#include "editor/runner/model/fixtures.hpp"
#include "editor/runner/model/overrides.hpp"

namespace rexbox::editor {
namespace {

Rects rectsOnFrame(const Draft& draft, int frame) {
  return rectsOf(shownBoxes(packOf(draft), draft.selection.entity, frame));
}

Draft modAt(int type) {
  return {test::modOfClassic("{}"), {pack::groupOf(type), 0, {0}}};
}

TEST(BoxEdits, PastedBoxesAreIndependentAndTakeTheLocalDefaultRole) {
  Draft draft{classic(), {.boxes = {0}}};
  const Clipboard clipboard = copyBoxes(draft);
  draft.show(pack::groupOf(pterodactyl));
  pasteBoxes(draft, clipboard);
  moveBoxes(draft, 5, 0);
  EXPECT_EQ(draft.boxes().back().rect, (Rect{27, 0, 17, 16}));
  EXPECT_EQ(draft.boxes().back().kind, Kind::Hit);
  EXPECT_TRUE(packOf(draft).trex == classic().trex);
}

TEST(BoxEdits, LockedBoxesAreNeitherMovedNorDeleted) {
  Draft draft = classicAt(cactusSmall);
  draft.selection.boxes = {1};
  toggleLock(draft);
  draft.selection.boxes = {0, 1, 2};
  moveBoxes(draft, 1, 1);
  deleteBoxes(draft);
  EXPECT_EQ(rectsOf(draft.boxes()), (Rects{{4, 0, 6, 34}}));
}

TEST(BoxEdits, SelectedAndHiddenBoxesStaySoWhenReordered) {
  Draft draft = classicAt(cactusSmall);
  draft.selection.boxes = {0};
  draft.selection.hidden = {2};
  reorderBox(draft, 0, 2);
  EXPECT_EQ(draft.boxes()[2].name, "left");
  EXPECT_EQ(draft.selection.boxes, Indices{2});
  EXPECT_EQ(draft.selection.hidden, Indices{1});
}

TEST(BoxEdits, AListStopsGrowingAtThePackLimit) {
  Draft draft = classicAt(pterodactyl);
  for (int doubling = 0; doubling < 7; ++doubling) {
    draft.selection.boxes = reachableBoxes(draft);
    duplicateBoxes(draft);
  }
  EXPECT_EQ(draft.boxes().size(), sprite::maxBoxes);
}

TEST(BoxEdits, FindsWhatTheOuterBoxHidesOfTheDuckingTrex) {
  Draft draft{classic(), {pack::trexIn(sim::Pose::Ducking)}};
  const auto hidden = [&] {
    return partsOutside(draft.boxes()[0].rect, packOf(draft).outerBoxOf(draft.selection.entity, 0));
  };
  EXPECT_EQ(hidden(), (Rects{{42, 18, 14, 25}}));
  setOuterBox(draft, sim::OuterBox::Fit);
  EXPECT_EQ(hidden(), Rects{});
}

TEST(BorrowedBoxes, AGroupFollowsTheSingleUntilItIsEdited) {
  Draft group = classicAt(cactusSmall, 3);
  EXPECT_EQ(rectsOf(group.boxes()), (Rects{{0, 7, 5, 27}, {4, 0, 39, 34}, {44, 4, 7, 14}}));
  group.selection.boxes = {2};
  moveBoxes(group, 0, 3);
  EXPECT_EQ(rectsOf(group.boxes()), (Rects{{0, 7, 5, 27}, {4, 0, 39, 34}, {44, 7, 7, 14}}));
  EXPECT_EQ(typeOf(group).single, classic().type(cactusSmall).single);
  borrowBoxes(group);
  EXPECT_TRUE(packOf(group) == classic());
}

TEST(BorrowedBoxes, DrawingOnTheJumpingPoseLeavesTheRunningOneAlone) {
  Draft draft{classic(), {pack::trexIn(sim::Pose::Jumping)}};
  addBox(draft, {8, 40, 20, 7}, Kind::Hit);
  EXPECT_EQ(packOf(draft).trex->animation(sim::Pose::Jumping).boxes->size(), 7U);
  EXPECT_EQ(packOf(draft).trex->animation(sim::Pose::Running).boxes->size(), 6U);
}

TEST(FrameEdits, SharedBoxesChangeOnEveryFrameAndOwnOnesOnOne) {
  Draft draft = classicAt(pterodactyl);
  draft.selection.boxes = {0};
  moveBoxes(draft, 1, 0);
  EXPECT_EQ(rectsOnFrame(draft, 1)[0].x, 16);
  useBoxesPerFrame(draft);
  moveBoxes(draft, 1, 0);
  EXPECT_EQ(rectsOnFrame(draft, 0)[0].x, 17);
  EXPECT_EQ(rectsOnFrame(draft, 1)[0].x, 16);
  copyBoxesToAllFrames(draft);
  EXPECT_EQ(rectsOnFrame(draft, 1)[0].x, 17);
  moveBoxes(draft, 1, 0);
  EXPECT_EQ(rectsOnFrame(draft, 1)[0].x, 17);
  shareBoxes(draft);
  EXPECT_EQ(rectsOnFrame(draft, 1)[0].x, 18);
  EXPECT_FALSE(draft.frameOwnsBoxes());
}

TEST(FrameEdits, BoxesFollowTheirFrameEvenWhenThereAreNone) {
  Draft draft = classicAt(pterodactyl);
  clearFrameBoxes(draft);
  const auto counts = [&] {
    std::vector<std::size_t> each(draft.frameCount());
    for (int frame = 0; frame < draft.frameCount(); ++frame) {
      each[frame] = rectsOnFrame(draft, frame).size();
    }
    return each;
  };
  duplicateFrame(draft);
  EXPECT_THAT(counts(), testing::ElementsAre(0, 0, 5));
  moveFrame(draft, 2, 0);
  EXPECT_THAT(counts(), testing::ElementsAre(5, 0, 0));
  draft.selection.frame = 1;
  removeFrame(draft);
  EXPECT_THAT(counts(), testing::ElementsAre(5, 0));
}

TEST(TypeEdits, NamesAreUniqueIgnoringCaseAndUnderscores) {
  Draft draft = classicAt(cactusLarge);
  EXPECT_FALSE(checkTypeName(packOf(draft), "cactusSmall", cactusLarge));
  EXPECT_FALSE(checkTypeName(packOf(draft), "two words", cactusLarge));
  EXPECT_TRUE(checkTypeName(packOf(draft), "cactusLarge", cactusLarge));
  renameType(draft, "cactusSmall");
  duplicateType(draft);
  EXPECT_EQ(typeOf(draft).name, "CACTUS_LARGE_2");
  EXPECT_EQ(unusedTypeName(packOf(draft), "red bat-v2"), "RED_BAT_V2");
}

TEST(TypeEdits, ARenamedInheritedTypeMovesToWhereItWillBeReadBack) {
  Draft draft = modAt(cactusSmall);
  renameType(draft, "SHRUB");
  EXPECT_EQ(draft.selection.entity.id, 2);
  EXPECT_EQ(typeOf(draft).name, "SHRUB");
}

TEST(TypeEdits, ATypeOnTheGroundStaysThereAsItGrows) {
  pack::ObstacleDef type = classic().type(pterodactyl);
  setTypeHeight(type, 50);
  EXPECT_THAT(type.yPos, testing::ElementsAre(90, 75, 50));
}

TEST(TypeEdits, AStripFollowsItsNumberOfFrames) {
  pack::ObstacleDef type = classic().type(pterodactyl);
  setStripFrames(type, 3);
  ASSERT_EQ(type.single.sprite.frames.size(), 3U);
  EXPECT_EQ(type.single.sprite.frames[2].rect.x, 92);
}

TEST(Override, ChangedBoxesAreMarkedAndRevertWithoutOtherValues) {
  Draft draft = modAt(pterodactyl);
  EXPECT_EQ(boxOverride(draft), Override::Inherited);
  useBoxesPerFrame(draft);
  moveBoxes(draft, 1, 0);
  editType(draft).weight = 5;
  EXPECT_EQ(boxOverride(draft), Override::Overridden);
  revertBoxes(draft);
  EXPECT_EQ(typeOf(draft).single, classic().type(pterodactyl).single);
  EXPECT_TRUE(differsFromParent(packOf(draft), draft.selection.entity));
  revertToParent(draft);
  EXPECT_FALSE(differsFromParent(packOf(draft), draft.selection.entity));
}

TEST(Override, ARemovedTypeReturnsToItsPlace) {
  Draft draft = modAt(cactusLarge);
  removeType(draft);
  EXPECT_EQ(packOf(draft).findType("CACTUS_LARGE"), -1);
  restoreRemovedTypes(draft);
  EXPECT_TRUE(packOf(draft).types == classic().types);
}

}  // namespace
}  // namespace rexbox::editor
