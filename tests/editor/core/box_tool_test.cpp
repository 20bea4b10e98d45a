#include "editor/core/box_tool.hpp"

#include "editor/runner/model/fixtures.hpp"

namespace rexbox::editor {
namespace {

constexpr const char* twoApart = "[[4, 4, 10, 10], [24, 20, 8, 8]]";

struct Canvas {
  explicit Canvas(const std::string& boxes) : document(documentWith(boxes)) {}

  Pointer at(Point point) const { return {point, 0.75F, shift, alt, snap}; }
  void hold(Point from, Point to) {
    tool.press(document, at(from));
    tool.drag(document, at({(from.x + to.x) / 2, (from.y + to.y) / 2}));
    tool.drag(document, at(to));
  }
  void drag(Point from, Point to) {
    hold(from, to);
    tool.release(document);
  }
  const Indices& click(Point point) {
    drag(point, point);
    return document.selection().boxes;
  }
  Rects rects() const { return rectsOf(document.draft().boxes()); }

  Document document;
  BoxTool tool;
  bool shift = false;
  bool alt = false;
  bool snap = false;
};

TEST(BoxTool, DrawsWholePixelsInAnyDirectionWithTheChosenRole) {
  Canvas canvas("[]");
  canvas.tool.role = Kind::Pickup;
  canvas.drag({20.4F, 30.6F}, {4.7F, 10.2F});
  EXPECT_EQ(canvas.rects(), (Rects{{5, 10, 15, 21}}));
  EXPECT_EQ(canvas.document.draft().boxes()[0].kind, Kind::Pickup);
  EXPECT_EQ(canvas.document.selection().boxes, Indices{0});
  EXPECT_EQ(canvas.document.steps().size(), 2U);
}

TEST(BoxTool, AClickDrawsNothingAndAFlatDragIsAPixelHigh) {
  Canvas canvas("[]");
  canvas.click({5, 5});
  EXPECT_FALSE(canvas.document.canUndo());
  canvas.drag({5, 5}, {15, 5});
  EXPECT_EQ(canvas.rects(), (Rects{{5, 5, 10, 1}}));
}

TEST(BoxTool, TheDrawToolDrawsOnTopOfABox) {
  Canvas canvas("[[0, 0, 40, 40]]");
  canvas.tool.tool = Tool::Draw;
  canvas.drag({5, 5}, {9, 9});
  EXPECT_EQ(canvas.rects(), (Rects{{0, 0, 40, 40}, {5, 5, 4, 4}}));
}

TEST(BoxTool, EachHandleMovesOnlyItsOwnEdges) {
  const Rect box{10, 10, 20, 20};
  for (const Handle handle : allHandles) {
    Canvas canvas("[[10, 10, 20, 20]]");
    canvas.click({20, 20});
    const Point grip = positionOf(box, handle);
    canvas.drag(grip, {grip.x + 3, grip.y + 2});
    const Rect result = canvas.rects()[0];
    EXPECT_EQ(result.x, handle.x < 0 ? 13 : 10);
    EXPECT_EQ(result.right(), handle.x > 0 ? 33 : 30);
    EXPECT_EQ(result.y, handle.y < 0 ? 12 : 10);
    EXPECT_EQ(result.bottom(), handle.y > 0 ? 32 : 30);
  }
}

TEST(BoxTool, AHandleStopsAPixelShortOfTheOppositeEdge) {
  Canvas canvas("[[10, 10, 20, 20]]");
  canvas.click({20, 20});
  canvas.drag({10, 10}, {90, 90});
  EXPECT_EQ(canvas.rects(), (Rects{{29, 29, 1, 1}}));
}

TEST(BoxTool, ABoxOfOnePixelCanStillBeMoved) {
  Canvas canvas("[[10, 10, 1, 1]]");
  canvas.click({10.5F, 10.5F});
  canvas.drag({10.5F, 10.5F}, {14.5F, 10.5F});
  EXPECT_EQ(canvas.rects(), (Rects{{14, 10, 1, 1}}));
}

TEST(BoxTool, ShiftClickTogglesAndTheSelectionMovesTogether) {
  Canvas canvas(twoApart);
  canvas.click({8, 8});
  canvas.shift = true;
  EXPECT_EQ(canvas.click({28, 24}), (Indices{0, 1}));
  canvas.shift = false;
  canvas.drag({8, 8}, {11, 6});
  EXPECT_EQ(canvas.rects(), (Rects{{7, 2, 10, 10}, {27, 18, 8, 8}}));
  canvas.shift = true;
  EXPECT_EQ(canvas.click({10, 6}), Indices{1});
}

TEST(BoxTool, AMarqueeSelectsWhatItTouchesAndEditsNothing) {
  Canvas canvas(twoApart);
  canvas.shift = true;
  canvas.drag({38, 38}, {30, 26});
  EXPECT_EQ(canvas.document.selection().boxes, Indices{1});
  EXPECT_FALSE(canvas.document.canUndo());
}

TEST(BoxTool, AltClickCyclesThroughAStackFromTheSmallest) {
  Canvas canvas("[[8, 8, 4, 4], [0, 0, 40, 40], [5, 5, 20, 20]]");
  canvas.alt = true;
  for (const int expected : {0, 2, 1, 0}) {
    EXPECT_EQ(canvas.click({10, 10}), Indices{expected});
  }
}

TEST(BoxTool, CancellingRestoresTheBoxesAndTheSelection) {
  Canvas canvas(twoApart);
  canvas.click({28, 24});
  const Rects before = canvas.rects();
  canvas.hold({8, 8}, {18, 18});
  EXPECT_NE(canvas.rects(), before);
  canvas.tool.cancel(canvas.document);
  canvas.tool.drag(canvas.document, canvas.at({30, 30}));
  canvas.tool.release(canvas.document);
  EXPECT_EQ(canvas.rects(), before);
  EXPECT_EQ(canvas.document.selection().boxes, Indices{1});
  EXPECT_FALSE(canvas.document.canUndo());
}

TEST(BoxTool, PassesOverLockedAndHiddenBoxes) {
  Canvas canvas(R"([{"x": 0, "y": 0, "width": 9, "height": 9, "locked": true}, [20, 20, 9, 9]])");
  canvas.document.select({canvas.document.selection().entity, 0, {}, {1}});
  EXPECT_EQ(canvas.click({4, 4}), Indices{});
  EXPECT_EQ(canvas.click({24, 24}), Indices{});
}

TEST(BoxTool, SnapsToAnotherBoxYetReachesThePixelBesideIt) {
  Canvas canvas(twoApart);
  canvas.snap = true;
  canvas.hold({8, 8}, {17.3F, 8});
  EXPECT_EQ(canvas.rects()[0].right(), 24);
  EXPECT_EQ(canvas.tool.guideX(), 24);
  canvas.tool.drag(canvas.document, canvas.at({17, 8}));
  EXPECT_EQ(canvas.rects()[0].right(), 23);
}

TEST(BoxTool, SnapsToTheEdgeOfTheArt) {
  Canvas canvas("[]");
  canvas.document.edit("Draw art", [](Draft& draft) {
    io::Image image(40, 40);
    image.at(7, 9) = image.at(30, 33) = {0, 0, 0, 255};
    sprite::addImage(packOf(draft), "dots.png", image);
    editType(draft).single.sprite.frames = {{"dots.png", {0, 0, 40, 40}}};
  });
  canvas.snap = true;
  canvas.drag({7.7F, 8.3F}, {30.3F, 34.7F});
  EXPECT_EQ(canvas.rects(), (Rects{{7, 9, 24, 25}}));
}

}  // namespace
}  // namespace rexbox::editor
