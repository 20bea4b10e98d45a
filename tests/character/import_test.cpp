#include <gmock/gmock.h>

#include "sprite/formats/character/exchange.hpp"
#include "sprite/import/flip.hpp"
#include "sprite/slicing/pixels.hpp"
#include "support/characters.hpp"
#include "support/documents.hpp"

namespace rexbox::sprite {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A figure whose arm is this long, on a canvas of 24 x 12. `shade` repaints it.
SourceFrame figureWithArm(int length, std::uint8_t shade = 0) {
  io::Image image(24, 12);
  for (int at = 0; at < 24 * 12; ++at) {
    const int x = at % 24;
    const int y = at / 24;
    if (x >= 2 && x < (y == 4 || y == 5 ? 8 + length : 8) && y >= 1) {
      image.at(x, y) = {shade, 90, 160, 255};
    }
  }
  return frameOf(std::move(image));
}

SheetFile sheetWith(const std::string& name, std::vector<SourceFrame> frames) {
  return {.file = "art.png",
          .animations = {
              {.name = name, .frames = std::move(frames), .canvasWidth = 24, .canvasHeight = 12}}};
}

class Reimport : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(importInto(
        character, sheetWith("jab", {figureWithArm(0), figureWithArm(6), figureWithArm(12)})));
    for (int frame = 0; frame < 3; ++frame) {
      Frame& edited = test::editFrame(character, "jab", frame);
      edited.boxes->push_back(
          {{8, 4, 4, 2}, Kind::Hit, "fist", false, {}, json::object({{"was", frame}})});
      edited.points = {{"hand", {frame, 5}}};
      edited.duration = 1000 + frame;
      edited.artDuration = usualDuration;
    }
  }

  /// For each frame, the old frame whose box, data and point it has, or -1.
  std::vector<int> importAgain(std::vector<SourceFrame> frames, const std::string& name = "jab") {
    for (SourceFrame& frame : frames) {
      frame.duration = frame.duration.value_or(usualDuration);
    }
    const SheetFile sheet = sheetWith(name, std::move(frames));
    const io::Result<ImportReport> report = importInto(character, sheet);
    notes = report ? describeLosses(*report) + describe(*report) : report.error().details;
    std::vector<int> sources;
    for (const Frame& frame : character.animations.at(character.indexOf(name))->frames()) {
      EXPECT_EQ(test::pictureOf(character, frame),
                *sheet.animations.front().frames.at(sources.size()).image);
      sources.push_back(*frame.duration < 1000 ? -1 : static_cast<int>(*frame.duration) - 1000);
      if (sources.back() >= 0) {
        EXPECT_EQ(frame.boxes->back().data["was"], sources.back());
        EXPECT_EQ(frame.points.at(0).at.x, sources.back());
      }
      EXPECT_GT(std::ranges::count(*frame.boxes, Kind::Hurt, &BoxDef::kind), 0);
    }
    return sources;
  }

  test::TempFolder temp;
  Character character = newCharacter(temp / "boxer.hitboxes.json");
  std::string notes;
};

TEST_F(Reimport, WorkFollowsItsFramesPastInsertedOnes) {
  EXPECT_THAT(importAgain({figureWithArm(1), figureWithArm(0), figureWithArm(6), figureWithArm(9),
                           figureWithArm(12)}),
              ElementsAre(-1, 0, 1, -1, 2));
  EXPECT_THAT(notes, HasSubstr("frames 1, 4: new"));
}

TEST_F(Reimport, WorkFollowsFramesThatChangePlaces) {
  EXPECT_THAT(importAgain({figureWithArm(12), figureWithArm(0), figureWithArm(6)}),
              ElementsAre(2, 0, 1));
}

TEST_F(Reimport, RepaintedFramesArePairedByTheirOutlines) {
  EXPECT_THAT(importAgain({figureWithArm(0, 200), figureWithArm(3, 200), figureWithArm(6, 200),
                           figureWithArm(12, 200)}),
              ElementsAre(0, -1, 1, 2));
}

