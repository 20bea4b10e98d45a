#include <gtest/gtest.h>

#include "base/io/folders.hpp"
#include "game/app.hpp"

namespace rexbox::test {
namespace {

/// A phone held sideways, less the page's own bar.
class Fingers : public testing::Test {
 protected:
  using Type = platform::InputEvent::Type;

  Fingers() {
    std::filesystem::remove_all(io::userDataFolder());
    std::filesystem::remove_all(io::userConfigFolder());
    app.emplace(*game::LivePack::open("classic"), game::Launch{.seed = 3});
    app->session().touch = true;
    play(1);
  }

  void play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      app->advance(1.0 / 60);
    }
    app->draw(802, 241);
  }
  void moveTo(float y) { app->handle({.type = Type::Move, .x = 400, .y = y}); }
  void finger(bool down) { app->handle({.type = Type::Button, .down = down, .touch = true}); }
  void swipe(float from, float to) {
    moveTo(from);
    finger(true);
    play(3);
    moveTo(to);
    play(3);
  }
  void tapAt(float y) {
    swipe(y, y);
    finger(false);
    play(1);
  }
  void openMenu() {
    app->press("Esc", true);
    play(1);
  }
  const game::Attempt& attempt() { return app->session().attempt(); }
  const game::Settings& settings() { return app->session().settings; }

  std::optional<game::App> app;
};

TEST_F(Fingers, ATapJumpsAtOnceWhateverTheBindings) {
  app->session().settings.bindings.rebind(game::Action::Pause, "Mouse left");
  finger(true);
  play(1);
  EXPECT_TRUE(attempt().run().state.player.runner.airborne);
}

TEST_F(Fingers, ASwipeDownDucksAndHasNeverJumped) {
  app->press("Enter", true);
  play(20);
  swipe(100, 140);
  EXPECT_EQ(attempt().run().state.player.runner.pose, sim::Pose::Ducking);
  ASSERT_EQ(attempt().replay().inputs.changes().size(), 1U);
  EXPECT_EQ(attempt().replay().inputs.changes().front().input, sim::Input{.duck = true});
  finger(false);
  play(2);
  EXPECT_EQ(attempt().run().state.player.runner.pose, sim::Pose::Running);
}

TEST_F(Fingers, AListScrollsWithoutFiringAndARowFiresOnRelease) {
  openMenu();
  for (int each = 0; each < 3; ++each) {
    swipe(200, 40);
    finger(false);
  }
  EXPECT_FALSE(settings().slow || settings().audioCues || settings().calm || settings().mute);
  // Four rows show, of which Sound is now the third.
  swipe(156, 156);
  EXPECT_FALSE(settings().mute);
  finger(false);
  EXPECT_TRUE(settings().mute);
  tapAt(156 - 44);
  EXPECT_TRUE(settings().hideGhost);
}

TEST_F(Fingers, ATapAfterACrashWaitsAsAKeyDoes) {
  app->press("Enter", true);
  play(270 + 30);
  tapAt(100);
  EXPECT_EQ(attempt().phase(), game::Attempt::Phase::Over);
  play(60);
  tapAt(100);
  EXPECT_EQ(attempt().phase(), game::Attempt::Phase::Running);
}

}  // namespace
}  // namespace rexbox::test
