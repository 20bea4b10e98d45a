#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "runner/pack/model/compile.hpp"
#include "runner/pack/model/entity.hpp"
#include "runner/sim/contacts.hpp"
#include "runner/sim/step.hpp"
#include "support/support.hpp"

namespace rexbox::test {
namespace {

int between(int low, int high) {
  return *rc::gen::resize(100, rc::gen::inRange(low, high + 1));
}

sim::Shape randomShape(Kind kind, int count) {
  std::vector<Box> boxes;
  boxes.reserve(count);
  for (int index = 0; index < count; ++index) {
    boxes.push_back({{between(-10, 30), between(-10, 30), between(1, 20), between(1, 20)}, kind});
  }
  return {boxes, false};
}

sim::Input randomInput(Random& random, sim::Input held) {
  return random.pick(0, 9) > 0 ? held : sim::Input{random.pick(0, 1) == 0, random.pick(0, 3) == 0};
}

TEST(Property, WithFitOuterBoxesTheTwoPhaseTestEqualsTestingEveryPair) {
  EXPECT_TRUE(rc::check([] {
    const sim::Shape trexShape = randomShape(Kind::Hurt, between(0, 4));
    const sim::Shape shape = randomShape(Kind::Hit, between(1, 4));
    const sim::ObstacleTraits type{.width = between(21, 40),
                                   .height = 30,
                                   .grouping = static_cast<sim::Grouping>(between(0, 1))};
    const sim::Body trex(sim::TrexTraits{.width = 30, .height = 30}, sim::Pose::Running, trexShape,
                         0, 0);
    const int size = between(1, 3);
    for (int offset = 0; offset < 900; ++offset) {
      const sim::Body obstacle(type, shape, size, (offset % 30 * 6) - 130, (offset / 30 * 3) - 45);
      bool anyPair = false;
      for (int pair = 0; pair < trex.count() * obstacle.count(); ++pair) {
        anyPair =
            anyPair || overlap(trex[pair % trex.count()].rect, obstacle[pair / trex.count()].rect);
      }
      RC_ASSERT(sim::firstOverlap(trex, Kind::Hurt, obstacle, Kind::Hit).has_value() == anyPair);
    }
  }));
}

TEST(Property, TheQuickReachTestNeverHidesAnOverlap) {
  const sim::Game classic = pack::compile(loadGood("classic"));
  EXPECT_TRUE(rc::check([&] {
    sim::ObstacleType type{{.width = between(1, 30),
                            .yPos = {0},
                            .grouping = static_cast<sim::Grouping>(between(0, 1))},
                           {}};
    type.single.addFrame(std::make_shared<sim::Shape>(randomShape(Kind::Hit, 3)), 1);
    const sim::Game game(classic.rules(), classic.trex(), {type});
    const int size = between(1, 3);
    for (int x = -150; x < 150; ++x) {
      const sim::State state = sim::start(game, sim::Stage{0, {{0, size, x, 0}}});
      const sim::Obstacle& obstacle = state.course.obstacles[0];
      const sim::Body body = sim::bodyOf(game, obstacle, 0);
      for (int index = 0; index < body.count(); ++index) {
        RC_ASSERT(body[index].rect.empty() || !overlapInX(body[index].rect, game.trexExtent()) ||
                  sim::withinReach(game, obstacle, 0));
      }
    }
  }));
}

TEST(Property, TheCourseIsTheSameWhateverThePlayerDoesAndTheHalvesOfAStepMatchIt) {
  const sim::Game game = pack::compile(loadGood("candy"));
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    sim::State whole = sim::start(game, seed);
    sim::State halves = whole;
    sim::CourseTick tick;
    Random random{seed};
    for (sim::Input input; whole.course.tick < 1000 && !whole.over();) {
      input = randomInput(random, input);
      sim::step(game, whole, input);
      sim::stepCourse(game, halves.course, tick);
      sim::stepPlayer(game, tick, halves.player, input);
      RC_ASSERT(whole.player == halves.player && whole.course.obstacles == halves.course.obstacles);
    }
  }));
}

TEST(Property, PushBoxesNeverOverlapAtAnySpeedOrOnAnyPath) {
  const pack::Pack classic = loadGood("classic");
  EXPECT_TRUE(rc::check([&](std::uint64_t seed) {
    pack::Pack mod = classic;
    mod.rules.speed = mod.rules.maxSpeed = between(0, 3) == 0 ? between(10, 200) : between(2, 9);
    mod.rules.clearTime = 0;
    mod.trex.edit().gravity = between(3, 30) / 10.0;
    for (int index = 0; index < 3; ++index) {
      pack::ObstacleDef& type = mod.editType(index);
      type.yPos = {between(20, 135)};
      type.minSpeed = 0;
      if (const int reach = between(0, 2) * between(1, 90); reach > 0) {
        type.motion = {static_cast<sim::PathClock>(between(0, 1)),
                       true,
                       {{0},
                        {between(1, 40), {between(-reach, reach), between(-reach, reach)}},
                        {between(41, 90)}}};
      }
      type.grouping = sim::Grouping::Repeat;
      for (sprite::Frame& frame : type.single.sprite.frames) {
        frame.boxes = {
            {{between(0, 9), between(0, 9), between(1, 90), between(1, 25)}, Kind::Push}};
      }
    }
    const sim::Game game = pack::compile(mod);
    sim::State state = sim::start(game, seed);
    Random random{seed};
    for (sim::Input input; state.course.tick < 600;) {
      sim::step(game, state, input = randomInput(random, input));
      if (state.over()) {
        break;
      }
      const sim::Runner& runner = state.player.runner;
      const Rect solid =
          sim::solidOf(game.trex(), runner.pose, runner.poseAge).moved(runner.x, runner.y);
      for (const sim::Obstacle& obstacle : state.course.obstacles) {
        const sim::Body body = sim::bodyOf(game, obstacle, state.course.tick);
        for (int index = 0; index < body.count(); ++index) {
          RC_ASSERT(!overlap(solid, body[index].rect));
        }
      }
    }
  }));
}

}  // namespace
}  // namespace rexbox::test