TEST_F(Reimport, ALostFrameIsReported) {
  EXPECT_THAT(importAgain({figureWithArm(0), figureWithArm(12)}), ElementsAre(0, 2));
  EXPECT_THAT(notes, testing::StartsWith("Lost: frame 2 of jab"));
}

TEST_F(Reimport, ANewAnimationCopiesTheWorkOnTheSamePictures) {
  ASSERT_TRUE(importInto(character, sheetWith("punch", {figureWithArm(6), figureWithArm(12)})));
  EXPECT_EQ(test::frameOf(character, "punch", 1).boxes, test::frameOf(character, "jab", 2).boxes);
}

TEST_F(Reimport, ANewFrameTakesTheTracksOfItsNeighbours) {
  importAgain({figureWithArm(0), figureWithArm(3), figureWithArm(6), figureWithArm(12)});
  const Frame& added = test::frameOf(character, "jab", 1);
  EXPECT_EQ(std::ranges::count(*added.boxes, "fist", &BoxDef::name), 1);
  EXPECT_THAT(added.points, ElementsAre(NamedPoint{"hand", {1, 5}}));
  EXPECT_THAT(notes, HasSubstr("Frame data changed: jab had start-up 1, active 181"));
}

TEST_F(Reimport, ADuplicateThatWasWorkedOnStays) {
  std::vector<Frame>& frames = character.animations.front().edit().sprite.frames;
  Frame copy = frames.at(1);
  copy.points.front().at.y = 9;
  frames.insert(frames.begin() + 2, copy);
  ASSERT_TRUE(importInto(character, sheetWith("jab", {figureWithArm(0, 9), figureWithArm(6, 9),
                                                      figureWithArm(12, 9)})));
  ASSERT_EQ(character.animations.front()->frames().size(), 4U);
  for (const int frame : {1, 2}) {
    EXPECT_EQ(test::pictureOf(character, test::frameOf(character, "jab", frame)),
              *figureWithArm(6, 9).image);
    EXPECT_EQ(test::frameOf(character, "jab", frame).points.at(0).at,
              (Position{1, frame == 1 ? 5 : 9}));
  }
}

TEST_F(Reimport, AnAnimationThatWasSplitOffGetsTheNewArt) {
  NamedAnimation part = *character.animations.front();
  part.name = "hook";
  part.sprite.frames = {part.frames().at(1)};
  std::vector<Frame>& rest = character.animations.front().edit().sprite.frames;
  rest.erase(rest.begin() + 1);
  character.animations.emplace_back(part);
  const SheetFile sheet =
      sheetWith("jab", {figureWithArm(0, 9), figureWithArm(6, 9), figureWithArm(12, 9)});
  ASSERT_TRUE(importInto(character, sheet));
  EXPECT_EQ(character.animations.front()->frames().size(), 2U);
  EXPECT_EQ(test::frameOf(character, "jab", 1).points.at(0).at.x, 2);
  EXPECT_EQ(test::pictureOf(character, test::frameOf(character, "hook", 0)),
            *figureWithArm(6, 9).image);
  const std::vector<io::FileContent> once = renderCharacter(character);
  ASSERT_TRUE(importInto(character, sheet));
  EXPECT_TRUE(renderCharacter(character) == once);
}

TEST_F(Reimport, TheDesignersTimingStaysAndTheRestFollowsTheArt) {
  test::editFrame(character, "jab", 0).duration = usualDuration;
  test::editFrame(character, "jab", 0).artDuration.reset();
  ASSERT_TRUE(saveCharacter(character, {}));
  character = test::characterAt(character.file());
  std::vector frames{figureWithArm(0), figureWithArm(6), figureWithArm(12)};
  frames[0].duration = frames[1].duration = 90;
  importAgain(frames);
  EXPECT_EQ(test::frameOf(character, "jab", 0).duration, 90);
  EXPECT_EQ(test::frameOf(character, "jab", 1).duration, 1001);
  EXPECT_THAT(notes, HasSubstr("frame 2: your duration was kept"));
}

