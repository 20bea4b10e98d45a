#include "editor/core/box_arrangement.hpp"

#include "editor/core/box_edits.hpp"
#include "editor/core/box_tool.hpp"
#include "editor/core/frame_edits.hpp"
#include "editor/core/frame_ranges.hpp"
#include "editor/runner/model/fixtures.hpp"

namespace rexbox::editor {
namespace {

using testing::ElementsAre;

Draft threeSelected() {
  Draft draft = documentWith(R"([[2, 2, 10, 4], [12, 6, 20, 10],
      {"x": 4, "y": 8, "width": 2, "height": 2, "locked": true}])")
                    .draft();
  draft.selection.boxes = {0, 1, 2};
  return draft;
}

TEST(Arranging, LinesUpEdgesAndMiddlesAndLeavesLockedBoxes) {
  const auto aligned = [](Axis axis, int side) {
    Draft draft = threeSelected();
    alignBoxes(draft, axis, side);
    EXPECT_EQ(draft.boxes()[2].rect, (Rect{4, 8, 2, 2}));
    return Rects{draft.boxes()[0].rect, draft.boxes()[1].rect};
  };
  EXPECT_EQ(aligned(Axis::Across, -1), (Rects{{2, 2, 10, 4}, {2, 6, 20, 10}}));
  EXPECT_EQ(aligned(Axis::Across, 0), (Rects{{12, 2, 10, 4}, {7, 6, 20, 10}}));
  EXPECT_EQ(aligned(Axis::Down, 1), (Rects{{2, 12, 10, 4}, {12, 6, 20, 10}}));
}

TEST(Arranging, ABoxOnItsOwnLinesUpWithItsEntity) {
  Draft draft = threeSelected();
  draft.selection.boxes = {0};
  alignBoxes(draft, Axis::Down, 1);
  EXPECT_EQ(draft.boxes()[0].rect, (Rect{2, 36, 10, 4}));
}

TEST(Arranging, MatchesSizesGrowsAndMirrors) {
  Draft draft = threeSelected();
  matchBoxSizes(draft, Axis::Across);
  growBoxes(draft, 1, -5);
  mirrorBoxes(draft, Axis::Across);
  EXPECT_EQ(rectsOf(draft.boxes()), (Rects{{17, 2, 21, 1}, {7, 6, 21, 5}, {4, 8, 2, 2}}));
}

TEST(Arranging, MirroredBoxesOfAStretchedTypeStayValid) {
  Draft draft = classicAt(cactusLarge);
  draft.selection.boxes = {0, 1, 2};
  mirrorBoxes(draft, Axis::Across);
  EXPECT_EQ(draft.boxes().back().rect.right(), 25);
  EXPECT_LT(draft.boxes().front().rect.x, draft.boxes().back().rect.x);
}

TEST(Arranging, AHandleOfSeveralBoxesStretchesThemAndKeepsThemTouching) {
  Document document = documentWith("[[0, 0, 10, 10], [10, 10, 10, 10]]");
  document.selectBoxes({0, 1});
  BoxTool tool;
  tool.press(document, {{20, 20}});
  tool.drag(document, {{33, 10}});
  tool.release(document);
  EXPECT_EQ(rectsOf(document.draft().boxes()), (Rects{{0, 0, 17, 5}, {17, 5, 16, 5}}));
  EXPECT_EQ(document.position(), 1U);
}

TEST(FrameRange, TakesCopiesPastesAndRemovalsAndLeavesTheOtherFrames) {
  Draft draft = classicAt(pterodactyl);
  duplicateFrame(draft);
  duplicateFrame(draft);
  const auto counts = [&] {
    std::vector<std::size_t> found(draft.frameCount());
    for (int frame = 0; frame < draft.frameCount(); ++frame) {
      found[frame] = shownBoxes(draft.model(), draft.selection.entity, frame).size();
    }
    return found;
  };
  clearFrameBoxes(draft);
  addBox(draft, {1, 2, 3, 4}, Kind::Hit);
  draft.selection.rangeEnd = 1;
  copyBoxesToRange(draft);
  EXPECT_THAT(counts(), ElementsAre(5, 6, 1, 5));
  draft.selection.rangeEnd = 3;
  pasteBoxes(draft, copyBoxes(draft));
  EXPECT_THAT(counts(), ElementsAre(5, 6, 2, 6));
  removeFrame(draft);
  EXPECT_THAT(counts(), ElementsAre(5, 6));
  draft.selection = {.entity = draft.selection.entity, .rangeEnd = 1};
  removeFrame(draft);
  EXPECT_THAT(counts(), ElementsAre(5));
}

TEST(FrameRange, IsReadAndWrittenAsPeopleDo) {
  EXPECT_THAT(parseRanges("1-3, 7 5 - 4,", 7), testing::Optional(ElementsAre(0, 1, 2, 6, 4, 3)));
  EXPECT_EQ(formatRanges({0, 1, 2, 6, 4, 5}), "1-3, 7, 5-6");
  for (const char* bad : {"0", "8", "-2", "two", "1-99999999999"}) {
    EXPECT_EQ(parseRanges(bad, 7), std::nullopt) << bad;
  }
}

}  // namespace
}  // namespace rexbox::editor
