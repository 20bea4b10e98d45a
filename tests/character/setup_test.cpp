// A designer's setup, through new art, other formats and onto other fighters.

#include "character/figure.hpp"
#include "character/imported.hpp"
#include "sprite/character/shared_boxes.hpp"

namespace rexbox::sprite {
namespace {

using test::Figure;
using testing::ElementsAre;
using testing::HasSubstr;

class Setups : public test::ImportedCharacter {
 protected:
  Setups() {
    draw("red", {});
    import({"red"});
    character.data = json::object({{"health", 90}});
    character.sharedBoxes = {"push"};
    putEverywhere(character, {{20, 22, 10, 30}, Kind::Push, "push"});
    NamedAnimation& animation = character.animations.at(character.indexOf("jab")).edit();
    animation.data = json::object({{"cost", 1}});
    std::vector<Frame>& frames = animation.sprite.frames;
    frames[1].data = frames[2].data = json::object({{"cancel", true}});
    frames[2].events = {"whoosh"};
    frames[2].points = {{"hand", {48, 26}}};
    frames[2].boxes->push_back(
        {jab({})[2].fist(), Kind::Hit, "fist", false, {}, json::object({{"damage", 8}})});
    setDuration(frames[2], 50);
    // The last frame lunges.
    shiftFrame(frames[2], 6, 0);
    evenOutSharedBoxes(character);
    EXPECT_TRUE(saveCharacter(character));
    character = test::characterAt(file);
  }

  static std::vector<Figure> jab(Figure base) {
    std::vector<Figure> frames(3, base);
    frames[1].reach = 8;
    frames[2].reach = 16;
    return frames;
  }

  void draw(const std::string& folder, Figure base, std::vector<Figure> frames = {}) const {
    frames = frames.empty() ? jab(base) : frames;
    for (std::size_t at = 0; at < frames.size(); ++at) {
      temp.write(fmt::format("{}/jab/{}.png", folder, at),
                 io::encodePng(*drawFigure(frames[at]).image));
    }
    base.bob = 1;
    temp.write(folder + "/idle/0.png", io::encodePng(*drawFigure(base).image));
  }

  /// `last` is the frame that hits, and `shift` how far the figure is from where red stands.
  void expectSetup(int last, int shift = 0) const {
    const Frame& frame = frames("jab").at(last);
    EXPECT_THAT(frame.events, ElementsAre("whoosh"));
    EXPECT_EQ(frame.data["cancel"], true);
    EXPECT_EQ(frames("jab").at(last - 1).data["cancel"], true);
    EXPECT_EQ(frame.duration, 50);
    EXPECT_EQ(findBox(frame, "fist")->data["damage"], 8);
    EXPECT_EQ(findBox(frame, "fist")->rect.x, 52 + shift);
    EXPECT_EQ(character.animations.at(character.indexOf("jab"))->data["cost"], 1);
    EXPECT_EQ(character.data["health"], 90);
    EXPECT_THAT(character.sharedBoxes, ElementsAre("push"));
    EXPECT_EQ(findBox(frame, "push")->rect.x, 20 + shift);
  }