TEST_F(Reimport, WorkFollowsArtThatIsMirroredOrScaled) {
  SheetFile sheet = sheetWith("jab", {figureWithArm(0), figureWithArm(6), figureWithArm(12)});
  SourceAnimation& jab = sheet.animations.front();
  flip(jab);
  ASSERT_TRUE(importInto(character, sheet));
  EXPECT_EQ(test::frameOf(character, "jab", 2).boxes->back().rect, (Rect{12, 4, 4, 2}));
  for (SourceFrame& frame : jab.frames) {
    frame = frameOf(resized(*frame.image, 48, 24));
  }
  jab.canvasWidth = 48;
  jab.canvasHeight = 24;
  ASSERT_TRUE(importInto(character, sheet));
  EXPECT_EQ(test::frameOf(character, "jab", 2).boxes->back().rect, (Rect{24, 8, 8, 4}));
  EXPECT_EQ(test::frameOf(character, "jab", 2).points.at(0).at, (Position{44, 10}));
  EXPECT_EQ(std::tuple(character.width, character.origin), std::tuple(48, Position{38, 24}));
}

TEST_F(Reimport, OtherArtIsAQuestionAndChangesNothing) {
  io::Image other(24, 12);
  other.at(20, 0) = other.at(8, 5) = {0, 0, 0, 255};
  const Character before = character;
  const auto report = importInto(character, sheetWith("jab", {frameOf(other)}));
  ASSERT_FALSE(report);
  EXPECT_EQ(report.error().cause, io::Cause::Unsure);
  EXPECT_TRUE(character.equals(before));
}

TEST(CharacterImports, RefuseToMakeACharacterThatWouldNotOpen) {
  const test::TempFolder temp;
  Character character = newCharacter(temp / "jab.hitboxes.json");
  SheetFile sheet = sheetWith("jab", {figureWithArm(0)});
  sheet.animations.front().hasBoxes = true;
  sheet.animations.front().frames.front().boxes = {{3.0 * maxCoordinate, 0, 4, 4}};
  EXPECT_THAT(importInto(character, sheet).error().message, HasSubstr("would not be valid"));
  EXPECT_THAT(character.animations, testing::IsEmpty());
}

TEST_F(Reimport, WorkStaysOnTheArtWhenTheCanvasGrows) {
  SheetFile sheet = sheetWith("jab", {figureWithArm(0), figureWithArm(6), figureWithArm(12)});
  SourceAnimation& jab = sheet.animations.front();
  std::ranges::for_each(jab.frames, [](SourceFrame& frame) { moveFrame(frame, 10, 3); });
  jab.canvasWidth = 34;
  jab.canvasHeight = 15;
  ASSERT_TRUE(importInto(character, sheet));
  const Frame& frame = test::frameOf(character, "jab", 2);
  EXPECT_EQ(test::pictureOf(character, frame), pixelsOf(jab, 2));
  EXPECT_EQ(frame.boxes->back().rect, (Rect{18, 7, 4, 2}));
  EXPECT_EQ(frame.points.at(0).at, (Position{12, 8}));
  EXPECT_EQ(character.origin, (Position{15, 15}));
}

TEST(CharacterImports, APivotBecomesTheOriginAndNoBox) {
  const auto sheet = test::readForCharacter({test::fixture("import/pivot/jab.json")}, {});
  ASSERT_TRUE(sheet);
  ASSERT_TRUE(sheet->animations.at(0).pivot);
  const test::TempFolder temp;
  Character character = newCharacter(temp / "jab.hitboxes.json");
  ASSERT_TRUE(importInto(character, *sheet));
  EXPECT_EQ(character.origin, sheet->animations.at(0).pivot);
  for (const BoxDef& box : *character.animations.at(0)->frames().at(0).boxes) {
    EXPECT_GT(box.rect.area(), 1) << box.name;
  }
}

