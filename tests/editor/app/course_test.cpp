#include "editor/app/panels_fixture.hpp"

namespace rexbox::editor {
namespace {

class CourseRoom : public Panels {
 protected:
  const pack::Pack& edited() const { return packOf(editor.draft()); }
  const Passage& passage() {
    while (editor.send({}), editor.pack().passages.busy()) {
      std::this_thread::yield();
    }
    return editor.pack().passages.passage().value();
  }
  void doubleClick(ImVec2 at) {
    editor.drag(at, at);
    editor.drag(at, at);
  }
  /// The timeline of an endless pack spans 2,000 points.
  ImVec2 onTimeline(float score) const {
    const Bounds& canvas = editor.pack().camera.bounds();
    return {canvas.min.x + 12 + ((canvas.width() - 24) * score / 2000), 62};
  }
};

TEST_F(CourseRoom, APathIsDrawnAndDraggedAndMovesThePackToFormat2) {
  find("CACTUS_SMALL");
  editor.key('U');
  EXPECT_FALSE(passage().window.safe);
  // The cactus's middle starts at (625.5, 122.5).
  doubleClick(editor.onCanvas(325.5F, 102.5F));
  const std::vector<sim::PathPoint>& points = edited().type(0).motion.points;
  ASSERT_EQ(points.size(), 2U);
  EXPECT_NEAR(points[1].at, 300, 2);
  EXPECT_THAT(editor.app.notice, testing::HasSubstr("format 2"));
  editor.wait(1);
  editor.drag(editor.onCanvas(325.5F, 102.5F), editor.onCanvas(275.5F, 42.5F));
  const sim::PathPoint moved = edited().type(0).motion.points[1];
  EXPECT_NEAR(moved.at, 350, 2);
  EXPECT_NEAR(moved.offset.y, -80, 2);
  EXPECT_TRUE(passage().window.safe);
  editor.key(GLFW_KEY_UP, GLFW_MOD_SHIFT);
  editor.key('S', control);
  EXPECT_EQ(test::loadGood(folder).type(0).motion.points[1].offset.y, moved.offset.y - 10);
  EXPECT_EQ(editor.document().position(), 3U);
}

TEST_F(CourseRoom, AHoleAndAnAttackAreAddedPlayedAndSavedAsFormat3) {
  editor.run("new hole");
  editor.key(GLFW_KEY_ENTER);
  EXPECT_THAT(editor.app.notice, testing::HasSubstr("format 3"));
  editor.key('U');
  EXPECT_EQ(passage().window.action, analysis::Action::FullJump);
  find("attacking");
  editor.pack().showBoxes();
  editor.send({});
  editor.click("Add an attack");
  // The T-rex has no holes, whatever the tool last drew.
  editor.pack().tool.role = Kind::Hole;
  editor.run("add a box");
  editor.key('P');
  editor.send({InputEvent::Type::Key, 'X', 0, true});
  editor.send({});
  editor.send({});
  EXPECT_GT(editor.pack().playtest.run().state.player.runner.attackClock, 0U);
  editor.key('S', control);
  const sim::Game saved = compile(test::loadGood(folder));
  EXPECT_TRUE(saved.anyObstacleHas(Kind::Hole) && saved.trex().canAttack());
}

TEST_F(CourseRoom, APatternIsLaidOutAndJudgedAtOnce) {
  editor.run("add a pattern");
  editor.type("ROW");
  editor.key(GLFW_KEY_ENTER);
  editor.key(GLFW_KEY_ESCAPE);
  editor.key('D', control);
  ASSERT_EQ(edited().patterns.at(0).name, "ROW");
  ASSERT_EQ(edited().patterns[0].parts.at(1).x, 33);
  const int leeway = passage().window.ticks;
  editor.drag(editor.onCanvas(40, 120), editor.onCanvas(137, 121));
  EXPECT_NEAR(edited().patterns[0].parts[1].x, 130, 1);
  EXPECT_FALSE(edited().patterns[0].parts[1].yPos);
  EXPECT_LT(passage().window.ticks, leeway);
  // Past the start, it becomes the start.
  editor.drag(editor.onCanvas(137, 120), editor.onCanvas(-33, 120));
  EXPECT_EQ(edited().patterns[0].parts[1].x, 0);
  EXPECT_NEAR(edited().patterns[0].parts[0].x, 40, 1);

  // Otherwise the game would run on for as long as the check of the pattern takes.
  editor.wait(1);
  editor.run("play the level or pattern");
  const auto& obstacles = editor.pack().playtest.run().state.course.obstacles;
  ASSERT_TRUE(editor.waitUntil([&] { return !obstacles.empty(); }, 0));
  EXPECT_EQ(obstacles.size(), 2U);
}

TEST_F(CourseRoom, LevelsAreArrangedOnTheTimelineDressedAndPlayedFrom) {
  editor.key('Q');
  doubleClick(onTimeline(500));
  editor.wait(1);
  editor.drag(onTimeline(500), onTimeline(800));
  ASSERT_EQ(edited().levels.size(), 1U);
  EXPECT_EQ(edited().levels[0].from, 800);
  editor.run("level's scenery");
  editor.run("colours");
  editor.type("101030");
  editor.key(GLFW_KEY_ENTER);
  editor.drop(
      temp.write("cave-music.ogg", test::contentOf(test::fixture("formats/2/pack/tune.ogg"))));
  editor.key('S', control);
  const pack::Pack saved = test::loadGood(folder);
  EXPECT_EQ(saved.scenery->sky, saved.parent->scenery->sky);
  EXPECT_THAT(saved.levels.at(0).sceneryKeys, testing::ElementsAre("sky"));
  EXPECT_EQ(saved.levels[0].music.value().path, "music/cave-music.ogg");

  editor.run("edit the course");
  editor.run("play the level or pattern");
  const scene::Run& run = editor.pack().playtest.run();
  EXPECT_EQ(sim::score(run.state) / 10, 80);
  EXPECT_EQ(io::hexOf(run.scenery().sky), "#101030");
  EXPECT_NE(editor.pack().audio().music, nullptr);
}

TEST_F(CourseRoom, ArtForAVanishingLeavesTheObstacleAsItIs) {
  find("CACTUS_SMALL");
  const pack::ObstacleDef before = edited().type(0);
  editor.run("stomped or collected");
  editor.drop(test::sourceFolder() / "data/ember/art/sparkle.png");
  editor.wait();
  editor.key(GLFW_KEY_ENTER);
  editor.wait();
  pack::ObstacleDef after = edited().type(0);
  EXPECT_FALSE(std::exchange(after.vanish, {}).sprite.empty());
  EXPECT_TRUE(after == before);

  editor.click("Centre it");
  const sprite::Sprite& art = edited().type(0).vanish.sprite;
  for (const sprite::Frame& frame : art.frames) {
    EXPECT_NEAR(frame.offsetX + (frame.rect.width / 2.0), before.width * art.scale / 2, 1);
    EXPECT_NEAR(frame.offsetY + (frame.rect.height / 2.0), before.height * art.scale / 2, 1);
  }
}

}  // namespace
}  // namespace rexbox::editor