  test::Output copyOnto(const std::string& folder) {
    const io::Path model = std::exchange(file, temp / (folder + "-out/c.hitboxes.json"));
    import({folder});
    const test::Output output = test::runRexbox({"copy-setup", model, "--into", file});
    character = test::characterAt(file);
    return output;
  }
};

TEST_F(Setups, StayThroughNewArtWithTheFrameThatWasMoved) {
  std::vector<Figure> longer = jab({.palette = 1});
  longer.insert(longer.begin() + 2, {.reach = 12, .palette = 1});
  draw("red", {.palette = 1}, longer);
  temp.write("red/taunt/0.png", io::encodePng(*test::drawFigure({.hasHat = true}).image));
  importAgain();
  expectSetup(3);
  EXPECT_EQ(artOf("jab", 3).x, artOf("jab", 0).x + 6);
  EXPECT_TRUE(frames("jab").at(2).events.empty());
  EXPECT_TRUE(isSameEverywhere(character, "push"));
}

TEST_F(Setups, ARecolourLeavesTheCanvasAloneAfterArtWasMoved) {
  for (Frame& frame : character.animations.at(character.indexOf("jab")).edit().sprite.frames) {
    shiftFrame(frame, -3, -2);
  }
  evenOutSharedBoxes(character);
  ASSERT_TRUE(saveCharacter(character));
  const Character before = character;
  draw("red", {.palette = 1});
  importAgain();
  EXPECT_EQ(std::tuple(character.width, character.height, character.origin),
            std::tuple(before.width, before.height, before.origin));
  EXPECT_EQ(frames("jab").at(2).boxes, test::frameOf(before, "jab", 2).boxes);
}

TEST_F(Setups, LeaveACharacterItsOwnDataAndSharedBoxes) {
  const io::Path model = file;
  const io::Path other = test::copyCharacter(file, temp / "other");
  std::filesystem::copy(
      temp / "out/imported", temp / "other/imported",
      std::filesystem::copy_options::skip_existing | std::filesystem::copy_options::recursive);
  Character own = test::characterAt(other);
  own.data = json::object({{"health", 70}});
  putEverywhere(own, {{1, 2, 3, 4}, Kind::Push, "push"});
  ASSERT_TRUE(saveCharacter(own));
  ASSERT_EQ(test::runRexbox({"copy-setup", model, "--into", other}).exitCode, 0);
  own = test::characterAt(other);
  EXPECT_EQ(own.data["health"], 70);
  EXPECT_EQ(findBox(test::frameOf(own, "jab", 2), "push")->rect, (Rect{1, 2, 3, 4}));
}

TEST_F(Setups, TheLossOfAFramesDataIsReported) {
  std::filesystem::remove(temp / "red/jab/1.png");
  importAgain();
  EXPECT_THAT(report, HasSubstr(R"(the data {"cancel":true})"));
}

TEST_F(Setups, ComeBackFromEveryExport) {
  const io::Path original = file;
  for (const std::string format : {"json", "aseprite", "tiled"}) {
    ASSERT_EQ(
        test::runRexbox({"export", original, "--format", format, "-o", temp / format}).exitCode, 0);
    file = temp / "again/c.hitboxes.json";
    import({temp / format / ("c." + (format == "json" ? "hitboxes" : format) + ".json")});
    SCOPED_TRACE(format);
    expectSetup(2);
  }
}

TEST_F(Setups, MergeKeyByKey) {
  Character mine = character;
  Character theirs = character;
  mine.data.set("speed", 2);
  theirs.data.set("health", 80);
  test::editFrame(mine, "jab", 1).data.set("armour", true);
  test::editFrame(theirs, "jab", 1).events = {"step"};
  const MergedCharacter merged = merge(character, mine, theirs, Side::Mine);
  EXPECT_THAT(merged.conflicts, testing::IsEmpty());
  EXPECT_TRUE(merged.character.data == test::parseJson(R"({"health": 80, "speed": 2})"));
  EXPECT_EQ(test::frameOf(merged.character, "jab", 1).data["armour"], true);
  EXPECT_THAT(test::frameOf(merged.character, "jab", 1).events, ElementsAre("step"));
}

TEST_F(Setups, ASharedBoxThatWasChangedByHandIsNoLongerShared) {
  test::replaceIn(file, R"("height": 30, "kind": "push")", R"("height": 15, "kind": "push")");
  const LoadedCharacter loaded = loadCharacter(file);
  EXPECT_THAT(loaded.character->sharedBoxes, testing::IsEmpty());
  EXPECT_THAT(json::describe(loaded.diagnostics()), HasSubstr("[shared-box-differs]"));
}

TEST_F(Setups, GoOntoARecolouredFighterWithTheirHolds) {
  std::vector<Frame>& own = character.animations.at(character.indexOf("jab")).edit().sprite.frames;
  own.insert(own.begin(), Frame(own.front()));
  ASSERT_TRUE(saveCharacter(character));
  draw("blue", {.x = -10, .palette = 1});
  ASSERT_EQ(copyOnto("blue").exitCode, 0);
  expectSetup(3, -10);
  EXPECT_EQ(artOf("jab", 3).x, artOf("jab", 0).x + 6);
  EXPECT_EQ(test::pictureOf(character, frames("jab").at(1)),
            *test::drawFigure({.x = -10, .palette = 1}).image);
  EXPECT_TRUE(io::isFile(file.string() + ".orig"));

  draw("blue", {.x = -10, .palette = 2});
  importAgain();
  expectSetup(3, -10);
}

TEST_F(Setups, LeaveASimilarFighterItsBodyAndWhatHasOtherPictures) {
  const Position origin = character.origin;
  draw("tall", {.hasHat = true});
  temp.write("tall/idle/1.png", io::encodePng(*test::drawFigure({.hasHat = true}).image));
  const test::Output output = copyOnto("tall");
  EXPECT_THAT(output.out, HasSubstr("idle was left alone: it has 2 pictures"));
  expectSetup(2, character.origin.x - origin.x);
  EXPECT_LT(findBox(frames("jab").front(), "head")->rect.y, 14);
}

}  // namespace
}  // namespace rexbox::sprite
