#include <gmock/gmock.h>

#include "editor/character/model/character_edits.hpp"
#include "editor/character/model/frame_marks.hpp"
#include "editor/character/model/point_edits.hpp"
#include "editor/character/model/track_edits.hpp"
#include "editor/core/box_arrangement.hpp"
#include "editor/core/frame_edits.hpp"
#include "support/characters.hpp"

namespace rexbox::editor {
namespace {

using testing::ElementsAre;

/// Shows "slash", which has been given six frames without boxes or points.
class CharacterEdits : public testing::Test {
 protected:
  CharacterEdits() {
    editShownAnimation(draft).sprite.frames.assign(6, sprite::Frame(shownFrame(draft)));
  }

  sprite::Boxes& on(int frame) { return *editShownAnimation(draft).sprite.frames.at(frame).boxes; }
  void put(int frame, int x, const std::string& name = "blade", Kind kind = Kind::Hit) {
    on(frame).push_back({{x, 0, 4, 4}, kind, name});
  }
  Track track(const std::string& title) const {
    const std::vector<Track> tracks = tracksOf(draft);
    return tracks.at(std::ranges::find(tracks, title, &Track::title) - tracks.begin());
  }
  /// The x of the track's box on each frame, or -1.
  std::vector<int> xs(const std::string& title = "blade") {
    std::vector<int> found;
    for (const int index : track(title).boxes) {
      found.push_back(index < 0 ? -1 : on(static_cast<int>(found.size())).at(index).rect.x);
    }
    return found;
  }