TEST(CharacterImports, SlicesBecomeTheOriginPointsAndBoxesWithData) {
  const test::TempFolder temp;
  temp.write("boxer.png", io::encodePng(*figureWithArm(12).image));
  const io::Path file = temp.write("boxer.json", R"({
    "frames": [{"frame": {"x": 0, "y": 0, "w": 24, "h": 12}, "duration": 80}],
    "meta": {"app": "https://www.aseprite.org/", "image": "boxer.png",
      "frameTags": [{"name": "Heavy Punch", "from": 0, "to": 0, "direction": "forward", "repeat": "1"}],
      "slices": [
        {"name": "origin", "keys": [{"frame": 0, "bounds": {"x": 5, "y": 11, "w": 1, "h": 1}}]},
        {"name": "hand", "keys": [{"frame": 0, "bounds": {"x": 19, "y": 4, "w": 1, "h": 1}}]},
        {"name": "torso", "keys": [{"frame": 0, "bounds": {"x": 2, "y": 1, "w": 6, "h": 11}}]},
        {"name": "hit fist", "data": "damage=7", "keys": [{"frame": 0, "bounds": {"x": 14, "y": 3, "w": 6, "h": 4}}]}]}})");
  const auto sheet = test::readForCharacter({file}, {});
  ASSERT_TRUE(sheet) << sheet.error().message;
  Character character = newCharacter(temp / "boxer.hitboxes.json");
  ASSERT_TRUE(importInto(character, *sheet));
  const Frame& frame = test::frameOf(character, "Heavy Punch", 0);
  EXPECT_EQ(character.origin, (Position{5, 11}));
  EXPECT_FALSE(character.animations.at(0)->loops);
  EXPECT_EQ(frame.duration, 80);
  EXPECT_THAT(frame.points, ElementsAre(NamedPoint{"hand", {19, 4}}));
  EXPECT_THAT(
      *frame.boxes,
      ElementsAre(
          BoxDef{{2, 1, 6, 11}, Kind::Hurt, "torso"},
          BoxDef{{14, 3, 6, 4}, Kind::Hit, "hit fist", false, {}, json::object({{"damage", 7}})}));
}

TEST(CharacterImports, AnExportedSheetComesBackWhole) {
  const Character fighter = test::characterAt(bundledCharacter("fighter"));
  for (const char* format : {"aseprite", "tiled"}) {
    const test::TempFolder temp;
    const io::Result<Export> written = test::exportAs(format, fighter, temp.path());
    ASSERT_TRUE(written);
    ASSERT_EQ(written->files.size(), 2U);
    const auto data = std::ranges::find_if(
        written->files, [](const auto& file) { return file.path.extension() != ".png"; });
    const auto sheet = test::readForCharacter({data->path}, {});
    ASSERT_TRUE(sheet) << sheet.error().message;
    Character back = newCharacter(temp / "back.hitboxes.json");
    ASSERT_TRUE(importInto(back, *sheet));
    EXPECT_EQ(std::tie(back.width, back.height, back.origin, back.ownRoles),
              std::tie(fighter.width, fighter.height, fighter.origin, fighter.ownRoles));
    ASSERT_EQ(back.animations.size(), fighter.animations.size());
    for (const Shared<NamedAnimation>& animation : fighter.animations) {
      EXPECT_EQ(back.animations.at(back.indexOf(animation->name))->loops, animation->loops);
      for (int index = 0; index < std::ssize(animation->frames()); ++index) {
        SCOPED_TRACE(animation->name + " " + std::to_string(index));
        const Frame& was = animation->frames()[index];
        const Frame& now = test::frameOf(back, animation->name, index);
        EXPECT_THAT(*now.boxes, testing::UnorderedElementsAreArray(*was.boxes));
        EXPECT_THAT(now.points, testing::UnorderedElementsAreArray(was.points));
        EXPECT_NEAR(*now.duration, *was.duration, 0.5);
        EXPECT_TRUE(test::pictureOf(back, now) == test::pictureOf(fighter, was));
      }
    }
  }
}

}  // namespace
}  // namespace rexbox::sprite
