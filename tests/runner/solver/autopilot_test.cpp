#include "runner/solver/autopilot.hpp"

#include <gtest/gtest.h>

#include "runner/pack/model/compile.hpp"
#include "runner/pack/read/catalog.hpp"
#include "runner/solver/courses.hpp"
#include "support/support.hpp"

namespace rexbox::analysis {
namespace {

void fly(Autopilot& pilot, const sim::Game& game, sim::State& state, int ticks) {
  for (; ticks > 0 && !state.over(); --ticks) {
    step(game, state, pilot.next(game, state));
  }
}

TEST(Autopilot, SurvivesEveryBundledPack) {
  for (const pack::CatalogEntry& entry : pack::knownPacks()) {
    const sim::Game game = compile(test::loadGood(entry.folder.string()));
    sim::State state = start(game, 11);
    Autopilot pilot;
    fly(pilot, game, state, 1800);
    EXPECT_FALSE(state.over()) << entry.id << " on tick " << state.course.tick;
  }
}

TEST(Autopilot, CarriesOnAfterARewindARestartOrAPersonsJump) {
  const sim::Game game = compile(test::loadGood("classic"));
  Autopilot pilot;
  sim::State state = start(game, 3);
  fly(pilot, game, state, 400);
  const sim::State earlier = state;
  fly(pilot, game, state, 400);
  state = earlier;
  fly(pilot, game, state, 400);
  EXPECT_FALSE(state.over());

  state = start(game, 4);
  fly(pilot, game, state, 190);
  step(game, state, {.jump = true});
  fly(pilot, game, state, 600);
  EXPECT_FALSE(state.over());
}

TEST(Autopilot, NoticesThatBoxesWereEditedUnderIt) {
  const char* entry =
      R"({"type": "GATE", "width": 20, "height": 40, "yPos": 100, "collisionBoxes": )";
  const sim::Game open = compile(test::packOfTypes(entry + std::string("[]}")));
  const sim::Game shut = compile(test::packOfTypes(entry + std::string("[[0, 0, 20, 40]]}")));
  Autopilot pilot;
  sim::State state = start(open, 1);
  fly(pilot, open, state, 230);
  fly(pilot, shut, state, 400);
  EXPECT_FALSE(state.over());
}

TEST(Autopilot, FindsATrickInTime) {
  const sim::Game game = compile(test::packOfTypes(test::blockType("POOL", 210, 6)));
  Autopilot pilot;
  sim::State state = start(game, 1);
  fly(pilot, game, state, 700);
  EXPECT_FALSE(state.over());
}

TEST(Autopilot, LastsAsLongAsItCanAgainstAWall) {
  const sim::Game game = compile(test::loadGood(test::fixture("reference/packs/wall").string()));
  Autopilot pilot;
  sim::State state = start(game, 1);
  fly(pilot, game, state, 400);
  EXPECT_TRUE(state.over());
  EXPECT_GE(state.course.tick, 268U);
}

TEST(Autopilot, JumpsForPickups) {
  const sim::Game game = compile(test::packOfTypes(
      R"({"type": "COIN", "width": 16, "height": 16, "yPos": 40, "minGap": 400, "pickupScore": 1,
          "collisionBoxes": [{"x": 0, "y": 0, "width": 16, "height": 16, "kind": "pickup"}]})"));
  Autopilot pilot;
  sim::State state = start(game, 1);
  fly(pilot, game, state, 900);
  EXPECT_GE(state.player.runner.bonus, state.course.spawned - 2);
}

}  // namespace
}  // namespace rexbox::analysis
