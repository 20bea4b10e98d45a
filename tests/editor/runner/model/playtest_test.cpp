#include "editor/runner/model/playtest.hpp"

#include "editor/core/box_edits.hpp"
#include "editor/runner/model/fixtures.hpp"

namespace rexbox::editor {
namespace {

void playFor(Playtest& playtest, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) {
    playtest.step();
  }
}

TEST(Playtest, IsTheRealGameAndScrubsBackToTheSameStates) {
  Playtest playtest(classic());
  const sim::Game game = pack::compile(classic());
  std::vector<sim::State> states{sim::start(game, playtest.setup().seed)};
  for (int tick = 1; tick <= 220; ++tick) {
    const sim::Input keys{tick % 50 < 8, tick % 70 > 60};
    playtest.holdKeys(keys);
    playtest.step();
    states.push_back(states.back());
    sim::step(game, states.back(), keys);
  }
  EXPECT_TRUE(playtest.run().state == states[220]);
  playtest.holdKeys({});
  playtest.seek(60);
  EXPECT_TRUE(playtest.run().state == states[60]);
  playFor(playtest, 55);
  EXPECT_TRUE(playtest.run().state == states[115]);
  EXPECT_EQ(playtest.length(), 220U);
}

TEST(Playtest, ATapBetweenTicksJumpsAndTakesOverFromTheRecording) {
  Playtest playtest(classic());
  playFor(playtest, 100);
  playtest.seek(40);
  playtest.holdKeys({.jump = true});
  playtest.holdKeys({});
  playtest.step();
  EXPECT_TRUE(playtest.run().state.player.runner.airborne);
  EXPECT_EQ(playtest.length(), 41U);
}

TEST(Playtest, SlowMotionPlaysFewerTicksInTheSameTime) {
  Playtest playtest(classic());
  playtest.rate = 0.25;
  playtest.play();
  for (int frame = 0; frame < 8; ++frame) {
    playtest.advance(0.125);
  }
  EXPECT_EQ(playtest.tick(), 15U);
}

TEST(Playtest, SpawnsOnlyTheChosenTypeAtTheChosenSpeedEvenBelowItsMinimum) {
  Playtest playtest(classic());
  playtest.restart({.speed = 7, .only = "PTERODACTYL"});
  playtest.autoplay = true;
  playFor(playtest, 400);
  const scene::Run& run = playtest.run();
  EXPECT_FALSE(run.state.over());
  EXPECT_EQ(run.state.course.speed, 7);
  EXPECT_GT(run.state.course.spawned, 2U);
  for (const sim::Obstacle& obstacle : run.state.course.obstacles) {
    EXPECT_EQ(run.playable->game.type(obstacle.type).name, "PTERODACTYL");
  }
}

TEST(Playtest, ACrashNamesItsBoxesAndEachEditSaysWhetherItIsGone) {
  Draft draft = documentWith("[[0, 30, 40, 10], [0, 0, 40, 10]]").draft();
  Playtest playtest(packOf(draft));
  playtest.restart({.only = "CRATE"});
  playFor(playtest, 400);
  const std::uint32_t crashTick = playtest.tick();
  ASSERT_TRUE(playtest.crashedBoxes());
  EXPECT_EQ(playtest.crashedBoxes()->trex, (Selection{.boxes = {0}}));
  EXPECT_EQ(playtest.crashedBoxes()->obstacle, (Selection{draft.selection.entity, 0, {1}}));

  draft.selection.boxes = {1};
  deleteBoxes(draft);
  playtest.load(packOf(draft));
  EXPECT_EQ(playtest.verdict(), Playtest::Verdict::StillCrashes);
  EXPECT_GT(playtest.tick(), crashTick);

  draft.selection.boxes = {0};
  moveBoxes(draft, 0, -60);
  playtest.load(packOf(draft));
  EXPECT_EQ(playtest.verdict(), Playtest::Verdict::Survives);
  EXPECT_EQ(playtest.tick(), crashTick);

  playtest.replayCrash();
  for (int frame = 0; frame < 50; ++frame) {
    playtest.advance(0.1);
  }
  EXPECT_FALSE(playtest.running());
  EXPECT_GT(playtest.tick(), crashTick);
  EXPECT_FALSE(playtest.run().state.over());
}

TEST(Playtest, ACrashOnAGroupSelectsTheBoxThatItBorrows) {
  Playtest playtest(classic());
  playtest.restart({.stage = sim::Stage{6, {{.type = cactusLarge, .size = 3, .x = 200, .y = 90}}}});
  playFor(playtest, 100);
  ASSERT_TRUE(playtest.crashedBoxes());
  EXPECT_EQ(playtest.crashedBoxes()->obstacle.entity, pack::groupOf(cactusLarge));
}

TEST(Playtest, KeepsItsSetupWhenDataForAnEarlierOneArrives) {
  Playtest playtest(classic());
  const PlayData late(classic(), playtest.setup());
  playtest.change({.speed = 11});
  playtest.load(late);
  EXPECT_EQ(playtest.run().state.course.speed, 11);
}

TEST(Playtest, OutlivesTheTypesThatItWasPlaying) {
  Playtest playtest(classic());
  playtest.restart({.stage = sim::Stage{6, {{.type = pterodactyl, .x = 200, .y = 100}}}});
  playFor(playtest, 100);
  pack::Pack empty = classic();
  empty.types.clear();
  playtest.load(empty);
  EXPECT_EQ(playtest.verdict(), Playtest::Verdict::Survives);
}

}  // namespace
}  // namespace rexbox::editor