  Draft draft{test::characterAt(test::knightFile()), {sprite::animationRef(1)}};
};

TEST_F(CharacterEdits, DraggingASpanExtendsShortensAndMovesIt) {
  put(1, 10);
  put(2, 20);
  reshapeSpan(draft, track("blade"), {1, 2}, {1, 4});
  EXPECT_THAT(xs(), ElementsAre(-1, 10, 20, 20, 20, -1));
  reshapeSpan(draft, track("blade"), {1, 4}, {1, 2});
  EXPECT_THAT(xs(), ElementsAre(-1, 10, 20, -1, -1, -1));
  reshapeSpan(draft, track("blade"), {1, 2}, {2, 3});
  EXPECT_THAT(xs(), ElementsAre(-1, -1, 10, 20, -1, -1));
  reshapeSpan(draft, track("blade"), {2, 3}, {0, 3});
  EXPECT_THAT(xs(), ElementsAre(10, 10, 10, 20, -1, -1));
}

TEST_F(CharacterEdits, AMoveAResizeAndADeletionGoToTheSelectedFramesOrTheWholeTrack) {
  for (const int frame : {0, 1, 2, 4}) {
    put(frame, 10 * frame);
  }
  on(2).front().locked = true;
  draft.selection = {draft.selection.entity, 1, {0}};
  moveBoxes(draft, 1, 0);
  EXPECT_THAT(xs(), ElementsAre(0, 11, 20, -1, 40, -1));
  draft.selection.rangeEnd = 0;
  moveBoxes(draft, 1, 0);
  EXPECT_THAT(xs(), ElementsAre(1, 12, 20, -1, 40, -1));
  draft.selection.allFrames = true;
  stretchBoxes(draft, {12, 0, 4, 4}, {10, 0, 12, 4});
  EXPECT_THAT(xs(), ElementsAre(-1, 10, 20, -1, 38, -1));
  EXPECT_EQ(on(4).front().rect.width, 12);
  deleteBoxes(draft);
  EXPECT_THAT(xs(), ElementsAre(-1, -1, 20, -1, -1, -1));
}

TEST_F(CharacterEdits, APastedBoxReplacesItsNamesakeAndADrawnOneGoesToEachSelectedFrame) {
  put(0, 10);
  put(1, 20);
  draft.selection.boxes = {0};
  const Clipboard copied = copyBoxes(draft);
  draft.selection = {draft.selection.entity, 1, {}, {}, 2};
  pasteBoxes(draft, copied);
  EXPECT_THAT(xs(), ElementsAre(10, 10, 10, -1, -1, -1));
  EXPECT_EQ(on(1).size(), 1U);
  addBox(draft, {7, 0, 2, 2}, Kind::Push);
  EXPECT_THAT(xs("push 1"), ElementsAre(-1, 7, 7, -1, -1, -1));
}

TEST_F(CharacterEdits, EventsAndDataAreOneLineThatReadsBackAsItWas) {
  draft.selection.rangeEnd = 1;
  setMarks(draft, R"(whoosh, lunge = 4, into=["jab", "kick"], "a, b", say="x=1, y")");
  const sprite::Frame typed = shownFrame(draft);
  EXPECT_THAT(typed.events, ElementsAre("whoosh", "a, b"));
  EXPECT_TRUE(typed.data ==
              test::parseJson(R"({"lunge": 4, "into": ["jab", "kick"], "say": "x=1, y"})"));
  const sprite::Frame next = shownAnimation(draft).frames().at(1);
  EXPECT_TRUE(next.events.empty() && next.data == typed.data);

  draft.selection = {draft.selection.entity, 4};
  setMarks(draft, marksText(typed));
  EXPECT_TRUE(shownFrame(draft) == typed);
  duplicateFrame(draft);
  EXPECT_TRUE(shownFrame(draft).events.empty() && shownFrame(draft).data == typed.data);
  setMarks(draft, "");
  EXPECT_TRUE(shownFrame(draft).data.isNull());
}

TEST_F(CharacterEdits, DraggingSparesOtherSpansAndLockedBoxes) {
  put(0, 10);
  put(3, 30);
  reshapeSpan(draft, track("blade"), {0, 0}, {0, 4});
  EXPECT_THAT(xs(), ElementsAre(10, 10, 10, 30, 10, -1));
  on(3).front().locked = true;
  reshapeSpan(draft, track("blade"), {0, 4}, {0, 1});
  EXPECT_THAT(xs(), ElementsAre(10, 10, -1, 30, -1, -1));
}

TEST_F(CharacterEdits, UnnamedBoxesStayOnTheirOwnTracksWhenOneIsDragged) {
  for (const int frame : {0, 1}) {
    put(frame, 10, "", Kind::Hurt);
    put(frame, 20, "", Kind::Hurt);
  }
  reshapeSpan(draft, track("hurt 1"), {0, 1}, {0, 0});
  EXPECT_THAT(xs("hurt 1"), ElementsAre(10, -1, -1, -1, -1, -1));
  EXPECT_THAT(xs("hurt 2"), ElementsAre(20, 20, -1, -1, -1, -1));
}

TEST_F(CharacterEdits, AGapIsFilledEvenlyWithTheFirstBoxsData) {
  put(0, 0);
  put(4, 10);
  on(0).front().data = json::object({{"damage", 3}});
  on(4).front().rect.height = 12;
  draft.selection.boxes = {0};
  ASSERT_TRUE(canFillBetween(draft));
  fillBetween(draft);
  EXPECT_THAT(xs(), ElementsAre(0, 3, 5, 8, 10, -1));
  EXPECT_EQ(on(2).front(),
            (sprite::BoxDef{{5, 0, 4, 8}, Kind::Hit, "blade", false, {}, on(0).front().data}));
  EXPECT_FALSE(canFillBetween(draft));
}

TEST_F(CharacterEdits, ARangeIsFilledForEveryBoxAndPointThatBothEndsHave) {
  for (int frame = 0; frame < 6; ++frame) {
    put(frame, frame == 3 ? 30 : 0);
  }
  put(0, 7, "lone");
  const std::string point = addPoint(draft, {0, 9});
  draft.selection.frame = 3;
  movePoint(draft, point, 6, 0);
  draft.selection.rangeEnd = 0;
  fillBetween(draft);
  EXPECT_THAT(xs(), ElementsAre(0, 10, 20, 30, 0, 0));
  EXPECT_THAT(xs("lone"), ElementsAre(7, -1, -1, -1, -1, -1));
  EXPECT_EQ(findPoint(draft, point, 2), (sprite::Position{4, 9}));
}

TEST_F(CharacterEdits, FillingEverythingSparesFittedBoxes) {
  put(0, 0, "", Kind::Hurt);
  put(1, 30, "", Kind::Hurt);
  put(2, 2, "", Kind::Hurt);
  draft.selection.rangeEnd = 2;
  fillBetween(draft);
  EXPECT_THAT(xs("hurt 1"), ElementsAre(0, 30, 2, -1, -1, -1));
}

TEST_F(CharacterEdits, ARetimedFrameRemembersWhatItLastedAtFirst) {
  setFrameDuration(draft, 20);
  setFrameDuration(draft, 30);
  EXPECT_EQ(shownFrame(draft).artDuration, 50);
  setFrameDuration(draft, 50);
  EXPECT_EQ(shownFrame(draft), shownAnimation(draft).frames().back());
}

TEST_F(CharacterEdits, ANameReachesTheWholeTrackNamedOrNot) {
  for (const int frame : {0, 2}) {
    put(frame, 10);
    put(frame, 20, "");
  }
  draft.selection.boxes = {0, 1};
  changeTracks(draft, [](sprite::BoxDef& box) { box.name += "!"; });
  EXPECT_THAT(xs("blade!"), ElementsAre(10, -1, 10, -1, -1, -1));
  EXPECT_THAT(xs("!"), ElementsAre(20, -1, 20, -1, -1, -1));
}

TEST_F(CharacterEdits, DataReachesEveryFrameOfAnUnnamedTrackAndNoOtherBox) {
  for (const int frame : {1, 2, 3}) {
    put(frame, 10, "");
  }
  put(2, 20, "");
  draft.selection.frame = 1;
  draft.selection.boxes = {0};
  const json::Value data = json::object({{"damage", 7}});
  changeTracks(draft, [&](sprite::BoxDef& box) { box.data = data; });
  for (const int frame : {1, 2, 3}) {
    EXPECT_TRUE(on(frame).front().data == data) << frame;
  }
  EXPECT_TRUE(on(2).back().data.isNull());
  EXPECT_EQ(draft.selection.frame, 1);
}

TEST_F(CharacterEdits, CopyingSelectedBoxesLeavesTheOtherTracks) {
  put(0, 1, "body", Kind::Hurt);
  put(0, 2, "shield", Kind::Push);
  put(1, 10);
  put(1, 11, "body", Kind::Hurt);
  put(2, 20, "", Kind::Hurt);
  draft.selection.boxes = {0};
  draft.selection.rangeEnd = 2;
  copyBoxesToRange(draft);
  EXPECT_THAT(xs("body"), ElementsAre(1, 1, 1, -1, -1, -1));
  copyBoxesToAllFrames(draft);
  EXPECT_THAT(xs("body"), ElementsAre(1, 1, 1, 1, 1, 1));
  EXPECT_THAT(xs("shield"), ElementsAre(2, -1, -1, -1, -1, -1));
  EXPECT_THAT(xs("blade"), ElementsAre(-1, 10, -1, -1, -1, -1));
  EXPECT_THAT(xs("hurt 1"), ElementsAre(-1, -1, 20, -1, -1, -1));
}

TEST_F(CharacterEdits, CopyingAllBoxesSparesNamesDataAndLocks) {
  put(0, 1, "", Kind::Hurt);
  put(1, 10);
  put(2, 20, "");
  on(2).back().data = json::object({{"damage", 7}});
  put(3, 30, "", Kind::Hurt);
  on(3).back().locked = true;
  put(4, 40, "", Kind::Push);
  copyBoxesToAllFrames(draft);
  EXPECT_THAT(xs("hurt 1"), ElementsAre(1, 1, 1, 30, 1, 1));
  EXPECT_THAT(xs("blade"), ElementsAre(-1, 10, -1, -1, -1, -1));
  EXPECT_THAT(xs("hit 1"), ElementsAre(-1, -1, 20, -1, -1, -1));
  EXPECT_EQ(on(4), on(0));
}

TEST_F(CharacterEdits, BoxesAreCarriedOnAndRemovedFromAllFrames) {
  put(0, 1, "a");
  put(0, 2, "b");
  put(0, 3, "c");
  put(1, 9, "b");
  draft.selection.boxes = {0, 1};
  carryBoxes(draft, 1);
  EXPECT_THAT(xs("b"), ElementsAre(2, 2, -1, -1, -1, -1));
  EXPECT_EQ(draft.selection, (Selection{sprite::animationRef(1), 1, {0, 1}}));
  removeSelectedTracks(draft);
  EXPECT_THAT(tracksOf(draft), ElementsAre(testing::Field(&Track::title, "c")));
}

TEST_F(CharacterEdits, PointsTakeTheNamesOfOtherAnimationsAndNeverShareOne) {
  EXPECT_EQ(addPoint(draft, {1, 2}), "hand");
  EXPECT_EQ(addPoint(draft, {3, 4}), "point");
  EXPECT_EQ(renamePoint(draft, "point", "HAND"), "HAND 2");
  EXPECT_EQ(renamePoint(draft, "hand", " "), "hand");
  draft.selection.rangeEnd = 2;
  movePoint(draft, "", 1, 0);
  EXPECT_EQ(characterOf(draft).origin, (sprite::Position{9, 24}));
  removeNamedPoint(draft, "hand", false);
  EXPECT_FALSE(findPoint(draft, "hand", 2));
  EXPECT_TRUE(findPoint(draft, "hand", 3));
}

TEST_F(CharacterEdits, AnimationsAreSplitCopiedAndRenamedWithoutAClash) {
  put(3, 10);
  draft.selection = {sprite::animationRef(1), 2, {}, {}, 3};
  splitAnimation(draft);
  EXPECT_THAT(xs(), ElementsAre(-1, 10));
  duplicateAnimation(draft);
  renameAnimation(draft, "idle");
  reorderAnimation(draft, 3, 0);
  std::vector<std::string> names;
  for (const auto& animation : characterOf(draft).animations) {
    names.push_back(animation->name + ":" + std::to_string(animation->frames().size()));
  }
  EXPECT_THAT(names, ElementsAre("idle 2:2", "idle:1", "slash:4", "slash 2:2"));
}

TEST_F(CharacterEdits, OnlyAnUnusedRoleIsRemovedAndOtherBoxesKeepTheirs) {
  const Kind unused = *addRole(draft);
  const Kind grab = *addRole(draft);
  renameRole(draft, grab, "Hit");
  put(0, 0, "", grab);
  removeRole(draft, grab);
  removeRole(draft, unused);
  EXPECT_EQ(draft.model().ownRoles.size(), 2U);
  EXPECT_EQ(draft.model().roleName(on(0).front().kind), "Hit 2");
}

TEST(BoxData, WhatIsShownForEditingMeansTheSameValue) {
  for (const char* text : {"10", "\"10\"", "\"low\"", "\"\"", "\"a\\nb\"", "true", "\"true\"",
                           "null", "[1,\"a\"]", "0.5"}) {
    const json::Value value = test::parseJson(std::string("[") + text + "]").items().at(0);
    EXPECT_EQ(json::valueOfText(textToEdit(value)), value) << text;
  }
  EXPECT_EQ(textToEdit("low"), "low");
}

TEST(BoxData, KeysNeverClashAndTheLastLeavesNoData) {
  sprite::BoxDef box{.data = json::object({{"stun", 1}, {"damage", 2}})};
  EXPECT_EQ(freeKey(box.data, "Stun", "damage"), "Stun 2");
  renameKey(box.data, "damage", "Stun");
  renameKey(box.data, "stun", "Stun");
  EXPECT_EQ(json::oneLine(box.data), R"({"Stun":1,"damage":2})");
  removeKey(box.data, "Stun");
  removeKey(box.data, "damage");
  EXPECT_EQ(box, sprite::BoxDef{});
}

}  // namespace
}  // namespace rexbox::editor
